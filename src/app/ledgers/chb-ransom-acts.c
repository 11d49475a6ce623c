#include <glib/gi18n.h>

#include "app/ledgers/chb-settle-form.h"
#include "app/roster/chb-skill-forms.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-ransom.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-haggling.h"

/* Three knights for an earl. */
#define MOST_IN_EXCHANGE 3

static const ChbField amount_field = { CHB_ASK ("amount", MONEY, N_ ("Ransom")) };
static const ChbField due_field = { CHB_ASK ("due", DATE, N_ ("Due")) };
static const ChbField note_field = { CHB_ASK ("note", LINE, N_ ("Note")) };

static void
describe (ChbForm *form, const ChbRansom *ransom)
{
  g_autofree char *owed = chb_money_describe (chb_ransom_outstanding (ransom));
  g_autofree char *text =
      g_strdup_printf (_ ("%s owes %s to %s."), chb_shown_name (chb_ransom_captive (ransom)), owed,
                       chb_shown_name (chb_ransom_captor (ransom)));

  chb_form_set_description (form, text);
}

static gboolean
apply_new (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  const ChbRansom *ransom =
      chb_ransom_enter (CHB_FIND (ChbKnight, campaign, (ChbId) values[0].number),
                        CHB_FIND (ChbKnight, campaign, (ChbId) values[1].number), values[2].number,
                        (ChbDate) values[3].number, values[4].text, error);

  if (ransom)
    chb_show (form, ransom);
  return ransom != NULL;
}

static void
on_captive_picked (ChbPicker *picker, ChbCampaign *campaign)
{
  const ChbKnight *captive = CHB_FIND (ChbKnight, campaign, (ChbId) chb_picker_get_value (picker));

  if (captive)
    chb_editor_set_value (chb_form_get_control (CHB_FORM (gtk_widget_get_root (GTK_WIDGET (picker))), 2),
                          (ChbValue){ .number = chb_ransom_by_the_scale (captive) });
}

static ChbPicker *
add_person_picker (ChbForm *form, const char *label, const ChbCampaign *campaign)
{
  ChbPicker *picker = chb_form_add_picker (form, label);

  chb_picker_add (picker, 0, _ ("Nobody"));
  chb_picker_add_people (picker, campaign, NULL);
  return picker;
}

static void
new_ransom (GtkWidget *window, gpointer campaign)
{
  ChbForm *form = chb_form_new (window, _ ("New Ransom"), _ ("_Add"), apply_new, campaign);
  ChbPicker *captive = add_person_picker (form, _ ("Captive"), campaign);

  chb_form_set_description (form, _ ("Choosing the captive fills in the usual ransom for that rank."));
  add_person_picker (form, _ ("Captor"), campaign);
  chb_form_add (form, &amount_field, chb_field_initial (&amount_field));
  chb_form_add (form, &due_field, (ChbValue){ .number = chb_ransom_usual_due (campaign) });
  chb_form_add (form, &note_field, chb_field_initial (&note_field));
  g_signal_connect_object (captive, "picked", G_CALLBACK (on_captive_picked), campaign, 0);
  chb_form_present (form);
}

static gboolean
apply_terms (ChbForm *form, gpointer ransom, const ChbValue *values, GError **error)
{
  return chb_ransom_renegotiate (ransom, values[0].number, (ChbDate) values[1].number, values[2].text, error);
}

static void
renegotiate (GtkWidget *window, gpointer record)
{
  const ChbRansom *ransom = record;
  ChbForm *form = chb_form_new (window, _ ("Renegotiate Ransom"), _ ("_Agree"), apply_terms, record);

  describe (form, ransom);
  chb_form_add (form, &amount_field, (ChbValue){ .number = ransom->amount });
  chb_form_add (form, &due_field, (ChbValue){ .number = ransom->due });
  chb_form_add (form, &note_field, (ChbValue){ .text = ransom->note });
  chb_form_present (form);
}

static gboolean
apply_pardon (ChbForm *form, gpointer ransom, const ChbValue *values, GError **error)
{
  return chb_ransom_pardon (ransom, values[0].number, error);
}

static void
pardon (GtkWidget *window, gpointer ransom)
{
  static const ChbField field = { CHB_ASK ("amount", MONEY, N_ ("Amount to pardon")) };
  ChbForm *form = chb_form_new (window, _ ("Pardon Ransom"), _ ("_Pardon"), apply_pardon, ransom);

  describe (form, ransom);
  chb_form_add (form, &field, (ChbValue){ .number = chb_ransom_outstanding (ransom) });
  chb_form_present (form);
}

static gboolean
apply_haggling (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbRansom *ransom = record;
  ChbHaggler captive = { chb_skill_picker_get_key (chb_form_get_control (form, 0)), values[1].text };
  ChbHaggler captor = { chb_skill_picker_get_key (chb_form_get_control (form, 2)), values[3].text };
  g_autofree char *amount = NULL, *text = NULL;

  if (!chb_haggle (ransom, &captive, &captor, error))
    return FALSE;
  amount = chb_money_describe (ransom->amount);
  /* Translators: two results, such as "Marginal success" */
  text = g_strdup_printf (
      _ ("Captive: %s. Captor: %s. The ransom is %s"),
      chb_terms_label (chb_levels, chb_test_level (captive.result.value, captive.result.target)),
      chb_terms_label (chb_levels, chb_test_level (captor.result.value, captor.result.target)), amount);
  chb_toast_done (form, text);
  return TRUE;
}

static void
haggle (GtkWidget *window, gpointer ransom)
{
  static const ChbField rolls[] = {
    { CHB_ASK ("captive-roll", LINE, N_ ("The captive’s d100, if rolled by hand")) },
    { CHB_ASK ("captor-roll", LINE, N_ ("The captor’s d100, if rolled by hand")) }
  };
  const ChbKnight *people[] = { chb_ransom_captive (ransom), chb_ransom_captor (ransom) };
  ChbForm *form = chb_form_new (window, _ ("Haggle"), _ ("_Roll"), apply_haggling, ransom);
  g_autofree char *text = g_strdup_printf (
      _ ("Each tests a skill, or an attribute × 5. Each level between them moves the ransom by %d%%. They haggle only once."),
      chb_tables_of (ransom)->debts.haggling);

  chb_form_set_description (form, text);
  for (gsize i = 0; i < G_N_ELEMENTS (people); i++)
    {
      chb_skill_picker_set_key (
          chb_form_add_skill_picker (form, chb_shown_name (people[i]), chb_skills_of (people[i], NULL)),
          CHB_USUAL_HAGGLING_SKILL);
      chb_form_add (form, &rolls[i], chb_field_initial (&rolls[i]));
    }
  chb_form_present (form);
}

static gboolean
apply_trade (ChbForm *form, gpointer ransom, const ChbValue *values, GError **error)
{
  g_autoptr (GPtrArray) given = g_ptr_array_new ();
  g_autoptr (GPtrArray) received = g_ptr_array_new ();

  g_ptr_array_add (given, ransom);
  for (int i = 0; i < MOST_IN_EXCHANGE; i++)
    {
      ChbRansom *other = CHB_FIND (ChbRansom, chb_campaign_of (ransom), (ChbId) values[i].number);

      if (other)
        g_ptr_array_add (received, other);
    }
  return chb_ransoms_trade (given, received, error);
}

static void
trade (GtkWidget *window, gpointer record)
{
  const ChbRansom *ransom = record;
  ChbForm *form = chb_form_new (window, _ ("Trade Prisoners"), _ ("_Trade"), apply_trade, record);
  g_autofree char *text = g_strdup_printf (
      _ ("%s is worth %d. An earl or a wealthy baron is worth 3, another baron or a wealthy landed knight 2, and any other knight 1. Everyone who is traded goes free."),
      chb_shown_name (chb_ransom_captive (ransom)), chb_captive_worth (chb_ransom_captive (ransom)));

  chb_form_set_description (form, text);
  for (int i = 0; i < MOST_IN_EXCHANGE; i++)
    {
      ChbPicker *picker = chb_form_add_picker (form, i == 0 ? _ ("In exchange for") : _ ("And"));

      chb_picker_add (picker, 0, _ ("Nobody"));
      CHB_FOREACH (ChbRansom, other, chb_campaign_of (ransom))
        if (other != ransom && chb_ransom_can_be_traded (other))
          {
            g_autofree char *label = g_strdup_printf (
                _ ("%s (%d), held by %s"), chb_shown_name (chb_ransom_captive (other)),
                chb_captive_worth (chb_ransom_captive (other)), chb_shown_name (chb_ransom_captor (other)));

            chb_picker_add (picker, chb_id (other), label);
          }
    }
  chb_form_present (form);
}

static void
settle_the_rest (GtkWidget *window, gpointer campaign)
{
  int count = chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT);
  g_autofree char *done = g_strdup_printf (ngettext ("%d captive has paid as far as possible",
                                                     "%d captives have paid what they can", (gulong) count),
                                           count);

  if (count > 0)
    chb_toast_done (window, done);
  else
    chb_toast (window, _ ("Nothing more can be settled automatically"));
}

const ChbAct chb_ransom_acts[] = {
  { "new-ransom", CHB_KINDS (CHB_KIND_CAMPAIGN), new_ransom },
  { "settle-ransom", CHB_KINDS (CHB_KIND_RANSOM), chb_settle_form_present },
  { "renegotiate-ransom", CHB_KINDS (CHB_KIND_RANSOM), renegotiate },
  { "haggle", CHB_KINDS (CHB_KIND_RANSOM), haggle },
  { "pardon-ransom", CHB_KINDS (CHB_KIND_RANSOM), pardon },
  { "trade-ransom", CHB_KINDS (CHB_KIND_RANSOM), trade },
  { "settle-ransoms", CHB_KINDS (CHB_KIND_CAMPAIGN), settle_the_rest, TRUE },
  { 0 },
};

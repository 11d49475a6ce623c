/* Choosing what a person spends his months on, awards, and the switch for happenings. */
#include <glib/gi18n.h>

#include "app/roster/chb-skill-forms.h"
#include "app/widgets/chb-acts.h"
#include "campaign/chb-house-rules.h"
#include "campaign/months/chb-awards.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/months/chb-pastimes.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"

enum
{
  PASTIME,
  PASTIME_SKILL,
  PASTIME_IS_ASKED
};

enum
{
  AWARD_REASON,
  AWARD_RENOWN,
  AWARD_COIN,
  AWARD_PAYER,
  AWARD_SKILL,
  AWARD_OTHER
};

#define PEOPLE_COLUMNS 2
#define EFFECT_WIDTH 50 /* characters */

static gboolean
apply_pastime (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_pastime_choose (person, (ChbPastime) values[PASTIME].number,
                             chb_skill_picker_get_key (chb_form_get_control (form, PASTIME_SKILL)),
                             values[PASTIME_IS_ASKED].number != 0, error);
}

static void
explain_pastime (ChbForm *form)
{
  const ChbKnight *person = g_object_get_data (G_OBJECT (form), "person");
  ChbPastime pastime = (ChbPastime) chb_picker_get_value (chb_form_get_control (form, PASTIME));

  chb_form_show_row (form, PASTIME_SKILL, pastime == CHB_PASTIME_PRACTICE);
  chb_form_show_row (form, PASTIME_IS_ASKED,
                     pastime == CHB_PASTIME_PRACTICE && chb_knight_rolls_his_own (person));
  chb_label_take_text (g_object_get_data (G_OBJECT (form), "effect"),
                       chb_explain_pastime (chb_screen_viewer (person), person, pastime));
}

static void
spend_months (GtkWidget *window, gpointer record)
{
  static const ChbField is_asked = { CHB_ASK ("asked", BOOL, N_ ("Stop each month for the player’s roll")) };
  const ChbKnight *person = record;
  ChbForm *form = chb_form_new (window, _ ("The Months Between"), _ ("_Apply"), apply_pastime, record);
  ChbPicker *pastimes = chb_form_add_picker (form, _ ("Spent on"));
  GtkWidget *effect = chb_label_new ("", NULL);
  g_autofree char *description =
      g_strdup_printf (_ ("How %s spends every month, until you change it."),
                       chb_viewer_styled_name (chb_screen_viewer (person), person));

  chb_form_set_description (form, description);
  for (int each = 0; each < CHB_N_PASTIMES; each++)
    chb_picker_add (pastimes, each, chb_terms_label (chb_pastimes, each));
  chb_picker_set_value (pastimes, chb_knight_pastime (person));
  chb_skill_picker_set_key (
      chb_form_add_skill_picker (form, _ ("Skill or attribute"), chb_skill_choices (person)),
      *person->practice ? person->practice : chb_skills[chb_pastime_tourney_skill (person)].key);
  chb_form_add (form, &is_asked, (ChbValue){ .number = *person->practice && !person->practises_unasked });
  gtk_label_set_max_width_chars (GTK_LABEL (effect), EFFECT_WIDTH);
  chb_form_add_widget (form, effect);
  g_object_set_data (G_OBJECT (form), "person", record);
  g_object_set_data (G_OBJECT (form), "effect", effect);
  g_signal_connect_swapped (pastimes, "picked", G_CALLBACK (explain_pastime), form);
  explain_pastime (form);
  chb_form_present (form);
}

static GPtrArray *
list_ticked (ChbForm *form, const ChbCampaign *campaign)
{
  GPtrArray *people = g_ptr_array_new ();

  for (GtkWidget *tick = gtk_widget_get_first_child (g_object_get_data (G_OBJECT (form), "people")); tick;
       tick = gtk_widget_get_next_sibling (tick))
    {
      ChbKnight *person =
          CHB_FIND (ChbKnight, campaign, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tick), "person")));

      if (person && gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
        g_ptr_array_add (people, person);
    }
  return people;
}

static gboolean
apply_award (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (GPtrArray) people = list_ticked (form, campaign);
  ChbAward award = { (int) values[AWARD_RENOWN].number, values[AWARD_COIN].number,
                     (ChbId) values[AWARD_PAYER].number,
                     chb_skill_picker_get_key (chb_form_get_control (form, AWARD_SKILL)),
                     values[AWARD_REASON].text };
  g_autofree char *done = NULL;

  if (!chb_award (campaign, people, &award, error))
    return FALSE;
  done = g_strdup_printf (chb_award_next_roll (campaign)
                              ? ngettext ("Awarded to %u person. The roll waits on Today.",
                                          "Awarded to %u people. The rolls wait on Today.", people->len)
                              : ngettext ("Awarded to %u person", "Awarded to %u people", people->len),
                          people->len);
  chb_toast_done (form, done);
  return TRUE;
}

/* One who is there already only has his tick set. */
static void
offer_person (GtkGrid *grid, const ChbKnight *person, gboolean is_ticked)
{
  GtkWidget *tick = gtk_widget_get_first_child (GTK_WIDGET (grid));
  int count = 0;

  for (; tick && GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tick), "person")) != chb_id (person); count++)
    tick = gtk_widget_get_next_sibling (tick);
  if (!tick)
    {
      GtkWidget *name =
          g_object_new (GTK_TYPE_LABEL, "label", chb_shown_name (person), "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE, NULL);

      tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", name, NULL);
      chb_set_accessible_name (tick, chb_shown_name (person));
      g_object_set_data (G_OBJECT (tick), "person", GUINT_TO_POINTER (chb_id (person)));
      gtk_grid_attach (grid, tick, count % PEOPLE_COLUMNS, count / PEOPLE_COLUMNS, 1, 1);
    }
  gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), is_ticked);
}

static void
on_other_picked (ChbForm *form, ChbPicker *picker)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, g_object_get_data (G_OBJECT (form), "campaign"),
                                      (ChbId) chb_picker_get_value (picker));

  if (!person)
    return;
  offer_person (g_object_get_data (G_OBJECT (form), "people"), person, TRUE);
  chb_picker_set_value (picker, 0);
}

/* From a sheet only that person is ticked, and otherwise every player character. */
static void
award (GtkWidget *window, gpointer record)
{
  static const ChbField fields[] = {
    { CHB_ASK ("reason", LINE, N_ ("What for, as the news will tell it")) },
    { CHB_ASK ("renown", INT, N_ ("Renown")), .min = -100, .max = 100 },
    { CHB_ASK ("coin", MONEY, N_ ("Coin for each")) },
    { 0 },
  };
  ChbCampaign *campaign = chb_campaign_of (record);
  gboolean is_for_one = chb_kind (record) == CHB_KIND_KNIGHT;
  ChbForm *form = chb_form_new (window, _ ("Award"), _ ("_Award"), apply_award, campaign);
  GtkGrid *people = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  ChbPicker *others;

  chb_form_add_all (form, fields);
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("Paid by")), campaign, CHB_ACCOUNT_WORLD);
  chb_form_add_skill_picker (
      form, _ ("Improvement roll"),
      g_array_prepend_vals (chb_skills_all (campaign), &(ChbSkillInfo){ "", _ ("None") }, 1));
  others = chb_form_add_picker (form, _ ("Add someone"));
  chb_picker_add (others, 0, _ ("Choose…"));
  chb_picker_add_people (others, campaign, NULL);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE)
      offer_person (people, person, !is_for_one);
  if (is_for_one)
    offer_person (people, record, TRUE);
  chb_form_add_widget (form, chb_label_new (_ ("Who Gets It"), "heading"));
  chb_form_add_widget (form, GTK_WIDGET (people));
  g_object_set_data (G_OBJECT (form), "people", people);
  g_object_set_data (G_OBJECT (form), "campaign", campaign);
  g_signal_connect_swapped (others, "picked", G_CALLBACK (on_other_picked), form);
  chb_form_present (form);
}

static void
switch_happenings (GtkWidget *window, gpointer campaign)
{
  gboolean were_on = chb_campaign_tables (campaign)->switches.happenings;
  g_autoptr (GError) error = NULL;
  ChbCell cell;

  if (chb_cell_find (chb_campaign_tables (campaign), "switches.happenings", &cell, &error))
    chb_set_house_rule (campaign, &cell, were_on ? "no" : "yes", &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, were_on ? _ ("No invitations, demands, challenges or offers will arise")
                                    : _ ("Invitations, demands, challenges and offers will arise"));
}

const ChbAct chb_month_acts[] = {
  { "spend-months", CHB_KINDS (CHB_KIND_KNIGHT), spend_months },
  { "award", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), award },
  { "switch-happenings", CHB_KINDS (CHB_KIND_CAMPAIGN), switch_happenings },
  { 0 },
};

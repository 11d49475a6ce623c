/* Setting up, changing and ending recurring payments. */
#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/records/chb-horse.h"
#include "play/chb-shown-names.h"

enum
{
  WHAT,
  HORSE,
  AMOUNT,
  PERIOD,
  FROM,
  TO,
  NEXT,
  LEFT,
  NOTE
};

static gboolean
apply (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbRecurringTerms terms = { .what = (ChbRecurringKind) values[WHAT].number,
                              .from = (ChbId) values[FROM].number,
                              .to = (ChbId) values[TO].number,
                              .amount = values[AMOUNT].number,
                              .period = (ChbPeriod) values[PERIOD].number,
                              .next = (ChbDate) values[NEXT].number,
                              .left = (int) values[LEFT].number,
                              .horse = (ChbId) values[HORSE].number,
                              .note = values[NOTE].text };

  return chb_kind (record) == CHB_KIND_RECURRING ? chb_recurring_change (record, &terms, error)
                                                 : chb_recurring_add (record, &terms, error) != NULL;
}

static void
show_horse_row (ChbForm *form)
{
  chb_form_show_row (form, HORSE,
                     chb_picker_get_value (chb_form_get_control (form, WHAT)) == CHB_RECURRING_KEEP);
}

/* A horse is fed by whoever has it. */
static void
on_horse_picked (ChbForm *form)
{
  const ChbHorse *horse = CHB_FIND (ChbHorse, g_object_get_data (G_OBJECT (form), "campaign"),
                                    (ChbId) chb_picker_get_value (chb_form_get_control (form, HORSE)));

  if (!horse)
    return;
  chb_picker_set_value (chb_form_get_control (form, FROM), CHB_RECORD (horse)->parent);
  chb_picker_set_value (chb_form_get_control (form, TO), CHB_ACCOUNT_WORLD);
}

/* Those of @first come first. */
static void
add_horses (ChbPicker *picker, const ChbCampaign *campaign, gconstpointer first)
{
  chb_picker_add (picker, 0, _ ("Choose…"));
  for (int is_other = FALSE; is_other <= TRUE; is_other++)
    CHB_FOREACH (ChbHorse, horse, campaign)
      if (chb_parent (horse) && !horse->dead && (chb_parent (horse) != first) == is_other)
        {
          g_autofree char *label =
              g_strdup_printf ("%s (%s)", chb_possession_title (horse), chb_shown_name (chb_parent (horse)));

          chb_picker_add (picker, chb_id (horse), label);
        }
}

static void
ask_for_terms (GtkWidget *window, gpointer record, const ChbRecurringTerms *terms)
{
  static const ChbField amount = { CHB_ASK ("amount", MONEY, N_ ("Amount")) };
  static const ChbField period = { CHB_ASK ("period", ENUM, N_ ("How often")), .terms = chb_periods };
  static const ChbField next = { CHB_ASK ("next", DATE, N_ ("Next payment")) };
  static const ChbField left = { CHB_ASK ("left", INT, N_ ("Payments, or 0 for no end")),
                                 .max = CHB_MOST_PAYMENTS };
  static const ChbField note = { CHB_ASK ("note", LINE, N_ ("Note")) };
  ChbCampaign *campaign = chb_campaign_of (record);
  gconstpointer payer = chb_campaign_find (campaign, terms->from);
  ChbForm *form = chb_form_new (window, _ ("Recurring Payment"), _ ("_Apply"), apply, record);
  ChbPicker *what = chb_form_add_picker (form, _ ("For")), *horse = chb_form_add_picker (form, _ ("Horse"));

  for (int each = 0; each <= CHB_RECURRING_OTHER; each++)
    chb_picker_add (what, each, chb_terms_label (chb_recurring_kinds, each));
  chb_picker_set_value (what, terms->what);
  add_horses (horse, campaign, payer ? payer : chb_campaign_find (campaign, terms->to));
  chb_picker_set_value (horse, terms->horse);
  chb_form_add (form, &amount, (ChbValue){ .number = terms->amount });
  chb_form_add (form, &period, (ChbValue){ .number = terms->period });
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("From")), campaign, terms->from);
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("To")), campaign, terms->to);
  chb_form_add (form, &next, (ChbValue){ .number = terms->next });
  chb_form_add (form, &left, (ChbValue){ .number = terms->left });
  chb_form_add (form, &note, (ChbValue){ .text = terms->note });
  g_object_set_data (G_OBJECT (form), "campaign", campaign);
  g_signal_connect_swapped (what, "picked", G_CALLBACK (show_horse_row), form);
  g_signal_connect_swapped (horse, "picked", G_CALLBACK (on_horse_picked), form);
  show_horse_row (form);
  chb_form_present (form);
}

static void
add (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  const ChbKnight *person = chb_kind (record) == CHB_KIND_KNIGHT ? record : NULL;
  ChbRecurringTerms terms = {
    .what = person && person->fief ? CHB_RECURRING_RENT : CHB_RECURRING_WAGE,
    .from = CHB_ACCOUNT_WORLD,
    .to = person ? chb_id (person) : CHB_ACCOUNT_WORLD,
    .next = chb_recurring_usual_start (campaign),
    .note = "",
  };

  if (chb_kind (record) == CHB_KIND_HORSE)
    {
      terms.what = CHB_RECURRING_KEEP;
      terms.from = CHB_RECORD (record)->parent;
      terms.horse = chb_id (record);
    }
  ask_for_terms (window, campaign, &terms);
}

static void
change (GtkWidget *window, gpointer record)
{
  const ChbRecurring *self = record;

  ask_for_terms (window, record,
                 &(ChbRecurringTerms){ self->what, self->from, self->to, self->amount, self->period,
                                       self->next, self->left, self->horse, self->note });
}

static void
end (GtkWidget *window, gpointer record)
{
  chb_recurring_end (record);
  chb_toast_done (window, _ ("No more will be paid"));
}

const ChbAct chb_recurring_acts[] = {
  { "add-recurring", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_HORSE, CHB_KIND_KNIGHT), add },
  { "change-recurring", CHB_KINDS (CHB_KIND_RECURRING), change },
  { "end-recurring", CHB_KINDS (CHB_KIND_RECURRING), end },
  { 0 },
};

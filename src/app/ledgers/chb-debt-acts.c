/* What is done about a debt, and about a ransom as one. */
#include <glib/gi18n.h>

#include "app/ledgers/chb-terms-form.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-payments.h"

static const ChbField amount_field = { CHB_ASK ("amount", MONEY, N_ ("Amount")) };

static void
ask (GtkWidget *window, gpointer record, const char *title, const char *confirm, ChbFormApply apply,
     const ChbField *field, gint64 value)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  ChbObligation now = chb_obligation_read (record);
  ChbForm *form = chb_form_new (window, title, confirm, apply, record);
  g_autofree char *owed = chb_money_describe (now.owed);
  g_autofree char *text = g_strdup_printf (_ ("%s owes %s to %s."), chb_shown_name_of (campaign, now.debtor),
                                           owed, chb_shown_name_of (campaign, now.creditor));

  chb_form_set_description (form, text);
  chb_form_add (form, field, (ChbValue){ .number = value });
  chb_form_present (form);
}

static gboolean
apply_repayment (ChbForm *form, gpointer debt, const ChbValue *values, GError **error)
{
  return chb_repay (debt, values[0].number, error);
}

static void
repay (GtkWidget *window, gpointer debt)
{
  ask (window, debt, _ ("Repayment"), _ ("_Repay"), apply_repayment, &amount_field,
       chb_obligation_read (debt).next_sum);
}

static gboolean
apply_forgiveness (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_obligation_forgive (record, values[0].number, error);
}

static void
forgive (GtkWidget *window, gpointer record)
{
  ask (window, record, _ ("Forgive Debt"), _ ("_Forgive"), apply_forgiveness, &amount_field,
       chb_obligation_read (record).owed);
}

static gboolean
apply_service (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_obligation_serve (record, (int) values[0].number, error);
}

static void
serve (GtkWidget *window, gpointer record)
{
  static const ChbField days = { CHB_ASK ("days", INT, N_ ("Days served")), .min = 1,
                                 .max = CHB_MOST_DAYS_OF_CREDIT, .initial = 1 };

  ask (window, record, _ ("Service"), _ ("_Record"), apply_service, &days,
       MAX (1, chb_credit_of (record)->terms.service));
}

static gboolean
apply_relenting (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_obligation_relent (record, (ChbDate) values[0].number, error);
}

static void
relent (GtkWidget *window, gpointer record)
{
  static const ChbField due = { CHB_ASK ("due", DATE, N_ ("It is now due on")) };

  ask (window, record, _ ("Take Back the Denunciation"), _ ("_Relent"), apply_relenting, &due,
       MIN (chb_campaign_of (record)->today + CHB_DAYS_IN_YEAR, CHB_LAST_DATE));
}

const ChbAct chb_debt_acts[] = {
  { "borrow", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), chb_loan_form_present },
  { "repay", CHB_KINDS (CHB_KIND_DEBT), repay },
  { "agree-terms", CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_RANSOM), chb_terms_form_present },
  { "forgive", CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_RANSOM), forgive },
  { "serve", CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_RANSOM), serve },
  { "relent", CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_RANSOM), relent },
  { 0 },
};

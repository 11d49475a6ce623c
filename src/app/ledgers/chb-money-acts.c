#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/tournament/chb-registration.h"

static const ChbField amount_field = { CHB_ASK ("amount", MONEY, N_ ("Amount")) };
static const ChbField note_field = { CHB_ASK ("note", LINE, N_ ("Note")) };

static ChbId
account_of (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_KNIGHT ? chb_id (record) : CHB_ACCOUNT_WORLD;
}

static gboolean
apply_payment (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_pay_by_hand (chb_campaign_of (record), (ChbId) values[1].number, (ChbId) values[2].number,
                          values[0].number, values[3].text, error);
}

static void
ask_for_payment (GtkWidget *window, gpointer record, ChbId from, ChbId to)
{
  ChbForm *form = chb_form_new (window, _ ("Payment"), _ ("_Pay"), apply_payment, record);

  chb_form_set_description (form, _ ("Write amounts in pence, or as in £2 10s 6d."));
  chb_form_add (form, &amount_field, chb_field_initial (&amount_field));
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("From")), chb_campaign_of (record), from);
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("To")), chb_campaign_of (record), to);
  chb_form_add (form, &note_field, chb_field_initial (&note_field));
  chb_form_present (form);
}

static void
pay (GtkWidget *window, gpointer record)
{
  ask_for_payment (window, record, account_of (record), CHB_ACCOUNT_WORLD);
}

static void
receive (GtkWidget *window, gpointer record)
{
  ask_for_payment (window, record, CHB_ACCOUNT_WORLD, account_of (record));
}

static gboolean
apply_loan (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_lend (chb_campaign_of (record), (ChbId) values[1].number, (ChbId) values[2].number,
                   values[0].number, (int) values[3].number, values[4].text, error);
}

static void
borrow (GtkWidget *window, gpointer record)
{
  static const ChbField days = { CHB_ASK ("days", INT, N_ ("Days until it is due")), .max = 9999,
                                 .initial = CHB_USUAL_CREDIT_DAYS };
  ChbForm *form = chb_form_new (window, _ ("Loan"), _ ("_Lend"), apply_loan, record);
  const ChbTournament *coming = chb_tournament_coming (chb_campaign_of (record));

  chb_form_set_description (form, _ ("The money moves now, and the debt goes into the ledger."));
  chb_form_add (form, &amount_field,
                (ChbValue){ .number = coming && chb_kind (record) == CHB_KIND_KNIGHT
                                          ? chb_shortfall (CHB_FIRST_OF (ChbEvent, coming), record)
                                          : 0 });
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("Lender")), chb_campaign_of (record),
                           CHB_ACCOUNT_WORLD);
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("Borrower")), chb_campaign_of (record),
                           account_of (record));
  chb_form_add (form, &days, chb_field_initial (&days));
  chb_form_add (form, &note_field, chb_field_initial (&note_field));
  chb_form_present (form);
}

static gboolean
apply_repayment (ChbForm *form, gpointer debt, const ChbValue *values, GError **error)
{
  return chb_repay (debt, values[0].number, error);
}

static void
repay (GtkWidget *window, gpointer record)
{
  const ChbDebt *debt = record;
  ChbForm *form = chb_form_new (window, _ ("Repayment"), _ ("_Repay"), apply_repayment, record);
  g_autofree char *amount = chb_money_describe (chb_debt_outstanding (debt));
  g_autofree char *description =
      g_strdup_printf (_ ("%s owes %s to %s."), chb_shown_name_of (chb_campaign_of (debt), debt->debtor),
                       amount, chb_shown_name_of (chb_campaign_of (debt), debt->creditor));

  chb_form_set_description (form, description);
  chb_form_add (form, &amount_field, (ChbValue){ .number = chb_debt_outstanding (debt) });
  chb_form_present (form);
}

const ChbAct chb_money_acts[] = {
  { "pay", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), pay },
  { "receive", CHB_KINDS (CHB_KIND_KNIGHT), receive },
  { "borrow", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), borrow },
  { "repay", CHB_KINDS (CHB_KIND_DEBT), repay },
  { 0 },
};

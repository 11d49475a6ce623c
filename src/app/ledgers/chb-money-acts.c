#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "play/money/chb-payments.h"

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

const ChbAct chb_money_acts[] = {
  { "pay", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), pay },
  { "receive", CHB_KINDS (CHB_KIND_KNIGHT), receive },
  { 0 },
};

#include "play/money/chb-payments.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "rules/tables/chb-cells.h"

static ChbMoney
available (const ChbCampaign *campaign, ChbId account)
{
  return CHB_ID_LETTER (account) == CHB_KIND_KNIGHT ? chb_account_balance (campaign, account) : G_MAXINT64;
}

ChbDebt *
chb_debt_add (ChbCampaign *campaign, ChbId debtor, ChbId creditor, ChbMoney amount, int days)
{
  ChbDebt *debt = CHB_ADD (ChbDebt, campaign, NULL);

  CHB_SET (debt, date, campaign->today);
  CHB_SET (debt, debtor, debtor);
  CHB_SET (debt, creditor, creditor);
  CHB_SET (debt, amount, amount);
  CHB_SET (debt, due, MIN (campaign->today + days, CHB_LAST_DATE));
  return debt;
}

static gboolean
check_by_hand (ChbId from, ChbId to, ChbMoney amount, const char *note, GError **error)
{
  if (from == 0 || to == 0 || from == to)
    return chb_refuse (error, _ ("Choose two different purses"));
  if (amount <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  return g_utf8_strlen (note, -1) <= CHB_LINE_LIMIT
         || chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
}

const char *
chb_subject_name (const ChbTables *tables, const char *subject)
{
  const ChbGear *gear = chb_tables_find_gear (tables, subject, NULL);
  const ChbProgrammeRow *event = chb_programme_rows_find (tables->events, subject);
  ChbCell cell;

  if (gear || event)
    return _ (gear ? gear->row.name : event->row.name);
  return chb_cell_find (tables, subject, &cell, NULL) ? _ (cell.column->label) : subject;
}

gboolean
chb_pay (ChbCampaign *campaign, const ChbPayment *payment, GError **error)
{
  g_autoptr (ChbChange) change = NULL;
  ChbTransfer *transfer;

  if (payment->amount == 0)
    return TRUE;
  if (payment->amount > CHB_MONEY_MAX)
    return chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
  if (payment->amount > available (campaign, payment->from))
    {
      g_autofree char *held = chb_money_describe (available (campaign, payment->from));
      g_autofree char *needed = chb_money_describe (payment->amount);

      return chb_refuse (error, _ ("%s has only %s, and needs %s"),
                         chb_shown_name_of (campaign, payment->from), held, needed);
    }

  change = chb_change_begin (campaign, _ ("Payment"));
  transfer = CHB_ADD (ChbTransfer, campaign, NULL);
  CHB_SET (transfer, date, campaign->today);
  CHB_SET (transfer, reason, payment->reason);
  CHB_SET (transfer, from, payment->from);
  CHB_SET (transfer, to, payment->to);
  CHB_SET (transfer, amount, payment->amount);
  CHB_SET (transfer, cause, chb_id (payment->cause));
  CHB_SET (transfer, quantity, MAX (1, payment->quantity));
  CHB_SET_TEXT (transfer, subject, payment->subject ? payment->subject : "");
  CHB_SET_TEXT (transfer, note, payment->note ? payment->note : "");
  return chb_change_commit (change);
}

void
chb_pay_or_owe (ChbCampaign *campaign, const ChbPayment *payment)
{
  ChbPayment part = *payment;

  part.amount = MIN (payment->amount, available (campaign, payment->from));
  chb_pay (campaign, &part, NULL);
  if (part.amount < payment->amount)
    chb_debt_add (campaign, payment->from, payment->to, payment->amount - part.amount, CHB_USUAL_CREDIT_DAYS);
}

gboolean
chb_transfer_is_reversed (const ChbTransfer *transfer)
{
  return CHB_FIRST_OF (ChbTransfer, transfer) != NULL;
}

void
chb_transfer_reverse (const ChbTransfer *transfer)
{
  ChbCampaign *campaign = chb_campaign_of (transfer);

  if (chb_transfer_is_reversed (transfer))
    return;
  /* Only an entry marks it as reversed, so an empty purse borrows the whole sum. */
  if (available (campaign, transfer->to) == 0)
    chb_lend (campaign, transfer->from, transfer->to, transfer->amount, CHB_USUAL_CREDIT_DAYS, "", NULL);
  chb_pay_or_owe (campaign, &(ChbPayment){ CHB_REASON_CORRECTION, transfer->to, transfer->from,
                                           transfer->amount, .cause = transfer, .subject = transfer->subject,
                                           .quantity = transfer->quantity });
}

char *
chb_transfer_describe (const ChbViewer *viewer, const ChbTransfer *transfer)
{
  const char *reason = chb_terms_label (chb_reasons, transfer->reason);
  const char *detail = *transfer->subject ? chb_subject_name (chb_tables_of (transfer), transfer->subject)
                                          : chb_text_isolate (chb_viewer_note (viewer, transfer->note));

  if (*detail == '\0')
    return g_strdup (reason);
  if (transfer->quantity > 1)
    return g_strdup_printf (_ ("%s: %d × %s"), reason, transfer->quantity, detail);
  return g_strdup_printf (_ ("%s: %s"), reason, detail);
}

gboolean
chb_pay_by_hand (ChbCampaign *campaign, ChbId from, ChbId to, ChbMoney amount, const char *note,
                 GError **error)
{
  return check_by_hand (from, to, amount, note, error)
         && chb_pay (campaign, &(ChbPayment){ CHB_REASON_PAYMENT, from, to, amount, .note = note }, error);
}

gboolean
chb_lend (ChbCampaign *campaign, ChbId creditor, ChbId debtor, ChbMoney amount, int days, const char *note,
          GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Loan"));
  ChbDebt *debt;

  if (!check_by_hand (creditor, debtor, amount, note, error))
    return FALSE;
  debt = chb_debt_add (campaign, debtor, creditor, amount, days);
  CHB_SET (debt, origin, CHB_DEBT_LOAN);
  CHB_SET_TEXT (debt, note, note);
  return chb_pay (campaign,
                  &(ChbPayment){ CHB_REASON_LOAN, creditor, debtor, amount, .cause = debt, .note = note },
                  error)
         && chb_change_commit (change);
}

gboolean
chb_repay (ChbDebt *debt, ChbMoney amount, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (debt), _ ("Repayment"));
  g_autofree char *outstanding = chb_money_describe (chb_debt_outstanding (debt));

  if (!check_by_hand (debt->debtor, debt->creditor, amount, "", error))
    return FALSE;
  if (amount > chb_debt_outstanding (debt))
    return chb_refuse (error, _ ("Only %s is still owed"), outstanding);
  CHB_SET (debt, paid, debt->paid + amount);
  return chb_pay (chb_campaign_of (debt),
                  &(ChbPayment){ CHB_REASON_REPAYMENT, debt->debtor, debt->creditor, amount, .cause = debt },
                  error)
         && chb_change_commit (change);
}

#include "play/money/chb-statement.h"

static void
post (GArray *statement, ChbId account, const ChbTransfer *transfer)
{
  gboolean pays = transfer->from == account;
  ChbStatementLine line = { transfer, pays ? transfer->to : transfer->from,
                            pays ? -transfer->amount : transfer->amount };

  if (pays == (transfer->to == account))
    return;
  line.balance =
      line.amount
      + (statement->len ? g_array_index (statement, ChbStatementLine, statement->len - 1).balance : 0);
  g_array_append_val (statement, line);
}

GArray *
chb_statement (const ChbCampaign *campaign, ChbId account)
{
  GArray *statement = g_array_new (FALSE, FALSE, sizeof (ChbStatementLine));
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  if (person)
    CHB_FOREACH_OF (ChbTransfer, transfer, person)
      post (statement, account, transfer);
  else
    CHB_FOREACH (ChbTransfer, transfer, campaign)
      post (statement, account, transfer);
  return statement;
}

ChbPurseSums
chb_purse_sum_up (const ChbCampaign *campaign, ChbId account, ChbDate first, const ChbTournament *closed)
{
  const ChbPurse *purse = chb_campaign_purse (campaign, account);
  ChbPurseSums sums = { 0, chb_purse_get_paid_in (purse), chb_purse_get_paid_out (purse) };
  g_autoptr (GArray) statement = first > 0 || closed ? chb_statement (campaign, account) : NULL;

  for (guint i = 0; statement && i < statement->len; i++)
    {
      const ChbStatementLine *line = &g_array_index (statement, ChbStatementLine, i);

      if (line->transfer->date < first || !chb_existed_at (line->transfer, closed))
        *(line->amount > 0 ? &sums.in : &sums.out) -= ABS (line->amount);
      sums.forward += line->transfer->date < first ? line->amount : 0;
    }
  sums.balance = sums.forward + sums.in - sums.out;
  return sums;
}

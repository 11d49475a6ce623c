#include "play/money/chb-exchequer.h"

int
chb_exchequer_count_knights (const ChbTournament *tournament)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntry, entry, tournament)
    count += entry->admitted && chb_rank_is_knightly (entry->rank) ? 1 : 0;
  return count;
}

ChbMoney
chb_exchequer_revenue (const ChbTournament *tournament)
{
  return chb_exchequer_fees_from (tournament, tournament);
}

ChbMoney
chb_exchequer_fees_from (const ChbTournament *tournament, gconstpointer person)
{
  ChbMoney fees = 0;

  CHB_FOREACH_OF (ChbTransfer, transfer, person)
    if (transfer->reason == CHB_REASON_FEE && transfer->cause == chb_id (tournament)
        && !chb_transfer_is_reversed (transfer))
      fees += transfer->amount;
  return fees;
}

void
chb_exchequer_charges (const ChbTournament *tournament, ChbPayment charges[CHB_N_CHARGES])
{
  const struct ChbExchequer *rates = &chb_tables_of (tournament)->exchequer;
  ChbMoney revenue = chb_exchequer_revenue (tournament);
  const ChbPayment payments[CHB_N_CHARGES] = {
    { CHB_REASON_TITHE, CHB_ACCOUNT_EXCHEQUER, CHB_ACCOUNT_LARANI, revenue * rates->larani_share / 100,
      tournament },
    { CHB_REASON_TITHE, CHB_ACCOUNT_EXCHEQUER, CHB_ACCOUNT_PEONI, revenue * rates->peoni_share / 100,
      tournament },
    { CHB_REASON_COST, CHB_ACCOUNT_EXCHEQUER, CHB_ACCOUNT_WORLD,
      chb_tournament_scale (tournament, rates->grounds), tournament, "exchequer.grounds" },
    { CHB_REASON_COST, CHB_ACCOUNT_EXCHEQUER, CHB_ACCOUNT_WORLD,
      chb_tournament_scale (tournament, rates->officials), tournament, "exchequer.officials" },
    { CHB_REASON_COST, CHB_ACCOUNT_EXCHEQUER, CHB_ACCOUNT_WORLD,
      chb_tournament_scale (tournament, rates->provisions) * chb_exchequer_count_knights (tournament),
      tournament, "exchequer.provisions" },
  };

  for (int i = 0; i < CHB_N_CHARGES; i++)
    charges[i] = payments[i];
}

gboolean
chb_exchequer_settle (const ChbTournament *tournament, GError **error)
{
  ChbPayment charges[CHB_N_CHARGES];

  chb_exchequer_charges (tournament, charges);
  for (int i = 0; i < CHB_N_CHARGES; i++)
    /* The shares and the provisions grow with the number of knights, and may need more than one payment. */
    for (ChbMoney left = charges[i].amount; left > 0; left -= CHB_MONEY_MAX)
      {
        charges[i].amount = MIN (left, CHB_MONEY_MAX);
        if (!chb_pay (chb_campaign_of (tournament), &charges[i], error))
          return FALSE;
      }
  return TRUE;
}

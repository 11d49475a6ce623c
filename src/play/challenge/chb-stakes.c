#include "play/challenge/chb-stakes.h"

#include "model/records/chb-armour.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/store/chb-change.h"
#include "play/money/chb-bequests.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-fighter-builder.h"

static void
pay_coin (ChbBout *bout, ChbMoney coin)
{
  ChbCampaign *campaign = chb_campaign_of (bout);
  const ChbKnight *loser = chb_bout_loser (bout);
  gboolean falls_short = chb_knight_balance (loser) < coin;

  chb_pay_or_owe (campaign, &(ChbPayment){ CHB_REASON_DUEL, chb_id (loser), bout->winner, coin, bout });
  if (falls_short)
    CHB_SET (bout, debt, CHB_ID (CHB_KIND_DEBT, chb_campaign_last_serial (campaign, CHB_KIND_DEBT)));
}

/* The horse that he rode or would have ridden, and the armour that he wore. What he has borrowed or pledged
 * is not his to lose. */
static void
forfeit_harness (const ChbBout *bout)
{
  const ChbKnight *loser = chb_bout_loser (bout);
  ChbId ridden = bout->mount[bout->side[CHB_SIDE_A] == chb_id (loser) ? CHB_SIDE_A : CHB_SIDE_B];
  ChbHorse *horse = ridden ? CHB_FIND (ChbHorse, chb_campaign_of (bout), ridden) : chb_knight_horse (loser);
  g_autoptr (GPtrArray) things = chb_possessions_of (loser);

  if (horse && !horse->dead && chb_possession_owner (horse) == loser && !chb_pledged_for (horse))
    {
      ChbDeed *deed = chb_deed_add (chb_campaign_of (bout), CHB_DEED_NEW_OWNER, horse, bout);

      CHB_SET (deed, from, chb_id (loser));
      CHB_SET (deed, to, bout->winner);
      CHB_CAUSE (bout, CHB_RECORD (horse), parent, bout->winner);
    }
  for (guint i = 0; i < things->len; i++)
    {
      ChbArmour *piece = things->pdata[i];

      if (chb_kind (piece) != CHB_KIND_ARMOUR || !piece->worn || chb_possession_owner (piece) != loser
          || chb_pledged_for (piece))
        continue;
      CHB_CAUSE (bout, piece, worn, FALSE);
      CHB_CAUSE (bout, CHB_RECORD (piece), parent, bout->winner);
    }
}

void
chb_stake_settle (ChbBout *bout)
{
  const ChbStake *stake = &((const ChbEvent *) chb_parent (bout))->stake;
  ChbKnight *winner = chb_bout_winner (bout), *loser = chb_bout_loser (bout);

  if (!winner || !loser || !chb_bout_was_fought (bout))
    return;
  if (stake->kind == CHB_STAKE_COIN)
    pay_coin (bout, stake->coin);
  else if (stake->kind == CHB_STAKE_HARNESS)
    forfeit_harness (bout);
  else if (stake->kind == CHB_STAKE_RANSOM && loser->state != CHB_STATE_DEAD
           && chb_ransom_by_the_scale (loser) > 0)
    chb_captures_add (loser, winner, bout);
}

/* What has been paid of it comes back, and the rest is owed no more. */
static void
cancel_debt (ChbDebt *debt)
{
  while (CHB_FIRST_OF (ChbBout, debt))
    {
      ChbBout *bout = CHB_FIRST_OF (ChbBout, debt);

      CHB_SET (bout, debt, 0);
    }
  chb_bequests_forget (debt);
  CHB_FOREACH_OF (ChbTransfer, repayment, debt)
    chb_transfer_reverse (repayment);
  if (chb_record_next_referrer_of_any_kind (debt, 0))
    CHB_SET (debt, pardoned, debt->pardoned + chb_debt_outstanding (debt));
  else
    chb_remove (debt);
}

void
chb_stake_take_back (ChbBout *bout)
{
  CHB_FOREACH_OF (ChbTransfer, transfer, bout)
    if (transfer->reason == CHB_REASON_DUEL)
      chb_transfer_reverse (transfer);
  if (bout->debt)
    cancel_debt (CHB_FIND (ChbDebt, chb_campaign_of (bout), bout->debt));
  chb_captures_withdraw (bout);
  for (ChbDeed *deed = CHB_FIRST_OF (ChbDeed, bout), *next; deed; deed = next)
    {
      next = chb_record_next_referrer (bout, chb_id (deed));
      if (deed->what == CHB_DEED_NEW_OWNER)
        chb_remove (deed);
    }
}

#include "play/money/chb-wagers.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/money/chb-payments.h"

static gboolean
pay (const ChbWager *wager, ChbReason reason, ChbId from, ChbId to, ChbMoney amount, GError **error)
{
  return chb_pay (
      chb_campaign_of (wager),
      &(ChbPayment){ reason, from, to, amount, wager,
                     chb_is_held_apart (wager) ? NULL : ((const ChbEvent *) chb_parent (wager))->kind },
      error);
}

static gboolean
has_fought (const ChbEvent *event, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbBout, bout, person)
    if (chb_parent (bout) == event && chb_bout_was_fought (bout))
      return TRUE;
  return FALSE;
}

/* How it stands by the event as that now is. */
static ChbWagerState
judge (const ChbWager *wager)
{
  const ChbEvent *event = chb_parent (wager);
  const ChbKnight *backed = CHB_FIND (ChbKnight, chb_campaign_of (wager), wager->backed);
  const ChbEntrant *entrant = chb_entrant_find (event, backed);
  const ChbBout *bout = chb_wager_bout (wager);

  if (!entrant || (wager->opponent && !bout))
    return CHB_WAGER_RETURNED;
  if (bout ? !chb_bout_has_ended (bout) : event->stage != CHB_STAGE_FINISHED)
    return CHB_WAGER_OPEN;
  if (bout ? !chb_bout_was_fought (bout) || !bout->winner
           : !has_fought (event, backed) || !chb_event_champion (event))
    return CHB_WAGER_RETURNED;
  return (bout ? bout->winner == wager->backed : entrant->place == 1) ? CHB_WAGER_WON : CHB_WAGER_LOST;
}

static void
recall_winnings (const ChbWager *wager)
{
  CHB_FOREACH_OF (ChbTransfer, transfer, wager)
    if (transfer->reason == CHB_REASON_WINNINGS)
      chb_transfer_reverse (transfer);
}

/* The stakes come back first, so that they can meet what was paid out. */
static void
give_back (ChbWager *wager)
{
  pay (wager, CHB_REASON_STAKE_RETURNED, CHB_ACCOUNT_BOOKMAKER, wager->backer, wager->stake, NULL);
  pay (wager, CHB_REASON_STAKE_RETURNED, CHB_ACCOUNT_BOOKMAKER, wager->layer,
       chb_wager_held (wager) - wager->stake, NULL);
  recall_winnings (wager);
  CHB_SET (wager, state, CHB_WAGER_RETURNED);
}

static void
settle (ChbWager *wager)
{
  ChbWagerState verdict = judge (wager);
  ChbId winner = verdict == CHB_WAGER_WON ? wager->backer : wager->layer;

  if (verdict == wager->state || wager->state == CHB_WAGER_RETURNED)
    return;
  if (verdict == CHB_WAGER_RETURNED || verdict == CHB_WAGER_OPEN)
    {
      give_back (wager);
      return;
    }
  /* It was settled already if the GM has named another Grand Champion. */
  recall_winnings (wager);
  if (winner != CHB_ACCOUNT_BOOKMAKER)
    pay (wager, CHB_REASON_WINNINGS, CHB_ACCOUNT_BOOKMAKER, winner, wager->stake + chb_wager_winnings (wager),
         NULL);
  CHB_SET (wager, state, verdict);
}

gboolean
chb_wager_take_stakes (const ChbWager *wager, GError **error)
{
  return pay (wager, CHB_REASON_STAKE, wager->backer, CHB_ACCOUNT_BOOKMAKER, wager->stake, error)
         && pay (wager, CHB_REASON_STAKE, wager->layer, CHB_ACCOUNT_BOOKMAKER,
                 chb_wager_held (wager) - wager->stake, error);
}

gboolean
chb_wager_call_off (ChbWager *wager, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (wager), _ ("Call Off the Wager"));

  if (wager->state == CHB_WAGER_RETURNED)
    return chb_refuse (error, _ ("The stakes have already been returned"));
  give_back (wager);
  return chb_change_commit (change);
}

void
chb_wagers_settle (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbWager, wager, event)
    if (wager->state != CHB_WAGER_RETURNED)
      settle (wager);
}

ChbBout *
chb_wager_bout (const ChbWager *wager)
{
  const ChbKnight *opponent = CHB_FIND (ChbKnight, chb_campaign_of (wager), wager->opponent);

  if (opponent)
    CHB_FOREACH_OF (ChbBout, bout, opponent)
      if (bout->record.parent == wager->record.parent && bout->round == wager->round && !bout->voided
          && (bout->side[CHB_SIDE_A] == wager->backed || bout->side[CHB_SIDE_B] == wager->backed))
        return bout;
  return NULL;
}

gboolean
chb_wager_audit (const ChbWager *wager, GError **error)
{
  ChbMoney staked = 0;

  CHB_FOREACH_OF (ChbTransfer, transfer, wager)
    staked += transfer->reason == CHB_REASON_STAKE ? transfer->amount : 0;
  if (chb_belongs_to_battle (chb_parent (wager)) || wager->backer == wager->layer
      || wager->backed == wager->opponent
      || (CHB_ID_LETTER (wager->layer) == 0 && wager->layer != CHB_ACCOUNT_BOOKMAKER)
      || wager->stake + chb_wager_winnings (wager) > CHB_MONEY_MAX)
    return chb_invalid (error, _ ("Nobody could have made this wager"));
  return staked == chb_wager_held (wager)
         || chb_invalid (error, _ ("The wager’s stakes do not agree with the payments"));
}

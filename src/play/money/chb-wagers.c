#include "play/money/chb-wagers.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-veil.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-payments.h"
#include "play/odds/chb-forecast.h"

static gboolean
pay (const ChbWager *wager, ChbReason reason, ChbId from, ChbId to, ChbMoney amount, GError **error)
{
  return chb_pay (
      chb_campaign_of (wager),
      &(ChbPayment){ reason, from, to, amount, wager, ((const ChbEvent *) chb_parent (wager))->kind }, error);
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
  if (bout ? !chb_bout_was_fought (bout) : !has_fought (event, backed) || !chb_event_champion (event))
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

static gboolean
check_subject (const ChbWagerTerms *terms, GError **error)
{
  const ChbEntrant *entrant = chb_entrant_find (terms->event, terms->backed);
  const ChbBout *bout = terms->bout;

  if (chb_belongs_to_battle (terms->event))
    return chb_refuse (error, _ ("There are no odds for “%s”"), chb_event_title (terms->event));
  if (terms->event->stage == CHB_STAGE_FINISHED)
    return chb_refuse (error, _ ("The event is over"));
  if (!entrant || entrant->place != 0 || entrant->standing != CHB_STANDING_ENTERED)
    return chb_refuse (error, _ ("Choose someone who is still in the event"));
  if (bout && !chb_bout_has_odds (bout))
    return chb_refuse (error, _ ("A wager on a bout needs two who are yet to fight it out"));
  return !bout || bout->side[CHB_SIDE_A] == entrant->person || bout->side[CHB_SIDE_B] == entrant->person
         || chb_refuse (error, _ ("%s is not in this bout"), chb_shown_name (terms->backed));
}

static gboolean
check_parties (const ChbWagerTerms *terms, GError **error)
{
  if (!terms->backer || terms->backer == terms->layer)
    return chb_refuse (error, _ ("Choose two different purses"));
  if (terms->stake <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  if (terms->price.wins <= 0 || terms->price.staked <= 0)
    return chb_refuse (error, _ ("The bookmaker offers no odds on that. Type odds of your own."));
  if (chb_price_winnings (terms->price, terms->stake) == 0)
    return chb_refuse (error, _ ("At those odds the stake would win less than a farthing"));
  return terms->stake + chb_price_winnings (terms->price, terms->stake) <= CHB_MONEY_MAX
         || chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
}

ChbPrice
chb_bookmakers_price (const ChbSimulation *forecast, const ChbBout *bout, const ChbKnight *backed)
{
  return chb_price_of (bout ? chb_forecast_reaching (forecast, backed, bout->round + 1)
                            : chb_forecast_winning (forecast, backed));
}

ChbWager *
chb_wager_place (const ChbWagerTerms *terms, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (terms->event);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Wager"));
  const ChbBout *bout = terms->bout;
  ChbWager *wager;

  if (!check_subject (terms, error) || !check_parties (terms, error))
    return NULL;
  wager = CHB_ADD (ChbWager, campaign, terms->event);
  CHB_SET (wager, date, campaign->today);
  CHB_SET (wager, backer, chb_id (terms->backer));
  CHB_SET (wager, layer, terms->layer ? chb_id (terms->layer) : CHB_ACCOUNT_BOOKMAKER);
  CHB_SET (wager, backed, chb_id (terms->backed));
  CHB_SET (wager, stake, terms->stake);
  CHB_SET (wager, price.wins, terms->price.wins);
  CHB_SET (wager, price.staked, terms->price.staked);
  if (bout)
    {
      CHB_SET (wager, opponent,
               bout->side[bout->side[CHB_SIDE_A] == wager->backed ? CHB_SIDE_B : CHB_SIDE_A]);
      CHB_SET (wager, round, bout->round);
    }
  if (!pay (wager, CHB_REASON_STAKE, wager->backer, CHB_ACCOUNT_BOOKMAKER, wager->stake, error)
      || !pay (wager, CHB_REASON_STAKE, wager->layer, CHB_ACCOUNT_BOOKMAKER,
               chb_wager_held (wager) - wager->stake, error))
    return NULL;
  chb_change_commit (change);
  return wager;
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
         || chb_invalid (error, _ ("The wager’s stakes do not agree with the journal"));
}

char *
chb_wager_describe_subject (const ChbWager *wager)
{
  const ChbCampaign *campaign = chb_campaign_of (wager);

  if (wager->opponent)
    return g_strdup_printf (_ ("%s to beat %s"), chb_account_name (campaign, wager->backed),
                            chb_account_name (campaign, wager->opponent));
  /* Translators: a person, then a title such as “Champion of the Joust”. */
  return g_strdup_printf (_ ("%s to be %s"), chb_account_name (campaign, wager->backed),
                          _ (chb_event_kind (chb_parent (wager))->champion));
}

char *
chb_wager_describe (const ChbWager *wager)
{
  static const char *const sentences[] = {
    /* Translators: a person, an amount, what it is staked on, and the odds. */
    [CHB_WAGER_OPEN] = N_ ("%s has %s on %s, at %s."),
    [CHB_WAGER_WON] = N_ ("%s staked %s on %s, at %s, and won."),
    [CHB_WAGER_LOST] = N_ ("%s staked %s on %s, at %s, and lost."),
    [CHB_WAGER_RETURNED] = N_ ("%s staked %s on %s, at %s. The stake was returned."),
  };
  g_autofree char *stake = chb_money_describe (wager->stake);
  g_autofree char *subject = chb_wager_describe_subject (wager);
  g_autofree char *price = chb_price_describe (wager->price);

  return g_strdup_printf (_ (sentences[wager->state]),
                          chb_account_name (chb_campaign_of (wager), wager->backer), stake, subject, price);
}

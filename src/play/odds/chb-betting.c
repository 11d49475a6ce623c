#include "play/odds/chb-betting.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/odds/chb-forecast.h"

static gboolean
check_subject (const ChbWagerTerms *terms, GError **error)
{
  const ChbEntrant *entrant = chb_entrant_find (terms->event, terms->backed);
  const ChbBout *bout = terms->bout;

  if (chb_belongs_to_battle (terms->event) || (!bout && chb_is_held_apart (terms->event)))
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
  ChbChance chance = bout ? chb_forecast_reaching (forecast, backed, bout->round + 1)
                          : chb_forecast_winning (forecast, backed);

  /* A draw returns the stakes, so only the runs that somebody won count. */
  if (bout && !chb_event_is_knockout (chb_parent (bout)))
    chance.runs -= chb_forecast_drawing (forecast, bout).hits;
  return chb_price_of (chance);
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
  if (!chb_wager_take_stakes (wager, error))
    return NULL;
  chb_change_commit (change);
  return wager;
}

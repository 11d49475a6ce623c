#include "campaign/months/chb-horse-offers.h"

#include "model/realm/chb-tie.h"
#include "model/store/chb-change.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-fighter-builder.h"

static gboolean
can_be_sold_by (const ChbHorse *horse, gconstpointer owner)
{
  return chb_parent (horse) == owner && !horse->possession.lender && !horse->dead && !chb_pledged_for (horse);
}

static gboolean
is_good (const ChbHorse *horse)
{
  return chb_possession_role (horse) != CHB_ROLE_BAGGAGE_HORSE && chb_horse_is_of_working_age (horse)
         && chb_horse_is_fit (horse) && chb_horse_age (horse) <= chb_tables_of (horse)->stable.prime
         && horse->initiative >= chb_possession_gear (horse)->initiative;
}

/* His best of that horse's kind; NULL if he has none. */
static ChbHorse *
counterpart (const ChbKnight *knight, const ChbHorse *horse)
{
  ChbHorse *best = NULL;

  CHB_FOREACH_OF (ChbHorse, own, knight)
    if (can_be_sold_by (own, knight) && chb_possession_role (own) == chb_possession_role (horse)
        && (!best || chb_possession_price (own) > chb_possession_price (best)))
      best = own;
  return best;
}

static gboolean
would_buy (const ChbKnight *knight, const ChbHorse *horse, ChbMoney price)
{
  const ChbHorse *own;

  if (knight->player || knight->state != CHB_STATE_ACTIVE || !chb_knight_is_knighted (knight)
      || chb_knight_balance (knight) < price + chb_tables_of (knight)->ranks[knight->rank].fee
      || chb_are_rivals (knight, chb_parent (horse)))
    return FALSE;
  own = counterpart (knight, horse);
  return own && chb_possession_price (own) < chb_possession_price (horse);
}

/* Above its worth by half the premium to all of it, in whole shillings. */
static ChbMoney
roll_price (const ChbHorse *horse, ChbRng *rng)
{
  int most = chb_tables_of (horse)->happenings.premium;
  int premium = most + 1 - chb_rng_die (rng, most / 2 + 1);
  ChbMoney price = chb_possession_price (horse) * (100 + premium) / 100;

  return CLAMP ((price + CHB_SHILLING - 1) / CHB_SHILLING * CHB_SHILLING, CHB_SHILLING, CHB_MONEY_MAX);
}

gboolean
chb_horse_offer_stands (const ChbDeed *offer)
{
  const ChbCampaign *campaign = chb_campaign_of (offer);

  return can_be_sold_by (CHB_FIND (ChbHorse, campaign, offer->cause),
                         chb_campaign_find (campaign, offer->subject))
         && chb_account_balance (campaign, offer->from) >= offer->amount;
}

void
chb_horse_offer_arise (ChbCampaign *campaign, ChbRng *rng)
{
  g_autoptr (GPtrArray) horses = g_ptr_array_new (), buyers = g_ptr_array_new ();
  const ChbHorse *horse;
  ChbMoney price;
  ChbDeed *deed;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE)
      CHB_FOREACH_OF (ChbHorse, each, person)
        if (can_be_sold_by (each, person) && is_good (each))
          g_ptr_array_add (horses, each);
  if (horses->len == 0)
    return;
  horse = horses->pdata[chb_rng_die (rng, (int) horses->len) - 1];
  price = roll_price (horse, rng);
  CHB_FOREACH (ChbKnight, knight, campaign)
    if (would_buy (knight, horse, price))
      g_ptr_array_add (buyers, knight);
  if (buyers->len == 0)
    return;
  deed = chb_deed_propose (CHB_DEED_OFFER, chb_parent (horse),
                           buyers->pdata[chb_rng_die (rng, (int) buyers->len) - 1]);
  CHB_SET (deed, cause, chb_id (horse));
  CHB_SET (deed, amount, price);
}

ChbHorse *
chb_horse_offer_take (const ChbDeed *offer, GError **error)
{
  ChbKnight *buyer = CHB_FIND (ChbKnight, chb_campaign_of (offer), offer->from);
  ChbHorse *horse = CHB_FIND (ChbHorse, chb_campaign_of (offer), offer->cause);
  ChbHorse *replaced = buyer->player ? NULL : counterpart (buyer, horse);

  if (!chb_hand_over (horse, 1, buyer, offer->amount, error))
    return NULL;
  if (replaced)
    chb_hand_over (replaced, 1, NULL, chb_possession_price (replaced), NULL);
  return horse;
}

/* An automatic knight's offer for a player character's horse: see chb-happenings.h. */
#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"

/* The owner still has it to sell, and the buyer has the coin. */
gboolean chb_horse_offer_stands (const ChbDeed *offer);

/* These two work within an open change. A good horse is a sound one with at least its breed's Initiative.
 * The buyer is a knight who has the price and only worse horses of its kind; he sells the one it replaces. */
void chb_horse_offer_arise (ChbCampaign *campaign, ChbRng *rng);
ChbHorse *chb_horse_offer_take (const ChbDeed *offer, GError **error);

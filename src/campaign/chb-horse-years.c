#include "campaign/chb-horse-years.h"

#include "base/chb-rng.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "play/money/chb-breeding.h"
#include "play/money/chb-trade.h"

static gboolean
dies (const ChbHorse *horse, ChbRng year)
{
  const struct ChbHorseFigures *figures = &chb_tables_of (horse)->stable;
  ChbRng rng = chb_rng_branch (year, chb_id (horse));

  return chb_horse_age (horse) >= figures->oldest
         || chb_rng_die (&rng, 100)
                <= (chb_horse_is_at_pasture (horse) ? figures->old_death : figures->death);
}

static void
grow_older (ChbHorse *horse, ChbRng year)
{
  const ChbKnight *owner = chb_parent (horse);

  chb_horse_fill_in (horse);
  if (dies (horse, year))
    {
      CHB_SET (horse, dead, TRUE);
      if (owner)
        chb_deed_add (chb_campaign_of (horse), CHB_DEED_DEATH, horse, NULL);
    }
  else if (!owner || !chb_horse_is_at_pasture (horse))
    return;
  else if (!owner->player && !owner->starred && !horse->possession.lender)
    chb_hand_over (horse, 1, NULL, 0, NULL);
  else if (chb_horse_age (horse) == chb_tables_of (horse)->stable.pasture)
    chb_deed_add (chb_campaign_of (horse), CHB_DEED_RETIREMENT, horse, NULL);
}

void
chb_horses_pass_day (ChbCampaign *campaign)
{
  int year = chb_date_year (campaign->today);

  if (campaign->today == chb_date (year, 1, 1))
    CHB_FOREACH (ChbHorse, horse, campaign)
      if (!horse->dead)
        grow_older (horse, chb_rng_branch (chb_rng_new (campaign->seed, "horse's year"), year));
}

#include "play/people/chb-lodging.h"

#include "model/store/chb-change.h"
#include "play/chb-names.h"

static ChbLodging
lodging_for (const ChbKnight *person, ChbRng *rng)
{
  if (chb_knight_seeming_rank (person) <= CHB_RANK_BARON)
    return CHB_LODGING_CAER;
  if (!chb_knight_is_knighted (person) || !chb_knight_seems_wealthy (person))
    return CHB_LODGING_PAVILION;
  return chb_rng_die (rng, 2) == 1 ? CHB_LODGING_KALD_AND_CASTLE : CHB_LODGING_STANDING_BEAR;
}

gboolean
chb_give_lodging_and_favour (ChbEntry *entry)
{
  const ChbCampaign *campaign = chb_campaign_of (entry);
  const ChbTournament *tournament = chb_parent (entry);
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, entry->person);
  ChbRng rng = chb_rng_branch (chb_rng_branch (chb_rng_new (campaign->seed, "welcome"), chb_id (tournament)),
                               entry->person);
  gboolean is_favoured =
      chb_rng_die (&rng, 100) <= chb_campaign_tables (campaign)->years.favour_chance + person->renown;
  g_autofree char *lady = chb_name_lady (&rng);

  is_favoured = is_favoured && chb_knight_is_knighted (person) && !*entry->favour;
  if (is_favoured)
    CHB_SET_TEXT (entry, favour, lady);
  /* The lodgings are Olokand's. */
  if (!tournament->lesser && entry->lodging == CHB_LODGING_NONE)
    CHB_SET (entry, lodging, lodging_for (person, &rng));
  return is_favoured;
}

int
chb_favour_bonus (const ChbEvent *event, const ChbKnight *person)
{
  const ChbTables *tables = chb_tables_of (event);
  const ChbEntry *entry = tables->switches.favours_help ? chb_entry_find (chb_parent (event), person) : NULL;

  return entry && *entry->favour ? tables->years.favour_bonus : 0;
}

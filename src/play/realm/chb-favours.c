#include "play/realm/chb-favours.h"

#include "model/store/chb-change.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"

#define OLDEST_LADY 45
/* How far the search for a free lady goes, which keeps a large field linear. */
#define YEARS_SEARCHED 3
#define ENTRIES_SEARCHED 100

static gboolean
is_free_for (const ChbKnight *lady, const ChbEntry *entry, const ChbKnight *knight)
{
  if (!lady || lady->state != CHB_STATE_ACTIVE || lady->rank != CHB_RANK_GENTLE
      || chb_knight_age (lady, chb_campaign_of (lady)->today) > OLDEST_LADY)
    return FALSE;
  CHB_FOREACH_NEWEST_OF (ChbEntry, other, lady)
    if (other->record.parent == entry->record.parent)
      return FALSE;
  return chb_kinship (knight, lady) == CHB_KIN_NONE;
}

/* Her favour would give a disguise away. */
static ChbKnight *
find_his_own (const ChbEntry *entry, const ChbKnight *knight)
{
  CHB_FOREACH_NEWEST_OF (ChbEntry, earlier, knight)
    if (earlier->person == chb_id (knight) && !*earlier->alias && !*knight->alias
        && is_free_for (chb_entry_lady (earlier), entry, knight))
      return chb_entry_lady (earlier);
  return NULL;
}

/* Whether the knight who wore her favour last year has had his turn to ask for it. */
static gboolean
is_forsaken (const ChbEntry *worn, const ChbEntry *entry)
{
  const ChbKnight *wearer = CHB_FIND (ChbKnight, chb_campaign_of (worn), worn->person);

  return worn->person < entry->person || wearer->state != CHB_STATE_ACTIVE;
}

static ChbKnight *
find_among (const ChbTournament *past, const ChbEntry *entry, const ChbKnight *knight, gboolean is_last_year)
{
  guint count = past ? chb_record_count_referrers (past, CHB_KIND_ENTRY) : 0;
  guint place = chb_record_count_referrers (chb_parent (entry), CHB_KIND_ENTRY);

  /* Backwards from where he stands in the list, since those before him have chosen. */
  for (guint i = 0; i < MIN (count, ENTRIES_SEARCHED); i++)
    {
      const ChbEntry *worn = chb_record_nth_referrer (past, CHB_KIND_ENTRY, (place + count - i) % count);

      if (worn->lady && worn->person != entry->person && (!is_last_year || is_forsaken (worn, entry))
          && is_free_for (chb_entry_lady (worn), entry, knight))
        return chb_entry_lady (worn);
    }
  return NULL;
}

void
chb_favour_find_lady (ChbEntry *entry)
{
  ChbCampaign *campaign = chb_campaign_of (entry);
  const ChbTournament *tournament = chb_parent (entry);
  const ChbKnight *knight = CHB_FIND (ChbKnight, campaign, entry->person), *lady;

  if (!chb_realm_exists (campaign))
    return;
  lady = find_his_own (entry, knight);
  for (int ago = YEARS_SEARCHED; !lady && ago >= (tournament->lesser ? 0 : 1); ago--)
    lady = find_among (chb_tournament_for_year (campaign, tournament->year - ago), entry, knight,
                       ago == 1 && !tournament->lesser);
  if (!lady)
    lady = chb_realm_add_lady (campaign, NULL);
  if (lady)
    {
      CHB_SET (entry, lady, chb_id (lady));
      CHB_SET_TEXT (entry, favour, lady->name);
    }
}

#include "campaign/lives/chb-advancement.h"

#include "model/records/chb-effect.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-possession.h"
#include "play/money/chb-trade.h"
#include "play/realm/chb-succession.h"

typedef struct
{
  ChbKnight *knight;
  int gained;
} Candidate;

static ChbDeed *
add_deed (ChbDeedKind what, const ChbKnight *person, ChbId from, ChbId fief)
{
  ChbDeed *deed = chb_deed_add (chb_campaign_of (person), what, person, NULL);

  CHB_SET (deed, from, from);
  CHB_SET (deed, fief, fief);
  return deed;
}

static gboolean
is_proposed (const ChbKnight *person, ChbDeedKind what)
{
  const ChbDeed *deed = chb_deed_latest (person, what);

  return deed && deed->waits;
}

static gboolean
could_be_knighted (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE
         && (person->rank == CHB_RANK_SQUIRE || chb_holds_unknighted (person));
}

static gboolean
could_rise (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && person->rank == CHB_RANK_LANDLESS && !person->oath_breaker
         && !person->outlaw;
}

/* What he has he unpacks, and he is given the rest of a bachelor's kit. */
static void
complete_kit (ChbKnight *person)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (person);

  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_tables_of (person)->gear[shelf]; *gear->row.key; gear++)
      {
        int wanted = gear->in_kit[CHB_KIT_BACHELOR];

        /* First what is at hand already, so that he never wears two of a thing. */
        for (int stowed = FALSE; stowed <= TRUE; stowed++)
          for (guint i = 0; i < things->len && wanted > 0; i++)
            if (chb_possession_gear (things->pdata[i]) == gear
                && chb_possession_is_worn (things->pdata[i]) != stowed)
              {
                wanted -= chb_possession_count (things->pdata[i]);
                chb_possession_set_worn (things->pdata[i], TRUE);
              }
        if (wanted > 0)
          chb_grant (person, gear, wanted, NULL);
      }
  if (chb_knight_kit (person) == CHB_KIT_NONE || chb_knight_kit (person) == CHB_KIT_POOR)
    CHB_SET (person, kit, CHB_KIT_BACHELOR);
}

static void
dub (ChbKnight *person)
{
  const ChbKnight *master = chb_master_of (person);

  if (master && !person->liege)
    CHB_SET (person, liege, chb_is_lord (master) ? chb_id (master) : master->liege);
  if (person->rank == CHB_RANK_SQUIRE)
    CHB_SET (person, rank, CHB_RANK_LANDLESS);
  CHB_SET (person, master, 0);
  CHB_SET (person, unproven, FALSE);
  complete_kit (person);
}

static gboolean
was_at (gconstpointer record, const ChbTournament *tournament)
{
  while (record && record != tournament)
    record = chb_parent (record);
  return record != NULL;
}

static int
renown_gained (const ChbKnight *knight, const ChbTournament *tournament)
{
  int gained = 0;
  ChbValue from, to;

  CHB_FOREACH_OF (ChbEffect, effect, knight)
    if (g_str_equal (effect->field, "renown") && was_at (effect, tournament)
        && chb_effect_read (effect, &from, &to, NULL))
      gained += (int) (to.number - from.number);
  return gained;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  return first->gained != second->gained ? second->gained - first->gained
                                         : second->knight->renown - first->knight->renown;
}

static gboolean
has_declined (const ChbKnight *knight, const ChbFief *fief)
{
  CHB_FOREACH_OF (ChbDeed, deed, fief)
    if (deed->what == CHB_DEED_DECLINED && deed->subject == chb_id (knight))
      return TRUE;
  return FALSE;
}

/* Among a lord's knights, and those of his barons. The King's following is his own knights alone. */
static void
find_most_renowned (const ChbKnight *lord, const ChbFief *fief, ChbKnight **best)
{
  CHB_FOREACH_OF (ChbKnight, knight, lord)
    if (knight->liege != chb_id (lord))
      continue;
    else if (knight->rank == CHB_RANK_BARON && lord->rank == CHB_RANK_EARL)
      find_most_renowned (knight, fief, best);
    else if (could_rise (knight) && (!*best || knight->renown > (*best)->renown)
             && !is_proposed (knight, CHB_DEED_GRANT) && !has_declined (knight, fief))
      *best = knight;
}

static const ChbKnight *
living_keeper (const ChbFief *fief)
{
  const ChbKnight *keeper = fief ? CHB_FIND (ChbKnight, chb_campaign_of (fief), fief->keeper) : NULL;

  return keeper && keeper->state != CHB_STATE_DEAD && !chb_fief_holder (fief) ? keeper : NULL;
}

/* At whose hands. A squire may have no master. */
static const ChbKnight *
patron_of (ChbDeedKind what, const ChbKnight *person, const ChbFief *fief)
{
  if (what == CHB_DEED_KNIGHTING)
    return chb_master_of (person);
  return what == CHB_DEED_GRANT ? living_keeper (fief) : chb_realm_king (chb_campaign_of (person));
}

static void
advance (ChbDeedKind what, ChbKnight *person, ChbFief *fief)
{
  const ChbKnight *patron = patron_of (what, person, fief);

  add_deed (what, person, chb_id (patron), chb_id (fief));
  if (what == CHB_DEED_KNIGHTING)
    {
      dub (person);
      return;
    }
  if (what == CHB_DEED_GRANT)
    chb_realm_set_fief (person, fief, NULL);
  chb_realm_set_liege (person, patron, NULL);
  CHB_SET (person, retained, what == CHB_DEED_HOUSEHOLD);
}

static void
propose (ChbDeedKind what, ChbKnight *person, ChbFief *fief)
{
  const ChbKnight *patron = patron_of (what, person, fief);

  if (person->player || (what == CHB_DEED_KNIGHTING && patron && patron->player))
    {
      ChbDeed *deed = add_deed (what, person, chb_id (patron), chb_id (fief));

      CHB_SET (deed, waits, TRUE);
    }
  else
    advance (what, person, fief);
}

void
chb_propose_knightings (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (could_be_knighted (person) && chb_knight_age (person, campaign->today) >= CHB_AGE_OF_KNIGHTHOOD
        && !is_proposed (person, CHB_DEED_KNIGHTING))
      propose (CHB_DEED_KNIGHTING, person, NULL);
}

void
chb_propose_places (const ChbTournament *tournament)
{
  const ChbKnight *king = chb_realm_king (chb_campaign_of (tournament));
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  CHB_FOREACH_OF (ChbEntry, entry, tournament)
    {
      ChbKnight *knight = CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person);
      Candidate candidate = { knight, king && could_rise (knight) && !knight->retained
                                          ? renown_gained (knight, tournament)
                                          : 0 };

      if (candidate.gained > 0 && !is_proposed (knight, CHB_DEED_HOUSEHOLD)
          && !is_proposed (knight, CHB_DEED_GRANT))
        g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < MIN (candidates->len, (guint) chb_tables_of (tournament)->advancement.places); i++)
    propose (CHB_DEED_HOUSEHOLD, g_array_index (candidates, Candidate, i).knight, NULL);
}

void
chb_propose_grant (ChbFief *fief)
{
  const ChbKnight *lord = fief->rank == CHB_RANK_LANDED ? living_keeper (fief) : NULL;
  ChbKnight *best = NULL;

  /* A player character gives his land to whom he likes. */
  if (!lord || lord->player)
    return;
  CHB_FOREACH_OF (ChbDeed, deed, fief)
    if (deed->waits)
      return;
  find_most_renowned (lord, fief, &best);
  if (best)
    propose (CHB_DEED_GRANT, best, fief);
}

gboolean
chb_proposal_stands (const ChbDeed *proposal)
{
  const ChbCampaign *campaign = chb_campaign_of (proposal);
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, proposal->subject);

  if (proposal->what == CHB_DEED_KNIGHTING)
    return could_be_knighted (person);
  if (proposal->what == CHB_DEED_GRANT)
    return could_rise (person) && living_keeper (CHB_FIND (ChbFief, campaign, proposal->fief));
  return could_rise (person) && !person->retained && chb_realm_king (campaign);
}

void
chb_proposal_accept (ChbDeed *proposal)
{
  const ChbCampaign *campaign = chb_campaign_of (proposal);
  ChbKnight *person = CHB_FIND (ChbKnight, campaign, proposal->subject);

  advance (proposal->what, person, CHB_FIND (ChbFief, campaign, proposal->fief));
  chb_remove (proposal);
}

void
chb_proposal_decline (ChbDeed *proposal)
{
  const ChbCampaign *campaign = chb_campaign_of (proposal);
  ChbFief *fief = CHB_FIND (ChbFief, campaign, proposal->fief);

  if (proposal->what != CHB_DEED_KNIGHTING)
    add_deed (CHB_DEED_DECLINED, CHB_FIND (ChbKnight, campaign, proposal->subject), proposal->from,
              proposal->fief);
  chb_remove (proposal);
  if (fief)
    chb_propose_grant (fief);
}

ChbMoney
chb_income_of (const ChbKnight *person)
{
  const ChbTables *tables = chb_tables_of (person);

  return person->retained && person->rank == CHB_RANK_LANDLESS ? tables->advancement.wage
                                                               : tables->ranks[person->rank].income;
}

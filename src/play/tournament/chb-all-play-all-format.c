/* The renown, the places and the prize all come at the end, as effects of the last bout in the draw. */
#include "play/tournament/chb-all-play-all-format.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-rounds-format.h"

static void
lay_out (ChbEvent *event, const GPtrArray *people)
{
  int entrants = (int) people->len;

  for (int round = 0; round < chb_all_play_all_rounds (entrants); round++)
    for (int first = 0, slot = 0; first < entrants; first++)
      {
        int second = chb_all_play_all_opponent (entrants, round, first);
        ChbBout *bout =
            first < second && second < entrants ? CHB_ADD (ChbBout, chb_campaign_of (event), event) : NULL;

        if (!bout)
          continue;
        CHB_SET (bout, round, round + 1);
        CHB_SET (bout, slot, slot++);
        /* The first named wins a tie for Initiative, so they take turns at it. */
        CHB_SET (bout, side[(first + second) % 2], chb_id (people->pdata[first]));
        CHB_SET (bout, side[1 - (first + second) % 2], chb_id (people->pdata[second]));
      }
}

static gboolean
admit_late (ChbEvent *event, const ChbKnight *person, GError **error)
{
  return chb_refuse (error, _ ("Everyone has been matched with everyone, so %s is too late"),
                     chb_shown_name (person));
}

static gboolean
is_ready (const ChbBout *bout)
{
  return chb_bouts_first_open (chb_parent (bout))->round == bout->round;
}

static int
index_of (const ChbEvent *event, const ChbKnight *person)
{
  return chb_entrant_index (chb_entrant_find (event, person));
}

ChbScoreTable
chb_all_play_all_table (const ChbEvent *event)
{
  ChbScoreTable table = { 0 };

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);

      table.injury_points[table.entrants] = chb_open_wounds (person).points;
      table.is_out[table.entrants++] =
          person->state == CHB_STATE_DEAD || entrant->standing == CHB_STANDING_DISQUALIFIED;
    }
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!bout->voided && bout->winner)
      table.beaten[index_of (event, chb_bout_winner (bout))] |=
          CHB_BIT (index_of (event, chb_bout_loser (bout)));
  return table;
}

static void
advance (ChbBout *bout)
{
  const ChbEvent *event = chb_parent (bout);
  const ChbBout *last = chb_bouts_last (event);
  int places[CHB_MOST_TO_PLAY_ALL], index = 0;
  ChbKnight *champion = NULL;
  ChbScoreTable table;

  if (chb_bouts_first_open (event))
    return;
  table = chb_all_play_all_table (event);
  chb_score_table_place (&table, places);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      int place = places[index++];

      champion = place == 1 ? chb_entrant_person (entrant) : champion;
      chb_outcome_place (last, chb_entrant_person (entrant), place);
    }
  CHB_FOREACH_OF (ChbBout, each, event)
    {
      ChbKnight *winner = chb_bout_winner (each);

      if (winner && chb_bout_was_fought (each))
        CHB_CAUSE (last, winner, renown, winner->renown + chb_tables_of (event)->joust.renown);
    }
  chb_outcome_finish_event (last, champion);
}

static void
retreat (ChbBout *bout)
{
  chb_outcome_revert (chb_bouts_last (chb_parent (bout)), TRUE);
}

/* Wounds go with a man from round to round. */
static GPtrArray *
dependents (const ChbBout *bout)
{
  return chb_rounds_bouts (chb_parent (bout), bout->round + 1, G_MAXINT);
}

static char *
round_name (const ChbEvent *event, int round)
{
  return g_strdup_printf (_ ("Round %d"), round);
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  int entrants = chb_entrants_count (event), live = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      if (!bout->side[CHB_SIDE_A] || !bout->side[CHB_SIDE_B]
          || bout->side[CHB_SIDE_A] == bout->side[CHB_SIDE_B])
        return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
      live += bout->voided ? 0 : 1;
    }
  return event->stage == CHB_STAGE_OPEN || live == entrants * (entrants - 1) / 2
         || chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
}

const ChbEventFormat chb_all_play_all_format = { lay_out, admit_late, is_ready,   advance,
                                                 retreat, dependents, round_name, audit };

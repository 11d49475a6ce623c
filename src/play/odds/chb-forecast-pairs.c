/* The forecast of bouts between two that make no knock-out: one alone, or all that are left where all play
 * all. */
#include "play/odds/chb-forecaster.h"

#include <string.h>

#include "play/tournament/chb-all-play-all-format.h"

#define MOST_MEETINGS (CHB_MOST_TO_PLAY_ALL * (CHB_MOST_TO_PLAY_ALL - 1) / 2)

typedef struct
{
  int man[CHB_N_SIDES];
  gboolean is_under_way;
} Meeting;

typedef struct
{
  gboolean is_drawn; /* otherwise the meetings are between places, for which each run draws lots */
  ChbScoreTable table;
  int n_meetings;
  Meeting meetings[MOST_MEETINGS];
} Fixtures;

/* Returns the winner, or CHB_NO_MAN. */
static int
fight (const ChbRun *run, const Meeting *meeting, ChbFighter *fighters, ChbRng stream)
{
  const ChbForecastPlan *plan = run->plan;
  const ChbForecastEntrant *first = &plan->men[meeting->man[CHB_SIDE_A]];
  ChbContest *contest = run->scratch;
  gboolean ready[CHB_N_SIDES];

  CHB_FOREACH_SIDE (side)
    ready[side] = chb_forecast_entrant_can_go (&plan->men[meeting->man[side]], &fighters[meeting->man[side]],
                                               run->tables);
  if (meeting->is_under_way && first->under_way)
    chb_bout_snapshot_play (first->under_way, contest, run->tables, stream);
  else if (ready[CHB_SIDE_A] && ready[CHB_SIDE_B])
    {
      /* His start has the terms. */
      memcpy (contest, first->start, plan->kind->rules->size);
      CHB_FOREACH_SIDE (side)
        contest->side[side] = fighters[meeting->man[side]];
      chb_play_out (plan->kind->rules, contest, run->tables, stream);
    }
  else
    return ready[CHB_SIDE_A]   ? meeting->man[CHB_SIDE_A]
           : ready[CHB_SIDE_B] ? meeting->man[CHB_SIDE_B]
                               : CHB_NO_MAN;
  CHB_FOREACH_SIDE (side)
    fighters[meeting->man[side]] =
        chb_forecast_entrant_after (&plan->men[meeting->man[side]], &contest->side[side]);
  return contest->ending == CHB_ENDING_DRAWN ? CHB_NO_MAN : meeting->man[contest->winner];
}

static void
muster (const ChbForecastPlan *plan, ChbFighter *fighters)
{
  for (int man = 0; man < plan->n_men; man++)
    fighters[man] = plan->men[man].start->side[CHB_SIDE_A];
}

static void
play_one (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  ChbFighter fighters[CHB_N_SIDES];

  muster (plan, fighters);
  chb_forecast_plan_count (
      run, fight (run, ((const Fixtures *) plan->format)->meetings, fighters, run->stream), plan->rounds + 1);
}

static void
play_all (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Fixtures *fixtures = plan->format;
  ChbScoreTable table = fixtures->table;
  ChbFighter fighters[CHB_MOST_TO_PLAY_ALL];
  int places[CHB_MOST_TO_PLAY_ALL], drawn[CHB_MOST_TO_PLAY_ALL] = { 0 };
  ChbRng lots = run->stream;

  muster (plan, fighters);
  for (int man = 0; man < plan->n_men; man++)
    {
      int place = fixtures->is_drawn ? man : chb_rng_die (&lots, man + 1) - 1;

      drawn[man] = drawn[place];
      drawn[place] = man;
    }
  for (int i = 0; i < fixtures->n_meetings; i++)
    {
      const Meeting *fixed = &fixtures->meetings[i];
      Meeting meeting = { { drawn[fixed->man[CHB_SIDE_A]], drawn[fixed->man[CHB_SIDE_B]] },
                          fixed->is_under_way };
      int winner = fight (run, &meeting, fighters, chb_rng_branch (run->stream, i));

      if (winner != CHB_NO_MAN)
        table.beaten[winner] |= CHB_BIT (meeting.man[CHB_SIDE_A] + meeting.man[CHB_SIDE_B] - winner);
    }
  for (int man = 0; man < plan->n_men; man++)
    {
      table.injury_points[man] = fighters[man].injury_points;
      table.is_out[man] |= fighters[man].dead;
    }
  chb_score_table_place (&table, places);
  for (int man = 0; man < plan->n_men; man++)
    if (places[man] == 1)
      chb_forecast_plan_count (run, man, plan->rounds + 1);
}

static void
add_bout (const ChbForecastPlan *plan, Fixtures *fixtures, const ChbBout *bout)
{
  fixtures->meetings[fixtures->n_meetings++] =
      (Meeting){ { chb_forecast_plan_number (plan, bout->side[CHB_SIDE_A]),
                   chb_forecast_plan_number (plan, bout->side[CHB_SIDE_B]) },
                 chb_bout_is_under_way (bout) };
}

static void
add_all_meetings (Fixtures *fixtures, int entrants)
{
  for (int round = 0; round < chb_all_play_all_rounds (entrants); round++)
    for (int first = 0; first < entrants; first++)
      {
        int second = chb_all_play_all_opponent (entrants, round, first);

        if (first < second && second < entrants)
          fixtures->meetings[fixtures->n_meetings++] =
              (first + second) % 2 ? (Meeting){ { second, first } } : (Meeting){ { first, second } };
      }
}

static void
prepare (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only)
{
  Fixtures *fixtures = plan->format = g_new0 (Fixtures, 1);

  plan->rounds = only ? only->round : 1;
  trial->play = only ? play_one : play_all;
  trial->scratch_size = plan->kind->rules->size;
  if (only)
    {
      add_bout (plan, fixtures, only);
      return;
    }
  fixtures->table = chb_all_play_all_table (event);
  fixtures->is_drawn = event->stage != CHB_STAGE_OPEN;
  if (!fixtures->is_drawn)
    add_all_meetings (fixtures, plan->n_men);
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!chb_bout_has_ended (bout))
      add_bout (plan, fixtures, bout);
}

const ChbForecaster chb_pairs_forecaster = { prepare };

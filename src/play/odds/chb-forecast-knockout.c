/* The forecast of a knock-out. Each bout has a stream of its own within a run. */
#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecaster.h"
#include "rules/contest/chb-knockout.h"

#define UNPLAYED (-2)

typedef struct
{
  gboolean is_drawn;
  int n_left;           /* the men who are still in the event */
  int top, first_round; /* the part of the draw that is played */
  /* The final is 1, and the winners of 2n and 2n + 1 meet in n. Those who start are the lowest tier. */
  int winners[2 * CHB_MAX_ENTRANTS];
} Draw;

static int
node_of (int rounds, const ChbBout *bout)
{
  return (1 << (rounds - bout->round)) + bout->slot;
}

/* What one run works on. */
typedef struct
{
  const ChbRun *run;
  const ChbForecastPlan *plan;
  const Draw *draw;
  ChbContest *contest;
  ChbFighter *fighters; /* each man as his bouts have left him */
  int *winners;         /* as in the draw */
  int n_left;
} Day;

static int
fight (const Day *day, int node, const int pair[CHB_N_SIDES], gboolean are_the_last)
{
  const ChbForecastEntrant *men = day->plan->men;
  const ChbRules *rules = day->plan->kind->rules;
  ChbRng stream = chb_rng_branch (day->run->stream, node);
  const int *feeders = &day->draw->winners[(gsize) 2 * node];
  ChbWalkoverSide sides[CHB_N_SIDES] = { 0 };
  int winner;

  CHB_FOREACH_SIDE (side)
    if (pair[side] != CHB_NO_MAN)
      {
        const ChbFighter *fighter = &day->fighters[pair[side]];

        sides[side] =
            (ChbWalkoverSide){ chb_forecast_entrant_can_go (&men[pair[side]], fighter, day->run->tables),
                               !men[pair[side]].is_disqualified, fighter->dead, fighter->injury_points };
        sides[side].is_ready |= are_the_last && day->plan->kind->presses_on && !men[pair[side]].is_absent
                                && !fighter->dead && !fighter->grievous;
      }
  if (MIN (feeders[CHB_SIDE_A], feeders[CHB_SIDE_B]) >= 0 && men[pair[CHB_SIDE_A]].under_way)
    chb_bout_snapshot_play (men[pair[CHB_SIDE_A]].under_way, day->contest, day->run->tables, stream);
  else if (sides[CHB_SIDE_A].is_ready && sides[CHB_SIDE_B].is_ready)
    {
      memset (day->contest, 0, rules->size);
      CHB_FOREACH_SIDE (side)
        day->contest->side[side] = day->fighters[pair[side]];
      chb_play_out (rules, day->contest, day->run->tables, stream);
    }
  else
    return (winner = chb_knockout_walkover (sides, are_the_last)) >= 0 ? pair[winner] : CHB_NO_MAN;
  winner = pair[day->contest->winner];
  day->fighters[winner] =
      chb_forecast_entrant_after (&men[winner], &day->contest->side[day->contest->winner]);
  return winner;
}

static void
play_node (Day *day, int node, int round)
{
  const int *pair = &day->winners[(gsize) 2 * node];
  int n_here = (pair[CHB_SIDE_A] != CHB_NO_MAN) + (pair[CHB_SIDE_B] != CHB_NO_MAN);

  day->winners[node] = day->draw->winners[node];
  if (day->winners[node] == UNPLAYED)
    {
      day->winners[node] = fight (day, node, pair, day->n_left == n_here);
      day->n_left -= n_here - (day->winners[node] != CHB_NO_MAN);
    }
  CHB_FOREACH_SIDE (side)
    if (pair[side] != day->winners[node])
      chb_forecast_plan_count (day->run, pair[side], round);
}

/* Fills the lowest tier of the part that is played, which begins at @first. */
static void
seat (const Day *day, int first, int count)
{
  int *seeds = day->winners, rounds = day->plan->rounds;
  ChbRng lots = day->run->stream;

  /* Until the bouts are played, the upper tiers have room for a run's own seeding. */
  for (int man = 0; !day->draw->is_drawn && man < day->plan->n_men; man++)
    {
      int place = chb_rng_die (&lots, man + 1) - 1;

      seeds[man] = seeds[place];
      seeds[place] = man;
    }
  for (int i = 0; i < count; i++)
    {
      int seed = chb_knockout_seed_at (rounds, i);

      day->winners[first + i] = day->draw->is_drawn       ? day->draw->winners[first + i]
                                : seed < day->plan->n_men ? seeds[seed]
                                                          : CHB_NO_MAN;
    }
}

/* Round by round, as the real event goes. */
static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Draw *draw = plan->format;
  ChbFighter *fighters = (ChbFighter *) ((char *) run->scratch + plan->kind->rules->size);
  Day day = { run, plan, draw, run->scratch, fighters, (int *) (fighters + plan->n_men), draw->n_left };
  int last_round = plan->rounds + 1 - (int) g_bit_storage ((gulong) draw->top);
  int width = 1 << (last_round - draw->first_round + 1);

  for (int man = 0; man < plan->n_men; man++)
    fighters[man] = plan->men[man].start->side[CHB_SIDE_A];
  seat (&day, draw->top * width, width);
  for (int round = draw->first_round; (width /= 2) > 0; round++)
    for (int slot = 0; slot < width; slot++)
      play_node (&day, draw->top * width + slot, round);
  chb_forecast_plan_count (run, day.winners[draw->top], last_round + 1);
}

static void
prepare (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only)
{
  Draw *draw = plan->format = g_new (Draw, 1);

  plan->rounds = chb_knockout_rounds (chb_entrants_count (event));
  draw->is_drawn = event->stage != CHB_STAGE_OPEN;
  draw->n_left = draw->is_drawn ? 0 : plan->n_men;
  draw->top = only ? node_of (plan->rounds, only) : 1;
  draw->first_round = only ? only->round : 1;
  for (gsize node = 0; node < G_N_ELEMENTS (draw->winners); node++)
    draw->winners[node] = UNPLAYED;
  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      int node = node_of (plan->rounds, bout);

      if (!bout->voided && chb_bout_has_ended (bout))
        draw->winners[node] = chb_forecast_plan_number (plan, bout->winner);
      if (!chb_bout_has_ended (bout))
        draw->n_left += (bout->side[CHB_SIDE_A] != 0) + (bout->side[CHB_SIDE_B] != 0);
      if (!bout->voided && bout->round == 1)
        CHB_FOREACH_SIDE (side)
          draw->winners[2 * node + (int) side] = chb_forecast_plan_number (plan, bout->side[side]);
    }
  trial->play = play_run;
  trial->scratch_size = plan->kind->rules->size + (gsize) plan->n_men * sizeof (ChbFighter)
                        + (sizeof (int) << (plan->rounds + 1));
}

const ChbForecaster chb_knockout_forecaster = { prepare };

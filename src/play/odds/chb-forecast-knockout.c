/* The forecast of a knock-out. Each bout has a stream of its own within a run. */
#include "model/records/chb-bracket.h"
#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecast-private.h"
#include "rules/contest/chb-knockout.h"

#define UNPLAYED (-2)

typedef struct
{
  gboolean is_drawn;
  int top, first_round; /* the part of the draw that is played */
  /* The final is 1, and the winners of 2n and 2n + 1 meet in n. Those who start are the lowest tier. */
  int winners[2 * CHB_MAX_ENTRANTS];
} Draw;

typedef struct
{
  int man;
  ChbFighter fighter;
} Comer;

typedef struct
{
  const ChbRun *run;
  const ChbForecastPlan *plan;
  const Draw *draw;
  int *seeds; /* of a draw that the run has made */
  ChbContest *contest;
} Day;

static int
node_of (int rounds, const ChbBout *bout)
{
  return (1 << (rounds - bout->round)) + bout->slot;
}

static int
starter_at (const Day *day, int node)
{
  int rounds = day->plan->rounds, seed;

  if (day->draw->is_drawn)
    return day->draw->winners[node];
  seed = chb_knockout_seed_at (rounds, node - (1 << rounds));
  return seed < day->plan->n_men ? day->seeds[seed] : CHB_NO_MAN;
}

/* When neither finalist can ride, there is still a champion. */
static int
last_man (const Day *day, const Comer comers[CHB_N_SIDES])
{
  gboolean out[CHB_N_SIDES];

  CHB_FOREACH_SIDE (side)
    {
      out[side] = comers[side].man == CHB_NO_MAN || day->plan->men[comers[side].man].is_disqualified;
      if (!out[side])
        day->contest->side[side] = comers[side].fighter;
    }
  if (out[CHB_SIDE_A] && out[CHB_SIDE_B])
    return CHB_NO_MAN;
  if (!out[CHB_SIDE_A] && !out[CHB_SIDE_B])
    out[CHB_SIDE_A] = out[CHB_SIDE_B] = TRUE;
  chb_contest_finish_if_out (day->contest, out, CHB_ENDING_WALKOVER);
  return comers[day->contest->winner].man;
}

/* Returns the winner, and leaves him among the @comers as the bout left him. */
static int
fight (const Day *day, int node, Comer comers[CHB_N_SIDES])
{
  const ChbForecastEntrant *men = day->plan->men;
  const ChbRules *rules = day->plan->kind->rules;
  ChbRng stream = chb_rng_branch (day->run->stream, node);
  int feeder = 2 * node;
  gboolean is_next = day->draw->is_drawn && day->draw->winners[feeder] != UNPLAYED
                     && day->draw->winners[feeder + 1] != UNPLAYED;
  gboolean ready[CHB_N_SIDES];
  Comer *winner;

  CHB_FOREACH_SIDE (side)
    ready[side] =
        comers[side].man != CHB_NO_MAN
        && chb_forecast_entrant_can_go (&men[comers[side].man], &comers[side].fighter, day->run->tables);
  if (is_next && comers[CHB_SIDE_A].man != CHB_NO_MAN && comers[CHB_SIDE_B].man != CHB_NO_MAN
      && men[comers[CHB_SIDE_A].man].under_way)
    chb_bout_snapshot_play (men[comers[CHB_SIDE_A].man].under_way, day->contest, day->run->tables, stream);
  else if (ready[CHB_SIDE_A] && ready[CHB_SIDE_B])
    {
      memset (day->contest, 0, rules->size);
      CHB_FOREACH_SIDE (side)
        day->contest->side[side] = comers[side].fighter;
      chb_play_out (rules, day->contest, day->run->tables, stream);
    }
  else if (ready[CHB_SIDE_A] || ready[CHB_SIDE_B])
    return comers[ready[CHB_SIDE_A] ? CHB_SIDE_A : CHB_SIDE_B].man;
  else
    return node == 1 ? last_man (day, comers) : CHB_NO_MAN;

  winner = &comers[day->contest->winner];
  winner->fighter = chb_forecast_entrant_after (&men[winner->man], &day->contest->side[day->contest->winner]);
  return winner->man;
}

static void
play (const Day *day, int node, int round, Comer *winner)
{
  Comer comers[CHB_N_SIDES];

  if (round < day->draw->first_round)
    {
      winner->man = starter_at (day, node);
      winner->fighter = day->plan->men[MAX (0, winner->man)].start->side[CHB_SIDE_A];
      return;
    }
  CHB_FOREACH_SIDE (side)
    play (day, 2 * node + (int) side, round - 1, &comers[side]);
  winner->man = day->draw->winners[node] == UNPLAYED ? fight (day, node, comers) : day->draw->winners[node];
  winner->fighter = comers[comers[CHB_SIDE_A].man == winner->man ? CHB_SIDE_A : CHB_SIDE_B].fighter;
  CHB_FOREACH_SIDE (side)
    if (comers[side].man != winner->man)
      chb_forecast_plan_count (day->run, comers[side].man, round);
}

static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  Day day = { run, plan, plan->order, (int *) ((char *) run->scratch + plan->kind->rules->size),
              run->scratch };
  int last_round = plan->rounds + 1 - (int) g_bit_storage ((gulong) day.draw->top);
  ChbRng lots = run->stream;
  Comer winner;

  for (int man = 0; !day.draw->is_drawn && man < plan->n_men; man++)
    {
      int place = chb_rng_die (&lots, man + 1) - 1;

      day.seeds[man] = day.seeds[place];
      day.seeds[place] = man;
    }
  play (&day, day.draw->top, last_round, &winner);
  chb_forecast_plan_count (run, winner.man, last_round + 1);
}

void
chb_foresee_knockout (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only)
{
  Draw *draw = plan->order = g_new (Draw, 1);

  plan->rounds = chb_knockout_rounds (chb_entrants_count (event));
  draw->is_drawn = event->stage != CHB_STAGE_OPEN;
  draw->top = only ? node_of (plan->rounds, only) : 1;
  draw->first_round = only ? only->round : 1;
  for (gsize node = 0; node < G_N_ELEMENTS (draw->winners); node++)
    draw->winners[node] = UNPLAYED;
  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      int node = node_of (plan->rounds, bout);

      if (!bout->voided && chb_bout_has_ended (bout))
        draw->winners[node] = chb_forecast_plan_number (plan, bout->winner);
      if (!bout->voided && bout->round == 1)
        CHB_FOREACH_SIDE (side)
          draw->winners[2 * node + (int) side] = chb_forecast_plan_number (plan, bout->side[side]);
    }
  trial->play = play_run;
  trial->scratch_size = plan->kind->rules->size + (gsize) plan->n_men * sizeof (int);
}

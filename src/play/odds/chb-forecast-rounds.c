/* The forecast of an event in which each goes alone, and those with a round's best score go on. */
#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecaster.h"
#include "play/tournament/chb-rounds-format.h"

#define TO_GO G_MININT

typedef struct
{
  int round; /* the furthest that he stands in */
  int merit; /* in that round */
  int eml;
  int drawn; /* the man who stands at this place in the draw */
} Standing;

typedef struct
{
  int round;
  Standing men[];
} Standings;

typedef struct
{
  int man;
  ChbFighter fighter;
} Leader;

static int
go (const ChbRun *run, Leader *leader, int round)
{
  const ChbForecastPlan *plan = run->plan;
  const Standings *standings = plan->format;
  const ChbForecastEntrant *entrant = &plan->men[leader->man];
  ChbRng stream = chb_rng_branch (chb_rng_branch (run->stream, round), leader->man);
  ChbContest *contest = run->scratch;

  if (round == standings->round && standings->men[leader->man].merit != TO_GO)
    return standings->men[leader->man].merit;
  if (round == standings->round && entrant->under_way)
    chb_bout_snapshot_play (entrant->under_way, contest, run->tables, stream);
  else if (chb_forecast_entrant_can_go (entrant, &leader->fighter, run->tables))
    {
      memcpy (contest, entrant->start, plan->kind->rules->size);
      contest->side[CHB_SIDE_A] = leader->fighter;
      chb_play_out (plan->kind->rules, contest, run->tables, stream);
    }
  else
    return entrant->is_disqualified ? CHB_MERIT_DISQUALIFIED : CHB_MERIT_ABSENT;
  leader->fighter = chb_forecast_entrant_after (entrant, &contest->side[CHB_SIDE_A]);
  return contest->score;
}

/* Returns how many go on, and moves them to the front. */
static int
play_round (const ChbRun *run, Leader *leaders, int count, int round)
{
  const ChbForecastPlan *plan = run->plan;
  const Standings *standings = plan->format;
  ChbRoundResult *results = (ChbRoundResult *) (leaders + plan->n_men);
  int left = 0;

  for (int i = 0; i < count; i++)
    {
      int man = leaders[i].man, merit = go (run, &leaders[i], round);
      int hurt = leaders[i].fighter.injury_points - plan->men[man].start->side[CHB_SIDE_A].injury_points;

      results[i] = (ChbRoundResult){ merit, leaders[i].fighter.dead, standings->men[man].eml - hurt };
    }
  chb_round_judge (results, count, round >= plan->rounds);
  for (int i = 0; i < count; i++)
    if (results[i].goes_on)
      leaders[left++] = leaders[i];
    else
      chb_forecast_plan_count (run, leaders[i].man, round);
  return left;
}

static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Standings *standings = plan->format;
  Leader *leaders = (Leader *) ((char *) run->scratch + plan->kind->rules->size);
  int count = 0, round = standings->round;

  for (int place = 0; place < plan->n_men; place++)
    {
      int man = standings->men[place].drawn;

      if (standings->men[man].round == round)
        leaders[count++] = (Leader){ man, plan->men[man].start->side[CHB_SIDE_A] };
      else
        chb_forecast_plan_count (run, man, standings->men[man].round);
    }
  do
    count = play_round (run, leaders, count, round++);
  while (count > 1);
  if (count == 1)
    chb_forecast_plan_count (run, leaders[0].man, plan->rounds + 1);
}

static void
prepare (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only)
{
  Standings *standings = plan->format =
      g_malloc (sizeof (Standings) + (gsize) plan->n_men * sizeof (Standing));
  Standing *standing = standings->men;

  standings->round = 1;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbBout *bout = chb_bouts_latest_of (event, chb_entrant_person (entrant));

      *standing = (Standing){ bout ? bout->round : 1,
                              bout && chb_bout_has_ended (bout) ? chb_rounds_merit (bout) : TO_GO,
                              chb_event_eml (event, chb_entrant_person (entrant)),
                              (int) (standing - standings->men) };
      standings->round = MAX (standings->round, standing->round);
      standing++;
    }
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (bout->round == 1 && !bout->voided && bout->slot < plan->n_men)
      standings->men[bout->slot].drawn = chb_forecast_plan_number (plan, bout->side[CHB_SIDE_A]);
  plan->rounds = MAX (standings->round, chb_tables_of (event)->runs.rounds);
  trial->play = play_run;
  trial->scratch_size =
      plan->kind->rules->size + (gsize) plan->n_men * (sizeof (Leader) + sizeof (ChbRoundResult));
}

const ChbForecaster chb_rounds_forecaster = { prepare };

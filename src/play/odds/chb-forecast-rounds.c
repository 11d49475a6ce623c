/* The forecast of an event in which each goes alone, and those with a round's best score go on. */
#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecast-private.h"
#include "play/tournament/chb-rounds-format.h"

#define TO_GO G_MININT

typedef struct
{
  int round; /* the furthest that he stands in */
  int merit; /* in that round */
  int eml;
} Standing;

typedef struct
{
  int round;
  Standing men[];
} Field;

typedef struct
{
  int man, merit;
  ChbFighter fighter;
} Leader;

static int
go (const ChbRun *run, Leader *leader, int round)
{
  const ChbForecastPlan *plan = run->plan;
  const Field *field = plan->order;
  const ChbForecastEntrant *runner = &plan->men[leader->man];
  ChbRng stream = chb_rng_branch (chb_rng_branch (run->stream, round), leader->man);
  ChbContest *contest = run->scratch;

  if (round == field->round && field->men[leader->man].merit != TO_GO)
    return field->men[leader->man].merit;
  if (round == field->round && runner->under_way)
    chb_bout_snapshot_play (runner->under_way, contest, run->tables, stream);
  else if (chb_forecast_entrant_can_go (runner, &leader->fighter, run->tables))
    {
      memcpy (contest, runner->start, plan->kind->rules->size);
      contest->side[CHB_SIDE_A] = leader->fighter;
      chb_play_out (plan->kind->rules, contest, run->tables, stream);
    }
  else
    return runner->is_disqualified ? CHB_MERIT_DISQUALIFIED : CHB_MERIT_ABSENT;
  leader->fighter = chb_forecast_entrant_after (runner, &contest->side[CHB_SIDE_A]);
  return contest->score;
}

/* Returns how many go on, and moves them to the front. */
static int
play_round (const ChbRun *run, Leader *leaders, int count, int round)
{
  const ChbForecastPlan *plan = run->plan;
  const Field *field = plan->order;
  int best = CHB_MERIT_ABSENT, left = 0, ablest = CHB_NO_MAN;
  gboolean is_last;

  for (int i = 0; i < count; i++)
    {
      leaders[i].merit = go (run, &leaders[i], round);
      best = MAX (best, leaders[i].merit);
    }
  is_last = best == CHB_MERIT_ABSENT || round >= plan->rounds;
  for (int i = 0; is_last && i < count; i++)
    if (leaders[i].merit == best && (ablest < 0 || field->men[leaders[i].man].eml > field->men[ablest].eml))
      ablest = leaders[i].man;
  for (int i = 0; i < count; i++)
    if (is_last ? leaders[i].man == ablest : leaders[i].merit == best)
      leaders[left++] = leaders[i];
    else
      chb_forecast_plan_count (run, leaders[i].man, round);
  return left;
}

static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Field *field = plan->order;
  Leader *leaders = (Leader *) ((char *) run->scratch + plan->kind->rules->size);
  int count = 0, round = field->round;

  for (int man = 0; man < plan->n_men; man++)
    if (field->men[man].round == round)
      leaders[count++] = (Leader){ man, TO_GO, plan->men[man].start->side[CHB_SIDE_A] };
    else
      chb_forecast_plan_count (run, man, field->men[man].round);
  do
    count = play_round (run, leaders, count, round++);
  while (count > 1);
  if (count == 1)
    chb_forecast_plan_count (run, leaders[0].man, plan->rounds + 1);
}

void
chb_foresee_rounds (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event)
{
  Field *field = plan->order = g_malloc (sizeof (Field) + (gsize) plan->n_men * sizeof (Standing));
  Standing *standing = field->men;

  field->round = 1;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbBout *bout = chb_bouts_latest_of (event, chb_entrant_person (entrant));

      *standing = (Standing){ bout ? bout->round : 1,
                              bout && chb_bout_has_ended (bout) ? chb_rounds_merit (bout) : TO_GO,
                              chb_event_eml (event, chb_entrant_person (entrant)) };
      field->round = MAX (field->round, standing->round);
      standing++;
    }
  plan->rounds = MAX (field->round, chb_tables_of (event)->runs.rounds);
  trial->play = play_run;
  trial->scratch_size = plan->kind->rules->size + (gsize) plan->n_men * sizeof (Leader);
}

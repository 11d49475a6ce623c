/* The forecast of the Grand Melee: the day, each knight's dusk, and the lot for Grand Champion. */
#include "events/melee/chb-melee-event.h"
#include "events/melee/rules/chb-dusk.h"
#include "events/melee/rules/chb-melee.h"
#include "play/odds/chb-forecaster.h"

/* A day is as much work as thousands of duels. */
#define RUNS 2000
#define TO_COME G_MININT

typedef struct
{
  gboolean is_fought;
  int claims[CHB_MAX_ENTRANTS];
  ChbMelee start;
} Day;

typedef struct
{
  ChbMelee melee;
  ChbDusk dusk;
  int claims[CHB_MAX_ENTRANTS];
} Scratch;

static int
claim_of (const ChbRun *run, int man)
{
  const ChbForecastPlan *plan = run->plan;
  const Day *day = plan->format;
  Scratch *scratch = run->scratch;
  ChbRng stream = chb_rng_branch (run->stream, man + 1);

  if (day->claims[man] != TO_COME)
    return day->claims[man];
  scratch->dusk = *(const ChbDusk *) plan->men[man].start;
  if (!day->is_fought)
    {
      if (scratch->melee.where[man] == CHB_ABSENT || scratch->melee.where[man] == CHB_CAPTIVE)
        return CHB_NO_CLAIM;
      scratch->dusk.captive = FALSE;
      scratch->dusk.breaks = scratch->melee.breaks[man];
    }
  if (plan->men[man].under_way)
    chb_bout_snapshot_play (plan->men[man].under_way, &scratch->dusk.contest, run->tables, stream);
  else
    chb_play_out (&chb_dusk_rules, &scratch->dusk.contest, run->tables, stream);
  return scratch->dusk.contest.score;
}

static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Day *day = plan->format;
  Scratch *scratch = run->scratch;

  if (!day->is_fought)
    {
      scratch->melee = day->start;
      chb_play_out (&chb_melee_rules, &scratch->melee.contest, run->tables, chb_rng_branch (run->stream, 0));
    }
  for (int man = 0; man < plan->n_men; man++)
    scratch->claims[man] = claim_of (run, man);
  chb_forecast_plan_count (run, chb_dusk_nominate (scratch->claims, plan->n_men, run->stream), 1);
}

static void
prepare (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only)
{
  Day *day = plan->format = g_new0 (Day, 1);
  ChbBout *day_bout = chb_event_team_bout (event);
  /* A turn that is half played starts again. */
  g_autoptr (ChbLiveBout) live =
      chb_bout_is_under_way (day_bout) ? chb_live_bout_resume (day_bout, NULL) : NULL;
  g_autofree ChbContest *fresh = chb_bout_set_up (day_bout);
  int man = 0;

  day->is_fought = chb_bout_has_ended (day_bout);
  day->start = *(const ChbMelee *) (live ? chb_live_bout_state (live) : fresh);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbBout *dusk = chb_bouts_latest_of (event, chb_entrant_person (entrant));

      if (day->is_fought && (!dusk || entrant->captor || plan->men[man].is_absent))
        day->claims[man++] = CHB_NO_CLAIM;
      else
        day->claims[man++] = dusk && chb_bout_has_ended (dusk) ? dusk->score : TO_COME;
    }
  trial->play = play_run;
  trial->scratch_size = sizeof (Scratch);
  trial->runs = RUNS;
}

const ChbForecaster chb_melee_forecaster = { prepare };

/* The forecast of the Grand Melee: the day, the players' rolls at dusk, and who is then Grand Champion. */
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-honours.h"
#include "events/melee/rules/chb-dusk.h"
#include "events/melee/rules/chb-melee.h"
#include "play/odds/chb-forecaster.h"

/* A day is as much work as thousands of duels. */
#define RUNS 2000

typedef struct
{
  ChbDay outcome; /* undecided until it is fought */
  ChbMerit merits[CHB_MAX_ENTRANTS];
  gboolean is_to_roll[CHB_MAX_ENTRANTS]; /* for acclaim */
  gboolean is_fought;
  ChbMelee start;
} Day;

typedef struct
{
  ChbMelee melee;
  ChbDusk dusk;
  ChbMerit merits[CHB_MAX_ENTRANTS];
} Scratch;

static gboolean
is_acclaimed (const ChbRun *run, int man)
{
  const ChbForecastPlan *plan = run->plan;
  Scratch *scratch = run->scratch;
  ChbRng stream = chb_rng_branch (run->stream, man + 1);

  scratch->dusk = *(const ChbDusk *) plan->men[man].start;
  scratch->dusk.captive = FALSE;
  if (plan->men[man].under_way)
    chb_bout_snapshot_play (plan->men[man].under_way, &scratch->dusk.contest, run->tables, stream);
  else
    chb_play_out (&chb_dusk_rules, &scratch->dusk.contest, run->tables, stream);
  return scratch->dusk.contest.score == CHB_ACCLAIMED;
}

static void
read_merits (const ChbMelee *melee, ChbMerit *merits)
{
  for (int man = 0; man < melee->n_men; man++)
    {
      merits[man].is_free = chb_where_is_free (melee->where[man]);
      merits[man].breaks = melee->breaks[man];
      merits[man].worth = 0;
    }
  for (int man = 0; man < melee->n_men; man++)
    if (melee->captor[man] > 0)
      merits[melee->captor[man] - 1].worth += melee->worth[man];
}

static void
play_run (const ChbRun *run)
{
  const ChbForecastPlan *plan = run->plan;
  const Day *day = plan->format;
  Scratch *scratch = run->scratch;
  ChbDay outcome = day->outcome;

  memcpy (scratch->merits, day->merits, (gsize) plan->n_men * sizeof (ChbMerit));
  if (!day->is_fought)
    {
      scratch->melee = day->start;
      chb_play_out (&chb_melee_rules, &scratch->melee.contest, run->tables, chb_rng_branch (run->stream, 0));
      read_merits (&scratch->melee, scratch->merits);
      outcome = (ChbDay) scratch->melee.contest.score;
    }
  for (int man = 0; man < plan->n_men; man++)
    if (day->is_to_roll[man] && scratch->merits[man].is_free)
      scratch->merits[man].is_acclaimed = is_acclaimed (run, man);
  chb_forecast_plan_count (run, chb_merits_nominate (scratch->merits, plan->n_men, outcome), 1);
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
  g_autofree ChbMerit *merits = chb_melee_list_merits (event);
  int man = 0;

  day->outcome = (ChbDay) day_bout->score;
  day->is_fought = chb_bout_has_ended (day_bout);
  day->start = *(const ChbMelee *) (live ? chb_live_bout_state (live) : fresh);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbBout *dusk = chb_bouts_latest_of (event, chb_entrant_person (entrant));

      day->merits[man] = merits[man];
      day->is_to_roll[man++] = chb_entrant_person (entrant)->player && !(dusk && chb_bout_has_ended (dusk));
    }
  trial->play = play_run;
  trial->scratch_size = sizeof (Scratch);
  trial->runs = RUNS;
}

const ChbForecaster chb_melee_forecaster = { prepare };

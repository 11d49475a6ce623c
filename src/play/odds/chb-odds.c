#include "play/odds/chb-odds.h"

#include "play/odds/chb-bout-snapshot.h"

#define CHOICE_RUNS 10000
#define MOST_OPTIONS 31
/* The count that follows those of the endings. */
#define TOTAL CHB_N_ENDINGS

typedef struct
{
  ChbBoutSnapshot *snapshot;
  int (*measure) (const ChbContest *contest);
} Pairing;

typedef struct
{
  ChbBoutSnapshot *snapshots[MOST_OPTIONS]; /* NULL where there is no option */
  ChbSide chooser;
} Choices;

static void
play_pairing (const ChbRun *run)
{
  const Pairing *pairing = run->plan;
  ChbContest *contest = run->scratch;

  chb_bout_snapshot_play (pairing->snapshot, contest, run->tables, run->stream);
  run->counts[contest->ending]++;
  run->counts[TOTAL] += pairing->measure (contest);
}

static void
free_pairing (gpointer pairing)
{
  chb_bout_snapshot_free (((Pairing *) pairing)->snapshot);
  g_free (pairing);
}

/* Every option meets the same dice, so the differences between them are surer than the chances themselves. */
static void
play_choices (const ChbRun *run)
{
  const Choices *choices = run->plan;
  ChbContest *contest = run->scratch;

  for (int option = 0; option < MOST_OPTIONS; option++)
    if (choices->snapshots[option])
      {
        chb_bout_snapshot_play (choices->snapshots[option], contest, run->tables, run->stream);
        run->counts[option] +=
            contest->winner == choices->chooser && contest->ending != CHB_ENDING_DRAWN ? 1 : 0;
      }
}

static void
free_choices (gpointer choices)
{
  for (int option = 0; option < MOST_OPTIONS; option++)
    chb_bout_snapshot_free (((Choices *) choices)->snapshots[option]);
  g_free (choices);
}

ChbSimulation *
chb_odds_simulate (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs)
{
  Pairing pairing = { chb_bout_snapshot_new (kind->rules,
                                             chb_event_kind_set_up (kind, (ChbConditions){ 0 }, a, b)),
                      kind->odds.measure };

  return chb_simulation_new (chb_campaign_of (a),
                             &(ChbTrial){ play_pairing, g_memdup2 (&pairing, sizeof pairing), free_pairing,
                                          kind->rules->size, TOTAL + 1, runs });
}

ChbOdds
chb_odds_read (const ChbSimulation *simulation)
{
  ChbOdds odds;

  memset (&odds, 0, sizeof odds);
  odds.runs = chb_simulation_trial (simulation)->runs;
  odds.total = chb_simulation_count (simulation, TOTAL);
  for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
    odds.endings[ending] = (int) chb_simulation_count (simulation, ending);
  return odds;
}

ChbOdds
chb_odds (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs, int threads)
{
  g_autoptr (ChbSimulation) simulation = chb_odds_simulate (kind, a, b, runs);

  chb_simulation_run (simulation, threads, NULL);
  return chb_odds_read (simulation);
}

double
chb_odds_mean (const ChbEventKind *kind, const ChbOdds *odds)
{
  return (double) odds->total / odds->runs / kind->odds.divisor;
}

ChbSimulation *
chb_choices_simulate (const ChbLiveBout *live)
{
  ChbLine answer = live->question;
  Choices *choices;

  if (!live->waiting || answer.kind != CHB_LINE_CHOICE || !chb_event_is_paired (chb_parent (live->bout)))
    return NULL;
  choices = g_new0 (Choices, 1);
  choices->chooser = answer.who;
  answer.source = CHB_SOURCE_TYPED;
  for (answer.value = 0; answer.value < MOST_OPTIONS; answer.value++)
    if (chb_line_allows (&answer, answer.value, NULL))
      {
        choices->snapshots[answer.value] = chb_bout_snapshot_of_live (live);
        g_array_append_val (choices->snapshots[answer.value]->answers, answer);
      }
  return chb_simulation_new (
      chb_campaign_of (live->bout),
      &(ChbTrial){ play_choices, choices, free_choices, live->rules->size, MOST_OPTIONS, CHOICE_RUNS });
}

ChbChance
chb_choices_read (const ChbSimulation *simulation, int option)
{
  return (ChbChance){ chb_simulation_count (simulation, (guint) option), CHOICE_RUNS };
}

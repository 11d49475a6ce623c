#include "play/odds/chb-odds.h"

#include "play/odds/chb-bout-snapshot.h"

#define CHOICE_RUNS 10000
#define MOST_OPTIONS 31
/* The count that follows those of the endings. */
#define TOTAL CHB_N_ENDINGS

typedef struct
{
  ChbOutset *outset;
  int (*measure) (const ChbContest *contest);
} Pairing;

typedef struct
{
  ChbOutset *outsets[MOST_OPTIONS]; /* NULL where there is no option */
  ChbSide chooser;
} Choices;

static void
play_pairing (const ChbRun *run)
{
  const Pairing *pairing = run->plan;
  ChbContest *contest = run->scratch;

  chb_outset_play (pairing->outset, contest, run->tables, run->stream);
  run->counts[contest->ending]++;
  run->counts[TOTAL] += pairing->measure (contest);
}

static void
free_pairing (gpointer pairing)
{
  chb_outset_free (((Pairing *) pairing)->outset);
  g_free (pairing);
}

/* Every option meets the same dice, so the differences between them are surer than the chances themselves. */
static void
play_choices (const ChbRun *run)
{
  const Choices *choices = run->plan;
  ChbContest *contest = run->scratch;

  for (int option = 0; option < MOST_OPTIONS; option++)
    if (choices->outsets[option])
      {
        chb_outset_play (choices->outsets[option], contest, run->tables, run->stream);
        run->counts[option] += contest->winner == choices->chooser ? 1 : 0;
      }
}

static void
free_choices (gpointer choices)
{
  for (int option = 0; option < MOST_OPTIONS; option++)
    chb_outset_free (((Choices *) choices)->outsets[option]);
  g_free (choices);
}

ChbSimulation *
chb_odds_simulate (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs)
{
  Pairing pairing = { chb_outset_new (kind->rules, chb_event_kind_set_up (kind, (ChbConditions){ 0 }, a, b)),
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
chb_choices_simulate (const ChbSitting *sitting)
{
  ChbLine answer = sitting->question;
  Choices *choices;

  if (!sitting->waiting || answer.kind != CHB_LINE_CHOICE
      || !chb_event_is_knockout (chb_parent (sitting->bout)))
    return NULL;
  choices = g_new0 (Choices, 1);
  choices->chooser = answer.who;
  answer.source = CHB_SOURCE_TYPED;
  for (answer.value = 0; answer.value < MOST_OPTIONS; answer.value++)
    if (chb_line_allows (&answer, answer.value, NULL))
      {
        choices->outsets[answer.value] = chb_outset_of_sitting (sitting);
        g_array_append_val (choices->outsets[answer.value]->answers, answer);
      }
  return chb_simulation_new (
      chb_campaign_of (sitting->bout),
      &(ChbTrial){ play_choices, choices, free_choices, sitting->rules->size, MOST_OPTIONS, CHOICE_RUNS });
}

ChbChance
chb_choices_read (const ChbSimulation *simulation, int option)
{
  return (ChbChance){ chb_simulation_count (simulation, (guint) option), CHOICE_RUNS };
}

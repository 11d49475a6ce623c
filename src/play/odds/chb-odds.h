/* The odds of one contest. Each function that makes a simulation has a partner that reads it when it is done.
 */
#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/odds/chb-simulation.h"
#include "rules/contest/chb-chance.h"

#define CHB_PAIRING_RUNS 100000

typedef struct
{
  int runs;
  gint64 total; /* of the kind's measure: for a knock-out, the first named's wins */
  int endings[CHB_N_ENDINGS];
} ChbOdds;

/* As the two are today, without wind. @b is NULL in an event for one. */
ChbSimulation *chb_odds_simulate (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs);
ChbOdds chb_odds_read (const ChbSimulation *simulation);
/* Both at once. */
ChbOdds chb_odds (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs, int threads);
double chb_odds_mean (const ChbEventKind *kind, const ChbOdds *odds);

/* For each option of the choice that a duel waits for, the chooser's chance of winning the bout if he takes
 * it and then plays as the automatic contestants do. NULL if no such choice is being asked. */
ChbSimulation *chb_choices_simulate (const ChbLiveBout *live);
ChbChance chb_choices_read (const ChbSimulation *simulation, int option);

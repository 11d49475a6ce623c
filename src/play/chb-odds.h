/* Simulation on the real rules, without wind. Each run has its own stream, apart from the campaign's dice, so
 * the answer is the same on any number of threads. */
#pragma once

#include "play/chb-event-kind.h"

typedef struct
{
  int runs;
  gint64 total; /* of the kind's measure: for a knock-out, the first named's wins */
  int endings[CHB_N_ENDINGS];
} ChbOdds;

/* @b is NULL in an event for one. */
ChbOdds chb_odds (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs, int threads);
double chb_odds_mean (const ChbEventKind *kind, const ChbOdds *odds);

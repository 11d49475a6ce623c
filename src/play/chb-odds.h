/* Simulation on the real rules. Each run has its own stream, apart from the campaign's dice, so the answer
 * is the same on any number of threads. */
#pragma once

#include "play/chb-event-kind.h"

typedef struct
{
  int runs;
  int wins; /* of the first named */
  int endings[CHB_N_ENDINGS];
} ChbOdds;

ChbOdds chb_odds (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs, int threads);

/* Who goes on from a round in which each contestant goes alone. */

#pragma once

#include <glib.h>

/* Below every score. */
#define CHB_MERIT_ABSENT (-1)
#define CHB_MERIT_DISQUALIFIED (-2)

typedef struct
{
  int merit; /* his score, or one of those */
  gboolean is_dead;
  int eml;
  gboolean goes_on;
} ChbRoundResult;

/* Marks those with the best merit, and returns how many they are; one alone has won. In the last round, or
 * when nobody went, equals are parted: the living come first, then the best EML, then the first in the draw.
 */
int chb_round_judge (ChbRoundResult *results, int count, gboolean is_last);

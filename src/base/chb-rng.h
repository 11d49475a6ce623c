/* SplitMix64. Each bout, person and draw takes a stream of its own, branched from the campaign's seed by its
 * place, so that nothing done to one changes the dice of another. Saved campaigns rely on these sequences. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} ChbRng;

static inline guint64
chb_rng_next (ChbRng *self)
{
  guint64 z = self->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return z ^ (z >> 31);
}

/* From 1 to @sides. Scaling 32 bits is biased by less than @sides in 2^32. */
static inline int
chb_rng_die (ChbRng *self, int sides)
{
  return 1 + (int) ((chb_rng_next (self) >> 32) * (guint64) sides >> 32);
}

static inline int
chb_rng_dice (ChbRng *self, int count, int sides)
{
  int total = 0;

  for (int i = 0; i < count; i++)
    total += chb_rng_die (self, sides);
  return total;
}

ChbRng chb_rng_new (gint64 seed, const char *purpose);
ChbRng chb_rng_branch (ChbRng parent, gint64 place);
ChbRng chb_rng_branch_named (ChbRng parent, const char *name);
void chb_rng_shuffle (ChbRng *self, GPtrArray *items);

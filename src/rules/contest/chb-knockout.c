#include "rules/contest/chb-knockout.h"

#include <glib/gi18n-lib.h>

int
chb_knockout_rounds (int entrants)
{
  return entrants <= 2 ? 1 : (int) g_bit_storage ((gulong) entrants - 1);
}

int
chb_knockout_seed_at (int rounds, int position)
{
  int seed;

  if (rounds == 0)
    return 0;
  seed = chb_knockout_seed_at (rounds - 1, position / 2);
  return position % 2 == 0 ? seed : (1 << rounds) - 1 - seed;
}

int
chb_knockout_place (int rounds, int round)
{
  return (1 << (rounds - round)) + 1;
}

char *
chb_knockout_round_name (int rounds, int round)
{
  switch (rounds - round)
    {
    case 0:
      return g_strdup (_ ("Final"));
    case 1:
      return g_strdup (_ ("Semi-finals"));
    case 2:
      return g_strdup (_ ("Quarter-finals"));
    default:
      return g_strdup_printf (_ ("Round %d"), round);
    }
}

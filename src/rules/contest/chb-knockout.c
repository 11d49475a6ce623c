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

int
chb_knockout_walkover (const ChbWalkoverSide sides[CHB_N_SIDES], gboolean are_the_last)
{
  const ChbWalkoverSide *a = &sides[CHB_SIDE_A], *b = &sides[CHB_SIDE_B];

  if (a->is_ready || b->is_ready)
    return a->is_ready ? CHB_SIDE_A : CHB_SIDE_B;
  if (!are_the_last || (!a->is_eligible && !b->is_eligible))
    return -1;
  if (a->is_eligible != b->is_eligible)
    return a->is_eligible ? CHB_SIDE_A : CHB_SIDE_B;
  return (a->is_dead != b->is_dead ? a->is_dead : a->injury_points > b->injury_points) ? CHB_SIDE_B
                                                                                       : CHB_SIDE_A;
}

#include "rules/contest/chb-contest.h"

void
chb_contest_finish (ChbContest *self, ChbSide winner, ChbEnding ending)
{
  self->winner = winner;
  self->ending = ending;
}

gboolean
chb_contest_finish_if_out (ChbContest *self, const gboolean out[CHB_N_SIDES], ChbEnding ending)
{
  const ChbFighter *a = &self->side[CHB_SIDE_A], *b = &self->side[CHB_SIDE_B];
  gboolean a_loses = out[CHB_SIDE_A];

  if (!out[CHB_SIDE_A] && !out[CHB_SIDE_B])
    return FALSE;
  if (out[CHB_SIDE_A] && out[CHB_SIDE_B])
    a_loses = a->dead != b->dead ? a->dead : a->injury_points > b->injury_points;
  chb_contest_finish (self, a_loses ? CHB_SIDE_B : CHB_SIDE_A, ending);
  return TRUE;
}

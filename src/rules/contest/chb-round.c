#include "rules/contest/chb-round.h"

static gboolean
is_ahead (const ChbRoundResult *a, const ChbRoundResult *b)
{
  if (a->merit != b->merit)
    return a->merit > b->merit;
  return a->is_dead != b->is_dead ? b->is_dead : a->eml > b->eml;
}

int
chb_round_judge (ChbRoundResult *results, int count, gboolean is_last)
{
  const ChbRoundResult *best = results;
  int leaders = 0;

  for (int i = 1; i < count; i++)
    best = is_ahead (&results[i], best) ? &results[i] : best;
  for (int i = 0; i < count; i++)
    {
      results[i].goes_on = best->merit != CHB_MERIT_DISQUALIFIED
                           && (is_last || best->merit == CHB_MERIT_ABSENT ? &results[i] == best
                                                                          : results[i].merit == best->merit);
      leaders += results[i].goes_on ? 1 : 0;
    }
  return leaders;
}

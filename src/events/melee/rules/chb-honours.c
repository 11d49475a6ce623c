#include "events/melee/rules/chb-honours.h"

static int
precedence (const ChbMerit *merit, ChbDay day)
{
  if (merit->is_acclaimed)
    return 2;
  return day == (merit->team == CHB_SIDE_A ? CHB_DAY_NORTH : CHB_DAY_SOUTH) ? 1 : 0;
}

int
chb_merit_compare (const ChbMerit *a, const ChbMerit *b)
{
  if (a->worth != b->worth)
    return b->worth - a->worth;
  return a->breaks != b->breaks ? a->breaks - b->breaks : b->prowess - a->prowess;
}

int
chb_merits_nominate (const ChbMerit *merits, int count, ChbDay day)
{
  int best = -1;

  for (int i = 0; i < count; i++)
    {
      int lead = best < 0 ? 1 : precedence (&merits[i], day) - precedence (&merits[best], day);

      if (merits[i].is_free && (lead > 0 || (lead == 0 && chb_merit_compare (&merits[i], &merits[best]) < 0)))
        best = i;
    }
  return best;
}

/* Who is Grand Champion, and who is placed after him. */
#pragma once

#include "rules/contest/chb-contest.h"

/* What a knight has to show for the day. */
typedef struct
{
  gboolean is_free; /* he saw the day out, and is no prisoner */
  gboolean is_acclaimed;
  ChbSide team;
  int worth; /* of his prisoners */
  int breaks, prowess;
} ChbMerit;

/* Negative if @a is the better: by prisoners, then by fewer breaks, then by prowess. */
int chb_merit_compare (const ChbMerit *a, const ChbMerit *b);
/* The index of the best who is acclaimed, or else of the best of the winning team, or else of the best. -1 if
 * nobody is free. */
int chb_merits_nominate (const ChbMerit *merits, int count, ChbDay day);

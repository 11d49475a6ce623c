/* Haggling over a ransom. Each side tests a skill, and each level between them moves the sum. */
#pragma once

#include "model/records/chb-ransom.h"
#include "rules/contest/chb-line.h"

/* One side: a skill's or an attribute's key, and an answer as chb_read_answer() reads it. */
typedef struct
{
  const char *skill, *answer;
  ChbLine result;
} ChbHaggler;

#define CHB_USUAL_HAGGLING_SKILL "will"

/* It is open, and nobody has haggled over it. */
gboolean chb_can_haggle (const ChbRansom *ransom);
/* One change, which fills in the results. The sum never falls below what has been met of it. */
gboolean chb_haggle (ChbRansom *ransom, ChbHaggler *captive, ChbHaggler *captor, GError **error);

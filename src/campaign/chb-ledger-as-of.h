/* Ledger entries as they stood at the end of a day, found by taking back what is dated later. What has no
 * date, such as a pardon, counts as it is now. */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-ransom.h"
#include "play/people/chb-wound-care.h"

typedef struct
{
  ChbRansomState state;
  ChbMoney paid, outstanding;
} ChbRansomThen;

typedef struct
{
  ChbWoundState state;
  int points_left;
} ChbWoundThen;

ChbRansomThen chb_ransom_on (const ChbRansom *ransom, ChbDate day);
/* As chb_story_ransom_payments() words them. */
char *chb_ransom_payments_on (const ChbRansom *ransom, ChbDate day);
ChbMoney chb_debt_outstanding_on (const ChbDebt *debt, ChbDate day);
ChbWoundThen chb_wound_on (const ChbInjury *injury, ChbDate day);

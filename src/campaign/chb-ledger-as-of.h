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
} ChbRansomAsOf;

typedef struct
{
  ChbWoundState state;
  int points_left;
} ChbWoundAsOf;

ChbRansomAsOf chb_ransom_as_of (const ChbRansom *ransom, ChbDate day);
ChbMoney chb_debt_outstanding_as_of (const ChbDebt *debt, ChbDate day);
/* All that he owed, ransoms included. */
ChbMoney chb_debts_as_of (const ChbKnight *person, ChbDate day);
ChbWoundAsOf chb_wound_as_of (const ChbInjury *injury, ChbDate day);

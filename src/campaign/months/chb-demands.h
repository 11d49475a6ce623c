/* A creditor's demand for what a player character has let fall overdue: see chb-happenings.h. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"

typedef enum
{
  CHB_DEMAND_UNMET,
  CHB_DEMAND_MET_IN_PART,
  CHB_DEMAND_MET
} ChbDemandMet;

/* Of debts and ransoms together. */
ChbMoney chb_overdue_between (const ChbKnight *debtor, const ChbKnight *creditor);

/* These two work within an open change. The second pays what the purse holds, the longest overdue first, and
 * returns the deed that says so. */
void chb_demands_arise (ChbCampaign *campaign);
ChbDeed *chb_demand_take (const ChbDeed *demand, GError **error);

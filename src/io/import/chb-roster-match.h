/* Who each row of a roster is: someone in the campaign, a newcomer, or perhaps a misspelling. */
#pragma once

#include "io/import/chb-roster-plan.h"

/* Fills in the plan's people beyond those that actors' ids have found, and adds its faults. */
void chb_roster_match (ChbRosterPlan *plan, const ChbRoster *roster, const ChbCampaign *campaign);
/* Then finds, for each newcomer, someone whose name is nearly the same. */
void chb_roster_find_likenesses (ChbRosterPlan *plan, const ChbRoster *roster, const ChbCampaign *campaign);

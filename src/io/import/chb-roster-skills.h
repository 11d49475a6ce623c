/* The skills and attributes of a row that have no fixed column, and the campaign's own that they stand for.
 */
#pragma once

#include "io/import/chb-roster.h"

/* By its key, or else by its name. The key of @found is NULL if the campaign is yet to have it. FALSE if it
 * cannot, since something else has the name. */
gboolean chb_roster_skill_match (const ChbCampaign *campaign, const ChbSkillInfo *skill, ChbSkillInfo *found);
/* Within an open change: makes it if need be, and gives @person that level. */
void chb_roster_skill_give (const ChbRoster *roster, ChbKnight *person, const ChbSkillInfo *skill, int level);
/* The campaign's key for one that @row calls @key; NULL if it has none. */
const char *chb_roster_skill_key (const ChbCampaign *campaign, const ChbRosterRow *row, const char *key);

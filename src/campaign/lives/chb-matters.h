/* What waits to be settled: the estates of the dead, and what has been proposed to the players. Each matter
 * is a deed that waits, so a campaign can be saved with it. Unlike an owed roll, it does not hold time up. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"
#include "play/chb-attendance.h"

/* Within an open change: settles by the rules whatever is not for the GM, and with nobody at the table that
 * too. A proposal that no longer stands is dropped. So is a happening, which only the GM ever takes. */
void chb_matters_settle (ChbCampaign *campaign, ChbAttendance attendance);
/* Within an open change: whatever a dead man still has, or has come by since, is to be settled. */
void chb_matters_seek_estates (ChbCampaign *campaign);

gboolean chb_matter_is_for_the_gm (const ChbDeed *deed);
/* The GM's answer to a proposal, as one change. An estate is answered by chb_estate_settle(). */
gboolean chb_matter_answer (ChbDeed *proposal, gboolean is_accepted, GError **error);

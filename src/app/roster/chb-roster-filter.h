/* Narrows the roster to a house or a following, and says how to group it. It is hidden in a campaign without
 * a realm. "changed" follows a choice. */
#pragma once

#include "app/tables/chb-view-spec.h"
#include "app/widgets/chb-ui.h"

#define CHB_TYPE_ROSTER_FILTER (chb_roster_filter_get_type ())
G_DECLARE_FINAL_TYPE (ChbRosterFilter, chb_roster_filter, CHB, ROSTER_FILTER, GtkBox)

ChbRosterFilter *chb_roster_filter_new (void);
void chb_roster_filter_update (ChbRosterFilter *self, const ChbCampaign *campaign);
/* A house, a fief for its holder's following, or NULL for everyone. */
void chb_roster_filter_choose (ChbRosterFilter *self, gconstpointer record);
gboolean chb_roster_filter_passes (gpointer person, gpointer self);
/* A list of the one column to group by; NULL if there is none. */
const ChbListColumn *chb_roster_filter_get_grouping (ChbRosterFilter *self);

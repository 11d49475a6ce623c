/* The table of an event for one: each entrant's place, and what he did round by round.
 *
 * "picked" (guint bout) gives the latest bout of the entrant whom the GM selects. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"

#define CHB_TYPE_SCORE_VIEW (chb_score_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbScoreView, chb_score_view, CHB, SCORE_VIEW, GtkBox)

ChbScoreView *chb_score_view_new (ChbCampaign *campaign);
/* Shows the bout's event, with its contestant selected. */
void chb_score_view_show (ChbScoreView *self, const ChbBout *bout);

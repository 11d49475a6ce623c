/* Each entrant's chances in an event, and the odds of any pairing. */
#pragma once

#include "app/widgets/chb-page.h"
#include "model/records/chb-event.h"

#define CHB_TYPE_ODDS_VIEW (chb_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbOddsView, chb_odds_view, CHB, ODDS_VIEW, ChbPage)

void chb_odds_view_set_event (ChbOddsView *self, const ChbEvent *event);

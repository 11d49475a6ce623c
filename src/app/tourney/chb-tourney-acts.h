/* Planning a lesser tourney, and changing its design. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-event.h"
#include "model/records/chb-tournament.h"

void chb_ask_for_tourney (gpointer widget, ChbCampaign *campaign, ChbDate date);
/* The menu items that apply, which may be none. */
void chb_tourney_offer_design (GMenu *menu, const ChbTournament *tourney);
void chb_event_offer_design (GMenu *menu, const ChbEvent *event);

/* A drop-down of a campaign's tournaments. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-tournament.h"

/* Brings the list up to date and returns the chosen one. It follows the calendar whenever a new tournament
 * becomes the current one, and is hidden while there is only one. */
ChbTournament *chb_years_update (GtkDropDown *years, const ChbCampaign *campaign);
void chb_years_choose (GtkDropDown *years, const ChbTournament *tournament);

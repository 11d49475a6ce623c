/* The one search: a line to type in, and the best hits. Choosing one closes it. */
#pragma once

#include <adwaita.h>

#include "model/store/chb-campaign.h"

#define CHB_TYPE_SEARCH_DIALOG (chb_search_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ChbSearchDialog, chb_search_dialog, CHB, SEARCH_DIALOG, AdwWindow)

void chb_search_dialog_present (GtkWindow *window, ChbCampaign *campaign);

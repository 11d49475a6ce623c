#pragma once

#include <adwaita.h>

#include "io/campaign/chb-open-campaign.h"

#define CHB_TYPE_WINDOW (chb_window_get_type ())
G_DECLARE_FINAL_TYPE (ChbWindow, chb_window, CHB, WINDOW, AdwApplicationWindow)

/* It shows the welcome page until it is given a campaign, which it then keeps for life. */
ChbWindow *chb_window_new (GtkApplication *application);
/* NULL on the welcome page. */
ChbOpenCampaign *chb_window_get_open_campaign (ChbWindow *self);

/* These show the campaign here if there is none yet, and otherwise in a new window. */
void chb_window_open (ChbWindow *self, const char *path);
/* Brings up the window, asks about each piece of unsaved work that a crash left behind, and then opens
 * @paths, which may be NULL. In that order, so that a campaign is not opened beside its own recovered self.
 */
void chb_window_begin (ChbWindow *self, GStrv paths);

/* The players' screen while it is open: its window, and the clock and the workers of its slide show.
 *
 * "changed" follows whatever its controls would show, and "closed" the closing of its window. */
#pragma once

#include "app/screen/chb-screen-window.h"
#include "report/screen/chb-slide-show.h"

#define CHB_TYPE_SCREEN (chb_screen_get_type ())
G_DECLARE_FINAL_TYPE (ChbScreen, chb_screen, CHB, SCREEN, GObject)

typedef ChbGmState (*ChbFindGmState) (GtkWindow *gm_window);

/* It opens on a monitor that @gm_window is not on, if there is one. g_object_run_dispose() closes it, which
 * must come before the end of the campaign. */
ChbScreen *chb_screen_new (GtkWindow *gm_window, ChbCampaign *campaign, ChbFindGmState find_gm_state);

/* Follow any change to it with chb_screen_update(). */
ChbSlideShow *chb_screen_get_show (ChbScreen *self);
void chb_screen_update (ChbScreen *self);
/* Turns it to a view, and ends a blank. */
void chb_screen_pin (ChbScreen *self, ChbView view);

/* NULL for an ordinary window. */
GdkMonitor *chb_screen_get_monitor (ChbScreen *self);
void chb_screen_set_monitor (ChbScreen *self, GdkMonitor *monitor);

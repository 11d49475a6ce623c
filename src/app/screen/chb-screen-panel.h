/* The GM's controls for the players' screen, under a picture of what it shows. */
#pragma once

#include "app/screen/chb-screen.h"

#define CHB_TYPE_SCREEN_PANEL (chb_screen_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChbScreenPanel, chb_screen_panel, CHB, SCREEN_PANEL, GtkPopover)

/* NULL before the screen goes, and it must then stay hidden. */
void chb_screen_panel_set_screen (ChbScreenPanel *self, ChbScreen *screen);

/* The players' own window, which has nothing in it but the slide. */
#pragma once

#include "app/screen/chb-slide-view.h"

#define CHB_TYPE_SCREEN_WINDOW (chb_screen_window_get_type ())
G_DECLARE_FINAL_TYPE (ChbScreenWindow, chb_screen_window, CHB, SCREEN_WINDOW, GtkWindow)

ChbScreenWindow *chb_screen_window_new (void);
ChbSlideView *chb_screen_window_get_view (ChbScreenWindow *self);
/* NULL makes it an ordinary window. */
void chb_screen_window_fill (ChbScreenWindow *self, GdkMonitor *monitor);

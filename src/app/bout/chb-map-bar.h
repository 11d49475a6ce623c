/* The bar beneath a picture that is a map: zoom buttons, and a line about what is selected. It also gives the
 * picture its pointer and its keys.
 *
 * Dragging or the arrow keys pan. Ctrl and the wheel, a pinch, or +, − and 0 zoom. Pressing a piece selects
 * it and pressing a marker makes that move; Space and Backspace go through them all, and Enter presses one.
 */
#pragma once

#include "app/bout/chb-picture-view.h"

#define CHB_TYPE_MAP_BAR (chb_map_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChbMapBar, chb_map_bar, CHB, MAP_BAR, GtkBox)

/* Once. The bar must last as long as the view. */
void chb_map_bar_attach (ChbMapBar *self, ChbPictureView *view);
/* After the view has been given a bout. The bar hides itself unless the view shows a map. */
void chb_map_bar_refresh (ChbMapBar *self);

#pragma once

#include <gtk/gtk.h>

#include "drawing/chb-ink.h"

/* The theme's colours and the widget's font, so that drawings follow dark mode and large text. */
ChbPalette chb_palette_of (GtkWidget *widget);

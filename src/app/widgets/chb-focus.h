/* Where the keyboard's focus goes, in the places where GTK's own choice would be a nuisance. */
#pragma once

#include <gtk/gtk.h>

/* For a container that is about to be filled anew: the focus comes back to the same place in it. */
void chb_keep_focus (gpointer container);

/* For a sidebar or a table: the arrows move among its rows, and Tab leaves it. GTK 4.8 tabs through every
 * row, and in a sidebar chooses each. */
void chb_tab_past_rows (gpointer list);

/* Asked how narrow it can be at a given height, a box of wrapped labels lays each of them out a hundred times
 * to find the answer. That would be most of the time that a list of rows takes to appear. */
#pragma once

#include <gtk/gtk.h>

/* From now on the box answers as it would for any height. Its spacing and orientation can no longer be set.
 */
void chb_box_ignore_height (GtkBox *box);

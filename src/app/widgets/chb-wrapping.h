/* Asked how narrow it can be at a given height, a box of wrapped labels lays each of them out a hundred times
 * to find the answer. That would be most of the time that a list of rows takes to appear. */
#pragma once

#include <gtk/gtk.h>

/* From now on the box answers as it would for any height. Its spacing and orientation can no longer be set.
 */
void chb_box_ignore_height (GtkBox *box);

/* The same, and each of its labels is at least so wide. One with no least width finds it by laying out a
 * letter to a line. */
void chb_box_wrap_quickly (GtkBox *box, int characters);

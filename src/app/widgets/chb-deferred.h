/* Styling and measuring a part for the first time can take as long as all the rest of its page. */
#pragma once

#include <gtk/gtk.h>

/* Keeps @part hidden until its parent is first on the screen and the frame that is then due has been drawn.
 */
void chb_defer_showing (gpointer part);

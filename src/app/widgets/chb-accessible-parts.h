/* GTK 4.8 leaves some of its own parts nameless to a screen reader, and offers no way to reach them: a list's
 * rows, and the buttons inside a drop-down and a split button. */
#pragma once

/* From now on each is named as it is realized, whichever page makes it. */
void chb_name_accessible_parts (void);

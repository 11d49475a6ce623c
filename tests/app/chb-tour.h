/* Goes to every page, tab and dialog of the window, in any language, and stops at each. */
#pragma once

#include "chb-driver.h"

/* The place has been laid out and drawn, and is chb_drive_topmost(). */
typedef void (*ChbTourStop) (const char *place);

ChbWindow *chb_tour_open_sample (void);

/* Each page of the campaign in @window, and each of its tabs. */
void chb_tour_pages (ChbWindow *window, ChbTourStop stop);

/* Each of these has a window of its own. */
void chb_tour_empty_campaign (ChbTourStop stop);
void chb_tour_sample (ChbTourStop stop);
void chb_tour_dialogs (ChbTourStop stop);

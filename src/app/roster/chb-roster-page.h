#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbRosterPage, chb_roster_page, CHB, ROSTER_PAGE, ChbPage)

/* Turns @window to its roster, with @people selected. There must be one at least. */
void chb_roster_show_people (GtkWidget *window, const GPtrArray *people);

/* The person or the horse whose sheet is on the screen; NULL if there is none. */
gpointer chb_roster_sheet_in_view (GtkWidget *window);

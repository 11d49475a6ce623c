/* The roads to the import preview that are not acts. */
#pragma once

#include "app/widgets/chb-ui.h"

/* Text or files that are dropped on the window are imported; a campaign is opened. */
void chb_import_accept_drops (GtkWidget *window);

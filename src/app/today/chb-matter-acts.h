#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-deed.h"

/* Asks the GM about a deed that waits for him. @window may be a dialog, which stays open beneath. */
void chb_ask_about_matter (GtkWidget *window, ChbDeed *deed);

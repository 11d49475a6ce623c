#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-deed.h"

/* Asks the GM to take or drop a happening that stands. */
void chb_ask_about_happening (GtkWidget *window, ChbDeed *deed);

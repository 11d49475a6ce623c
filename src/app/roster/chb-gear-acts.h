#pragma once

#include "app/widgets/chb-ui.h"

/* Asks for one kit for all of @people, of whom there must be one at least. */
void chb_ask_to_equip (GtkWidget *widget, const GPtrArray *people);

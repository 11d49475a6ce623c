/* The one dialog that settles a ransom in coin and goods, and shows what would be left. */
#pragma once

#include "app/widgets/chb-ui.h"

void chb_settle_form_present (GtkWidget *window, gpointer record);

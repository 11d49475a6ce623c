#pragma once

#include "app/widgets/chb-ui.h"

/* Shows the papers of @record. @window may be a dialog, which stays open beneath. */
void chb_show_papers (GtkWidget *window, gpointer record);

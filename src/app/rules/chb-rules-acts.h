#pragma once

#include "app/widgets/chb-ui.h"

/* A toast in @widget's window tells how it went. */
void chb_import_rules_from (GtkWidget *widget, ChbCampaign *campaign, const char *path);

/* Choosing what to pin on the players' screen. Each ends in the window's "win.screen-pin". */
#pragma once

#include <gtk/gtk.h>

#include "report/screen/chb-views.h"

/* A view's kind, subject, report and event. */
#define CHB_VIEW_VARIANT "(uusu)"
/* FALSE if it names no view. */
gboolean chb_view_from_variant (GVariant *variant, ChbView *view);

/* Opens the screen of @widget's window, if need be. */
void chb_show_to_players (gpointer widget, ChbView view);
void chb_ask_for_sheet_to_show (gpointer widget, ChbCampaign *campaign);
void chb_ask_for_report_to_show (gpointer widget, ChbCampaign *campaign);

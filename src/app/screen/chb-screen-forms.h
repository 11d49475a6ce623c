/* How the pages send something to the players' screen, through their window's actions. */
#pragma once

#include <gtk/gtk.h>

#include "report/screen/chb-views.h"

/* A view's kind, subject, report and event. */
#define CHB_VIEW_VARIANT "(uusu)"
/* FALSE if it names no view. */
gboolean chb_view_from_variant (GVariant *variant, ChbView *view);

/* Opens the screen of @widget's window, if need be. */
void chb_show_to_players (gpointer widget, ChbView view);
/* Tells the screen, if it is open, what has been chosen in the form of a bout. */
void chb_show_wishes_to_players (gpointer widget, const ChbBout *bout, const GArray *wishes);
void chb_ask_for_sheet_to_show (gpointer widget, ChbCampaign *campaign);
void chb_ask_for_report_to_show (gpointer widget, ChbCampaign *campaign);

#pragma once

#include <gtk/gtk.h>

#include "report/layout/chb-pages.h"

/* Takes the pages, and runs the print dialog over @widget's window. @settings keeps what the user chose, and
 * may hold NULL. */
gboolean chb_print_pages (GtkWidget *widget, ChbPages *pages, GtkPrintSettings **settings, GError **error);

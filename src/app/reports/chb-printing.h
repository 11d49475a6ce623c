#pragma once

#include <gtk/gtk.h>

#include "report/layout/chb-pages.h"

/* Takes the pages, and runs the print dialog over @widget's window. @name is for printing to a file, and has
 * no extension. @settings keeps the printer and its options for the next time, and may hold NULL. */
gboolean chb_print_pages (GtkWidget *widget, ChbPages *pages, const char *name, GtkPrintSettings **settings,
                          GError **error);

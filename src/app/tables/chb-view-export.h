/* The rows of a ChbRecordView as a CSV file. */
#pragma once

#include "app/tables/chb-record-view.h"

/* "Purses.csv" */
char *chb_view_export_name (GtkWidget *view, const ChbViewSpec *spec);
/* Says in a toast how it went. */
void chb_view_export (GtkWidget *view, const ChbViewSpec *spec, GListModel *rows,
                      const ChbListContext *context, const char *path);

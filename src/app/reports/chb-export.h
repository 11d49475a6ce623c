/* Saving a report as a file. A document holds no record, so a worker sets it and writes it. */
#pragma once

#include <gtk/gtk.h>

#include "report/documents/chb-reports.h"
#include "report/layout/chb-pages.h"

typedef enum
{
  CHB_EXPORT_PDF,
  CHB_EXPORT_HTML,
  CHB_EXPORT_MARKDOWN
} ChbExportFormat;

/* A name for its file, without the extension: "Results 720, The Joust, Sir Aldo". */
char *chb_export_name (const ChbReport *report, const ChbReportRequest *request);
typedef void (*ChbExportChosen) (GtkWidget *widget, ChbExportFormat format, const char *path);

/* Asks where to save, in the format that @action's name ends with: "-pdf", "-html" or "-markdown". */
void chb_export_choose_path (GtkWidget *widget, const char *action, const char *stem, ChbExportChosen chosen);
/* Takes the document. A toast in @widget's window tells how it went. */
void chb_export (GtkWidget *widget, ChbDocument *document, ChbExportFormat format, ChbPaper paper,
                 const char *path);

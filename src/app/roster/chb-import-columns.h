/* The strip above an import's preview: which sheet is taken, and how each column was understood. "chosen"
 * follows a choice, which has then been put in the roster. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "io/import/chb-roster.h"

#define CHB_TYPE_IMPORT_COLUMNS (chb_import_columns_get_type ())
G_DECLARE_FINAL_TYPE (ChbImportColumns, chb_import_columns, CHB, IMPORT_COLUMNS, GtkBox)

/* Both are borrowed until the next call. It is hidden if the roster has no table. */
void chb_import_columns_show (ChbImportColumns *self, ChbRoster *roster, const ChbCampaign *campaign);

/* What the GM has set for single rows in the import preview. It outlasts reading the files again. */
#pragma once

#include "io/import/chb-roster.h"

typedef struct _ChbImportEdits ChbImportEdits;

ChbImportEdits *chb_import_edits_new (void);
void chb_import_edits_free (ChbImportEdits *self);

/* Notes the row's owner, whom it is taken for, and its values of @columns, which are not text. */
void chb_import_edits_note (ChbImportEdits *self, const ChbRosterRow *row, ChbColumnSet columns);
/* To those of the rows that still have the same cells. */
void chb_import_edits_apply (const ChbImportEdits *self, ChbRoster *roster);

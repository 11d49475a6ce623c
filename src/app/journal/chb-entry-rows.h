/* Entries of the journal as list rows, read through the window's viewer. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "campaign/journal/chb-journal.h"

/* All of it, under its date. */
GtkWidget *chb_entry_row_new (const ChbNote *entry);
/* Its beginning, which leads to the rest. */
AdwActionRow *chb_entry_short_row_new (const ChbNote *entry);
/* "Secret · Reminder · Every month", or as much of that as holds. */
char *chb_entry_describe_kind (const ChbNote *entry);

/* For a sheet: appends the entries that mention @record, the newest first, unless there are none. */
void chb_list_entries_about (GtkBox *box, gconstpointer record);

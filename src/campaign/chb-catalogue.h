/* The GM's own weapons, armour, horses, saddles, materials and kits. Each function is one change. */
#pragma once

#include "campaign/chb-house-rules.h"

/* Adds a row, or changes @row if that is not -1. @cells is as chb_row_read_cells() gives it. Returns the row,
 * or -1 if it is refused. */
int chb_catalogue_save (ChbCampaign *campaign, const ChbTableSpec *table, int row, const char *name,
                        GHashTable *cells, GError **error);
/* Refused while anyone has it, another row names it, or the ledgers or a bout tell of it. */
gboolean chb_catalogue_remove (ChbCampaign *campaign, const ChbTableSpec *table, int row, GError **error);

/* The GM's rows run from this one to the table's end. */
int chb_catalogue_first_own (const ChbCampaign *campaign, const ChbTableSpec *table);
int chb_catalogue_count_own (const ChbCampaign *campaign, const ChbTableSpec *table);

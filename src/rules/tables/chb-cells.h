/* Reading and writing ChbTables cell by cell. */
#pragma once

#include "rules/tables/chb-table-specs.h"

/* The most for a fee, a price or any other sum. A kit's 99 of a thing, and a prize at a tourney's greatest
 * scale, are then each within one payment. */
#define CHB_RULE_MONEY_MAX (CHB_MONEY_MAX / 100)

int chb_table_count_rows (const ChbTables *tables, const ChbTableSpec *table);
const char *chb_table_row_label (const ChbTables *tables, const ChbTableSpec *table, int row);

gboolean chb_cell_find (const ChbTables *tables, const char *key, ChbCell *cell, GError **error);
char *chb_cell_key (const ChbTables *tables, const ChbCell *cell);
/* "Fees and Purses, Earl, Entry fee" */
char *chb_cell_describe (const ChbTables *tables, const ChbCell *cell);
ChbValue chb_cell_get (const ChbTables *tables, const ChbCell *cell);
/* Checks the cell alone: follow with chb_tables_check(). A sum is held to CHB_RULE_MONEY_MAX, which format 1
 * did not have. */
gboolean chb_cell_set (ChbTables *tables, const ChbCell *cell, const char *text, GError **error);
/* CHB_ORIGIN_NONE for a cell that means nothing, such as a shield's impact. */
ChbOrigin chb_cell_origin (const ChbTables *tables, const ChbCell *cell);

/* From the text of data/tables.xml. Free them with g_free(). */
ChbTables *chb_tables_parse (const char *xml, GError **error);

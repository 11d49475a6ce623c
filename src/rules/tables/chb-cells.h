/* Reading and writing ChbTables cell by cell. */
#pragma once

#include "rules/tables/chb-table-specs.h"

int chb_table_count_rows (const ChbTables *tables, const ChbTableSpec *table);
const char *chb_table_row_label (const ChbTables *tables, const ChbTableSpec *table, int row);

gboolean chb_cell_find (const ChbTables *tables, const char *key, ChbCell *cell, GError **error);
char *chb_cell_key (const ChbTables *tables, const ChbCell *cell);
ChbValue chb_cell_get (const ChbTables *tables, const ChbCell *cell);
/* Checks the cell alone: follow with chb_tables_check(). */
gboolean chb_cell_set (ChbTables *tables, const ChbCell *cell, const char *text, GError **error);
/* CHB_ORIGIN_NONE for a cell that means nothing, such as a shield's impact. */
ChbOrigin chb_cell_origin (const ChbTables *tables, const ChbCell *cell);

/* From the text of data/tables.xml. Free them with g_free(). */
ChbTables *chb_tables_parse (const char *xml, GError **error);

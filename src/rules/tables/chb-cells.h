/* Reading and writing ChbTables cell by cell. */
#pragma once

#include "rules/tables/chb-table-specs.h"

/* The most for a fee, a price or any other sum. A kit's 99 of a thing, and a prize at a tourney's greatest
 * scale, are then each within one payment. */
#define CHB_RULE_MONEY_MAX (CHB_MONEY_MAX / 100)

/* Begins the key of each row that the GM has added, and of no stock one. */
#define CHB_OWN_PREFIX "own-"

/* NULL for an unknown key. */
const ChbTableSpec *chb_table_find (const char *key);
/* -1 for an unknown key. */
int chb_table_find_row (const ChbTables *tables, const ChbTableSpec *table, const char *key);
/* With each cell at its initial value. Returns the row, or -1 if the table can take no such row. */
int chb_table_add_row (ChbTables *tables, const ChbTableSpec *table, const char *key, const char *name);
const char *chb_table_row_key (const ChbTables *tables, const ChbTableSpec *table, int row);
gboolean chb_key_is_own (const char *key);
/* NULL unless the table is a shelf of gear. */
const ChbGear *chb_table_gear (const ChbTables *tables, const ChbTableSpec *table, int row);
int chb_table_count_rows (const ChbTables *tables, const ChbTableSpec *table);
const char *chb_table_row_label (const ChbTables *tables, const ChbTableSpec *table, int row);

gboolean chb_cell_find (const ChbTables *tables, const char *key, ChbCell *cell, GError **error);
char *chb_cell_key (const ChbTables *tables, const ChbCell *cell);
/* "Fees and Purses, Earl, Entry fee" */
char *chb_cell_describe (const ChbTables *tables, const ChbCell *cell);
ChbValue chb_cell_get (const ChbTables *tables, const ChbCell *cell);
/* These two kinds of cell hold the key of something that a campaign can have more of than the stock. */
gboolean chb_cell_names_material (const ChbCell *cell);
gboolean chb_cell_names_skill (const ChbCell *cell);
/* The form that files hold. */
char *chb_cell_to_string (const ChbTables *tables, const ChbCell *cell);
gboolean chb_cell_parse (const ChbTables *tables, const ChbCell *cell, const char *text, ChbValue *value,
                         GError **error);
/* Checks the cell alone: follow with chb_tables_check(). A sum is held to CHB_RULE_MONEY_MAX, which format 1
 * did not have. */
gboolean chb_cell_set (ChbTables *tables, const ChbCell *cell, const char *text, GError **error);
/* CHB_ORIGIN_NONE for a cell that means nothing, such as a shield's impact. */
ChbOrigin chb_cell_origin (const ChbTables *tables, const ChbCell *cell);

/* From the text of data/tables.xml. Free them with g_free(). */
ChbTables *chb_tables_parse (const char *xml, GError **error);

/* The rows that a GM adds to the catalogue: gear, materials and kits. They are house rules like any other.
 * "weapons.own-pick.name" makes a row, "weapons.own-pick.point" is one of its cells, and
 * "kits.own-miner.own-pick" says how many of a thing a kit holds. */
#pragma once

#include "rules/tables/chb-cells.h"

/* Such rules must be applied before all others. */
gboolean chb_rule_makes_row (const char *rule);
/* The table of any rule; NULL if there is none. */
const ChbTableSpec *chb_rule_table (const char *rule);
/* Whether the rule is about a row that the GM added. */
gboolean chb_rule_is_own (const char *rule);
gboolean chb_tables_apply_rule (ChbTables *tables, const char *rule, const char *value, GError **error);

gboolean chb_table_is_kits (const ChbTableSpec *table);
const ChbTableSpec *chb_shelf_table (ChbShelf shelf);
/* Whether the column means anything for gear in that role: a shield has no impact. */
gboolean chb_column_suits_role (const ChbTables *tables, const ChbTableSpec *table, const ChbField *column,
                                ChbRole role);
/* A key that no row has. The same name gives the same key in any campaign where it is free. */
char *chb_own_row_make_key (const ChbTables *tables, const char *name);
/* A row as the last part of each of its rules, and that rule's value. A @row of -1 is one made from nothing.
 */
GHashTable *chb_row_read_cells (const ChbTables *tables, const ChbTableSpec *table, int row);
/* The same, as a start for a row of the GM's own. A second kind of hauberk is in none of the stock kits. */
GHashTable *chb_row_copy_cells (const ChbTables *tables, const ChbTableSpec *table, int row);

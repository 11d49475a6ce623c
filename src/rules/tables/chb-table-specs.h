/* ChbTables seen as named grids of cells. A cell's key, such as "ranks.earl.fee", is what a campaign's house
 * rules store. A table of settings has a single row with no name, and keys such as "switches.splinters". */
#pragma once

#include "rules/tables/chb-field.h"
#include "rules/tables/chb-tables.h"

typedef enum
{
  CHB_ROWS_SINGLE,
  CHB_ROWS_FROM_TERMS,
  CHB_ROWS_FROM_DATA
} ChbRows;

typedef struct
{
  const char *key;
  const char *title;
  const char *hint;
  const ChbField *columns;
  gsize offset, stride;
  ChbRows rows;
  const ChbTerm *row_terms;
  int room;            /* FROM_DATA: the length of its array */
  guint roles;         /* a shelf of gear: a bit for each ChbRole that a row of the GM's own can have */
  const char *new_row; /* "New Weapon", if the GM can add rows */
} ChbTableSpec;

typedef struct
{
  const ChbTableSpec *table;
  int row;
  const ChbField *column;
} ChbCell;

/* Ends with a NULL key. */
extern const ChbTableSpec chb_table_specs[];

#include "rules/tables/chb-cells.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

typedef struct
{
  ChbTables *tables;
  const ChbTableSpec *table;
  ChbOrigin origin;
} Parser;

static gsize
row_offset (const ChbTableSpec *table, int row)
{
  return table->offset + table->stride * (gsize) row;
}

static const ChbRowName *
row_name (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  return (const ChbRowName *) ((const char *) tables + row_offset (table, row));
}

/* A material column's terms are the campaign's, which go into @terms. */
static ChbField
column_of (const ChbTables *tables, const ChbCell *cell, ChbTerm terms[CHB_MATERIAL_ROOM])
{
  ChbField column = *cell->column;

  if (chb_cell_names_material (cell))
    {
      for (int i = 0; i < CHB_MATERIAL_ROOM; i++)
        terms[i] = (ChbTerm){ *tables->materials[i].row.key ? tables->materials[i].row.key : NULL, NULL };
      column.terms = terms;
    }
  return column;
}

static const char *
attribute (const char **names, const char **values, const char *name)
{
  for (int i = 0; names[i]; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return "";
}

/* A row may stand several times, so that its cells can have different origins. */
static gboolean
parse_row (Parser *parser, const char **names, const char **values, GError **error)
{
  const char *key = attribute (names, values, "id");
  int origin = chb_terms_find (chb_origins, attribute (names, values, "origin"));
  ChbCell cell = { parser->table, chb_table_find_row (parser->tables, parser->table, key), NULL };

  if (cell.row < 0)
    cell.row = chb_table_add_row (parser->tables, parser->table, key, attribute (names, values, "name"));
  if (cell.row < 0 || cell.row >= CHB_MAX_ROWS)
    return chb_invalid (error, _ ("The table “%s” cannot have a row “%s”"), cell.table->key, key);

  for (int i = 0; names[i]; i++)
    {
      if (g_strv_contains ((const char *const[]){ "id", "name", "origin", NULL }, names[i]))
        continue;
      cell.column = chb_fields_find (cell.table->columns, names[i]);
      if (!cell.column)
        return chb_invalid (error, _ ("The table “%s” has no column “%s”"), cell.table->key, names[i]);
      if (!chb_cell_set (parser->tables, &cell, values[i], error))
        return FALSE;
      parser->tables->origins[cell.table - chb_table_specs][cell.row][cell.column - cell.table->columns] =
          (guint8) (origin >= 0 ? (ChbOrigin) origin : parser->origin);
    }
  return TRUE;
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names, const char **values,
               gpointer data, GError **error)
{
  Parser *parser = data;

  if (g_str_equal (element, "table"))
    {
      parser->table = chb_table_find (attribute (names, values, "id"));
      parser->origin = (ChbOrigin) MAX (0, chb_terms_find (chb_origins, attribute (names, values, "origin")));
      if (!parser->table)
        chb_invalid (error, _ ("There is no table “%s”"), attribute (names, values, "id"));
    }
  else if (g_str_equal (element, "row") && parser->table)
    parse_row (parser, names, values, error);
  else if (!g_str_equal (element, "tables"))
    chb_invalid (error, _ ("The element <%s> does not belong here"), element);
}

const ChbTableSpec *
chb_table_find (const char *key)
{
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    if (g_str_equal (table->key, key))
      return table;
  return NULL;
}

const char *
chb_table_row_key (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  if (table->rows == CHB_ROWS_SINGLE)
    return "";
  return table->rows == CHB_ROWS_FROM_TERMS ? table->row_terms[row].key : row_name (tables, table, row)->key;
}

int
chb_table_find_row (const ChbTables *tables, const ChbTableSpec *table, const char *key)
{
  int row = chb_table_count_rows (tables, table) - 1;

  while (row >= 0 && !g_str_equal (chb_table_row_key (tables, table, row), key))
    row--;
  return row;
}

int
chb_table_add_row (ChbTables *tables, const ChbTableSpec *table, const char *key, const char *name)
{
  int row = chb_table_count_rows (tables, table);
  ChbRowName *added;

  if (row >= table->room - 1 || *key == '\0' || *name == '\0')
    return -1;
  added = (ChbRowName *) ((char *) tables + row_offset (table, row));
  g_strlcpy (added->key, key, sizeof added->key);
  added->name = g_intern_string (name);
  for (const ChbField *column = table->columns; column->name; column++)
    chb_field_put (column, added, chb_field_initial (column));
  return row;
}

gboolean
chb_key_is_own (const char *key)
{
  return g_str_has_prefix (key, CHB_OWN_PREFIX);
}

const ChbGear *
chb_table_gear (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  return table->roles ? (const ChbGear *) row_name (tables, table, row) : NULL;
}

int
chb_table_count_rows (const ChbTables *tables, const ChbTableSpec *table)
{
  int count = 0;

  if (table->rows != CHB_ROWS_FROM_DATA)
    return table->rows == CHB_ROWS_SINGLE ? 1 : chb_terms_count (table->row_terms);
  while (*row_name (tables, table, count)->key)
    count++;
  return count;
}

const char *
chb_table_row_label (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  if (table->rows == CHB_ROWS_SINGLE)
    return "";
  return _ (table->rows == CHB_ROWS_FROM_TERMS ? table->row_terms[row].label
                                               : row_name (tables, table, row)->name);
}

gboolean
chb_cell_find (const ChbTables *tables, const char *key, ChbCell *cell, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (key, ".", 3);
  guint count = g_strv_length (parts);

  cell->table = count >= 2 ? chb_table_find (parts[0]) : NULL;
  if (cell->table)
    {
      cell->row = chb_table_find_row (tables, cell->table, count == 3 ? parts[1] : "");
      cell->column = chb_fields_find (cell->table->columns, parts[count - 1]);
      if (cell->row >= 0 && cell->column && (cell->column->label || chb_key_is_own (parts[1])))
        return TRUE;
    }
  chb_invalid (error, _ ("There is no rule “%s”"), key);
  return FALSE;
}

char *
chb_cell_key (const ChbTables *tables, const ChbCell *cell)
{
  if (cell->table->rows == CHB_ROWS_SINGLE)
    return g_strjoin (".", cell->table->key, cell->column->name, NULL);
  return g_strjoin (".", cell->table->key, chb_table_row_key (tables, cell->table, cell->row),
                    cell->column->name, NULL);
}

char *
chb_cell_describe (const ChbTables *tables, const ChbCell *cell)
{
  if (cell->table->rows == CHB_ROWS_SINGLE)
    return g_strjoin (", ", _ (cell->table->title), _ (cell->column->label), NULL);
  return g_strjoin (", ", _ (cell->table->title), chb_table_row_label (tables, cell->table, cell->row),
                    _ (cell->column->label), NULL);
}

ChbValue
chb_cell_get (const ChbTables *tables, const ChbCell *cell)
{
  return chb_field_get (cell->column, (const char *) tables + row_offset (cell->table, cell->row));
}

gboolean
chb_cell_names_material (const ChbCell *cell)
{
  return cell->table->roles && cell->column->terms == chb_materials;
}

gboolean
chb_cell_names_skill (const ChbCell *cell)
{
  return cell->table->roles && cell->column->offset == offsetof (ChbGear, skill);
}

char *
chb_cell_to_string (const ChbTables *tables, const ChbCell *cell)
{
  ChbTerm terms[CHB_MATERIAL_ROOM];
  ChbField column = column_of (tables, cell, terms);

  return chb_field_to_string (&column, chb_cell_get (tables, cell));
}

gboolean
chb_cell_parse (const ChbTables *tables, const ChbCell *cell, const char *text, ChbValue *value,
                GError **error)
{
  ChbTerm terms[CHB_MATERIAL_ROOM];
  ChbField column = column_of (tables, cell, terms);

  return chb_field_parse (&column, text, value, error);
}

gboolean
chb_cell_set (ChbTables *tables, const ChbCell *cell, const char *text, GError **error)
{
  ChbValue value;

  if (!chb_cell_parse (tables, cell, text, &value, error))
    return FALSE;
  if (chb_field_is_text (cell->column))
    value.text = g_intern_string (value.text);
  if (cell->column->type == CHB_FIELD_MONEY)
    value.number = MIN (value.number, CHB_RULE_MONEY_MAX);
  chb_field_put (cell->column, (char *) tables + row_offset (cell->table, cell->row), value);
  return TRUE;
}

ChbOrigin
chb_cell_origin (const ChbTables *tables, const ChbCell *cell)
{
  if (chb_key_is_own (chb_table_row_key (tables, cell->table, cell->row)))
    return CHB_ORIGIN_HOUSE;
  return (ChbOrigin)
      tables->origins[cell->table - chb_table_specs][cell->row][cell->column - cell->table->columns];
}

ChbTables *
chb_tables_parse (const char *xml, GError **error)
{
  static const GMarkupParser callbacks = { .start_element = start_element };
  g_autofree ChbTables *tables = g_new0 (ChbTables, 1);
  Parser parser = { .tables = tables };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_PREFIX_ERROR_POSITION, &parser, NULL);

  if (!g_markup_parse_context_parse (context, xml, -1, error)
      || !g_markup_parse_context_end_parse (context, error) || !chb_tables_check (tables, error))
    return NULL;
  return g_steal_pointer (&tables);
}

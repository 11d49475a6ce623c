/* A table whose headings run down the side, with a person to a column. */
#include "io/import/chb-roster-sideways.h"

typedef struct
{
  int line;
  guint column;
  const char *text;
} Cell;

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const Cell *a = first, *b = second;

  return a->column != b->column ? (int) a->column - (int) b->column : a->line - b->line;
}

/* The index of the header's first filled cell, if figures stand below it; or else -1. */
static int
find_side (const ChbRowSource *source, ChbHeader header)
{
  g_auto (ChbRowSource) rows = { source->text, header.delimiter, source->sheet };
  const ChbCsvRow *row;
  guint side = 0;
  int figures = 0;

  while ((row = chb_row_source_next (&rows)) && row->line <= header.line + CHB_SIDE_HEADINGS_WITHIN)
    if (row->line > header.line)
      figures += chb_heading_is_no_name (chb_cell_at (row, side)) ? 1 : 0;
    else if (row->line == header.line)
      while (side < row->cells->len && chb_cell_is_blank (chb_cell_at (row, side)))
        side++;
  return figures >= CHB_SURE_HEADINGS ? (int) side : -1;
}

/* NULL if a cell stands under nobody's name, as on a character sheet that has several figures to a skill. */
static GArray *
gather_cells (ChbWorkbook *book, const ChbRowSource *source, ChbHeader header, guint side)
{
  g_auto (ChbRowSource) rows = { source->text, header.delimiter, source->sheet };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  const ChbCsvRow *row;

  while ((row = chb_row_source_next (&rows)))
    {
      if (row->defect != CHB_CSV_SOUND || row->line > CHB_CSV_MAX_CELLS)
        return NULL;
      for (guint i = side; row->line >= header.line && i < row->cells->len; i++)
        {
          Cell cell = { row->line, i, chb_workbook_keep (book, chb_cell_at (row, i), NULL) };

          if (!cell.text || cells->len == CHB_WORKBOOK_MOST_CELLS)
            return NULL;
          if (*cell.text == '\0')
            continue;
          if (row->line == header.line)
            g_hash_table_add (named, GUINT_TO_POINTER (i));
          if (!g_hash_table_contains (named, GUINT_TO_POINTER (i))
              || (i > side && chb_heading_is_no_name (cell.text)))
            return NULL;
          g_array_append_val (cells, cell);
        }
    }
  return g_steal_pointer (&cells);
}

ChbWorkbook *
chb_row_source_turn (const ChbRowSource *source, ChbHeader header)
{
  int side = header.known == 1 ? find_side (source, header) : -1;
  g_autoptr (ChbWorkbook) book = side >= 0 ? chb_workbook_new () : NULL;
  g_autoptr (GArray) cells = book ? gather_cells (book, source, header, (guint) side) : NULL;
  ChbSheet *sheet;

  if (!cells)
    return NULL;
  sheet = chb_workbook_add_sheet (book, "", NULL);
  g_array_sort (cells, compare_cells);
  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = &g_array_index (cells, Cell, i);

      if (!chb_workbook_put (book, sheet, (gint64) cell->column + 1, cell->line - 1, cell->text, NULL))
        return NULL;
    }
  return sheet->rows->len > 0 ? g_steal_pointer (&book) : NULL;
}

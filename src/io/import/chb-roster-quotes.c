#include "io/import/chb-roster-quotes.h"

#include "io/import/chb-columns.h"

/* One line of the file, with the quotation marks around one cell taken for text. */
typedef struct
{
  GPtrArray *cells;
  guint from, to; /* those that the marks enclose */
  gboolean is_first, is_prose;
} Line;

/* Prose has commas and semicolons too, but before a space or within a number. */
static gboolean
has_separator (const char *text, const ChbTableShape *shape)
{
  gboolean may_be_prose = strchr (",;", shape->delimiter) && !shape->is_spaced;

  for (const char *p = strchr (text, shape->delimiter); p; p = strchr (p + 1, shape->delimiter))
    {
      gboolean groups_thousands = p > text && g_ascii_isdigit (p[-1]) && strspn (p + 1, "0123456789") == 3;

      if (!may_be_prose || (p[1] != ' ' && p[1] != '\0' && !groups_thousands))
        return TRUE;
    }
  return FALSE;
}

/* FALSE if a cell does not suit its column. @enclosed gets the columns that the enclosed cells fill. */
static gboolean
suits_columns (const Line *line, const ChbTableShape *shape, ChbColumnSet *enclosed)
{
  for (guint i = 0; i < line->cells->len; i++)
    {
      const char *cell = line->cells->pdata[i];
      ChbColumn column = g_array_index (shape->columns, ChbColumn, i);
      g_autofree char *text = column < CHB_N_COLUMNS ? chb_column_tidy (column, cell) : NULL;
      ChbValue value;

      /* These are ids and numbers. */
      if ((column == CHB_COLUMN_DERIVED || column == CHB_COLUMN_ID) && *cell
          && (strchr (cell, ' ') || !strpbrk (cell, "0123456789")))
        return FALSE;
      if (!text || *text == '\0')
        continue;
      if (!chb_column_parse (column, text, ',', &value, NULL))
        return FALSE;
      *enclosed |= i >= line->from && i < line->to ? CHB_COLUMN_BIT (column) : 0;
    }
  return TRUE;
}

static gboolean
could_be_row (const Line *line, const ChbTableShape *shape)
{
  gboolean is_full = line->cells->len == shape->columns->len, has_name, has_figure = FALSE;
  ChbColumnSet enclosed = 0;

  /* A row with a bad cell is still a row. */
  if (!suits_columns (line, shape, &enclosed))
    return is_full && !line->is_first && !line->is_prose;
  has_name = (enclosed & CHB_COLUMN_BIT (CHB_COLUMN_NAME)) != 0;
  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    has_figure |= (enclosed & CHB_COLUMN_BIT (column)) && !chb_field_is_text (chb_column_field (column));
  return line->is_prose ? has_figure && (has_name || is_full) : has_figure || has_name || is_full;
}

static void
add_cells (GPtrArray *cells, gpointer *source, guint from, guint to, guint most)
{
  for (guint i = from; i < to && cells->len < most; i++)
    g_ptr_array_add (cells, source[i]);
}

/* Whether a line of the cell, with what else stands on that line of the file, could be a row of its own. */
static gboolean
encloses_row (const ChbCsvRow *row, guint index, const ChbTableShape *shape)
{
  const char delimiter[] = { shape->delimiter, '\0' };
  const char *cell = row->cells->pdata[index];
  guint width = shape->columns->len;

  for (const char *start = cell; *start;)
    {
      gsize length = strcspn (start, "\n");
      g_autofree char *text = g_strndup (start, length);
      g_auto (GStrv) parts = g_strsplit (text, delimiter, (int) width + 1);
      g_autoptr (GPtrArray) cells = g_ptr_array_new ();
      Line line = { cells, .is_first = start == cell, .is_prose = !has_separator (text, shape) };

      if (line.is_first)
        add_cells (cells, row->cells->pdata, 0, index, width);
      line.from = cells->len;
      add_cells (cells, (gpointer *) parts, 0, g_strv_length (parts), width);
      line.to = cells->len;
      if (start[length] == '\0')
        add_cells (cells, row->cells->pdata, index + 1, row->cells->len, width);
      if (strchr (text, shape->delimiter) && could_be_row (&line, shape))
        return TRUE;
      start += length + (start[length] ? 1 : 0);
    }
  return FALSE;
}

gboolean
chb_row_reads_two_ways (const ChbCsvRow *row, const ChbTableShape *shape)
{
  /* "2,400d" is a usual cell, but a tab or a bar within one is not. */
  gboolean may_have_lost_cells =
      row->cells->len < shape->columns->len && (row->has_stray_quote || !strchr (",;", shape->delimiter));

  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *cell = row->cells->pdata[i];

      if (strchr (cell, '\n') ? encloses_row (row, i, shape)
                              : may_have_lost_cells && has_separator (cell, shape))
        return TRUE;
    }
  return FALSE;
}

#include "io/workbook/chb-sheets.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/chb-csv.h"

#define MOST_ROOM 64

static void
clear_row (gpointer row)
{
  g_ptr_array_unref (((ChbSheetRow *) row)->cells);
}

static void
free_sheet (gpointer data)
{
  ChbSheet *sheet = data;

  g_array_unref (sheet->rows);
  g_free (sheet->name);
  g_free (sheet);
}

static ChbSheetRow *
row_at (const ChbSheet *sheet, guint index)
{
  return &g_array_index (sheet->rows, ChbSheetRow, index);
}

/* The index of the first row that is not above @number. */
static guint
seek_row (const ChbSheet *sheet, int number)
{
  guint low = 0, high = sheet->rows->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (row_at (sheet, middle)->number < number)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* With room for as many cells as the row above has, so that it seldom grows. */
static void
add_row (ChbSheet *sheet, int number)
{
  guint above = sheet->rows->len > 0 ? row_at (sheet, sheet->rows->len - 1)->cells->len : 0;

  g_array_append_vals (sheet->rows,
                       &(ChbSheetRow){ number, 0, g_ptr_array_sized_new (MIN (above, MOST_ROOM)) }, 1);
}

static gboolean
refuse_cells (GError **error)
{
  return chb_invalid (error, _ ("The workbook is over the limit of 10,000,000 cells"));
}

/* A text counts each time that it is used, since a few bytes can repeat it a million times. */
static gboolean
set_cell (ChbWorkbook *self, GPtrArray *cells, guint column, const char *text, GError **error)
{
  self->cells += column < cells->len ? 1 : column + 1 - cells->len;
  self->bytes += strlen (text);
  if (self->cells > CHB_WORKBOOK_MOST_CELLS)
    return refuse_cells (error);
  if (self->bytes > CHB_WORKBOOK_SIZE_LIMIT)
    return chb_workbook_refuse_size (error);
  while (cells->len <= column)
    g_ptr_array_add (cells, (gpointer) "");
  cells->pdata[column] = (gpointer) text;
  return TRUE;
}

static gboolean
merge_range (ChbWorkbook *self, ChbSheet *sheet, const ChbCellRange *range, GError **error)
{
  const char *text = "";

  for (guint i = seek_row (sheet, range->top);
       i < sheet->rows->len && row_at (sheet, i)->number <= range->bottom; i++)
    {
      ChbSheetRow *row = row_at (sheet, i);

      if (row->number == range->top && range->left < row->cells->len)
        text = row->cells->pdata[range->left];
      if (*text)
        row->span = MAX (row->span, range->right - range->left + 1);
      if (++self->cells > CHB_WORKBOOK_MOST_CELLS)
        return refuse_cells (error);
      if (*text && !set_cell (self, row->cells, range->left, text, error))
        return FALSE;
      for (guint column = range->left + (*text ? 1 : 0); column <= range->right && column < row->cells->len;
           column++)
        if (!set_cell (self, row->cells, column, "", error))
          return FALSE;
    }
  return TRUE;
}

ChbWorkbook *
chb_workbook_new (void)
{
  ChbWorkbook *self = g_new0 (ChbWorkbook, 1);

  self->sheets = g_ptr_array_new_with_free_func (free_sheet);
  self->strings = g_string_chunk_new (65536);
  return self;
}

void
chb_workbook_free (ChbWorkbook *self)
{
  g_ptr_array_unref (self->sheets);
  g_string_chunk_free (self->strings);
  g_free (self);
}

ChbSheet *
chb_workbook_add_sheet (ChbWorkbook *self, const char *name, GError **error)
{
  ChbSheet *sheet;

  if (self->sheets->len == CHB_WORKBOOK_MOST_SHEETS)
    {
      chb_invalid (error, _ ("The workbook is over the limit of 1,000 sheets"));
      return NULL;
    }
  sheet = g_new0 (ChbSheet, 1);
  sheet->name = chb_text_excerpt (name);
  sheet->rows = g_array_new (FALSE, FALSE, sizeof (ChbSheetRow));
  g_array_set_clear_func (sheet->rows, clear_row);
  g_ptr_array_add (self->sheets, sheet);
  return sheet;
}

const char *
chb_workbook_keep (ChbWorkbook *self, const char *text, GError **error)
{
  self->kept += strlen (text);
  if (self->kept > CHB_WORKBOOK_SIZE_LIMIT)
    {
      chb_workbook_refuse_size (error);
      return NULL;
    }
  /* An exported list keeps its apostrophes when it is saved as a workbook. */
  return text[strspn (text, " \t\r\n")] ? g_string_chunk_insert (self->strings, chb_csv_unguard (text)) : "";
}

gboolean
chb_workbook_put (ChbWorkbook *self, ChbSheet *sheet, gint64 row, gint64 column, const char *text,
                  GError **error)
{
  int last = sheet->rows->len > 0 ? row_at (sheet, sheet->rows->len - 1)->number : 0;

  if (*text == '\0')
    return TRUE;
  if (row < MAX (last, 1) || row > CHB_SHEET_LAST_ROW || column < 0)
    return chb_workbook_refuse_damage (error);
  if (column >= CHB_CSV_MAX_CELLS)
    return chb_invalid (error, _ ("The row is over the limit of 16,384 cells"));
  if (row > last && ++self->rows > CHB_WORKBOOK_MOST_ROWS)
    return chb_invalid (error, _ ("The workbook is over the limit of 2,000,000 rows"));
  if (row > last)
    add_row (sheet, (int) row);
  sheet->width = MAX (sheet->width, (guint) column + 1);
  return set_cell (self, row_at (sheet, sheet->rows->len - 1)->cells, (guint) column, text, error);
}

gboolean
chb_workbook_merge (ChbWorkbook *self, ChbSheet *sheet, const GArray *ranges, GError **error)
{
  for (guint i = 0; i < ranges->len; i++)
    if (!merge_range (self, sheet, &g_array_index (ranges, ChbCellRange, i), error))
      return FALSE;
  return TRUE;
}

gboolean
chb_workbook_refuse_damage (GError **error)
{
  return chb_invalid (
      error,
      _ ("The workbook is damaged or cut short. If a spreadsheet program can open it, save it again from there."));
}

gboolean
chb_workbook_refuse_size (GError **error)
{
  return chb_invalid (error, _ ("The workbook is over the limit of 256 MB unpacked"));
}

gboolean
chb_workbook_refuse_password (GError **error)
{
  return chb_invalid (error, _ ("The workbook is encrypted. Save a copy without a password."));
}

char *
chb_cell_address (int row, guint column)
{
  GString *address = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (address, (char) ('A' + (rest - 1) % 26));
  chb_text_append_number (address, row);
  return g_string_free (address, FALSE);
}

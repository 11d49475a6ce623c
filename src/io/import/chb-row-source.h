/* The rows of a table, alike for delimited text and for a workbook's sheet. */
#pragma once

#include "io/chb-csv.h"
#include "io/workbook/chb-sheets.h"

/* Set the first two, or else the sheet. */
typedef struct
{
  const char *text;
  char delimiter;
  const ChbSheet *sheet;

  guint span; /* of the latest row's widest merged cell */

  /*< private >*/
  ChbCsvReader *reader;
  guint next;
  ChbCsvRow row;
} ChbRowSource;

static inline const ChbCsvRow *
chb_row_source_next (ChbRowSource *self)
{
  const ChbSheetRow *row;

  if (!self->sheet)
    {
      self->reader = self->reader ? self->reader : chb_csv_reader_new (self->text, self->delimiter);
      return chb_csv_reader_next (self->reader);
    }
  if (self->next == self->sheet->rows->len)
    return NULL;
  row = &g_array_index (self->sheet->rows, ChbSheetRow, self->next++);
  self->span = row->span;
  self->row = (ChbCsvRow){ row->number, row->cells, .source = "" };
  return &self->row;
}

static inline void
chb_row_source_clear (ChbRowSource *self)
{
  g_clear_pointer (&self->reader, chb_csv_reader_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbRowSource, chb_row_source_clear)

static inline const char *
chb_cell_at (const ChbCsvRow *row, guint index)
{
  return index < row->cells->len ? row->cells->pdata[index] : "";
}

static inline gboolean
chb_cell_is_blank (const char *cell)
{
  return cell[strspn (cell, " \t")] == '\0';
}

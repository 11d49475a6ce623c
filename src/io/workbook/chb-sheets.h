/* The sheets of a workbook as rows of text, and what the readers of both formats build them with. */
#pragma once

#include <glib.h>

#define CHB_WORKBOOK_SIZE_LIMIT ((gsize) 256 << 20) /* unpacked */
#define CHB_WORKBOOK_MOST_SHEETS 1000
/* These two are of all the sheets together. A row counts up to its last filled cell. */
#define CHB_WORKBOOK_MOST_ROWS 2000000
#define CHB_WORKBOOK_MOST_CELLS 10000000
#define CHB_SHEET_LAST_ROW (1 << 24)

/* Stands for a formula that was saved without its value. */
#define CHB_CELL_UNCALCULATED "#UNCALCULATED!"

typedef struct
{
  int number;       /* from 1 */
  guint span;       /* the columns of its widest merged cell, or 0 */
  GPtrArray *cells; /* of strings, from column A */
} ChbSheetRow;

typedef struct
{
  char *name;
  gboolean is_hidden;
  GArray *rows; /* of ChbSheetRow, in order, without the empty ones */
  guint width;
} ChbSheet;

typedef struct
{
  GPtrArray *sheets; /* of ChbSheet */

  /*< private >*/
  GStringChunk *strings;
  gsize rows, cells, bytes, kept;
} ChbWorkbook;

/* Rows count from 1 and columns from 0, and both ends belong to it. */
typedef struct
{
  int top, bottom;
  guint left, right;
} ChbCellRange;

ChbWorkbook *chb_workbook_new (void);
void chb_workbook_free (ChbWorkbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbWorkbook, chb_workbook_free)

/* Each of these fails when the workbook would cross a limit. */
ChbSheet *chb_workbook_add_sheet (ChbWorkbook *self, const char *name, GError **error);
/* A copy that lasts as long as the workbook. */
const char *chb_workbook_keep (ChbWorkbook *self, const char *text, GError **error);
/* @text has been kept. The rows must come in order. */
gboolean chb_workbook_put (ChbWorkbook *self, ChbSheet *sheet, gint64 row, gint64 column, const char *text,
                           GError **error);
/* Once the sheet is full. A merged cell hides those that it covers, and speaks for each of its rows that has
 * anything of its own. @ranges is of ChbCellRange. */
gboolean chb_workbook_merge (ChbWorkbook *self, ChbSheet *sheet, const GArray *ranges, GError **error);

/* These set the error and return FALSE. */
gboolean chb_workbook_refuse_damage (GError **error);
gboolean chb_workbook_refuse_size (GError **error);
gboolean chb_workbook_refuse_password (GError **error);

/* "D5" */
char *chb_cell_address (int row, guint column);

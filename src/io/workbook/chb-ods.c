/* OpenDocument. One part has every sheet, with a count on each run of rows or cells that are alike. */
#include <math.h>

#include "io/workbook/chb-formats.h"
#include "io/workbook/chb-shown-number.h"

#define MANIFEST "/META-INF/manifest.xml"
#define CONTENT "/content.xml"
#define MOST_BLANKS 256 /* in a run */

typedef struct
{
  gint64 column;
  int repeats;
  const char *text;
} Run;

typedef struct
{
  ChbPackage *package;
  ChbWorkbook *workbook;
  GHashTable *hiding; /* the names of the styles that hide a sheet */
  GString *style;     /* the name of the one that is being read */
  GArray *merged;     /* of ChbCellRange */
  GArray *runs;       /* the row's filled cells */
  GString *text;      /* what the cell shows */
  GString *value;

  gboolean is_spreadsheet;
  ChbSheet *sheet;
  gint64 row, column;
  int row_repeats, cell_repeats;
  gboolean in_cell, has_formula;
  int paragraphs;
  const char *type; /* one of value_types, or NULL */
} Ods;

/* The attributes that may hold a cell's value. */
static const char *const value_types[] = { "value", "boolean-value", "date-value", "string-value" };

static const char *
attribute (const Ods *self, const char *name)
{
  return chb_package_attribute (self->package, name);
}

static int
count (const Ods *self, const char *name)
{
  int number = chb_package_count (self->package, name, 1);

  return CLAMP (number, 1, CHB_SHEET_LAST_ROW);
}

static gboolean
start_in_manifest (gpointer data, const char *element, GError **error)
{
  return !g_str_equal (element, "encryption-data") || chb_workbook_refuse_password (error);
}

static gboolean
start_sheet (Ods *self, GError **error)
{
  self->sheet = chb_workbook_add_sheet (self->workbook, attribute (self, "name"), error);
  if (!self->sheet)
    return FALSE;
  self->sheet->is_hidden = g_hash_table_contains (self->hiding, attribute (self, "style-name"));
  self->row = 1;
  g_array_set_size (self->merged, 0);
  return TRUE;
}

static void
start_cell (Ods *self)
{
  int rows = count (self, "number-rows-spanned"), columns = count (self, "number-columns-spanned");

  if ((rows > 1 || columns > 1) && MAX (self->row, self->column) <= CHB_SHEET_LAST_ROW
      && self->merged->len < CHB_WORKBOOK_MOST_ROWS)
    g_array_append_vals (self->merged,
                         &(ChbCellRange){ (int) self->row, (int) self->row + rows - 1, (guint) self->column,
                                          (guint) (self->column + columns - 1) },
                         1);
  self->in_cell = TRUE;
  self->cell_repeats = count (self, "number-columns-repeated");
  self->has_formula = *attribute (self, "formula") && !*attribute (self, "value-type");
  self->paragraphs = 0;
  self->type = NULL;
  g_string_truncate (self->text, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (value_types) && !self->type; i++)
    if (g_string_assign (self->value, attribute (self, value_types[i]))->len > 0)
      self->type = value_types[i];
}

static void
append_blanks (Ods *self, char blank, int times)
{
  for (int i = 0; i < MIN (times, MOST_BLANKS) && self->text->len < CHB_LONGEST_CELL; i++)
    g_string_append_c (self->text, blank);
}

/* Comments, pictures and inner tables are no part of its text. */
static void
start_in_cell (Ods *self, const char *element)
{
  if (g_str_equal (element, "p") || g_str_equal (element, "h"))
    {
      append_blanks (self, '\n', self->paragraphs++ > 0 ? 1 : 0);
      chb_package_collect (self->package, self->text);
    }
  else if (g_str_equal (element, "s"))
    append_blanks (self, ' ', count (self, "c"));
  else if (g_str_equal (element, "tab") || g_str_equal (element, "line-break"))
    append_blanks (self, *element == 't' ? '\t' : '\n', 1);
  else if (g_strv_contains ((const char *const[]){ "annotation", "frame", "custom-shape", "g", "rect",
                                                   "ellipse", "line", "table", "ruby-text", NULL },
                            element))
    chb_package_skip (self->package);
}

static void
start_in_sheet (Ods *self, const char *element)
{
  if (g_str_equal (element, "table-cell"))
    start_cell (self);
  else if (g_str_equal (element, "covered-table-cell"))
    {
      self->column += count (self, "number-columns-repeated");
      chb_package_skip (self->package);
    }
  else if (g_str_equal (element, "table-row"))
    {
      self->row_repeats = count (self, "number-rows-repeated");
      self->column = 0;
      g_array_set_size (self->runs, 0);
    }
  else if (g_str_equal (element, "shapes") || g_str_equal (element, "table"))
    chb_package_skip (self->package);
}

static gboolean
start_in_content (gpointer data, const char *element, GError **error)
{
  Ods *self = data;

  if (self->in_cell)
    start_in_cell (self, element);
  else if (self->sheet)
    start_in_sheet (self, element);
  else if (g_str_equal (element, "style"))
    g_string_assign (self->style, attribute (self, "name"));
  else if (g_str_equal (element, "table-properties") && g_str_equal (attribute (self, "display"), "false")
           && g_hash_table_size (self->hiding) < CHB_WORKBOOK_MOST_SHEETS)
    g_hash_table_add (self->hiding, g_strdup (self->style->str));
  else if (g_str_equal (element, "spreadsheet"))
    self->is_spreadsheet = TRUE;
  else if (g_str_equal (element, "dde-links") || g_str_equal (element, "tracked-changes"))
    chb_package_skip (self->package);
  else if (g_str_equal (element, "table") && self->is_spreadsheet)
    return start_sheet (self, error);
  return TRUE;
}

/* NULL if its paragraphs will do as they are. */
static char *
show_value (const Ods *self)
{
  const char *shown = self->text->str;
  char *end, *early;
  double number = g_ascii_strtod (self->value->str, &end);

  if (!self->type)
    return self->has_formula && self->paragraphs == 0 ? g_strdup (CHB_CELL_UNCALCULATED) : NULL;
  if (g_str_equal (self->type, "boolean-value"))
    return g_strdup (g_str_equal (self->value->str, "true") ? "TRUE" : "FALSE");
  if (g_str_equal (self->type, "date-value") && (early = chb_early_date (self->value->str)))
    return early;
  /* An error has the value 0. */
  if (g_str_equal (self->type, "value") && *end == '\0' && isfinite (number)
      && !(number == 0 && (g_str_has_prefix (shown, "Err:") || (shown[0] == '#' && shown[1] != '#'))))
    return chb_number_by_example (number, shown);
  return *shown ? NULL : g_strdup (self->value->str);
}

static gboolean
end_cell (Ods *self, GError **error)
{
  g_autofree char *shown = show_value (self);
  Run run = { self->column, self->cell_repeats,
              chb_workbook_keep (self->workbook, shown ? shown : self->text->str, error) };

  self->in_cell = FALSE;
  self->column += run.repeats;
  if (!run.text || *run.text == '\0')
    return run.text != NULL;
  g_array_append_val (self->runs, run);
  for (int i = 0; i < run.repeats; i++)
    if (!chb_workbook_put (self->workbook, self->sheet, self->row, run.column + i, run.text, error))
      return FALSE;
  return TRUE;
}

/* The first of its rows is there already. An empty row may be repeated to the end of the sheet. */
static gboolean
end_row (Ods *self, GError **error)
{
  for (int row = 1; row < self->row_repeats && self->runs->len > 0; row++)
    for (guint i = 0; i < self->runs->len; i++)
      {
        const Run *run = &g_array_index (self->runs, Run, i);

        for (int j = 0; j < run->repeats; j++)
          if (!chb_workbook_put (self->workbook, self->sheet, self->row + row, run->column + j, run->text,
                                 error))
            return FALSE;
      }
  self->row += self->row_repeats;
  return TRUE;
}

static gboolean
end_in_content (gpointer data, const char *element, GError **error)
{
  Ods *self = data;

  if (self->in_cell && g_str_equal (element, "table-cell"))
    return end_cell (self, error);
  if (g_str_equal (element, "p") || g_str_equal (element, "h"))
    chb_package_collect (self->package, NULL);
  else if (self->sheet && !self->in_cell && g_str_equal (element, "table-row"))
    return end_row (self, error);
  else if (self->sheet && g_str_equal (element, "table"))
    return chb_workbook_merge (self->workbook, g_steal_pointer (&self->sheet), self->merged, error);
  return TRUE;
}

gboolean
chb_ods_read (ChbPackage *package, ChbWorkbook *workbook, GError **error)
{
  static const ChbPartReader manifest = { start_in_manifest }, content = { start_in_content, end_in_content };
  g_autoptr (GHashTable) hiding = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (ChbCellRange));
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GString) style = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Ods self = { package, workbook, hiding, style, merged, runs, text, value };

  return (!chb_package_has (package, MANIFEST)
          || chb_package_read (package, MANIFEST, &manifest, NULL, error))
         && (!chb_package_has (package, CONTENT)
             || chb_package_read (package, CONTENT, &content, &self, error));
}

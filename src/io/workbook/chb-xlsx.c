/* Office Open XML, transitional or strict. Relationships lead from the package to the workbook, and from
 * there to the sheets, the strings that they share and the styles that say which numbers are dates. */
#include <math.h>

#include "io/workbook/chb-formats.h"
#include "io/workbook/chb-shown-number.h"

#define USUAL_WORKBOOK "/xl/workbook.xml"
/* Of relationships, formats and styles. Excel has at most 65,490 styles. */
#define MOST_ENTRIES 100000

typedef enum
{
  CELL_NUMBER,
  CELL_SHARED,
  CELL_BOOLEAN,
  CELL_DATE,
  CELL_TEXT, /* inline, a formula's, or an error */
} CellType;

typedef struct
{
  ChbPackage *package;
  ChbWorkbook *workbook;

  char *folder;        /* of the part whose relationships are read */
  GHashTable *targets; /* from the id of each, and from the last word of its type, to a part */
  GPtrArray *parts;    /* of each sheet */
  GPtrArray *shared;   /* of kept strings */
  GHashTable *codes;   /* of the workbook's own number formats, by id */
  GArray *styles;      /* the id of each one's number format */
  gboolean from_1904;

  ChbSheet *sheet;
  GArray *merged;
  gint64 row, column;
  CellType type;
  int style;
  gboolean has_formula;
  GString *text;
} Xlsx;

static const char *
attribute (const Xlsx *self, const char *name)
{
  return chb_package_attribute (self->package, name);
}

static const char *
target_of (const Xlsx *self, const char *key)
{
  const char *part = g_hash_table_lookup (self->targets, key);

  return part ? part : "";
}

/* The UTF-16 unit that "_x000D_" stands for, or -1. */
static int
escaped_unit (const char *p)
{
  if (p[0] != '_' || p[1] != 'x' || strspn (p + 2, "0123456789abcdefABCDEF") != 4 || p[6] != '_')
    return -1;
  return (int) g_ascii_strtoull (p + 2, NULL, 16);
}

static char *
unescape (const char *text)
{
  const gsize length = strlen ("_x000D_");
  GString *out = g_string_new (NULL);

  while (*text)
    {
      int unit = escaped_unit (text),
          low = unit >= 0xD800 && unit < 0xDC00 ? escaped_unit (text + length) : -1;
      gboolean is_pair = low >= 0xDC00 && low < 0xE000;
      gunichar c = (gunichar) (is_pair ? 0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00) : unit);

      if (unit < 0)
        g_string_append_c (out, *text);
      else if (c != 0 && g_unichar_validate (c))
        g_string_append_unichar (out, c);
      text += unit < 0 ? 1 : is_pair ? 2 * length : length;
    }
  return g_string_free (out, FALSE);
}

static const char *
keep_string (Xlsx *self, GError **error)
{
  g_autofree char *plain = strstr (self->text->str, "_x") ? unescape (self->text->str) : NULL;

  return chb_workbook_keep (self->workbook, plain ? plain : self->text->str, error);
}

static gboolean
start_in_relationships (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;
  g_autofree char *target = g_uri_unescape_string (attribute (self, "Target"), NULL);
  g_autofree char *part = NULL;
  const char *type;

  if (!g_str_equal (element, "Relationship") || !target
      || g_str_equal (attribute (self, "TargetMode"), "External"))
    return TRUE;
  part = g_canonicalize_filename (g_strdelimit (target, "\\", '/'), self->folder);
  type = strrchr (attribute (self, "Type"), '/');
  if (type)
    g_hash_table_insert (self->targets, g_strdup (type), g_strdup (part));
  g_hash_table_insert (self->targets, g_strdup (attribute (self, "Id")), g_steal_pointer (&part));
  return g_hash_table_size (self->targets) <= MOST_ENTRIES || chb_workbook_refuse_damage (error);
}

static gboolean
start_in_workbook (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;

  if (g_str_equal (element, "workbookPr"))
    self->from_1904 |=
        g_str_equal (attribute (self, "date1904"), "1") || g_str_equal (attribute (self, "date1904"), "true");
  else if (g_str_equal (element, "sheet"))
    {
      g_autofree char *name = unescape (attribute (self, "name"));
      ChbSheet *sheet = chb_workbook_add_sheet (self->workbook, name, error);

      if (!sheet)
        return FALSE;
      sheet->is_hidden = strstr (attribute (self, "state"), "idden") != NULL; /* or "veryHidden" */
      g_ptr_array_add (self->parts, (gpointer) target_of (self, attribute (self, "id")));
    }
  return TRUE;
}

static gboolean
start_in_styles (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;
  int id = chb_package_count (self->package, "numFmtId", 0);

  if (g_str_equal (element, "cellStyleXfs") || g_str_equal (element, "dxfs"))
    chb_package_skip (self->package);
  else if (g_str_equal (element, "numFmt") && g_hash_table_size (self->codes) < MOST_ENTRIES)
    g_hash_table_insert (self->codes, GINT_TO_POINTER (id), g_strdup (attribute (self, "formatCode")));
  else if (g_str_equal (element, "xf") && self->styles->len < MOST_ENTRIES)
    g_array_append_val (self->styles, id);
  return TRUE;
}

/* A string is the text of its runs, without the phonetic ones. */
static gboolean
start_in_strings (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;

  if (g_str_equal (element, "t"))
    chb_package_collect (self->package, self->text);
  else if (g_str_equal (element, "si") || g_str_equal (element, "is"))
    g_string_truncate (self->text, 0);
  else if (g_str_equal (element, "rPh") || g_str_equal (element, "extLst"))
    chb_package_skip (self->package);
  return TRUE;
}

static gboolean
end_in_strings (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;
  const char *text;

  chb_package_collect (self->package, NULL);
  if (!g_str_equal (element, "si"))
    return TRUE;
  if (self->shared->len == CHB_WORKBOOK_MOST_CELLS)
    return chb_workbook_refuse_size (error);
  text = keep_string (self, error);
  g_ptr_array_add (self->shared, (gpointer) text);
  return text != NULL;
}

/* Reads "D5". Returns what follows it, or NULL. */
static const char *
read_address (const char *text, gint64 *row, gint64 *column)
{
  const char *digits = text;
  char *end;

  for (*column = -1; g_ascii_isalpha (*digits) && digits < text + 4; digits++)
    *column = (*column + 1) * 26 + g_ascii_toupper (*digits) - 'A';
  *row = g_ascii_strtoll (digits, &end, 10);
  return *column >= 0 && *row >= 1 && *row <= CHB_SHEET_LAST_ROW ? end : NULL;
}

static gboolean
start_cell (Xlsx *self, GError **error)
{
  const char *text = attribute (self, "t");

  self->type = *text == '\0' || g_str_equal (text, "n") ? CELL_NUMBER
               : g_str_equal (text, "s")                ? CELL_SHARED
               : g_str_equal (text, "b")                ? CELL_BOOLEAN
               : g_str_equal (text, "d")                ? CELL_DATE
                                                        : CELL_TEXT;
  self->style = chb_package_count (self->package, "s", 0);
  self->has_formula = FALSE;
  self->column++;
  g_string_truncate (self->text, 0);
  text = attribute (self, "r");
  return *text == '\0' || read_address (text, &self->row, &self->column)
         || chb_workbook_refuse_damage (error);
}

static void
note_merged (Xlsx *self)
{
  gint64 top, bottom, left, right;
  const char *rest = read_address (attribute (self, "ref"), &top, &left);

  if (rest && *rest == ':' && read_address (rest + 1, &bottom, &right) && left <= right
      && self->merged->len < CHB_WORKBOOK_MOST_ROWS)
    g_array_append_vals (self->merged,
                         &(ChbCellRange){ (int) top, (int) bottom, (guint) left, (guint) right }, 1);
}

static gboolean
start_in_sheet (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;

  if (g_str_equal (element, "c"))
    return start_cell (self, error);
  if (g_str_equal (element, "v"))
    chb_package_collect (self->package, self->text);
  else if (g_str_equal (element, "f"))
    self->has_formula = TRUE;
  else if (g_str_equal (element, "row"))
    {
      self->row = chb_package_count (self->package, "r", (int) MIN (self->row + 1, G_MAXINT));
      self->column = -1;
    }
  else if (g_str_equal (element, "mergeCell"))
    note_merged (self);
  else if (g_str_equal (element, "AlternateContent"))
    chb_package_skip (self->package);
  else
    return start_in_strings (self, element, error);
  return TRUE;
}

static const char *
format_code (const Xlsx *self)
{
  int id = (guint) self->style < self->styles->len ? g_array_index (self->styles, int, self->style) : 0;
  const char *own = g_hash_table_lookup (self->codes, GINT_TO_POINTER (id));

  return own ? own : chb_builtin_format (id);
}

/* Of a cell that is no string. NULL if it shows what it holds. */
static char *
show_value (const Xlsx *self, const char *value)
{
  char *end;
  double number = g_ascii_strtod (value, &end);

  if (*value == '\0')
    return self->has_formula ? g_strdup (CHB_CELL_UNCALCULATED) : NULL;
  if (self->type == CELL_BOOLEAN)
    return g_strdup (number != 0 || *value == 't' ? "TRUE" : "FALSE");
  if (self->type == CELL_DATE)
    {
      const char *midnight = strstr (value, "T00:00:00");
      char *early = chb_early_date (value);

      return early || !midnight ? early : g_strndup (value, (gsize) (midnight - value));
    }
  return *end == '\0' && isfinite (number)
             ? chb_number_by_format (number, format_code (self), self->from_1904)
             : NULL;
}

static const char *
keep_cell (Xlsx *self, GError **error)
{
  g_autofree char *shown = NULL;
  const char *value;
  guint64 index;

  if (self->type == CELL_TEXT)
    return keep_string (self, error);
  value = g_strstrip (self->text->str);
  if (self->type != CELL_SHARED || *value == '\0')
    {
      shown = show_value (self, value);
      return chb_workbook_keep (self->workbook, shown ? shown : value, error);
    }
  if (g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT, &index, NULL) && index < self->shared->len)
    return self->shared->pdata[index];
  chb_workbook_refuse_damage (error);
  return NULL;
}

static gboolean
end_in_sheet (gpointer data, const char *element, GError **error)
{
  Xlsx *self = data;
  const char *text;

  chb_package_collect (self->package, NULL);
  if (!g_str_equal (element, "c") || (self->text->len == 0 && !self->has_formula))
    return TRUE;
  text = keep_cell (self, error);
  return text && chb_workbook_put (self->workbook, self->sheet, self->row, self->column, text, error);
}

/* A part that the workbook can do without may be missing. */
static gboolean
read_if_there (Xlsx *self, const char *part, ChbPartReader reader, GError **error)
{
  return !chb_package_has (self->package, part)
         || chb_package_read (self->package, part, &reader, self, error);
}

static gboolean
read_relationships (Xlsx *self, const char *part, GError **error)
{
  g_autofree char *name = g_strconcat (strrchr (part, '/') + 1, ".rels", NULL);
  g_autofree char *path = NULL;

  g_free (self->folder);
  self->folder = g_path_get_dirname (part);
  path = g_build_filename (self->folder, "_rels", name, NULL);
  g_hash_table_remove_all (self->targets);
  return read_if_there (self, path, (ChbPartReader){ start_in_relationships }, error);
}

static gboolean
read_sheet (Xlsx *self, guint index, GError **error)
{
  static const ChbPartReader reader = { start_in_sheet, end_in_sheet };

  self->sheet = self->workbook->sheets->pdata[index];
  self->row = 0;
  g_array_set_size (self->merged, 0);
  return chb_package_read (self->package, self->parts->pdata[index], &reader, self, error)
         && chb_workbook_merge (self->workbook, self->sheet, self->merged, error);
}

static gboolean
read_parts (Xlsx *self, GError **error)
{
  g_autofree char *workbook = NULL;

  if (!read_relationships (self, "/", error))
    return FALSE;
  workbook =
      g_strdup (*target_of (self, "/officeDocument") ? target_of (self, "/officeDocument") : USUAL_WORKBOOK);
  /* An .xlsb file has the same parts, but not in XML. */
  if (g_str_has_suffix (workbook, ".bin"))
    return TRUE;
  if (!read_relationships (self, workbook, error)
      || !read_if_there (self, workbook, (ChbPartReader){ start_in_workbook }, error)
      || !read_if_there (self, target_of (self, "/styles"), (ChbPartReader){ start_in_styles }, error)
      || !read_if_there (self, target_of (self, "/sharedStrings"),
                         (ChbPartReader){ start_in_strings, end_in_strings }, error))
    return FALSE;
  for (guint i = 0; i < self->parts->len; i++)
    if (!read_sheet (self, i, error))
      return FALSE;
  return TRUE;
}

gboolean
chb_xlsx_read (ChbPackage *package, ChbWorkbook *workbook, GError **error)
{
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (ChbCellRange));
  g_autoptr (GString) text = g_string_new (NULL);
  Xlsx self = {
    package, workbook, NULL, targets, parts, shared, codes, styles, .merged = merged, .text = text
  };
  gboolean ok = read_parts (&self, error);

  g_free (self.folder);
  return ok;
}

#include "io/chb-roster.h"

#include <glib/gi18n-lib.h>

#include "io/chb-csv.h"
#include "io/chb-files.h"
#include "model/chb-kinds.h"
#include "rules/chb-error.h"
#include "rules/chb-text.h"

#define NO_COLUMN (-1)
#define ROWS_ABOVE_HEADER 20

typedef struct
{
  const char *word;
  const char *means;
} Synonym;

static const Synonym headings[] = {
  { "str", "strength" },
  { "end", "endurance" },
  { "dex", "dexterity" },
  { "agl", "agility" },
  { "agi", "agility" },
  { "eye", "eyesight" },
  { "int", "intelligence" },
  { "wil", "will" },
  { "init", "initiative" },
  { "sword", "broadsword" },
  { "bow", "longbow" },
  { "pc", "player" },
  { "playercharacter", "player" },
  { "bodyweight", "weight" },
  { "note", "notes" },
  { "secrets", "secret" },
  { NULL, NULL },
};

static const Synonym ranks[] = {
  { "knight", "landless" },         { "landlessknight", "landless" },
  { "knightbachelor", "landless" }, { "landedknight", "landed" },
  { "baroness", "baron" },          { "countess", "earl" },
  { "common", "commoner" },         { NULL, NULL },
};

static const Synonym answers[] = {
  { "true", "yes" }, { "1", "yes" }, { "x", "yes" }, { "y", "yes" },
  { "false", "no" }, { "0", "no" },  { "n", "no" },  { NULL, NULL },
};

/* One file, once its header has been found. */
typedef struct
{
  ChbRoster *roster;
  const char *file;
  const ChbCsvRow *header;
  int *columns; /* for each of the header's cells */
} Sheet;

static void
add_line (GPtrArray *lines, const char *file, int line, char *message)
{
  g_ptr_array_add (lines, line > 0 ? g_strdup_printf ("%s:%d: %s", file, line, message)
                                   : g_strdup_printf ("%s: %s", file, message));
  g_free (message);
}

/* Lower-case letters and digits only, and then the usual word for it. */
static char *
plain_word (const char *text, const Synonym *synonyms)
{
  g_autofree char *folded = chb_text_fold (text);
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *p = folded; *p; p++)
    if (g_ascii_isalnum (*p) || (guchar) *p >= 0x80)
      g_string_append_c (word, *p);
  for (; synonyms && synonyms->word; synonyms++)
    if (g_str_equal (synonyms->word, word->str))
      return g_strdup (synonyms->means);
  return g_strdup (word->str);
}

static int
column_for (const char *heading)
{
  g_autofree char *word = plain_word (heading, headings);

  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if (g_str_equal (chb_column_field (column)->name, word))
      return (int) column;
  return NO_COLUMN;
}

static guint
columns_in (const ChbCsvRow *row)
{
  guint found = 0;

  for (guint i = 0; i < row->cells->len; i++)
    {
      int column = column_for (row->cells->pdata[i]);

      found |= column == NO_COLUMN ? 0 : CHB_BIT (column);
    }
  return found;
}

/* Spaces that a spreadsheet leaves at either end, the unbreakable kind included. */
static char *
trim (char *text)
{
  while (g_str_has_prefix (g_strstrip (text), "\u00a0"))
    memset (text, ' ', 2);
  while (g_str_has_suffix (g_strchomp (text), "\u00a0"))
    text[strlen (text) - 2] = '\0';
  return text;
}

static gboolean
parse_cell (const ChbField *field, char *text, ChbValue *value, GError **error)
{
  g_autofree char *word = NULL;

  if (field->type == CHB_FIELD_ENUM || field->type == CHB_FIELD_BOOL)
    {
      word = plain_word (text, field->type == CHB_FIELD_BOOL ? answers
                               : field->terms == chb_ranks   ? ranks
                                                             : NULL);
      if (chb_field_parse (field, word, value, NULL))
        return TRUE;
    }
  else if (field->type == CHB_FIELD_INT)
    {
      /* A column formatted with decimals gives "14.0" or "14,00". */
      gsize digits = strspn (text, "0123456789");
      const char *rest = text + digits;

      if (digits > 0 && (*rest == '.' || *rest == ',')
          && (g_str_equal (rest + 1, "0") || g_str_equal (rest + 1, "00")))
        text[digits] = '\0';
    }
  return chb_field_parse (field, text, value, error);
}

static void
read_cell (ChbRoster *self, ChbRosterRow *row, ChbColumn column, const char *heading, const char *cell)
{
  const ChbField *field = chb_column_field (column);
  g_autofree char *text = chb_text_clean (cell, chb_field_is_multiline (field));
  g_autoptr (GError) error = NULL;

  if (!chb_field_is_multiline (field))
    trim (text);
  if (*text == '\0' && column != CHB_COLUMN_NAME)
    return;
  if (!parse_cell (field, text, &row->values[column], &error))
    {
      add_line (self->faults, row->file, row->line,
                g_strdup_printf (_ ("line %d, column %s: %s"), row->line, heading, error->message));
      return;
    }
  if (chb_field_is_text (field))
    row->values[column].text = g_string_chunk_insert (self->strings, text);
  row->given |= CHB_BIT (column);
}

static void
add_row (ChbRoster *self, const ChbRosterRow *row)
{
  g_autofree char *key = NULL;
  gpointer earlier;

  if (!(row->given & CHB_BIT (CHB_COLUMN_NAME)))
    return;
  key = chb_text_name_key (row->values[CHB_COLUMN_NAME].text);
  if (g_hash_table_lookup_extended (self->names, key, NULL, &earlier))
    {
      const ChbRosterRow *first = &g_array_index (self->rows, ChbRosterRow, GPOINTER_TO_UINT (earlier));

      add_line (self->faults, row->file, row->line,
                g_strdup_printf (_ ("%s stands twice: on line %d, and on line %d of %s"),
                                 row->values[CHB_COLUMN_NAME].text, row->line, first->line, first->file));
      return;
    }
  g_hash_table_insert (self->names, g_steal_pointer (&key), GUINT_TO_POINTER (self->rows->len));
  g_array_append_val (self->rows, *row);
}

static void
read_header (Sheet *sheet)
{
  const ChbCsvRow *header = sheet->header;
  guint seen = 0;

  for (guint i = 0; i < header->cells->len; i++)
    {
      const char *heading = trim (header->cells->pdata[i]);
      int column = sheet->columns[i] = column_for (heading);

      if (column == NO_COLUMN && *heading)
        add_line (sheet->roster->remarks, sheet->file, header->line,
                  g_strdup_printf (_ ("The column “%s” is unknown, and ignored"), heading));
      else if (column != NO_COLUMN && (seen & CHB_BIT (column)))
        add_line (sheet->roster->faults, sheet->file, header->line,
                  g_strdup_printf (_ ("The column “%s” repeats an earlier one"), heading));
      seen |= column == NO_COLUMN ? 0 : CHB_BIT (column);
    }
}

static void
read_row (const Sheet *sheet, const ChbCsvRow *source)
{
  ChbRosterRow row = { sheet->file, source->line };
  guint width = sheet->header->cells->len;

  for (guint i = width; i < source->cells->len; i++)
    if (*trim (source->cells->pdata[i]))
      {
        add_line (
            sheet->roster->faults, row.file, row.line,
            g_strdup (_ (
                "The row has more cells than the header. A cell that holds a comma needs quotation marks.")));
        return;
      }
  for (guint i = 0; i < width; i++)
    if (sheet->columns[i] != NO_COLUMN)
      read_cell (sheet->roster, &row, (ChbColumn) sheet->columns[i], sheet->header->cells->pdata[i],
                 i < source->cells->len ? source->cells->pdata[i] : "");
  add_row (sheet->roster, &row);
}

static void
read_table (ChbRoster *self, const char *file, const GArray *rows, guint header)
{
  Sheet sheet = { self, file, &g_array_index (rows, ChbCsvRow, header), NULL };
  g_autofree int *columns = sheet.columns = g_new0 (int, sheet.header->cells->len);

  for (guint i = 0; i < header; i++)
    add_line (self->remarks, file, g_array_index (rows, ChbCsvRow, i).line,
              g_strdup (_ ("The line stands above the header, and is ignored")));
  read_header (&sheet);
  for (guint i = header + 1; i < rows->len; i++)
    read_row (&sheet, &g_array_index (rows, ChbCsvRow, i));
}

static void
read_names (ChbRoster *self, const char *file, const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const ChbCsvRow *source = &g_array_index (rows, ChbCsvRow, i);
      ChbRosterRow row = { file, source->line };

      read_cell (self, &row, CHB_COLUMN_NAME, "name", source->cells->pdata[0]);
      add_row (self, &row);
    }
}

/* Several lines, each with more than one cell, are a table and not a list of names. */
static gboolean
is_tabular (const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, ChbCsvRow, i).cells->len < 2)
      return FALSE;
  return rows->len > 1;
}

static void
read_file (ChbRoster *self, const char *path)
{
  g_autofree char *file = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = chb_file_read (path, CHB_IMPORT_SIZE_LIMIT, &error);
  g_autofree char *text = bytes ? chb_csv_decode (bytes, &error) : NULL;

  if (text)
    chb_roster_read_text (self, file, text);
  else if (bytes)
    add_line (self->faults, file, 0, g_strdup (error->message));
  else
    g_ptr_array_add (self->faults, g_strdup (error->message));
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

ChbRoster *
chb_roster_new (void)
{
  ChbRoster *self = g_new0 (ChbRoster, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (ChbRosterRow));
  self->remarks = g_ptr_array_new_with_free_func (g_free);
  self->faults = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (4096);
  self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
chb_roster_free (ChbRoster *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->remarks);
  g_ptr_array_unref (self->faults);
  g_string_chunk_free (self->strings);
  g_hash_table_unref (self->names);
  g_free (self);
}

void
chb_roster_read_path (ChbRoster *self, const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = g_filename_display_name (path);
  const char *name;

  if (!dir)
    g_ptr_array_add (files, g_strdup (path));
  while (dir && (name = g_dir_read_name (dir)))
    if (g_regex_match_simple ("\\.(csv|tsv|txt)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
      g_ptr_array_add (files, g_build_filename (path, name, NULL));
  if (files->len == 0)
    add_line (self->faults, shown, 0, g_strdup (_ ("The folder holds no roster")));
  g_ptr_array_sort (files, compare_paths);
  for (guint i = 0; i < files->len; i++)
    read_file (self, files->pdata[i]);
}

void
chb_roster_read_text (ChbRoster *self, const char *file, const char *text)
{
  guint faults = self->faults->len, people = self->rows->len;
  g_autoptr (GArray) best = NULL;
  guint header = 0, best_columns = 0;
  gboolean tabular = FALSE;
  int open_quote = 0;

  file = g_string_chunk_insert (self->strings, file);
  /* The delimiter is the one that finds a header with a name and the most beside it. */
  for (const char *delimiter = ",;\t"; *delimiter; delimiter++)
    {
      int quote;
      g_autoptr (GArray) rows = chb_csv_parse (text, *delimiter, &quote);

      tabular |= is_tabular (rows);
      for (guint i = 0; i < MIN (rows->len, ROWS_ABOVE_HEADER); i++)
        {
          guint columns = columns_in (&g_array_index (rows, ChbCsvRow, i));

          tabular |= i == 0 && (columns & (columns - 1)) != 0;
          if ((columns & CHB_BIT (CHB_COLUMN_NAME)) && columns > best_columns)
            {
              g_clear_pointer (&best, g_array_unref);
              best = g_array_ref (rows);
              best_columns = columns;
              header = i;
              open_quote = quote;
            }
        }
    }

  if (best)
    read_table (self, file, best, header);
  else if (text[strspn (text, " \n")] != '\0' && strchr ("{[<", text[strspn (text, " \n")]))
    add_line (self->faults, file, 0, g_strdup (_ ("This is JSON or XML, not a roster")));
  else if (tabular)
    add_line (self->faults, file, 1, g_strdup (_ ("No column is headed “name”")));
  else
    read_names (self, file, best = chb_csv_parse (text, '\x1F', &open_quote));

  if (open_quote > 0)
    add_line (self->faults, file, open_quote, g_strdup (_ ("A quotation mark is opened and never closed")));
  if (self->faults->len == faults && self->rows->len == people)
    add_line (self->faults, file, 0, g_strdup (_ ("There is nobody in it")));
}

const ChbField *
chb_column_field (ChbColumn column)
{
  static const ChbField purse = { .name = "purse", .type = CHB_FIELD_MONEY };
  static const char *const names[CHB_COLUMN_ATTRIBUTES] = { "name",   "rank",  "weight", "kit",   "purse",
                                                            "player", "alias", "home",   "notes", "secret" };
  const ChbField *fields = chb_kind_info (CHB_KIND_KNIGHT)->fields;

  if (column >= CHB_COLUMN_SKILLS)
    return chb_fields_find (fields, chb_skills[column - CHB_COLUMN_SKILLS].key);
  if (column >= CHB_COLUMN_ATTRIBUTES)
    return chb_fields_find (fields, chb_attributes[column - CHB_COLUMN_ATTRIBUTES].key);
  return column == CHB_COLUMN_PURSE ? &purse : chb_fields_find (fields, names[column]);
}

/* A roster that is a list of names, one to a line: typed, copied from a page, or one column of a spreadsheet.
 */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-csv.h"
#include "io/import/chb-roster-private.h"
#include "io/import/chb-roster-realm.h"

#define DELIMITERS ",;\t|"

/* Past a bullet or a number such as "12.", with the space that follows it. */
static const char *
skip_marker (const char *line)
{
  static const char *const bullets[] = { "-", "*", "•", "–", "·" };
  gsize length = strspn (line, "0123456789");

  length = length > 0 && (line[length] == '.' || line[length] == ')') ? length + 1 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (bullets); i++)
    if (g_str_has_prefix (line, bullets[i]))
      length = strlen (bullets[i]);
  return length > 0 && g_ascii_isspace (line[length]) ? line + length + strspn (line + length, " \t") : line;
}

/* "Tam, the Red" is a name. "Tam,14", "Tam, baron" and "Tam, Orsin, Maële" are cells. */
static gboolean
has_several_cells (const char *line)
{
  const char *comma = strchr (line, ',');
  g_autofree char *rest = NULL;
  ChbValue rank;

  if (strpbrk (line, ";|"))
    return TRUE;
  if (!comma)
    return FALSE;
  rest = chb_column_tidy (CHB_COLUMN_RANK, comma + 1);
  return comma[1] != ' ' || strchr (rest, ',') || g_ascii_isdigit (*rest)
         || chb_column_parse (CHB_COLUMN_RANK, rest, ',', &rank, NULL);
}

/* NULL unless the line shows that the text is no list of names. */
static const char *
foreign_kind (const char *line)
{
  if (!strpbrk (line, ":=[{.!?"))
    return NULL;
  if (g_regex_match_simple ("^([a-z_][\\w-]*|Name)(:| ?=) *\\S", line, G_REGEX_RAW, 0))
    return _ ("it has a key and a value, as YAML does");
  if (g_regex_match_simple ("^[\\[{][\\s\\[{]*(\"|$)", line, G_REGEX_RAW, 0))
    return _ ("it is JSON");
  /* Three words in a row without a capital, and the end of a sentence. */
  if (g_regex_match_simple ("( [a-z]+[,;]?){3} .*[.!?]$|( [a-z]+){3}[.!?]( |$)", line, G_REGEX_RAW, 0))
    return _ ("it is a sentence");
  return NULL;
}

/* NULL unless all of the line is one cell in quotation marks. */
static char *
unquote (const char *line)
{
  g_autoptr (ChbCsvReader) reader = NULL;
  const ChbCsvRow *row;

  if (line[0] != '"' || !g_str_has_suffix (line + 1, "\""))
    return NULL;
  reader = chb_csv_reader_new (line, ',');
  row = chb_csv_reader_next (reader);
  return !row ? g_strdup ("") : row->cells->len == 1 ? g_strdup (row->cells->pdata[0]) : NULL;
}

/* Without the empty cells on either side. */
static char *
dup_line (const char *text, gsize length)
{
  gsize start = strspn (text, DELIMITERS " ");

  while (length > start && strchr (DELIMITERS " ", text[length - 1]))
    length--;
  return g_strndup (text + start, length - start);
}

/* A heading makes a title of whatever stands above it. Returns its line, or 0. */
static int
find_heading (const char *text)
{
  g_autoptr (ChbCsvReader) reader = chb_csv_reader_new (text, '\x1F');
  const ChbCsvRow *row;

  for (int i = 0; i < 3 && (row = chb_csv_reader_next (reader)); i++)
    if (row->cells->len > 0 && chb_heading_is_of_names (row->cells->pdata[0], i == 0))
      return row->line;
  return 0;
}

/* FALSE if the text turns out to be something else. */
static gboolean
read_line (ChbRoster *self, ChbRosterRow *row, const char *line)
{
  const char *bare = skip_marker (line);
  g_autofree char *quoted = unquote (bare);
  g_autofree char *name = chb_column_tidy (CHB_COLUMN_NAME, quoted ? quoted : bare);
  const char *kind = quoted ? NULL : foreign_kind (name);
  g_autoptr (GError) error = NULL;

  if (*name == '\0')
    return TRUE;
  if (chb_roster_is_aside (line) || g_str_has_suffix (line, ":"))
    chb_roster_remark (self, row->file, row->line, _ ("The line is no name, and is ignored"));
  else if (kind)
    {
      chb_roster_fault (
          self, row->file, row->line,
          _ ("This is not a table or a list of names: %s. If the line is a name, put it in quotation marks."),
          kind);
      return FALSE;
    }
  else if (!quoted && (strchr (bare, '\t') || has_several_cells (name)))
    {
      g_autofree char *excerpt = chb_text_excerpt (bare);

      chb_roster_fault (
          self, row->file, row->line,
          _ ("No column is headed “name”, and “%s” has several cells. Add a row of headings, or put one name to a line. A name with commas can stand in quotation marks."),
          chb_text_isolate (excerpt));
      return FALSE;
    }
  else if (chb_roster_fill (self, row, CHB_COLUMN_NAME, name, ',', &error))
    chb_roster_add (self, row);
  else
    chb_roster_fault (self, row->file, row->line, _ ("line %d, column %s: %s"), row->line, "name",
                      error->message);
  return TRUE;
}

gboolean
chb_roster_is_aside (const char *line)
{
  return (line[0] == '#' && chb_cell_check_calculated (line, NULL)) || g_str_has_prefix (line, "```");
}

void
chb_roster_read_names (ChbRoster *self, const char *file, const char *text)
{
  guint first = self->rows->len, before = first + self->faults->len;
  int heading = find_heading (text);

  for (int number = 1; *text && !self->has_given_up; number++)
    {
      gsize length = strcspn (text, "\n");
      g_autofree char *line = dup_line (text, length);

      if (*line && number < heading)
        chb_roster_remark (self, file, number, _ ("The line stands above the header, and is ignored"));
      else if (*line && number > heading && !read_line (self, &(ChbRosterRow){ file, number }, line))
        return;
      text += length + (text[length] ? 1 : 0);
    }
  chb_roster_link_rows (self, first);
  if (self->rows->len + self->faults->len == before)
    chb_roster_fault (self, file, 0, _ ("There is nobody in it"));
}

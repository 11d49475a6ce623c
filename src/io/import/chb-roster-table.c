/* A roster that is a table: a header, and a person to a row. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-csv.h"
#include "io/import/chb-roster-private.h"
#include "io/import/chb-roster-quotes.h"
#include "io/import/chb-roster-realm.h"
#include "rules/heraldry/chb-arms.h"

#define ROWS_ABOVE_HEADER 20
#define HEADER_WITHIN ((gsize) 1 << 20) /* bytes */

typedef struct
{
  char delimiter;
  int line;
  int score;
  gboolean has_name;
} Header;

typedef struct
{
  ChbRoster *roster;
  const char *file;
  char delimiter;
  GPtrArray *headings;
  GArray *columns;   /* a ChbColumn for each heading */
  GPtrArray *skills; /* for each heading, the campaign's own skill that it names, or NULL */
  guint name_cell;
  gboolean is_spaced;
  gboolean told_unheaded, told_nameless;
} Table;

static const char *
cell_at (const ChbCsvRow *row, guint index)
{
  return index < row->cells->len ? row->cells->pdata[index] : "";
}

static gboolean
is_blank (const char *cell)
{
  return cell[strspn (cell, " \t")] == '\0';
}

static ChbColumn
column_at (const Table *self, guint index)
{
  return g_array_index (self->columns, ChbColumn, index);
}

/* The row that has most known headings is the header; one with a name beats any without. */
static Header
rate_header (const ChbCsvRow *row, char delimiter)
{
  Header header = { delimiter, row->line };
  int known = 0, filled = 0;

  for (guint i = 0; i < row->cells->len; i++)
    {
      ChbColumn column = chb_column_for_heading (cell_at (row, i));

      known += column < CHB_N_COLUMNS ? 1 : 0;
      filled += is_blank (cell_at (row, i)) ? 0 : 1;
      header.has_name |= column == CHB_COLUMN_NAME;
    }
  if (header.has_name ? filled > 1 : known > 1)
    header.score = known + (header.has_name ? CHB_CSV_MAX_CELLS : 0);
  return header;
}

static Header
find_header (const char *text)
{
  g_autofree char *start = g_strndup (text, strnlen (text, HEADER_WITHIN));
  Header best = { 0 };

  for (const char *delimiter = ",;\t|"; *delimiter; delimiter++)
    {
      g_autoptr (ChbCsvReader) reader = chb_csv_reader_new (start, *delimiter);
      const ChbCsvRow *row;

      for (int i = 0; i <= ROWS_ABOVE_HEADER && (row = chb_csv_reader_next (reader)); i++)
        {
          Header header = rate_header (row, *delimiter);

          if (header.score > best.score)
            best = header;
        }
    }
  return best;
}

/* An exported roster has its blazons beside the arms. By themselves, they are the arms. */
static ChbColumn
column_under (const ChbCsvRow *header, guint index)
{
  gboolean stands_for_arms = g_ascii_strcasecmp (cell_at (header, index), "blazon") == 0;

  for (guint i = 0; i < header->cells->len && stands_for_arms; i++)
    stands_for_arms = chb_column_for_heading (cell_at (header, i)) != CHB_COLUMN_ARMS;
  return stands_for_arms ? CHB_COLUMN_ARMS : chb_column_for_heading (cell_at (header, index));
}

static gboolean
is_same_skill (gconstpointer earlier, gconstpointer skill)
{
  return earlier && g_str_equal (((const ChbSkillInfo *) earlier)->key, ((const ChbSkillInfo *) skill)->key);
}

static void
read_header (Table *self, const ChbCsvRow *row)
{
  g_autoptr (GString) derived = g_string_new (NULL);
  const char *separator = strchr (row->source, self->delimiter);
  ChbColumnSet seen = 0;

  self->is_spaced = separator && separator[1] == ' ';
  for (guint i = 0; i < row->cells->len; i++)
    {
      ChbColumn column = column_under (row, i);
      char *heading = chb_text_excerpt (cell_at (row, i));
      const ChbSkillInfo *skill =
          column == CHB_COLUMN_UNKNOWN ? chb_roster_skill_for_heading (self->roster, cell_at (row, i)) : NULL;

      g_ptr_array_add (self->headings, heading);
      g_array_append_val (self->columns, column);
      if (column == CHB_COLUMN_NAME)
        self->name_cell = i;
      if (column == CHB_COLUMN_DERIVED)
        g_string_append (chb_text_separate (derived, ", "), heading);
      else if (column == CHB_COLUMN_UNKNOWN && *heading && !skill)
        chb_roster_remark (self->roster, self->file, row->line, _ ("The column “%s” is unknown, and ignored"),
                           chb_text_isolate (heading));
      else if (skill ? g_ptr_array_find_with_equal_func (self->skills, skill, is_same_skill, NULL)
                     : column != CHB_COLUMN_UNKNOWN && (seen & CHB_COLUMN_BIT (column)))
        chb_roster_fault (self->roster, self->file, row->line, _ ("The column “%s” repeats an earlier one"),
                          chb_text_isolate (heading));
      seen |= CHB_COLUMN_BIT (column);
      g_ptr_array_add (self->skills, (gpointer) skill);
    }
  if (derived->len > 0)
    chb_roster_remark (self->roster, self->file, row->line,
                       _ ("The campaign works these out for itself, so they are ignored: %s"), derived->str);
}

static gboolean
repeats_header (const Table *self, const ChbCsvRow *row)
{
  if (g_ascii_strcasecmp (cell_at (row, self->name_cell), self->headings->pdata[self->name_cell]) != 0)
    return FALSE;
  for (guint i = 0; i < self->columns->len; i++)
    if (column_under (row, i) != column_at (self, i))
      return FALSE;
  return TRUE;
}

/* Someone who has a rank is a person, whatever he is called. */
static gboolean
is_totals (const Table *self, const ChbCsvRow *row)
{
  gboolean says_so = FALSE;

  for (guint i = 0; i < self->columns->len; i++)
    {
      static const char *const words[] = { "total",       "totals", "total:", "subtotal",
                                           "grand total", "sum",    "average" };

      if (column_at (self, i) == CHB_COLUMN_RANK && i > 0 && !is_blank (cell_at (row, i)))
        return FALSE;
      if (i == self->name_cell || (i == 0 && is_blank (cell_at (row, self->name_cell))))
        for (gsize j = 0; j < G_N_ELEMENTS (words); j++)
          says_so |= g_ascii_strcasecmp (cell_at (row, i), words[j]) == 0;
    }
  return says_so;
}

/* Row numbers and tick boxes are often filled down beyond the last person. */
static gboolean
is_spare (const Table *self, const ChbCsvRow *row)
{
  for (guint i = 0; i < self->columns->len; i++)
    if (column_at (self, i) < CHB_N_COLUMNS)
      {
        ChbColumn column = column_at (self, i);
        g_autofree char *text = chb_column_tidy (column, cell_at (row, i));
        ChbValue value;

        if (*text
            && !(chb_column_field (column)->type == CHB_FIELD_BOOL
                 && chb_column_parse (column, text, ',', &value, NULL) && !value.number))
          return FALSE;
      }
  return TRUE;
}

/* The line below a Markdown table's header. */
static gboolean
is_rule (const Table *self, const ChbCsvRow *row)
{
  return self->delimiter == '|' && strspn (row->source, "|-: \t") == strcspn (row->source, "\n");
}

/* Whether the row is no person's. */
static gboolean
pass_over (Table *self, const ChbCsvRow *row)
{
  const char *name = cell_at (row, self->name_cell);

  if (is_rule (self, row) || repeats_header (self, row))
    return TRUE;
  if (row->cells->len == 1 && chb_roster_is_aside (cell_at (row, 0)))
    chb_roster_remark (self->roster, self->file, row->line, _ ("The line is no name, and is ignored"));
  else if (is_totals (self, row))
    chb_roster_remark (self->roster, self->file, row->line, _ ("The row of totals is ignored"));
  else if (!is_blank (name) || !is_spare (self, row))
    return FALSE;
  else if (!self->told_nameless)
    {
      chb_roster_remark (self->roster, self->file, row->line, _ ("Rows with no name or figures are ignored"));
      self->told_nameless = TRUE;
    }
  return TRUE;
}

/* A GM's own column of that name may hold anything, so it is never a fault. */
static void
remark_on_arms (Table *self, const ChbRosterRow *row, const GError *error)
{
  g_autofree char *doubts = row->given & CHB_COLUMN_BIT (CHB_COLUMN_ARMS)
                                ? chb_arms_describe_doubts (row->values[CHB_COLUMN_ARMS].text)
                                : NULL;

  if (error)
    chb_roster_remark (self->roster, self->file, row->line, _ ("The arms are ignored: %s"), error->message);
  else if (doubts)
    chb_roster_remark (self->roster, self->file, row->line,
                       _ ("The blazon is kept, and painted as far as it is understood: %s"), doubts);
}

static void
read_level (ChbRosterRow *row, ChbSkillInfo skill, const char *cell, GError **error)
{
  ChbColumn like = skill.is_attribute ? CHB_COLUMN_ATTRIBUTES : CHB_COLUMN_SKILLS;
  g_autofree char *text = chb_column_tidy (like, cell);
  ChbValue level;

  if (*text && chb_column_parse (like, text, ',', &level, error))
    {
      skill.level = (int) level.number;
      chb_roster_row_add_skill (row, &skill);
    }
}

static void
read_cell (Table *self, ChbRosterRow *row, guint index, const char *cell)
{
  ChbColumn column = column_at (self, index);
  const char *heading = self->headings->pdata[index];
  g_autoptr (GError) error = NULL;

  /* Where semicolons part the cells, the comma is the decimal mark. */
  if (column < CHB_N_COLUMNS)
    chb_roster_fill (self->roster, row, column, cell, self->delimiter == ';' ? '.' : ',', &error);
  else if (g_ascii_strcasecmp (heading, "id") == 0)
    row->id = chb_id_parse (cell);
  else if (self->skills->pdata[index])
    read_level (row, *(const ChbSkillInfo *) self->skills->pdata[index], cell, &error);
  if (column == CHB_COLUMN_ARMS)
    remark_on_arms (self, row, error);
  else if (error)
    chb_roster_fault (self->roster, self->file, row->line, _ ("line %d, column %s: %s"), row->line, heading,
                      error->message);
  else if (*heading == '\0' && !is_blank (cell) && !self->told_unheaded)
    {
      chb_roster_remark (self->roster, self->file, row->line, _ ("Column %u has no heading, and is ignored"),
                         index + 1);
      self->told_unheaded = TRUE;
    }
}

static void
read_row (Table *self, const ChbCsvRow *source)
{
  ChbRosterRow row = { self->file, source->line };

  for (guint i = self->columns->len; i < source->cells->len; i++)
    if (!is_blank (cell_at (source, i)))
      {
        chb_roster_fault (
            self->roster, self->file, row.line,
            _ ("The row has more cells than the header. A cell that holds the separator, such as a comma, needs quotation marks."));
        return;
      }
  for (guint i = 0; i < self->columns->len; i++)
    read_cell (self, &row, i, cell_at (source, i));
  chb_roster_add (self->roster, &row);
}

/* FALSE, with a fault, unless the row's cells are certain. */
static gboolean
check_row (Table *self, const ChbCsvRow *row)
{
  ChbTableShape shape = { self->delimiter, self->is_spaced, self->columns };

  if (row->defect == CHB_CSV_OPEN_QUOTE)
    chb_roster_fault (
        self->roster, self->file, row->line,
        _ ("A quotation mark opens a cell and does not close it. Remove the mark, or put the cell in quotation marks and double those within it."));
  else if (row->defect == CHB_CSV_TOO_WIDE)
    chb_roster_fault (self->roster, self->file, row->line, _ ("The row is over the limit of 16,384 cells"));
  else if (self->columns->len > 0 && chb_row_reads_two_ways (row, &shape))
    chb_roster_fault (
        self->roster, self->file, row->line,
        _ ("The quotation marks can be read two ways: what they enclose may be one cell, or other cells and rows. Remove the mark that begins the cell, or the separators within it."));
  else
    return TRUE;
  return FALSE;
}

gboolean
chb_roster_read_table (ChbRoster *self, const char *file, const char *text)
{
  Header header = find_header (text);
  g_autoptr (GPtrArray) headings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (ChbColumn));
  g_autoptr (GPtrArray) skills = g_ptr_array_new ();
  g_autoptr (ChbCsvReader) reader = chb_csv_reader_new (text, header.delimiter);
  Table table = { self, file, header.delimiter, headings, columns, skills };
  guint first = self->rows->len;
  guint before = self->rows->len + self->faults->len;
  const ChbCsvRow *row;

  if (header.score == 0)
    return FALSE;
  if (!header.has_name)
    chb_roster_fault (self, file, header.line, _ ("No column is headed “name”"));
  while (header.has_name && !self->has_given_up && (row = chb_csv_reader_next (reader)))
    {
      if (row->line == header.line)
        read_header (&table, row);
      if (!check_row (&table, row))
        continue;
      if (row->line < header.line)
        chb_roster_remark (self, file, row->line, _ ("The line stands above the header, and is ignored"));
      else if (row->line > header.line && !pass_over (&table, row))
        read_row (&table, row);
    }
  chb_roster_link_rows (self, first);
  if (self->rows->len + self->faults->len == before)
    chb_roster_fault (self, file, 0, _ ("There is nobody in it"));
  return TRUE;
}

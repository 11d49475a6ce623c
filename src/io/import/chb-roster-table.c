/* A roster that is a table: a header, and a person to a row. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-header.h"
#include "io/import/chb-roster-private.h"
#include "io/import/chb-roster-quotes.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-sideways.h"
#include "rules/heraldry/chb-arms.h"

/* So many attributes and skills among the names show that the table lies on its side. */
#define HEADINGS_FOR_NAMES 3
#define EXAMPLES_WITHIN 20 /* lines */

typedef struct
{
  ChbRoster *roster;
  const char *file;
  ChbRowSource *rows;
  GArray *headings; /* of ChbHeading; NULL until the header */
  GArray *columns;  /* a ChbColumn for each heading */
  guint name_cell;  /* the first that has a name or a part of one */
  guint headed, header_span;
  int header_line;
  int figures_for_names, sure_headings;
  gboolean is_spaced;
  gboolean is_turned; /* its rows are the file's columns */
  gboolean told_unheaded, told_nameless;
} Table;

static ChbColumn
column_at (const Table *self, guint index)
{
  return g_array_index (self->columns, ChbColumn, index);
}

static ChbHeading *
heading_at (const Table *self, guint index)
{
  return &g_array_index (self->headings, ChbHeading, index);
}

/* Lists it in the roster, which owns its headings. */
static void
take_header (Table *self, const ChbCsvRow *row)
{
  const char *separator = strchr (row->source, self->rows->delimiter);
  ChbRosterTable listed = { self->file, chb_header_read (self->roster, self->file, row,
                                                         self->rows->sheet ? self->rows->sheet->width : 0) };

  g_ptr_array_add (self->roster->tables, g_memdup2 (&listed, sizeof listed));
  self->headings = listed.headings;
  self->is_spaced = separator && separator[1] == ' ';
  self->header_span = self->rows->span;
  self->header_line = row->line;
  self->name_cell = self->headings->len;
  for (guint i = 0; i < self->headings->len; i++)
    {
      g_array_append_val (self->columns, heading_at (self, i)->column);
      self->headed += *heading_at (self, i)->text ? 1 : 0;
      if (CHB_COLUMN_BIT (column_at (self, i)) & CHB_NAME_COLUMNS)
        self->name_cell = MIN (self->name_cell, i);
    }
}

static void
take_examples (Table *self, const ChbCsvRow *row)
{
  for (guint i = 0; i < MIN (row->cells->len, self->headings->len); i++)
    if (!heading_at (self, i)->example && !chb_cell_is_blank (chb_cell_at (row, i)))
      heading_at (self, i)->example = chb_text_excerpt (chb_cell_at (row, i));
}

static void
list_meaning (const ChbHeading *heading, GString *list)
{
  g_autofree char *meaning = chb_heading_meaning (heading);

  g_string_append_printf (
      chb_text_separate (list, ", "), "%s → %s",
      chb_text_isolate (*heading->text ? heading->text : heading->key),
      heading->skill.key && !heading->is_new_skill ? chb_text_isolate (heading->skill.name) : meaning);
}

static void
review_header (Table *self, int line)
{
  g_autoptr (GString) derived = g_string_new (NULL);
  g_autoptr (GString) guessed = g_string_new (NULL);
  g_autoptr (GString) recalled = g_string_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->headings->len; i++)
    {
      const ChbHeading *heading = heading_at (self, i);
      gboolean is_read = heading->column < CHB_COLUMN_UNKNOWN || heading->skill.key;

      if (heading->is_recalled)
        list_meaning (heading, recalled);
      else if (!heading->is_chosen && is_read && heading->column != chb_column_for_heading (heading->text))
        list_meaning (heading, guessed);
      if (heading->column == CHB_COLUMN_DERIVED)
        g_string_append (chb_text_separate (derived, ", "), heading->text);
      else if (heading->column == CHB_COLUMN_UNKNOWN && *heading->text && !is_read)
        chb_roster_remark (self->roster, self->file, line, _ ("The column “%s” is unknown, and ignored"),
                           chb_text_isolate (heading->text));
      else if (is_read
               && !g_hash_table_add (seen, heading->skill.key
                                               ? g_strconcat (CHB_SKILL_PREFIX, heading->skill.key, NULL)
                                               : chb_heading_meaning (heading)))
        chb_roster_fault (self->roster, self->file, line, _ ("The column “%s” repeats an earlier one"),
                          chb_text_isolate (heading->text));
    }
  if (guessed->len > 0)
    chb_roster_remark (self->roster, self->file, line, _ ("Understood as: %s"), guessed->str);
  if (recalled->len > 0)
    chb_roster_remark (self->roster, self->file, line, _ ("As chosen for an earlier file like it: %s"),
                       recalled->str);
  if (derived->len > 0)
    chb_roster_remark (self->roster, self->file, line,
                       _ ("The campaign works these out for itself, so they are ignored: %s"), derived->str);
}

static gboolean
repeats_header (const Table *self, const ChbCsvRow *row)
{
  g_autoptr (GArray) again = NULL;

  if (g_ascii_strcasecmp (chb_cell_at (row, self->name_cell), heading_at (self, self->name_cell)->text) != 0)
    return FALSE;
  again = chb_header_read (self->roster, self->file, row, self->headings->len);
  for (guint i = 0; i < self->columns->len; i++)
    if (g_array_index (again, ChbHeading, i).column != column_at (self, i))
      return FALSE;
  return TRUE;
}

/* A title within the table: one cell that is merged across it, or that names a group. */
static gboolean
is_banner (const Table *self, const ChbCsvRow *row)
{
  const char *only = NULL;

  for (guint i = 0; i < row->cells->len; i++)
    {
      if (chb_cell_is_blank (chb_cell_at (row, i)))
        continue;
      if (only)
        return FALSE;
      only = chb_cell_at (row, i);
    }
  return only
         && ((self->rows->span >= self->headed && self->rows->span > self->header_span)
             || chb_cell_names_a_group (only));
}

/* Someone who has a rank is a person, whatever he is called. */
static gboolean
is_totals (const Table *self, const ChbCsvRow *row)
{
  gboolean says_so = FALSE;

  for (guint i = 0; i < MIN (self->columns->len, row->cells->len); i++)
    {
      static const char *const words[] = { "total",       "totals", "total:", "subtotal",
                                           "grand total", "sum",    "average" };

      if (column_at (self, i) == CHB_COLUMN_RANK && i > 0 && !chb_cell_is_blank (chb_cell_at (row, i)))
        return FALSE;
      if (i == self->name_cell || (i == 0 && chb_cell_is_blank (chb_cell_at (row, self->name_cell))))
        for (gsize j = 0; j < G_N_ELEMENTS (words); j++)
          says_so |= g_ascii_strcasecmp (chb_cell_at (row, i), words[j]) == 0;
    }
  return says_so;
}

/* Row numbers and tick boxes are often filled down beyond the last person. */
static gboolean
is_spare (const Table *self, const ChbCsvRow *row)
{
  for (guint i = 0; i < MIN (self->columns->len, row->cells->len); i++)
    if (column_at (self, i) < CHB_COLUMN_UNKNOWN && column_at (self, i) != CHB_COLUMN_ID)
      {
        ChbColumn column = column_at (self, i) < CHB_N_COLUMNS ? column_at (self, i) : CHB_COLUMN_NAME;
        g_autofree char *text = chb_column_tidy (column, chb_cell_at (row, i));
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
  return self->rows->delimiter == '|' && strspn (row->source, "|-: \t") == strcspn (row->source, "\n");
}

/* Whether the row is no person's. */
static gboolean
pass_over (Table *self, const ChbCsvRow *row)
{
  const char *name = chb_cell_at (row, self->name_cell);

  if (is_rule (self, row) || repeats_header (self, row))
    return TRUE;
  if ((row->cells->len == 1 && chb_roster_is_aside (chb_cell_at (row, 0))) || is_banner (self, row))
    chb_roster_remark (self->roster, self->file, row->line, _ ("The line is no name, and is ignored"));
  else if (is_totals (self, row))
    chb_roster_remark (self->roster, self->file, row->line, _ ("The row of totals is ignored"));
  else if (!chb_cell_is_blank (name) || !is_spare (self, row))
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
fault_cell (Table *self, int line, guint index, const GError *error)
{
  g_autofree char *address =
      self->is_turned ? chb_cell_address ((int) index + 1, (guint) line - 1) : chb_cell_address (line, index);
  const char *heading = chb_text_isolate (heading_at (self, index)->text);

  if (self->is_turned)
    chb_roster_fault (self->roster, self->file, (int) index + 1, _ ("%s (cell %s): %s"), heading, address,
                      error->message);
  else if (self->rows->sheet)
    chb_roster_fault (self->roster, self->file, line, _ ("row %d, column %s (cell %s): %s"), line, heading,
                      address, error->message);
  else
    chb_roster_fault (self->roster, self->file, line, _ ("line %d, column %s: %s"), line, heading,
                      error->message);
}

static void
read_id (Table *self, ChbRosterRow *row, const char *cell)
{
  g_autofree char *text = chb_column_tidy (CHB_COLUMN_RANK, cell);

  row->label = *text ? chb_roster_keep (self->roster, text) : NULL;
  row->id = chb_id_parse (text);
}

static void
read_cell (Table *self, ChbRosterRow *row, guint index, const char *cell)
{
  const ChbHeading *heading = heading_at (self, index);
  ChbColumn column = heading->column;
  g_autoptr (GError) error = NULL;

  if (column < CHB_N_COLUMNS && chb_field_is_text (chb_column_field (column))
      && !chb_cell_check_calculated (cell, &error))
    {
      chb_roster_remark (self->roster, self->file, row->line, _ ("The cell under “%s” is ignored: %s"),
                         chb_text_isolate (heading->text), error->message);
      return;
    }
  /* Where semicolons part the cells, the comma is the decimal mark. */
  if (column < CHB_N_COLUMNS)
    chb_roster_fill (self->roster, row, column, cell, self->rows->delimiter == ';' ? '.' : ',', &error);
  else if (column == CHB_COLUMN_ID)
    read_id (self, row, cell);
  else if (heading->skill.key)
    read_level (row, heading->skill, cell, &error);
  if (column == CHB_COLUMN_RANK && !error)
    chb_roster_row_learn_sex (row, cell);
  if (column == CHB_COLUMN_ARMS)
    remark_on_arms (self, row, error);
  else if (error)
    fault_cell (self, row->line, index, error);
  else if (*heading->text == '\0' && !heading->is_chosen && !chb_cell_is_blank (cell) && !self->told_unheaded)
    {
      chb_roster_remark (self->roster, self->file, row->line, _ ("Column %u has no heading, and is ignored"),
                         index + 1);
      self->told_unheaded = TRUE;
    }
}

/* Beside just one of its parts, a column headed "name" may be the other part or the whole. */
static char *
join_name (const char *given, const char *whole, const char *family)
{
  gboolean is_whole = *whole && *given && *family;
  const char *before = is_whole || strstr (whole, given) ? "" : given;
  const char *after = is_whole || strstr (whole, family) ? "" : family;

  return g_strconcat (before, " ", whole, *whole ? " " : "", after, NULL);
}

static void
read_name (Table *self, ChbRosterRow *row, const ChbCsvRow *source)
{
  g_autofree char *given = NULL, *whole = NULL, *family = NULL, *name = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = self->name_cell; i < MIN (self->columns->len, source->cells->len); i++)
    {
      ChbColumn column = column_at (self, i);
      char **part = column == CHB_COLUMN_NAME ? &whole : column == CHB_COLUMN_GIVEN_NAME ? &given : &family;

      if (!(CHB_COLUMN_BIT (column) & CHB_NAME_COLUMNS) || *part)
        continue;
      /* A dash for a family name says that he has none. */
      *part = chb_column_tidy (column == CHB_COLUMN_NAME ? column : CHB_COLUMN_RANK, chb_cell_at (source, i));
      if (!chb_cell_check_calculated (*part, &error))
        {
          fault_cell (self, row->line, i, error);
          return;
        }
    }
  name = join_name (given ? given : "", whole ? whole : "", family ? family : "");
  if (!chb_roster_fill (self->roster, row, CHB_COLUMN_NAME, name, ',', &error))
    fault_cell (self, row->line, self->name_cell, error);
}

/* As on a character sheet, where "Name" has the name beside it and the figures below. */
static void
check_upright (Table *self, const ChbRosterRow *row)
{
  const char *name = chb_roster_row_has (row, CHB_COLUMN_NAME) ? chb_roster_row_name (row) : "";

  if (self->figures_for_names == HEADINGS_FOR_NAMES || self->sure_headings == CHB_SURE_HEADINGS)
    return;
  if (row->given == CHB_COLUMN_BIT (CHB_COLUMN_NAME) && chb_column_for_heading (name) < CHB_N_COLUMNS)
    self->figures_for_names++;
  if (row->line <= self->header_line + CHB_SIDE_HEADINGS_WITHIN && chb_heading_is_no_name (name))
    self->sure_headings++;
  if (self->figures_for_names == HEADINGS_FOR_NAMES || self->sure_headings == CHB_SURE_HEADINGS)
    chb_roster_fault (
        self->roster, self->file, row->line,
        _ ("The headings run down the side, as on a character sheet. Copy them into one row or column, with each person’s figures in another."));
}

static guint64
digest_cells (const ChbCsvRow *row)
{
  guint64 digest = 1;

  for (guint i = 0; i < row->cells->len; i++)
    digest = (digest ^ g_str_hash (chb_cell_at (row, i))) * G_GUINT64_CONSTANT (1099511628211);
  return digest | 1;
}

static void
read_row (Table *self, const ChbCsvRow *source)
{
  ChbRosterRow row = { self->file, source->line, .is_in_sheet = self->rows->sheet != NULL,
                       .digest = digest_cells (source) };

  for (guint i = self->columns->len; i < source->cells->len; i++)
    if (!chb_cell_is_blank (chb_cell_at (source, i)))
      {
        chb_roster_fault (
            self->roster, self->file, row.line,
            _ ("The row has more cells than the header. A cell that holds the separator, such as a comma, needs quotation marks."));
        return;
      }
  take_examples (self, source);
  read_name (self, &row, source);
  for (guint i = 0; i < MIN (self->columns->len, source->cells->len); i++)
    if (!(CHB_COLUMN_BIT (column_at (self, i)) & CHB_NAME_COLUMNS))
      read_cell (self, &row, i, chb_cell_at (source, i));
  row.assumed &= ~row.given;
  check_upright (self, &row);
  chb_roster_add (self->roster, &row);
}

/* FALSE, with a fault, unless the row's cells are certain. */
static gboolean
check_row (Table *self, const ChbCsvRow *row)
{
  ChbTableShape shape = { self->rows->delimiter, self->is_spaced, self->columns };

  if (row->defect == CHB_CSV_OPEN_QUOTE)
    chb_roster_fault (
        self->roster, self->file, row->line,
        _ ("A quotation mark opens a cell and does not close it. Remove the mark, or put the cell in quotation marks and double those within it."));
  else if (row->defect == CHB_CSV_TOO_WIDE)
    chb_roster_fault (self->roster, self->file, row->line, _ ("The row is over the limit of 16,384 cells"));
  else if (!self->rows->sheet && self->columns->len > 0 && chb_row_reads_two_ways (row, &shape))
    chb_roster_fault (
        self->roster, self->file, row->line,
        _ ("The quotation marks can be read two ways: what they enclose may be one cell, or other cells and rows. Remove the mark that begins the cell, or the separators within it."));
  else
    return TRUE;
  return FALSE;
}

/* Of a table that cannot be read, so that the GM can say what its columns are. */
static void
offer_header (ChbRoster *roster, const char *file, ChbRowSource *rows, ChbHeader header)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (ChbColumn));
  Table table = { roster, file, rows, .columns = columns };
  const ChbCsvRow *row;

  rows->delimiter = header.delimiter;
  while (header.line > 0 && (row = chb_row_source_next (rows)) && row->line <= header.line + EXAMPLES_WITHIN)
    if (row->line == header.line)
      take_header (&table, row);
    else if (table.headings)
      take_examples (&table, row);
}

/* The GM has named the columns of a table that has no header: its first row has a figure, and no heading. */
static gboolean
header_is_a_person (const Table *self)
{
  gboolean has_figure = FALSE;

  for (guint i = 0; i < self->headings->len; i++)
    {
      const ChbHeading *heading = heading_at (self, i);

      if (!heading->is_chosen && (heading->column < CHB_COLUMN_UNKNOWN || heading->skill.key))
        return FALSE;
      has_figure |= g_ascii_string_to_unsigned (heading->text, 10, 0, G_MAXUINT, NULL, NULL);
    }
  return has_figure;
}

static void
read_rows (ChbRoster *roster, const char *file, ChbRowSource *rows, ChbHeader header, gboolean is_turned)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (ChbColumn));
  Table table = { roster, file, rows, .columns = columns, .is_turned = is_turned };
  guint first = roster->rows->len, before = first + roster->faults->len;
  const ChbCsvRow *row;

  rows->delimiter = header.delimiter;
  while (!roster->has_given_up && (row = chb_row_source_next (rows)))
    {
      if (row->line == header.line)
        {
          take_header (&table, row);
          review_header (&table, row->line);
        }
      if (!check_row (&table, row))
        continue;
      if (!table.headings)
        chb_roster_remark (roster, file, row->line, _ ("The line stands above the header, and is ignored"));
      else if (row->line == header.line && table.name_cell < columns->len && header_is_a_person (&table))
        {
          chb_roster_remark (roster, file, row->line,
                             _ ("The table has no headings, so this row is a person too"));
          read_row (&table, row);
        }
      else if (row->line > header.line && table.name_cell < columns->len && !pass_over (&table, row))
        read_row (&table, row);
    }
  chb_roster_link_rows (roster, first);
  if (roster->rows->len + roster->faults->len == before)
    chb_roster_fault (roster, file, 0, _ ("There is nobody in it"));
}

static void
read_turned (ChbRoster *roster, const char *file, const ChbSheet *sheet, ChbHeader header)
{
  g_auto (ChbRowSource) rows = { .sheet = sheet };

  chb_roster_remark (roster, file, header.line,
                     _ ("The headings run down the side, so each column is read as a person’s row"));
  /* The separator now only tells the decimal mark. */
  header.delimiter = header.delimiter == ';' ? ';' : ',';
  header.line = g_array_index (sheet->rows, ChbSheetRow, 0).number;
  read_rows (roster, file, &rows, header, TRUE);
}

gboolean
chb_roster_read_table (ChbRoster *self, const char *file, ChbRowSource *rows)
{
  ChbHeader header = chb_header_find (self, file, rows);
  gboolean has_names = header.score > 0 && header.has_name;
  g_autoptr (ChbWorkbook) turned = has_names ? chb_row_source_turn (rows, header) : NULL;

  if (turned)
    read_turned (self, file, turned->sheets->pdata[0], header);
  else if (has_names)
    read_rows (self, file, rows, header, FALSE);
  else if (header.score > 0)
    {
      chb_roster_fault (self, file, header.line, _ ("No column is headed “name”"));
      offer_header (self, file, rows, header);
    }
  return header.score > 0;
}

void
chb_roster_read_list (ChbRoster *self, const char *file, ChbRowSource *rows, const char *text)
{
  guint faults = self->faults->len;

  chb_roster_read_names (self, file, text);
  if (self->faults->len > faults)
    offer_header (self, file, rows, chb_header_find (self, file, rows));
}

void
chb_roster_read_delimited (ChbRoster *self, const char *file, const char *text)
{
  g_auto (ChbRowSource) rows = { text };

  if (!chb_roster_read_table (self, file, &rows))
    chb_roster_read_list (self, file, &rows, text);
}

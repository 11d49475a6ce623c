/* Which sheets of a workbook are read as rosters. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-header.h"
#include "io/import/chb-roster-private.h"
#include "io/workbook/chb-workbook.h"

/* How surely a sheet holds a roster. */
typedef enum
{
  SHEET_EMPTY,
  SHEET_FILLED,
  SHEET_HAS_NAMES,
  SHEET_HAS_FIGURES,
} Promise;

typedef struct
{
  const ChbSheet *sheet;
  const char *label; /* the file's name and its own */
  Promise promise;
  int order; /* those with the highest might be taken */
  gboolean is_taken;
} Candidate;

static const ChbSheetRow *
row_at (const ChbSheet *sheet, guint index)
{
  return &g_array_index (sheet->rows, ChbSheetRow, index);
}

/* A row to a line, with tabs between its cells. */
static char *
write_out (const ChbSheet *sheet)
{
  GString *out = g_string_new (NULL);
  int line = 1;

  for (guint i = 0; i < sheet->rows->len && out->len < CHB_IMPORT_SIZE_LIMIT; i++)
    {
      const GPtrArray *cells = row_at (sheet, i)->cells;

      for (; line < row_at (sheet, i)->number; line++)
        g_string_append_c (out, '\n');
      for (guint j = 0, written = 0; j < cells->len && out->len < CHB_IMPORT_SIZE_LIMIT; j++)
        if (*(const char *) cells->pdata[j])
          {
            g_autofree char *text = chb_column_tidy (CHB_COLUMN_NAME, cells->pdata[j]);

            g_string_append (g_string_append (out, written++ > 0 ? "\t" : ""), text);
          }
    }
  return g_string_free (out, FALSE);
}

/* A heading of names alone in its row, near the top and with more below it. */
static gboolean
heads_names (const ChbSheet *sheet)
{
  for (guint i = 0; i < 3 && i + 1 < sheet->rows->len; i++)
    {
      const GPtrArray *cells = row_at (sheet, i)->cells;

      if (chb_heading_is_of_names (cells->pdata[cells->len - 1], i == 0))
        return TRUE;
    }
  return FALSE;
}

static Candidate
judge (ChbRoster *self, const char *file, const ChbSheet *sheet)
{
  g_autofree char *label = g_strdup_printf ("%s [%s]", file, chb_text_isolate (sheet->name));
  Candidate candidate = { sheet, chb_roster_keep (self, label) };
  ChbHeader header = chb_header_find (self, label, &(ChbRowSource){ .sheet = sheet });

  if (sheet->rows->len == 0)
    return candidate;
  if (header.score > 0 && header.has_name && header.line < row_at (sheet, sheet->rows->len - 1)->number)
    candidate.promise = header.known > 1 ? SHEET_HAS_FIGURES : SHEET_HAS_NAMES;
  else
    candidate.promise = header.score == 0 && heads_names (sheet) ? SHEET_HAS_NAMES : SHEET_FILLED;
  /* A hidden roster is taken only if no other is in sight. */
  candidate.order = (int) candidate.promise
                    + (sheet->is_hidden                   ? 0
                       : candidate.promise > SHEET_FILLED ? SHEET_HAS_FIGURES
                                                          : 0);
  candidate.order = 2 * candidate.order + (sheet->is_hidden ? 0 : 1);
  return candidate;
}

/* Those of at least that order. */
static char *
list_names (const GArray *candidates, int order)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < candidates->len; i++)
    if (g_array_index (candidates, Candidate, i).order >= order)
      g_string_append_printf (chb_text_separate (list, ", "), _ ("“%s”"),
                              chb_text_isolate (g_array_index (candidates, Candidate, i).sheet->name));
  return g_string_free (list, FALSE);
}

static void
take_best (GArray *candidates, int best)
{
  for (guint i = 0; i < candidates->len; i++)
    g_array_index (candidates, Candidate, i).is_taken |=
        g_array_index (candidates, Candidate, i).order == best;
}

static gboolean
take_named (ChbRoster *self, const char *file, GArray *candidates, const char *name)
{
  g_autofree char *wanted = chb_text_name_key (name), *names = NULL;

  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);
      g_autofree char *key = chb_text_name_key (candidate->sheet->name);

      if (g_str_equal (key, wanted))
        return candidate->is_taken = TRUE;
    }
  names = list_names (candidates, 0);
  chb_roster_fault (self, file, 0, _ ("No sheet called “%s” has anything in it. These have: %s"),
                    chb_text_isolate (name), names);
  return FALSE;
}

/* FALSE, with a fault, if the GM has yet to say which. */
static gboolean
take_sheets (ChbRoster *self, ChbRosterBook *book, GArray *candidates)
{
  g_autoptr (GPtrArray) chosen = chb_roster_chosen_sheets (self, book->file);
  g_autofree char *names = NULL;
  const Candidate *best = &g_array_index (candidates, Candidate, 0);

  for (guint i = 0; i < candidates->len; i++)
    if (g_array_index (candidates, Candidate, i).order > best->order)
      best = &g_array_index (candidates, Candidate, i);
  for (guint i = 0; i < candidates->len; i++)
    book->rosters += g_array_index (candidates, Candidate, i).order == best->order ? 1 : 0;

  for (guint i = 0; i < chosen->len; i++)
    if (*(const char *) chosen->pdata[i] == '\0')
      take_best (candidates, best->order);
    else if (!take_named (self, book->file, candidates, chosen->pdata[i]))
      return FALSE;
  if (chosen->len == 0 && book->rosters == 1)
    take_best (candidates, best->order);
  if (chosen->len > 0 || book->rosters == 1)
    return TRUE;

  names = list_names (candidates, best->order);
  chb_roster_fault (self, book->file, 0,
                    best->promise > SHEET_FILLED
                        ? _ ("Several sheets have a roster. Choose which to take: %s")
                        : _ ("No sheet has a column headed “name”. Choose which to take: %s"),
                    names);
  return FALSE;
}

static void
read_sheet (ChbRoster *self, const Candidate *candidate)
{
  g_auto (ChbRowSource) rows = { .sheet = candidate->sheet };
  g_autofree char *text = NULL;

  if (chb_roster_read_table (self, candidate->label, &rows))
    return;
  text = write_out (candidate->sheet);
  if (strlen (text) >= CHB_IMPORT_SIZE_LIMIT)
    chb_roster_fault (self, candidate->label, 0, _ ("The text is over the limit of 64 MB"));
  else
    chb_roster_read_list (self, candidate->label, &rows, text);
}

static void
read_sheets (ChbRoster *self, const char *file, GArray *candidates)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GString) unread = g_string_new (NULL);
  ChbRosterBook book = { file, names, -1 };
  gboolean is_settled = take_sheets (self, &book, candidates);

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      g_ptr_array_add (names, (gpointer) chb_roster_keep (self, candidate->sheet->name));
      if (is_settled && candidate->is_taken)
        {
          book.taken = book.taken < 0 ? (int) i : book.taken;
          read_sheet (self, candidate);
        }
      else
        g_string_append_printf (chb_text_separate (unread, ", "),
                                candidate->sheet->is_hidden ? _ ("“%s” (hidden)") : _ ("“%s”"),
                                chb_text_isolate (candidate->sheet->name));
    }
  if (is_settled && unread->len > 0)
    chb_roster_remark (self, file, 0, _ ("These sheets are not read: %s"), unread->str);
  if (candidates->len > 1)
    {
      g_ptr_array_ref (names);
      g_ptr_array_add (self->books, g_memdup2 (&book, sizeof book));
    }
}

void
chb_roster_read_workbook (ChbRoster *self, const char *file, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ChbWorkbook) workbook = chb_workbook_read (bytes, &error);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; workbook && i < workbook->sheets->len; i++)
    {
      Candidate candidate = judge (self, file, workbook->sheets->pdata[i]);

      if (candidate.promise != SHEET_EMPTY)
        g_array_append_val (candidates, candidate);
    }
  if (!workbook)
    chb_roster_fault (self, file, 0, "%s", error->message);
  else if (candidates->len == 0)
    chb_roster_fault (self, file, 0, _ ("There is nobody in it"));
  else
    read_sheets (self, chb_roster_keep (self, file), candidates);
}

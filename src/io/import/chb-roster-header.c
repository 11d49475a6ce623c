#include "io/import/chb-roster-header.h"

#include "base/chb-text.h"
#include "io/import/chb-roster-private.h"
#include "play/people/chb-skill-edits.h"

#define ROWS_ABOVE_HEADER 20
#define HEADER_WITHIN ((gsize) 1 << 20) /* bytes */
#define NEW_SKILL_MULTIPLE 2

static ChbHeading *
heading_at (const GArray *headings, guint index)
{
  return &g_array_index (headings, ChbHeading, index);
}

static void
clear_heading (gpointer data)
{
  ChbHeading *heading = data;

  g_free (heading->text);
  g_free (heading->key);
  g_free (heading->example);
}

static gboolean
take_skill (const ChbRoster *roster, ChbHeading *heading, const char *text)
{
  const ChbSkillInfo *skill = chb_roster_skill_for_heading (roster, text);

  if (skill)
    heading->skill = *skill;
  return skill != NULL;
}

static gboolean
make_skill (ChbRoster *roster, ChbHeading *heading)
{
  g_autofree char *key = chb_skill_usual_key (heading->text);

  heading->is_new_skill = *heading->text && !take_skill (roster, heading, heading->text);
  if (heading->is_new_skill)
    heading->skill = (ChbSkillInfo){ chb_roster_keep (roster, key), chb_roster_keep (roster, heading->text),
                                     .multiple = NEW_SKILL_MULTIPLE };
  return heading->skill.key != NULL;
}

/* FALSE if it means nothing in this campaign. */
static gboolean
take_meaning (ChbRoster *roster, ChbHeading *heading, const char *meaning)
{
  heading->column = g_str_equal (meaning, chb_column_key (CHB_COLUMN_IGNORED))
                        ? CHB_COLUMN_IGNORED
                        : chb_column_for_heading (meaning);
  return heading->column != CHB_COLUMN_UNKNOWN || take_skill (roster, heading, meaning);
}

static GArray *
list_headings (const ChbCsvRow *row, guint width)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *headings = g_array_new (FALSE, FALSE, sizeof (ChbHeading));

  g_array_set_clear_func (headings, clear_heading);
  for (guint i = 0; i < MAX (row->cells->len, width); i++)
    {
      ChbHeading heading = { chb_text_excerpt (chb_cell_at (row, i)), .column = CHB_COLUMN_UNKNOWN };
      char *word = chb_heading_word (heading.text);
      guint nth = GPOINTER_TO_UINT (g_hash_table_lookup (seen, word)) + 1;

      heading.key =
          *word && nth == 1 ? g_strdup (word) : g_strdup_printf ("%s#%u", word, *word ? nth : i + 1);
      g_hash_table_replace (seen, word, GUINT_TO_POINTER (nth));
      g_array_append_val (headings, heading);
    }
  return headings;
}

/* Returns the columns that they fill, and adds the keys of their skills to @skills. */
static ChbColumnSet
apply_choices (ChbRoster *roster, const char *file, GArray *headings, GHashTable *skills)
{
  GHashTable *layout = chb_roster_recalled_layout (roster, headings);
  ChbColumnSet taken = 0;

  /* What is chosen now comes before what is recalled. */
  for (int recalls = FALSE; recalls <= (layout != NULL); recalls++)
    for (guint i = 0; i < headings->len; i++)
      {
        ChbHeading *heading = heading_at (headings, i), trial = *heading;
        const char *meaning = chb_roster_chosen_meaning (roster, file, heading->key);

        if (recalls)
          meaning = meaning ? NULL : g_hash_table_lookup (layout, heading->key);
        if (!meaning || g_str_equal (meaning, CHB_MEANING_AUTO)
            || !(g_str_equal (meaning, CHB_MEANING_NEW_SKILL) ? make_skill (roster, &trial)
                                                              : take_meaning (roster, &trial, meaning))
            || (recalls && trial.column < CHB_COLUMN_UNKNOWN && (taken & CHB_COLUMN_BIT (trial.column))))
          continue;
        *heading = trial;
        heading->is_chosen = TRUE;
        heading->is_recalled = recalls;
        taken |= CHB_COLUMN_BIT (heading->column);
        if (heading->skill.key)
          g_hash_table_add (skills, (gpointer) heading->skill.key);
      }
  return taken;
}

/* "Knight" is a rank too, so a row of a person must not pass for the header by it. */
static gboolean
is_doubtful (const GArray *headings, int known)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < headings->len; i++)
    {
      const ChbHeading *heading = heading_at (headings, i);

      if (known < 3 && *heading->text && heading->text[strspn (heading->text, "0123456789.,")] == '\0')
        return TRUE;
      if (heading->column == CHB_COLUMN_NAME && g_str_equal (heading->key, "knight") && !is_first
          && known < 2)
        return TRUE;
      is_first &= heading->key[0] == '#' || g_str_equal (heading->key, "no");
    }
  return FALSE;
}

/* The row that has most known headings is the header; one with a name beats any without. */
static ChbHeader
rate (ChbRoster *roster, const char *file, const ChbCsvRow *row, int *filled)
{
  g_autoptr (GArray) headings = chb_header_read (roster, file, row, 0);
  ChbHeader header = { .line = row->line };
  gboolean is_sure = FALSE;

  *filled = 0;
  for (guint i = 0; i < headings->len; i++)
    {
      const ChbHeading *heading = heading_at (headings, i);
      gboolean is_name = CHB_COLUMN_BIT (heading->column) & CHB_NAME_COLUMNS ? TRUE : FALSE;

      header.known += heading->column < CHB_COLUMN_UNKNOWN || heading->skill.key ? 1 : 0;
      header.has_name |= is_name;
      is_sure |= is_name && (heading->is_chosen || chb_column_for_heading (heading->text) == heading->column);
      *filled += *heading->text ? 1 : 0;
    }
  header.has_name &= is_sure || !is_doubtful (headings, header.known);
  if (header.has_name ? *filled > 1 : header.known > 1)
    header.score = 2 * header.known + (is_sure ? 3 : 0) + (header.has_name ? 2 * CHB_CSV_MAX_CELLS : 0);
  return header;
}

ChbHeader
chb_header_find (ChbRoster *roster, const char *file, const ChbRowSource *source)
{
  g_autofree char *start =
      source->sheet ? NULL : g_strndup (source->text, strnlen (source->text, HEADER_WITHIN));
  ChbHeader best = { 0 };
  int fullest = 1;

  for (const char *delimiter = source->sheet ? "," : ",;\t|"; *delimiter; delimiter++)
    {
      g_auto (ChbRowSource) rows = { start, *delimiter, source->sheet };
      const ChbCsvRow *row;

      for (int i = 0, filled; i <= ROWS_ABOVE_HEADER && (row = chb_row_source_next (&rows)); i++)
        {
          ChbHeader header = rate (roster, file, row, &filled);

          if (header.score <= best.score && (best.score > 0 || filled <= fullest))
            continue;
          best = header;
          best.delimiter = *delimiter;
          fullest = filled;
        }
    }
  return best;
}

GArray *
chb_header_read (ChbRoster *roster, const char *file, const ChbCsvRow *row, guint width)
{
  g_autoptr (GHashTable) chosen_skills = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *headings = list_headings (row, width);
  ChbColumnSet chosen = apply_choices (roster, file, headings, chosen_skills), taken = chosen;

  for (guint i = 0; i < headings->len; i++)
    {
      ChbHeading *heading = heading_at (headings, i);
      ChbColumn column = chb_column_for_heading (heading->text);

      if (!heading->is_chosen && (column >= CHB_COLUMN_UNKNOWN || !(chosen & CHB_COLUMN_BIT (column))))
        heading->column = column;
      taken |= CHB_COLUMN_BIT (heading->column);
    }
  for (guint i = 0; i < headings->len; i++)
    {
      ChbHeading *heading = heading_at (headings, i);
      ChbColumn column;

      if (heading->is_chosen || heading->column < CHB_COLUMN_UNKNOWN || *heading->text == '\0')
        continue;
      column = chb_column_for_want_of (heading->text, taken);
      taken |= CHB_COLUMN_BIT (column);
      if (column != CHB_COLUMN_UNKNOWN)
        heading->column = column;
      else if (heading->column == CHB_COLUMN_UNKNOWN && take_skill (roster, heading, chb_cell_at (row, i))
               && g_hash_table_contains (chosen_skills, heading->skill.key))
        heading->skill.key = NULL;
    }
  return headings;
}

char *
chb_heading_key (const char *text)
{
  const char *mark = strrchr (text, '#');
  gboolean is_counted = mark && mark[1] && mark[1 + strspn (mark + 1, "0123456789")] == '\0';
  g_autofree char *heading = is_counted ? g_strndup (text, (gsize) (mark - text)) : g_strdup (text);
  g_autofree char *excerpt = chb_text_excerpt (heading);
  g_autofree char *word = chb_heading_word (excerpt);

  return g_strconcat (word, is_counted ? mark : "", NULL);
}

gboolean
chb_roster_knows_meaning (ChbRoster *roster, const char *meaning)
{
  ChbHeading trial = { 0 };

  return g_str_equal (meaning, CHB_MEANING_AUTO) || g_str_equal (meaning, CHB_MEANING_NEW_SKILL)
         || take_meaning (roster, &trial, meaning);
}

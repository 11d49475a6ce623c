#include "rules/contest/chb-transcript.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

#define LONGEST_KEY 31
#define MOST_CODES 256
#define ROW_LENGTH 160 /* after which a new row begins */

/* Where in a transcript's lines each side was last asked under each code, counting from 1. */
typedef guint Precedents[MOST_CODES][CHB_N_SIDES];

/* In the order of ChbSource, from CHB_SOURCE_OFFERED. */
static const char source_marks[] = "otr";

static void
append_figure (GString *out, char mark, int figure)
{
  g_string_append_c (out, mark);
  chb_text_append_number (out, figure);
}

/* The index of the figure that files hold at @position. */
static int
stored_at (const ChbPhrase *phrase, int position)
{
  return phrase->stored_order ? phrase->stored_order[position] : position;
}

/* The line whose question the one at @position may repeat, or NULL. The next may then repeat this one's. */
static const ChbLine *
take_precedent (Precedents precedents, const GArray *lines, const ChbLine *line, guint position)
{
  guint earlier;

  g_assert (line->code < MOST_CODES);
  if (line->kind == CHB_LINE_NOTE)
    return NULL;
  earlier = precedents[line->code][line->who];
  precedents[line->code][line->who] = position + 1;
  return earlier ? &g_array_index (lines, ChbLine, earlier - 1) : NULL;
}

static void
append_question (const ChbLine *line, GString *out)
{
  g_string_append_c (out, ' ');
  if (line->kind == CHB_LINE_ROLL)
    {
      if (line->count != 1)
        chb_text_append_number (out, line->count);
      append_figure (out, 'd', line->sides);
      if (line->target != CHB_NO_TARGET)
        append_figure (out, '/', line->target);
    }
  else if (line->kind == CHB_LINE_TEST)
    append_figure (out, '%', line->target);
  else if (line->kind == CHB_LINE_CHOICE)
    append_figure (out, '?', line->target);
  else
    append_figure (out, '#', line->target);
}

/* Zeros at the end are left out, as long as @least figures remain. */
static void
append_figures (const ChbPhrase *phrase, const ChbFigures *figures, int least, GString *out)
{
  int count = CHB_N_FIGURES;

  while (count > least && figures->n[stored_at (phrase, count - 1)] == 0)
    count--;
  for (int i = 0; i < count; i++)
    append_figure (out, ' ', figures->n[stored_at (phrase, i)]);
}

static void
append_line (const ChbPhrase *phrase, const ChbLine *line, const ChbLine *precedent, GString *out)
{
  gboolean repeats = precedent && chb_line_asks_the_same (precedent, line);

  g_string_append (out, phrase->key);
  if (line->who == CHB_SIDE_B)
    g_string_append (out, " b");
  if (line->kind != CHB_LINE_NOTE)
    {
      if (!repeats)
        append_question (line, out);
      append_figure (out, '=', line->value);
      if (line->source != CHB_SOURCE_AUTOMATIC)
        g_string_append_c (out, source_marks[line->source - 1]);
    }
  if (!repeats || memcmp (precedent->figures.n, line->figures.n, sizeof line->figures.n) != 0)
    append_figures (phrase, &line->figures, repeats ? 1 : 0, out);
  g_string_append_c (out, ';');
}

static gboolean
skip (const char **text, char c)
{
  if (**text != c)
    return FALSE;
  (*text)++;
  return TRUE;
}

static gboolean
read_number (const char **text, int *number)
{
  const char *digit = *text + (**text == ' ' ? strspn (*text, " ") : 0);
  int sign = skip (&digit, '-') ? -1 : 1, value = 0;

  if (!g_ascii_isdigit (*digit))
    return FALSE;
  for (; g_ascii_isdigit (*digit) && value <= CHB_LARGEST_FIGURE; digit++)
    value = 10 * value + (*digit - '0');
  *number = sign * value;
  *text = digit;
  return value <= CHB_LARGEST_FIGURE;
}

static gboolean
read_dice (const char **text, ChbLine *line)
{
  line->kind = CHB_LINE_ROLL;
  line->count = 1;
  line->target = CHB_NO_TARGET;
  return (**text == 'd' || read_number (text, &line->count)) && skip (text, 'd')
         && read_number (text, &line->sides) && line->count >= 1 && line->count <= 100 && line->sides >= 1
         && line->sides <= 1000 && (!skip (text, '/') || read_number (text, &line->target));
}

static gboolean
read_question (const char **text, ChbLine *line)
{
  if (skip (text, '%'))
    {
      line->kind = CHB_LINE_TEST;
      line->count = 1;
      line->sides = 100;
    }
  else if (skip (text, '?'))
    line->kind = CHB_LINE_CHOICE;
  else if (skip (text, '#'))
    line->kind = CHB_LINE_NUMBER;
  return line->kind == CHB_LINE_NOTE ? read_dice (text, line) : read_number (text, &line->target);
}

static gboolean
read_answer (const char **text, ChbLine *line)
{
  const char *mark;

  if (!skip (text, '=') || !read_number (text, &line->value))
    return FALSE;
  mark = **text ? strchr (source_marks, **text) : NULL;
  line->source = mark && skip (text, *mark) ? (ChbSource) (mark - source_marks + 1) : CHB_SOURCE_AUTOMATIC;
  return chb_line_allows (line, line->value, NULL);
}

static gboolean
read_code_and_side (const ChbPhrase *phrases, const char **text, ChbLine *line)
{
  gsize length = strcspn (*text, " =");
  char key[LONGEST_KEY + 1] = "";

  if (length > LONGEST_KEY)
    return FALSE;
  memcpy (key, *text, length);
  *text += length;
  line->code = chb_phrase_find_code (phrases, key);
  if ((*text)[0] == ' ' && ((*text)[1] == 'a' || (*text)[1] == 'b'))
    {
      line->who = (*text)[1] == 'b' ? CHB_SIDE_B : CHB_SIDE_A;
      *text += 2;
    }
  return line->code >= 0;
}

/* Reads the line that is to follow @lines. */
static gboolean
read_line (const ChbPhrase *phrases, const char *text, const GArray *lines, Precedents precedents,
           ChbLine *line)
{
  const ChbPhrase *phrase;

  if (!read_code_and_side (phrases, &text, line))
    return FALSE;
  phrase = chb_phrase_for_code (phrases, line->code);
  if (*text == '=' && precedents[line->code][line->who])
    *line = g_array_index (lines, ChbLine, precedents[line->code][line->who] - 1);
  else if (strchr (text, '=') && !(skip (&text, ' ') && read_question (&text, line)))
    return FALSE;
  if (line->kind != CHB_LINE_NOTE && !read_answer (&text, line))
    return FALSE;
  if (*text)
    line->figures = (ChbFigures){ 0 };
  for (int i = 0; i < CHB_N_FIGURES && *text; i++)
    if (!read_number (&text, &line->figures.n[stored_at (phrase, i)]))
      return FALSE;
  return *text == '\0' && (line->kind == CHB_LINE_CHOICE) == (phrase->options != NULL);
}

static void
add_line (GArray *lines, Precedents precedents, const ChbLine *line)
{
  take_precedent (precedents, lines, line, lines->len);
  g_array_append_vals (lines, line, 1);
}

GArray *
chb_transcript_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ChbLine));
}

void
chb_transcript_append_text (const ChbPhrase *phrases, const GArray *lines, GString *out)
{
  Precedents precedents = { { 0 } };
  gsize row = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (i == 0 || out->len - row > ROW_LENGTH)
        row = chb_text_separate (out, "\n")->len;
      append_line (chb_phrase_for_code (phrases, line->code), line,
                   take_precedent (precedents, lines, line, i), out);
    }
}

char *
chb_transcript_shorten (const ChbPhrase *phrases, const char *text)
{
  g_autoptr (GArray) lines = chb_transcript_parse (phrases, text, NULL);
  GString *out = g_string_new (lines ? NULL : text);

  if (lines)
    chb_transcript_append_text (phrases, lines, out);
  return g_string_free (out, FALSE);
}

GArray *
chb_transcript_abridge (const ChbPhrase *phrases, const GArray *lines)
{
  GArray *kept = chb_transcript_new ();

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (!chb_phrase_for_code (phrases, line->code)->routine || line->value != 0
          || line->source == CHB_SOURCE_RULING)
        g_array_append_vals (kept, line, 1);
    }
  return kept;
}

GArray *
chb_transcript_parse (const ChbPhrase *phrases, const char *text, GError **error)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  g_autofree char *copy = g_strdup (text);
  Precedents precedents = { { 0 } };

  for (char *rest = copy, *part; (part = strsep (&rest, ";"));)
    {
      ChbLine line = { 0 };

      while (g_ascii_isspace (*part))
        part++;
      if (*part == '\0')
        continue;
      if (!read_line (phrases, g_strchomp (part), lines, precedents, &line))
        {
          chb_invalid (error, _ ("The transcript has a line that cannot be read: “%s”"), part);
          return NULL;
        }
      add_line (lines, precedents, &line);
    }
  return g_steal_pointer (&lines);
}

/* The first line of @text, at or after @from, that has that key; NULL if there is none. */
static const char *
find_line (const char *text, const char *from, const char *key)
{
  gsize length = strlen (key);

  for (const char *found = from; (found = strchr (found, *key)); found++)
    if ((found == text || found[-1] == ';' || g_ascii_isspace (found[-1]))
        && strncmp (found, key, length) == 0
        && (strchr (";=", found[length]) || g_ascii_isspace (found[length])))
      return found;
  return NULL;
}

int
chb_transcript_count (const ChbPhrase *phrases, const char *text, int code)
{
  const char *key = chb_phrase_for_code (phrases, code)->key;
  int count = 0;

  for (const char *found = text; (found = find_line (text, found, key)); found++)
    count++;
  return count;
}

GArray *
chb_transcript_pick (const ChbPhrase *phrases, const char *text, int code)
{
  const char *key = chb_phrase_for_code (phrases, code)->key;
  GArray *lines = chb_transcript_new ();
  Precedents precedents = { { 0 } };

  for (const char *found = text; (found = find_line (text, found, key)); found++)
    {
      g_autofree char *part = g_strndup (found, strcspn (found, ";"));
      ChbLine line = { 0 };

      if (read_line (phrases, g_strchomp (part), lines, precedents, &line))
        add_line (lines, precedents, &line);
    }
  return lines;
}

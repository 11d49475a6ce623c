#include "rules/contest/chb-transcript.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

#define LONGEST_KEY 31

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

static void
append_question (const ChbLine *line, GString *out)
{
  if (line->kind == CHB_LINE_ROLL)
    {
      append_figure (out, ' ', line->count);
      append_figure (out, 'd', line->sides);
      if (line->target != CHB_NO_TARGET)
        append_figure (out, '/', line->target);
    }
  else
    {
      g_string_append (out, line->kind == CHB_LINE_TEST ? " %" : line->kind == CHB_LINE_CHOICE ? " ?" : " #");
      chb_text_append_number (out, line->target);
    }
  append_figure (out, '=', line->value);
  if (line->source != CHB_SOURCE_AUTOMATIC)
    g_string_append_c (out, source_marks[line->source - 1]);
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
  line->target = CHB_NO_TARGET;
  return read_number (text, &line->count) && skip (text, 'd') && read_number (text, &line->sides)
         && line->count >= 1 && line->count <= 100 && line->sides >= 1 && line->sides <= 1000
         && (!skip (text, '/') || read_number (text, &line->target));
}

static gboolean
read_question (const char **text, ChbLine *line)
{
  const char *mark;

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

  if (!(line->kind == CHB_LINE_NOTE ? read_dice (text, line) : read_number (text, &line->target))
      || !skip (text, '=') || !read_number (text, &line->value))
    return FALSE;
  mark = **text ? strchr (source_marks, **text) : NULL;
  if (mark && skip (text, *mark))
    line->source = (ChbSource) (mark - source_marks + 1);
  return chb_line_allows (line, line->value, NULL);
}

static gboolean
read_line (const ChbPhrase *phrases, const char *text, ChbLine *line)
{
  gsize length = strcspn (text, " ");
  char key[LONGEST_KEY + 1] = "";

  if (length > LONGEST_KEY)
    return FALSE;
  memcpy (key, text, length);
  text += length;
  line->code = chb_phrase_find_code (phrases, key);
  if (line->code < 0 || !skip (&text, ' '))
    return FALSE;
  line->who = *text == 'b' ? CHB_SIDE_B : CHB_SIDE_A;
  if (!skip (&text, 'a') && !skip (&text, 'b'))
    return FALSE;
  if (strchr (text, '=') && !(skip (&text, ' ') && read_question (&text, line)))
    return FALSE;
  for (int i = 0; i < CHB_N_FIGURES && *text; i++)
    if (!read_number (&text, &line->figures.n[stored_at (chb_phrase_for_code (phrases, line->code), i)]))
      return FALSE;
  return *text == '\0'
         && (line->kind == CHB_LINE_CHOICE) == (chb_phrase_for_code (phrases, line->code)->options != NULL);
}

GArray *
chb_transcript_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ChbLine));
}

void
chb_transcript_append_text (const ChbPhrase *phrases, const GArray *lines, GString *out)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      const ChbPhrase *phrase = chb_phrase_for_code (phrases, line->code);
      int n_figures = CHB_N_FIGURES;

      if (out->len > 0)
        g_string_append_c (out, i == 0 ? '\n' : ' ');
      g_string_append (out, phrase->key);
      g_string_append (out, line->who == CHB_SIDE_A ? " a" : " b");
      if (line->kind != CHB_LINE_NOTE)
        append_question (line, out);
      while (n_figures > 0 && line->figures.n[stored_at (phrase, n_figures - 1)] == 0)
        n_figures--;
      for (int j = 0; j < n_figures; j++)
        append_figure (out, ' ', line->figures.n[stored_at (phrase, j)]);
      g_string_append_c (out, ';');
    }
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

  for (char *rest = copy, *part; (part = strsep (&rest, ";"));)
    {
      ChbLine line = { 0 };

      while (g_ascii_isspace (*part))
        part++;
      if (*part == '\0')
        continue;
      if (!read_line (phrases, g_strchomp (part), &line))
        {
          chb_invalid (error, _ ("The transcript has a line that cannot be read: “%s”"), part);
          return NULL;
        }
      g_array_append_val (lines, line);
    }
  return g_steal_pointer (&lines);
}

GArray *
chb_transcript_pick (const ChbPhrase *phrases, const char *text, int code)
{
  const char *key = chb_phrase_for_code (phrases, code)->key;
  GArray *lines = chb_transcript_new ();

  for (const char *found = text; (found = strstr (found, key)); found++)
    if (found == text || found[-1] == ';' || g_ascii_isspace (found[-1]))
      {
        g_autofree char *part = g_strndup (found, strcspn (found, ";"));
        ChbLine line = { 0 };

        if (read_line (phrases, g_strchomp (part), &line) && line.code == code)
          g_array_append_val (lines, line);
      }
  return lines;
}

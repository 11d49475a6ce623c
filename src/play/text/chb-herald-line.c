#include "play/text/chb-herald-line.h"
#include "play/chb-titles.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/text/chb-transcript-text.h"

#define MOST_SENTENCES 3
#define LONG_ENOUGH 100 /* characters, after which no sentence is added */

/* For a note that has no cry. */
#define PLAIN_WEIGHT 1
#define GRAVE_WEIGHT 6

#define DECISIVE_WEIGHT 8

typedef struct
{
  const ChbLine *line;
  int weight;
  char *text;
} Sentence;

static const ChbCry shared_cries[] = {
  { CHB_CODE_KILLED, 9, N_ ("{who} is slain!") },
  { CHB_CODE_HORSE_KILLED, 8, N_ ("The horse of {who} falls dead!") },
  { CHB_CODE_DEATH_BLOW, 9 },
  { CHB_CODE_SPARED, 9 },
  { CHB_CODE_FIRST_BLOOD, 8, N_ ("First blood to {who}!") },
  { CHB_CODE_PARTED, 8 },
  { CHB_CODE_AWARDED, 8 },
  { CHB_CODE_DISQUALIFIED, 8 },
  { CHB_CODE_WITHDREW, 8 },
  { CHB_CODE_UNREADY, 8, N_ ("{who} cannot take the field.") },
  { CHB_CODE_YIELDED, 7 },
  { CHB_CODE_SENSELESS, 6, N_ ("{who} lies senseless!") },
  { CHB_CODE_WOUND, 3, N_ ("{who} takes a {2:severity} wound to the {0:place}.") },
  { CHB_CODE_HORSE_WOUND, 3, N_ ("The horse of {who} is hurt.") },
  { 0 },
};

/* Whoever reads the line, it is the crowd that hears it. */
static ChbViewer
crowd_before (const ChbViewer *viewer)
{
  ChbViewer crowd = *viewer;

  crowd.audience = CHB_AUDIENCE_PLAYERS;
  crowd.reader = 0;
  return crowd;
}

static gboolean
has_note (const ChbLine *lines, guint n_lines, int code, ChbSide who)
{
  for (guint i = 0; i < n_lines; i++)
    if (lines[i].code == code && lines[i].who == who)
      return TRUE;
  return FALSE;
}

static const ChbCry *
find_cry (const ChbCry *cries, const ChbLine *line, const ChbLine *lines, guint n_lines)
{
  for (const ChbCry *cry = cries; cry && cry->weight > 0; cry++)
    if (cry->code == line->code && (!cry->with || has_note (lines, n_lines, cry->with, line->who)))
      return cry;
  return NULL;
}

/* Only a man's worst wound of the step is told. */
static gboolean
is_lesser_wound (const ChbLine *line, const ChbLine *lines, guint n_lines)
{
  for (const ChbLine *other = lines; line->code == CHB_CODE_WOUND && other < lines + n_lines; other++)
    if (other->code == CHB_CODE_WOUND && other->who == line->who
        && other->figures.wound.points + (other < line) > line->figures.wound.points)
      return TRUE;
  return FALSE;
}

/* An event that has cries has them for all that is worth saying. */
static int
weigh_uncried (const ChbPhrase *phrase, gboolean has_cries)
{
  if (phrase->tone == CHB_TONE_GRAVE)
    return GRAVE_WEIGHT;
  return phrase->tone == CHB_TONE_PLAIN && !phrase->slight && !has_cries ? PLAIN_WEIGHT : 0;
}

/* Among equals the later comes first, as it tells how things were left. */
static int
compare_weights (gconstpointer a, gconstpointer b)
{
  const Sentence *first = a, *second = b;

  return first->weight != second->weight ? second->weight - first->weight
                                         : (int) (second->line - first->line);
}

/* What decides a bout is kept for the end. */
static int
compare_sentences (gconstpointer a, gconstpointer b)
{
  const Sentence *first = a, *second = b;
  int order = (first->weight >= DECISIVE_WEIGHT) - (second->weight >= DECISIVE_WEIGHT);

  return order != 0 ? order : (int) (first->line - second->line);
}

static void
clear_sentence (gpointer sentence)
{
  g_free (((Sentence *) sentence)->text);
}

static char *
word (const ChbTranscriptText *wording, const ChbLine *line, const ChbCry *cry)
{
  if (!cry || !cry->text)
    return chb_line_describe (wording, line);
  return chb_line_fill (wording, line, cry->text);
}

/* A transcript has bare names, and a herald gives their titles. */
static ChbTranscriptText
wording_for (const ChbViewer *viewer, const ChbBout *bout)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (viewer, bout);

  CHB_FOREACH_SIDE (side)
    if (wording.people[side])
      wording.names[side] = chb_viewer_styled_name (viewer, wording.people[side]);
  return wording;
}

/* Of Sentence. */
static GArray *
list_sentences (const ChbViewer *viewer, const ChbBout *bout, const ChbLine *lines, guint n_lines)
{
  ChbViewer crowd = crowd_before (viewer);
  ChbTranscriptText wording = wording_for (&crowd, bout);
  const ChbCry *cries = chb_bout_is_between_teams (bout) ? NULL : chb_event_kind (chb_parent (bout))->cries;
  GArray *sentences = g_array_new (FALSE, FALSE, sizeof (Sentence));

  g_array_set_clear_func (sentences, clear_sentence);
  for (const ChbLine *line = lines; line < lines + n_lines; line++)
    {
      const ChbCry *own = find_cry (cries, line, lines, n_lines);
      const ChbCry *cry = own ? own : find_cry (shared_cries, line, lines, n_lines);
      int weight = cry ? cry->weight
                       : weigh_uncried (chb_phrase_for_code (wording.phrases, line->code), cries != NULL);

      if (line->kind == CHB_LINE_NOTE && weight > 0 && !is_lesser_wound (line, lines, n_lines))
        g_array_append_vals (sentences, &(Sentence){ line, weight, word (&wording, line, cry) }, 1);
    }
  return sentences;
}

static void
keep_weightiest (GArray *sentences)
{
  glong length = 0;
  guint kept = 0;

  g_array_sort (sentences, compare_weights);
  while (kept < sentences->len && kept < MOST_SENTENCES && length < LONG_ENOUGH)
    {
      const Sentence *next = &g_array_index (sentences, Sentence, kept);

      if (kept > 0 && g_str_equal (next->text, next[-1].text))
        g_array_remove_index (sentences, kept);
      else if (kept > 0 && next->weight == PLAIN_WEIGHT && next[-1].weight > PLAIN_WEIGHT)
        break;
      else
        {
          length += g_utf8_strlen (next->text, -1);
          kept++;
        }
    }
  g_array_set_size (sentences, kept);
  g_array_sort (sentences, compare_sentences);
}

char *
chb_herald_line (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, guint first, guint end)
{
  g_autoptr (GArray) sentences = NULL;
  GString *out;

  if (first >= end)
    return g_strdup ("");
  sentences = list_sentences (viewer, bout, &g_array_index (lines, ChbLine, first), end - first);
  keep_weightiest (sentences);
  out = g_string_new (NULL);
  for (guint i = 0; i < sentences->len; i++)
    g_string_append (chb_text_separate (out, " "), g_array_index (sentences, Sentence, i).text);
  return g_string_free (out, FALSE);
}

char *
chb_herald_line_for_step (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, int step)
{
  guint first, end;
  int count = chb_transcript_find_step (chb_bout_rules (bout)->phrases, lines, step, &first, &end);
  g_autofree char *line = chb_herald_line (viewer, bout, lines, first, end);

  if (*line || step >= 0 || count < 2)
    return g_steal_pointer (&line);
  return chb_herald_line_for_step (viewer, bout, lines, count - 2);
}

char *
chb_herald_call (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, guint first)
{
  ChbViewer crowd = crowd_before (viewer);
  ChbTranscriptText wording = wording_for (&crowd, bout);
  const ChbLine *line = first < lines->len ? &g_array_index (lines, ChbLine, first) : NULL;

  if (line && chb_phrase_for_code (wording.phrases, line->code)->tone == CHB_TONE_HEADING)
    return chb_line_describe (&wording, line);
  if (!line && !chb_bout_is_under_way (bout))
    return g_strdup ("");
  return chb_line_fill (&wording, &(ChbLine){ .who = CHB_SIDE_A }, N_ ("{who} takes the field."));
}

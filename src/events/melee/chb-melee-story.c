#include "events/melee/chb-melee-story.h"

#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-transcript-text.h"

static gboolean
names_a_player (const ChbViewer *viewer, const ChbEvent *event, const ChbLine *line, const ChbPhrase *phrase)
{
  static const char *const men[] = { "{0:man}", "{1:man}", "{2:man}" };

  for (gsize i = 0; i < G_N_ELEMENTS (men) && phrase->tone != CHB_TONE_UNTOLD; i++)
    if ((i == 0 && phrase->manned) || strstr (phrase->text, men[i]))
      {
        const ChbKnight *man = chb_entrant_person_at (event, line->figures.n[i]);

        if (man && chb_viewer_knows_as_player (viewer, man))
          return TRUE;
      }
  return FALSE;
}

void
chb_melee_keep_players_lines (const ChbViewer *viewer, const ChbEvent *event, GArray *lines, guint end)
{
  gboolean turn_has_one = FALSE;

  while (end-- > 0)
    {
      ChbLine *line = &g_array_index (lines, ChbLine, end);
      const ChbPhrase *phrase = chb_phrase_for_code (chb_melee_phrases, line->code);
      gboolean is_heading = phrase->tone == CHB_TONE_HEADING;
      gboolean is_kept = is_heading ? turn_has_one : names_a_player (viewer, event, line, phrase);

      turn_has_one = !is_heading && (turn_has_one || is_kept);
      if (!is_kept)
        *line = (ChbLine){ .code = CHB_MELEE_WHICH };
    }
}

char *
chb_melee_tell_last_encounter (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (viewer, bout);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = chb_bout_rules (bout) == &chb_melee_rules ? lines->len : 0; i-- > 0;)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      const ChbPhrase *phrase = chb_phrase_for_code (chb_melee_phrases, line->code);

      /* A player in disguise is known only by his being asked. */
      if (phrase->personal
          && (line->source != CHB_SOURCE_AUTOMATIC
              || names_a_player (viewer, chb_parent (bout), line, phrase)))
        break;
      if (line->code == CHB_MELEE_YIELDS || line->code == CHB_MELEE_RESCUES || line->code == CHB_MELEE_PARTED)
        {
          g_autofree char *sentence = chb_line_describe (&wording, line);

          g_string_prepend (g_string_prepend (text, text->len > 0 ? " " : ""), sentence);
        }
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

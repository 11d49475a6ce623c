#include "events/melee/chb-melee-story.h"

#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-entrant.h"

static gboolean
names_a_player (const ChbViewer *viewer, const ChbEvent *event, const ChbLine *line, const ChbPhrase *phrase)
{
  static const char *const men[] = { "{0:man}", "{1:man}", "{2:man}" };

  for (gsize i = 0; i < G_N_ELEMENTS (men) && phrase->tone != CHB_TONE_UNTOLD; i++)
    if ((i == 0 && phrase->manned) || strstr (phrase->text, men[i]))
      {
        const ChbEntrant *entrant = chb_entrant_at (event, line->figures.n[i]);

        if (entrant && chb_viewer_knows_as_player (viewer, chb_entrant_person (entrant)))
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

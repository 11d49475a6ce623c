#include "cli/chb-story.h"
#include "play/bouts/chb-event-kind.h"

#include <stdio.h>

#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"

void
chb_print_story (const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      ChbTone tone = chb_phrase_for_code (wording.phrases, line->code)->tone;
      g_autofree char *text =
          chb_battle_line_is_told (wording.phrases, line) ? chb_line_describe (&wording, line) : NULL;

      if (text)
        printf ("%s%s\n", tone == CHB_TONE_HEADING ? "" : "  ", text);
    }
}

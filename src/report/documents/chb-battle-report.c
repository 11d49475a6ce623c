/* The accounts of battles away from any tournament: who won, how each knight fared, and the story turn by
 * turn. */
#include <glib/gi18n-lib.h>

#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle.h"
#include "report/documents/chb-builders.h"
#include "report/documents/chb-herald.h"
#include "report/layout/chb-printed-map.h"

gboolean
chb_report_wants_apart (const ChbReportRequest *request, const ChbEvent *battle)
{
  ChbDate date = chb_event_date (battle);

  for (guint i = 0; request->only && i < request->only->len; i++)
    if (g_array_index (request->only, ChbId, i) == chb_id (battle))
      return TRUE;
  return !request->only && battle->stage == CHB_STAGE_FINISHED
         && (chb_date_year (date) == request->tournament->year
             || (date >= chb_report_first_day (request) && date <= chb_report_day (request)));
}

static const char *
describe_occasion (ChbDocument *document, const ChbEvent *battle)
{
  return chb_document_join (
      document, chb_document_keep (document, chb_date_describe (chb_event_date (battle))),
      CHB_PRINTF (document, _ ("%s against %s"), chb_event_team_name (battle, CHB_SIDE_A),
                  chb_event_team_name (battle, CHB_SIDE_B)));
}

static void
write_knights (ChbDocument *document, const ChbEvent *battle, ChbSide side)
{
  const ChbDocumentColumn columns[] = { { N_ ("Knight"), 2, CHB_CELLS_BEARER },
                                        { N_ ("Fortune"), 3 },
                                        { 0 } };
  ChbBlock *table = NULL;

  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    if (chb_entrant_side (entrant) == side)
      {
        if (!table && !chb_battle_system (battle)->is_one_sided)
          chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_event_team_name (battle, side), NULL);
        table = table ? table : chb_document_add_table (document, columns);
        chb_block_add_row (table, chb_document_name (document, chb_entrant_person (entrant)),
                           chb_document_keep (document, chb_battle_describe_fortune (entrant)));
        chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, chb_entrant_person (entrant)));
      }
}

static void
write_ransoms (ChbDocument *document, const ChbBout *bout)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Prisoner"), 1 }, { N_ ("Held by"), 1 }, { N_ ("Ransom"), 0, CHB_CELLS_MONEY }, { 0 }
  };
  ChbBlock *table = CHB_FIRST_OF (ChbRansom, bout) ? chb_document_add_table (document, columns) : NULL;

  CHB_FOREACH_OF (ChbRansom, ransom, bout)
    chb_block_add_row (table, chb_document_name (document, chb_ransom_captive (ransom)),
                       chb_document_name (document, chb_ransom_captor (ransom)),
                       chb_viewer_sees_terms (&document->viewer, ransom)
                           ? chb_document_money (document, ransom->amount)
                           : "—");
}

void
chb_write_story (ChbDocument *document, const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  g_autoptr (GString) paragraph = g_string_new (NULL);
  ChbHerald herald = { document, chb_parent (bout), paragraph };
  ChbTranscriptText wording = chb_transcript_text_for_bout (&document->viewer, bout);
  const char *heading = NULL; /* it waits for something to stand under it */

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      const ChbPhrase *phrase = chb_phrase_for_code (wording.phrases, line->code);
      const char *text;

      if (!chb_battle_line_is_told (wording.phrases, line) || phrase->slight)
        continue;
      text = chb_document_keep (document, chb_line_describe (&wording, line));
      if (phrase->tone == CHB_TONE_HEADING)
        {
          chb_herald_end_paragraph (&herald);
          heading = text;
          continue;
        }
      if (heading)
        chb_document_add (document, CHB_BLOCK_SUBHEADING, g_steal_pointer (&heading), NULL);
      chb_herald_say (&herald, "%s", text);
    }
  chb_herald_end_paragraph (&herald);
}

/* For a system that has a map: as it stood after a @step, or at the end if that is negative. */
static void
write_map (ChbDocument *document, const ChbEvent *battle, int step, const char *caption)
{
  const ChbPicture *picture = chb_event_kind (battle)->teams.picture;
  g_autoptr (GArray) lines = chb_bout_lines (chb_event_team_bout (battle));
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  ChbPictureInput subject = {
    lines, .names = { chb_event_team_name (battle, CHB_SIDE_A), chb_event_team_name (battle, CHB_SIDE_B) },
    .men = men, .tables = chb_tables_of (battle)
  };
  guint first, end;

  if (!picture || !picture->map || lines->len == 0)
    return;
  chb_transcript_find_step (chb_bout_rules (chb_event_team_bout (battle))->phrases, lines, step, &first,
                            &end);
  g_array_set_size (lines, end);
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    g_ptr_array_add (men, (gpointer) chb_document_name (document, chb_entrant_person (entrant)));
  chb_document_add (document, CHB_BLOCK_MAP, caption, NULL)->map = chb_printed_map_new (picture, subject);
}

static void
write_battle (ChbDocument *document, const ChbEvent *battle)
{
  const ChbBout *bout = chb_event_team_bout (battle);

  if (battle->stage != CHB_STAGE_FINISHED)
    {
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("The event is not over yet."), NULL);
      return;
    }
  chb_document_add (document, CHB_BLOCK_HEADING,
                    chb_document_keep (document, chb_describe_bout (&document->viewer, bout)), NULL);
  CHB_FOREACH_SIDE (side)
    write_knights (document, battle, side);
  write_ransoms (document, bout);
  write_map (document, battle, 0, _ ("The field as the day began"));
  chb_write_story (document, bout);
  write_map (document, battle, -1, _ ("The field as the day ended"));
}

ChbDocument *
chb_report_battle (const ChbReportRequest *request)
{
  g_autoptr (GPtrArray) battles = chb_battles_list (chb_campaign_of (request->tournament));
  /* Nobody has an entry in a battle, so everyone goes by the name that he has today. */
  ChbViewer viewer = { request->audience, chb_id (request->reader),
                       .closed = chb_id (chb_report_closed (request)) };
  ChbDocument *document = chb_document_new (&viewer, _ ("In the Field"), NULL);
  gboolean is_first = TRUE;

  for (guint i = 0; i < battles->len; i++)
    if (chb_report_wants_apart (request, battles->pdata[i]))
      {
        if (!is_first)
          chb_document_add (document, CHB_BLOCK_NEW_PAGE, NULL);
        is_first = FALSE;
        chb_document_add (document, CHB_BLOCK_TITLE, chb_event_title (battles->pdata[i]),
                          describe_occasion (document, battles->pdata[i]), NULL);
        write_battle (document, battles->pdata[i]);
      }
  if (is_first)
    {
      chb_document_add (document, CHB_BLOCK_TITLE, document->title,
                        CHB_PRINTF (document, _ ("%d TR"), request->tournament->year), NULL);
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("No battle has been fought beyond the lists."),
                        NULL);
    }
  return document;
}

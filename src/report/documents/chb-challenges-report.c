/* Duels and pas d'armes: the terms, how each went, and what came of it. */
#include <glib/gi18n-lib.h>

#include "model/records/chb-injury.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-titles.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"
#include "report/documents/chb-builders.h"
#include "report/layout/chb-printed-map.h"

static void
write_paragraph (ChbDocument *document, ChbBlockType type, char *text)
{
  chb_document_add (document, type, chb_document_keep (document, text), NULL);
}

static void
write_duellists (ChbDocument *document, const ChbBout *bout)
{
  const ChbViewer *viewer = &document->viewer;
  ChbBlock *roll = chb_document_add (document, CHB_BLOCK_ROLL, NULL);

  CHB_FOREACH_SIDE (side)
    {
      const ChbKnight *person = chb_bout_person (bout, side);

      chb_block_add_row (
          roll, chb_viewer_styled_name (viewer, person),
          side == CHB_SIDE_A ? _ ("The challenger") : _ ("The challenged"),
          chb_document_join (document, chb_viewer_rank (viewer, person), chb_viewer_home (viewer, person)));
      chb_block_add_bearing (roll, chb_viewer_bearing (viewer, person));
    }
}

static void
write_hurts (ChbDocument *document, const ChbBout *bout)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Name"), 2 }, { N_ ("Wound"), 3 }, { N_ ("IP"), 0, CHB_CELLS_NUMBER }, { 0 }
  };
  ChbBlock *table = chb_document_add_table (document, columns);

  CHB_FOREACH_OF (ChbInjury, injury, bout)
    if (chb_kind (chb_parent (injury)) == CHB_KIND_KNIGHT)
      chb_block_add_row (table, chb_document_name (document, chb_parent (injury)),
                         chb_document_keep (document, chb_describe_injury (injury)),
                         CHB_PRINTF (document, "%d", injury->points));
}

/* Its last pass or round. */
static void
write_picture (ChbDocument *document, const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  g_autoptr (ChbBoutDrawing) drawing =
      chb_bout_has_motion (bout) ? chb_bout_drawing_new (&document->viewer, bout, lines) : NULL;
  int step = drawing ? chb_bout_drawing_last_step (drawing) : 0;

  if (drawing && chb_bout_drawing_duration (drawing, step) > 0)
    chb_document_add (document, CHB_BLOCK_MAP, chb_bout_drawing_herald (drawing, step), NULL)->map =
        chb_printed_map_new_for_bout (drawing, step);
}

static void
write_duel (ChbDocument *document, const ChbEvent *duel)
{
  const ChbBout *bout = CHB_FIRST_OF (ChbBout, duel);

  write_duellists (document, bout);
  if (!chb_bout_has_ended (bout))
    {
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("It is still to be fought."), NULL);
      return;
    }
  write_paragraph (document, CHB_BLOCK_PARAGRAPH, chb_challenge_describe_result (&document->viewer, duel));
  write_picture (document, bout);
  write_hurts (document, bout);
  chb_write_story (document, bout);
}

static void
write_party (ChbDocument *document, const ChbEvent *pas, ChbTeam team)
{
  const ChbDocumentColumn columns[] = { { team == CHB_PAS_HOLDERS ? N_ ("Holder") : N_ ("Comer"), 1,
                                          CHB_CELLS_BEARER },
                                        { N_ ("Meetings"), 0, CHB_CELLS_NUMBER },
                                        { N_ ("Wins"), 0, CHB_CELLS_NUMBER },
                                        { N_ ("Lances"), 0, CHB_CELLS_NUMBER },
                                        { 0 } };
  g_autoptr (GPtrArray) entrants = chb_pas_list (pas, team);
  ChbBlock *table = chb_document_add_table (document, columns);

  for (guint i = 0; i < entrants->len; i++)
    {
      const ChbKnight *person = chb_entrant_person (entrants->pdata[i]);
      ChbPasTally tally = chb_pas_tally (entrants->pdata[i]);

      chb_block_add_row (table, chb_document_name (document, person),
                         CHB_PRINTF (document, "%d", tally.meetings), CHB_PRINTF (document, "%d", tally.wins),
                         CHB_PRINTF (document, "%d", tally.lances));
      chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, person));
    }
}

static void
write_pas (ChbDocument *document, const ChbEvent *pas)
{
  write_paragraph (document, CHB_BLOCK_PARAGRAPH, chb_challenge_describe_result (&document->viewer, pas));
  write_party (document, pas, CHB_PAS_HOLDERS);
  write_party (document, pas, CHB_PAS_COMERS);
  chb_write_meetings (document, pas);
}

void
chb_write_meetings (ChbDocument *document, const ChbEvent *event)
{
  static const ChbDocumentColumn columns[] = { { N_ ("Meeting"), 1 }, { 0 } };
  ChbBlock *table = NULL;
  int round = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      if (bout->voided)
        continue;
      if (bout->round != round || !table)
        {
          round = bout->round;
          write_paragraph (document, CHB_BLOCK_SUBHEADING,
                           chb_event_format (event)->round_name (event, round));
          table = chb_document_add_table (document, columns);
        }
      chb_block_add_row (
          table, chb_document_join (
                     document, chb_document_keep (document, chb_describe_bout (&document->viewer, bout)),
                     chb_document_keep (document, chb_challenge_describe_spoils (&document->viewer, bout))));
    }
}

/* One that is still to come prints as its proclamation. */
ChbDocument *
chb_report_challenges (const ChbReportRequest *request)
{
  g_autoptr (GPtrArray) challenges = chb_apart_list (chb_campaign_of (request->tournament));
  /* Nobody has an entry in a challenge, so everyone goes by the name that he has today. */
  ChbViewer viewer = { request->audience, chb_id (request->reader),
                       .closed = chb_id (chb_report_closed (request)) };
  ChbDocument *document = chb_document_new (&viewer, _ ("Duels and Challenges"), NULL);
  gboolean is_first = TRUE;

  for (guint i = 0; i < challenges->len; i++)
    {
      const ChbEvent *challenge = challenges->pdata[i];

      if (!chb_belongs_to_challenge (challenge) || !chb_report_wants_apart (request, challenge))
        continue;
      if (!is_first)
        chb_document_add (document, CHB_BLOCK_NEW_PAGE, NULL);
      is_first = FALSE;
      chb_document_add (document, CHB_BLOCK_TITLE, chb_event_title (challenge),
                        chb_document_keep (document, chb_date_describe (chb_pas_first_day (challenge))),
                        NULL);
      write_paragraph (document, CHB_BLOCK_NOTE, chb_challenge_describe_terms (&document->viewer, challenge));
      (chb_event_is_duel (challenge) ? write_duel : write_pas) (document, challenge);
    }
  if (is_first)
    {
      chb_document_add (document, CHB_BLOCK_TITLE, document->title,
                        CHB_PRINTF (document, _ ("%d TR"), request->tournament->year), NULL);
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("No duel or pas d’armes has been fought."), NULL);
    }
  return document;
}

/* A tournament's page in the players' book, as it stood at its close. */
#include <glib/gi18n-lib.h>

#include "campaign/journal/chb-journal.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "report/book/chb-book-pages.h"
#include "report/documents/chb-builders.h"

static void
write_champions (ChbDocument *book, const ChbTournament *tournament)
{
  ChbBlock *others = NULL;

  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (chb_event_champion (event) && chb_event_kind (event)->is_main)
      chb_block_add_bearing (
          chb_document_add (book, CHB_BLOCK_HONOUR, _ (chb_event_kind (event)->champion),
                            chb_viewer_formal_name (&book->viewer, chb_event_champion (event)), "", NULL),
          chb_viewer_bearing (&book->viewer, chb_event_champion (event)));
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (chb_event_champion (event) && !chb_event_kind (event)->is_main)
      {
        static const ChbDocumentColumn columns[] = { { N_ ("Event"), 2 },
                                                     { N_ ("Champion"), 3, CHB_CELLS_BEARER },
                                                     { 0 } };

        others = others ? others : chb_document_add_table (book, columns);
        chb_block_add_row (others, chb_event_title (event),
                           chb_viewer_styled_name (&book->viewer, chb_event_champion (event)));
        chb_block_add_bearing (others, chb_viewer_bearing (&book->viewer, chb_event_champion (event)));
      }
}

static void
write_company (ChbDocument *book, const ChbPersonas *cast, const ChbTournament *tournament)
{
  gboolean has_heading = FALSE;

  for (guint i = 0; i < cast->all->len; i++)
    {
      const ChbPersona *persona = cast->all->pdata[i];
      ChbBlock *list = NULL;

      if (persona->role != CHB_ROLE_IN_COMPANY
          || chb_personas_find (cast, persona->person, tournament) != persona)
        continue;
      CHB_FOREACH_OF (ChbEvent, event, tournament)
        if (chb_entrant_find (event, persona->person) && event->stage != CHB_STAGE_OPEN)
          {
            if (!has_heading)
              chb_document_add (book, CHB_BLOCK_HEADING, _ ("How the Company Fared"), NULL);
            has_heading = TRUE;
            list = list
                       ? list
                       : chb_document_add (book, CHB_BLOCK_NAMES,
                                           chb_viewer_styled_name (&book->viewer, persona->person), "", NULL);
            chb_block_add_row (list, chb_event_title (event),
                               chb_book_describe_result (book, chb_entrant_find (event, persona->person)));
          }
    }
}

const char *
chb_book_describe_result (ChbDocument *book, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbBout *last = chb_bouts_latest_of (event, chb_entrant_person (entrant));
  ChbViewer then = chb_players_at (event);

  if (entrant->place == 1)
    return _ ("champion");
  if (entrant->standing != CHB_STANDING_ENTERED)
    return chb_terms_label (chb_standings, entrant->standing);
  if (chb_event_kind (event)->teams.rules)
    return entrant->captor
               ? CHB_PRINTF (book, _ ("taken by %s"),
                             chb_viewer_styled_name_of (&then, chb_campaign_of (event), entrant->captor))
           : event->stage == CHB_STAGE_FINISHED ? _ ("was never taken")
                                                : _ ("still in");
  if (entrant->place == 0)
    return _ ("still in");
  if (!chb_event_is_knockout (event) || !last)
    return CHB_PRINTF (book, _ ("placed %d of %d"), entrant->place, chb_entrants_count (event));
  return entrant->place == 2
             ? _ ("reached the final")
             : CHB_PRINTF (
                 book, _ ("as far as %s"),
                 chb_document_keep (book, chb_event_format (event)->round_name (event, last->round)));
}

void
chb_book_write_tournament (ChbDocument *book, const ChbPersonas *cast, const ChbTournament *tournament,
                           const char *anchor)
{
  ChbViewer today = book->viewer;
  g_autoptr (GPtrArray) entries = chb_journal_about (&today, tournament);

  book->viewer = chb_report_viewer (&(ChbReportRequest){ tournament });
  chb_book_begin_page (book, anchor, NULL, chb_report_tournament_name (book, tournament),
                       tournament->closed ? "" : _ ("Still under way"));
  write_champions (book, tournament);
  write_company (book, cast, tournament);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (event->stage != CHB_STAGE_OPEN)
      {
        chb_document_add (book, CHB_BLOCK_HEADING, chb_event_title (event), NULL);
        chb_write_account (book, event);
      }
  book->viewer = today;
  if (entries->len > 0)
    chb_document_add (book, CHB_BLOCK_HEADING, _ ("From the Journal"), NULL);
  for (guint i = 0; i < entries->len; i++)
    chb_write_journal_entry (book, entries->pdata[i]);
}

/* The roll of champions, the latest tournament first. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-chronicle.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "report/documents/chb-builders.h"

static void
write_tournament (ChbDocument *document, const ChbTournament *tournament, const GPtrArray *events)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Event"), 3 },
    { N_ ("Champion"), 4, CHB_CELLS_BEARER },
    { N_ ("Rank and Home"), 4 },
    { N_ ("Field"), 0, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbViewer then = chb_viewer_at (&document->viewer, tournament);
  ChbBlock *table;

  if (tournament->closed)
    then.closed = chb_id (tournament);

  chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_report_tournament_name (document, tournament), NULL);
  table = chb_document_add_table (document, columns);
  for (int is_main = TRUE; is_main >= FALSE; is_main--)
    for (guint i = 0; i < events->len; i++)
      {
        const ChbEvent *event = events->pdata[i];
        const ChbKnight *champion;

        if (chb_parent (event) != tournament || chb_event_kind (event)->is_main != is_main)
          continue;
        champion = chb_event_champion (event);
        chb_block_add_row (table, chb_event_title (event),
                           chb_document_name_in (document, event, chb_id (champion)),
                           chb_document_join (document, chb_viewer_rank (&then, champion),
                                              chb_viewer_home (&then, champion)),
                           CHB_PRINTF (document, "%d", chb_entrants_count (event)));
        chb_block_add_bearing (table, chb_viewer_bearing (&then, champion));
      }
}

ChbDocument *
chb_report_champions (const ChbReportRequest *request)
{
  ChbViewer viewer = chb_report_viewer (request);
  ChbDate day = chb_report_day (request);
  g_autofree char *subtitle = g_strdup_printf (_ ("Down to %d TR"), chb_date_year (day));
  ChbDocument *document = chb_document_new (&viewer, _ ("The Roll of Champions"), subtitle);
  g_autoptr (GPtrArray) events = chb_roll_of_champions (chb_campaign_of (request->tournament));
  g_autoptr (GHashTable) written = g_hash_table_new (NULL, NULL);

  for (guint i = events->len; i > 0; i--)
    if (chb_bouts_last (events->pdata[i - 1])->date <= day
        && !chb_came_after_the_close (&viewer, events->pdata[i - 1])
        && g_hash_table_add (written, chb_parent (events->pdata[i - 1])))
      write_tournament (document, chb_parent (events->pdata[i - 1]), events);
  if (g_hash_table_size (written) == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nobody has won an event yet."), NULL);
  return document;
}

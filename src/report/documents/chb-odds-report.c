/* The bookmaker's board for one event: the bouts that are next, and every entrant. */
#include <glib/gi18n-lib.h>

#include "play/bouts/chb-event-kind.h"
#include "play/odds/chb-betting.h"
#include "play/odds/chb-forecast.h"
#include "report/documents/chb-builders.h"

static const char *
price_on (ChbDocument *document, const ChbSimulation *forecast, const ChbBout *bout, const ChbKnight *person)
{
  return chb_document_keep (document, chb_price_describe (chb_bookmakers_price (forecast, bout, person)));
}

static void
write_field (ChbDocument *document, const ChbEvent *event, const ChbSimulation *forecast)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Name"), 1, CHB_CELLS_BEARER },
    { N_ ("Rank and Home"), 1 },
    { N_ ("Odds"), 0, CHB_CELLS_NUMBER },
    { 0 },
  };
  g_autoptr (GPtrArray) people = chb_forecast_list_entrants (forecast, event);
  const ChbViewer *viewer = &document->viewer;
  ChbBlock *table;
  guint listed = 0;

  chb_document_add (document, CHB_BLOCK_HEADING, _ (chb_event_kind (event)->champion), NULL);
  table = chb_document_add_table (document, columns);
  for (; listed < people->len && chb_forecast_winning (forecast, people->pdata[listed]).hits > 0; listed++)
    {
      const ChbKnight *person = people->pdata[listed];

      chb_block_add_row (
          table, chb_document_name (document, person),
          chb_document_join (document, chb_viewer_rank (viewer, person), chb_viewer_home (viewer, person)),
          price_on (document, forecast, NULL, person));
      chb_block_add_bearing (table, chb_viewer_bearing (viewer, person));
    }
  if (listed < people->len)
    chb_document_add (
        document, CHB_BLOCK_NOTE,
        CHB_PRINTF (document,
                    ngettext ("The bookmaker names no price for %u other entrant.",
                              "The bookmaker names no price for %u other entrants.", people->len - listed),
                    people->len - listed),
        NULL);
}

static void
write_bouts (ChbDocument *document, const ChbEvent *event, const ChbSimulation *forecast)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Round") },
    { N_ ("Name"), 1 },
    { N_ ("Odds"), 0, CHB_CELLS_NUMBER },
    { N_ ("Against"), 1 },
    { N_ ("Odds"), 0, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbBlock *table = NULL;

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (chb_bout_has_odds (bout))
      {
        const ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);

        if (!table)
          {
            chb_document_add (document, CHB_BLOCK_HEADING, _ ("The Next Bouts"), NULL);
            table = chb_document_add_table (document, columns);
          }
        chb_block_add_row (
            table, chb_document_keep (document, chb_event_format (event)->round_name (event, bout->round)),
            chb_document_name (document, a), price_on (document, forecast, bout, a),
            chb_document_name (document, b), price_on (document, forecast, bout, b));
      }
}

const ChbEvent *
chb_report_event_of_odds (const ChbReportRequest *request)
{
  if (request->event)
    return chb_forecast_is_possible (request->event, NULL) ? request->event : NULL;
  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (chb_forecast_is_possible (event, NULL))
      return event;
  return NULL;
}

ChbDocument *
chb_report_odds (const ChbReportRequest *request)
{
  const ChbEvent *event = chb_report_event_of_odds (request);
  g_autofree char *title = event ? g_strdup_printf (_ ("The Odds: %s"), chb_event_title (event)) : NULL;
  ChbDocument *document = chb_report_begin_ledger (request, title ? title : _ ("The Odds"));
  g_autoptr (ChbSimulation) own = event && !request->forecast ? chb_forecast_new (event) : NULL;
  const ChbSimulation *forecast = own ? own : request->forecast;

  if (own)
    chb_simulation_run (own, CHB_ALL_CORES, NULL);
  if (!event || !chb_simulation_is_done (forecast))
    {
      chb_document_add (document, CHB_BLOCK_PARAGRAPH,
                        event ? _ ("The bookmaker is still working out his odds.")
                              : _ ("There are odds only on an event that has entrants, and is not over."),
                        NULL);
      return document;
    }
  chb_document_add (
      document, CHB_BLOCK_NOTE,
      _ ("At 3 to 1, a penny wins three and is returned. Stakes are held until the result, and a walkover returns them."),
      NULL);
  write_field (document, event, forecast);
  write_bouts (document, event, forecast);
  return document;
}

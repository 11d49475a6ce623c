#include "report/documents/chb-builders.h"
#include "base/chb-text.h"
#include "play/text/chb-transcript-text.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-calendar.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-connections.h"

static char *
name_tournament (const ChbTournament *tournament)
{
  /* Translators: a tourney, its town and its year */
  if (*tournament->town)
    return g_strdup_printf (_ ("%s, %s, %d TR"), chb_tournament_title (tournament),
                            chb_text_isolate (tournament->town), tournament->year);
  return g_strdup_printf (_ ("%s, %d TR"), chb_tournament_title (tournament), tournament->year);
}

ChbDocument *
chb_report_begin (const ChbReportRequest *request, const char *title)
{
  ChbViewer viewer = chb_report_viewer (request);
  g_autofree char *subtitle = name_tournament (request->tournament);

  viewer.closed = request->tournament->closed ? viewer.tournament : 0;

  return chb_document_new (&viewer, title, subtitle);
}

ChbDocument *
chb_report_begin_ledger (const ChbReportRequest *request, const char *title)
{
  ChbViewer viewer = chb_report_viewer (request);
  g_autofree char *day = chb_date_describe (chb_report_day (request));
  g_autofree char *subtitle =
      g_strdup_printf (request->only ? _ ("An extract, as of %s") : _ ("As of %s"), day);

  return chb_document_new (&viewer, title, subtitle);
}

ChbDate
chb_report_first_day (const ChbReportRequest *request)
{
  return request->only ? 0 : chb_date (request->tournament->year, 1, 1);
}

gboolean
chb_report_can_run_to_today (const ChbTournament *tournament)
{
  return tournament->closed && tournament == chb_calendar_current_tournament (chb_campaign_of (tournament));
}

const ChbTournament *
chb_report_closed (const ChbReportRequest *request)
{
  gboolean is_today =
      request->only || (request->runs_to_today && chb_report_can_run_to_today (request->tournament));

  return request->tournament->closed && !is_today ? request->tournament : NULL;
}

ChbDate
chb_report_day (const ChbReportRequest *request)
{
  return chb_report_closed (request) ? chb_tournament_closing_day (request->tournament)
                                     : chb_campaign_of (request->tournament)->today;
}

ChbListContext
chb_report_list_context (const ChbDocument *document, const ChbReportRequest *request)
{
  return (ChbListContext){ chb_campaign_of (request->tournament), &document->viewer,
                           chb_report_first_day (request), request->tournament->year, .is_printed = TRUE };
}

const char *
chb_report_tournament_name (ChbDocument *document, const ChbTournament *tournament)
{
  return chb_document_keep (document, name_tournament (tournament));
}

ChbViewer
chb_report_viewer (const ChbReportRequest *request)
{
  return (ChbViewer){ request->audience, chb_id (request->reader), chb_id (request->tournament),
                      .closed = chb_id (chb_report_closed (request)) };
}

gboolean
chb_report_covers (const ChbReportRequest *request, const ChbEvent *event)
{
  return !request->event || request->event == event;
}

gboolean
chb_report_is_player (const ChbDocument *document, gconstpointer record, const ChbKnight *person)
{
  ChbViewer then;

  if (!person)
    return FALSE;
  then = chb_viewer_at (&document->viewer, record);
  return chb_viewer_knows_as_player (&then, person);
}

GPtrArray *
chb_report_chosen (const ChbReportRequest *request, ChbKind kind)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = 0; i < request->only->len; i++)
    g_hash_table_add (ids, chb_campaign_find (campaign, g_array_index (request->only, ChbId, i)));
  for (gpointer record = chb_campaign_next (campaign, CHB_ID (kind, 0)); record;
       record = chb_campaign_next (campaign, chb_id (record)))
    if (g_hash_table_contains (ids, record))
      g_ptr_array_add (records, record);
  return records;
}

int
chb_report_count_wins (const ChbEvent *event, const ChbKnight *person)
{
  int wins = 0;

  CHB_FOREACH_OF (ChbBout, bout, person)
    wins +=
        chb_parent (bout) == event && chb_bout_was_fought (bout) && bout->winner == chb_id (person) ? 1 : 0;
  return wins;
}

const char *
chb_report_prize (ChbDocument *document, const ChbEvent *event)
{
  const ChbTransfer *prize = chb_event_prize (event);
  const char *worth = prize ? chb_document_money (document, prize->amount) : "—";

  if (prize && event->prize.kind == CHB_PRIZE_GEAR)
    return chb_document_keep (document, chb_describe_prize (event, prize->amount));
  return prize && prize->to == CHB_ACCOUNT_WORLD ? CHB_PRINTF (document, _ ("a brooch worth %s"), worth)
                                                 : worth;
}

void
chb_write_personal_title (ChbDocument *document, const ChbKnight *person)
{
  const ChbViewer *viewer = &document->viewer;
  ChbBearing bearing = chb_viewer_bearing (viewer, person);
  g_autofree char *blazon = chb_bearing_describe (&bearing);
  const char *standing =
      chb_document_join (document, chb_viewer_rank (viewer, person), chb_viewer_home (viewer, person));
  ChbBlock *title;

  chb_document_add (document, CHB_BLOCK_NEW_PAGE, NULL);
  title = chb_document_add (
      document, CHB_BLOCK_TITLE, chb_document_keep (document, chb_viewer_formal_full_name (viewer, person)),
      CHB_PRINTF (document, "%s%s%s", standing, *standing && *blazon ? "\n" : "", blazon), NULL);
  chb_block_add_bearing (title, bearing);
  chb_block_add_portrait (title, chb_viewer_portrait (viewer, person));
}

void
chb_write_connections (ChbDocument *document, const ChbKnight *person, ChbDate day)
{
  g_autoptr (GArray) connections = chb_connections (&document->viewer, person);
  g_autofree char *age = chb_describe_age (&document->viewer, person, day);
  ChbBlock *list;

  if (connections->len == 0 && !*age)
    return;
  list = chb_document_add (document, CHB_BLOCK_NAMES, _ ("Kin and Ties"), "", NULL);
  if (*age)
    chb_block_add_row (list, age, "");
  for (guint i = 0; i < connections->len; i++)
    {
      const ChbConnection *each = &g_array_index (connections, ChbConnection, i);

      chb_block_add_row (list, each->name, each->label);
    }
}

gboolean
chb_report_binds_a_player (const ChbDocument *document, gconstpointer obligation)
{
  return chb_report_is_player (document, obligation, chb_obligation_debtor (obligation))
         || chb_report_is_player (document, obligation, chb_obligation_creditor (obligation));
}

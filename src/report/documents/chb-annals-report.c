/* The annals of the realm year by year, or those of a house. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-annals.h"
#include "report/documents/chb-builders.h"

/* Dates leave out @year. */
static void
write_lines (ChbDocument *document, const GArray *news, int year)
{
  static const ChbDocumentColumn columns[] = { { N_ ("Date"), 1 }, { N_ ("What Happened"), 4 }, { 0 } };
  ChbBlock *table;

  if (news->len == 0)
    {
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nothing has happened yet."), NULL);
      return;
    }
  table = chb_document_add_table (document, columns);
  for (guint i = 0; i < news->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);

      chb_block_add_row (table, item->date ? chb_document_date (document, item->date, year) : "", item->text);
    }
}

static ChbDocument *
report_house (const ChbHouse *house, const ChbViewer *viewer)
{
  g_autofree char *title = g_strdup_printf (_ ("The House of %s"), chb_text_isolate (house->name));
  g_autofree char *summary = chb_annals_sum_up_house (house, viewer);
  g_autoptr (GArray) news = chb_annals_of_house (house, viewer);
  ChbDocument *document = chb_document_new (viewer, title, summary);

  write_lines (document, news, 0);
  return document;
}

static ChbDocument *
report_realm (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  g_autofree char *subtitle = g_strdup_printf (_ ("Down to %d TR"), chb_date_year (campaign->today));
  ChbDocument *document = chb_document_new (viewer, _ ("The Annals"), subtitle);

  for (int year = chb_annals_first_year (campaign); year <= chb_date_year (campaign->today); year++)
    {
      g_autoptr (GArray) news = chb_annals_of_year (campaign, year, viewer);

      chb_document_add (document, CHB_BLOCK_SUBHEADING, CHB_PRINTF (document, _ ("The Year %d"), year), NULL);
      write_lines (document, news, year);
    }
  return document;
}

ChbDocument *
chb_report_annals (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = { request->audience, chb_id (request->reader), chb_id (request->tournament) };
  const ChbHouse *house = request->only && request->only->len > 0
                              ? CHB_FIND (ChbHouse, campaign, g_array_index (request->only, ChbId, 0))
                              : NULL;

  return house ? report_house (house, &viewer) : report_realm (campaign, &viewer);
}

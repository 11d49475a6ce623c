/* What has happened since the last game night. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-recap.h"
#include "report/documents/chb-builders.h"

ChbDocument *
chb_report_recap (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = { request->audience, chb_id (request->reader), chb_id (request->tournament) };
  g_autofree char *today = chb_date_describe (campaign->today);
  g_autofree char *subtitle = g_strdup_printf (_ ("The news up to %s"), today);
  ChbDocument *document = chb_document_new (&viewer, _ ("Since Last Time"), subtitle);
  g_autoptr (GArray) news = chb_recap_of_night (campaign, chb_recap_latest_night (campaign), &viewer);
  ChbBlock *table = NULL;

  chb_news_sort_by_topic (news);
  for (guint i = 0; i < news->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);
      const ChbDocumentColumn columns[] = { { N_ ("Date"), 1 }, { chb_topics[item->topic].label, 5 }, { 0 } };

      if (!table || item->topic != item[-1].topic)
        table = chb_document_add_table (document, columns);
      chb_block_add_row (
          table, item->date ? chb_document_date (document, item->date, chb_date_year (campaign->today)) : "",
          item->text);
    }
  if (!table)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nothing has happened yet."), NULL);
  return document;
}

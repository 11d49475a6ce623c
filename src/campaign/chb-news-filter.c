#include "campaign/chb-news-filter.h"

#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-obligation.h"

static gboolean
changed_hands_in_disguise (const ChbViewer *viewer, gconstpointer horse, ChbDate date)
{
  CHB_FOREACH_OF (ChbDeed, deed, horse)
    if (deed->date == date
        && !(chb_viewer_knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (horse), deed->from))
             && chb_viewer_knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (horse), deed->to))))
      return TRUE;
  return FALSE;
}

/* A capture is public, but not always what is owed on it. A horse's name would give its master away. */
static gboolean
is_seen (const ChbViewer *viewer, const ChbNewsItem *item, gconstpointer about)
{
  const ChbRansom *ransom = about;
  gconstpointer subject = chb_kind (about) == CHB_KIND_INJURY ? chb_parent (about) : about;

  if (chb_kind (about) == CHB_KIND_BOUT && item->topic == CHB_TOPIC_BOUTS)
    return chb_viewer_sees_score (viewer, about);
  if (chb_kind (about) == CHB_KIND_KNIGHT && item->topic == CHB_TOPIC_MONEY)
    return chb_viewer_sees_purse (viewer, about);
  if (chb_kind (about) == CHB_KIND_DEBT)
    return chb_viewer_sees_debt (viewer, about);
  if (chb_kind (about) == CHB_KIND_RANSOM)
    return item->date != chb_obligation_read (ransom).next_due || chb_viewer_sees_terms (viewer, ransom);
  return chb_kind (subject) != CHB_KIND_HORSE
         || (chb_viewer_knows (viewer, chb_patient_master (subject))
             && !changed_hands_in_disguise (viewer, subject, item->date));
}

GArray *
chb_news_gather (const ChbViewer *viewer, const ChbCampaign *campaign, ChbNewsSource source,
                 gconstpointer data)
{
  g_autoptr (GPtrArray) tournaments = NULL;
  GArray *news;

  if (chb_viewer_sees_secrets (viewer))
    {
      news = source (viewer, data);
      chb_news_fold (news);
      return news;
    }
  news = chb_news_new ();
  /* The source runs once for each tournament that its lines are about, with the names used at that one. */
  tournaments = g_ptr_array_new ();
  g_ptr_array_add (tournaments, NULL);
  for (guint turn = 0; turn < tournaments->len; turn++)
    {
      ChbViewer then = { viewer->audience, viewer->reader, chb_id (tournaments->pdata[turn]),
                         viewer->stays_today, viewer->closed };
      g_autoptr (GArray) all = source (&then, data);

      for (guint i = 0; i < all->len; i++)
        {
          const ChbNewsItem *item = &g_array_index (all, ChbNewsItem, i);
          gconstpointer about = chb_campaign_find (campaign, item->about);
          gpointer tournament =
              about ? chb_campaign_find (campaign, chb_viewer_at (viewer, about).tournament) : NULL;

          if (!g_ptr_array_find (tournaments, tournament, NULL))
            g_ptr_array_add (tournaments, tournament);
          if (chb_id (tournament) == then.tournament && is_seen (&then, item, about))
            {
              chb_news_add (news, item->topic, item->date, about, g_strdup (item->text));
              chb_news_mark_last (news, item->fold);
            }
        }
    }
  chb_news_fold (news);
  return news;
}

#include "campaign/chb-news-filter.h"

#include "events/melee/rules/chb-dusk.h"
#include "play/bouts/chb-event-kind.h"

static const char *
name_for (const ChbKnight *person, gconstpointer viewer)
{
  return chb_viewer_name (viewer, person);
}

static gboolean
knows (const ChbViewer *viewer, const ChbKnight *person)
{
  return !person || chb_viewer_knows (viewer, person);
}

static gboolean
changed_hands_in_disguise (const ChbViewer *viewer, gconstpointer horse, ChbDate date)
{
  CHB_FOREACH_OF (ChbDeed, deed, horse)
    if (deed->date == date
        && !(knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (horse), deed->from))
             && knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (horse), deed->to))))
      return TRUE;
  return FALSE;
}

/* A claim at dusk is worked out from skills. A capture is public, but not always what is owed on it. A
 * horse's name would give its master away. */
static gboolean
may_hear (const ChbViewer *viewer, const ChbNewsItem *item, gconstpointer about)
{
  const ChbRansom *ransom = about;
  gconstpointer subject = chb_kind (about) == CHB_KIND_INJURY ? chb_parent (about) : about;

  if (chb_kind (about) == CHB_KIND_BOUT && item->topic == CHB_TOPIC_BOUTS
      && chb_bout_rules (about) == &chb_dusk_rules)
    return chb_viewer_sees_figures (viewer, chb_bout_person (about, CHB_SIDE_A));
  if (chb_kind (about) == CHB_KIND_KNIGHT && item->topic == CHB_TOPIC_MONEY)
    return chb_viewer_sees_purse (viewer, about);
  if (chb_kind (about) == CHB_KIND_DEBT)
    return chb_viewer_sees_debt (viewer, about);
  if (chb_kind (about) == CHB_KIND_RANSOM)
    return item->date != ransom->due || chb_viewer_sees_terms (viewer, ransom);
  return chb_kind (subject) != CHB_KIND_HORSE
         || (knows (viewer, chb_patient_master (subject))
             && !changed_hands_in_disguise (viewer, subject, item->date));
}

static ChbViewer
viewer_for (const ChbViewer *viewer, gconstpointer about)
{
  return about ? chb_viewer_at (viewer, about) : (ChbViewer){ viewer->audience, viewer->reader };
}

GArray *
chb_viewer_hear (const ChbViewer *viewer, const ChbCampaign *campaign, ChbTell tell, gconstpointer data)
{
  gboolean is_gm = chb_viewer_sees_secrets (viewer);
  GArray *heard = is_gm ? tell (CHB_TO_THE_GM, data) : chb_news_new ();
  g_autoptr (GPtrArray) tournaments = g_ptr_array_new ();

  /* A listener is not told what a line is about, so all is told once for each tournament that comes up. */
  g_ptr_array_add (tournaments, NULL);
  for (guint turn = 0; !is_gm && turn < tournaments->len; turn++)
    {
      ChbViewer then = { viewer->audience, viewer->reader, chb_id (tournaments->pdata[turn]) };
      g_autoptr (GArray) told = tell (&(ChbListener){ name_for, &then }, data);

      for (guint i = 0; i < told->len; i++)
        {
          const ChbNewsItem *item = &g_array_index (told, ChbNewsItem, i);
          gconstpointer about = chb_campaign_find (campaign, item->about);
          gpointer tournament = chb_campaign_find (campaign, viewer_for (viewer, about).tournament);

          if (!g_ptr_array_find (tournaments, tournament, NULL))
            g_ptr_array_add (tournaments, tournament);
          if (chb_id (tournament) == then.tournament && may_hear (&then, item, about))
            chb_news_add (heard, item->topic, item->date, about, g_strdup (item->text));
        }
    }
  chb_news_sort_by_date (heard);
  return heard;
}

gboolean
chb_viewer_may_hear (const ChbViewer *viewer, const ChbCampaign *campaign, const ChbNewsItem *item)
{
  gconstpointer about = chb_campaign_find (campaign, item->about);

  return chb_viewer_sees_secrets (viewer)
         || (chb_kind (about) != CHB_KIND_NOTE && may_hear (viewer, item, about));
}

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

static ChbId
tournament_of (const ChbViewer *viewer, const ChbCampaign *campaign, gconstpointer about)
{
  return about ? chb_id (chb_campaign_find (campaign, chb_viewer_at (viewer, about).tournament)) : 0;
}

static gboolean
has_turn (const GArray *turns, ChbId tournament)
{
  for (guint i = 0; i < turns->len; i++)
    if (g_array_index (turns, ChbId, i) == tournament)
      return TRUE;
  return FALSE;
}

/* Keeps the lines that are about the tournament of @then, and gives those of the others a turn. */
static void
take_turn (GArray *news, GArray *turns, const ChbViewer *viewer, const ChbViewer *then,
           const ChbCampaign *campaign, const ChbNewsPart *part)
{
  g_autoptr (GArray) all = part->source (then, part->data);

  for (guint i = 0; i < all->len; i++)
    {
      ChbNewsItem *item = &g_array_index (all, ChbNewsItem, i);
      gconstpointer about = chb_campaign_find (campaign, item->about);
      ChbId tournament = tournament_of (viewer, campaign, about);

      if (!has_turn (turns, tournament))
        g_array_append_val (turns, tournament);
      if (tournament == then->tournament && is_seen (then, item, about))
        {
          chb_news_add (news, item->topic, item->date, about, g_steal_pointer (&item->text));
          chb_news_mark_last (news, item->fold);
        }
    }
}

/* A part runs once for each tournament that its lines may be about, with the names used at that one. */
static void
take_turns (GArray *news, const ChbViewer *viewer, const ChbCampaign *campaign, const ChbNewsPart *parts,
            guint n_parts)
{
  g_autoptr (GArray) turns =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (ChbId)), &(ChbId){ 0 }, 1);
  g_autofree ChbId *own = g_new (ChbId, n_parts);

  for (guint i = 0; i < n_parts; i++)
    own[i] = tournament_of (viewer, campaign, parts[i].about);
  for (guint turn = 0; turn < turns->len; turn++)
    {
      ChbViewer then = { viewer->audience, viewer->reader, g_array_index (turns, ChbId, turn),
                         viewer->stays_today, viewer->closed };

      for (guint i = 0; i < n_parts; i++)
        if (!parts[i].about || own[i] == then.tournament || !has_turn (turns, own[i]))
          take_turn (news, turns, viewer, &then, campaign, &parts[i]);
    }
}

GArray *
chb_news_gather (const ChbViewer *viewer, const ChbCampaign *campaign, ChbNewsSource source,
                 gconstpointer data)
{
  return chb_news_gather_parts (viewer, campaign, &(ChbNewsPart){ source, data }, 1);
}

GArray *
chb_news_gather_parts (const ChbViewer *viewer, const ChbCampaign *campaign, const ChbNewsPart *parts,
                       guint n_parts)
{
  GArray *news = chb_news_new ();

  if (!chb_viewer_sees_secrets (viewer))
    take_turns (news, viewer, campaign, parts, n_parts);
  else
    for (guint i = 0; i < n_parts; i++)
      {
        g_autoptr (GArray) all = parts[i].source (viewer, parts[i].data);
        gsize length;
        g_autofree ChbNewsItem *items = g_array_steal (all, &length);

        g_array_append_vals (news, items, (guint) length);
      }
  chb_news_fold (news);
  return news;
}

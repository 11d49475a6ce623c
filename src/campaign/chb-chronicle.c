#include "campaign/chb-chronicle.h"
#include "play/challenge/chb-challenge-text.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-news-filter.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-horse.h"
#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"

static void
tell_of_entrant (GArray *news, const ChbViewer *viewer, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbBout *last = chb_bouts_latest_of (event, chb_entrant_person (entrant));
  g_autofree char *title = chb_event_full_title (event);
  int entrants = chb_entrants_count (event);
  char *text;

  if (chb_belongs_to_challenge (event))
    text = chb_challenge_describe_part (viewer, entrant);
  else if (chb_belongs_to_battle (event))
    text = chb_battle_describe_part (viewer, entrant);
  else if (entrant->place == 1)
    text = g_strdup_printf (_ ("%s: champion, in a field of %d"), title, entrants);
  else if (entrant->standing != CHB_STANDING_ENTERED)
    text = g_strdup_printf (_ ("%s: %s"), title, chb_terms_label (chb_standings, entrant->standing));
  else if (entrant->place > 0 && !chb_event_kind (event)->teams.rules)
    text = g_strdup_printf (_ ("%s: place %d of %d"), title, entrant->place, entrants);
  else
    text =
        g_strdup_printf (event->stage == CHB_STAGE_FINISHED ? _ ("%s: took part") : _ ("%s: entered"), title);
  chb_news_add (news, CHB_TOPIC_TOURNAMENT, chb_event_date (event), last ? (gconstpointer) last : event,
                text);
}

/* A line for each event that it was ridden in. */
static void
tell_of_rides (GArray *news, const ChbViewer *viewer, const ChbHorse *horse)
{
  int bouts = 0, won = 0;

  CHB_FOREACH_OF (ChbBout, bout, horse)
    {
      const ChbBout *next = chb_record_next_referrer (horse, chb_id (bout));
      ChbId rider = bout->side[bout->mount[CHB_SIDE_A] == chb_id (horse) ? CHB_SIDE_A : CHB_SIDE_B];
      const char *name = chb_viewer_name_of (viewer, chb_campaign_of (horse), rider);
      g_autofree char *title = NULL;

      if (!chb_viewer_knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (horse), rider)))
        continue;
      bouts += chb_bout_was_fought (bout) ? 1 : 0;
      won += chb_bout_was_fought (bout) && bout->winner == rider ? 1 : 0;
      if (bouts == 0 || (next && chb_parent (next) == chb_parent (bout)))
        continue;
      title = chb_event_full_title (chb_parent (bout));
      chb_news_add (
          news, CHB_TOPIC_TOURNAMENT, bout->date, bout,
          chb_event_is_paired (chb_parent (bout))
              ? g_strdup_printf (ngettext ("%s: carries %s in %d bout, and wins %d",
                                           "%s: carries %s in %d bouts, and wins %d", (gulong) bouts),
                                 title, name, bouts, won)
              : g_strdup_printf (_ ("%s: carries %s"), title, name));
      bouts = won = 0;
    }
}

static int
compare_rivalries (gconstpointer a, gconstpointer b)
{
  const ChbRivalry *first = a, *second = b;
  int order = second->won + second->lost - first->won - first->lost;

  return order != 0 ? order : second->last->date - first->last->date;
}

/* The deed that says it was won, or else held. */
static const ChbDeed *
find_conclusion (const ChbEvent *event)
{
  const ChbKnight *champion = chb_event_champion (event);

  if (champion && !chb_is_held_apart (event))
    CHB_FOREACH_OF (ChbDeed, deed, champion)
      if (deed->what == CHB_DEED_TITLE
          && chb_parent (chb_campaign_find (chb_campaign_of (deed), deed->cause)) == event)
        return deed;
  return CHB_FIRST_OF (ChbDeed, CHB_FIRST_OF (ChbOccasion, event));
}

gboolean
chb_came_after_the_close (const ChbViewer *viewer, const ChbEvent *event)
{
  const ChbDeed *conclusion = viewer->closed ? find_conclusion (event) : NULL;

  return conclusion ? !chb_viewer_reaches (viewer, conclusion) : viewer->closed && chb_is_held_apart (event);
}

static GArray *
tell_of_life (const ChbViewer *viewer, gconstpointer subject)
{
  const ChbTournament *closed = chb_viewer_closed (viewer, subject);
  GArray *news = chb_news_new ();

  CHB_FOREACH_OF (ChbEntry, entry, subject)
    if (*entry->favour)
      chb_tell_of_favour (news, viewer, entry);
  CHB_FOREACH_OF (ChbEntrant, entrant, subject)
    if (entrant->person == chb_id (subject) && !chb_came_after_the_close (viewer, chb_parent (entrant)))
      tell_of_entrant (news, viewer, entrant);
  if (chb_kind (subject) == CHB_KIND_HORSE)
    tell_of_rides (news, viewer, subject);
  CHB_FOREACH_WOUND (injury, subject)
    if ((injury->severity != CHB_SEVERITY_MINOR || chb_kind (subject) == CHB_KIND_HORSE)
        && chb_viewer_reaches (viewer, injury))
      chb_tell_of_wound (news, viewer, injury);
  CHB_FOREACH_OF (ChbRansom, ransom, subject)
    if (chb_viewer_reaches (viewer, ransom))
      chb_tell_of_capture (news, viewer, ransom);
  CHB_FOREACH_OF (ChbDeed, deed, subject)
    if (deed->what == CHB_DEED_MONTH)
      chb_tell_of_months (news, viewer, deed, 0, closed ? closed->last_serials.deeds : CHB_LAST_SERIAL);
    else if (deed->what != CHB_DEED_TITLE && chb_viewer_reaches (viewer, deed)
             && (deed->what != CHB_DEED_REFUSAL || chb_viewer_singles_out (viewer, subject)))
      chb_tell_of_deed (news, viewer, deed);
  chb_news_sort_by_date (news);
  return news;
}

GArray *
chb_chronicle (gconstpointer subject, const ChbViewer *viewer)
{
  return chb_news_gather (viewer, chb_campaign_of (subject), tell_of_life, subject);
}

GArray *
chb_rivalries (const ChbKnight *person)
{
  GArray *rivalries = g_array_new (FALSE, FALSE, sizeof (ChbRivalry));

  CHB_FOREACH_OF (ChbBout, bout, person)
    {
      gboolean won = bout->winner == chb_id (person);
      const ChbKnight *rival = won ? chb_bout_loser (bout) : chb_bout_winner (bout);
      ChbRivalry *rivalry;
      guint i = 0;

      if (!rival || !chb_bout_was_fought (bout))
        continue;
      while (i < rivalries->len && g_array_index (rivalries, ChbRivalry, i).rival != rival)
        i++;
      if (i == rivalries->len)
        g_array_append_vals (rivalries, &(ChbRivalry){ rival }, 1);
      rivalry = &g_array_index (rivalries, ChbRivalry, i);
      (*(won ? &rivalry->won : &rivalry->lost))++;
      rivalry->last = bout;
    }
  g_array_sort (rivalries, compare_rivalries);
  return rivalries;
}

GPtrArray *
chb_roll_of_champions (const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (campaign, NULL);
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < programme->len; i++)
    {
      ChbEvent *event = chb_occasion_event (programme->pdata[i]);

      if (event && !chb_is_held_apart (event) && chb_event_champion (event))
        g_ptr_array_add (events, event);
    }
  return events;
}

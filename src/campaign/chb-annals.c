#include "campaign/chb-annals.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-news-filter.h"
#include "campaign/lives/chb-life-text.h"
#include "model/records/chb-occasion.h"
#include "play/chb-titles.h"
#include "play/realm/chb-realm.h"

static gboolean
is_for_the_annals (const ChbDeed *deed)
{
  return deed->what == CHB_DEED_TITLE
         || (chb_deed_is_of_a_life (deed) && deed->what != CHB_DEED_AGEING
             && deed->what != CHB_DEED_BIRTH_DATE && deed->what != CHB_DEED_WRITE_OFF);
}

static GArray *
tell_of_year (const ChbViewer *viewer, gconstpointer data)
{
  const ChbNewsSpan *span = data;
  GArray *news = chb_news_new ();

  CHB_FOREACH (ChbDeed, deed, span->campaign)
    if (deed->date >= span->first && deed->date <= span->last && is_for_the_annals (deed))
      (deed->what == CHB_DEED_TITLE ? chb_tell_of_deed : chb_tell_of_life_among_many) (news, viewer, deed);
  return news;
}

/* Those who were there for the first tournament, as they were then. */
static void
tell_of_first_members (GArray *news, const ChbViewer *viewer, const ChbHouse *house)
{
  const ChbTournament *first = CHB_FIRST (ChbTournament, chb_campaign_of (house));
  ChbViewer then = { CHB_AUDIENCE_GM, .stays_today = TRUE, .closed = first->closed ? chb_id (first) : 0 };
  ChbDate date = CHB_FIRST_OF (ChbOccasion, first)->date;
  g_autoptr (GPtrArray) members = chb_house_members (house);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < members->len; i++)
    {
      const ChbKnight *member = members->pdata[i];

      if (!chb_viewer_reaches (&then, member) || !chb_viewer_knows (viewer, member))
        continue;
      g_string_append (chb_text_separate (names, ", "), chb_viewer_styled_name (&then, member));
      if (member->born)
        g_string_append_printf (names, " (%d)", chb_knight_age (member, date));
    }
  if (names->len > 0)
    chb_news_add (news, CHB_TOPIC_PEOPLE, date, NULL,
                  g_strdup_printf (_ ("The chronicle opens with %s"), names->str));
}

static int
compare_deeds (gconstpointer a, gconstpointer b)
{
  return (int) CHB_ID_SERIAL (chb_id (*(const ChbDeed *const *) a))
         - (int) CHB_ID_SERIAL (chb_id (*(const ChbDeed *const *) b));
}

/* A lord's dealings with his many knights are their story, and not his house's. */
static gboolean
is_his_story (const ChbDeed *deed, const ChbKnight *member)
{
  const ChbKnight *subject = CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);

  return subject == member || (deed->what == CHB_DEED_SUCCESSION && subject->house != member->house);
}

static GArray *
tell_of_house (const ChbViewer *viewer, gconstpointer house)
{
  g_autoptr (GPtrArray) deeds = g_ptr_array_new ();
  GArray *news = chb_news_new ();

  CHB_FOREACH_OF (ChbKnight, member, house)
    if (chb_viewer_knows (viewer, member))
      CHB_FOREACH_OF (ChbDeed, deed, member)
        if (is_for_the_annals (deed) && is_his_story (deed, member))
          g_ptr_array_add (deeds, deed);
  g_ptr_array_sort (deeds, compare_deeds);
  tell_of_first_members (news, viewer, house);
  for (guint i = 0; i < deeds->len; i++)
    chb_tell_of_deed (news, viewer, deeds->pdata[i]);
  return news;
}

int
chb_annals_first_year (const ChbCampaign *campaign)
{
  return MIN (CHB_FIRST (ChbTournament, campaign)->year, chb_date_year (campaign->today));
}

GArray *
chb_annals_of_year (const ChbCampaign *campaign, int year, const ChbViewer *viewer)
{
  ChbDate first = chb_date (year, 1, 1);
  GArray *news = chb_news_gather (viewer, campaign, tell_of_year,
                                  &(ChbNewsSpan){ campaign, first, first + CHB_DAYS_IN_YEAR - 1 });

  chb_news_sort_by_date (news);
  return news;
}

GArray *
chb_annals_of_house (const ChbHouse *house, const ChbViewer *viewer)
{
  GArray *news = chb_news_gather (viewer, chb_campaign_of (house), tell_of_house, house);

  chb_news_sort_by_date (news);
  return news;
}

char *
chb_annals_sum_up_house (const ChbHouse *house, const ChbViewer *viewer)
{
  const ChbKnight *head = CHB_FIND (ChbKnight, chb_campaign_of (house), house->head);
  GString *text = g_string_new (NULL);
  guint living = 0, dead = 0, manors = 0;

  CHB_FOREACH_OF (ChbKnight, member, house)
    if (chb_viewer_knows (viewer, member))
      {
        (*(member->state == CHB_STATE_DEAD ? &dead : &living))++;
        manors += member->state != CHB_STATE_DEAD && member->fief && member->rank == CHB_RANK_LANDED ? 1 : 0;
      }
  if (head && head->state != CHB_STATE_DEAD && chb_viewer_knows (viewer, head))
    g_string_append_printf (text, _ ("Headed by %s"), chb_viewer_formal_name (viewer, head));
  g_string_append_printf (chb_text_separate (text, " · "), ngettext ("%u living", "%u living", living),
                          living);
  if (dead > 0)
    g_string_append_printf (chb_text_separate (text, " · "), ngettext ("%u dead", "%u dead", dead), dead);
  if (manors > 0)
    g_string_append_printf (chb_text_separate (text, " · "), ngettext ("%u manor", "%u manors", manors),
                            manors);
  return g_string_free (text, FALSE);
}

GPtrArray *
chb_annals_houses (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  GPtrArray *houses = g_ptr_array_new ();

  CHB_FOREACH (ChbHouse, house, campaign)
    CHB_FOREACH_OF (ChbKnight, member, house)
      if (chb_viewer_knows (viewer, member))
        {
          g_ptr_array_add (houses, house);
          break;
        }
  g_ptr_array_sort (houses, chb_house_compare_names);
  return houses;
}

#include "campaign/chb-horse-history.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-news.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-ransom.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-fighter-builder.h"
#include "play/text/chb-transcript-text.h"

static gboolean
was_for_ransom (const ChbHorse *horse, const ChbDeed *deed)
{
  CHB_FOREACH_OF (ChbForfeit, forfeit, horse)
    {
      const ChbRansom *ransom = chb_parent (forfeit);

      if (chb_kind (ransom) == CHB_KIND_RANSOM && forfeit->date == deed->date && ransom->captive == deed->from
          && ransom->captor == deed->to)
        return TRUE;
    }
  return FALSE;
}

static void
add_tenure (GArray *tenures, const ChbViewer *viewer, ChbTenure tenure)
{
  if (chb_viewer_knows (viewer, tenure.owner))
    g_array_append_val (tenures, tenure);
}

GArray *
chb_horse_owners (const ChbHorse *horse, const ChbViewer *viewer)
{
  GArray *tenures = g_array_new (FALSE, FALSE, sizeof (ChbTenure));
  ChbTenure tenure = { 0 };

  CHB_FOREACH_OF (ChbDeed, deed, horse)
    if (deed->what == CHB_DEED_NEW_OWNER)
      {
        tenure.owner = CHB_FIND (ChbKnight, chb_campaign_of (horse), deed->from);
        tenure.until = deed->date;
        add_tenure (tenures, viewer, tenure);
        /* Who paid a ransom with it is no secret, so that would name him too. */
        tenure = (ChbTenure){ .from = deed->date,
                              .is_ransom =
                                  was_for_ransom (horse, deed) && chb_viewer_knows (viewer, tenure.owner) };
      }
  tenure.owner = chb_possession_owner (horse);
  add_tenure (tenures, viewer, tenure);
  return tenures;
}

char *
chb_tenure_describe (const ChbTenure *self)
{
  g_autofree char *from = self->from ? chb_date_describe (self->from) : NULL;
  g_autofree char *until = self->until ? chb_date_describe (self->until) : NULL;
  g_autofree char *span = from && until ? g_strdup_printf (_ ("From %s to %s"), from, until)
                          : from        ? g_strdup_printf (_ ("Since %s"), from)
                          : until       ? g_strdup_printf (_ ("Until %s"), until)
                                        : g_strdup (_ ("Its only owner"));

  return chb_text_join (span, self->is_ransom ? _ ("taken as ransom") : "");
}

GArray *
chb_horse_bouts (const ChbHorse *horse, const ChbViewer *viewer)
{
  GArray *news = chb_news_new ();

  CHB_FOREACH_OF (ChbBout, bout, horse)
    {
      ChbSide side = bout->mount[CHB_SIDE_A] == chb_id (horse) ? CHB_SIDE_A : CHB_SIDE_B;
      ChbViewer then = chb_viewer_at (viewer, bout);

      if (chb_bout_was_fought (bout) && chb_viewer_knows (&then, chb_bout_person (bout, side)))
        {
          g_autofree char *title = chb_bout_title (bout);
          g_autofree char *outcome = chb_describe_bout (&then, bout);

          chb_news_add (news, CHB_TOPIC_BOUTS, bout->date, bout,
                        g_strdup_printf (_ ("%s: %s"), title, outcome));
        }
    }
  chb_news_sort_by_date (news);
  return news;
}

char *
chb_horse_describe_state (const ChbHorse *horse)
{
  g_autofree char *day = NULL;

  if (horse->dead)
    return g_strdup (C_ ("horse", "dead"));
  if (!chb_horse_is_of_working_age (horse))
    return g_strdup (chb_horse_is_at_pasture (horse) ? _ ("at pasture") : _ ("too young to ride"));
  if (horse->lame_until <= chb_campaign_of (horse)->today)
    return g_strdup (chb_horse_is_fit (horse) ? "" : _ ("unfit to ride"));
  day = chb_date_describe_day (horse->lame_until);
  return g_strdup_printf (_ ("lame until %s"), day);
}

ChbMoney
chb_horse_worth (const ChbHorse *horse)
{
  return chb_possession_count (horse) * chb_possession_price (horse);
}

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-owed-rolls.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-transcript-text.h"
#include "report/screen/chb-slides.h"

#define MOST_DEAD 4
#define LINES_OF_A_LIFE 3

/* By his formal name, over his rank and home unless that name has them. */
static ChbSlideItem *
announce (ChbSlide *slide, const ChbKnight *person)
{
  ChbSlideItem *item = chb_slide_add_person (slide, &chb_table_viewer, person);

  g_free (item->name);
  item->name = g_strdup (chb_viewer_formal_name (&chb_table_viewer, person));
  if (!*chb_viewer_lordship (&chb_table_viewer, person))
    item->detail = chb_text_join (chb_viewer_rank (&chb_table_viewer, person),
                                  chb_viewer_home (&chb_table_viewer, person));
  return item;
}

ChbSlide *
chb_champion_slide (const ChbEvent *event)
{
  g_autofree char *title = chb_event_full_title (event);
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_CHAMPION, title);
  g_auto (GStrv) remarks = chb_champion_remarks (&chb_table_viewer, event);

  slide->text = g_strdup (remarks[0]);
  slide->headline = g_strdup (_ (chb_event_kind (event)->champion));
  announce (slide, chb_event_champion (event));
  return slide;
}

ChbSlide *
chb_deaths_slide (const GPtrArray *deeds)
{
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_DEATHS, NULL);
  guint unnamed = deeds->len - MIN (deeds->len, MOST_DEAD);

  /* The players' own are named first. */
  for (int players = TRUE; players >= FALSE; players--)
    for (guint i = 0; i < deeds->len && slide->items->len < MOST_DEAD; i++)
      {
        const ChbDeed *deed = deeds->pdata[i];
        const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);
        const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (deed), deed->cause);
        ChbSlideItem *item;

        if (chb_viewer_knows_as_player (&chb_table_viewer, person) != players)
          continue;
        item = announce (slide, person);
        g_free (item->detail);
        item->detail = bout ? chb_event_full_title (chb_parent (bout)) : chb_date_describe (deed->date);
      }
  slide->headline = g_strdup (
      ngettext ("The bell tolls for one who has died", "The bell tolls for those who have died", deeds->len));
  if (unnamed > 0)
    slide->text =
        g_strdup_printf (ngettext ("%d more has died", "%d more have died", unnamed), (int) unnamed);
  return slide;
}

ChbSlide *
chb_person_slide (const ChbKnight *person)
{
  g_autoptr (GArray) life = chb_chronicle (person, &chb_table_viewer);
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_PERSON, NULL);
  ChbSlideItem *item = announce (slide, person);
  GString *text = g_string_new (NULL);

  if (item->bearing.kind == CHB_BEARING_COAT)
    item->figure = chb_bearing_describe (&item->bearing);
  slide->headline = g_strdup (chb_viewer_notes (&chb_table_viewer, person));
  /* The past of one in disguise would tell who he is. */
  if (chb_viewer_knows (&chb_table_viewer, person))
    for (guint i = life->len - MIN (life->len, LINES_OF_A_LIFE); i < life->len; i++)
      g_string_append (chb_text_separate (text, "\n"), g_array_index (life, ChbNewsItem, i).text);
  slide->text = g_string_free (text, FALSE);
  return slide;
}

ChbSlide *
chb_roll_slide (gconstpointer record)
{
  g_auto (ChbOwedRoll) owed = chb_owed_roll_describe (record);
  ChbSlide *slide;

  if (!owed.who || !chb_viewer_knows_as_player (&chb_table_viewer, owed.who))
    return NULL;
  slide = chb_slide_new (CHB_SLIDE_BOUT, _ ("The Players’ Rolls"));
  slide->corner = chb_date_describe (chb_campaign_of (record)->today);
  announce (slide, owed.who);
  /* Its own subject names the patient as the GM's window does. */
  slide->headline =
      chb_kind (record) == CHB_KIND_INJURY ? chb_describe_injury (record) : g_steal_pointer (&owed.subject);
  slide->who = g_strdup (chb_viewer_name (&chb_table_viewer, owed.who));
  slide->dice = g_steal_pointer (&owed.question);
  return slide;
}

ChbSlide *
chb_report_slide (const ChbReport *report, ChbReportRequest request, int page)
{
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_REPORT, NULL);
  guint end;

  request.audience = CHB_AUDIENCE_PLAYERS;
  request.reader = NULL;
  slide->pages = chb_pages_begin_wide (report->build (&request));
  chb_pages_fill (slide->pages, page < 0 ? G_MAXINT : page);
  chb_slide_turn_to (slide, page, (guint) chb_pages_count (slide->pages), 1, &end);
  slide->title = g_strdup (chb_pages_get_document (slide->pages)->title);
  return slide;
}

/* What the players' screen can be turned to, and the slides that each view has as the campaign stands. */
#pragma once

#include "report/screen/chb-slides.h"

typedef enum
{
  CHB_VIEW_PLAY, /* whatever is going on */
  CHB_VIEW_BANNER,
  CHB_VIEW_PROGRAMME,
  CHB_VIEW_STANDINGS,
  CHB_VIEW_ODDS,
  CHB_VIEW_BOUT,
  CHB_VIEW_CHAMPION,
  CHB_VIEW_DEATHS,
  CHB_VIEW_PERSON,
  CHB_VIEW_REPORT,
} ChbViewKind;

typedef struct
{
  ChbViewKind kind;
  /* The tournament, event, bout, first deed or person that it is about. A programme, the standings, the odds
   * and a report take 0 for the present ones. */
  ChbId subject;
  ChbId last_deed;
  int page;
  const ChbReport *report;
  ChbId event; /* of a report; 0 for all */
} ChbView;

/* Of ChbView: what is worth showing in turn while no bout is under way, the most topical first. */
GArray *chb_views_of_the_day (const ChbCampaign *campaign);
/* Of ChbView: the deaths and champions among the deeds after serial number @after, up to @last. */
void chb_views_of_deeds (const ChbCampaign *campaign, guint after, guint last, GArray *views);
/* Whether a deed is the death of someone who has not been brought back. */
gboolean chb_deed_is_mourned (const ChbDeed *deed);

/* The event whose forecast it needs; NULL if it needs none. */
const ChbEvent *chb_view_event_of_odds (const ChbView *self, const ChbCampaign *campaign);
/* NULL if what it is about has gone. @n_lines and @wishes are for a bout that is under way. */
ChbSlide *chb_view_compose (const ChbView *self, const ChbCampaign *campaign, guint n_lines,
                            const GArray *wishes, const ChbSimulation *forecast);

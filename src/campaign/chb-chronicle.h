/* The long memory: a life's chronicle, head-to-head records and the roll of champions. */
#pragma once

#include "campaign/chb-news.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-event.h"

/* Of ChbNewsItem, the oldest first, for a person or a horse. */
GArray *chb_chronicle (gconstpointer subject, const ChbViewer *viewer);

typedef struct
{
  const ChbKnight *rival;
  int won, lost;
  const ChbBout *last;
} ChbRivalry;

/* Of ChbRivalry, from the bouts that were fought, the most met first. */
GArray *chb_rivalries (const ChbKnight *person);

/* The ChbEvents that have a champion, in the order that they were held. */
GPtrArray *chb_roll_of_champions (const ChbCampaign *campaign);
/* Its date does not tell, since it may be fought on the very day of the close that the viewer looks from. */
gboolean chb_came_after_the_close (const ChbViewer *viewer, const ChbEvent *event);

/* Follows the bout in play, and knows how much of it the GM has let stand.
 *
 * He has let a line stand once it was before him and he gave the next answer, or accepted the result. What
 * the dice have done since is held back. An undo or a ruling holds back all that it changed. */
#pragma once

#include "model/records/chb-bout.h"

typedef struct
{
  ChbId bout;       /* 0 while none is under way */
  guint n_cleared;  /* of its lines */
  gboolean is_over; /* its result waits to be accepted */

  /*< private >*/
  GArray *lines;
  int n_dead, n_dead_cleared;
  GHashTable *prints; /* from each bout that is under way to a hash of its last turn */
} ChbBoutWatch;

typedef enum
{
  CHB_WATCH_NOTHING,  /* that the players may see yet */
  CHB_WATCH_CLEARED,  /* they may see more, or another bout */
  CHB_WATCH_ACCEPTED, /* the result that was before him */
} ChbWatchNews;

void chb_bout_watch_clear (ChbBoutWatch *self);
/* After a change. It turns to whichever bout the change played. */
ChbWatchNews chb_bout_watch_update (ChbBoutWatch *self, const ChbCampaign *campaign, gboolean is_undone);
/* Whether what is held back has a result or a death in it. */
gboolean chb_bout_watch_is_grave (const ChbBoutWatch *self);
/* Lets all of it stand. */
void chb_bout_watch_release (ChbBoutWatch *self);

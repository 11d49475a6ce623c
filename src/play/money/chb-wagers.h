/* Settling wagers. The bookmaker holds every stake, his own customers' or not, and all of it
 * passes through the journal. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-wager.h"

/* Within an open change. */
gboolean chb_wager_take_stakes (const ChbWager *wager, GError **error);
/* One change. */
gboolean chb_wager_call_off (ChbWager *wager, GError **error);

/* Within an open change, after anything that gives, voids or prevents a result: pays the wagers that are
 * decided, and returns the stakes of those that never can be or whose result no longer stands. */
void chb_wagers_settle (const ChbEvent *event);

/* NULL for a wager on the event, and for a pairing that is no longer in the draw. */
ChbBout *chb_wager_bout (const ChbWager *wager);
gboolean chb_wager_audit (const ChbWager *wager, GError **error);

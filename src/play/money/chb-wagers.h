/* Placing and settling wagers. The bookmaker holds every stake, his own customers' or not, and all of it
 * passes through the journal. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-wager.h"
#include "play/odds/chb-simulation.h"

typedef struct
{
  ChbEvent *event;
  const ChbBout *bout; /* NULL for the event's winner */
  const ChbKnight *backed, *backer;
  const ChbKnight *layer; /* NULL for the bookmaker */
  ChbMoney stake;
  ChbPrice price;
} ChbWagerTerms;

/* What the bookmaker offers on @backed, from a forecast that is done. @bout may be NULL, as above. */
ChbPrice chb_bookmakers_price (const ChbSimulation *forecast, const ChbBout *bout, const ChbKnight *backed);

/* Each is one change. The first returns NULL if it is refused. */
ChbWager *chb_wager_place (const ChbWagerTerms *terms, GError **error);
gboolean chb_wager_call_off (ChbWager *wager, GError **error);

/* Within an open change, after anything that gives, voids or prevents a result: pays the wagers that are
 * decided, and returns the stakes of those that never can be or whose result no longer stands. */
void chb_wagers_settle (const ChbEvent *event);

/* NULL for a wager on the event, and for a pairing that is no longer in the draw. */
ChbBout *chb_wager_bout (const ChbWager *wager);
gboolean chb_wager_audit (const ChbWager *wager, GError **error);

/* For the screen: "Aldo to beat Bren", and a sentence that tells the whole wager. */
char *chb_wager_describe_subject (const ChbWager *wager);
char *chb_wager_describe (const ChbWager *wager);

/* What an entrant is given when he is admitted: a lodging, and perhaps a lady's favour. */
#pragma once

#include "model/records/chb-entry.h"
#include "model/records/chb-event.h"

/* Within an open change. What the GM has already given him stands. TRUE if he has won a favour. */
gboolean chb_give_lodging_and_favour (ChbEntry *entry);

/* What his favour adds in the Joust of that event's tournament. */
int chb_favour_bonus (const ChbEvent *event, const ChbKnight *person);

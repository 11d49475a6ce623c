/* A knock-out event's bouts by round and slot. They are the event's first bouts, in that order; void copies
 * come after them. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-event.h"

typedef struct
{
  ChbEvent *event;
  int rounds; /* 0 before the draw */
} ChbBracket;

ChbBracket chb_bracket_of (const ChbEvent *event);

int chb_bracket_slots (const ChbBracket *self, int round);
/* NULL outside the bracket. */
ChbBout *chb_bracket_at (const ChbBracket *self, int round, int slot);
/* Where the winner goes, and where a side comes from. NULL at either end. */
ChbBout *chb_bracket_next (const ChbBout *bout);
ChbBout *chb_bracket_feeder (const ChbBout *bout, ChbSide side);

/* An event's live bouts by round and slot. It is a view: make a new one after the event is drawn again. */
#pragma once

#include "model/chb-bout.h"
#include "model/chb-event.h"

typedef struct
{
  ChbEvent *event;
  int rounds; /* 0 before the draw */
  ChbBout **bouts;
} ChbBracket;

ChbBracket *chb_bracket_new (const ChbEvent *event);
void chb_bracket_free (ChbBracket *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbBracket, chb_bracket_free)

int chb_bracket_slots (const ChbBracket *self, int round);
/* NULL outside the bracket. */
ChbBout *chb_bracket_at (const ChbBracket *self, int round, int slot);
/* Where the winner goes, and where a side comes from. */
ChbBout *chb_bracket_next (const ChbBracket *self, const ChbBout *bout);
ChbBout *chb_bracket_feeder (const ChbBracket *self, const ChbBout *bout, ChbSide side);
/* Not ended, and both sides known. */
gboolean chb_bracket_is_ready (const ChbBracket *self, const ChbBout *bout);
/* The first bout that has not ended; NULL once all have. */
ChbBout *chb_bracket_first_open (const ChbBracket *self);
/* The first and the furthest that a person stands in; NULL if none. */
ChbBout *chb_bracket_first_of (const ChbBracket *self, const ChbKnight *person);
ChbBout *chb_bracket_latest_of (const ChbBracket *self, const ChbKnight *person);

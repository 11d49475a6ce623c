#include "play/chb-bracket.h"

#include "model/records/chb-entrant.h"
#include "rules/contest/chb-knockout.h"

static ChbBout *
relative (const ChbBout *bout, int round, int slot)
{
  ChbBracket bracket = chb_bracket_of (chb_parent (bout));

  return chb_bracket_at (&bracket, round, slot);
}

ChbBracket
chb_bracket_of (const ChbEvent *event)
{
  return (ChbBracket){ (ChbEvent *) event,
                       CHB_FIRST_OF (ChbBout, event) ? chb_knockout_rounds (chb_entrants_count (event)) : 0 };
}

int
chb_bracket_slots (const ChbBracket *self, int round)
{
  return 1 << (self->rounds - round);
}

ChbBout *
chb_bracket_at (const ChbBracket *self, int round, int slot)
{
  if (round < 1 || round > self->rounds || slot < 0 || slot >= chb_bracket_slots (self, round))
    return NULL;
  return chb_record_nth_referrer (self->event, CHB_KIND_BOUT,
                                  (guint) ((1 << self->rounds) - 2 * chb_bracket_slots (self, round) + slot));
}

ChbBout *
chb_bracket_next (const ChbBout *bout)
{
  return relative (bout, bout->round + 1, bout->slot / 2);
}

ChbBout *
chb_bracket_feeder (const ChbBout *bout, ChbSide side)
{
  return relative (bout, bout->round - 1, 2 * bout->slot + (int) side);
}

#include "model/chb-bracket.h"

/* The bouts are a binary heap, with the final at 1. */
static int
heap_index (const ChbBracket *self, int round, int slot)
{
  return round >= 1 && round <= self->rounds && slot >= 0 && slot < chb_bracket_slots (self, round)
             ? chb_bracket_slots (self, round) + slot
             : 0;
}

static ChbBout *
furthest (const ChbBracket *self, const ChbKnight *person, int direction)
{
  ChbBout *found = NULL;

  CHB_FOREACH_OF (ChbBout, bout, person)
    if (bout->record.parent == chb_id (self->event) && !bout->voided
        && (!found || (bout->round - found->round) * direction > 0))
      found = bout;
  return found;
}

ChbBracket *
chb_bracket_new (const ChbEvent *event)
{
  ChbBracket *self = g_new0 (ChbBracket, 1);

  self->event = (ChbEvent *) event;
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!bout->voided)
      self->rounds = MAX (self->rounds, bout->round);
  self->bouts = g_new0 (ChbBout *, (gsize) 1 << self->rounds);
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!bout->voided)
      self->bouts[heap_index (self, bout->round, bout->slot)] = bout;
  self->bouts[0] = NULL;
  return self;
}

void
chb_bracket_free (ChbBracket *self)
{
  g_free (self->bouts);
  g_free (self);
}

int
chb_bracket_slots (const ChbBracket *self, int round)
{
  return 1 << (self->rounds - round);
}

ChbBout *
chb_bracket_at (const ChbBracket *self, int round, int slot)
{
  return self->bouts[heap_index (self, round, slot)];
}

ChbBout *
chb_bracket_next (const ChbBracket *self, const ChbBout *bout)
{
  return chb_bracket_at (self, bout->round + 1, bout->slot / 2);
}

ChbBout *
chb_bracket_feeder (const ChbBracket *self, const ChbBout *bout, ChbSide side)
{
  return chb_bracket_at (self, bout->round - 1, 2 * bout->slot + (int) side);
}

gboolean
chb_bracket_is_ready (const ChbBracket *self, const ChbBout *bout)
{
  CHB_FOREACH_SIDE (side)
    if (bout->round > 1 && !chb_bout_has_ended (chb_bracket_feeder (self, bout, side)))
      return FALSE;
  return !chb_bout_has_ended (bout);
}

ChbBout *
chb_bracket_first_open (const ChbBracket *self)
{
  for (int round = 1; round <= self->rounds; round++)
    for (int slot = 0; slot < chb_bracket_slots (self, round); slot++)
      if (!chb_bout_has_ended (chb_bracket_at (self, round, slot)))
        return chb_bracket_at (self, round, slot);
  return NULL;
}

ChbBout *
chb_bracket_first_of (const ChbBracket *self, const ChbKnight *person)
{
  return furthest (self, person, -1);
}

ChbBout *
chb_bracket_latest_of (const ChbBracket *self, const ChbKnight *person)
{
  return furthest (self, person, +1);
}

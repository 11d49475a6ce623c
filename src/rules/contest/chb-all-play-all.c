#include "rules/contest/chb-all-play-all.h"

#include "base/chb-terms.h"

int
chb_all_play_all_rounds (int entrants)
{
  return entrants + entrants % 2 - 1;
}

/* The first stands still, and the rest go round him in a ring. */
int
chb_all_play_all_opponent (int entrants, int round, int entrant)
{
  int ring = chb_all_play_all_rounds (entrants);
  int opposite = (ring - 1 + round) % ring; /* who meets the first, counting round the ring */

  if (entrant == 0)
    return opposite + 1;
  return entrant - 1 == opposite ? 0 : (2 * opposite - (entrant - 1) + ring) % ring + 1;
}

int
chb_score_table_wins (const ChbScoreTable *self, int entrant)
{
  int wins = 0;

  for (int other = 0; other < self->entrants; other++)
    wins += self->beaten[entrant] & CHB_BIT (other) ? 1 : 0;
  return wins;
}

static int
merit_of (const ChbScoreTable *self, int entrant)
{
  int wins = chb_score_table_wins (self, entrant), among_equals = 0;

  for (int other = 0; other < self->entrants; other++)
    among_equals +=
        (self->beaten[entrant] & CHB_BIT (other)) && chb_score_table_wins (self, other) == wins ? 1 : 0;
  return self->is_out[entrant] ? -1 : wins * CHB_MOST_TO_PLAY_ALL + among_equals;
}

void
chb_score_table_place (const ChbScoreTable *self, int places[CHB_MOST_TO_PLAY_ALL])
{
  int merits[CHB_MOST_TO_PLAY_ALL] = { 0 }, best = 0;

  for (int i = 0; i < self->entrants; i++)
    {
      merits[i] = merit_of (self, i);
      if (merits[i] > merits[best]
          || (merits[i] == merits[best] && self->injury_points[i] < self->injury_points[best]))
        best = i;
    }
  for (int i = 0; i < self->entrants; i++)
    {
      places[i] = 1;
      for (int other = 0; other < self->entrants; other++)
        places[i] += merits[other] > merits[i] ? 1 : 0;
      if (places[i] == 1 && (i != best || self->is_out[i]))
        places[i] = 2;
    }
}

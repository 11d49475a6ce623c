/* The shape of a knock-out draw. Rounds count from 1 and slots from 0; the winner of a slot goes to slot / 2
 * of the next round. */
#pragma once

#include "rules/chb-game.h"

#include <glib.h>

#define CHB_MAX_ENTRANTS 4096

int chb_knockout_rounds (int entrants);
/* The seed, from 0, who stands at @position from the top of the first round. The best meets the worst, so
 * with too few entrants the missing seeds are byes that never meet each other. */
int chb_knockout_seed_at (int rounds, int position);
/* The place shared by those who go out in @round. */
int chb_knockout_place (int rounds, int round);
/* "Round 2", "Semi-finals" */
char *chb_knockout_round_name (int rounds, int round);

/* One side of a bout that cannot be fought. */
typedef struct
{
  gboolean is_ready;
  gboolean is_eligible; /* somebody stands there, and he is not disqualified */
  gboolean is_dead;
  int injury_points;
} ChbWalkoverSide;

/* The ChbSide that goes on, or -1. If neither is ready both are out, unless they are the last in the event,
 * which must have a champion: then it goes as when both withdraw from a bout. */
int chb_knockout_walkover (const ChbWalkoverSide sides[CHB_N_SIDES], gboolean are_the_last);

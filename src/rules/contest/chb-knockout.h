/* The shape of a knock-out draw. Rounds count from 1 and slots from 0; the winner of a slot goes to slot / 2
 * of the next round. */
#pragma once

#include <glib.h>

#define CHB_MAX_ENTRANTS 4096

int chb_knockout_rounds (int entrants);
/* The seed, from 0, who stands at @position from the top of the first round. Seeds meet in order (the best
 * against the worst), so the missing seeds of a short field are byes that never meet each other. */
int chb_knockout_seed_at (int rounds, int position);
/* The place shared by those who go out in @round. */
int chb_knockout_place (int rounds, int round);
/* "Round 2", "Semi-finals" */
char *chb_knockout_round_name (int rounds, int round);

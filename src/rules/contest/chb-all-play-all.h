/* The shape of an event in which everyone meets everyone once. Entrants and rounds count from 0. */
#pragma once

#include <glib.h>

/* A field of any other size has a knock-out. */
#define CHB_FEWEST_TO_PLAY_ALL 3
#define CHB_MOST_TO_PLAY_ALL 16

typedef struct
{
  int entrants;
  guint beaten[CHB_MOST_TO_PLAY_ALL]; /* a bit for each whom he has beaten */
  int injury_points[CHB_MOST_TO_PLAY_ALL];
  gboolean is_out[CHB_MOST_TO_PLAY_ALL]; /* dead or disqualified, and so behind all the rest */
} ChbScoreTable;

int chb_all_play_all_rounds (int entrants);
/* Whom he meets; @entrants if he rests. In the first round those at either end meet, and so on inwards. */
int chb_all_play_all_opponent (int entrants, int round, int entrant);
int chb_score_table_wins (const ChbScoreTable *self, int entrant);
/* From 1: by wins, and then by wins over those with as many. Equals share a place, but not the first, which
 * goes to the least hurt and then to the first in the table. */
void chb_score_table_place (const ChbScoreTable *self, int places[CHB_MOST_TO_PLAY_ALL]);

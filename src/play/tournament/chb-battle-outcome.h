/* How a battle's outcome reaches the ledgers: for a battle system's "settle", within the open change. A man
 * is an entrant's index, and one who is not there is passed over.
 *
 * A ransom runs between two people. Where one of them is not in the roster, a stranger joins it, retired so
 * that he enters no tournament. */
#pragma once

#include "model/records/chb-bout.h"
#include "rules/contest/chb-line.h"

#define CHB_THE_COMMANDER (-1)

/* A battle that keeps its men in arrays, and notes their wounds, dead horses and renown as they come. */
typedef struct
{
  int wound, horse_killed, renown; /* the codes of those notes */
  int absent, captive, dead;       /* values of state */
  int n_men;
  const int *state, *horse, *captor; /* a captor is a man + 1, or 0 for the commander */
} ChbBattleOutcome;

void chb_battle_outcome_settle (const ChbBout *bout, const ChbBattleOutcome *outcome);

/* He had died or retired before the day. */
void chb_battle_outcome_absent (const ChbBout *bout, int man);
void chb_battle_outcome_wound (const ChbBout *bout, const ChbWoundFigures *wound);
void chb_battle_outcome_kill (const ChbBout *bout, int man);
/* @horse is the id that the muster took down. */
void chb_battle_outcome_kill_horse (const ChbBout *bout, ChbId horse);
void chb_battle_outcome_lame_horse (const ChbBout *bout, ChbId horse, int days);
/* @captor is a man, or CHB_THE_COMMANDER of the other side. */
void chb_battle_outcome_capture (const ChbBout *bout, int captive, int captor);
/* He takes a knight of that rank from among the nameless enemy. */
void chb_battle_outcome_take_stranger (const ChbBout *bout, int captor, ChbRank rank);
void chb_battle_outcome_renown (const ChbBout *bout, int man, int renown);
/* Rolls in the kind's skill. Call it after any death. */
void chb_battle_outcome_improve (const ChbBout *bout, int man, int rolls);

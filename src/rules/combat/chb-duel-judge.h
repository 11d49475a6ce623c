/* How a duel ends, whatever it is fought with. */
#pragma once

#include "rules/contest/chb-contest.h"

/* After a pass or an exchange that has @wounded or @felled either. A fall that decides it ends it as @fall.
 * Returns whether the duel is over. */
gboolean chb_duel_judge (const ChbScene *scene, const gboolean wounded[CHB_N_SIDES],
                         const gboolean felled[CHB_N_SIDES], ChbEnding fall);
/* The higher of two counts wins with that @ending, and equal counts are a draw. */
void chb_duel_decide (ChbContest *contest, int first, int second, ChbEnding ending);
/* One that has gone on for so many @steps without reaching its end may be called a draw. */
void chb_duel_part_if_spent (const ChbScene *scene, int steps);

/* Each event entered earns an improvement roll in its main skill, when the tournament closes. */
#pragma once

#include "model/records/chb-entrant.h"
#include "model/records/chb-tournament.h"
#include "rules/contest/chb-line.h"

/* Within an open change. A player character's rolls are left owing. */
void chb_improve_entrants (const ChbTournament *tournament);

/* The same for one entrant, who may have earned several. */
void chb_improvement_grant (ChbEntrant *entrant, int rolls);

/* A d100, which must exceed its target. Its figures are the skill, its level and the bonus. */
ChbLine chb_improvement_question (const ChbEntrant *entrant);

/* Within an open change. Returns whether the skill rose. */
gboolean chb_improve (ChbEntrant *entrant, int roll);

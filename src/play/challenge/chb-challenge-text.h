/* Duels and pas d'armes in words. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"
#include "play/chb-viewer.h"

/* "Duel: A against B", or the name of a pas d'armes. */
char *chb_challenge_title (const ChbViewer *viewer, const ChbEvent *challenge);
/* Two sentences or three: the form, the arms and the end, and what is at stake. */
char *chb_challenge_describe_terms (const ChbViewer *viewer, const ChbEvent *challenge);
/* The same for a duel, as its two parties know them. */
char *chb_challenge_describe_proposal (const ChbDuelTerms *terms, const ChbStake *stake);
/* What a finished bout brought its winner and cost its loser; "" if nothing. */
char *chb_challenge_describe_spoils (const ChbViewer *viewer, const ChbBout *bout);
/* How it ended, or how it stands. */
char *chb_challenge_describe_result (const ChbViewer *viewer, const ChbEvent *challenge);
/* "won 2 of 3 meetings · 4 lances broken". It names nobody. */
char *chb_pas_describe_tally (const ChbEntrant *entrant);
/* For his chronicle. */
char *chb_challenge_describe_part (const ChbViewer *viewer, const ChbEntrant *entrant);

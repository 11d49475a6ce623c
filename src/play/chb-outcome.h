/* How a bout's result reaches the bracket and the ledgers. Each function works within an open change. */
#pragma once

#include "model/chb-bracket.h"
#include "rules/chb-contest.h"

/* Ends the bout, places the loser and sends the winner on, or crowns him. @winner is NULL if both are out. */
void chb_outcome_conclude (const ChbBracket *bracket, ChbBout *bout, ChbKnight *winner, ChbEnding ending);
/* Adds lines to its transcript, and the wounds that they tell of to the ledger. @contest is the state after
 * them, and may be NULL if they tell of none. */
void chb_outcome_record (ChbBout *bout, const GArray *lines, const ChbContest *contest);
void chb_outcome_note (ChbBout *bout, ChbSide who, ChbCode code, int figure);
/* Drops what has been played at the table. */
void chb_outcome_clear_turns (ChbBout *bout);

/* Takes back chb_outcome_conclude(), places, renown and prize included. Unless @keep_harm, the wounds,
 * deaths, broken gear and purchases go too. The next bout must not have been played. */
void chb_outcome_take_back (const ChbBracket *bracket, ChbBout *bout, gboolean keep_harm);

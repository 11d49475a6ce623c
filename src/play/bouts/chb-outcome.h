/* How a bout's result reaches the event and the ledgers. Each function works within an open change. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-horse.h"
#include "rules/contest/chb-contest.h"

/* Ends the bout, and lets the event's format follow from it. @winner is NULL if both are out, and in a bout
 * for one, whose score is set beforehand. */
void chb_outcome_conclude (ChbBout *bout, ChbKnight *winner, ChbEnding ending);
/* For the formats. @person and @champion may be NULL. One who died before he could take part gets no place.
 */
void chb_outcome_place (const ChbBout *cause, const ChbKnight *person, int place);
void chb_outcome_finish_event (const ChbBout *cause, ChbKnight *champion);

/* Adds lines to its transcript, and the wounds that they tell of to the ledger. @contest is the state after
 * them, and may be NULL if they tell of none. */
void chb_outcome_record (ChbBout *bout, const GArray *lines, const ChbContest *contest);
void chb_outcome_note (ChbBout *bout, ChbSide who, ChbCode code, int figure);
/* Drops what has been played at the table. */
void chb_outcome_clear_turns (ChbBout *bout);

/* Takes back the places, renown and prize that a bout caused. Unless @keep_harm, the wounds, deaths, broken
 * gear and purchases go too. */
void chb_outcome_revert (const ChbBout *bout, gboolean keep_harm);
/* The same, and the bout is open again. Nothing that hangs on it may have been played. */
void chb_outcome_take_back (ChbBout *bout, gboolean keep_harm);

/* Nothing comes of NULL, or of one who is dead already. */
void chb_outcome_kill (const ChbBout *cause, ChbKnight *person);
void chb_outcome_kill_horse (const ChbBout *cause, ChbHorse *horse);

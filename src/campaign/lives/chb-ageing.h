/* What the years do to people. Each person's dice for a year come from the seed, the year and his id.
 * Whatever changes something works within an open change. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"
#include "play/chb-attendance.h"
#include "rules/contest/chb-line.h"

/* His row of the table of ages today; the first if he has no date of birth. */
const struct ChbAgeRow *chb_age_row (const ChbKnight *person);

/* At the turn of the year: the living who lack a date of birth get one, and those in the lists may lose a
 * point. A player character's roll is left owing. */
void chb_ageing_turn_year (ChbCampaign *campaign);
/* By the dice. The GM has plans for the starred, who stay for as long as anyone can. */
gboolean chb_ageing_retires (const ChbKnight *person);
/* At each dawn: some die in bed. With the table present, a starred person's roll is left owing. */
void chb_ageing_pass_day (ChbCampaign *campaign, ChbAttendance attendance);

/* The first deed that waits for one of those rolls; NULL if none does. */
ChbDeed *chb_ageing_next_owed (const ChbCampaign *campaign);
/* With the program's own roll as its value: a d100 that should not be over its target, or, once a player's
 * has been, the d4 for which attribute falls. */
ChbLine chb_ageing_question (const ChbDeed *owed);
/* Removes @owed. Returns the deed of what came of it, which may wait in its turn, or NULL if nothing did. */
ChbDeed *chb_ageing_answer (ChbDeed *owed, int value);

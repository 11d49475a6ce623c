/* The Grand Champion, and those who are placed after him. */
#pragma once

#include "events/melee/rules/chb-honours.h"
#include "model/records/chb-entrant.h"

/* The round of each knight's own bout. */
#define CHB_MELEE_DUSK 2

gboolean chb_melee_saw_the_day_out (const ChbEntrant *entrant);
/* One for each entrant, as things stand. Free them with g_free(). */
ChbMerit *chb_melee_list_merits (const ChbEvent *event);
/* NULL if nobody ended the day free. */
ChbKnight *chb_melee_nominate (const ChbEvent *event);

/* These work within an open change. */
void chb_melee_crown (const ChbEvent *event, ChbKnight *champion);
/* Of a finished event, after a capture has been changed. The champion stays. */
void chb_melee_place_again (const ChbEvent *event);

/* Two knights who meet in the press. They attack in turn on the Counterstrike table, and a strike scores its
 * dice, until one leads by enough or the exchanges run out. */
#pragma once

#include "rules/tables/chb-tables.h"

/* For the one who attacks first. In the rest, the press parts them. */
typedef struct
{
  double wins, loses;
} ChbEncounterOdds;

/* Exact. */
ChbEncounterOdds chb_encounter_odds (int first_eml, int second_eml, const ChbTables *tables);

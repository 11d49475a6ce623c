/* How one team is divided into units. */
#pragma once

#include "rules/tables/chb-tables.h"

typedef struct
{
  int following; /* any number but 0, which is for those who have none */
  int banner;    /* the same for his own lord, within the following */
  gboolean heavy;
  int unit; /* its letter, from 1; 0 until he has one */
} ChbPlannedMan;

/* Gives a unit to each who has none. A following rides together, or in as few units as its size allows. Those
 * who have no following make the units even, with the heavily armed together. */
void chb_plan_units (ChbPlannedMan *men, int count, const ChbTables *tables);

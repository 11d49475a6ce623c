#pragma once

#include "events/melee/rules/chb-melee.h"

typedef struct
{
  ChbMelee *melee;
  const ChbTables *tables;
  ChbDice *dice;
} ChbMeleeScene;

#define CHB_FOREACH_UNIT(unit, units, team)                                                                  \
  for (int unit = (int) (team) *CHB_TEAM_UNITS; unit < ((int) (team) + 1) * CHB_TEAM_UNITS; unit++)          \
    if ((units)[unit].men > 0)

/* The unit on that hex, or -1. */
int chb_units_at (const ChbUnit *units, ChbStand stand);
/* How many of a team's units are next to that hex. */
int chb_units_touching (const ChbUnit *units, ChbSide team, ChbStand stand);
guint chb_units_breakthrough_moves (const ChbUnit *units, int unit);

void chb_melee_show_unit (const ChbMeleeScene *scene, int unit);
void chb_melee_put_man (const ChbMeleeScene *scene, int man, int where);

/* The automatic commander's choice among @moves. */
int chb_melee_choose_move (const ChbMeleeScene *scene, int unit, guint moves);
/* Fights every Melee Area. @victors gets whether each unit had an opponent break. */
void chb_melee_fight (const ChbMeleeScene *scene, gboolean victors[CHB_N_UNITS]);

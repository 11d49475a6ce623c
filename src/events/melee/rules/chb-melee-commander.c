/* The automatic commander. It gives each move a merit, and takes the best. */
#include "events/melee/rules/chb-melee-private.h"

#define FOR_A_FLANK 300
#define FOR_CONTACT 100
#define FOR_JOINING_A_FRIEND 40
#define FOR_A_HEX_CLOSER 6

static int
merit_of_contact (const ChbUnit *units, ChbSide team, ChbStand end)
{
  int merit = FOR_CONTACT;

  CHB_FOREACH_UNIT (enemy, units, chb_other (team))
    {
      if (chb_stand_distance (end, units[enemy].stand) != 1)
        continue;
      if (chb_stand_flanks (units[enemy].stand, end))
        merit -= 2 * FOR_A_FLANK;
      else if (chb_stand_flanks (end, units[enemy].stand))
        merit += FOR_A_FLANK;
      else
        merit += chb_units_touching (units, team, units[enemy].stand) > 0 ? FOR_JOINING_A_FRIEND
                                                                          : -FOR_JOINING_A_FRIEND / 2;
    }
  return merit;
}

/* Near an enemy and facing him is good; showing a back to one who is free to charge is not. */
static int
merit_of_approach (const ChbUnit *units, ChbSide team, ChbStand end)
{
  ChbStand ahead = chb_stand_after (end, CHB_MOVE_AHEAD);
  int best = G_MININT / 2, danger = 0;

  CHB_FOREACH_UNIT (enemy, units, chb_other (team))
    {
      int distance = chb_stand_distance (end, units[enemy].stand);
      int closing = distance - chb_stand_distance (ahead, units[enemy].stand);

      best = MAX (best, FOR_A_HEX_CLOSER * (2 * closing - distance));
      if (closing <= 0 && distance <= CHB_LONGEST_MOVE + 1
          && chb_units_touching (units, team, units[enemy].stand) == 0)
        danger += 4 * FOR_A_HEX_CLOSER;
    }
  return best - danger - (chb_stand_is_on_ground (ahead) ? 0 : 2 * FOR_A_HEX_CLOSER);
}

int
chb_melee_choose_move (const ChbMeleeScene *scene, int unit, guint moves)
{
  const ChbUnit *units = scene->melee->units;
  ChbSide team = chb_unit_team (unit);
  int best = CHB_MOVE_STAND, best_merit = G_MININT;

  if ((moves & CHB_BIT (CHB_MOVE_STAND)) && units[unit].in_reserve
      && scene->melee->turn < scene->tables->melee.reserve_until && scene->melee->units_lost[team] == 0)
    return CHB_MOVE_STAND;
  /* A unit that is stuck turns rather than stands. */
  if (moves & CHB_BIT (CHB_MOVE_TURN_LEFT))
    moves &= ~CHB_BIT (CHB_MOVE_STAND);

  for (int move = 0; move < CHB_N_MOVES; move++)
    if (moves & CHB_BIT (move))
      {
        ChbStand end = chb_stand_after (units[unit].stand, move);
        int merit = chb_units_touching (units, chb_other (team), end) > 0
                        ? merit_of_contact (units, team, end)
                        : merit_of_approach (units, team, end);

        if (merit > best_merit)
          {
            best = move;
            best_merit = merit;
          }
      }
  return best;
}

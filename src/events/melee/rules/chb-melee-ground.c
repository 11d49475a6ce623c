/* The ground's geometry, and where a unit may go on it. */
#include "events/melee/rules/chb-melee-private.h"

static int
turned (int facing, int sixths)
{
  return (facing % CHB_N_FACINGS + sixths + 2 * CHB_N_FACINGS) % CHB_N_FACINGS;
}

static ChbStand
step_towards (ChbStand stand, int direction)
{
  static const int columns[CHB_N_FACINGS] = { 0, 1, 1, 0, -1, -1 };
  static const int rows[2][CHB_N_FACINGS] = { { -1, -1, 0, 1, 0, -1 }, { -1, 0, 1, 1, 1, 0 } };

  return (ChbStand){ stand.column + columns[direction], stand.row + rows[stand.column & 1][direction],
                     direction };
}

static gboolean
is_same_hex (ChbStand a, ChbStand b)
{
  return a.column == b.column && a.row == b.row;
}

static gboolean
has_in_front (ChbStand stand, ChbStand other)
{
  for (int sixths = -1; sixths <= 1; sixths++)
    if (is_same_hex (step_towards (stand, turned (stand.facing, sixths)), other))
      return TRUE;
  return FALSE;
}

static gboolean
is_free (const ChbUnit *units, ChbStand stand)
{
  return chb_stand_is_on_ground (stand) && chb_units_at (units, stand) < 0;
}

int
chb_unit_strength (const ChbUnit *unit, const ChbTables *tables)
{
  return (unit->men + tables->melee.manus - 1) / tables->melee.manus;
}

int
chb_unit_dice (const ChbUnit *unit, const ChbTables *tables)
{
  return (chb_unit_strength (unit, tables) + 1) / 2;
}

int
chb_unit_breakpoint (const ChbUnit *unit, const ChbTables *tables)
{
  return (chb_unit_strength (unit, tables) * tables->melee.breakpoint + 99) / 100;
}

ChbStand
chb_stand_after (ChbStand stand, int move)
{
  int direction = turned (stand.facing, move < CHB_MOVE_WHEEL_LEFT                                  ? 0
                                        : move < CHB_MOVE_WHEEL_RIGHT || move == CHB_MOVE_TURN_LEFT ? -1
                                                                                                    : 1);
  int hexes = move == CHB_MOVE_STAND || move >= CHB_MOVE_TURN_LEFT
                  ? 0
                  : (move - CHB_MOVE_AHEAD) % CHB_LONGEST_MOVE + 1;

  stand.facing = direction;
  while (hexes-- > 0)
    stand = step_towards (stand, direction);
  return stand;
}

int
chb_stand_distance (ChbStand a, ChbStand b)
{
  int q = a.column - b.column;
  int r = a.row - (a.column - (a.column & 1)) / 2 - (b.row - (b.column - (b.column & 1)) / 2);

  return (ABS (q) + ABS (r) + ABS (q + r)) / 2;
}

gboolean
chb_stand_is_on_ground (ChbStand stand)
{
  return stand.column >= 0 && stand.column < CHB_MELEE_COLUMNS && stand.row >= 0
         && stand.row < CHB_MELEE_ROWS;
}

gboolean
chb_stand_flanks (ChbStand stand, ChbStand other)
{
  return has_in_front (stand, other) && !has_in_front (other, stand);
}

int
chb_units_at (const ChbUnit *units, ChbStand stand)
{
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (units[unit].men > 0 && is_same_hex (units[unit].stand, stand))
      return unit;
  return -1;
}

int
chb_units_touching (const ChbUnit *units, ChbSide team, ChbStand stand)
{
  int count = 0;

  CHB_FOREACH_UNIT (unit, units, team)
    count += chb_stand_distance (units[unit].stand, stand) == 1 ? 1 : 0;
  return count;
}

guint
chb_units_legal_moves (const ChbUnit *units, int unit, const ChbTables *tables)
{
  ChbSide enemy = chb_other (chb_unit_team (unit));
  guint moves = 0;

  if (chb_units_touching (units, enemy, units[unit].stand) > 0)
    return 0;
  for (int first = CHB_MOVE_AHEAD; first < CHB_MOVE_TURN_LEFT; first += CHB_LONGEST_MOVE)
    for (int move = first; move < first + tables->melee.move[units[unit].heavy != 0]; move++)
      {
        ChbStand end = chb_stand_after (units[unit].stand, move);

        if (!is_free (units, end))
          break;
        moves |= CHB_BIT (move);
        if (chb_units_touching (units, enemy, end) > 0)
          break;
      }

  if (moves == 0)
    return CHB_BIT (CHB_MOVE_STAND) | CHB_BIT (CHB_MOVE_TURN_LEFT) | CHB_BIT (CHB_MOVE_TURN_RIGHT);
  return units[unit].has_moved ? moves : moves | CHB_BIT (CHB_MOVE_STAND);
}

guint
chb_units_breakthrough_moves (const ChbUnit *units, int unit)
{
  ChbSide enemy = chb_other (chb_unit_team (unit));
  guint moves = CHB_BIT (CHB_MOVE_STAND);

  for (int move = CHB_MOVE_AHEAD;
       move < CHB_MOVE_TURN_LEFT && chb_units_touching (units, enemy, units[unit].stand) == 0;
       move += CHB_LONGEST_MOVE)
    {
      ChbStand end = chb_stand_after (units[unit].stand, move);

      if (is_free (units, end) && chb_units_touching (units, enemy, end) == 0)
        moves |= CHB_BIT (move);
    }
  return moves;
}

CHB_NAME_FIGURES (UnitNote, unit, column, row, facing, men /* negative if heavy */, casualties);
CHB_NAME_FIGURES (PlaceNote, man, where);
CHB_NAME_FIGURES (FormsNote, unit, men, dice, breakpoint, lord);

void
chb_melee_map_read (ChbMeleeMap *map, const GArray *lines, guint n_lines)
{
  *map = (ChbMeleeMap){ 0 };
  for (guint i = 0; i < n_lines; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      UnitNote unit = CHB_FIGURES_AS (UnitNote, line->figures);
      PlaceNote place = CHB_FIGURES_AS (PlaceNote, line->figures);

      if (line->code == CHB_MELEE_UNIT && (guint) unit.unit < CHB_N_UNITS)
        map->units[unit.unit] = (ChbUnit){ MIN (ABS (unit.men), CHB_MAX_ENTRANTS),
                                           { unit.column, unit.row, turned (unit.facing, 0) },
                                           unit.casualties,
                                           unit.men < 0 };
      else if (line->code == CHB_MELEE_FORMS && (guint) unit.unit < CHB_N_UNITS)
        map->lords[unit.unit] = CHB_FIGURES_AS (FormsNote, line->figures).lord;
      else if (line->code == CHB_MELEE_PLACE && (guint) place.man < CHB_MAX_ENTRANTS)
        map->where[place.man] = place.where;
    }
}

/* The Melee Areas of one turn. */
#include <stdlib.h>

#include "events/melee/rules/chb-melee-private.h"

/* No hex has more neighbours. */
#define MOST_AREAS (CHB_TEAM_UNITS * CHB_N_FACINGS)

typedef struct
{
  int unit[CHB_N_SIDES];
  int order;
} Area;

typedef struct
{
  ChbMeleeScene scene;
  ChbUnit *units;
  Area areas[MOST_AREAS];
  int n_areas;
  int odd_dice_spent[CHB_N_UNITS];
} Fight;

static int
compare_areas (const void *a, const void *b)
{
  return ((const Area *) a)->order - ((const Area *) b)->order;
}

static void
find_areas (Fight *fight)
{
  const ChbUnit *units = fight->units;

  CHB_FOREACH_UNIT (north, units, CHB_SIDE_A)
    CHB_FOREACH_UNIT (south, units, CHB_SIDE_B)
      if (chb_stand_distance (units[north].stand, units[south].stand) == 1 && fight->n_areas < MOST_AREAS)
        fight->areas[fight->n_areas++] = (Area){ { north, south }, 0 };
}

/* Flanks first, then in the Melee Direction, then from the north. */
static void
order_areas (Fight *fight, gboolean from_west)
{
  for (int i = 0; i < fight->n_areas; i++)
    {
      ChbStand a = fight->units[fight->areas[i].unit[CHB_SIDE_A]].stand,
               b = fight->units[fight->areas[i].unit[CHB_SIDE_B]].stand;
      int along = from_west ? a.column + b.column : 2 * CHB_MELEE_COLUMNS - a.column - b.column;
      int frontal = chb_stand_flanks (a, b) || chb_stand_flanks (b, a) ? 0 : 1;

      fight->areas[i].order = ((frontal * 64 + along) * 64 + a.row + b.row) * MOST_AREAS + i;
    }
  qsort (fight->areas, (size_t) fight->n_areas, sizeof (Area), compare_areas);
}

static gboolean
is_live (const Fight *fight, const Area *area)
{
  return fight->units[area->unit[CHB_SIDE_A]].men > 0 && fight->units[area->unit[CHB_SIDE_B]].men > 0;
}

static gboolean
is_flanked (const ChbUnit *units, int unit)
{
  CHB_FOREACH_UNIT (enemy, units, chb_other (chb_unit_team (unit)))
    if (chb_stand_flanks (units[enemy].stand, units[unit].stand))
      return TRUE;
  return FALSE;
}

/* The commander may keep an odd die for a later area, while there are enough of those. */
static gboolean
spends_odd_die (Fight *fight, const Area *area, ChbSide team, int odd_dice)
{
  int unit = area->unit[team], later = 0;

  odd_dice -= fight->odd_dice_spent[unit];
  for (const Area *each = area + 1; each < fight->areas + fight->n_areas; each++)
    later += each->unit[team] == unit && is_live (fight, each) ? 1 : 0;
  if (odd_dice <= 0
      || (later >= odd_dice
          && !chb_dice_choose (fight->scene.dice, team, CHB_MELEE_ODD_DIE, CHB_NO_OR_YES, TRUE,
                               CHB_FIGURES (unit, area->unit[chb_other (team)]))))
    return FALSE;
  fight->odd_dice_spent[unit]++;
  return TRUE;
}

static int
count_dice (Fight *fight, const Area *area, ChbSide team)
{
  const ChbUnit *unit = &fight->units[area->unit[team]];
  int all = chb_unit_dice (unit, fight->scene.tables);
  int enemies = MAX (1, chb_units_touching (fight->units, chb_other (team), unit->stand));
  int share;

  if (is_flanked (fight->units, area->unit[team]))
    return 0;
  share = all / enemies + (spends_odd_die (fight, area, team, all % enemies) ? 1 : 0);
  return chb_stand_flanks (unit->stand, fight->units[area->unit[chb_other (team)]].stand)
             ? share * fight->scene.tables->melee.flank_multiple
             : share;
}

static int
roll_casualties (Fight *fight, const Area *area, ChbSide team)
{
  int target = area->unit[chb_other (team)];
  int value = fight->scene.tables->melee.fighting_value[fight->units[target].heavy != 0];
  int count = count_dice (fight, area, team);

  return chb_dice_count_hits (fight->scene.dice, team, CHB_MELEE_HITS, count, value,
                              CHB_FIGURES (area->unit[team], target, value, count));
}

static void
fight_area (Fight *fight, const Area *area)
{
  const ChbMeleeScene *scene = &fight->scene;
  int inflicted[CHB_N_SIDES];
  gboolean breaks[CHB_N_SIDES];

  chb_dice_note (scene->dice, CHB_SIDE_A, CHB_MELEE_AREA,
                 CHB_FIGURES (area->unit[CHB_SIDE_A], area->unit[CHB_SIDE_B],
                              scene->melee->unit_lord[area->unit[CHB_SIDE_A]],
                              scene->melee->unit_lord[area->unit[CHB_SIDE_B]]));
  CHB_FOREACH_SIDE (team)
    if (chb_stand_flanks (fight->units[area->unit[team]].stand,
                          fight->units[area->unit[chb_other (team)]].stand))
      chb_dice_note (scene->dice, team, CHB_MELEE_FLANK,
                     CHB_FIGURES (area->unit[team], area->unit[chb_other (team)]));
  CHB_FOREACH_SIDE (team)
    inflicted[team] = roll_casualties (fight, area, team);

  CHB_FOREACH_SIDE (team)
    {
      ChbUnit *unit = &fight->units[area->unit[team]];

      unit->casualties =
          MIN (unit->casualties + inflicted[chb_other (team)], chb_unit_breakpoint (unit, scene->tables));
      breaks[team] = unit->casualties == chb_unit_breakpoint (unit, scene->tables);
      if (inflicted[chb_other (team)] > 0)
        chb_dice_note (
            scene->dice, team, CHB_MELEE_CASUALTIES,
            CHB_FIGURES (area->unit[team], unit->casualties, chb_unit_breakpoint (unit, scene->tables)));
    }
  /* Both take their prisoners before either is disbanded. */
  CHB_FOREACH_SIDE (team)
    if (breaks[team])
      chb_melee_take_prisoners (scene, area->unit[team], area->unit[chb_other (team)]);
  CHB_FOREACH_SIDE (team)
    if (breaks[team])
      chb_melee_disband (scene, area->unit[team]);
    else if (inflicted[chb_other (team)] > 0)
      chb_melee_show_unit (scene, area->unit[team]);
}

void
chb_melee_fight (const ChbMeleeScene *scene)
{
  Fight fight = { .scene = *scene, .units = scene->melee->units };

  find_areas (&fight);
  if (fight.n_areas == 0)
    return;
  order_areas (&fight,
               fight.n_areas == 1
                   || chb_dice_roll (scene->dice, scene->melee->last_winner, CHB_MELEE_DIRECTION, 1, 6, NULL)
                          <= 3);
  for (const Area *area = fight.areas; area < fight.areas + fight.n_areas; area++)
    if (is_live (&fight, area))
      fight_area (&fight, area);
}

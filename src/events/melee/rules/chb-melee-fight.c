/* The Melee Areas of one turn, and the prisoners that they bring. */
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

/* Of the men of @unit, by their EML. -1 if it has none. */
static int
draw_captor (const ChbMeleeScene *scene, int unit)
{
  const ChbMelee *melee = scene->melee;
  int total = 0, roll;

  for (int man = 0; man < melee->n_men; man++)
    total += melee->where[man] == CHB_IN_UNIT + unit ? MAX (1, melee->eml[man]) : 0;
  roll = chb_dice_roll_unseen (scene->dice, MAX (1, total));
  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit && (roll -= MAX (1, melee->eml[man])) <= 0)
      return man;
  return -1;
}

static gboolean
is_caught (const ChbMeleeScene *scene, int man)
{
  int traits = scene->melee->traits[man], on = scene->tables->melee.capture_on, roll;
  guint asked;

  if (!(traits & CHB_TRAIT_PLAYER))
    return chb_dice_roll_unseen (scene->dice, 6) <= on;
  asked = chb_dice_hand_to_player (scene->dice, chb_man_team (traits));
  roll = chb_dice_roll (scene->dice, chb_man_team (traits), CHB_MELEE_ESCAPE, 1, 6, CHB_FIGURES (man, on));
  scene->dice->asked = asked;
  return roll <= on;
}

static void
take_prisoners (const ChbMeleeScene *scene, int broken, int breaker)
{
  ChbMelee *melee = scene->melee;

  chb_dice_note (scene->dice, chb_unit_team (broken), CHB_MELEE_BROKEN, CHB_FIGURES (broken));
  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + broken)
      {
        melee->breaks[man]++;
        melee->captor[man] = is_caught (scene, man) ? draw_captor (scene, breaker) + 1 : 0;
        if (melee->captor[man] > 0)
          chb_dice_note (scene->dice, chb_unit_team (broken), CHB_MELEE_TAKEN,
                         CHB_FIGURES (man, melee->captor[man] - 1));
      }
}

/* A player character who has had enough by the rule may still ride. */
static gboolean
rides_again (const ChbMeleeScene *scene, int man)
{
  const ChbMelee *melee = scene->melee;
  const struct ChbMeleeFigures *figures = &scene->tables->melee;
  ChbSide team = chb_man_team (melee->traits[man]);
  gboolean rides = melee->breaks[man] < figures->most_breaks && !(melee->traits[man] & CHB_TRAIT_HURT);
  guint asked;

  if (rides || !(melee->traits[man] & CHB_TRAIT_PLAYER) || melee->turn + figures->rest >= figures->turns)
    return rides;
  asked = chb_dice_hand_to_player (scene->dice, team);
  rides = chb_dice_choose (scene->dice, team, CHB_MELEE_RIDES_AGAIN, CHB_NO_OR_YES, FALSE,
                           CHB_FIGURES (man, melee->turn + figures->rest));
  scene->dice->asked = asked;
  return rides;
}

static void
disband (const ChbMeleeScene *scene, int unit)
{
  ChbMelee *melee = scene->melee;

  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit)
      {
        melee->rested_at[man] = melee->captor[man] == 0 && rides_again (scene, man)
                                    ? melee->turn + scene->tables->melee.rest
                                    : CHB_NEVER_RESTED;
        chb_melee_put_man (scene, man, melee->captor[man] > 0 ? CHB_CAPTIVE : CHB_RESTING);
      }
  melee->units[unit] = (ChbUnit){ 0 };
  melee->units_lost[chb_unit_team (unit)]++;
}

static void
fight_area (Fight *fight, const Area *area, gboolean victors[CHB_N_UNITS])
{
  const ChbMeleeScene *scene = &fight->scene;
  int inflicted[CHB_N_SIDES];
  gboolean breaks[CHB_N_SIDES];

  chb_dice_note (scene->dice, CHB_SIDE_A, CHB_MELEE_AREA,
                 CHB_FIGURES (area->unit[CHB_SIDE_A], area->unit[CHB_SIDE_B]));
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
      take_prisoners (scene, area->unit[team], area->unit[chb_other (team)]);
  CHB_FOREACH_SIDE (team)
    {
      CHB_FOREACH_UNIT (enemy, fight->units, chb_other (team))
        victors[enemy] |=
            breaks[team]
            && chb_stand_distance (fight->units[enemy].stand, fight->units[area->unit[team]].stand) == 1;
      if (breaks[team])
        disband (scene, area->unit[team]);
      if (breaks[team] || inflicted[chb_other (team)] > 0)
        chb_melee_show_unit (scene, area->unit[team]);
    }
}

void
chb_melee_fight (const ChbMeleeScene *scene, gboolean victors[CHB_N_UNITS])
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
      fight_area (&fight, area, victors);
}

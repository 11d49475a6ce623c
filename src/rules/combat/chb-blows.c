#include "rules/combat/chb-blows.h"

#define CLASS_BONUS 5
#define MORTAL_DICE 4
#define ARMOUR_FOR_A_FALL_DIE 6

static ChbSeverity
severity_of (const struct ChbWoundRow *row, int impact)
{
  if (impact >= row->from[CHB_SEVERITY_GRIEVOUS])
    return CHB_SEVERITY_GRIEVOUS;
  return impact >= row->from[CHB_SEVERITY_SERIOUS] ? CHB_SEVERITY_SERIOUS : CHB_SEVERITY_MINOR;
}

static gboolean
is_mortal (const struct ChbWoundRow *row, int impact)
{
  return row->mortal_from > 0 && impact >= row->mortal_from;
}

static int
roll_points (const ChbScene *scene, ChbSide who, int code, ChbSeverity severity)
{
  int added = scene->tables->harm.points[severity];
  int sides = severity == CHB_SEVERITY_MINOR && scene->minor_wound_die > 0 ? scene->minor_wound_die : 10;

  return added + chb_dice_roll (scene->dice, who, code, 1, sides, CHB_FIGURES (added));
}

static gboolean
suffer_wound (const ChbScene *scene, ChbSide who, ChbSpot spot, ChbAspect aspect, int impact)
{
  ChbFighter *fighter = chb_scene_fighter (scene, who);
  const struct ChbWoundRow *row = &scene->tables->wounds[chb_place_region (spot.place)];
  ChbSeverity severity = severity_of (row, impact);
  int endurance = fighter->attribute[CHB_ENDURANCE];
  int points, index;

  if (fighter->dead)
    return FALSE;
  if (impact < row->from[CHB_SEVERITY_MINOR])
    {
      chb_dice_note (scene->dice, who, CHB_CODE_NO_WOUND, NULL);
      return FALSE;
    }

  points = roll_points (scene, who, CHB_CODE_POINTS, severity);
  fighter->injury_points += points;
  fighter->points_taken += points;
  fighter->grievous |= severity == CHB_SEVERITY_GRIEVOUS;
  chb_dice_note (scene->dice, who, CHB_CODE_WOUND,
                 &(ChbFigures){ .wound = { spot.place, spot.flank, severity, points, aspect } });

  index = chb_fighter_endurance_index (fighter);
  if (is_mortal (row, impact)
      && chb_dice_exceed (scene->dice, who, CHB_CODE_MORTAL, MORTAL_DICE, endurance, CHB_FIGURES (endurance)))
    {
      fighter->unconscious = TRUE;
      fighter->dead = fighter->can_die;
      chb_dice_note (scene->dice, who, fighter->dead ? CHB_CODE_KILLED : CHB_CODE_SENSELESS, NULL);
    }
  else if (!fighter->unconscious && row->shock_dice[severity] > 0
           && chb_dice_exceed (scene->dice, who, CHB_CODE_SHOCK, row->shock_dice[severity], endurance - index,
                               CHB_FIGURES (endurance, index)))
    {
      fighter->unconscious = TRUE;
      chb_dice_note (scene->dice, who, CHB_CODE_SENSELESS, NULL);
    }
  return TRUE;
}

static ChbSpot
glance (const ChbScene *scene, ChbSide who, ChbSpot spot, ChbAspect aspect)
{
  ChbSpot struck = chb_spot_struck (chb_scene_fighter (scene, who), spot, aspect);

  if (struck.place != spot.place)
    chb_dice_note (scene->dice, who, CHB_CODE_GLANCES, NULL);
  return struck;
}

/* In a fall, armour lessens the number of dice and not the impact. */
static void
land (const ChbScene *scene, ChbSide who, int dice, int divisor, int modifier)
{
  ChbSpot spot = glance (scene, who, chb_roll_spot (scene, who, CHB_ZONE_BODY), CHB_ASPECT_BLUNT);
  int armour = chb_scene_fighter (scene, who)->armour[CHB_ASPECT_BLUNT][spot.place];
  int roll = chb_dice_roll (scene->dice, who, CHB_CODE_FALL_IMPACT, dice - armour / ARMOUR_FOR_A_FALL_DIE, 6,
                            CHB_FIGURES (armour, divisor > 1 ? divisor : 0, modifier));
  int impact = MAX (0, roll / divisor + modifier);

  chb_dice_note (scene->dice, who, CHB_CODE_LANDS, CHB_FIGURES (spot.place, spot.flank, impact));
  suffer_wound (scene, who, spot, CHB_ASPECT_BLUNT, impact);
}

ChbZone
chb_choose_zone (const ChbScene *scene, ChbSide who, ChbZone automatic)
{
  const int *cost = scene->tables->aim_costs;

  return (ChbZone) chb_dice_choose (scene->dice, who, CHB_CODE_AIM, CHB_BIT (CHB_N_ZONES) - 1, automatic,
                                    CHB_FIGURES (cost[0], cost[1], cost[2], cost[3]));
}

ChbSpot
chb_roll_flank (const ChbScene *scene, ChbSide who, ChbPlace place, int left_chance)
{
  gboolean left = left_chance > 0;

  if (!chb_place_has_flanks (place))
    return (ChbSpot){ place, CHB_FLANK_NONE };
  if (left_chance > 0 && left_chance < 100)
    left = chb_dice_roll (scene->dice, who, CHB_CODE_FLANK, 1, 100, CHB_FIGURES (left_chance)) <= left_chance;
  return (ChbSpot){ place, left ? CHB_FLANK_LEFT : CHB_FLANK_RIGHT };
}

ChbSpot
chb_roll_spot (const ChbScene *scene, ChbSide who, ChbZone zone)
{
  int roll = chb_dice_roll (scene->dice, who, CHB_CODE_LOCATION, 1, 100, NULL);

  return chb_roll_flank (scene, who, chb_tables_locate (scene->tables, zone, roll), 50);
}

ChbSpot
chb_spot_struck (const ChbFighter *victim, ChbSpot spot, ChbAspect aspect)
{
  return aspect == CHB_ASPECT_BLUNT && spot.place == CHB_PLACE_EYE && victim->armour[aspect][spot.place] > 0
             ? (ChbSpot){ CHB_PLACE_FACE, CHB_FLANK_NONE }
             : spot;
}

gboolean
chb_suffer_blow (const ChbScene *scene, ChbSide who, ChbSpot spot, ChbAspect aspect, int impact, int shield)
{
  ChbSpot struck = glance (scene, who, spot, aspect);
  int armour = chb_scene_fighter (scene, who)->armour[aspect][struck.place];
  int effective = MAX (0, impact - shield - armour);

  chb_dice_note (scene->dice, who, CHB_CODE_ARMOUR, CHB_FIGURES (impact, shield, armour, effective));
  return suffer_wound (scene, who, struck, aspect, effective);
}

void
chb_horse_suffer_blow (const ChbScene *scene, ChbSide rider, ChbSpot spot, int impact)
{
  ChbMount *horse = &chb_scene_fighter (scene, rider)->horse;
  const struct ChbWoundRow *row = &scene->tables->wounds[chb_place_region (spot.place)];
  int effective = MAX (0, impact - horse->protection);
  ChbSeverity severity = severity_of (row, effective);
  int points;

  chb_dice_note (scene->dice, rider, CHB_CODE_ARMOUR, CHB_FIGURES (impact, 0, horse->protection, effective));
  if (effective < row->from[CHB_SEVERITY_MINOR])
    return;

  points = roll_points (scene, rider, CHB_CODE_HORSE_POINTS, severity);
  horse->injury_points += points;
  horse->grievous |= severity == CHB_SEVERITY_GRIEVOUS;
  chb_dice_note (scene->dice, rider, CHB_CODE_HORSE_WOUND,
                 &(ChbFigures){ .wound = { spot.place, spot.flank, severity, points, CHB_ASPECT_BLUNT } });
  if (is_mortal (row, effective)
      && chb_dice_exceed (scene->dice, rider, CHB_CODE_HORSE_MORTAL, MORTAL_DICE, horse->endurance,
                          CHB_FIGURES (horse->endurance)))
    {
      horse->dead = TRUE;
      chb_dice_note (scene->dice, rider, CHB_CODE_HORSE_KILLED, NULL);
    }
}

void
chb_fall_from_horse (const ChbScene *scene, ChbSide who, int dice)
{
  const ChbFighter *rider = chb_scene_fighter (scene, who);
  int modifier, landings;

  if (rider->dead)
    return;
  modifier = scene->tables->seat[chb_test_riding (scene, who, CHB_CODE_FALL_RIDING)].fall_modifier;
  landings = chb_dice_roll (scene->dice, who, CHB_CODE_FALL_PLACES, 1, 3, NULL);

  for (int i = 0, divisor = 1; i < landings && !rider->dead; i++, divisor *= 2)
    land (scene, who, dice, divisor, modifier);
}

void
chb_fall_on_foot (const ChbScene *scene, ChbSide who, int dice)
{
  if (!chb_scene_fighter (scene, who)->dead)
    land (scene, who, dice, 1, 0);
}

int
chb_class_bonus (int classes_ahead)
{
  return CLASS_BONUS * MAX (0, classes_ahead);
}

ChbLevel
chb_test_riding (const ChbScene *scene, ChbSide who, int code)
{
  const ChbFighter *rider = chb_scene_fighter (scene, who);
  int mastery = rider->skill[CHB_SKILL_RIDING];
  int eml = chb_fighter_eml (rider, CHB_SKILL_RIDING);

  return chb_dice_test (scene->dice, who, code, eml + rider->special,
                        CHB_FIGURES (mastery, mastery - eml, rider->special));
}

gboolean
chb_fumbles (const ChbScene *scene, ChbSide who, int dice)
{
  const ChbFighter *fighter = chb_scene_fighter (scene, who);
  int dexterity = fighter->attribute[CHB_DEXTERITY];
  int index = chb_fighter_endurance_index (fighter);

  return chb_dice_exceed (scene->dice, who, CHB_CODE_FUMBLE, dice, dexterity - index,
                          CHB_FIGURES (dexterity, index));
}

gboolean
chb_stumbles (const ChbScene *scene, ChbSide who, int dice, int bonus)
{
  const ChbFighter *fighter = chb_scene_fighter (scene, who);
  int agility = fighter->attribute[CHB_AGILITY];
  int index = chb_fighter_endurance_index (fighter);

  return chb_dice_exceed (scene->dice, who, CHB_CODE_STUMBLE, dice, agility - index + bonus,
                          CHB_FIGURES (agility, index, bonus));
}

gboolean
chb_stumbles_in_saddle (const ChbScene *scene, ChbSide who, int dice)
{
  return chb_stumbles (scene, who, dice,
                       chb_scene_fighter (scene, who)->horse.war_saddle ? scene->tables->joust.war_saddle
                                                                        : 0);
}

gboolean
chb_gives_up (const ChbScene *scene, ChbSide who)
{
  const ChbFighter *fighter = chb_scene_fighter (scene, who);

  if (chb_fighter_is_senseless (fighter))
    return TRUE;
  if (!chb_dice_choose (scene->dice, who, CHB_CODE_YIELD, CHB_NO_OR_YES,
                        chb_fighter_is_unfit (fighter, scene->tables), NULL))
    return FALSE;
  chb_dice_note (scene->dice, who, CHB_CODE_YIELDED, NULL);
  return TRUE;
}

ChbSide
chb_quicker (const ChbContest *contest)
{
  return chb_fighter_eml (&contest->side[CHB_SIDE_A], CHB_SKILL_INITIATIVE)
                 >= chb_fighter_eml (&contest->side[CHB_SIDE_B], CHB_SKILL_INITIATIVE)
             ? CHB_SIDE_A
             : CHB_SIDE_B;
}

ChbLevel
chb_test_skill (const ChbScene *scene, ChbSide who, int code, ChbSkill skill, int bonus, int cost)
{
  const ChbFighter *man = chb_scene_fighter (scene, who);

  return chb_dice_test (
      scene->dice, who, code, chb_fighter_eml (man, skill) + bonus + man->special - cost,
      CHB_FIGURES (skill, man->skill[skill], chb_fighter_penalty (man), bonus, man->special, cost));
}

ChbSpot
chb_spot_at (const ChbTables *tables, ChbDice *dice, int roll)
{
  ChbPlace place = chb_tables_locate (tables, CHB_ZONE_BODY, roll);

  return (ChbSpot){ place, chb_place_has_flanks (place) ? (ChbFlank) chb_dice_roll_unseen (dice, 2)
                                                        : CHB_FLANK_NONE };
}

ChbSeverity
chb_fate_severity (int total)
{
  return total == 1 ? CHB_SEVERITY_GRIEVOUS : total <= 3 ? CHB_SEVERITY_SERIOUS : CHB_SEVERITY_MINOR;
}

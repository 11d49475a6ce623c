#include "play/people/chb-fighter-builder.h"

#include "model/records/chb-armour.h"
#include "model/records/chb-injury.h"
#include "play/chb-skills.h"
#include "play/people/chb-weapon-figure.h"

static int
weight_of (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_WEAPON)
    return chb_weapon_figures (possession).weight;
  return possession ? chb_possession_gear (possession)->weight : 0;
}

/* A weapon strikes with its best aspect. */
static ChbArms
arms_from (const ChbGear *gear)
{
  const int impacts[CHB_N_ASPECTS] = { gear->blunt, gear->edge, gear->point };
  ChbArms arms = { .quality = gear->quality,
                   .attack_class = gear->attack_class,
                   .defence_class = gear->defence_class };

  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    if (impacts[aspect] > arms.impact)
      {
        arms.impact = impacts[aspect];
        arms.aspect = aspect;
      }
  return arms;
}

static ChbArms
arms_of (const ChbWeapon *weapon)
{
  ChbArms arms = { 0 };

  if (weapon)
    {
      ChbGear figures = chb_weapon_figures (weapon);

      arms = arms_from (&figures);
      arms.tag = (int) chb_id (weapon);
    }
  return arms;
}

/* A mace or a broadsword that is used with another skill is some other weapon. */
static ChbSidearm
sidearm_of (const ChbWeapon *weapon)
{
  ChbGear figures = chb_weapon_figures (weapon);

  if (figures.role == CHB_ROLE_MACE && g_str_equal (figures.skill, chb_skills[CHB_SKILL_MACE].key))
    return CHB_SIDEARM_MACE;
  if (figures.role == CHB_ROLE_SWORD && g_str_equal (figures.skill, chb_skills[CHB_SKILL_BROADSWORD].key))
    return CHB_SIDEARM_SWORD;
  return CHB_SIDEARM_OTHER;
}

/* Fills in his first mace, his first broadsword and the hardest hitting of the rest, with the one that he
 * prefers in its place among them. Returns which he draws. */
static ChbSidearm
gather_sidearms (const ChbKnight *knight, ChbWeapon *carried[CHB_N_SIDEARMS])
{
  ChbWeapon *chosen = NULL;
  ChbSidearm usual;

  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    {
      ChbSidearm sidearm;

      if (!chb_possession_is_at_hand (weapon) || !chb_weapon_serves_on_foot (weapon))
        continue;
      sidearm = sidearm_of (weapon);
      if (chb_id (weapon) == knight->weapon)
        chosen = weapon;
      else if (chb_role_is_sidearm (chb_possession_role (weapon))
               && (!carried[sidearm]
                   || (sidearm == CHB_SIDEARM_OTHER
                       && arms_of (weapon).impact > arms_of (carried[sidearm]).impact)))
        carried[sidearm] = weapon;
    }
  if (chosen)
    {
      carried[sidearm_of (chosen)] = chosen;
      return sidearm_of (chosen);
    }
  usual = carried[CHB_SIDEARM_SWORD] && !carried[CHB_SIDEARM_MACE] ? CHB_SIDEARM_SWORD : CHB_SIDEARM_MACE;
  return carried[CHB_SIDEARM_OTHER]
                 && arms_of (carried[CHB_SIDEARM_OTHER]).impact >= arms_of (carried[usual]).impact
             ? CHB_SIDEARM_OTHER
             : usual;
}

void
chb_lend_arms (const ChbTables *tables, ChbRole role, ChbArms *arms)
{
  *arms = arms_from (chb_tables_first_with_role (tables, role));
}

static void
put_on (const ChbArmour *piece, ChbFighter *fighter)
{
  ChbGear gear = chb_armour_figures (piece);

  fighter->load += gear.weight;
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
      /* A point finds the eye through any helm. */
      if ((gear.covers & CHB_BIT (place)) && !(place == CHB_PLACE_EYE && aspect == CHB_ASPECT_POINT))
        fighter->armour[aspect][place] +=
            MAX (0, chb_tables_of (piece)->materials[gear.material].protection[aspect] + piece->quality);
}

static ChbMount
mount_of (const ChbHorse *horse)
{
  ChbOpenWounds wounds = chb_open_wounds (horse);

  return (ChbMount){ .tag = (int) chb_id (horse),
                     .initiative = horse->initiative,
                     .endurance = horse->endurance,
                     .dodge = horse->dodge,
                     .injury_points = wounds.points,
                     .grievous = wounds.grievous,
                     .dead = horse->dead };
}

static void
saddle_up (const ChbKnight *knight, int load, ChbFighter *fighter)
{
  const struct ChbHarm *harm = &chb_tables_of (knight)->harm;
  gconstpointer war_saddle = chb_possessions_find_role (knight, CHB_ROLE_WAR_SADDLE);
  gconstpointer caparison = chb_possessions_find_role (knight, CHB_ROLE_CAPARISON);
  int saddle =
      weight_of (war_saddle ? war_saddle : chb_possessions_find_role (knight, CHB_ROLE_RIDING_SADDLE));

  fighter->horse.war_saddle = war_saddle != NULL;
  fighter->horse.protection = harm->hide + (caparison ? harm->caparison : 0);
  fighter->horse.overload =
      MAX (0, 10 * knight->weight + fighter->load + saddle + weight_of (caparison) - 10 * load);
}

gboolean
chb_horse_is_fit (const ChbHorse *horse)
{
  ChbMount mount = mount_of (horse);

  return !chb_mount_is_unfit (&mount, chb_tables_of (horse))
         && chb_campaign_of (horse)->today >= horse->lame_until && chb_horse_is_of_working_age (horse);
}

gboolean
chb_knight_is_unfit (const ChbKnight *knight)
{
  ChbFighter fighter;

  chb_build_footman (knight, FALSE, &fighter);
  return chb_fighter_is_unfit (&fighter, chb_tables_of (knight));
}

ChbHorse *
chb_knight_horse (const ChbKnight *knight)
{
  ChbHorse *best = NULL;

  CHB_FOREACH_OF (ChbHorse, horse, knight)
    {
      if (!chb_horse_is_fit (horse))
        continue;
      if (chb_id (horse) == knight->mount)
        return horse;
      if (!best || horse->load > best->load
          || (horse->load == best->load && horse->initiative > best->initiative))
        best = horse;
    }
  return best;
}

ChbWeapon *
chb_knight_lance (const ChbKnight *knight)
{
  ChbWeapon *chosen = CHB_FIND (ChbWeapon, chb_campaign_of (knight), knight->lance);

  return chosen && chb_parent (chosen) == knight && chb_possession_is_at_hand (chosen)
             ? chosen
             : chb_possessions_find_role (knight, CHB_ROLE_LANCE);
}

ChbWeapon *
chb_knight_shield (const ChbKnight *knight)
{
  ChbWeapon *best = NULL;

  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (chb_possession_is_at_hand (weapon) && chb_possession_role (weapon) == CHB_ROLE_SHIELD
        && (!best || weapon->quality > best->quality))
      best = weapon;
  return best;
}

ChbWeapon *
chb_knight_weapon (const ChbKnight *knight)
{
  ChbWeapon *carried[CHB_N_SIDEARMS] = { NULL };

  return carried[gather_sidearms (knight, carried)];
}

gboolean
chb_weapon_serves_on_foot (const ChbWeapon *weapon)
{
  ChbRole role = chb_possession_role (weapon);

  return chb_role_is_sidearm (role) || role == CHB_ROLE_SPEAR;
}

const char *
chb_weapon_skill (const ChbWeapon *weapon)
{
  const ChbPossession *possession = (const ChbPossession *) weapon;
  const ChbMastery *speciality =
      weapon->converted ? NULL : chb_skill_mastery (chb_parent (weapon), possession->kind);

  return speciality && speciality->level > 0 ? possession->kind : chb_weapon_figures (weapon).skill;
}

int
chb_weapon_mastery (const ChbWeapon *weapon)
{
  return chb_skill_level (chb_parent (weapon), chb_weapon_skill (weapon));
}

void
chb_take_up (const ChbWeapon *weapon, ChbSkill in_place_of, ChbFighter *fighter)
{
  if (weapon)
    fighter->skill[in_place_of] = chb_weapon_mastery (weapon);
}

void
chb_build_footman (const ChbKnight *knight, gboolean armoured, ChbFighter *fighter)
{
  const struct ChbSwitches *switches = &chb_tables_of (knight)->switches;
  ChbOpenWounds wounds = chb_open_wounds (knight);

  *fighter = (ChbFighter){ .fatigue = knight->fatigue,
                           .special = knight->special,
                           .injury_points = wounds.points,
                           .grievous = wounds.grievous,
                           .can_die = knight->player ? switches->players_die : switches->others_die,
                           .horse.endurance = 1 };
  memcpy (fighter->attribute, knight->attribute, sizeof fighter->attribute);
  memcpy (fighter->skill, knight->skill, sizeof fighter->skill);
  if (armoured)
    CHB_FOREACH_OF (ChbArmour, piece, knight)
      if (piece->worn)
        put_on (piece, fighter);
}

void
chb_build_rider (const ChbKnight *knight, ChbFighter *fighter)
{
  const ChbWeapon *lance = chb_knight_lance (knight);
  const ChbWeapon *shield = chb_knight_shield (knight);
  const ChbHorse *horse = chb_knight_horse (knight);
  ChbWeapon *carried[CHB_N_SIDEARMS] = { NULL };

  chb_build_footman (knight, TRUE, fighter);
  fighter->lance = arms_of (lance);
  fighter->shield = arms_of (shield);
  fighter->shield_covers = shield ? chb_possession_gear (shield)->covers : 0;
  chb_take_up (lance, CHB_SKILL_LANCE, fighter);
  chb_take_up (shield, CHB_SKILL_SHIELD, fighter);
  fighter->favourite = gather_sidearms (knight, carried);
  for (ChbSidearm sidearm = 0; sidearm < CHB_N_SIDEARMS; sidearm++)
    fighter->sidearm[sidearm] = arms_of (carried[sidearm]);
  if (carried[CHB_SIDEARM_OTHER])
    {
      fighter->sidearm[CHB_SIDEARM_OTHER].tag = chb_weapon_to_figure (carried[CHB_SIDEARM_OTHER]);
      fighter->other_skill = chb_weapon_mastery (carried[CHB_SIDEARM_OTHER]);
    }
  fighter->load += weight_of (lance) + weight_of (shield) + weight_of (carried[fighter->favourite]);
  if (horse)
    {
      fighter->horse = mount_of (horse);
      saddle_up (knight, horse->load, fighter);
    }
}

void
chb_lend_missing_gear (const ChbKnight *knight, ChbFighter *fighter)
{
  const ChbTables *tables = chb_tables_of (knight);

  if (fighter->lance.quality == 0)
    chb_lend_arms (tables, CHB_ROLE_LANCE, &fighter->lance);
  if (fighter->sidearm[fighter->favourite].quality == 0)
    chb_lend_arms (tables, CHB_ROLE_MACE, &fighter->sidearm[CHB_SIDEARM_MACE]);
  if (fighter->horse.tag == 0)
    {
      const ChbGear *gear = chb_tables_first_with_role (tables, CHB_ROLE_RIDING_HORSE);

      fighter->horse =
          (ChbMount){ .initiative = gear->initiative, .endurance = gear->endurance, .dodge = gear->dodge };
      saddle_up (knight, gear->load, fighter);
    }
}

int
chb_knight_helm_penalty (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->worn && chb_possession_role (piece) == CHB_ROLE_GREAT_HELM)
      return chb_tables_of (knight)->harm.great_helm;
  return 0;
}

gboolean
chb_knight_has_full_mail (const ChbKnight *knight)
{
  const guint full = CHB_BIT (CHB_PLACE_THORAX) | CHB_BIT (CHB_PLACE_FOREARM) | CHB_BIT (CHB_PLACE_CALF);
  guint mailed = 0;

  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->worn && chb_armour_grade (piece) >= CHB_MATERIAL_MAIL)
      mailed |= chb_armour_figures (piece).covers;
  return (mailed & full) == full;
}

ChbMaterial
chb_knight_torso_armour (const ChbKnight *knight)
{
  ChbMaterial best = CHB_MATERIAL_CLOTH;

  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->worn && (chb_armour_figures (piece).covers & CHB_BIT (CHB_PLACE_THORAX)))
      best = MAX (best, chb_armour_grade (piece));
  return best;
}

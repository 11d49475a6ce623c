/* From a person and his possessions to the figures that the rules use. */
#pragma once

#include "model/records/chb-horse.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-weapon.h"
#include "rules/contest/chb-fighter.h"

/* What he would use today; NULL if he has none. */
ChbHorse *chb_knight_horse (const ChbKnight *knight);
ChbWeapon *chb_knight_lance (const ChbKnight *knight);
ChbWeapon *chb_knight_shield (const ChbKnight *knight);
/* For a fight on foot: his choice, or else his mace or his broadsword, unless another weapon hits as hard. */
ChbWeapon *chb_knight_weapon (const ChbKnight *knight);

/* Whether it can be that choice. */
gboolean chb_weapon_serves_on_foot (const ChbWeapon *weapon);
/* The key of the skill that its bearer uses it with: one that is named for its kind, such as Battleaxe, or
 * else the catalogue's. */
const char *chb_weapon_skill (const ChbWeapon *weapon);
/* The ML in its skill of whoever has it. */
int chb_weapon_mastery (const ChbWeapon *weapon);
/* Makes the rules use that ML where they ask for a stock skill. @weapon may be NULL. */
void chb_take_up (const ChbWeapon *weapon, ChbSkill in_place_of, ChbFighter *fighter);

gboolean chb_horse_is_fit (const ChbHorse *horse);
gboolean chb_knight_is_unfit (const ChbKnight *knight);

/* As he stands, carrying nothing. */
void chb_build_footman (const ChbKnight *knight, gboolean armoured, ChbFighter *fighter);
/* With his armour, shield, weapon and one lance, on his horse. */
void chb_build_rider (const ChbKnight *knight, ChbFighter *fighter);
/* For one who rides although he lacks them, the marshals lend a lance, a mace and a riding horse. */
void chb_lend_missing_gear (const ChbKnight *knight, ChbFighter *fighter);
/* The catalogue's first weapon of that role, which belongs to nobody. */
void chb_lend_arms (const ChbTables *tables, ChbRole role, ChbArms *arms);
/* Mail or better, from the shoulders to the wrists and the calves. */
gboolean chb_knight_has_full_mail (const ChbKnight *knight);
/* The best that he wears on the thorax; cloth if there is none. */
ChbMaterial chb_knight_torso_armour (const ChbKnight *knight);
/* What the great helm that he wears takes from an EML in the Melee, or on foot in a duel. */
int chb_knight_helm_penalty (const ChbKnight *knight);

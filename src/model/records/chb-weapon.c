#include "model/records/chb-weapon.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbWeapon, quantity, "quantity", INT, N_ ("How many")), .min = 0, .max = CHB_MAX_BUNDLE,
    .initial = 1 },
  { CHB_FIELD (ChbWeapon, quality, "quality", INT, N_ ("Weapon Quality")), .min = 1, .max = 30, .initial = 10,
    .required = TRUE },
  { CHB_FIELD (ChbWeapon, blunt, "blunt", INT, N_ ("Blunt impact")), .min = 0, .max = 30 },
  { CHB_FIELD (ChbWeapon, worn, "worn", BOOL, NULL), .initial = TRUE },
  { CHB_FIELD (ChbWeapon, skill, "skill", KEY, NULL) },
  { CHB_FIELD (ChbWeapon, converted, "converted", BOOL, NULL) },
  { CHB_FIELD (ChbWeapon, edge, "edge", INT, NULL), .max = 30 },
  { CHB_FIELD (ChbWeapon, point, "point", INT, NULL), .max = 30 },
  { CHB_FIELD (ChbWeapon, attack_class, "attack", INT, NULL), .min = CHB_CATALOGUE_CLASS, .max = 9,
    .initial = CHB_CATALOGUE_CLASS },
  { CHB_FIELD (ChbWeapon, defence_class, "defence", INT, NULL), .min = CHB_CATALOGUE_CLASS, .max = 9,
    .initial = CHB_CATALOGUE_CLASS },
  { CHB_FIELD (ChbWeapon, weight, "weight", WEIGHT, NULL), .max = CHB_HEAVIEST_WEAPON },
  { 0 },
};

CHB_DEFINE_RECORD (ChbWeapon, chb_weapon, .element = "weapon", .section = "weaponcrafters",
                   .index = chb_possession_index)

ChbGear
chb_weapon_figures (const ChbWeapon *self)
{
  ChbGear figures = *chb_possession_gear (self);

  figures.quality = self->quality;
  figures.blunt = self->blunt;
  if (*self->skill)
    figures.skill = self->skill;
  else if (figures.role == CHB_ROLE_BLUNTED_SWORD)
    figures.skill = chb_skills[CHB_SKILL_BROADSWORD].key;
  if (self->attack_class != CHB_CATALOGUE_CLASS)
    figures.attack_class = self->attack_class;
  if (self->defence_class != CHB_CATALOGUE_CLASS)
    figures.defence_class = self->defence_class;
  if (self->converted)
    {
      figures.edge = self->edge;
      figures.point = self->point;
      figures.weight = self->weight;
    }
  return figures;
}

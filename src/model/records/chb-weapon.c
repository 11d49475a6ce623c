#include "model/records/chb-weapon.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbWeapon, quantity, "quantity", INT, N_ ("How many")), .min = 0, .max = CHB_MAX_BUNDLE,
    .initial = 1 },
  { CHB_FIELD (ChbWeapon, quality, "quality", INT, N_ ("Weapon Quality")), .min = 1, .max = 30, .initial = 10,
    .required = TRUE },
  { CHB_FIELD (ChbWeapon, blunt, "blunt", INT, N_ ("Blunt impact")), .min = 0, .max = 30 },
  { CHB_FIELD (ChbWeapon, converted, "converted", BOOL, NULL) },
  { CHB_FIELD (ChbWeapon, edge, "edge", INT, NULL), .max = 30 },
  { CHB_FIELD (ChbWeapon, weight, "weight", WEIGHT, NULL), .max = CHB_HEAVIEST_WEAPON },
  { 0 },
};

CHB_DEFINE_RECORD (ChbWeapon, chb_weapon, .element = "weapon", .section = "weaponcrafters")

ChbGear
chb_weapon_figures (const ChbWeapon *self)
{
  ChbGear figures = *chb_possession_gear (self);

  figures.quality = self->quality;
  figures.blunt = self->blunt;
  if (self->converted)
    {
      figures.edge = self->edge;
      figures.weight = self->weight;
    }
  return figures;
}

#include "model/chb-weapon.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbWeapon, quantity, "quantity", INT, N_ ("How many")), .min = 0, .max = CHB_MAX_BUNDLE,
    .initial = 1 },
  { CHB_FIELD (ChbWeapon, quality, "quality", INT, N_ ("Weapon Quality")), .min = 1, .max = 30, .initial = 10,
    .required = TRUE },
  { CHB_FIELD (ChbWeapon, blunt, "blunt", INT, N_ ("Blunt impact")), .min = 0, .max = 30 },
  { 0 },
};

CHB_DEFINE_RECORD (ChbWeapon, chb_weapon, .element = "weapon", .section = "weaponcrafters")

#include "model/chb-armour.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbArmour, quality, "quality", INT, N_ ("Quality")), .min = -2, .max = 4 },
  { CHB_FIELD (ChbArmour, worn, "worn", BOOL, N_ ("Worn")), .initial = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbArmour, chb_armour, .element = "armour", .section = "armourers")

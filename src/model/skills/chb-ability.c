#include "model/skills/chb-ability.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbAbility, key, "key", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbAbility, name, "name", LINE, NULL), .is_kept = TRUE, .required = TRUE },
  { CHB_FIELD (ChbAbility, is_attribute, "attribute", BOOL, NULL) },
  { CHB_FIELD (ChbAbility, is_physical, "physical", BOOL, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbAbility, is_common, "everyone", BOOL, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbAbility, base[0], "first", KEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbAbility, base[1], "second", KEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbAbility, base[2], "third", KEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbAbility, multiple, "multiple", INT, NULL), .is_kept = TRUE, .max = 10 },
  { 0 },
};

CHB_DEFINE_RECORD (ChbAbility, chb_ability, .element = "ability", .section = "abilities")

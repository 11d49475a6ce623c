#include "model/skills/chb-mastery.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_KNIGHT),
  { CHB_FIELD (ChbMastery, skill, "of", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbMastery, level, "level", INT, NULL), .is_kept = TRUE, .max = CHB_GREATEST_MASTERY,
    .required = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbMastery, chb_mastery, .element = "mastery")

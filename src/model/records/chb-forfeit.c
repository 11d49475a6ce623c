#include "model/records/chb-forfeit.h"

#include "model/records/chb-weapon.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_RANSOM, CHB_KIND_DEBT),
  { CHB_FIELD (ChbForfeit, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbForfeit, thing, "thing", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_ARMOUR, CHB_KIND_WEAPON, CHB_KIND_ITEM), .required = TRUE },
  { CHB_FIELD (ChbForfeit, quantity, "quantity", INT, NULL), .min = 1, .max = CHB_MAX_BUNDLE, .initial = 1 },
  { CHB_FIELD (ChbForfeit, value, "value", MONEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbForfeit, night, "night", INT, NULL), .max = CHB_LAST_SERIAL },
  { 0 },
};

CHB_DEFINE_RECORD (ChbForfeit, chb_forfeit, .element = "forfeit")

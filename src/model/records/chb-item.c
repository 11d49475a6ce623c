#include "model/records/chb-item.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbItem, value, "value", MONEY, N_ ("Value")) },
  { CHB_FIELD (ChbItem, worn, "worn", BOOL, NULL), .initial = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbItem, chb_item, .element = "item", .section = "mercers", .index = chb_possession_index)

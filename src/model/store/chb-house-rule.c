#include "model/store/chb-house-rule.h"

#include "rules/tables/chb-cells.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbHouseRule, cell, "cell", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbHouseRule, value, "value", KEY, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbHouseRule, chb_house_rule, .element = "rule", .section = "house-rules")

gboolean
chb_house_rule_apply (const ChbHouseRule *self, ChbTables *tables, GError **error)
{
  ChbCell cell;

  if (!chb_cell_find (tables, self->cell, &cell, error))
    return FALSE;
  if (chb_cell_set (tables, &cell, self->value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", self->cell);
  return FALSE;
}

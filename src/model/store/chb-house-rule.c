#include "model/store/chb-house-rule.h"

#include "rules/tables/chb-cells.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbRule, cell, "cell", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbRule, value, "value", KEY, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbRule, chb_rule, .element = "rule", .section = "house-rules")

gboolean
chb_rule_apply (const ChbRule *self, ChbTables *tables, GError **error)
{
  ChbCell cell;

  return chb_cell_find (tables, self->cell, &cell, error) && chb_cell_set (tables, &cell, self->value, error);
}

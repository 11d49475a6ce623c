#include "model/store/chb-house-rule.h"

#include "rules/tables/chb-own-rows.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbHouseRule, cell, "cell", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbHouseRule, value, "value", KEY, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbHouseRule, chb_house_rule, .element = "rule", .section = "house-rules")

gboolean
chb_house_rules_apply (const ChbCampaign *campaign, ChbTables *tables, const ChbRecord **culprit,
                       GError **error)
{
  for (int makes_row = TRUE; makes_row >= FALSE; makes_row--)
    CHB_FOREACH (ChbHouseRule, rule, campaign)
      if (chb_rule_makes_row (rule->cell) == makes_row
          && !chb_tables_apply_rule (tables, rule->cell, rule->value, error))
        {
          if (culprit)
            *culprit = &rule->record;
          return FALSE;
        }
  return TRUE;
}

/* A house rule: the campaign's own value for one cell of the rule tables. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbHouseRule, chb_house_rule, HOUSE_RULE)

struct _ChbHouseRule
{
  ChbRecord record;

  const char *cell;
  const char *value;
};

gboolean chb_house_rule_apply (const ChbHouseRule *self, ChbTables *tables, GError **error);

/* A house rule: the campaign's own value for one cell of the rule tables. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbRule, chb_rule, RULE)

struct _ChbRule
{
  ChbRecord record;

  const char *cell;
  const char *value;
};

gboolean chb_rule_apply (const ChbRule *self, ChbTables *tables, GError **error);

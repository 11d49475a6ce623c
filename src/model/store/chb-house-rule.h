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

/* Lays all of them over @tables. @culprit, which may be NULL, is set to one that cannot be. */
gboolean chb_house_rules_apply (const ChbCampaign *campaign, ChbTables *tables, const ChbRecord **culprit,
                                GError **error);

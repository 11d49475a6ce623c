/* The GM's changes to the rule tables. */
#pragma once

#include "model/store/chb-campaign.h"
#include "rules/tables/chb-cells.h"

/* A value that equals the stock one is no house rule. */
gboolean chb_set_house_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error);
/* Of one table, or of all if @table is NULL. */
gboolean chb_reset_house_rules (ChbCampaign *campaign, const ChbTableSpec *table, GError **error);
guint chb_count_house_rules (const ChbCampaign *campaign, const ChbTableSpec *table);

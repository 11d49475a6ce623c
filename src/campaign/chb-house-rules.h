/* The GM's changes to the rule tables. */
#pragma once

#include "model/store/chb-campaign.h"
#include "rules/tables/chb-own-rows.h"

/* A rule's key and its value, as a file holds them. */
typedef struct
{
  char *cell, *value;
} ChbRuleText;

/* An array of them, which frees their texts. */
GArray *chb_rule_texts_new (void);
void chb_rule_texts_add (GArray *rules, const char *cell, const char *value);

/* A value that equals the stock one is no house rule. */
gboolean chb_set_house_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error);
/* All or none, as one change. A row of the GM's own that they name takes the place of one with the same key.
 * @culprit, which may be NULL, is set to the index of the one at fault, or to -1 if no single one is. */
gboolean chb_set_house_rules (ChbCampaign *campaign, const GArray *rules, int *culprit, GError **error);
/* Of one table, or of all if @table is NULL. Both leave out the GM's own rows. */
gboolean chb_reset_house_rules (ChbCampaign *campaign, const ChbTableSpec *table, GError **error);
guint chb_count_house_rules (const ChbCampaign *campaign, const ChbTableSpec *table);
/* Of a stock row. */
gboolean chb_cell_is_changed (const ChbCampaign *campaign, const ChbCell *cell);

/* That they can all be applied, and fit each other and the campaign's skills. @culprit is the rule at fault,
 * and is left alone if no single one is. */
gboolean chb_audit_house_rules (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error);

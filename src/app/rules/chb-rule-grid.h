/* The stock rows of one rule table, with an editor for each cell. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "campaign/chb-rule-text.h"

#define CHB_TYPE_RULE_GRID (chb_rule_grid_get_type ())
G_DECLARE_FINAL_TYPE (ChbRuleGrid, chb_rule_grid, CHB, RULE_GRID, AdwBin)

/* Its drop-downs offer the materials and skills that the campaign has now. */
ChbRuleGrid *chb_rule_grid_new (ChbCampaign *campaign, const ChbTableSpec *table);
/* Shows the present values, in the rows and columns where some cell passes. Returns whether any does. */
gboolean chb_rule_grid_refresh (ChbRuleGrid *self, const ChbRuleFilter *filter);
/* Ends an edit that is under way. */
void chb_rule_grid_settle (ChbRuleGrid *self);

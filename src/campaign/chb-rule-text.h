/* House rules in words, and finding them. */
#pragma once

#include "campaign/chb-catalogue.h"

/* Its value in @tables, which are the campaign's or the stock ones. */
char *chb_describe_rule_value (const ChbCampaign *campaign, const ChbTables *tables, const ChbCell *cell);
/* "blunt 6, edge 9" */
char *chb_describe_aspects (int blunt, int edge, int point);
/* The figures of a piece of gear or a material, or what a kit holds, on one line. */
char *chb_describe_catalogue_row (const ChbCampaign *campaign, const ChbTableSpec *table, int row);

/* What the GM is looking for. With no words and no flag it lets everything through. */
typedef struct
{
  GStrv words; /* each must be in the name of the table, the row or the column */
  gboolean only_changed;
} ChbRuleFilter;

void chb_rule_filter_set (ChbRuleFilter *self, const char *search, gboolean only_changed);
void chb_rule_filter_clear (ChbRuleFilter *self);
/* Of a stock row. A cell that is not offered for editing never passes. */
gboolean chb_rule_filter_passes_cell (const ChbRuleFilter *self, const ChbCampaign *campaign,
                                      const ChbCell *cell);
/* Of a row that is shown whole: the GM's own, or a kit. Its description is searched too. */
gboolean chb_rule_filter_passes_row (const ChbRuleFilter *self, const ChbCampaign *campaign,
                                     const ChbTableSpec *table, int row);
gboolean chb_rule_filter_passes_table (const ChbRuleFilter *self, const ChbCampaign *campaign,
                                       const ChbTableSpec *table);
/* The first of the rows that are shown whole. */
int chb_first_whole_row (const ChbCampaign *campaign, const ChbTableSpec *table);

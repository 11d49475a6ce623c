/* The rows of a table that are shown whole: the GM's own, and the stock kits. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "campaign/chb-rule-text.h"

/* Fills the list anew, and returns whether it has any row. */
gboolean chb_catalogue_list_fill (GtkListBox *list, ChbCampaign *campaign, const ChbTableSpec *table,
                                  const ChbRuleFilter *filter);

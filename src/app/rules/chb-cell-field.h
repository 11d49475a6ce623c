#pragma once

#include "model/store/chb-campaign.h"
#include "rules/tables/chb-cells.h"

/* The field for the editor of a column: a material or a skill is chosen among the campaign's. Free it with
 * g_free(). */
ChbField *chb_cell_field_new (const ChbCampaign *campaign, const ChbTableSpec *table, const ChbField *column);
/* It differs whenever those choices do. */
char *chb_cell_choices_describe (const ChbCampaign *campaign);

/* The sample campaign. It is played from a fixed seed by the GM's own acts, so it follows the rules as they
 * are now. */
#pragma once

#include "model/store/chb-campaign.h"

/* In its second year's Joust, with a player up and nothing to undo. Any thread may call it. */
ChbCampaign *chb_sample_new (const ChbTables *stock_tables, GError **error);

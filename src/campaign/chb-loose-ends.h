/* What is still open, or will soon want the GM. The notable are named, and the crowd is counted. */
#pragma once

#include "campaign/chb-news.h"

/* Of ChbNewsItem, by topic: what the GM is to decide, the rolls that are owed, the debts and ransoms that are
 * due by @horizon, the infected and the badly hurt. */
GArray *chb_loose_ends (const ChbCampaign *campaign, ChbDate horizon, const ChbViewer *viewer);

/* What stands in the calendar on a run of days. */
#pragma once

#include "campaign/chb-news.h"
#include "campaign/journal/chb-journal.h"

/* Of ChbNewsItem, by date: occasions, the journal, debts and ransoms that are still owed, and the incomes.
 */
GArray *chb_agenda (const ChbCampaign *campaign, ChbDate first, ChbDate last, const ChbViewer *viewer);

/* Just the occasions and the entries that are not about a bout, each once, of all time, for the GM. */
GArray *chb_agenda_of_fixtures (const ChbCampaign *campaign);

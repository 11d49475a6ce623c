/* What stands in the calendar on a run of days. */
#pragma once

#include "campaign/chb-news.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-note.h"

/* Of ChbNewsItem, by date: occasions, the GM's notes, debts and ransoms that are still owed, and the incomes.
 */
GArray *chb_agenda (const ChbCampaign *campaign, ChbDate first, ChbDate last, const ChbViewer *viewer);

/* Just the occasions and the notes, of all time, for the GM. */
GArray *chb_agenda_of_fixtures (const ChbCampaign *campaign);

/* On a day of the calendar or, with a @bout, about it. */
ChbNote *chb_add_note (ChbCampaign *campaign, const char *text, ChbDate date, gboolean reminds,
                       const ChbBout *bout);
void chb_remove_note (ChbNote *note);

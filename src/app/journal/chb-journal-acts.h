/* Writing in the journal, and ending a game night. */
#pragma once

#include "app/widgets/chb-acts.h"

/* A new entry for a day of the calendar. One for a day to come is at first a reminder. */
void chb_ask_for_entry (gpointer widget, ChbCampaign *campaign, ChbDate date);

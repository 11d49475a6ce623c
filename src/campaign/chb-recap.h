/* What has happened between two moments. The notable are named, and the crowd is counted. */
#pragma once

#include "campaign/chb-news.h"
#include "campaign/journal/chb-journal.h"
#include "model/records/chb-night.h"

/* Of ChbNewsItem, by topic. It leaves the bouts out. */
GArray *chb_recap_since (const ChbCampaign *campaign, const ChbMark *since, const ChbViewer *viewer);

/* For the GM: the secret reminders and the hidden debts that have fallen due after that day. Under Hide
 * Secrets time does not stop for them. */
GArray *chb_secrets_due_since (const ChbCampaign *campaign, ChbDate since);

/* Just the people who have died, but for the crowd who died in bed. */
GArray *chb_deaths_since (const ChbCampaign *campaign, const ChbMark *since, const ChbViewer *viewer);
/* What a GM must not miss after play with nobody at the table: the dead, the new lords, what was decided for
 * the player characters, the events that they were refused, and all that the player characters owe. */
GArray *chb_must_know_since (const ChbCampaign *campaign, const ChbMark *since);

/* A recap of a game night, from 0, with the player characters' bouts. The night after the last that has
 * ended runs until now. */
GArray *chb_recap_of_night (const ChbCampaign *campaign, guint night, const ChbViewer *viewer);

/* The night to tell of: the one that is being played, or the last if nothing has happened since it ended. */
guint chb_recap_latest_night (const ChbCampaign *campaign);

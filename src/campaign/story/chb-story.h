/* A game night told to be read aloud: whole sentences about the player characters and the GM's own words, in
 * order of time. It has no figure but money. Someone in disguise is not told of as a player character.
 *
 * Each of these gives ChbNewsItems. Nights count from 0, and a @year that is not 0 keeps to its days. */
#pragma once

#include "campaign/chb-news.h"

/* A line that is about a ChbNote stands for that entry of the journal. */
GArray *chb_story_of_night (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer);
/* For the window: the same without the journal, ahead of the lists of chb_recap_of_night(). */
GArray *chb_story_with_details (const ChbCampaign *campaign, guint night, const ChbViewer *viewer);
/* What befell everyone else who matters, by topic, with the GM's reminders and what he has to decide. */
GArray *chb_story_of_realm (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer);
/* What each player character owes and is owed today. */
GArray *chb_story_of_promises (const ChbCampaign *campaign, const ChbViewer *viewer);

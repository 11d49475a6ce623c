/* The passing of time. Everything goes through the one-day step: a day's business is done, then it ends. */
#pragma once

#include "model/chb-occasion.h"
#include "model/chb-tournament.h"
#include "play/chb-lists.h"

#define CHB_USUAL_YEAR 720

/* A campaign with nobody in it, on the day that the invitations go out. */
ChbCampaign *chb_campaign_found (const ChbTables *stock_tables, gint64 seed, int year);

/* Within an open change: moves what is still to come to the dates that the rules now give, or to today. */
void chb_calendar_follow_rules (ChbCampaign *campaign);

/* From 0 to 2. */
int chb_calendar_windforce (const ChbCampaign *campaign, ChbDate date);

const char *chb_occasion_title (const ChbOccasion *occasion);
/* The first whose business is not done; NULL only at the end of the calendar. */
ChbOccasion *chb_calendar_next (const ChbCampaign *campaign);
ChbOccasion *chb_calendar_find (const ChbTournament *tournament, ChbBusiness business, const ChbEvent *event);
/* The latest tournament that has any entries, or else the first. */
ChbTournament *chb_calendar_current_tournament (const ChbCampaign *campaign);

/* In these, @waiting gets the bout at which time stopped for the table, or NULL. What came before it stands.
 */
gboolean chb_calendar_advance (ChbCampaign *campaign, int days, ChbAttendance attendance, ChbBout **waiting,
                               GError **error);
/* Goes to its day and does what comes before it. */
gboolean chb_calendar_reach (const ChbOccasion *occasion, ChbAttendance attendance, ChbBout **waiting,
                             GError **error);
/* The same, and then its own business. */
gboolean chb_calendar_hold (ChbOccasion *occasion, ChbAttendance attendance, ChbBout **waiting,
                            GError **error);
/* To the close of the next tournament, with nobody at the table. */
gboolean chb_calendar_play_year (ChbCampaign *campaign, GError **error);

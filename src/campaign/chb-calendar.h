/* The passing of time. Everything goes through the one-day step: the day's business is done, the evening's
 * wounds are treated and the estates of its dead are settled, and the next day dawns with its healing, its
 * deaths in bed, its incomes, the months that end and its happenings. */
#pragma once

#include "model/records/chb-night.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-programme.h"

#define CHB_USUAL_YEAR 720

/* A campaign with nobody in it, on the day that the invitations go out. */
ChbCampaign *chb_campaign_start (const ChbTables *stock_tables, gint64 seed, int year);

/* The first that is still to be held, ceremonies aside, which pass by themselves. NULL only at the end of the
 * calendar. */
ChbOccasion *chb_calendar_next (const ChbCampaign *campaign);

/* The one that is being held, or else the last that was, or else the first. */
ChbTournament *chb_calendar_current_tournament (const ChbCampaign *campaign);

/* The first thing since @since that time stops for, or NULL: the deed of a person's death or of a matter for
 * the GM, a debt or a notable person's ransom that has fallen due, or a reminder. Under Hide Secrets, this
 * and the next pass over what the players may not know of: see chb_secrets_due_since(). */
gpointer chb_calendar_alarm (const ChbCampaign *campaign, const ChbMark *since);

/* The next day with an occasion, an income, a reminder, or a debt or a notable ransom falling due. Today if
 * its business is not done. */
ChbDate chb_calendar_next_thing (const ChbCampaign *campaign);

/* In these, @halt gets what time stopped for, or NULL: a bout, an event that waits for the players' entries,
 * a record that owes a roll, or an alarm. What came before it stands.
 * With nobody at the table nothing stops it. */
gboolean chb_calendar_advance (ChbCampaign *campaign, int days, ChbAttendance attendance, ChbRecord **halt,
                               GError **error);

/* Goes to its day and does what comes before it. */
gboolean chb_calendar_reach (const ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt,
                             GError **error);

/* The same, and then its own business. */
gboolean chb_calendar_hold (ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt,
                            GError **error);

/* To the close of the next Royal tournament, with nobody at the table. */
gboolean chb_calendar_play_year (ChbCampaign *campaign, GError **error);

/* Plans a battle for today and plays it with nobody at the table. NULL if it is refused. */
ChbEvent *chb_battle_play_today (ChbCampaign *campaign, const ChbEventKind *kind, const GPtrArray *people,
                                 GError **error);

/* The tournaments' programmes: what stands in the calendar, and the GM's changes to it. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-occasion.h"
#include "model/records/chb-tournament.h"

const char *chb_occasion_title (const ChbOccasion *occasion);

/* NULL if the programme has no such thing. */
ChbOccasion *chb_calendar_find (const ChbTournament *tournament, ChbBusiness business, const ChbEvent *event);

ChbDate chb_tournament_closing_day (const ChbTournament *closed);
/* Its occasions in the order that they are held; with a NULL @tournament, those of the whole campaign. */
GPtrArray *chb_programme_list (const ChbCampaign *campaign, const ChbTournament *tournament);

/* Of ChbEvent: the battles and the challenges, in the order that they are held. */
GPtrArray *chb_apart_list (const ChbCampaign *campaign);
/* Negative if @a is held before @b. */
int chb_occasion_compare (const ChbOccasion *a, const ChbOccasion *b);

/* These three work within an open change. The last moves what is still to come to the dates that the rules
 * now give, or to today. */
void chb_programme_schedule_year (ChbCampaign *campaign, int year);
void chb_occasion_mark_held (ChbOccasion *occasion);
void chb_programme_follow_rules (ChbCampaign *campaign);

/* Within an open change: marks it closed, and schedules next year's. */
void chb_programme_conclude (ChbTournament *tournament);

/* With @and_later, what follows it on the programme moves by as many days. */
gboolean chb_occasion_move (ChbOccasion *occasion, ChbDate date, gboolean and_later, GError **error);

/* An event's own fees are returned. The registration and the close go only with the whole tournament. */
gboolean chb_occasion_can_be_dropped (const ChbOccasion *occasion, GError **error);
gboolean chb_occasion_drop (ChbOccasion *occasion, GError **error);
gboolean chb_occasion_restore (ChbOccasion *occasion, GError **error);

/* Before any bout has been played. Every fee is returned, and no cost is paid. A battle is
 * removed. */
gboolean chb_tournament_call_off (ChbTournament *tournament, GError **error);

typedef struct
{
  const char *name;
  ChbDate date;
  guint events;     /* a bit for each of chb_event_kinds */
  int knights;      /* invited by lot, besides the player characters; one commoner comes for every five */
  int scale;        /* of the Royal tournament's fees, prizes and costs, in percent */
  const char *town; /* optional */
  int days;         /* over which its events are spread; 0 is one */
} ChbTourneyPlan;

/* A lesser tourney. NULL if it is refused. */
ChbTournament *chb_tourney_plan (ChbCampaign *campaign, const ChbTourneyPlan *plan, GError **error);

/* Within an open change: a battle's bare event, with its day on the calendar. NULL if the day is refused. */
ChbEvent *chb_programme_add_battle (ChbCampaign *campaign, const char *kind, const char *name, ChbDate date,
                                    GError **error);
/* Within an open change: a lesser tourney that has no event yet, or NULL if its days are refused; and an
 * event for one that has not closed. */
ChbTournament *chb_programme_add_tourney (ChbCampaign *campaign, const char *name, ChbDate first,
                                          ChbDate last, GError **error);
ChbEvent *chb_programme_add_event (ChbTournament *tourney, const char *kind, ChbDate date);

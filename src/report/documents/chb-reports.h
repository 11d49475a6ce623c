/* The table of reports. */
#pragma once

#include "model/records/chb-event.h"
#include "play/odds/chb-simulation.h"
#include "report/chb-document.h"

typedef struct
{
  const ChbTournament *tournament;
  ChbAudience audience;
  const ChbKnight *reader; /* may be NULL. In a GM's copy, whose page or statement it is */
  const ChbEvent *event;   /* NULL for all */
  const GArray *only; /* of ChbId: a ledger's rows, or its accounts, in place of the year's. May be NULL */
  const ChbSimulation *forecast; /* of chb_report_event_of_odds(). Without one, the report makes its own */
  /* The ledgers of the latest tournament go on after its close, until another begins. */
  gboolean runs_to_today;
  int year;              /* whose whole story is wanted; 0 for the latest game night's */
  gboolean players_only; /* just what concerns the player characters, who otherwise come first */
} ChbReportRequest;

/* What a report heeds, beyond its audience and its reader. */
typedef enum
{
  CHB_REPORT_TAKES_TOURNAMENT = 1 << 0,
  CHB_REPORT_TAKES_EVENT = 1 << 1,
  CHB_REPORT_TAKES_ROWS = 1 << 2,
  CHB_REPORT_TAKES_FORECAST = 1 << 3,
  CHB_REPORT_RUNS_ON = 1 << 4,       /* it heeds runs_to_today */
  CHB_REPORT_NEEDS_READER = 1 << 5,  /* unless it is the GM's copy */
  CHB_REPORT_TAKES_PLAYERS = 1 << 6, /* it heeds players_only */
  CHB_REPORT_TAKES_YEAR = 1 << 10,
  CHB_REPORT_IS_PUBLIC = 1 << 11, /* it is for all the players, whatever the request says */
} ChbReportOptions;

typedef struct
{
  const char *key;
  const char *title;
  ChbDocument *(*build) (const ChbReportRequest *request);
  guint options;
  gboolean (*suits) (const ChbEvent *event); /* optional: the events that it can be about */
} ChbReport;

/* Ends with a NULL key. */
extern const ChbReport chb_reports[];

/* NULL for an unknown key. */
const ChbReport *chb_report_find (const char *key);
gboolean chb_report_suits (const ChbReport *self, const ChbEvent *event);
/* The request's event, or else the tournament's first that has odds. NULL if that has none. */
const ChbEvent *chb_report_event_of_odds (const ChbReportRequest *request);

/* Whether runs_to_today makes a difference for it. */
gboolean chb_report_can_run_to_today (const ChbTournament *tournament);

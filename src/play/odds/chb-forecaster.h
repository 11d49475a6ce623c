/* What the forecasts of each format share. */
#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/odds/chb-bout-snapshot.h"
#include "play/odds/chb-forecast.h"

#define CHB_NO_MAN (-1)

/* An entrant. They are numbered in the order of their entries. */
typedef struct
{
  ChbContest *start;          /* as he is today, on side A */
  ChbBoutSnapshot *under_way; /* the bout that he is in at the table, if he is its first named */
  gboolean is_absent, is_disqualified;
  gboolean rides_hurt; /* being unfit does not stop him */
} ChbForecastEntrant;

typedef struct
{
  const ChbEventKind *kind;
  int n_men, rounds;
  ChbForecastEntrant *men;
  GHashTable *numbers; /* from a person's id to his number + 1 */
  gpointer format;     /* the forecaster's own, for g_free() */
} ChbForecastPlan;

int chb_forecast_plan_number (const ChbForecastPlan *self, ChbId person);
/* Counts a run in which a man went out in @round, or won the event if that is after the last. */
void chb_forecast_plan_count (const ChbRun *run, int man, int round);
gboolean chb_forecast_entrant_can_go (const ChbForecastEntrant *self, const ChbFighter *fighter,
                                      const ChbTables *tables);
/* How he comes to his next bout, having ended one as @after. */
ChbFighter chb_forecast_entrant_after (const ChbForecastEntrant *self, const ChbFighter *after);

/* Fills in the plan's rounds and format, and the trial's function and scratch size. With @only, it covers
 * just that bout between two. */
struct _ChbForecaster
{
  void (*prepare) (ChbForecastPlan *plan, ChbTrial *trial, const ChbEvent *event, const ChbBout *only);
};

extern const ChbForecaster chb_knockout_forecaster, chb_pairs_forecaster, chb_rounds_forecaster;

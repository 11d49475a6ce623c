/* What the forecasts of each order of event share. */
#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/odds/chb-bout-snapshot.h"
#include "play/odds/chb-forecast.h"

#define CHB_NO_MAN (-1)

/* An entrant. They are numbered in the order of their entries. */
typedef struct
{
  ChbContest *start;    /* as he is today, on side A */
  ChbOutset *under_way; /* the bout that he is in at the table, if he is its first named */
  gboolean is_absent, is_disqualified;
  gboolean rides_hurt; /* being unfit does not stop him */
} ChbRunner;

typedef struct
{
  const ChbEventKind *kind;
  int n_men, rounds;
  ChbRunner *men;
  GHashTable *numbers; /* from a person's id to his number + 1 */
  gpointer order;      /* the order's own, for g_free() */
} ChbOutlook;

int chb_outlook_number (const ChbOutlook *self, ChbId person);
/* Counts a run in which a man went out in @round, or won the event if that is after the last. */
void chb_outlook_count (const ChbRun *run, int man, int round);
gboolean chb_runner_can_go (const ChbRunner *self, const ChbFighter *fighter, const ChbTables *tables);
/* How he comes to his next bout, having ended one as @after. */
ChbFighter chb_runner_after (const ChbRunner *self, const ChbFighter *after);

/* Each fills in the outlook's rounds and order, and the trial's function and scratch size. */
void chb_foresee_knockout (ChbOutlook *outlook, ChbTrial *trial, const ChbEvent *event, const ChbBout *only);
void chb_foresee_rounds (ChbOutlook *outlook, ChbTrial *trial, const ChbEvent *event);
void chb_foresee_battle (ChbOutlook *outlook, ChbTrial *trial, const ChbEvent *event);

/* The table of event kinds. Registration, the draw, the bout sheet, the reports and the command line know an
 * event only through its entry here. */
#pragma once

#include "model/chb-bout.h"
#include "model/chb-entry.h"
#include "model/chb-event.h"
#include "rules/chb-contest.h"

/* A figure that a contestant's card shows, with how it comes about. */
typedef struct
{
  const char *label;
  int value;
  char *sum;
} ChbReading;

typedef struct
{
  const char *key; /* also its row in the "events" table, which has its name, date and prize */
  const char *champion;
  const ChbRules *rules;
  guint endings; /* a bit for each ChbEnding that its rules can give */

  /* Who may enter: a bit for each ChbRefusal that holds against him. */
  guint (*inspect) (const ChbKnight *person);
  /* The refusals that are looked at again before each bout. */
  guint rechecked;
  /* Whether an automatic contestant wants to enter. */
  gboolean (*appeals_to) (const ChbKnight *person);

  /* His figures as he would take the field, and what the marshals add for one who lacks something. */
  void (*arm) (const ChbKnight *person, ChbFighter *fighter);
  void (*lend) (const ChbKnight *person, ChbFighter *fighter);
  /* Appends ChbReadings. */
  void (*read) (const ChbFighter *fighter, GArray *readings);
  /* What a finished contest did to gear. Wounds and deaths are read from the transcript. */
  void (*settle) (const ChbBout *bout, const ChbContest *before, const ChbContest *after);
  int (*renown_for_a_bout) (const ChbTables *tables);
} ChbEventKind;

/* Ends with NULL. */
extern const ChbEventKind *const chb_event_kinds[];
extern const ChbEventKind chb_joust_event;

/* NULL for an unknown key. */
const ChbEventKind *chb_event_kind_find (const char *key);
const ChbEventKind *chb_event_kind (const ChbEvent *event);
const ChbProgrammeRow *chb_event_row (const ChbEvent *event);
const char *chb_event_title (const ChbEvent *event);
/* NULL until there is one. */
ChbKnight *chb_event_champion (const ChbEvent *event);

/* A contest between the two as they are today. Free it with g_free(). */
ChbContest *chb_event_kind_set_up (const ChbEventKind *self, const ChbKnight *a, const ChbKnight *b);
/* Of ChbReading. */
GArray *chb_event_kind_read (const ChbEventKind *self, const ChbFighter *fighter);

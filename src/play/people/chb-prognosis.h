/* When wounds can be expected to close, and the wounded to be fit. It counts on average rolls and no
 * infection. */
#pragma once

#include "model/records/chb-injury.h"

/* The day that it closed, if it has. 0 if there is no telling: it is infected, or the patient is dead. */
ChbDate chb_wound_expected_closing (const ChbInjury *injury);

/* Of a person or a horse: today if he is fit, and 0 if there is no telling. */
ChbDate chb_patient_expected_fit (gconstpointer patient);

/* The open Injury Points that alone make him unfit. */
int chb_patient_unfit_from (gconstpointer patient);

/* Adds what it should have left on each of so many @days to @points, which begin with today. */
void chb_wound_add_expected_points (const ChbInjury *injury, int *points, int days);

typedef struct
{
  ChbDate date;
  const char *title;
} ChbEngagement;

/* What a chart of one patient shows. It holds no record; free it with g_free(). */
typedef struct
{
  ChbDate first, today, last;
  ChbDate fit; /* as above */
  ChbEngagement engagement;
  int unfit_from;
  int level;    /* the sum of his injury levels today */
  int points[]; /* open on each day from the first to the last; those after today are expected */
} ChbRecoveryCourse;

typedef struct
{
  gconstpointer patient;
  ChbDate fit; /* as above */
} ChbPrognosis;

/* Of ChbPrognosis: the living people and owned horses who are unfit today, the soonest fit first. */
GArray *chb_prognoses (const ChbCampaign *campaign);

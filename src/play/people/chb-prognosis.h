/* When wounds can be expected to close, and the wounded to be fit. It counts on average rolls and no
 * infection. */
#pragma once

#include "model/records/chb-injury.h"

/* The day that it closed, if it has. 0 if there is no telling: it is infected, or the patient is dead. */
ChbDate chb_wound_expected_closing (const ChbInjury *injury);

/* Of a person or a horse: today if he is fit, and 0 if there is no telling. */
ChbDate chb_patient_expected_fit (gconstpointer patient);

typedef struct
{
  gconstpointer patient;
  ChbDate fit; /* as above */
} ChbPrognosis;

/* Of ChbPrognosis: the living people and owned horses who are unfit today, the soonest fit first. */
GArray *chb_prognoses (const ChbCampaign *campaign);

/* How a patient has mended and how he should go on, beside the next day on which he is wanted. */
#pragma once

#include "model/records/chb-injury.h"
#include "play/people/chb-prognosis.h"

/* The first event to come that he is entered for, or else the first of the next tournament that he would go
 * to. A horse's is its owner's. The title is interned; with none, the date is 0. */
ChbEngagement chb_next_engagement (gconstpointer patient);

/* Of a person or a horse, from the day before the oldest open wound. NULL if none is open, or he is dead. */
ChbRecoveryCourse *chb_recovery_course_new (gconstpointer patient);

/* "Should be fit by 9 Agrazhar, 12 days before The Joust on 21 Agrazhar" */
char *chb_recovery_course_describe (const ChbRecoveryCourse *self);

/* A physician's visit, to one wound or to all that a patient has open. */
#pragma once

#include "model/records/chb-injury.h"

typedef enum
{
  CHB_TREAT_UNTREATED, /* only those that await treatment are rolled for */
  CHB_TREAT_ALL,       /* each roll replaces the wound's rate */
  CHB_TREAT_NONE       /* he only takes over their care */
} ChbTreatmentRolls;

extern const ChbTerm chb_treatment_rolls[];

typedef struct
{
  ChbId physician; /* a person, CHB_PHYSICIAN_PEONI or nobody */
  ChbTreatmentRolls rolls;
  const char *dice; /* optional: a roll for each, oldest wound first, with spaces or commas between */
  ChbMoney fee;     /* for each wound that he tends */
} ChbTreatment;

/* Of ChbInjury, the oldest first. @subject is a wound, a person or a horse. The dead have none. */
GPtrArray *chb_wounds_to_treat (gconstpointer subject);

/* One change. The patient or its owner pays the fee, and owes what his purse lacks. */
gboolean chb_treat (gpointer subject, const ChbTreatment *treatment, GError **error);

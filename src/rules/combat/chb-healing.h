/* Treatment, healing, infection and lasting harm, one roll and one wound at a time. */
#pragma once

#include "rules/contest/chb-dice.h"
#include "rules/contest/chb-phrases.h"
#include "rules/tables/chb-tables.h"

#define CHB_NO_PHYSICIAN (-1)

/* The figures of each are the wound's age in days, three for the sum, and then its CHB_CARE_RATE and
 * CHB_CARE_POINTS after the roll. */
typedef enum
{
  CHB_CARE_TREATMENT = CHB_CODE_OWN,
  CHB_CARE_HEALING,
  CHB_CARE_INFECTION,
  CHB_CARE_HARM,
} ChbCareCode;

enum
{
  CHB_CARE_AGE = 0,
  CHB_CARE_RATE = 4, /* of the infection, if the roll was not a treatment; -1 if it killed */
  CHB_CARE_POINTS = 5
};

extern const ChbPhrase chb_care_phrases[];

typedef struct
{
  ChbAspect aspect;
  ChbSeverity severity;
  int age, points_left;
  int rate;      /* H; 0 closes it the next day */
  int infection; /* the H that stands in for the rate while it is infected; otherwise 0 */
  int endurance;
  int physician; /* his skill */
  gboolean can_die;

  gboolean fatal, lasting;
} ChbSore;

void chb_sore_roll (ChbSore *self, ChbCareCode roll, const ChbTables *tables, ChbDice *dice);

/* How many healing rolls it takes to close on average, to the nearest whole, if it is never infected. */
int chb_sore_expected_rolls (const ChbSore *self, const ChbTables *tables);

ChbAttribute chb_attribute_harmed_at (ChbPlace place);

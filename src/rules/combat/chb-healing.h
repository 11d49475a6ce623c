/* Treatment, healing, infection and lasting harm, one roll and one wound at a time. */
#pragma once

#include "rules/contest/chb-dice.h"
#include "rules/contest/chb-phrases.h"
#include "rules/tables/chb-tables.h"

#define CHB_NO_PHYSICIAN (-1)

/* The figures of each are the wound's age in days, three for the sum, and then its CHB_HEALING_RATE and
 * CHB_HEALING_POINTS after the roll. */
typedef enum
{
  CHB_HEALING_TREATMENT = CHB_CODE_OWN,
  CHB_HEALING_RECOVERY,
  CHB_HEALING_INFECTION,
  CHB_HEALING_HARM,
  CHB_HEALING_BY_HAND, /* no roll: the GM has changed its points */
} ChbHealingCode;

enum
{
  CHB_HEALING_AGE = 0,
  CHB_HEALING_CLOSINGS = 1, /* by hand only: how many tournaments had closed */
  CHB_HEALING_RATE = 4,     /* of the infection, if the roll was not a treatment; -1 if it killed */
  CHB_HEALING_POINTS = 5
};

extern const ChbPhrase chb_healing_phrases[];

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
} ChbHealingWound;

void chb_healing_roll (ChbHealingWound *self, ChbHealingCode roll, const ChbTables *tables, ChbDice *dice);

/* How many healing rolls it takes to close on average, to the nearest whole, if it is never infected. */
int chb_healing_expected_rolls (const ChbHealingWound *self, const ChbTables *tables);

ChbAttribute chb_attribute_harmed_at (ChbPlace place);

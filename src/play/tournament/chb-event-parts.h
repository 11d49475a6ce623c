/* Pieces from which the event kinds are put together. */
#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-fighter-builder.h"

static inline guint
chb_refusal_if (gboolean holds, ChbRefusal refusal)
{
  return holds ? CHB_BIT (refusal) : 0;
}

/* The inspection of an event that is open to all who are fit. */
guint chb_inspect_fitness (const ChbKnight *person);
/* The same, with a horse and a lance. */
guint chb_inspect_rider (const ChbKnight *person);
/* Commoners enter the events that they are good at. */
gboolean chb_is_skilled_commoner (const ChbEvent *event, const ChbKnight *person);
/* One automatic knight in so many, by lot for each event. */
gboolean chb_is_keen_knight (const ChbEvent *event, const ChbKnight *person, int one_in);

void chb_arm_rider (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest,
                    ChbSide side);
void chb_arm_on_foot (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest,
                      ChbSide side);

/* Appends a ChbCardStat whose sum is that of one of the rules' phrases. */
void chb_stats_add (GArray *stats, const char *label, int value, const ChbRules *rules, int code,
                    ChbFigures sum);
/* For a @code that is rolled by chb_test_skill(). */
void chb_stats_add_skill (GArray *stats, const char *label, const ChbFighter *fighter, ChbSkill skill,
                          const ChbRules *rules, int code);
void chb_stats_add_penalty (GArray *stats, const ChbFighter *fighter);

int chb_measure_first_wins (const ChbContest *contest);

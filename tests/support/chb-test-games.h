/* The reference contestants, and what else the tests of the games share. */
#pragma once

#include "support/chb-test-rules.h"

/* Rolls that give each level against any EML. */
#define ROLL_CF 100
#define ROLL_MF 99
#define ROLL_MS 1
#define ROLL_CS 5

/* Location rolls in the Body zone. The groin has no flank to roll for. */
#define AT_SKULL 1
#define AT_THORAX 50
#define AT_GROIN 73

#define PLAY(rules, state, ...)                                                                              \
  chb_test_play_step (rules, (ChbContest *) (state), chb_test_tables (), CHB_SCRIPT (__VA_ARGS__))

/* Unarmoured, and carrying @pounds. */
static inline ChbFighter
yeoman (int pounds)
{
  return (ChbFighter){ .attribute = { 15, 14, 14, 13, 12, 10, 10 },
                       .skill = { 60, 20, 10, 30, 30, 30, 60, 65, 70, 60, 70 },
                       .load = 10 * pounds,
                       .can_die = TRUE,
                       .horse.endurance = 1 };
}

static inline ChbFighter
plain_on_foot (void)
{
  return (ChbFighter){ .attribute = { 13, 13, 13, 13, 12, 10, 10 },
                       .skill = { 75, 75, 75, 70, 65, 75, 60, 50, 20, 40, 50 },
                       .can_die = TRUE,
                       .horse.endurance = 1 };
}

/* With a bachelor's load, and of his armour only what covers the trunk: aketon, hauberk and surcoat. */
static inline ChbFighter
plain_mounted (void)
{
  ChbFighter plain = plain_on_foot ();

  plain.load = 665 + 50 + 40 + 80;
  for (ChbPlace place = CHB_PLACE_THORAX; place <= CHB_PLACE_HIP; place++)
    plain.armour[CHB_ASPECT_BLUNT][place] = 8;
  plain.horse = (ChbMount){ .initiative = 43, .endurance = 16, .dodge = 55, .war_saddle = TRUE };
  return plain;
}

static inline gboolean
has (const GArray *transcript, int code)
{
  return chb_test_find_line (transcript, code, 0) != NULL;
}

static inline const ChbLine *
nth_line (const GArray *transcript, int code, int nth)
{
  const ChbLine *found = chb_test_find_line (transcript, code, nth);

  g_assert_nonnull (found);
  return found;
}

static inline const ChbLine *
line (const GArray *transcript, int code)
{
  return nth_line (transcript, code, 0);
}

static inline void
play_out (const ChbRules *rules, gpointer state, ChbDice *dice)
{
  ChbContest *contest = state;

  while (contest->ending == CHB_ENDING_NONE)
    rules->step (contest, chb_test_tables (), dice);
}

typedef struct
{
  double count, sum, squares;
} Sample;

static inline void
sample_add (Sample *sample, double value)
{
  sample->count++;
  sample->sum += value;
  sample->squares += value * value;
}

/* To within four standard errors. */
static inline void
assert_mean (const Sample *sample, double expected)
{
  double mean = sample->sum / sample->count;
  double variance = sample->squares / sample->count - mean * mean;

  g_test_message ("Mean %.4f, for %.5f", mean, expected);
  g_assert_cmpfloat ((mean - expected) * (mean - expected), <=, 16 * variance / sample->count);
}

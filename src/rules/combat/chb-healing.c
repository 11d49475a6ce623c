#include "rules/combat/chb-healing.h"

#include <glib/gi18n-lib.h>

#define HEALING_SUM N_ ("rate {1} × Endurance {2}[ + half the physician’s skill, {3}]")

const ChbPhrase chb_healing_phrases[] = {
  CHB_OWN (CHB_HEALING_TREATMENT) = { "treat", N_ ("Treatment"),
                                      N_ ("Physician {1}[, severity {2:signed}]") },
  CHB_OWN (CHB_HEALING_RECOVERY) = { "heal", N_ ("Healing"), HEALING_SUM },
  CHB_OWN (CHB_HEALING_INFECTION) = { "fever", N_ ("Infection"), HEALING_SUM },
  CHB_OWN (CHB_HEALING_HARM) = { "harm", N_ ("Lasting harm"), N_ ("{1} × Endurance {2}") },
  CHB_OWN (CHB_HEALING_BY_HAND) = { "by-hand", N_ ("Changed by hand: {5} IP left") },
  { NULL },
};

static int
half_the_physician (const ChbHealingWound *self)
{
  return MAX (0, self->physician) / 2;
}

static ChbLevel
test_at_rate (const ChbHealingWound *self, ChbHealingCode code, int rate, ChbDice *dice)
{
  return chb_dice_test (dice, CHB_SIDE_A, code, rate * self->endurance + half_the_physician (self),
                        CHB_FIGURES (self->age, rate, self->endurance, half_the_physician (self)));
}

static void
treat (ChbHealingWound *self, const ChbTables *tables, ChbDice *dice)
{
  const struct ChbTreatmentRow *row = &tables->treatment[self->severity];

  if (self->physician == CHB_NO_PHYSICIAN)
    self->rate = row->untreated;
  else
    self->rate =
        row->rate[chb_dice_test (dice, CHB_SIDE_A, CHB_HEALING_TREATMENT, self->physician + row->modifier,
                                 CHB_FIGURES (self->age, self->physician, row->modifier))];
}

static void
heal (ChbHealingWound *self, const ChbTables *tables, ChbDice *dice)
{
  ChbLevel level = test_at_rate (self, CHB_HEALING_RECOVERY, self->rate, dice);

  if (level >= CHB_MS)
    self->points_left = MAX (0, self->points_left - tables->healing.points * (level == CHB_CS ? 2 : 1));
  else if (level == CHB_CF && self->aspect != CHB_ASPECT_BLUNT && self->aspect != CHB_ASPECT_ILLNESS)
    self->infection = self->rate;
}

static void
fight_infection (ChbHealingWound *self, const ChbTables *tables, ChbDice *dice)
{
  static const int shifts[CHB_N_LEVELS] = { [CHB_CF] = -2, [CHB_MF] = -1, [CHB_MS] = 1, [CHB_CS] = 2 };
  int rate = self->infection + shifts[test_at_rate (self, CHB_HEALING_INFECTION, self->infection, dice)];

  self->fatal = rate <= 0 && self->can_die;
  self->infection = rate >= tables->healing.recovered_at ? 0 : MAX (1, rate);
}

static void
risk_harm (ChbHealingWound *self, const ChbTables *tables, ChbDice *dice)
{
  int target = tables->healing.harm_multiple * self->endurance;

  self->lasting =
      chb_dice_roll_against (dice, CHB_SIDE_A, CHB_HEALING_HARM, 1, 100, target,
                             CHB_FIGURES (self->age, tables->healing.harm_multiple, self->endurance))
      > target;
}

void
chb_healing_roll (ChbHealingWound *self, ChbHealingCode roll, const ChbTables *tables, ChbDice *dice)
{
  guint before = dice->transcript ? dice->transcript->len : 0;

  if (roll == CHB_HEALING_TREATMENT)
    treat (self, tables, dice);
  else if (roll == CHB_HEALING_RECOVERY)
    heal (self, tables, dice);
  else if (roll == CHB_HEALING_INFECTION)
    fight_infection (self, tables, dice);
  else
    risk_harm (self, tables, dice);

  if (dice->transcript && dice->transcript->len > before)
    {
      int *figures = g_array_index (dice->transcript, ChbLine, before).figures.n;

      figures[CHB_HEALING_RATE] = roll == CHB_HEALING_TREATMENT ? self->rate
                                  : self->fatal                 ? -1
                                                                : self->infection;
      figures[CHB_HEALING_POINTS] = self->points_left;
    }
}

int
chb_healing_expected_rolls (const ChbHealingWound *self, const ChbTables *tables)
{
  int successes = chb_test_target (self->rate * self->endurance + half_the_physician (self));
  int criticals = successes / 5;
  /* In hundredths of a roll, for a wound one and two marginal successes smaller. */
  int one_less = 0, two_less = 0;

  for (int points = 0; points < self->points_left; points += tables->healing.points)
    {
      int rolls = (100 * 100 + (successes - criticals) * one_less + criticals * two_less) / successes;

      two_less = one_less;
      one_less = rolls;
    }
  return (one_less + 50) / 100;
}

ChbAttribute
chb_attribute_harmed_at (ChbPlace place)
{
  if (place == CHB_PLACE_EYE)
    return CHB_EYESIGHT;
  if (place <= CHB_PLACE_NECK)
    return CHB_INTELLIGENCE;
  if (place <= CHB_PLACE_HAND)
    return CHB_DEXTERITY;
  return place <= CHB_PLACE_GROIN ? CHB_ENDURANCE : CHB_AGILITY;
}

/* Treatment, healing, infection and lasting harm, roll by roll. */
#include "base/chb-date.h"
#include "rules/combat/chb-healing.h"
#include "support/chb-test-common.h"
#include "support/chb-test-rules.h"

/* On Endurance 12 and under Peoni's church, rate 4 rolls against 83. */
static ChbHealingWound
wound_of (ChbAspect aspect)
{
  return (ChbHealingWound){ aspect,    CHB_SEVERITY_SERIOUS, .age = 5,        .points_left = 17,
                            .rate = 4, .endurance = 12,      .physician = 70, .can_die = TRUE };
}

/* Returns the target that it was rolled against. */
static int
roll (ChbHealingWound *wound, ChbHealingCode code, int value)
{
  ChbDice asking = { .asked = CHB_BIT (CHB_SIDE_A) };
  ChbHealingWound scratch = *wound;

  chb_healing_roll (&scratch, code, chb_test_tables (), &asking);
  g_assert_true (asking.stopped);
  asking.question.value = value;
  asking.question.source = CHB_SOURCE_TYPED;
  chb_healing_roll (wound, code, chb_test_tables (),
                    &(ChbDice){ .answers = &asking.question, .n_answers = 1 });
  return asking.question.target;
}

static void
treatment_gives_each_cell_of_its_table (void)
{
  const int rates[CHB_N_SEVERITIES][5] = { { 5, 4, 5, 6, 0 }, { 4, 3, 4, 5, 6 }, { 3, 2, 3, 4, 5 } };
  const int rolls[CHB_N_LEVELS] = { 100, 99, 1, 5 };

  for (ChbSeverity severity = 0; severity < CHB_N_SEVERITIES; severity++)
    {
      ChbHealingWound wound = { .severity = severity, .physician = CHB_NO_PHYSICIAN };

      chb_healing_roll (&wound, CHB_HEALING_TREATMENT, chb_test_tables (), &(ChbDice){ 0 });
      g_assert_cmpint (wound.rate, ==, rates[severity][0]);
      wound.physician = 40;
      for (ChbLevel level = 0; level < CHB_N_LEVELS; level++)
        {
          g_assert_cmpint (roll (&wound, CHB_HEALING_TREATMENT, rolls[level]), ==, 70 - 10 * (int) severity);
          g_assert_cmpint (wound.rate, ==, rates[severity][level + 1]);
        }
    }
}

static void
a_success_heals_five_and_a_critical_ten (void)
{
  ChbHealingWound wound = wound_of (CHB_ASPECT_EDGE);

  g_assert_cmpint (roll (&wound, CHB_HEALING_RECOVERY, 84), ==, 4 * 12 + 35);
  g_assert_cmpint (wound.points_left, ==, 17);
  roll (&wound, CHB_HEALING_RECOVERY, 83);
  g_assert_cmpint (wound.points_left, ==, 12);
  roll (&wound, CHB_HEALING_RECOVERY, 80);
  g_assert_cmpint (wound.points_left, ==, 2);
  wound.physician = CHB_NO_PHYSICIAN;
  g_assert_cmpint (roll (&wound, CHB_HEALING_RECOVERY, 1), ==, 48);
  g_assert_cmpint (wound.points_left, ==, 0);
  g_assert_cmpint (wound.infection, ==, 0);
}

static void
only_edge_and_point_wounds_are_infected (void)
{
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    {
      ChbHealingWound wound = wound_of (aspect);

      roll (&wound, CHB_HEALING_RECOVERY, 85);
      g_assert_cmpint (wound.infection, ==, aspect == CHB_ASPECT_BLUNT ? 0 : 4);
    }
}

static void
an_infection_ends_at_six_and_kills_at_nothing (void)
{
  const struct
  {
    int roll, target, after;
  } days[] = { { 100, 83, 2 }, { 1, 59, 3 }, { 99, 71, 2 }, { 5, 59, 4 }, { 5, 83, 0 } };
  ChbHealingWound wound = wound_of (CHB_ASPECT_POINT);

  wound.infection = 4;
  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_assert_cmpint (roll (&wound, CHB_HEALING_INFECTION, days[i].roll), ==, days[i].target);
      g_assert_cmpint (wound.infection, ==, days[i].after);
      g_assert_false (wound.fatal);
    }
  g_assert_cmpint (wound.rate, ==, 4);
  g_assert_cmpint (wound.points_left, ==, 17);

  wound.infection = 1;
  wound.can_die = FALSE;
  roll (&wound, CHB_HEALING_INFECTION, 99);
  g_assert_false (wound.fatal);
  g_assert_cmpint (wound.infection, ==, 1);
  wound.can_die = TRUE;
  roll (&wound, CHB_HEALING_INFECTION, 99);
  g_assert_true (wound.fatal);
}

static void
lasting_harm_comes_over_five_times_endurance (void)
{
  const ChbAttribute harmed[CHB_N_PLACES] = {
    CHB_INTELLIGENCE, CHB_EYESIGHT,  CHB_INTELLIGENCE, CHB_INTELLIGENCE, CHB_DEXTERITY, CHB_DEXTERITY,
    CHB_DEXTERITY,    CHB_DEXTERITY, CHB_DEXTERITY,    CHB_ENDURANCE,    CHB_ENDURANCE, CHB_ENDURANCE,
    CHB_AGILITY,      CHB_AGILITY,   CHB_AGILITY,      CHB_AGILITY,      CHB_AGILITY
  };
  ChbHealingWound wound = wound_of (CHB_ASPECT_BLUNT);

  roll (&wound, CHB_HEALING_HARM, 60);
  g_assert_false (wound.lasting);
  roll (&wound, CHB_HEALING_HARM, 61);
  g_assert_true (wound.lasting);
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    g_assert_cmpint (chb_attribute_harmed_at (place), ==, harmed[place]);
}

static void
the_forecast_is_the_mean_of_the_rolls (void)
{
  const int runs = 4000;

  for (int rate = 2; rate <= 6; rate += 2)
    {
      ChbHealingWound fresh = {
        .points_left = 28, .rate = rate, .endurance = 11, .physician = CHB_NO_PHYSICIAN
      };
      ChbDice dice = { chb_rng_new (rate, "forecast") };
      int rolls = 0;

      for (int i = 0; i < runs; i++)
        for (ChbHealingWound wound = fresh; wound.points_left > 0; rolls++)
          chb_healing_roll (&wound, CHB_HEALING_RECOVERY, chb_test_tables (), &dice);
      g_assert_cmpfloat_with_epsilon (chb_healing_expected_rolls (&fresh, chb_test_tables ()),
                                      (double) rolls / runs, 0.8);
    }
}

static void
dates_are_read_as_people_write_them (void)
{
  const char *const forms[] = { "16 Larane 720", " 16 lar 720 TR", "16. LARANE, 720", "720-05-16" };
  const char *const faults[] = { "16 Larane", "31 Larane 720", "16 N 720", "16 May 720", "" };
  ChbDate date;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      CHB_ASSERT_OK (chb_date_read, forms[i], &date);
      g_assert_cmpint (date, ==, chb_date (720, 5, 16));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    CHB_ASSERT_INVALID ("like 16 Larane 720", chb_date_read, faults[i], &date);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (treatment_gives_each_cell_of_its_table);
  CHB_ADD_TEST (a_success_heals_five_and_a_critical_ten);
  CHB_ADD_TEST (only_edge_and_point_wounds_are_infected);
  CHB_ADD_TEST (an_infection_ends_at_six_and_kills_at_nothing);
  CHB_ADD_TEST (lasting_harm_comes_over_five_times_endurance);
  CHB_ADD_TEST (the_forecast_is_the_mean_of_the_rolls);
  CHB_ADD_TEST (dates_are_read_as_people_write_them);
  return g_test_run ();
}

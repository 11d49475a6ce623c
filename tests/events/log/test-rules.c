#include "events/log/rules/chb-log.h"
#include "support/chb-test-games.h"

#define HURL(log, roll, sign, scatter)                                                                       \
  PLAY (&chb_log_rules, log, { CHB_LOG_HURL, roll }, { CHB_LOG_SIGN, sign }, { CHB_LOG_SCATTER, scatter })

static ChbLog
goris (int injury_points, int special)
{
  ChbLog log = { .contest.side = { yeoman (0) } };

  log.contest.side[0].skill[CHB_SKILL_THROWING] = 96;
  log.contest.side[0].injury_points = injury_points;
  log.contest.side[0].special = special;
  return log;
}

static void
test_goris_throws_28_feet_bruised_and_tipsy (void)
{
  ChbLog log = goris (19, -10);
  g_autoptr (GArray) lines = HURL (&log, ROLL_MS, 4, 3);

  g_assert_cmpint (line (lines, CHB_LOG_HURL)->target, ==, 65);
  g_assert_cmpint (line (lines, CHB_LOG_THROW)->figures.n[0], ==, 28);
}

static void
test_goris_throws_50_feet_at_best (void)
{
  ChbLog log = goris (0, 0);

  g_array_unref (HURL (&log, ROLL_CS, 2, 4));
  g_assert_cmpint (log.contest.score, ==, 50);
}

static void
test_the_longest_of_three_counts (void)
{
  ChbLog log = goris (19, -10);

  /* 19.5 rounds up to 20, and 32.5 to 33. */
  g_array_unref (HURL (&log, ROLL_MF, 1, 4));
  g_assert_cmpint (log.contest.score, ==, 17);
  g_array_unref (HURL (&log, ROLL_CS, 3, 1));
  g_assert_cmpint (log.contest.ending, ==, CHB_ENDING_NONE);
  g_array_unref (PLAY (&chb_log_rules, &log, { CHB_LOG_HURL, ROLL_CF }));
  g_assert_cmpint (log.contest.ending, ==, CHB_ENDING_SCORED);
  g_assert_cmpint (log.contest.score, ==, 33);
  g_assert_cmpint (log.total, ==, 17 + 33);
}

static void
test_distance_uses_the_eml_before_the_clamp (void)
{
  ChbLog giant = goris (0, 26), hopeless = goris (0, -200);

  g_array_unref (HURL (&giant, ROLL_CS, 2, 1));
  g_assert_cmpint (giant.contest.score, ==, 60);
  g_array_unref (HURL (&hopeless, ROLL_MF, 1, 4));
  g_assert_cmpint (hopeless.total, ==, 0);
}

static void
test_throws_average_as_calculated (void)
{
  ChbDice dice = { .rng = chb_rng_new (1, "log") };
  Sample sample = { 0 };

  for (int i = 0; i < 200000; i++)
    {
      ChbLog log = { .contest.side = { yeoman (0) } };

      play_out (&chb_log_rules, &log, &dice);
      sample_add (&sample, log.total / 3.0);
    }
  assert_mean (&sample, 24.27);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/goris-throws-28-feet-bruised-and-tipsy",
                   test_goris_throws_28_feet_bruised_and_tipsy);
  g_test_add_func ("/log/goris-throws-50-feet-at-best", test_goris_throws_50_feet_at_best);
  g_test_add_func ("/log/the-longest-of-three-counts", test_the_longest_of_three_counts);
  g_test_add_func ("/log/distance-uses-the-eml-before-the-clamp",
                   test_distance_uses_the_eml_before_the_clamp);
  g_test_add_func ("/log/throws-average-as-calculated", test_throws_average_as_calculated);
  return g_test_run ();
}

/* The Ring and both Quintains. */
#include "events/quintain/rules/chb-quintain.h"
#include "events/ring/rules/chb-ring.h"
#include "support/chb-test-games.h"

/* A script runs only if the rules ask for just these rolls. Each of these passes, and the bag does no harm.
 */
/* clang-format off */
#define LANCE(level) { CHB_RUN_LANCE, ROLL_##level }, { CHB_CODE_FUMBLE, 2 }
#define SPEAR(level) { CHB_RUN_SPEAR, ROLL_##level }
#define THEN(code, level) { CHB_RUN_##code, ROLL_##level }
#define BAG { CHB_CODE_FLANK, 1 }, { CHB_RUN_BAG_IMPACT, 6 }
#define STUMBLE { CHB_CODE_STUMBLE, 3 }
#define FUMBLE { CHB_CODE_FUMBLE, 3 }
/* clang-format on */

typedef struct
{
  const ChbCue *script;
  ChbRunScore score;
  int stumble_dice, fumble_dice;
} Branch;

static int
dice_of (const GArray *lines, int code)
{
  return has (lines, code) ? line (lines, code)->count : 0;
}

static void
check_branches (const ChbRules *rules, const Branch *branches, gsize count)
{
  for (const Branch *branch = branches; branch < branches + count; branch++)
    {
      ChbContest run = { .side = { plain_mounted () } };
      g_autoptr (GArray) lines = chb_test_play_step (rules, &run, chb_test_tables (), branch->script);
      const ChbLine *last = &g_array_index (lines, ChbLine, lines->len - 1);

      g_assert_cmpint (run.ending, ==, CHB_ENDING_SCORED);
      g_assert_cmpint (run.winner, ==, CHB_SIDE_A);
      g_assert_cmpint (run.score, ==, branch->score);
      g_assert_cmpint (dice_of (lines, CHB_CODE_STUMBLE), ==, branch->stumble_dice);
      g_assert_cmpint (dice_of (lines, CHB_CODE_FUMBLE), ==, branch->fumble_dice);
      g_assert_true (last->code >= CHB_RUN_ENDS_HIT && last->code <= CHB_RUN_ENDS_RING_TAKEN);
      g_assert_cmpint (last->figures.n[0], ==, branch->score);
    }
}

static void
test_every_mounted_branch (void)
{
  const Branch branches[] = {
    { CHB_SCRIPT (LANCE (CS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MS), THEN (RIDING, CS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MS), THEN (RIDING, MS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MS), THEN (RIDING, MF), BAG), CHB_RUN_HIT, 0, 2 },
    { CHB_SCRIPT (LANCE (MS), THEN (RIDING, CF), BAG, STUMBLE), CHB_RUN_HIT, 2, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, CS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, MS), THEN (HORSE_DODGE, CS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, MS), THEN (HORSE_DODGE, MS)), CHB_RUN_CLEAN, 0, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, MS), THEN (HORSE_DODGE, MF), BAG), CHB_RUN_HIT, 0, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, MS), THEN (HORSE_DODGE, CF), BAG, STUMBLE), CHB_RUN_HIT, 2, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, MF), BAG, STUMBLE), CHB_RUN_HIT, 2, 2 },
    { CHB_SCRIPT (LANCE (MF), THEN (RIDING, CF), BAG, STUMBLE), CHB_RUN_HIT, 3, 2 },
    { CHB_SCRIPT (THEN (LANCE, CF), { CHB_RUN_MISHAP, 50 }), CHB_RUN_MISSED, 0, 0 },
    { CHB_SCRIPT (THEN (LANCE, CF), { CHB_RUN_MISHAP, 51 }, STUMBLE), CHB_RUN_MISSED, 3, 0 },
    { CHB_SCRIPT (THEN (LANCE, CF), { CHB_RUN_MISHAP, 75 }, STUMBLE), CHB_RUN_MISSED, 3, 0 },
    { CHB_SCRIPT (THEN (LANCE, CF), { CHB_RUN_MISHAP, 76 }, FUMBLE), CHB_RUN_MISSED, 0, 3 },
  };

  check_branches (&chb_quintain_rules, branches, G_N_ELEMENTS (branches));
}

static void
test_every_branch_on_foot (void)
{
  const Branch branches[] = {
    { CHB_SCRIPT (SPEAR (CS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT (SPEAR (MS), THEN (DODGE, CS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT (SPEAR (MS), THEN (DODGE, MS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT (SPEAR (MS), THEN (DODGE, MF), BAG), CHB_RUN_HIT },
    { CHB_SCRIPT (SPEAR (MS), THEN (DODGE, CF), BAG, STUMBLE), CHB_RUN_HIT, 2 },
    { CHB_SCRIPT (SPEAR (MF), THEN (HALF_DODGE, CS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT (SPEAR (MF), THEN (HALF_DODGE, MS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT (SPEAR (MF), THEN (HALF_DODGE, MF), BAG, STUMBLE), CHB_RUN_HIT, 2 },
    { CHB_SCRIPT (SPEAR (MF), THEN (HALF_DODGE, CF), BAG, STUMBLE), CHB_RUN_HIT, 3 },
    { CHB_SCRIPT (SPEAR (CF), { CHB_RUN_FOOT_MISHAP, 50 }), CHB_RUN_MISSED },
    { CHB_SCRIPT (SPEAR (CF), { CHB_RUN_FOOT_MISHAP, 51 }, STUMBLE), CHB_RUN_MISSED, 3 },
    { CHB_SCRIPT (SPEAR (CF), { CHB_RUN_FOOT_MISHAP, 100 }, STUMBLE), CHB_RUN_MISSED, 3 },
  };

  check_branches (&chb_foot_quintain_rules, branches, G_N_ELEMENTS (branches));
}

static void
test_every_branch_at_the_ring (void)
{
  const Branch branches[] = {
    { CHB_SCRIPT (THEN (RING, CS)), CHB_RUN_CLEAN },
    { CHB_SCRIPT ({ CHB_RUN_RING, 26 }), CHB_RUN_CLEAN },
    { CHB_SCRIPT ({ CHB_RUN_RING, 27 }), CHB_RUN_MISSED },
    { CHB_SCRIPT (THEN (RING, CF), { CHB_RUN_MISHAP, 50 }), CHB_RUN_MISSED },
    { CHB_SCRIPT (THEN (RING, CF), { CHB_RUN_MISHAP, 51 }, STUMBLE), CHB_RUN_MISSED, 3, 0 },
    { CHB_SCRIPT (THEN (RING, CF), { CHB_RUN_MISHAP, 76 }, FUMBLE), CHB_RUN_MISSED, 0, 3 },
  };

  check_branches (&chb_ring_rules, branches, G_N_ELEMENTS (branches));
}

static void
test_a_dropped_lance_does_not_spoil_a_run (void)
{
  ChbContest run = { .side = { plain_mounted () } };
  g_autoptr (GArray) lines = NULL;

  run.side[0].attribute[CHB_DEXTERITY] = 10;
  lines = PLAY (&chb_quintain_rules, &run, THEN (LANCE, CS), { CHB_CODE_FUMBLE, 10 });
  g_assert_true (has (lines, CHB_RUN_DROPPED));
  g_assert_cmpint (run.score, ==, CHB_RUN_CLEAN);
}

static void
test_a_rider_falls_for_four_dice_less_armour (void)
{
  ChbContest run = { .side = { plain_mounted () } };
  g_autoptr (GArray) lines =
      PLAY (&chb_quintain_rules, &run, LANCE (MF), THEN (RIDING, CF), BAG, { CHB_CODE_STUMBLE, 15 },
            { CHB_CODE_FALL_RIDING, ROLL_MS }, { CHB_CODE_FALL_PLACES, 2 }, { CHB_CODE_LOCATION, AT_GROIN },
            { CHB_CODE_FALL_IMPACT, 10 }, { CHB_CODE_POINTS, 6 }, { CHB_CODE_SHOCK, 1 },
            { CHB_CODE_LOCATION, AT_SKULL }, { CHB_CODE_FALL_IMPACT, 7 });

  /* Agility 13, less an Endurance Index of 1, and 2 for the war saddle */
  g_assert_cmpint (line (lines, CHB_CODE_STUMBLE)->target, ==, 14);
  g_assert_cmpint (nth_line (lines, CHB_CODE_FALL_IMPACT, 0)->count, ==, 3);
  g_assert_cmpint (nth_line (lines, CHB_CODE_FALL_IMPACT, 1)->count, ==, 4);
  g_assert_cmpint (line (lines, CHB_CODE_LANDS)->figures.n[2], ==, 7);
  g_assert_cmpint (run.side[0].injury_points, ==, 6);
}

static void
test_a_footman_falls_once_for_two_dice_less_armour (void)
{
  for (int armour = 5; armour <= 6; armour++)
    {
      ChbContest run = { .side = { yeoman (5) } };
      g_autoptr (GArray) lines = NULL;

      run.side[0].armour[CHB_ASPECT_BLUNT][CHB_PLACE_GROIN] = armour;
      lines = PLAY (&chb_foot_quintain_rules, &run, SPEAR (CF), { CHB_RUN_FOOT_MISHAP, 51 },
                    { CHB_CODE_STUMBLE, 14 }, { CHB_CODE_LOCATION, AT_GROIN }, { CHB_CODE_FALL_IMPACT, 4 },
                    { CHB_CODE_POINTS, 9 }, { CHB_CODE_SHOCK, 1 });
      g_assert_cmpint (line (lines, CHB_CODE_FALL_IMPACT)->count, ==, armour < 6 ? 2 : 1);
      g_assert_cmpint (run.side[0].injury_points, ==, 9);
    }
}

static void
test_the_bag_wounds_the_thorax_and_the_senseless_fall (void)
{
  ChbContest run = { .side = { yeoman (0) } };
  g_autoptr (GArray) lines = NULL;

  run.side[0].attribute[CHB_ENDURANCE] = 5;
  lines = PLAY (&chb_foot_quintain_rules, &run, SPEAR (MS), THEN (DODGE, MF), BAG, { CHB_CODE_POINTS, 3 },
                { CHB_CODE_SHOCK, 6 }, { CHB_CODE_LOCATION, AT_GROIN }, { CHB_CODE_FALL_IMPACT, 2 },
                { CHB_CODE_POINTS, 1 });
  g_assert_cmpint (line (lines, CHB_RUN_BAG_IMPACT)->count, ==, 1);
  g_assert_cmpint (line (lines, CHB_CODE_WOUND)->figures.n[0], ==, CHB_PLACE_THORAX);
  g_assert_true (has (lines, CHB_RUN_FALLS));
}

static void
assert_clean_runs (const ChbRules *rules, ChbFighter runner, double expected)
{
  ChbDice dice = { .rng = chb_rng_new (1, "runs") };
  Sample sample = { 0 };

  for (int i = 0; i < 400000; i++)
    {
      ChbContest run = { .side = { runner } };

      play_out (rules, &run, &dice);
      sample_add (&sample, run.score == CHB_RUN_CLEAN);
    }
  assert_mean (&sample, expected);
}

static void
test_clean_runs_come_as_often_as_calculated (void)
{
  assert_clean_runs (&chb_ring_rules, plain_mounted (), 0.26);
  assert_clean_runs (&chb_quintain_rules, plain_mounted (), 0.61396);
  assert_clean_runs (&chb_foot_quintain_rules, yeoman (5), 0.486);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runs/every-mounted-branch", test_every_mounted_branch);
  g_test_add_func ("/runs/every-branch-on-foot", test_every_branch_on_foot);
  g_test_add_func ("/runs/every-branch-at-the-ring", test_every_branch_at_the_ring);
  g_test_add_func ("/runs/a-dropped-lance-does-not-spoil-a-run", test_a_dropped_lance_does_not_spoil_a_run);
  g_test_add_func ("/runs/a-rider-falls-for-four-dice-less-armour",
                   test_a_rider_falls_for_four_dice_less_armour);
  g_test_add_func ("/runs/a-footman-falls-once-for-two-dice-less-armour",
                   test_a_footman_falls_once_for_two_dice_less_armour);
  g_test_add_func ("/runs/the-bag-wounds-the-thorax-and-the-senseless-fall",
                   test_the_bag_wounds_the_thorax_and_the_senseless_fall);
  g_test_add_func ("/runs/clean-runs-come-as-often-as-calculated",
                   test_clean_runs_come_as_often_as_calculated);
  return g_test_run ();
}

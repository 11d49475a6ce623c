#include "events/archery/rules/chb-archery.h"
#include "support/chb-test-games.h"

#define SHOOT(archery, ...) PLAY (&chb_archery_rules, archery, __VA_ARGS__)

/* The Yeoman, whose EML is 69, 84 and 89, about to shoot at @range. */
static ChbArchery
archer_at (ChbRange range)
{
  return (
      ChbArchery){ .contest.side = { yeoman (3) }, .bow = { CHB_BOW_MEDIUM, 11 }, .arrows = 3 * (int) range };
}

static void
test_eml_adds_aim_range_and_wind (void)
{
  static const int range[CHB_N_BOW_WEIGHTS][CHB_N_RANGES] = { { -20, 0, 5 }, { -15, 0, 5 }, { -10, 0, 5 } };
  const ChbTables *tables = chb_test_tables ();
  ChbArchery archery = archer_at (CHB_RANGE_LONG);

  for (archery.bow.weight = 0; archery.bow.weight < CHB_N_BOW_WEIGHTS; archery.bow.weight++)
    for (ChbRange at = 0; at < CHB_N_RANGES; at++)
      g_assert_cmpint (chb_archery_eml (&archery, tables, at), ==, 70 + 14 + range[archery.bow.weight][at]);

  archery = archer_at (CHB_RANGE_LONG);
  archery.windforce = 2;
  archery.contest.side[0].injury_points = 12;
  archery.contest.side[0].special = -3;
  g_assert_cmpint (chb_archery_eml (&archery, tables, CHB_RANGE_MIDDLE), ==, 70 + 14 - 10 - 12 - 3);
}

static void
test_bows_have_their_weights (void)
{
  g_assert_cmpint (chb_tables_find_gear (chb_test_tables (), "light-longbow", NULL)->bow_weight, ==,
                   CHB_BOW_LIGHT);
  g_assert_cmpint (chb_tables_find_gear (chb_test_tables (), "medium-longbow", NULL)->bow_weight, ==,
                   CHB_BOW_MEDIUM);
  g_assert_cmpint (chb_tables_find_gear (chb_test_tables (), "heavy-longbow", NULL)->bow_weight, ==,
                   CHB_BOW_HEAVY);
}

static void
test_rings_score_nine_three_and_one (void)
{
  static const int cases[][2] = { { 1, 9 }, { 3, 9 }, { 4, 3 }, { 25, 3 }, { 26, 1 }, { 100, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbArchery archery = archer_at (CHB_RANGE_LONG);
      g_autoptr (GArray) lines =
          SHOOT (&archery, { CHB_ARCHERY_SHOT, 69 }, { CHB_ARCHERY_LOCATION, cases[i][0] });

      g_assert_cmpint (archery.contest.score, ==, cases[i][1]);
      g_assert_cmpint (line (lines, CHB_ARCHERY_ARROW)->figures.n[2], ==, cases[i][1]);
    }
}

static void
test_spotting_moves_the_arrow_by_the_esi (void)
{
  static const struct
  {
    int spotting, roll, location, points;
  } cases[] = { { ROLL_MS, 11, 3, 9 },  { ROLL_CF, 20, 36, 1 }, { ROLL_MF, 20, 20, 3 },
                { ROLL_CS, 49, 25, 3 }, { ROLL_CS, 2, 1, 9 },   { ROLL_CF, 99, 100, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbArchery archery = archer_at (CHB_RANGE_MIDDLE);
      g_autoptr (GArray) lines =
          SHOOT (&archery, { CHB_ARCHERY_SPOTTING, cases[i].spotting }, { CHB_ARCHERY_SHOT, ROLL_MS },
                 { CHB_ARCHERY_LOCATION, cases[i].roll });

      g_assert_cmpint (line (lines, CHB_ARCHERY_SPOTTING)->target, ==, 24);
      g_assert_cmpint (line (lines, CHB_ARCHERY_ARROW)->figures.n[0], ==, CHB_RANGE_MIDDLE);
      g_assert_cmpint (line (lines, CHB_ARCHERY_ARROW)->figures.n[1], ==, cases[i].location);
      g_assert_cmpint (archery.contest.score, ==, cases[i].points);
    }
}

static void
test_a_call_needs_a_chance_of_five (void)
{
  for (int points = 7; points <= 8; points++)
    {
      ChbArchery archery = archer_at (CHB_RANGE_LONG);
      g_autoptr (GArray) lines = NULL;

      archery.contest.side[0].injury_points = points;
      lines = SHOOT (&archery, { CHB_ARCHERY_SHOT, 91 });
      g_assert_cmpint (has (lines, CHB_ARCHERY_CALL), ==, 12 - points >= 5);
    }
}

static void
test_an_automatic_archer_calls_from_fifteen (void)
{
  ChbArchery plain = archer_at (CHB_RANGE_LONG), called = plain;

  plain.contest.side[0].special = 2;
  g_array_unref (SHOOT (&plain, { CHB_ARCHERY_SHOT, 91 }));
  called.contest.side[0].special = 3;
  called.windforce = 1;
  g_array_unref (SHOOT (&called, { CHB_ARCHERY_SPOTTING, 50 }, { CHB_ARCHERY_SHOT, 91 }));
}

static void
test_ninety_six_may_snap_the_string (void)
{
  ChbArchery archery = archer_at (CHB_RANGE_LONG);
  g_autoptr (GArray) miss = SHOOT (&archery, { CHB_ARCHERY_SHOT, 95 });
  g_autoptr (GArray) holds = SHOOT (&archery, { CHB_ARCHERY_SHOT, 96 }, { CHB_ARCHERY_BOW_CHECK, 11 });
  g_autoptr (GArray) snaps = SHOOT (&archery, { CHB_ARCHERY_SHOT, 100 }, { CHB_ARCHERY_BOW_CHECK, 12 });

  g_assert_cmpint (line (miss, CHB_ARCHERY_ARROW)->figures.n[1], ==, 0);
  g_assert_false (has (holds, CHB_ARCHERY_SNAPPED));
  g_assert_true (has (snaps, CHB_ARCHERY_SNAPPED));
  g_assert_cmpint (archery.contest.score, ==, 0);
  g_assert_cmpint (archery.contest.ending, ==, CHB_ENDING_NONE);
}

static void
test_a_critical_splits_an_arrow_at_the_same_range (void)
{
  static const int shots[] = { ROLL_CS, ROLL_MS, ROLL_CS, ROLL_CS };
  ChbArchery archery = archer_at (CHB_RANGE_LONG);

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GArray) lines = SHOOT (&archery, { CHB_ARCHERY_CALL, FALSE }, { CHB_ARCHERY_SHOT, shots[i] },
                                        { CHB_ARCHERY_LOCATION, 40 });

      g_assert_cmpint (has (lines, CHB_ARCHERY_SPLIT), ==, i == 2);
    }
  g_assert_cmpint (archery.contest.score, ==, 4);
}

static void
test_nine_arrows_average_as_calculated (void)
{
  ChbDice dice = { .rng = chb_rng_new (1, "archery") };
  Sample sample = { 0 };

  for (int i = 0; i < 200000; i++)
    {
      ChbArchery archery = archer_at (CHB_RANGE_LONG);

      play_out (&chb_archery_rules, &archery, &dice);
      g_assert_true (archery.arrows == 9 && archery.contest.ending == CHB_ENDING_SCORED);
      sample_add (&sample, archery.contest.score);
    }
  assert_mean (&sample, 13.492);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/archery/eml-adds-aim-range-and-wind", test_eml_adds_aim_range_and_wind);
  g_test_add_func ("/archery/bows-have-their-weights", test_bows_have_their_weights);
  g_test_add_func ("/archery/rings-score-nine-three-and-one", test_rings_score_nine_three_and_one);
  g_test_add_func ("/archery/spotting-moves-the-arrow-by-the-esi", test_spotting_moves_the_arrow_by_the_esi);
  g_test_add_func ("/archery/a-call-needs-a-chance-of-five", test_a_call_needs_a_chance_of_five);
  g_test_add_func ("/archery/an-automatic-archer-calls-from-fifteen",
                   test_an_automatic_archer_calls_from_fifteen);
  g_test_add_func ("/archery/ninety-six-may-snap-the-string", test_ninety_six_may_snap_the_string);
  g_test_add_func ("/archery/a-critical-splits-an-arrow-at-the-same-range",
                   test_a_critical_splits_an_arrow_at_the_same_range);
  g_test_add_func ("/archery/nine-arrows-average-as-calculated", test_nine_arrows_average_as_calculated);
  return g_test_run ();
}

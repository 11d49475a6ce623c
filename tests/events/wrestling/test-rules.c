#include "events/wrestling/rules/chb-wrestling.h"
#include "support/chb-test-games.h"

#define A CHB_SIDE_A
#define B CHB_SIDE_B
#define EAST_EDGE 7
#define WEST_EDGE 13
#define INNER_NORTH_EAST 2

/* clang-format off */
#define ROUND(bout, ...) PLAY (&chb_wrestling_rules, bout, __VA_ARGS__)
#define CUE(code, value) { CHB_WRESTLING_##code, value }
#define ROLLS(attack, defence) CUE (ATTACK_ROLL, ROLL_##attack), CUE (DEFENCE_ROLL, ROLL_##defence)
#define CONTEST(effort, resistance) CUE (STRENGTH, effort), CUE (RESIST, resistance)
#define WOUND(points) { CHB_CODE_POINTS, points }, { CHB_CODE_SHOCK, 2 }
#define BLOW(impact, points) { CHB_CODE_LOCATION, AT_GROIN }, CUE (IMPACT, impact), WOUND (points)
#define HOLD_BACK CUE (ATTACK, CHB_ATTACK_NONE)
/* clang-format on */

/* Two Yeomen, with Unarmed 65 and Dodge 60. A is the quicker, whatever the wounds. */
static ChbWrestling
pair_at (int a, int b)
{
  ChbWrestling bout = { .contest.side = { yeoman (0), yeoman (0) }, .rounds = 1, .hex = { a, b } };

  bout.contest.side[A].skill[CHB_SKILL_INITIATIVE] = 200;
  return bout;
}

static ChbWrestling
pair (void)
{
  return pair_at (CHB_HEX_INNER_WEST, CHB_HEX_CENTRE);
}

static ChbWrestling
holding_at (int hex, ChbGrip grip)
{
  ChbWrestling bout = pair_at (hex, hex);

  bout.holds[A] = TRUE;
  bout.grip[A] = grip;
  return bout;
}

static void
assert_won (const ChbWrestling *bout, ChbSide winner, ChbEnding ending)
{
  g_assert_cmpint (bout->contest.ending, ==, ending);
  g_assert_cmpint (bout->contest.winner, ==, winner);
}

static void
test_they_start_apart_and_the_quicker_closes (void)
{
  ChbWrestling bout = { .contest.side = { yeoman (0), plain_on_foot () } };
  g_autoptr (GArray) lines = ROUND (&bout, HOLD_BACK, HOLD_BACK);
  const int *start = line (lines, CHB_WRESTLING_POSITIONS)->figures.n;

  g_assert_true (start[0] == CHB_HEX_INNER_WEST && start[1] == CHB_HEX_INNER_EAST);
  g_assert_true (bout.hex[A] == CHB_HEX_INNER_WEST && bout.hex[B] == CHB_HEX_CENTRE);
  g_assert_cmpint (line (lines, CHB_WRESTLING_ATTACK)->who, ==, B);
  g_assert_true (line (lines, CHB_WRESTLING_ATTACK)->target & CHB_BIT (CHB_STRIKE_BARGE));
}

static void
test_the_quicker_may_move_second_and_keep_away (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (ORDER, 1), CUE (MOVE, FALSE), CUE (MOVE, TRUE), CUE (MOVE_TO, WEST_EDGE));

  g_assert_cmpint (line (lines, CHB_WRESTLING_MOVE)->who, ==, B);
  g_assert_cmpint (bout.hex[A], ==, WEST_EDGE);
  g_assert_false (has (lines, CHB_WRESTLING_ATTACK));
}

static void
test_a_barge_needs_a_run_up_and_a_bite_a_hold (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines = ROUND (&bout, HOLD_BACK, HOLD_BACK);

  g_assert_false (line (lines, CHB_WRESTLING_ATTACK)->target
                  & (CHB_BIT (CHB_STRIKE_BARGE) | CHB_BIT (CHB_STRIKE_BITE)));
}

static void
test_each_strike_has_its_figures (void)
{
  static const struct
  {
    ChbStrike strike;
    int attack_class, impact, aim[CHB_N_ZONES];
    gboolean same_hex;
  } rows[] = {
    { CHB_STRIKE_PUNCH, 0, 0, { -10, -15, 0, -10 } },
    { CHB_STRIKE_ELBOW, 0, 0, { 0, -15, -5, -15 }, TRUE },
    { CHB_STRIKE_BARGE, 0, 0, { -10, -15, 0, -10 } },
    { CHB_STRIKE_KICK, 1, 1, { -10, -15, -10, 0 } },
    { CHB_STRIKE_KNEE, 1, 1, { -15, -15, -5, 0 }, TRUE },
    { CHB_STRIKE_HEAD_BUTT, 0, 1, { 0, -15, -5, -15 }, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
      {
        ChbWrestling bout = pair_at (WEST_EDGE, CHB_HEX_CENTRE);
        g_autoptr (GArray) lines =
            ROUND (&bout, CUE (ATTACK, rows[i].strike), { CHB_CODE_AIM, zone }, CUE (PARRY, CHB_PARRY_BLOCK),
                   ROLLS (MS, MS), { CHB_CODE_FLANK, 1 }, CUE (IMPACT, 4), { CHB_CODE_POINTS, 2 }, HOLD_BACK);
        const int *blocked = line (lines, CHB_WRESTLING_BLOCKS)->figures.n;

        g_assert_cmpint (line (lines, CHB_WRESTLING_ATTACK_ROLL)->target, ==, 65 + rows[i].aim[zone]);
        g_assert_cmpint (line (lines, CHB_WRESTLING_DEFENCE_ROLL)->target, ==,
                         65 + 5 * (3 - rows[i].attack_class));
        g_assert_cmpint (line (lines, CHB_WRESTLING_IMPACT)->count, ==, 1);
        g_assert_true (blocked[0] == CHB_PLACE_FOREARM && blocked[2] == 4 + rows[i].impact);
        g_assert_cmpint (has (lines, CHB_WRESTLING_WITHDRAW_TO), ==, rows[i].same_hex);
      }
}

static void
test_each_grapple_has_its_cost (void)
{
  static const int costs[CHB_N_GRIPS][CHB_N_HANDS] = {
    [CHB_GRIP_HEAD] = { 10, 20 }, [CHB_GRIP_NECK] = { 10, 20 }, [CHB_GRIP_ARM] = { 0, 5 },
    [CHB_GRIP_HAND] = { 0, 5 },   [CHB_GRIP_BODY] = { 10, 50 }, [CHB_GRIP_LEG] = { 10, 40 },
  };

  for (ChbGrip grip = 0; grip < CHB_N_GRIPS; grip++)
    for (ChbHands hands = 0; hands < CHB_N_HANDS; hands++)
      {
        ChbWrestling bout = pair ();
        g_autoptr (GArray) lines =
            ROUND (&bout, CUE (GRIP, grip), CUE (HANDS, hands), ROLLS (MF, MF), HOLD_BACK);

        g_assert_cmpint (line (lines, CHB_WRESTLING_ATTACK_ROLL)->target, ==, 65 - costs[grip][hands]);
        g_assert_cmpint (line (lines, CHB_WRESTLING_DEFENCE_ROLL)->target, ==, 60);
        g_assert_false (line (lines, CHB_WRESTLING_PARRY)->target & CHB_BIT (CHB_PARRY_BLOCK));
        g_assert_cmpint (bout.hex[A], ==, CHB_HEX_INNER_WEST);
      }
}

static void
test_a_counterstrike_sets_class_against_class (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (ATTACK, CHB_STRIKE_PUNCH), CUE (PARRY, CHB_PARRY_COUNTERSTRIKE),
             CUE (STRIKE_WITH, CHB_STRIKE_KICK), ROLLS (MF, MF), HOLD_BACK);

  g_assert_cmpint (line (lines, CHB_WRESTLING_DEFENCE_ROLL)->target, ==, 65 + 5 - 10);
  g_assert_false (line (lines, CHB_WRESTLING_STRIKE_WITH)->target & CHB_BIT (CHB_STRIKE_KNEE));
}

static void
test_grappling_one_who_steps_in_adds_twenty (void)
{
  for (int step_in = FALSE; step_in <= TRUE; step_in++)
    {
      ChbWrestling bout = pair ();
      g_autoptr (GArray) lines = ROUND (&bout, CUE (ATTACK, CHB_STRIKE_PUNCH), CUE (STEP_IN, step_in),
                                        CUE (PARRY, CHB_PARRY_GRAPPLE), ROLLS (CS, CS), HOLD_BACK);

      g_assert_cmpint (line (lines, CHB_WRESTLING_DEFENCE_ROLL)->target, ==, 65 - 10 + 20 * step_in);
    }
}

static void
test_a_hit_from_within_pushes (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (ATTACK, CHB_STRIKE_KNEE), ROLLS (MS, MF), BLOW (2, 3), CUE (PUSH, TRUE),
             CUE (PUSHED_TO, INNER_NORTH_EAST), HOLD_BACK, HOLD_BACK);

  g_assert_cmpint (line (lines, CHB_CODE_POINTS)->sides, ==, 3);
  g_assert_cmpint (line (lines, CHB_WRESTLING_PUSHED_TO)->who, ==, B);
  g_assert_cmphex (line (lines, CHB_WRESTLING_PUSHED_TO)->target, ==,
                   CHB_BIT (1) | CHB_BIT (2) | CHB_BIT (6));
  g_assert_true (bout.hex[A] == CHB_HEX_CENTRE && bout.hex[B] == INNER_NORTH_EAST);
}

static void
test_a_push_off_the_edge_wins (void)
{
  ChbWrestling bout = pair_at (CHB_HEX_INNER_EAST, EAST_EDGE);

  g_array_unref (ROUND (&bout, CUE (ATTACK, CHB_STRIKE_ELBOW), ROLLS (MS, MF), BLOW (2, 1)));
  assert_won (&bout, A, CHB_ENDING_OUT_OF_RING);
}

static void
test_a_second_advantage_is_ignored (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines = ROUND (&bout, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 1),
                                    CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 1), HOLD_BACK);

  g_assert_cmpint (nth_line (lines, CHB_WRESTLING_ATTACK, 1)->who, ==, A);
  g_assert_cmpint (nth_line (lines, CHB_WRESTLING_ATTACK, 2)->who, ==, B);
}

static void
test_a_hold_won_on_an_advantage_can_be_broken_first (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines = ROUND (&bout, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 1),
                                    CUE (ATTACK, CHB_ATTACK_GRAPPLE), ROLLS (MS, MF), CONTEST (11, 10));

  g_assert_cmpint (line (lines, CHB_WRESTLING_BREAKS_HOLD)->who, ==, B);
  g_assert_false (bout.holds[A]);
  g_assert_cmpint (bout.hex[A], ==, CHB_HEX_INNER_WEST);
}

static void
test_a_barge_that_overpowers_pushes_and_trips (void)
{
  ChbWrestling won = pair_at (WEST_EDGE, CHB_HEX_CENTRE), tied = won;
  g_autoptr (GArray) lines = ROUND (&won, CUE (ATTACK, CHB_STRIKE_BARGE), ROLLS (MS, MF), BLOW (2, 1),
                                    CONTEST (11, 10), { CHB_CODE_STUMBLE, 14 });

  g_assert_cmpint (line (lines, CHB_CODE_STUMBLE)->count, ==, 3);
  g_assert_true (won.falls[B] == 1 && chb_hex_distance (won.hex[A], won.hex[B]) == 2);
  g_array_unref (ROUND (&tied, CUE (ATTACK, CHB_STRIKE_BARGE), ROLLS (MS, MF), BLOW (2, 1), CONTEST (10, 10),
                        HOLD_BACK, HOLD_BACK));
  g_assert_cmpint (tied.hex[B], ==, CHB_HEX_CENTRE);
}

static void
test_a_sweep_trips_and_a_second_fall_loses (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (ATTACK, CHB_STRIKE_SWEEP), ROLLS (MS, CF), { CHB_CODE_STUMBLE, 14 });

  g_assert_cmpint (line (lines, CHB_WRESTLING_ATTACK_ROLL)->target, ==, 55);
  g_assert_cmpint (line (lines, CHB_CODE_STUMBLE)->count, ==, 2 + 2);
  g_assert_cmpint (line (lines, CHB_WRESTLING_POSITIONS)->figures.n[3], ==, TRUE);
  g_assert_cmpint (nth_line (lines, CHB_WRESTLING_POSITIONS, 1)->figures.n[3], ==, FALSE);
  g_assert_true (bout.falls[B] == 1 && bout.contest.side[B].injury_points == 0);
  g_array_unref (ROUND (&bout, CUE (ATTACK, CHB_STRIKE_SWEEP), ROLLS (MS, MF), { CHB_CODE_STUMBLE, 14 }));
  assert_won (&bout, A, CHB_ENDING_FALLS);
}

static void
test_nobody_attacks_the_prone (void)
{
  ChbWrestling bout = pair ();
  g_autoptr (GArray) lines = NULL;

  bout.prone[B] = TRUE;
  lines = ROUND (&bout, CUE (MOVE, FALSE));
  g_assert_false (has (lines, CHB_WRESTLING_ATTACK) || bout.prone[B]);
}

static void
test_a_squeeze_keeps_the_hold (void)
{
  ChbWrestling bout = holding_at (CHB_HEX_CENTRE, CHB_GRIP_NECK);
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (EXPLOIT, CHB_EXPLOIT_SQUEEZE), CUE (IMPACT, 5), WOUND (2), CONTEST (10, 10));
  const int *squeezed = line (lines, CHB_WRESTLING_SQUEEZES)->figures.n;

  g_assert_true (squeezed[0] == CHB_PLACE_NECK && squeezed[2] == 5 + 15 / 4);
  g_assert_true (bout.holds[A]);
  g_assert_false (has (lines, CHB_WRESTLING_MOVE));
}

static void
test_a_bite_tears_what_is_held (void)
{
  ChbWrestling bout = holding_at (CHB_HEX_CENTRE, CHB_GRIP_HAND);
  g_autoptr (GArray) lines =
      ROUND (&bout, CUE (EXPLOIT, CHB_EXPLOIT_STRIKE), CUE (STRIKE_WITH, CHB_STRIKE_BITE),
             CUE (ATTACK_ROLL, ROLL_MS), { CHB_CODE_FLANK, 100 }, CUE (IMPACT, 15), { CHB_CODE_POINTS, 7 },
             { CHB_CODE_SHOCK, 2 });
  const int *wound = line (lines, CHB_CODE_WOUND)->figures.n;

  /* Impact 16 is serious, and only minor wounds have the small die. */
  g_assert_true (wound[0] == CHB_PLACE_HAND && wound[1] == CHB_FLANK_RIGHT && wound[4] == CHB_ASPECT_EDGE);
  g_assert_cmpint (wound[3], ==, 17);
  assert_won (&bout, A, CHB_ENDING_YIELDED);
}

static void
test_a_throw_fells_and_ends_the_hold (void)
{
  ChbWrestling won = holding_at (CHB_HEX_CENTRE, CHB_GRIP_BODY), tied = won;
  g_autoptr (GArray) lines = ROUND (&won, CONTEST (11, 10), CUE (THROW_TO, INNER_NORTH_EAST), BLOW (7, 2));

  g_assert_cmpint (line (lines, CHB_WRESTLING_IMPACT)->count, ==, 2);
  g_assert_true (won.falls[B] == 1 && won.hex[B] == INNER_NORTH_EAST && !won.holds[A]);
  g_array_unref (ROUND (&tied, CONTEST (10, 10), HOLD_BACK));
  g_assert_true (tied.falls[B] == 0 && tied.hex[A] != tied.hex[B] && !tied.holds[A]);
}

static void
test_an_automatic_throw_is_outward (void)
{
  ChbWrestling bout = holding_at (EAST_EDGE, CHB_GRIP_BODY);

  g_array_unref (ROUND (&bout, CONTEST (11, 10), BLOW (7, 2)));
  assert_won (&bout, A, CHB_ENDING_OUT_OF_RING);
}

static void
test_a_knockout_wins (void)
{
  ChbWrestling bout = pair ();

  bout.contest.side[B].attribute[CHB_ENDURANCE] = 11;
  g_array_unref (ROUND (&bout, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF),
                        { CHB_CODE_LOCATION, AT_SKULL }, CUE (IMPACT, 3), { CHB_CODE_POINTS, 1 },
                        { CHB_CODE_SHOCK, 12 }));
  assert_won (&bout, A, CHB_ENDING_KNOCKED_OUT);
}

static void
test_an_automatic_wrestler_yields_at_ten (void)
{
  ChbWrestling nine = pair (), ten, stubborn;

  nine.contest.side[B].points_taken = 7;
  ten = stubborn = nine;
  g_array_unref (
      ROUND (&nine, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 2), HOLD_BACK, HOLD_BACK));
  g_assert_cmpint (nine.contest.ending, ==, CHB_ENDING_NONE);
  g_array_unref (ROUND (&ten, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 3)));
  assert_won (&ten, A, CHB_ENDING_YIELDED);
  g_array_unref (ROUND (&stubborn, CUE (ATTACK, CHB_STRIKE_PUNCH), ROLLS (MS, MF), BLOW (2, 3),
                        CUE (YIELD, FALSE), HOLD_BACK, HOLD_BACK));
  g_assert_cmpint (stubborn.contest.ending, ==, CHB_ENDING_NONE);
}

static void
test_the_weaker_punches_and_the_better_defence_meets_it (void)
{
  for (int dodge = 79; dodge <= 81; dodge += 2)
    {
      ChbWrestling bout = pair ();
      g_autoptr (GArray) lines = NULL;

      bout.contest.side[A].fatigue = 10;
      bout.contest.side[B].skill[CHB_SKILL_DODGE] = dodge;
      lines = ROUND (&bout, ROLLS (MF, MF), ROLLS (MF, MF));
      g_assert_cmpint (line (lines, CHB_WRESTLING_ATTACK)->value, ==, CHB_STRIKE_PUNCH);
      g_assert_cmpint (line (lines, CHB_WRESTLING_PARRY)->value, ==,
                       dodge < 80 ? CHB_PARRY_BLOCK : CHB_PARRY_DODGE);
      g_assert_cmpint (nth_line (lines, CHB_WRESTLING_ATTACK, 1)->value, ==, CHB_ATTACK_GRAPPLE);
      g_assert_cmpint (nth_line (lines, CHB_WRESTLING_PARRY, 1)->value, ==, CHB_PARRY_DODGE);
    }
}

static void
test_ten_rounds_go_by_falls_then_points_then_lot (void)
{
  ChbWrestling by_lot = pair (), by_points, by_falls;

  by_lot.rounds = 9;
  by_points = by_lot;
  by_points.contest.side[A].points_taken = 1;
  by_falls = by_points;
  by_falls.falls[B] = 1;
  g_array_unref (ROUND (&by_falls, HOLD_BACK, HOLD_BACK));
  assert_won (&by_falls, A, CHB_ENDING_DECISION);
  g_array_unref (ROUND (&by_points, HOLD_BACK, HOLD_BACK));
  assert_won (&by_points, B, CHB_ENDING_DECISION);
  g_array_unref (ROUND (&by_lot, HOLD_BACK, HOLD_BACK, { CHB_CODE_LOT, 2 }));
  assert_won (&by_lot, B, CHB_ENDING_DECISION);
}

/* A specialist with attributes of 2d6 + 6. */
static ChbFighter
roll_wrestler (ChbRng *rng)
{
  ChbFighter wrestler = yeoman (0);
  const int *attribute = wrestler.attribute;

  for (ChbAttribute i = 0; i < CHB_N_ATTRIBUTES; i++)
    wrestler.attribute[i] = 6 + chb_rng_dice (rng, 2, 6);
  wrestler.skill[CHB_SKILL_UNARMED] =
      (attribute[CHB_STRENGTH] + attribute[CHB_DEXTERITY] + attribute[CHB_AGILITY]) / 3 * 5
      + chb_rng_dice (rng, 2, 10) - 2;
  wrestler.skill[CHB_SKILL_DODGE] = 5 * attribute[CHB_AGILITY];
  wrestler.skill[CHB_SKILL_INITIATIVE] = 4 * attribute[CHB_WILL];
  return wrestler;
}

/* The points are those of a whole knock-out, in which a wrestler has about two bouts. */
static void
test_about_six_rounds_a_bout_and_nine_points_a_wrestler (void)
{
  ChbDice dice = { .rng = chb_rng_new (1, "wrestling") };
  ChbFighter field[16];
  double rounds = 0, bouts = 0, points = 0, entrants = 0;

  for (int event = 0; event < 500; event++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (field); i++, entrants++)
        field[i] = roll_wrestler (&dice.rng);
      for (gsize left = G_N_ELEMENTS (field); left > 1; left /= 2)
        for (gsize i = 0; i < left / 2; i++, bouts++)
          {
            ChbWrestling bout = { .contest.side = { field[2 * i], field[2 * i + 1] } };

            play_out (&chb_wrestling_rules, &bout, &dice);
            rounds += bout.rounds;
            points += bout.contest.side[A].points_taken + bout.contest.side[B].points_taken;
            field[i] = bout.contest.side[bout.contest.winner];
            field[i].points_taken = 0;
          }
    }
  g_test_message ("%.2f rounds a bout, %.2f IP a wrestler", rounds / bouts, points / entrants);
  g_assert_cmpfloat_with_epsilon (rounds / bouts, 6, 1);
  g_assert_cmpfloat_with_epsilon (points / entrants, 9, 1.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wrestling/they-start-apart-and-the-quicker-closes",
                   test_they_start_apart_and_the_quicker_closes);
  g_test_add_func ("/wrestling/the-quicker-may-move-second-and-keep-away",
                   test_the_quicker_may_move_second_and_keep_away);
  g_test_add_func ("/wrestling/a-barge-needs-a-run-up-and-a-bite-a-hold",
                   test_a_barge_needs_a_run_up_and_a_bite_a_hold);
  g_test_add_func ("/wrestling/each-strike-has-its-figures", test_each_strike_has_its_figures);
  g_test_add_func ("/wrestling/each-grapple-has-its-cost", test_each_grapple_has_its_cost);
  g_test_add_func ("/wrestling/a-counterstrike-sets-class-against-class",
                   test_a_counterstrike_sets_class_against_class);
  g_test_add_func ("/wrestling/grappling-one-who-steps-in-adds-twenty",
                   test_grappling_one_who_steps_in_adds_twenty);
  g_test_add_func ("/wrestling/a-hit-from-within-pushes", test_a_hit_from_within_pushes);
  g_test_add_func ("/wrestling/a-push-off-the-edge-wins", test_a_push_off_the_edge_wins);
  g_test_add_func ("/wrestling/a-second-advantage-is-ignored", test_a_second_advantage_is_ignored);
  g_test_add_func ("/wrestling/a-hold-won-on-an-advantage-can-be-broken-first",
                   test_a_hold_won_on_an_advantage_can_be_broken_first);
  g_test_add_func ("/wrestling/a-barge-that-overpowers-pushes-and-trips",
                   test_a_barge_that_overpowers_pushes_and_trips);
  g_test_add_func ("/wrestling/a-sweep-trips-and-a-second-fall-loses",
                   test_a_sweep_trips_and_a_second_fall_loses);
  g_test_add_func ("/wrestling/nobody-attacks-the-prone", test_nobody_attacks_the_prone);
  g_test_add_func ("/wrestling/a-squeeze-keeps-the-hold", test_a_squeeze_keeps_the_hold);
  g_test_add_func ("/wrestling/a-bite-tears-what-is-held", test_a_bite_tears_what_is_held);
  g_test_add_func ("/wrestling/a-throw-fells-and-ends-the-hold", test_a_throw_fells_and_ends_the_hold);
  g_test_add_func ("/wrestling/an-automatic-throw-is-outward", test_an_automatic_throw_is_outward);
  g_test_add_func ("/wrestling/a-knockout-wins", test_a_knockout_wins);
  g_test_add_func ("/wrestling/an-automatic-wrestler-yields-at-ten",
                   test_an_automatic_wrestler_yields_at_ten);
  g_test_add_func ("/wrestling/the-weaker-punches-and-the-better-defence-meets-it",
                   test_the_weaker_punches_and_the_better_defence_meets_it);
  g_test_add_func ("/wrestling/ten-rounds-go-by-falls-then-points-then-lot",
                   test_ten_rounds_go_by_falls_then_points_then_lot);
  g_test_add_func ("/wrestling/about-six-rounds-a-bout-and-nine-points-a-wrestler",
                   test_about_six_rounds_a_bout_and_nine_points_a_wrestler);
  return g_test_run ();
}

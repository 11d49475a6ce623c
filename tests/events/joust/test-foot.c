#include "support/chb-test-joust.h"

#define EXCHANGE(attack, defence) CUE (CHB_FOOT_ATTACK, attack), CUE (CHB_FOOT_DEFENCE, defence)
#define NOTHING EXCHANGE (MF, MF)

static ChbTestJoust *
on_foot (void)
{
  ChbTestJoust *t = chb_test_joust_new ();

  t->joust.on_foot = TRUE;
  return t;
}

static void
initiative_less_penalty_attacks_first (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->a->skill[CHB_SKILL_INITIATIVE] += 4;
  t->a->fatigue = 5;
  PLAY (t, NOTHING, NOTHING);
  ASSERT_ROLL (LINE (t, CHB_FOOT_ATTACK, 0), CHB_SIDE_B, 1, 70);
  ASSERT_ROLL (LINE (t, CHB_FOOT_ATTACK, 1), CHB_SIDE_A, 1, 65);
}

static void
the_higher_class_adds_five_a_class (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->b->shield.quality = 0;
  t->b->skill[CHB_SKILL_MACE] = 60;
  t->a->shield.defence_class = 4;
  PLAY (t, NOTHING, NOTHING);
  g_assert_false (chb_line_allows (LINE (t, CHB_FOOT_GUARD, 0), CHB_GUARD_SHIELD, NULL));
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 0)->target, ==, 80);
  g_assert_cmpint (LINE (t, CHB_FOOT_DEFENCE, 0)->target, ==, 60);
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 1)->target, ==, 60);
  g_assert_cmpint (LINE (t, CHB_FOOT_DEFENCE, 1)->target, ==, 75);
}

static void
a_dodge_has_its_own_skill_and_table_and_no_class_bonus (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->b->skill[CHB_SKILL_DODGE] = 55;
  PLAY (t, CUE (CHB_CODE_AIM, CHB_ZONE_ARMS), CUE (CHB_FOOT_GUARD, CHB_GUARD_DODGE), EXCHANGE (MF, CF),
        CUE (CHB_CODE_STUMBLE, 14));
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 0)->target, ==, 70 - 15);
  g_assert_cmpint (LINE (t, CHB_FOOT_DEFENCE, 0)->target, ==, 55);
  ASSERT_ROLL (LINE (t, CHB_CODE_STUMBLE, 0), CHB_SIDE_B, 4, 13);
  ASSERT_ENDING (t, CHB_ENDING_ON_FOOT, CHB_SIDE_A);
}

static void
a_counterstrike_sets_attack_class_against_attack_class (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  PLAY (t, CUE (CHB_FOOT_GUARD, CHB_GUARD_COUNTERSTRIKE), EXCHANGE (MF, CS), SPOT (THORAX, LEFT),
        CUE (CHB_FOOT_IMPACT, 2), NOTHING);
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 0)->target, ==, 70);
  ASSERT_ROLL (LINE (t, CHB_FOOT_IMPACT, 0), CHB_SIDE_B, 2, CHB_NO_TARGET);
}

static void
an_attack_on_an_advantage_earns_no_further_one (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  PLAY (t, EXCHANGE (MF, MS), EXCHANGE (MF, MS), NOTHING);
  g_assert_cmpint (COUNT (t, CHB_FOOT_OPENING), ==, 1);
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 1)->who, ==, CHB_SIDE_B);
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 2)->who, ==, CHB_SIDE_B);
}

static void
a_fumble_costs_the_next_attack_even_on_an_advantage (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  PLAY (t, EXCHANGE (CF, MF), CUE (CHB_CODE_FUMBLE, 14), EXCHANGE (MF, MS));
  g_assert_cmpint (LINE (t, CHB_FOOT_RECOVERS, 0)->who, ==, CHB_SIDE_A);
  PLAY (t, NOTHING, NOTHING);
  g_assert_cmpint (LINE (t, CHB_FOOT_ATTACK, 0)->who, ==, CHB_SIDE_A);
}

static void
a_heavy_blow_fells_and_the_shield_gives_no_cover (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  PLAY (t, EXCHANGE (CS, MF), SPOT (SHOULDER, LEFT), CUE (CHB_FOOT_IMPACT, 7), CUE (CHB_CODE_POINTS, 1),
        NOTHING);
  g_assert_cmpint (t->b->injury_points, ==, 1);
  PLAY (t, EXCHANGE (CS, MF), SPOT (SHOULDER, LEFT), CUE (CHB_FOOT_IMPACT, 8), CUE (CHB_CODE_POINTS, 1),
        CUE (CHB_CODE_STUMBLE, 14));
  ASSERT_ENDING (t, CHB_ENDING_ON_FOOT, CHB_SIDE_A);
}

static void
a_leg_blow_trips_only_if_it_wounds (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  PLAY (t, EXCHANGE (MS, MF), SPOT (HIP, LEFT), CUE (CHB_FOOT_IMPACT, 4), EXCHANGE (MS, MF), SPOT (HIP, LEFT),
        CUE (CHB_FOOT_IMPACT, 5), CUE (CHB_CODE_POINTS, 1), CUE (CHB_CODE_STUMBLE, 13));
  ASSERT_ROLL (LINE (t, CHB_CODE_STUMBLE, 0), CHB_SIDE_A, 4, 13);
  g_assert_cmpint (t->joust.contest.ending, ==, CHB_ENDING_NONE);
}

static void
withdrawing_counts_as_on_foot (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->b->injury_points = 39;
  t->b->attribute[CHB_STRENGTH] = 20;
  PLAY (t, EXCHANGE (MS, MF), SPOT (SHOULDER, LEFT), CUE (CHB_FOOT_IMPACT, 5), CUE (CHB_CODE_POINTS, 1));
  ASSERT_ENDING (t, CHB_ENDING_ON_FOOT, CHB_SIDE_A);
}

static void
after_ten_rounds_the_marshals_count_this_bouts_wounds (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->a->injury_points = t->a->points_taken = 2;
  t->b->injury_points = 20;
  t->b->points_taken = 1;
  for (int round = 1; round <= 10; round++)
    {
      g_assert_cmpint (t->joust.contest.ending, ==, CHB_ENDING_NONE);
      PLAY (t, NOTHING, NOTHING);
    }
  ASSERT_ENDING (t, CHB_ENDING_ON_FOOT, CHB_SIDE_B);
}

static void
the_marshals_draw_lots_between_equals (void)
{
  g_autoptr (ChbTestJoust) t = on_foot ();

  t->joust.rounds = 9;
  PLAY (t, NOTHING, NOTHING, CUE (CHB_CODE_LOT, 2));
  ASSERT_ENDING (t, CHB_ENDING_ON_FOOT, CHB_SIDE_B);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (initiative_less_penalty_attacks_first);
  CHB_ADD_TEST (the_higher_class_adds_five_a_class);
  CHB_ADD_TEST (a_dodge_has_its_own_skill_and_table_and_no_class_bonus);
  CHB_ADD_TEST (a_counterstrike_sets_attack_class_against_attack_class);
  CHB_ADD_TEST (an_attack_on_an_advantage_earns_no_further_one);
  CHB_ADD_TEST (a_fumble_costs_the_next_attack_even_on_an_advantage);
  CHB_ADD_TEST (a_heavy_blow_fells_and_the_shield_gives_no_cover);
  CHB_ADD_TEST (a_leg_blow_trips_only_if_it_wounds);
  CHB_ADD_TEST (withdrawing_counts_as_on_foot);
  CHB_ADD_TEST (after_ten_rounds_the_marshals_count_this_bouts_wounds);
  CHB_ADD_TEST (the_marshals_draw_lots_between_equals);
  return g_test_run ();
}

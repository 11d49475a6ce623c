/* The tournament text's own example: Sir Ulrich against Baron Pierstel. */
#include "support/chb-test-joust.h"

static ChbTestJoust *
ulrich_and_the_baron (void)
{
  ChbTestJoust *t = chb_test_joust_new ();

  CHB_FOREACH_SIDE (side)
    {
      t->joust.contest.side[side].fatigue = 20;
      t->joust.contest.side[side].attribute[CHB_STRENGTH] = 16;
      t->joust.contest.side[side].lance.impact = 5;
    }
  t->a->skill[CHB_SKILL_INITIATIVE] = 102;
  t->a->skill[CHB_SKILL_RIDING] = 97;
  t->a->skill[CHB_SKILL_LANCE] = 102;
  t->a->shield.quality = 15;
  t->b->skill[CHB_SKILL_INITIATIVE] = 98;
  t->b->skill[CHB_SKILL_RIDING] = 90;
  t->b->skill[CHB_SKILL_LANCE] = 98;
  t->b->lance.quality = 9;
  t->b->armour[CHB_ASPECT_BLUNT][CHB_PLACE_SKULL] = 16;
  return t;
}

#define CALLS_SKULL(points)                                                                                  \
  CUE (CHB_CODE_AIM, CHB_ZONE_HEAD), CUE (CHB_JOUST_CALL, points),                                           \
      CUE (CHB_JOUST_CALLED_PLACE, CHB_PLACE_SKULL)

static ChbTestJoust *
example_pass (void)
{
  ChbTestJoust *t = ulrich_and_the_baron ();

  PLAY (t, CALLS_SKULL (10), CALLS_SKULL (5), CLASH (MS, MS),
        /* Ulrich strikes */
        CUE (CHB_CODE_LOCATION, 20), LANCE (12, 9), CUE (CHB_JOUST_STAGGER, 2), CUE (CHB_JOUST_SEAT, MS),
        CUE (CHB_CODE_STUMBLE, 18), KEEPS_GRIP,
        /* The baron strikes */
        SPOT (68, LEFT), LANCE (7, 7), CUE (CHB_CODE_FUMBLE, 17),
        /* He falls */
        CUE (CHB_CODE_FALL_RIDING, MS), CUE (CHB_CODE_FALL_PLACES, 2), SPOT (SHOULDER, LEFT),
        CUE (CHB_CODE_FALL_IMPACT, 11), CUE (CHB_CODE_POINTS, 4), SPOT (HIP, LEFT),
        CUE (CHB_CODE_FALL_IMPACT, 10), CUE (CHB_CODE_POINTS, 3));
  return t;
}

static void
initiative_and_emls_add_up (void)
{
  g_autoptr (ChbTestJoust) t = ulrich_and_the_baron ();

  g_assert_cmpint (chb_joust_initiative (t->a), ==, 144);
  g_assert_cmpint (chb_fighter_eml (t->a, CHB_SKILL_RIDING), ==, 87);
  g_assert_cmpint (chb_fighter_eml (t->a, CHB_SKILL_LANCE), ==, 82);
  g_assert_cmpint (chb_joust_eml (t->a), ==, 85);
  g_assert_cmpint (chb_joust_initiative (t->b), ==, 139);
  g_assert_cmpint (chb_joust_eml (t->b), ==, 79);
}

static void
aim_and_calls_come_off_the_eml (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  ASSERT_ROLL (LINE (t, CHB_JOUST_ATTACK, 0), CHB_SIDE_A, 1, 65);
  ASSERT_ROLL (LINE (t, CHB_JOUST_COUNTER, 0), CHB_SIDE_B, 1, 64);
  CHB_ASSERT_GIVES (chb_result_to_string (LINE (t, CHB_CODE_RESULT, 0)->figures.n[2]), "B*1");
}

static void
calls_move_the_location_rolls (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 0)->figures.n[0], ==, CHB_PLACE_SKULL);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE_SHIELD, 0)->figures.n[0], ==, CHB_PLACE_SHOULDER);
}

static void
impact_runs_from_7_to_17 (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();
  const ChbLine *dice = LINE (t, CHB_JOUST_IMPACT, 0);
  int added = LINE (t, CHB_JOUST_STRIKE, 0)->figures.n[2] - dice->value;

  g_assert_cmpint (added + dice->count, ==, 7);
  g_assert_cmpint (added + dice->count * dice->sides, ==, 17);
}

static void
the_skull_blow_knocks_back_without_a_wound (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  g_assert_cmpint (LINE (t, CHB_CODE_NO_WOUND, 0)->who, ==, CHB_SIDE_B);
  g_assert_cmpint (LINE (t, CHB_JOUST_KNOCKBACK, 0)->figures.n[0], ==, 14);
  g_assert_cmpint (LINE (t, CHB_JOUST_KNOCKBACK, 0)->figures.n[1], ==, 12);
  ASSERT_ROLL (LINE (t, CHB_JOUST_SEAT, 0), CHB_SIDE_B, 1, 80);
  ASSERT_ROLL (LINE (t, CHB_CODE_STUMBLE, 0), CHB_SIDE_B, 4, 13 - 2 + 2);
}

static void
the_shield_turns_the_barons_lance (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE_SHIELD, 0)->figures.n[2], ==, 12);
  g_assert_cmpint (t->a->injury_points, ==, 0);
  g_assert_cmpint (t->a->shield.quality, ==, 15);
}

static void
one_lance_breaks_and_the_other_is_dropped (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  g_assert_cmpint (t->joust.lances_broken[CHB_SIDE_A], ==, 1);
  g_assert_cmpint (t->joust.lances_broken[CHB_SIDE_B], ==, 0);
  ASSERT_ROLL (LINE (t, CHB_CODE_FUMBLE, 0), CHB_SIDE_A, 2, 11);
  ASSERT_ROLL (LINE (t, CHB_CODE_FUMBLE, 1), CHB_SIDE_B, 3, 11);
  g_assert_cmpint (LINE (t, CHB_JOUST_LANCE_DROPPED, 0)->who, ==, CHB_SIDE_B);
}

static void
the_fall_gives_two_minor_wounds (void)
{
  g_autoptr (ChbTestJoust) t = example_pass ();

  g_assert_cmpint (LINE (t, CHB_CODE_LANDS, 0)->figures.n[2], ==, 11 - 3);
  g_assert_cmpint (LINE (t, CHB_CODE_LANDS, 1)->figures.n[2], ==, 5 - 3);
  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpint (LINE (t, CHB_CODE_WOUND, i)->figures.n[2], ==, CHB_SEVERITY_MINOR);
      g_assert_cmpint (LINE (t, CHB_CODE_POINTS, i)->sides, ==, 10);
    }
  g_assert_cmpint (t->b->injury_points, ==, 4 + 3);
  ASSERT_ENDING (t, CHB_ENDING_UNHORSED, CHB_SIDE_A);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (initiative_and_emls_add_up);
  CHB_ADD_TEST (aim_and_calls_come_off_the_eml);
  CHB_ADD_TEST (calls_move_the_location_rolls);
  CHB_ADD_TEST (impact_runs_from_7_to_17);
  CHB_ADD_TEST (the_skull_blow_knocks_back_without_a_wound);
  CHB_ADD_TEST (the_shield_turns_the_barons_lance);
  CHB_ADD_TEST (one_lance_breaks_and_the_other_is_dropped);
  CHB_ADD_TEST (the_fall_gives_two_minor_wounds);
  return g_test_run ();
}

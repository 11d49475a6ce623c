#include "rules/contest/chb-knockout.h"
#include "support/chb-test-joust.h"

#define UNHORSES SPOT (THORAX, LEFT), LANCE (3, 10), CUE (CHB_JOUST_SEAT, CF), KEEPS_GRIP

static void
both_unhorsed_go_on_foot (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->shield.quality = t->b->shield.quality = 30;
  PLAY (t, CLASH (MS, MS), UNHORSES, UNHORSES, FALLS_UNHURT, FALLS_UNHURT);
  g_assert_true (t->joust.on_foot);
  g_assert_cmpint (t->joust.contest.ending, ==, CHB_ENDING_NONE);
}

static void
the_third_broken_lance_sends_them_on_foot (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  for (int pass = 1; pass <= 3; pass++)
    {
      PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (9, 3), KEEPS_GRIP);
      g_assert_cmpint (t->joust.on_foot, ==, pass == 3);
    }
}

static void
the_tenth_pass_sends_them_on_foot (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  for (int pass = 1; pass <= 10; pass++)
    {
      PLAY (t, CLASH (MF, MF));
      g_assert_cmpint (t->joust.on_foot, ==, pass == 10);
    }
}

static void
an_automatic_knight_withdraws_at_40_points (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->injury_points = 39;
  PLAY (t, CLASH (MF, MF));
  g_assert_cmpint (t->joust.contest.ending, ==, CHB_ENDING_NONE);
  t->a->injury_points = 40;
  PLAY (t, CLASH (MF, MF));
  ASSERT_ENDING (t, CHB_ENDING_WITHDRAWN, CHB_SIDE_B);
}

static void
a_player_may_ride_on_unfit_or_lift_his_helm_unhurt (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->grievous = TRUE;
  PLAY (t, CLASH (MF, MF), CUE (CHB_CODE_YIELD, FALSE), CUE (CHB_CODE_YIELD, TRUE));
  ASSERT_ENDING (t, CHB_ENDING_WITHDRAWN, CHB_SIDE_A);
}

static void
unhorsing_wins_even_for_an_unfit_knight (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->grievous = TRUE;
  t->b->shield.quality = 30;
  PLAY (t, CLASH (MS, MF), UNHORSES, FALLS_UNHURT);
  ASSERT_ENDING (t, CHB_ENDING_UNHORSED, CHB_SIDE_A);
}

static void
when_both_withdraw_life_then_points_then_order_decide (void)
{
  const struct
  {
    int a_points, b_points;
    gboolean a_dead;
    ChbSide winner;
  } cases[] = { { 5, 50, TRUE, CHB_SIDE_B },
                { 41, 40, FALSE, CHB_SIDE_B },
                { 40, 41, FALSE, CHB_SIDE_A },
                { 40, 40, FALSE, CHB_SIDE_A } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

      t->a->injury_points = cases[i].a_points;
      t->b->injury_points = cases[i].b_points;
      t->a->dead = cases[i].a_dead;
      PLAY (t, CLASH (MF, MF));
      ASSERT_ENDING (t, CHB_ENDING_WITHDRAWN, cases[i].winner);
    }
}

static void
every_field_is_seated_once_with_no_bye_against_a_bye (void)
{
  for (int entrants = 2; entrants <= 1000; entrants++)
    {
      int rounds = chb_knockout_rounds (entrants);
      int seated[1024] = { 0 };

      g_assert_true (1 << rounds >= entrants && 1 << (rounds - 1) < entrants);
      for (int position = 0; position < 1 << rounds; position += 2)
        {
          int a = chb_knockout_seed_at (rounds, position), b = chb_knockout_seed_at (rounds, position + 1);

          g_assert_cmpint (MIN (a, b), <, entrants);
          seated[a]++;
          seated[b]++;
        }
      for (int seed = 0; seed < entrants; seed++)
        g_assert_cmpint (seated[seed], ==, 1);
    }
}

static void
those_out_in_one_round_share_a_place (void)
{
  g_assert_cmpint (chb_knockout_place (4, 4), ==, 2);
  g_assert_cmpint (chb_knockout_place (4, 3), ==, 3);
  g_assert_cmpint (chb_knockout_place (4, 1), ==, 9);
  g_assert_cmpint (chb_knockout_rounds (CHB_MAX_ENTRANTS), ==, 12);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (both_unhorsed_go_on_foot);
  CHB_ADD_TEST (the_third_broken_lance_sends_them_on_foot);
  CHB_ADD_TEST (the_tenth_pass_sends_them_on_foot);
  CHB_ADD_TEST (an_automatic_knight_withdraws_at_40_points);
  CHB_ADD_TEST (a_player_may_ride_on_unfit_or_lift_his_helm_unhurt);
  CHB_ADD_TEST (unhorsing_wins_even_for_an_unfit_knight);
  CHB_ADD_TEST (when_both_withdraw_life_then_points_then_order_decide);
  CHB_ADD_TEST (every_field_is_seated_once_with_no_bye_against_a_bye);
  CHB_ADD_TEST (those_out_in_one_round_share_a_place);
  return g_test_run ();
}

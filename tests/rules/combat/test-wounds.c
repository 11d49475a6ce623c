#include "rules/combat/chb-blows.h"
#include "support/chb-test-joust.h"

#define TO_THE_SKULL(dice) CLASH (CS, CF), CUE (CHB_CODE_LOCATION, SKULL), LANCE (3, dice)

static void
check_wound (ChbPlace place, int impact, const int from[4], const int shock_dice[3])
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();
  ChbDice dice = { .rng = { (guint64) impact }, .transcript = t->lines };
  ChbScene scene = { &t->joust.contest, &t->tables, &dice };
  int severity = (impact >= from[1]) + (impact >= from[2]);
  int armour = place == CHB_PLACE_EYE ? 0 : 10;
  const ChbLine *shock;

  t->a->armour[CHB_ASPECT_BLUNT][place] = armour;
  t->a->attribute[CHB_ENDURANCE] = 24;
  g_assert_cmpint (
      chb_suffer_blow (&scene, CHB_SIDE_A, (ChbSpot){ place }, CHB_ASPECT_BLUNT, impact + armour, 0), ==,
      impact >= from[0]);
  if (impact < from[0])
    return;
  shock = chb_test_find_line (t->lines, CHB_CODE_SHOCK, 0);
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[2], ==, severity);
  g_assert_cmpint (t->a->injury_points, ==, 10 * severity + LINE (t, CHB_CODE_POINTS, 0)->value);
  g_assert_cmpint (t->a->grievous, ==, severity == CHB_SEVERITY_GRIEVOUS);
  g_assert_cmpint (COUNT (t, CHB_CODE_MORTAL), ==, impact >= from[3]);
  g_assert_cmpint (shock ? shock->count : 0, ==, shock_dice[severity]);
}

static void
each_place_follows_its_row_of_the_wound_table (void)
{
  const int from[][4] = { { 1, 5, 9, 12 }, { 1, 10, 16, 20 }, { 1, 13, 20, 24 }, { 1, 16, 24, G_MAXINT } };
  const int shock_dice[][3] = { { 2, 3, 4 }, { 2, 3, 4 }, { 1, 2, 3 }, { 0, 2, 3 } };
  const int rows[CHB_N_PLACES] = { 1, 0, 1, 1, 3, 3, 3, 3, 3, 2, 2, 2, 3, 3, 3, 3, 3 };

  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    for (int impact = -1; impact <= 30; impact++)
      check_wound (place, impact, from[rows[place]], shock_dice[rows[place]]);
}

static void
a_wound_lowers_its_own_shock_roll_and_shock_unhorses (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, TO_THE_SKULL (7), CUE (CHB_CODE_POINTS, 10), CUE (CHB_CODE_SHOCK, 12), CUE (CHB_JOUST_STAGGER, 1),
        KEEPS_GRIP);
  ASSERT_ROLL (LINE (t, CHB_CODE_SHOCK, 0), CHB_SIDE_B, 2, 12);
  g_assert_false (t->b->unconscious);
  PLAY (t, TO_THE_SKULL (7), CUE (CHB_CODE_POINTS, 10), CUE (CHB_CODE_SHOCK, 12), KEEPS_GRIP, FALLS_UNHURT);
  g_assert_true (t->b->unconscious);
  ASSERT_ENDING (t, CHB_ENDING_UNHORSED, CHB_SIDE_A);
}

static void
a_mortal_wound_kills_when_4d6_exceed_endurance (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, TO_THE_SKULL (26), CUE (CHB_CODE_POINTS, 1), CUE (CHB_CODE_MORTAL, 14), KEEPS_GRIP);
  ASSERT_ROLL (LINE (t, CHB_CODE_MORTAL, 0), CHB_SIDE_B, 4, 13);
  g_assert_true (t->b->dead);
}

static void
the_switch_turns_death_into_unconsciousness (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->b->can_die = FALSE;
  PLAY (t, TO_THE_SKULL (26), CUE (CHB_CODE_POINTS, 1), CUE (CHB_CODE_MORTAL, 14), KEEPS_GRIP, FALLS_UNHURT);
  g_assert_false (t->b->dead);
  g_assert_true (t->b->unconscious);
}

static void
penalties_round_as_the_rules_say (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->attribute[CHB_ENDURANCE] = 16;
  t->a->load = 839;
  g_assert_cmpint (chb_fighter_encumbrance (t->a), ==, 10);
  t->a->load = 840;
  t->a->injury_points = 5;
  t->a->fatigue = 3;
  g_assert_cmpint (chb_fighter_penalty (t->a), ==, 19);
  g_assert_cmpint (chb_fighter_eml (t->a, CHB_SKILL_RIDING), ==, 61);
  g_assert_cmpint (chb_fighter_effective (t->a, CHB_STRENGTH), ==, 12);
}

static void
a_horse_is_lame_at_20_points (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->horse.injury_points = 19;
  t->b->horse.injury_points = 20;
  g_assert_false (chb_mount_is_unfit (&t->a->horse, &t->tables));
  g_assert_true (chb_mount_is_unfit (&t->b->horse, &t->tables));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_place_follows_its_row_of_the_wound_table);
  CHB_ADD_TEST (a_wound_lowers_its_own_shock_roll_and_shock_unhorses);
  CHB_ADD_TEST (a_mortal_wound_kills_when_4d6_exceed_endurance);
  CHB_ADD_TEST (the_switch_turns_death_into_unconsciousness);
  CHB_ADD_TEST (penalties_round_as_the_rules_say);
  CHB_ADD_TEST (a_horse_is_lame_at_20_points);
  return g_test_run ();
}

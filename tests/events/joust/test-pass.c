#include "support/chb-test-joust.h"

static void
initiative_then_riding_then_order_decide_who_attacks (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (MF, MF));
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->who, ==, CHB_SIDE_A);
  t->b->skill[CHB_SKILL_RIDING]++;
  PLAY (t, CLASH (MF, MF));
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->who, ==, CHB_SIDE_B);
  t->b->horse.overload = 40;
  PLAY (t, CLASH (MF, MF));
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->who, ==, CHB_SIDE_A);
}

static void
an_automatic_knight_aims_at_the_head_from_80 (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->a->special = 10;
  t->b->special = 9;
  PLAY (t, CLASH (MF, MF));
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->target, ==, 70);
  g_assert_cmpint (LINE (t, CHB_JOUST_COUNTER, 0)->target, ==, 79);
}

static void
knees_collide (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (CF, MF), CUE (CHB_JOUST_KNEE_IMPACT, 10), CUE (CHB_CODE_POINTS, 6),
        CUE (CHB_JOUST_KNEE_IMPACT, 9));
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[0], ==, CHB_PLACE_KNEE);
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[1], ==, CHB_FLANK_LEFT);
  g_assert_cmpint (t->a->injury_points, ==, 6);
  g_assert_cmpint (t->b->injury_points, ==, 0);
}

static void
horses_crash_and_both_riders_test_knockback (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (CF, CF), CUE (CHB_CODE_LOCATION, 16), CUE (CHB_JOUST_CRASH_IMPACT, 8),
        CUE (CHB_CODE_HORSE_POINTS, 1), KEEPS_SEAT, CUE (CHB_CODE_LOCATION, 16),
        CUE (CHB_JOUST_CRASH_IMPACT, 7), CUE (CHB_CODE_HORSE_POINTS, 1), CUE (CHB_JOUST_SEAT, CF),
        FALLS_UNHURT);
  g_assert_cmpint (t->a->horse.injury_points, ==, 11);
  g_assert_cmpint (t->b->horse.injury_points, ==, 1);
  ASSERT_ENDING (t, CHB_ENDING_UNHORSED, CHB_SIDE_A);
}

static void
mf_against_cf_is_only_a_fumble_roll (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (MF, CF), CUE (CHB_CODE_FUMBLE, 14));
  ASSERT_ROLL (LINE (t, CHB_CODE_FUMBLE, 0), CHB_SIDE_B, 4, 13);
  g_assert_cmpint (COUNT (t, CHB_JOUST_LANCE_DROPPED), ==, 1);
  g_assert_cmpint (t->joust.lances_broken[CHB_SIDE_B], ==, 0);
  g_assert_cmpint (t->joust.contest.ending, ==, CHB_ENDING_NONE);
}

static void
a_splinter_flies_from_16_and_passes_the_shield (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (15, 3), KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_SPLINTER), ==, 0);
  PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (16, 3), SPOT (80, LEFT),
        CUE (CHB_JOUST_SPLINTER_IMPACT, 2), CUE (CHB_CODE_POINTS, 5), KEEPS_GRIP);
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[0], ==, CHB_PLACE_SHOULDER);
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[4], ==, CHB_ASPECT_POINT);
  g_assert_cmpint (t->b->injury_points, ==, 5);
}

static void
both_options_can_be_switched_off (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->tables.switches.splinters = t->tables.switches.called_shots = FALSE;
  PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (18, 3), KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_CALL), ==, 0);
  g_assert_cmpint (COUNT (t, CHB_JOUST_SPLINTER), ==, 0);
}

static void
a_shield_wears_only_when_the_impact_exceeds_it (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (MS, MF), SPOT (HIP, LEFT), LANCE (8, 9), KEEPS_GRIP);
  g_assert_cmpint (t->b->shield.quality, ==, 13);
  g_assert_cmpint (t->joust.lances_broken[CHB_SIDE_A], ==, 0);
  t->b->armour[CHB_ASPECT_BLUNT][CHB_PLACE_HIP] = 1;
  PLAY (t, CLASH (MS, MF), SPOT (HIP, LEFT), LANCE (8, 10), CUE (CHB_JOUST_SHIELD_CHECK, 12), KEEPS_GRIP);
  ASSERT_ROLL (LINE (t, CHB_JOUST_SHIELD_CHECK, 0), CHB_SIDE_B, 2, 12);
  g_assert_cmpint (t->b->shield.quality, ==, 12);
  g_assert_cmpint (t->b->injury_points, ==, 0);
}

static void
a_broken_shield_staggers_and_is_gone (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->b->shield.quality = 8;
  PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (3, 7), CUE (CHB_JOUST_SHIELD_CHECK, 8),
        CUE (CHB_JOUST_STAGGER, 3), KEEPS_SEAT, KEEPS_GRIP);
  g_assert_cmpint (t->b->shield.quality, ==, 0);
  PLAY (t, CLASH (MS, MF), SPOT (SHOULDER, LEFT), LANCE (3, 7), CUE (CHB_CODE_POINTS, 2), KEEPS_GRIP);
  g_assert_cmpint (t->b->injury_points, ==, 2);
}

static void
only_a_kite_shield_covers_the_thigh_and_none_the_right (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CLASH (MS, MS), SPOT (THIGH, 75), LANCE (3, 3), KEEPS_GRIP, SPOT (THORAX, 76), LANCE (3, 3),
        KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_STRIKE_SHIELD), ==, 0);
  t->b->shield_covers = chb_tables_find_gear (&t->tables, "kite-shield", NULL)->covers;
  PLAY (t, CLASH (MS, MF), SPOT (THIGH, 75), LANCE (3, 3), KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_STRIKE_SHIELD), ==, 1);
}

static void
knockback_needs_more_than_strength_at_the_abdomen_or_above (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->b->shield.quality = t->b->armour[CHB_ASPECT_BLUNT][CHB_PLACE_GROIN] = 30;
  PLAY (t, CLASH (MS, MF), CUE (CHB_CODE_LOCATION, GROIN), LANCE (3, 18), KEEPS_GRIP);
  PLAY (t, CLASH (MS, MF), SPOT (ABDOMEN, LEFT), LANCE (3, 9), KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_KNOCKBACK), ==, 0);
  PLAY (t, CLASH (MS, MF), SPOT (ABDOMEN, LEFT), LANCE (3, 10), KEEPS_SEAT, KEEPS_GRIP);
  g_assert_cmpint (COUNT (t, CHB_JOUST_KNOCKBACK), ==, 1);
}

static void
the_riding_roll_sets_the_stumble_dice (void)
{
  const int rolls[] = { CS, MS, MF };

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

      t->b->shield.quality = 30;
      t->b->horse.war_saddle = FALSE;
      PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (3, 10), CUE (CHB_JOUST_SEAT, rolls[i]),
            CUE (CHB_CODE_STUMBLE, 14), KEEPS_GRIP, FALLS_UNHURT);
      ASSERT_ROLL (LINE (t, CHB_CODE_STUMBLE, 0), CHB_SIDE_B, 3 + i, 13);
      ASSERT_ROLL (LINE (t, CHB_CODE_FUMBLE, 0), CHB_SIDE_A, 2, 13);
    }
}

static void
a_fall_is_halved_then_quartered_and_armour_takes_dice (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->b->shield.quality = 30;
  t->b->armour[CHB_ASPECT_BLUNT][CHB_PLACE_HIP] = 12;
  t->b->armour[CHB_ASPECT_BLUNT][CHB_PLACE_THIGH] = 5;
  PLAY (t, CLASH (MS, MF), SPOT (THORAX, LEFT), LANCE (3, 10), CUE (CHB_JOUST_SEAT, CF), KEEPS_GRIP,
        CUE (CHB_CODE_FALL_RIDING, CF), CUE (CHB_CODE_FALL_PLACES, 3), SPOT (HIP, LEFT),
        CUE (CHB_CODE_FALL_IMPACT, 11), CUE (CHB_CODE_POINTS, 1), SPOT (SHOULDER, LEFT),
        CUE (CHB_CODE_FALL_IMPACT, 11), CUE (CHB_CODE_POINTS, 1), SPOT (THIGH, LEFT),
        CUE (CHB_CODE_FALL_IMPACT, 11), CUE (CHB_CODE_POINTS, 1));
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (LINE (t, CHB_CODE_FALL_IMPACT, i)->count, ==, 3 + i);
      g_assert_cmpint (LINE (t, CHB_CODE_LANDS, i)->figures.n[2], ==, (11 >> i) + 3);
    }
}

static void
leaning_costs_points_and_shifts_the_side (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CUE (CHB_JOUST_LEAN, CHB_LEAN_LEFT), CUE (CHB_JOUST_LEAN, CHB_LEAN_RIGHT), CLASH (MS, MS),
        CUE (CHB_CODE_LOCATION, THIGH), LANCE (3, 2), KEEPS_GRIP, SPOT (THIGH, 26), LANCE (3, 2), KEEPS_GRIP);
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->target, ==, 65);
  g_assert_cmpint (LINE (t, CHB_JOUST_COUNTER, 0)->target, ==, 60);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 0)->figures.n[1], ==, CHB_FLANK_LEFT);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 1)->figures.n[1], ==, CHB_FLANK_RIGHT);
}

static void
passing_on_the_right_swaps_the_sides (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  t->tables.switches.pass_on_right = TRUE;
  PLAY (t, CLASH (MS, MS), SPOT (THIGH, 25), LANCE (3, 2), KEEPS_GRIP, SPOT (THIGH, 26), LANCE (3, 2),
        KEEPS_GRIP);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 0)->figures.n[1], ==, CHB_FLANK_LEFT);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 1)->figures.n[1], ==, CHB_FLANK_RIGHT);
  PLAY (t, CUE (CHB_JOUST_LEAN, CHB_LEAN_RIGHT), CLASH (CF, MF), CUE (CHB_JOUST_KNEE_IMPACT, 12),
        CUE (CHB_CODE_POINTS, 1), CUE (CHB_JOUST_KNEE_IMPACT, 2));
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->target, ==, 65);
  g_assert_cmpint (LINE (t, CHB_CODE_WOUND, 0)->figures.n[1], ==, CHB_FLANK_RIGHT);
}

static void
a_called_shot_stops_at_its_place_and_high_places_need_the_head_zone (void)
{
  g_autoptr (ChbTestJoust) t = chb_test_joust_new ();

  PLAY (t, CUE (CHB_JOUST_CALL, 30), CUE (CHB_JOUST_CALLED_PLACE, CHB_PLACE_HIP), CLASH (MS, MF),
        SPOT (70, RIGHT), LANCE (3, 3), KEEPS_GRIP);
  g_assert_cmpint (LINE (t, CHB_JOUST_STRIKE, 0)->figures.n[0], ==, CHB_PLACE_HIP);
  g_assert_cmpint (LINE (t, CHB_JOUST_ATTACK, 0)->target, ==, 40);
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    g_assert_cmpint (chb_line_allows (LINE (t, CHB_JOUST_CALLED_PLACE, 0), place, NULL), ==,
                     place > CHB_PLACE_SHOULDER);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (initiative_then_riding_then_order_decide_who_attacks);
  CHB_ADD_TEST (an_automatic_knight_aims_at_the_head_from_80);
  CHB_ADD_TEST (knees_collide);
  CHB_ADD_TEST (horses_crash_and_both_riders_test_knockback);
  CHB_ADD_TEST (mf_against_cf_is_only_a_fumble_roll);
  CHB_ADD_TEST (a_splinter_flies_from_16_and_passes_the_shield);
  CHB_ADD_TEST (both_options_can_be_switched_off);
  CHB_ADD_TEST (a_shield_wears_only_when_the_impact_exceeds_it);
  CHB_ADD_TEST (a_broken_shield_staggers_and_is_gone);
  CHB_ADD_TEST (only_a_kite_shield_covers_the_thigh_and_none_the_right);
  CHB_ADD_TEST (knockback_needs_more_than_strength_at_the_abdomen_or_above);
  CHB_ADD_TEST (the_riding_roll_sets_the_stumble_dice);
  CHB_ADD_TEST (a_fall_is_halved_then_quartered_and_armour_takes_dice);
  CHB_ADD_TEST (leaning_costs_points_and_shifts_the_side);
  CHB_ADD_TEST (passing_on_the_right_swaps_the_sides);
  CHB_ADD_TEST (a_called_shot_stops_at_its_place_and_high_places_need_the_head_zone);
  return g_test_run ();
}

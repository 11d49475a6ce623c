/* The cards, and what a rider can do with them: the worked cases and exact figures of the chase's riding. */
#include "support/chb-test-chase.h"

#define NEW(folk, gait, terrain) chb_test_chase_new (CHB_FOLK_##folk, CHB_GAIT_##gait, terrain, 0)

static void
red_moves_the_pursuers_and_black_the_quarry (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, WALK, "");

  PLAY_LOOSELY (t, CUE (DRAW, CHB_CARD (2, CHB_DIAMONDS)), ORDER (STRAIGHT_ON));
  g_assert_cmpint (MP_LEFT (t, 0), ==, CHB_INCHES (2));
  g_assert_cmpint (t->lord->pose.square, ==, 336);
  PLAY (t, CUE (DRAW, CHB_CARD (13, CHB_SPADES)), ORDER (STRAIGHT_ON));
  g_assert_cmpint (MP_LEFT (t, 0), ==, CHB_INCHES (13));
  g_assert_cmpint (t->lady->pose.square, ==, 2318);
}

static void
the_first_two_red_cards_go_back (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, WALK, "");

  t->chase.n_ignored = 0;
  PLAY (t, RED (5));
  PLAY (t, RED (6));
  g_assert_cmpint (t->lord->pose.square, ==, 136);
  g_assert_cmpint (t->chase.pack.discards[CHB_DIAMONDS], ==, 0);
  PLAY_LOOSELY (t, RED (5), ORDER (STRAIGHT_ON));
  g_assert_cmpint (t->lord->pose.square, ==, 636);
  g_assert_cmpint (t->chase.pack.discards[CHB_DIAMONDS], ==, 1 << 4);
}

static void
a_card_is_typed_by_its_rank_and_suit (void)
{
  static const struct
  {
    const char *text, *name;
    int pips;
    gboolean is_red;
  } cards[] = { { "7c", "Seven of clubs", 7, FALSE },  { " 10 H ", "Ten of hearts", 10, TRUE },
                { "AD", "Ace of diamonds", 1, TRUE },  { "1s", "Ace of spades", 1, FALSE },
                { "js", "Jack of spades", 11, FALSE }, { "queen of hearts", "Queen of hearts", 12, TRUE },
                { "rj", "Red joker", 0, TRUE },        { "BJ", "Black joker", 0, FALSE } };
  static const char *const bad[] = { "", "7", "c", "11h", "0s", "kx", "7é" };
  int card;

  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      CHB_ASSERT_OK (chb_card_notation.read, cards[i].text, &card);
      CHB_ASSERT_GIVES (chb_card_describe (card), cards[i].name);
      g_assert_cmpint (chb_card_pips (card), ==, cards[i].pips);
      g_assert_cmpint (chb_card_is_red (card), ==, cards[i].is_red);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID ("is not a card", chb_card_notation.read, bad[i], &card);
}

static void
walk_to_gallop_costs_four_and_adds_three (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, WALK, "");

  PLAY (t, BLACK (10), ORDER (CHANGE_GAIT), CUE (NEW_GAIT, CHB_GAIT_GALLOP), ORDER (STRAIGHT_ON));
  g_assert_cmpint (FIGURE (t, CHANGES, 0, 2), ==, 4);
  g_assert_cmpint (FIGURE (t, CHANGES, 0, 3), ==, 3);
  g_assert_cmpint (t->lady->pose.square, ==, 1918);
}

static void
the_maid_falls_on_a_four_from_gallop_to_walk (void)
{
  for (int die = 4; die <= 5; die++)
    {
      g_autoptr (ChbTestChase) t = NEW (MAID, GALLOP, "");

      PLAY_LOOSELY (t, BLACK (9), ORDER (CHANGE_GAIT), CUE (NEW_GAIT, CHB_GAIT_WALK), CUE (RISK, die));
      g_assert_cmpint (FIGURE (t, CHANGES, 0, 2), ==, 4);
      g_assert_cmpint (FIGURE (t, RISK, 0, 1), ==, -2);
      g_assert_cmpint (TOLD (t, THROWN), ==, die == 4);
      if (die == 5)
        g_assert_cmpint (MP_LEFT (t, 1), ==, CHB_INCHES (14 - 4));
    }
}

#define THREE_INCHES_AND(change) BLACK (9), GO_TO (1318), ORDER (EMERGENCY), CUE (EMERGENCY, change)

static void
the_maid_has_room_to_stop (void)
{
  g_autoptr (ChbTestChase) t = NEW (MAID, GALLOP, "");

  t->lord->pose.square = 2518;
  PLAY (t, THREE_INCHES_AND (CHB_GAIT_HALT), CUE (RISK, 6), ORDER (END));
  g_assert_cmpint (MP_LEFT (t, 0), ==, CHB_INCHES (14));
  g_assert_cmpint (MP_LEFT (t, 1), ==, CHB_INCHES (11));
  g_assert_cmpint (MP_LEFT (t, 2), ==, CHB_INCHES (11 - 6));
  g_assert_cmpint (FIGURE (t, RISK, 0, 1), ==, -4);
  g_assert_cmpint (t->lady->pose.square, ==, 1918);
  g_assert_cmpint (t->lady->gait, ==, CHB_GAIT_HALT);
  g_assert_false (OFFERS (t, 1, END));
  g_assert_false (OFFERS (t, 2, TURN_ABOUT));
}

static void
the_lady_stops_turns_and_walks_four_inches (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, GALLOP, "");

  PLAY (t, THREE_INCHES_AND (CHB_CHANGE_STOP_AND_TURN), CUE (RISK, 5), ORDER (STRAIGHT_ON));
  g_assert_cmpint (FIGURE (t, RISK, 0, 1), ==, -3);
  g_assert_cmpint (MP_LEFT (t, 2), ==, CHB_INCHES (4));
  g_assert_cmpint (t->lady->pose.square, ==, 1518);
}

static void
or_walks_one_inch_and_trots_two (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, GALLOP, "");

  PLAY (t, THREE_INCHES_AND (CHB_CHANGE_STOP_AND_TURN), CUE (RISK, 5), GO_TO (1818), ORDER (CHANGE_GAIT),
        CUE (NEW_GAIT, CHB_GAIT_TROT), ORDER (STRAIGHT_ON));
  g_assert_cmpint (FIGURE (t, CHANGES, 0, 2), ==, 2);
  g_assert_cmpint (FIGURE (t, CHANGES, 0, 3), ==, 1);
  g_assert_cmpint (t->lady->pose.square, ==, 1618);
  g_assert_cmpint (t->lady->gait, ==, CHB_GAIT_TROT);
}

static int
count_stops (ChbFolk folk, int change)
{
  int count = 0;

  for (int die = 1; die <= 6; die++)
    {
      g_autoptr (ChbTestChase) t = chb_test_chase_new (folk, CHB_GAIT_GALLOP, "", 0);

      PLAY_LOOSELY (t, THREE_INCHES_AND (change), CUE (RISK, die));
      count += TOLD (t, THROWN) ? 0 : 1;
    }
  return count;
}

static void
stops_from_the_gallop_have_their_exact_odds (void)
{
  g_assert_cmpint (count_stops (CHB_FOLK_LADY, CHB_GAIT_HALT), ==, 3);
  g_assert_cmpint (count_stops (CHB_FOLK_LADY, CHB_CHANGE_STOP_AND_TURN), ==, 2);
  g_assert_cmpint (count_stops (CHB_FOLK_MAID, CHB_GAIT_HALT), ==, 1);
  g_assert_cmpint (count_stops (CHB_FOLK_MAID, CHB_CHANGE_STOP_AND_TURN), ==, 0);
}

static void
emergencies_cost_by_pairs_of_steps (void)
{
  g_autoptr (ChbTestChase) down = NEW (LADY, GALLOP, "");
  g_autoptr (ChbTestChase) up = NEW (LADY, WALK, "");

  PLAY (down, BLACK (9), ORDER (EMERGENCY), CUE (EMERGENCY, CHB_GAIT_TROT), CUE (RISK, 2),
        ORDER (CHANGE_GAIT));
  g_assert_cmpint (MP_LEFT (down, 1), ==, CHB_INCHES (14 - 4));
  /* She has had her one slowing. */
  g_assert_false (chb_line_allows (chb_test_chase_line (down, CODE (NEW_GAIT), 0), CHB_GAIT_WALK, NULL));
  PLAY (up, BLACK (9), ORDER (EMERGENCY), CUE (EMERGENCY, CHB_GAIT_GALLOP), CUE (RISK, 3));
  g_assert_cmpint (MP_LEFT (up, 1), ==, CHB_INCHES (9 - 6 + 5));
}

static void
too_little_room_is_a_fall (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, GALLOP, "wall 1901 1936");
  g_autoptr (ChbTestChase) maid = NEW (MAID, CANTER, "hedge 1401 1436");

  PLAY (t, THREE_INCHES_AND (CHB_GAIT_HALT), CUE (FALL_HARM, 6));
  g_assert_true (TOLD (t, CRASHES) && TOLD (t, UNHURT));
  g_assert_cmpint (t->lady->pose.square, ==, 1818);
  PLAY (maid, BLACK (9), ORDER (STRAIGHT_ON), CUE (FALL_HARM, 4));
  g_assert_true (TOLD (maid, CRASHES) && TOLD (maid, LIGHT));
  g_assert_cmpint (maid->lady->pose.square, ==, 1318);
}

static int
count_jumps (ChbFolk folk, ChbGait gait, const char *terrain)
{
  int count = 0;

  for (int die = 1; die <= 6; die++)
    {
      g_autoptr (ChbTestChase) t = chb_test_chase_new (folk, gait, terrain, 0);

      PLAY_LOOSELY (t, BLACK (5), ORDER (STRAIGHT_ON), CUE (JUMP, die));
      if (TOLD (t, REFUSED))
        g_assert_cmpint (t->lady->pose.square, ==, 1318);
      else
        g_assert_cmpint (t->lady->pose.square, ==, gait == CHB_GAIT_CANTER ? 1818 : 2018);
      count += TOLD (t, REFUSED) ? 0 : 1;
    }
  return count;
}

static void
jumps_have_their_exact_odds (void)
{
  g_assert_cmpint (count_jumps (CHB_FOLK_MAN_AT_ARMS, CHB_GAIT_CANTER, "hedge 1401 1436"), ==, 3);
  g_assert_cmpint (count_jumps (CHB_FOLK_LADY, CHB_GAIT_CANTER, "hedge 1401 1436"), ==, 5);
  g_assert_cmpint (count_jumps (CHB_FOLK_MAN_AT_ARMS, CHB_GAIT_GALLOP, "hedge 1401 1436"), ==, 2);
  g_assert_cmpint (count_jumps (CHB_FOLK_LADY, CHB_GAIT_GALLOP, "hedge 1401 1436"), ==, 4);
  g_assert_cmpint (count_jumps (CHB_FOLK_MAN_AT_ARMS, CHB_GAIT_CANTER, "wall 1401 1436"), ==, 4);
  g_assert_cmpint (count_jumps (CHB_FOLK_MAN_AT_ARMS, CHB_GAIT_GALLOP, "gate 1418"), ==, 3);
}

static void
a_gate_costs_two_to_open_and_two_to_shut (void)
{
  g_autoptr (ChbTestChase) t = NEW (MAID, WALK, "hedge 1201 1236\ngate 1218");

  PLAY (t, BLACK (8), GO_TO (1318), ORDER (SHUT_GATE), ORDER (END));
  g_assert_cmpint (MP_LEFT (t, 1), ==, CHB_INCHES (8 - 3 - 2));
  g_assert_cmpint (MP_LEFT (t, 2), ==, CHB_INCHES (1));
  g_assert_true (TOLD (t, OPENS) && TOLD (t, SHUTS));
  g_assert_cmpint (t->chase.ground.landmarks[1].land, ==, CHB_LAND_GATE);
}

static void
woods_halve_a_walk_and_test_the_faster (void)
{
  static const int needs[] = { [CHB_GAIT_TROT] = 2, [CHB_GAIT_CANTER] = 4, [CHB_GAIT_GALLOP] = 5 };
  g_autoptr (ChbTestChase) walker = NEW (LADY, WALK, "wood 1101 3036");

  PLAY (walker, BLACK (9), ORDER (STRAIGHT_ON), ORDER (END));
  g_assert_cmpint (walker->lady->pose.square, ==, 1418);
  for (ChbGait gait = CHB_GAIT_TROT; gait <= CHB_GAIT_GALLOP; gait++)
    {
      g_autoptr (ChbTestChase) t = chb_test_chase_new (CHB_FOLK_LADY, gait, "wood 1101 3036", 0);

      PLAY (t, BLACK (9), ORDER (STRAIGHT_ON), CUE (WOODS, needs[gait]), CUE (WOODS, needs[gait] - 1),
            CUE (WHO_FALLS, 4), CUE (FALL_HARM, 6), CUE (HORSE, 3));
      g_assert_cmpint (t->lady->pose.square, ==, 1618);
      g_assert_cmpint (t->lady->fastest, ==, CHB_GAIT_TROT);
      g_assert_cmpint (t->lady->seat, ==, CHB_SEAT_LEADING);
    }
}

static void
on_foot_she_climbs_for_three_and_remounts_for_three (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, HALT, "hedge 1101 1136");

  t->lady->seat = CHB_SEAT_LEADING;
  PLAY (t, BLACK (8), GO_TO (1218), ORDER (REMOUNT), ORDER (STRAIGHT_ON));
  g_assert_cmpint (MP_LEFT (t, 1), ==, CHB_INCHES (5));
  g_assert_cmpint (t->lady->pose.square, ==, 1418);
  g_assert_cmpint (t->lady->seat, ==, CHB_SEAT_MOUNTED);
}

static void
the_next_gait_is_one_step_away_at_most (void)
{
  g_autoptr (ChbTestChase) t = NEW (LADY, TROT, "");

  PLAY (t, BLACK (1), ORDER (STRAIGHT_ON), CUE (DECLARE, CHB_GAIT_CANTER));
  g_assert_cmpint (chb_test_chase_line (t, CODE (DECLARE), 0)->target, ==,
                   CHB_BIT (CHB_GAIT_WALK) | CHB_BIT (CHB_GAIT_TROT) | CHB_BIT (CHB_GAIT_CANTER));
  PLAY (t, BLACK (2), ORDER (STRAIGHT_ON));
  g_assert_cmpint (t->lady->pose.square, ==, 1818);
}

static ChbReach
reach_of (ChbGait gait, const char *terrain, int inches, int square)
{
  g_autoptr (ChbTestChase) t = chb_test_chase_new (CHB_FOLK_LADY, gait, terrain, 0);
  guint8 reach[CHB_N_SQUARES];
  ChbCountry country;
  ChbMovement movement;

  chb_country_survey (&country, t->chase.ground.landmarks);
  chb_movement_init (&movement, &t->chase.ground, &country, t->lady, chb_test_tables ());
  chb_movement_find_reach (&movement, CHB_INCHES (inches), reach);
  return reach[square];
}

static void
a_faster_horse_wheels_more_widely (void)
{
  /* One diagonal step and then north is two wheels, 1½ inches apart. */
  g_assert_cmpint (reach_of (CHB_GAIT_TROT, "", 3, 1116), ==, CHB_REACH_SAFE);
  g_assert_cmpint (reach_of (CHB_GAIT_CANTER, "", 4, 1116), ==, CHB_REACH_NONE);
  g_assert_cmpint (reach_of (CHB_GAIT_GALLOP, "", 4, 1215), ==, CHB_REACH_SAFE);
  g_assert_cmpint (reach_of (CHB_GAIT_GALLOP, "", 3, 1215), ==, CHB_REACH_NONE);
  g_assert_cmpint (reach_of (CHB_GAIT_WALK, "", 4, 718), ==, CHB_REACH_SAFE);
  g_assert_cmpint (reach_of (CHB_GAIT_WALK, "", 4, 618), ==, CHB_REACH_NONE);
  g_assert_cmpint (reach_of (CHB_GAIT_TROT, "hedge 1201 1236", 9, 1318), ==, CHB_REACH_NONE);
  g_assert_cmpint (reach_of (CHB_GAIT_CANTER, "hedge 1201 1236", 9, 1318), ==, CHB_REACH_RISKY);
}

static void
bad_terrain_is_refused_by_its_line (void)
{
  ChbLandmark marks[CHB_CHASE_FEATURES];
  g_autoptr (GString) many = g_string_new (NULL);

  CHB_ASSERT_OK (chb_landmarks_parse, " WOOD  1216 0510\n\ngate 0101", marks);
  CHB_ASSERT_GIVES (chb_landmarks_to_string (marks), "Wood 0510 1216\nGate 0101 0101");
  CHB_ASSERT_INVALID ("Line 2 of the terrain: Write Wood", chb_landmarks_parse, "wood 0101\nmoat 0101 0202",
                      marks);
  CHB_ASSERT_INVALID ("“0137” is not a square", chb_landmarks_parse, "wood 0101 0137", marks);
  CHB_ASSERT_INVALID ("one row or one column", chb_landmarks_parse, "hedge 0101 0202", marks);
  for (int i = 0; i <= CHB_CHASE_FEATURES; i++)
    g_string_append (many, "wood 0101\n");
  CHB_ASSERT_INVALID ("at most 24", chb_landmarks_parse, many->str, marks);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (red_moves_the_pursuers_and_black_the_quarry);
  CHB_ADD_TEST (the_first_two_red_cards_go_back);
  CHB_ADD_TEST (a_card_is_typed_by_its_rank_and_suit);
  CHB_ADD_TEST (walk_to_gallop_costs_four_and_adds_three);
  CHB_ADD_TEST (the_maid_falls_on_a_four_from_gallop_to_walk);
  CHB_ADD_TEST (the_maid_has_room_to_stop);
  CHB_ADD_TEST (the_lady_stops_turns_and_walks_four_inches);
  CHB_ADD_TEST (or_walks_one_inch_and_trots_two);
  CHB_ADD_TEST (stops_from_the_gallop_have_their_exact_odds);
  CHB_ADD_TEST (emergencies_cost_by_pairs_of_steps);
  CHB_ADD_TEST (too_little_room_is_a_fall);
  CHB_ADD_TEST (jumps_have_their_exact_odds);
  CHB_ADD_TEST (a_gate_costs_two_to_open_and_two_to_shut);
  CHB_ADD_TEST (woods_halve_a_walk_and_test_the_faster);
  CHB_ADD_TEST (on_foot_she_climbs_for_three_and_remounts_for_three);
  CHB_ADD_TEST (the_next_gait_is_one_step_away_at_most);
  CHB_ADD_TEST (a_faster_horse_wheels_more_widely);
  CHB_ADD_TEST (bad_terrain_is_refused_by_its_line);
  return g_test_run ();
}

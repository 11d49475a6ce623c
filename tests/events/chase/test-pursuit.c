/* Jokers, the search, fights, bows and the end of a chase. */
#include "support/chb-test-chase.h"

#define NEW(terrain, scouts) chb_test_chase_new (CHB_FOLK_LADY, CHB_GAIT_HALT, terrain, scouts)
#define RIDER(t, index) (&(t)->chase.ground.riders[index])

/* The ways that @count d6 can make @total. */
static int
count_ways (int count, int total)
{
  int ways = count == 0 && total == 0 ? 1 : 0;

  for (int die = 1; count > 0 && die <= 6; die++)
    ways += count_ways (count - 1, total - die);
  return ways;
}

static void
the_red_joker_brings_pursuers_and_shuffles (void)
{
  g_autoptr (ChbTestChase) t = NEW ("", 0);

  t->chase.pack.discards[CHB_CLUBS] = 5;
  PLAY (t, CUE (DRAW, CHB_RED_JOKER), CUE (HOW_MANY, 3), CUE (WHICH_EDGE, 2), CUE (WHERE_ALONG, 9),
        CUE (PURSUER_KIND, 3), CUE (PURSUER_KIND, 4), CUE (PURSUER_KIND, 5));
  g_assert_cmpint (t->chase.pack.discards[CHB_CLUBS], ==, 0);
  g_assert_cmpint (RIDER (t, 2)->pose.square, ==, 4809);
  g_assert_cmpint (RIDER (t, 2)->pose.heading, ==, CHB_DUE_WEST);
  g_assert_cmpint (RIDER (t, 2)->seat, ==, CHB_SEAT_NO_HORSE);
  g_assert_cmpint (RIDER (t, 3)->badge, ==, CHB_BADGE (CHB_FOLK_SCOUT, 1));
  g_assert_cmpint (RIDER (t, 4)->badge, ==, CHB_BADGE (CHB_FOLK_MAN_AT_ARMS, 2));
  g_assert_cmpint (RIDER (t, 4)->seat, ==, CHB_SEAT_MOUNTED);
  for (int i = 0; i < 2; i++)
    PLAY_LOOSELY (t, CUE (DRAW, CHB_RED_JOKER), CUE (HOW_MANY, 6));
  g_assert_cmpint (t->chase.ground.n_riders, ==, 1 + 12);
  PLAY (t, CUE (DRAW, CHB_RED_JOKER));
  g_assert_true (TOLD (t, NO_ROOM));
}

static void
the_black_joker_brings_the_chief_once (void)
{
  static const int bows[] = { 8, 6, 0, 0, 0, 0 };
  g_autoptr (ChbTestChase) t = NEW ("wood 2010 2414", 0);

  PLAY (t, CUE (DRAW, CHB_BLACK_JOKER), CUE (HOW_MANY, 3), CUE (HELPER_KIND, 6), CUE (WHERE_FROM, 5));
  g_assert_cmpint (RIDER (t, 2)->badge, ==, CHB_BADGE (CHB_FOLK_OUTLAW_CHIEF, 0));
  g_assert_cmpint (RIDER (t, 2)->pose.square, ==, 2212);
  PLAY_LOOSELY (t, CUE (DRAW, CHB_BLACK_JOKER), CUE (HOW_MANY, 2), CUE (HELPER_KIND, 6), CUE (WHERE_FROM, 4));
  g_assert_cmpint (RIDER (t, 5)->badge, ==, CHB_BADGE (CHB_FOLK_OUTLAW, 3));
  PLAY_LOOSELY (t, CUE (DRAW, CHB_BLACK_JOKER), CUE (HOW_MANY, 1), CUE (HELPER_KIND, 1));
  g_assert_cmpint (RIDER (t, 7)->badge, ==, CHB_BADGE (CHB_FOLK_MAN_AT_ARMS, 1));
  for (int i = 0; i < 6; i++)
    {
      g_assert_cmpint (RIDER (t, 2 + i)->prowess.bow, ==, bows[i]);
      g_assert_cmpint (RIDER (t, 2 + i)->seat, ==, CHB_SEAT_NO_HORSE);
    }
}

static void
a_card_moves_one_group (void)
{
  g_autoptr (ChbTestChase) t = NEW ("wood 0101 4830", 2);

  RIDER (t, 2)->pose.square = 134;
  RIDER (t, 3)->pose.square = 131;
  PLAY (t, RED (3), CUE (WHICH_GROUP, 1), CUE (SPLIT, 3), CUE (STEER, 2), ORDER (STRAIGHT_ON),
        ORDER (STRAIGHT_ON));
  g_assert_cmpint (chb_test_chase_line (t, CODE (WHICH_GROUP), 0)->sides, ==, 2);
  g_assert_cmpint (t->lord->pose.square, ==, 436);
  g_assert_cmpint (RIDER (t, 2)->pose.square, ==, 434);
  g_assert_cmpint (RIDER (t, 3)->pose.square, ==, 131);
  g_assert_cmpint (t->lord->declared, ==, CHB_GAIT_TROT);
}

static void
the_dice_steer_and_the_lord_sends_a_man_off (void)
{
  static const int ends[] = { [1] = 2414, [2] = 2618, [5] = 2618, [6] = 2422 };

  for (int die = 1; die <= 6; die += die == 2 ? 3 : 1)
    {
      g_autoptr (ChbTestChase) t = NEW ("wood 0101 1236", 1);

      t->lord->pose.square = 2018;
      RIDER (t, 2)->pose.square = 2019;
      PLAY (t, RED (6), CUE (SPLIT, 4), CUE (STEER, die));
      g_assert_cmpint (t->lord->pose.square, ==, ends[die]);
      g_assert_cmpint (chb_squares_apart (t->lord->pose.square, RIDER (t, 2)->pose.square), >,
                       CHB_INCHES (2));
    }
}

static gboolean
spots (const char *terrain, int square, int die)
{
  g_autoptr (ChbTestChase) t = NEW (terrain, 0);

  t->lord->pose.square = square;
  if (die > 0)
    PLAY (t, RED (1), CUE (STEER, 3), ORDER (END), CUE (SPOT, die));
  else
    PLAY (t, RED (1), CUE (STEER, 3), ORDER (END));
  return t->lord->has_spotted;
}

static void
spotting_needs_sight_and_a_four (void)
{
  g_assert_true (spots ("", 3418, 4));
  g_assert_false (spots ("", 3418, 3));
  g_assert_false (spots ("", 3518, 0));
  g_assert_true (spots ("", 1618, 0));
  g_assert_false (spots ("wood 1318", 1618, 0));
  g_assert_false (spots ("wood 1018", 1418, 0));
  g_assert_true (spots ("wood 1018", 1318, 0));
}

static void
a_shout_carries_eighteen_inches_half_the_time (void)
{
  int ways = 0;

  for (int total = 5; total <= 30; total++)
    {
      g_autoptr (ChbTestChase) t = NEW ("", 1);

      t->lord->pose.square = 1518;
      RIDER (t, 2)->pose.square = 3318;
      PLAY (t, RED (1), CUE (WHICH_GROUP, 1), CUE (STEER, 3), ORDER (END), CUE (SHOUT, total));
      g_assert_cmpint (chb_test_chase_line (t, CODE (SHOUT), 0)->count, ==, 5);
      ways += RIDER (t, 2)->noise == 1518 ? count_ways (5, total) : 0;
    }
  g_assert_cmpint (ways, ==, 7776 / 2);
}

static void
a_pursuer_makes_for_a_noise_and_closes_with_what_he_sees (void)
{
  g_autoptr (ChbTestChase) t = NEW ("", 0);

  t->lord->pose.square = 1036;
  t->lord->noise = 1020;
  PLAY (t, RED (8), CUE (SPOT, 4));
  g_assert_cmpint (t->lord->pose.square, ==, 1028);
  PLAY_LOOSELY (t, RED (13));
  g_assert_true (chb_squares_touch (t->lord->pose.square, 1018));
  g_assert_true (TOLD (t, FIGHTS));
  g_assert_cmpint (t->lord->gait, ==, CHB_GAIT_HALT);
}

static ChbTestChase *
set_a_fight (void)
{
  ChbTestChase *t = NEW ("", 1);

  t->lord->pose.square = 1118;
  t->lord->prowess = chb_test_tables ()->chase.folk[CHB_FOLK_MAN_AT_ARMS];
  RIDER (t, 2)->pose.square = 1030;
  return t;
}

#define WORKED_EXCHANGE                                                                                      \
  BLACK (1), ORDER (END), CUE (DIVIDE, 0), CUE (ATTACK_DICE, 3), CUE (ATTACK, 1), CUE (DEFEND, 4),           \
      CUE (DEFEND, 4), CUE (ATTACK, 4), CUE (ATTACK, 2), CUE (ATTACK, 5)

static void
the_worked_exchange_gives_one_hit_and_two (void)
{
  g_autoptr (ChbTestChase) t = set_a_fight ();

  PLAY (t, WORKED_EXCHANGE, CUE (HARM, 4), CUE (HARM, 5), CUE (HARM, 2));
  g_assert_cmpint (FIGURE (t, HITS, 0, 2), ==, 2);
  g_assert_cmpint (FIGURE (t, HITS, 0, 3), ==, 1);
  /* His armour makes the 2 a serious wound. */
  g_assert_cmpint (t->lord->serious, ==, 1);
  g_assert_cmpint (RIDER (t, 2)->noise, ==, 1018);

  /* Each has lost a die, and her 5 counts as 4. */
  PLAY (t, BLACK (1), ORDER (END), CUE (ATTACK_DICE, 1), CUE (ATTACK, 5), CUE (DEFEND, 5), CUE (ATTACK, 4),
        CUE (DEFEND, 4));
  g_assert_true (TOLD (t, PARRIED));

  /* A fourth wound is more than her three dice. */
  PLAY (t, BLACK (1), ORDER (END), CUE (DIVIDE, 1), CUE (ATTACK_DICE, 2), CUE (ATTACK, 1), CUE (ATTACK, 1),
        CUE (ATTACK, 1), CUE (ATTACK, 1), CUE (HARM, 6), CUE (HARM, 6), CUE (HARM, 1));
  g_assert_cmpint (t->lord->state, ==, CHB_RIDER_DEAD);
  g_assert_cmpint (t->lady->state, ==, CHB_RIDER_CAPTIVE);
}

static void
a_blow_cannot_kill_the_quarry_but_a_fall_can (void)
{
  g_autoptr (ChbTestChase) struck = set_a_fight ();
  g_autoptr (ChbTestChase) thrown = chb_test_chase_new (CHB_FOLK_LADY, CHB_GAIT_GALLOP, "hedge 1218", 0);

  PLAY (struck, WORKED_EXCHANGE, CUE (HARM, 1), CUE (HARM, 6));
  g_assert_cmpint (struck->chase.contest.score, ==, CHB_CHASE_CAUGHT);
  PLAY (thrown, BLACK (1), ORDER (STRAIGHT_ON), CUE (JUMP, 1), CUE (FALL_HARM, 1));
  g_assert_cmpint (thrown->chase.contest.score, ==, CHB_CHASE_PERISHED);
}

static void
leaving_a_fight_costs_two_and_a_foe_bars_the_way (void)
{
  g_autoptr (ChbTestChase) t = set_a_fight ();

  PLAY (t, BLACK (9), GO_TO (1218), ORDER (STRAIGHT_ON));
  g_assert_cmpint (MP_LEFT (t, 1), ==, CHB_INCHES (9 - 2 - 3));
  g_assert_false (TOLD (t, FIGHTS));
}

static void
three_dice_against_two_hit_as_the_rules_count (void)
{
  int counts[4] = { 0 };

  for (int n = 0; n < 7776; n++)
    counts[chb_chase_count_hits ((int[]){ n % 6, n / 6 % 6, n / 36 % 6 }, 3, (int[]){ n / 216 % 6, n / 1296 },
                                 2)]++;
  g_assert_cmpint (counts[1], ==, 2275);
  g_assert_cmpint (counts[2], ==, 2611);
  g_assert_cmpint (counts[3], ==, 2890);
}

static ChbTestChase *
set_a_shot (int inches)
{
  ChbTestChase *t = NEW ("", 0);

  t->lady->prowess.bow = 6;
  t->lord->pose.square = CHB_SQUARE (10 + inches, 18);
  return t;
}

/* Of 46,656. */
static int
count_shots (int inches)
{
  int ways = 0;

  for (int total = 6; total <= 36; total++)
    {
      g_autoptr (ChbTestChase) t = set_a_shot (inches);

      PLAY_LOOSELY (t, BLACK (9), ORDER (SHOOT), CUE (BOW, total));
      g_assert_cmpint (t->lady->pose.square, ==, 1018);
      ways += TOLD (t, MISSES) ? 0 : count_ways (6, total);
    }
  return ways;
}

static void
a_bow_has_its_exact_odds (void)
{
  g_assert_cmpint (count_shots (18), ==, 9263 * 46656 / 11664);
  g_assert_cmpint (count_shots (21), ==, 4249 * 46656 / 7776);
  g_assert_cmpint (count_shots (24), ==, 4345 * 46656 / 15552);
}

static void
an_arrow_finds_the_man_or_the_horse (void)
{
  g_autoptr (ChbTestChase) t = set_a_shot (10);

  PLAY (t, BLACK (9), ORDER (SHOOT), CUE (BOW, 10), CUE (MAN_OR_HORSE, 3), CUE (HARM, 4));
  g_assert_cmpint (t->lord->light, ==, 1);
  PLAY (t, BLACK (9), ORDER (SHOOT), CUE (BOW, 10), CUE (MAN_OR_HORSE, 4), CUE (HORSE, 2),
        CUE (FALL_HARM, 4));
  g_assert_cmpint (t->lord->seat, ==, CHB_SEAT_NO_HORSE);
  PLAY (t, BLACK (9), GO_TO (1118), ORDER (END));
  g_assert_false (OFFERS (t, 1, SHOOT));
}

static void
the_chase_ends_at_the_edge_at_nightfall_or_on_foot (void)
{
  g_autoptr (ChbTestChase) away = NEW ("", 0);
  g_autoptr (ChbTestChase) late = NEW ("", 0);
  g_autoptr (ChbTestChase) seized = set_a_fight ();

  away->lady->pose.square = 4518;
  PLAY (away, BLACK (3), ORDER (STRAIGHT_ON));
  g_assert_cmpint (away->chase.contest.ending, ==, CHB_ENDING_NONE);
  PLAY (away, BLACK (1));
  g_assert_cmpint (away->chase.contest.score, ==, CHB_CHASE_ESCAPED);

  late->chase.card = 161;
  PLAY (late, BLACK (1));
  g_assert_cmpint (late->chase.contest.ending, ==, CHB_ENDING_NONE);
  PLAY (late, BLACK (1));
  g_assert_cmpint (late->chase.contest.score, ==, CHB_CHASE_ESCAPED);

  seized->lady->seat = CHB_SEAT_LEADING;
  PLAY (seized, WORKED_EXCHANGE, CUE (HARM, 6), CUE (HARM, 6), CUE (HARM, 6));
  g_assert_cmpint (seized->chase.contest.ending, ==, CHB_ENDING_NONE);
  PLAY_LOOSELY (seized, RED (1), CUE (WHICH_GROUP, 2));
  g_assert_true (TOLD (seized, SEIZES));
  g_assert_cmpint (seized->chase.contest.score, ==, CHB_CHASE_CAUGHT);
}

static void
a_knight_has_the_figures_that_his_skills_give (void)
{
  static const struct
  {
    int skill;
    gboolean is_armoured;
    ChbProwess prowess;
  } cases[] = {
    { 39, FALSE, { 1, 0, 6, TRUE } },       { 40, FALSE, { 2, 0, 6 } }, { 60, FALSE, { 2, 1, 6 } },
    { 64, TRUE, { 2, 0, 6, FALSE, TRUE } }, { 65, FALSE, { 3, 1, 6 } }, { 80, FALSE, { 3, 2, 6 } },
    { 89, TRUE, { 3, 1, 6, FALSE, TRUE } }, { 90, FALSE, { 4, 2, 8 } }
  };
  ChbChase chase = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbFighter fighter = { .attribute[CHB_ENDURANCE] = 13,
                             .injury_points = 7,
                             .horse.overload = i == 1,
                             .horse.injury_points = i == 2 };

      fighter.skill[CHB_SKILL_MACE] = fighter.skill[CHB_SKILL_RIDING] = fighter.skill[CHB_SKILL_LONGBOW] =
          cases[i].skill + 7;
      chb_chase_enlist (
          &chase, &(ChbChaseKnight){ CHB_SIDE_A, TRUE, FALSE, cases[i].is_armoured, TRUE, CHB_GAIT_GALLOP },
          &fighter, chb_test_tables ());
      g_assert_cmpmem (&chase.ground.riders[i].prowess, sizeof (ChbProwess), &cases[i].prowess,
                       sizeof (ChbProwess));
      g_assert_cmpint (chase.ground.riders[i].fastest, ==,
                       i == 1 || i == 2 ? CHB_GAIT_CANTER : CHB_GAIT_GALLOP);
      g_assert_cmpint (chase.ground.riders[i].part, ==, i == 0 ? CHB_PART_QUARRY : CHB_PART_COMPANION);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_red_joker_brings_pursuers_and_shuffles);
  CHB_ADD_TEST (the_black_joker_brings_the_chief_once);
  CHB_ADD_TEST (a_card_moves_one_group);
  CHB_ADD_TEST (the_dice_steer_and_the_lord_sends_a_man_off);
  CHB_ADD_TEST (spotting_needs_sight_and_a_four);
  CHB_ADD_TEST (a_shout_carries_eighteen_inches_half_the_time);
  CHB_ADD_TEST (a_pursuer_makes_for_a_noise_and_closes_with_what_he_sees);
  CHB_ADD_TEST (the_worked_exchange_gives_one_hit_and_two);
  CHB_ADD_TEST (a_blow_cannot_kill_the_quarry_but_a_fall_can);
  CHB_ADD_TEST (leaving_a_fight_costs_two_and_a_foe_bars_the_way);
  CHB_ADD_TEST (three_dice_against_two_hit_as_the_rules_count);
  CHB_ADD_TEST (a_bow_has_its_exact_odds);
  CHB_ADD_TEST (an_arrow_finds_the_man_or_the_horse);
  CHB_ADD_TEST (the_chase_ends_at_the_edge_at_nightfall_or_on_foot);
  CHB_ADD_TEST (a_knight_has_the_figures_that_his_skills_give);
  return g_test_run ();
}

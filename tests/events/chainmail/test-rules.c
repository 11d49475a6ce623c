/* Turns of the Chainmail battle, with every answer scripted. Band A is side A's first, and J side B's. */
#include "events/chainmail/rules/chb-chainmail.h"
#include "events/melee/rules/chb-melee.h"
#include "support/chb-test-common.h"

#define CODE(name) CHB_CHAINMAIL_##name
#define A_FIRST                                                                                              \
  { CODE (INITIATIVE), 6 }, { CODE (INITIATIVE), 1 }
#define J_FIRST                                                                                              \
  { CODE (INITIATIVE), 1 }, { CODE (INITIATIVE), 6 }
#define STAND                                                                                                \
  {                                                                                                          \
    CODE (ORDER), CHB_BAND_STAND                                                                             \
  }
#define NO_CHARGE                                                                                            \
  {                                                                                                          \
    CODE (CHARGE), CHB_NO_TARGET_BAND                                                                        \
  }
#define DRILL(drill)                                                                                         \
  { CODE (ORDER), CHB_BAND_MANOEUVRE }, { CODE (DRILL), CHB_DRILL_##drill }
#define PLAY(...) play (CHB_SCRIPT (__VA_ARGS__))
#define BOARD (battle.board)

enum
{
  A,
  B,
  J = CHB_SIDE_BANDS,
  K
};

static ChbChainmail battle;
static ChbTables tables;
static GArray *lines;

static void
begin (void)
{
  battle = (ChbChainmail){ .turn = 1 };
  tables = *chb_test_tables ();
  tables.chainmail.battle.beaten_at = 0;
}

/* The middle of its front, in inches. */
static void
put (int band, ChbTroop troop, int figures, int x, int y, int heading)
{
  BOARD.raised.troop[band] = (int) troop;
  BOARD.raised.quality[band] = CHB_QUALITY_ELITE;
  BOARD.raised.figures[band] = BOARD.figures[band] = figures;
  BOARD.x[band] = x * CHB_INCH;
  BOARD.y[band] = y * CHB_INCH;
  BOARD.heading[band] = heading;
}

/* A faces south from 20, 10, with J far out of its way. */
static void
begin_alone (ChbTroop troop, int figures)
{
  begin ();
  put (A, troop, figures, 20, 10, 180);
  put (J, CHB_TROOP_AF, 12, 64, 46, 0);
}

static void
begin_facing (ChbTroop first, int figures, ChbTroop second, int others, int inches)
{
  begin ();
  put (A, first, figures, 20, 10, 180);
  put (J, second, others, 20, 10 + inches, 0);
}

static void
lay (ChbPatchKind kind, int y, int depth)
{
  BOARD.patches = (ChbPatches){ { (int) kind }, { 10 }, { y }, { 20 }, { depth } };
}

static void
play (const ChbCue *script)
{
  g_clear_pointer (&lines, g_array_unref);
  lines = chb_test_play_step_loosely (&chb_chainmail_rules, &battle.contest, &tables, script);
}

static const ChbLine *
line_of (int code, int nth)
{
  const ChbLine *line = chb_test_find_line (lines, code, nth);

  g_assert_nonnull (line);
  return line;
}

static int
figure (int code, int nth, int index)
{
  return line_of (code, nth)->figures.n[index];
}

static int
count (int code)
{
  int found = 0;

  while (chb_test_find_line (lines, code, found))
    found++;
  return found;
}

static gboolean
offers (int code, int nth, int option)
{
  return ((guint) line_of (code, nth)->target & CHB_BIT (option)) != 0;
}

/* A goes as far as it may, which is returned. */
static int
advance_fully (void)
{
  int y = BOARD.y[A];
  ChbChainmail before = battle;

  PLAY (A_FIRST);
  battle = before;
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), figure (CODE (ORDER), 0, 1) }, STAND);
  return (BOARD.y[A] - y) / CHB_INCH;
}

static void
horse_change_by_one_gait_a_turn (void)
{
  begin_alone (CHB_TROOP_MH, 8);
  BOARD.y[A] = 2 * CHB_INCH;
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 9 }, STAND);
  g_assert_cmpint (figure (CODE (INCHES), 0, 1), ==, 0);
  g_assert_cmpint (line_of (CODE (INCHES), 0)->target, ==, 16);
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 17 }, STAND);
  g_assert_cmpint (line_of (CODE (INCHES), 0)->target, ==, 24);
  g_assert_cmpint (BOARD.gait[A], ==, CHB_BAND_GALLOP);
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 0 }, STAND);
  g_assert_false (offers (CODE (ORDER), 0, CHB_BAND_STAND) || offers (CODE (ORDER), 0, CHB_BAND_MANOEUVRE));
  g_assert_true (BOARD.y[A] == (2 + 9 + 17 + 9) * CHB_INCH);
}

/* Eight wide, the outer corner goes 4.19 inches in 30 degrees. */
static void
a_wheel_costs_double_and_holds_the_inner_corner (void)
{
  begin_alone (CHB_TROOP_MH, 8);
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_WHEEL_LEFT }, { CODE (DEGREES), 30 }, { CODE (INCHES), 0 }, STAND);
  g_assert_cmpint (line_of (CODE (DEGREES), 0)->target, ==, 57);
  g_assert_cmpint (line_of (CODE (INCHES), 0)->target, ==, 7);
  g_assert_cmpint (BOARD.heading[A], ==, 150);
  g_assert_cmpint (BOARD.x[A], ==, 2400 - 346);
  g_assert_cmpint (BOARD.y[A], ==, 1000 + 200);
}

static void
a_wheel_of_more_than_45_degrees_allows_no_gallop (void)
{
  for (int degrees = 45; degrees <= 46; degrees++)
    {
      begin_alone (CHB_TROOP_LH, 4);
      BOARD.gait[A] = CHB_BAND_CANTER;
      PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_WHEEL_LEFT }, { CODE (DEGREES), degrees });
      g_assert_cmpint (line_of (CODE (INCHES), 0)->target, ==, degrees == 45 ? 30 - 7 : 20 - 7);
    }
}

static void
terrain_slows_and_stops (void)
{
  static const int cases[][5] = {
    /* troop, ground, its north edge and depth, the inches gone */
    { CHB_TROOP_HF, CHB_PATCH_STEEP_HILL, 8, 30, 4 },  { CHB_TROOP_HF, CHB_PATCH_GENTLE_HILL, 8, 30, 4 },
    { CHB_TROOP_HF, CHB_PATCH_GENTLE_HILL, 0, 20, 9 }, { CHB_TROOP_HF, CHB_PATCH_ROUGH, 8, 30, 9 },
    { CHB_TROOP_HF, CHB_PATCH_MARSH, 13, 30, 6 },      { CHB_TROOP_HF, CHB_PATCH_WOODS, 15, 10, 5 },
    { CHB_TROOP_MH, CHB_PATCH_ROUGH, 8, 30, 8 },       { CHB_TROOP_MH, CHB_PATCH_MARSH, 8, 30, 4 },
    { CHB_TROOP_MH, CHB_PATCH_NONE, 0, 0, 24 },        { CHB_TROOP_MH, CHB_PATCH_FORD, 14, 3, 4 },
    { CHB_TROOP_MH, CHB_PATCH_FORD, 10, 3, 3 },        { CHB_TROOP_HF, CHB_PATCH_WOODS, 5, 10, 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      begin_alone ((ChbTroop) cases[i][0], 8);
      BOARD.gait[A] = chb_board_is_horse (&BOARD, A) ? CHB_BAND_CANTER : CHB_BAND_WALK;
      lay ((ChbPatchKind) cases[i][1], cases[i][2], cases[i][3]);
      g_assert_cmpint (advance_fully (), ==, cases[i][4]);
    }
}

static void
a_charge_needs_reach_and_open_ground_to_the_front (void)
{
  for (ChbPatchKind kind = CHB_PATCH_NONE; kind < CHB_N_PATCH_KINDS; kind++)
    {
      begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 12);
      lay (kind, 14, 4);
      PLAY (J_FIRST, STAND);
      g_assert_cmpint (count (CODE (CHARGE)), ==, kind == CHB_PATCH_NONE);
    }
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 12);
  lay (CHB_PATCH_GENTLE_HILL, 0, 18);
  PLAY (J_FIRST, STAND, { CODE (CHARGE), J });
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 13);
  PLAY (J_FIRST, STAND);
  g_assert_cmpint (count (CODE (CHARGE)), ==, 0);
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 10);
  BOARD.heading[A] = 0;
  PLAY (J_FIRST, STAND);
  g_assert_cmpint (count (CODE (CHARGE)), ==, 0);
}

static void
only_a_charge_makes_contact (void)
{
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 5);
  PLAY (A_FIRST, NO_CHARGE, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 4 }, NO_CHARGE);
  g_assert_cmpint (line_of (CODE (INCHES), 0)->target, ==, 4);
  g_assert_cmpint (count (CODE (BLOWS)), ==, 0);
}

static void
losses_are_simultaneous_and_the_units_stay_locked (void)
{
  begin_facing (CHB_TROOP_HH, 2, CHB_TROOP_HF, 10, 8);
  BOARD.gait[A] = CHB_BAND_CANTER;
  PLAY (A_FIRST, { CODE (CHARGE), J }, { CODE (BLOWS), 2 }, { CODE (BLOWS), 1 }, { CODE (MORALE), 4 });
  g_assert_cmpint (line_of (CODE (BLOWS), 0)->target, ==, 6);
  g_assert_cmpint (line_of (CODE (BLOWS), 1)->target, ==, 2);
  g_assert_true (BOARD.figures[A] == 1 && BOARD.figures[J] == 8);
  g_assert_true (BOARD.y[A] == BOARD.y[J] && BOARD.gait[A] == CHB_BAND_WALK);
  PLAY (A_FIRST, { CODE (BLOWS), 0 }, { CODE (BLOWS), 0 });
  g_assert_cmpint (count (CODE (ORDER)) + count (CODE (MORALE)), ==, 0);
}

static void
a_flanked_unit_replies_with_half_and_then_faces (void)
{
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_HF, 18, 8);
  BOARD.heading[J] = 180;
  PLAY (A_FIRST, { CODE (CHARGE), J }, { CODE (BLOWS), 0 }, { CODE (BLOWS), 0 });
  g_assert_true (figure (CODE (BLOWS), 0, 3) == 5 && figure (CODE (BLOWS), 1, 2) == 6);
  g_assert_cmpint (BOARD.heading[J], ==, 0);
  PLAY (A_FIRST);
  g_assert_true (figure (CODE (BLOWS), 0, 3) == 6 && figure (CODE (BLOWS), 1, 2) == 12);
}

static void
a_front_rank_is_shared_among_its_foes (void)
{
  begin_facing (CHB_TROOP_HF, 4, CHB_TROOP_HF, 11, 8);
  put (A, CHB_TROOP_HF, 4, 17, 10, 180);
  put (B, CHB_TROOP_HF, 12, 23, 10, 180);
  BOARD.formation[B] = CHB_FORMATION_COLUMN;
  PLAY (A_FIRST, { CODE (CHARGE), J }, { CODE (CHARGE), J });
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (figure (CODE (BLOWS), i, 4), ==, ((const int[]){ 4, 6, 4, 5 })[i]);
}

static void
manoeuvres_take_their_turns (void)
{
  begin_alone (CHB_TROOP_HF, 24);
  PLAY (A_FIRST, DRILL (STEP_LEFT), STAND);
  g_assert_true (BOARD.x[A] == 23 * CHB_INCH);
  PLAY (A_FIRST, DRILL (COLUMN), STAND);
  g_assert_true (chb_board_footprint (&BOARD, &tables.chainmail, A).width == 4 * CHB_INCH);
  PLAY (A_FIRST, DRILL (FACE_RIGHT), STAND);
  PLAY (A_FIRST, DRILL (FACE_REAR), STAND);
  g_assert_cmpint (BOARD.heading[A], ==, 270);
  PLAY (A_FIRST, STAND);
  g_assert_cmpint (BOARD.heading[A], ==, 90);
  PLAY (A_FIRST, DRILL (SQUARE), STAND);
  g_assert_cmpint (BOARD.formation[A], ==, CHB_FORMATION_COLUMN);
  PLAY (A_FIRST, STAND);
  g_assert_cmpint (BOARD.formation[A], ==, CHB_FORMATION_SQUARE);
  PLAY (A_FIRST, DRILL (LINE), STAND);
  g_assert_false (offers (CODE (ORDER), 0, CHB_BAND_ADVANCE)
                  || offers (CODE (DRILL), 0, CHB_DRILL_STEP_LEFT));
  g_assert_cmpint (BOARD.formation[A], ==, CHB_FORMATION_LINE);
  begin_alone (CHB_TROOP_LH, 8);
  PLAY (A_FIRST, DRILL (COLUMN));
  g_assert_false (offers (CODE (DRILL), 0, CHB_DRILL_SQUARE)
                  || offers (CODE (DRILL), 0, CHB_DRILL_STEP_LEFT));
}

static void
a_square_has_no_flank_but_may_be_caught_forming (void)
{
  begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_HF, 24, 12);
  BOARD.heading[J] = 180;
  BOARD.formation[J] = CHB_FORMATION_SQUARE;
  PLAY (A_FIRST, { CODE (CHARGE), J });
  g_assert_true (count (CODE (FLANKS)) == 0 && figure (CODE (BLOWS), 1, 4) == 6);
  for (int die = 3; die <= 4; die++)
    {
      begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_HF, 24, 12);
      PLAY (J_FIRST, NO_CHARGE, DRILL (SQUARE), { CODE (CHARGE), J }, { CODE (CAUGHT), die },
            { CODE (CAUGHT), 3 });
      g_assert_cmpint (count (CODE (FLANKS)), ==, die == 3);
      g_assert_cmpint (battle.drill[J], ==, CHB_DRILL_NONE);
    }
}

static void
leaving_the_field_removes_a_unit (void)
{
  begin_alone (CHB_TROOP_HF, 12);
  BOARD.y[A] = 40 * CHB_INCH;
  advance_fully ();
  g_assert_cmpint (count (CODE (LEAVES)), ==, 1);
  g_assert_cmpint (battle.contest.score, ==, CHB_DAY_SOUTH);
}

static void
begin_shooting (ChbMissile missile, ChbTroop target, int inches)
{
  begin_facing (CHB_TROOP_LF, 18, target, 36, inches);
  BOARD.raised.missile[A] = (int) missile;
  BOARD.formation[J] = CHB_FORMATION_COLUMN;
}

static void
only_bows_that_stand_shoot_twice (void)
{
  begin_shooting (CHB_MISSILE_SHORT_BOW, CHB_TROOP_HF, 15);
  PLAY (A_FIRST, STAND, { CODE (SHOTS), 2 }, STAND, { CODE (SHOTS), 1 });
  g_assert_true (line_of (CODE (SHOTS), 0)->target == 12 && figure (CODE (SHOTS), 0, 3) == 11);
  g_assert_cmpint (BOARD.figures[J], ==, 33);
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 1 }, STAND);
  g_assert_cmpint (count (CODE (VOLLEY)), ==, 1);
  begin_shooting (CHB_MISSILE_LIGHT_CROSSBOW, CHB_TROOP_HF, 15);
  PLAY (A_FIRST, STAND, STAND);
  g_assert_cmpint (count (CODE (VOLLEY)), ==, 1);
}

static void
heavy_crossbows_that_march_over_half_must_beat_the_enemy (void)
{
  static const int cases[][3] = { { 5, 3, 0 }, { 5, 4, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      begin_shooting (CHB_MISSILE_HEAVY_CROSSBOW, CHB_TROOP_HF, 24);
      PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), cases[i][0] },
            { CODE (SPANNING), cases[i][1] }, { CODE (SPANNING), 3 });
      g_assert_cmpint (count (CODE (VOLLEY)), ==, cases[i][2]);
    }
  begin_shooting (CHB_MISSILE_HEAVY_CROSSBOW, CHB_TROOP_HF, 24);
  PLAY (A_FIRST, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 4 });
  g_assert_true (count (CODE (SPANNING)) == 0 && count (CODE (VOLLEY)) == 1);
}

static void
a_charge_takes_pass_through_fire_at_riders_and_mounts (void)
{
  begin_shooting (CHB_MISSILE_SHORT_BOW, CHB_TROOP_MH, 10);
  PLAY (J_FIRST, { CODE (CHARGE), A }, { CODE (PASS_THROUGH), J }, { CODE (SHOTS), 1 },
        { CODE (SHOTS_AT_MOUNTS), 2 }, { CODE (BLOWS), 0 });
  g_assert_true (figure (CODE (SHOTS), 0, 2) == 6 && figure (CODE (SHOTS), 0, 3) == 9);
  g_assert_true (figure (CODE (SHOTS_AT_MOUNTS), 0, 2) == 6 && figure (CODE (SHOTS_AT_MOUNTS), 0, 3) == 10);
  g_assert_cmpint (BOARD.figures[J], ==, 33);
  g_assert_cmpint (count (CODE (VOLLEY)), ==, 1);
}

static void
mounted_shooters_may_shoot_in_mid_move (void)
{
  begin_facing (CHB_TROOP_LH, 8, CHB_TROOP_AF, 12, 10);
  put (J, CHB_TROOP_LF, 12, 28, 20, 90);
  BOARD.raised.missile[A] = CHB_MISSILE_HORSE_CROSSBOW;
  PLAY (A_FIRST, NO_CHARGE, { CODE (ORDER), CHB_BAND_ADVANCE }, { CODE (INCHES), 20 },
        { CODE (SPLIT_MOVE), J }, STAND);
  g_assert_true (figure (CODE (VOLLEY), 0, 3) == 7 && count (CODE (VOLLEY)) == 1);
  g_assert_true (BOARD.y[A] == 30 * CHB_INCH);
}

static void
units_block_direct_fire_and_hills_and_woods_block_all (void)
{
  for (ChbMissile missile = CHB_MISSILE_SHORT_BOW; missile <= CHB_MISSILE_LIGHT_CROSSBOW; missile++)
    {
      begin_shooting (missile, CHB_TROOP_LF, 10);
      put (B, CHB_TROOP_AF, 12, 20, 11, 180);
      PLAY (A_FIRST, STAND, STAND, STAND);
      g_assert_cmpint (count (CODE (VOLLEY)), ==, 0);
      g_assert_cmpint (count (CODE (INDIRECT_VOLLEY)) > 0, ==, missile == CHB_MISSILE_SHORT_BOW);
    }
  for (ChbPatchKind kind = CHB_PATCH_GENTLE_HILL; kind <= CHB_PATCH_ROUGH; kind++)
    {
      begin_shooting (CHB_MISSILE_SHORT_BOW, CHB_TROOP_HF, 14);
      lay (kind, 14, 4);
      PLAY (A_FIRST, STAND, STAND);
      g_assert_cmpint (count (CODE (AIM)) > 0, ==, kind == CHB_PATCH_ROUGH);
    }
}

static void
twelve_militia_who_have_lost_three_need_eight (void)
{
  for (int roll = 7; roll <= 8; roll++)
    {
      begin_alone (CHB_TROOP_LF, 12);
      BOARD.raised.quality[A] = CHB_QUALITY_MILITIA;
      BOARD.figures[A] = 9;
      PLAY (A_FIRST, { CODE (MORALE), roll });
      g_assert_cmpint (BOARD.figures[A], ==, roll == 7 ? 0 : 9);
    }
  BOARD.figures[A] = 6;
  PLAY (A_FIRST);
  g_assert_true (count (CODE (MORALE)) == 0 && BOARD.figures[A] == 0);
}

/* The horse have 2 × (8 × 9 + 2 × the die), and the foot 2 × (10 × 5 + 2). */
static void
the_optional_morale_drives_the_loser_back (void)
{
  static const int cases[][3] = { { 1, 9, 0 }, { 5, 9, 180 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      begin_facing (CHB_TROOP_HH, 8, CHB_TROOP_HF, 12, 8);
      tables.chainmail.battle.post_melee = TRUE;
      PLAY (A_FIRST, { CODE (CHARGE), J }, { CODE (BLOWS), 2 }, { CODE (BLOWS), 0 },
            { CODE (AFTER_MELEE), cases[i][0] });
      g_assert_cmpint (figure (CODE (TOTALS), 0, 0), ==, 104);
      g_assert_cmpint (figure (CODE (TOTALS), 0, 1), ==, 144 + 4 * cases[i][0]);
      g_assert_cmpint (figure (CODE (RECOILS), 0, 1), ==, cases[i][1]);
      g_assert_true (BOARD.heading[J] == cases[i][2] && BOARD.foes[A] == 0);
    }
}

static void
half_its_points_or_the_smaller_share_loses (void)
{
  static const int cases[][4] = { { 1, 7, 12, CHB_DAY_UNDECIDED }, { 1, 6, 12, CHB_DAY_SOUTH },
                                  { 1, 6, 5, CHB_DAY_NORTH },      { 14, 12, 11, CHB_DAY_UNDECIDED },
                                  { 15, 12, 11, CHB_DAY_NORTH },   { 15, 9, 9, CHB_DAY_DRAWN } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      begin_alone (CHB_TROOP_HF, 12);
      tables = *chb_test_tables ();
      battle.turn = cases[i][0];
      battle.tested = CHB_BIT (A) | CHB_BIT (J);
      BOARD.figures[A] = cases[i][1];
      BOARD.figures[J] = cases[i][2];
      PLAY (A_FIRST);
      g_assert_cmpint (battle.contest.score, ==, cases[i][3]);
    }
}

static void
the_automatic_side_charges_at_bad_odds_only_from_turn_eight (void)
{
  for (int turn = 7; turn <= 8; turn++)
    {
      begin_facing (CHB_TROOP_HF, 12, CHB_TROOP_AF, 12, 10);
      battle.turn = turn;
      PLAY (A_FIRST);
      g_assert_cmpint (line_of (CODE (CHARGE), 0)->value, ==, turn == 8 ? J : CHB_NO_TARGET_BAND);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (horse_change_by_one_gait_a_turn);
  CHB_ADD_TEST (a_wheel_costs_double_and_holds_the_inner_corner);
  CHB_ADD_TEST (a_wheel_of_more_than_45_degrees_allows_no_gallop);
  CHB_ADD_TEST (terrain_slows_and_stops);
  CHB_ADD_TEST (a_charge_needs_reach_and_open_ground_to_the_front);
  CHB_ADD_TEST (only_a_charge_makes_contact);
  CHB_ADD_TEST (losses_are_simultaneous_and_the_units_stay_locked);
  CHB_ADD_TEST (a_flanked_unit_replies_with_half_and_then_faces);
  CHB_ADD_TEST (a_front_rank_is_shared_among_its_foes);
  CHB_ADD_TEST (manoeuvres_take_their_turns);
  CHB_ADD_TEST (a_square_has_no_flank_but_may_be_caught_forming);
  CHB_ADD_TEST (leaving_the_field_removes_a_unit);
  CHB_ADD_TEST (only_bows_that_stand_shoot_twice);
  CHB_ADD_TEST (heavy_crossbows_that_march_over_half_must_beat_the_enemy);
  CHB_ADD_TEST (a_charge_takes_pass_through_fire_at_riders_and_mounts);
  CHB_ADD_TEST (mounted_shooters_may_shoot_in_mid_move);
  CHB_ADD_TEST (units_block_direct_fire_and_hills_and_woods_block_all);
  CHB_ADD_TEST (twelve_militia_who_have_lost_three_need_eight);
  CHB_ADD_TEST (the_optional_morale_drives_the_loser_back);
  CHB_ADD_TEST (half_its_points_or_the_smaller_share_loses);
  CHB_ADD_TEST (the_automatic_side_charges_at_bad_odds_only_from_turn_eight);
  return g_test_run ();
}

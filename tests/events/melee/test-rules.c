/* The Grand Melee's field, turn and dusk. */
#include "events/melee/rules/chb-dusk.h"
#include "events/melee/rules/chb-honours.h"
#include "events/melee/rules/chb-melee.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

#define NORTH(letter) ((letter) - 'A')
#define SOUTH(letter) (CHB_TEAM_UNITS + (letter) - 'A')

enum
{
  N,
  NE,
  SE,
  S,
  SW,
  NW
};

static ChbMelee *
mustered (int men)
{
  ChbMelee *melee = g_new0 (ChbMelee, 1);

  melee->n_men = men;
  for (int man = 0; man < men; man++)
    {
      melee->traits[man] = (man % 2 ? CHB_TRAIT_SOUTH : 0) | (man / 2 % 5 == 0 ? CHB_TRAIT_HEAVY : 0);
      melee->eml[man] = 50 + man % 40;
      melee->worth[man] = 1;
      melee->where[man] = CHB_MUSTERED;
    }
  return melee;
}

static ChbMelee *
in_the_first_turn (void)
{
  ChbMelee *melee = mustered (0);

  melee->turn = 1;
  return melee;
}

static void
put (ChbMelee *melee, int unit, int men, ChbStand stand)
{
  melee->units[unit] = (ChbUnit){ men, stand };
  for (; men > 0; men--, melee->n_men++)
    {
      melee->traits[melee->n_men] = chb_unit_team (unit) == CHB_SIDE_B ? CHB_TRAIT_SOUTH : 0;
      melee->where[melee->n_men] = CHB_IN_UNIT + unit;
      melee->worth[melee->n_men] = 1;
    }
}

static GArray *
play (ChbMelee *melee, const ChbCue *script)
{
  return chb_test_play_step (&chb_melee_rules, &melee->contest, chb_test_tables (), script);
}

#define NORTH_LEADS                                                                                          \
  { CHB_MELEE_INITIATIVE, 6 }, { CHB_MELEE_INITIATIVE, 1 }
#define HITS(n)                                                                                              \
  {                                                                                                          \
    CHB_MELEE_HITS, n                                                                                        \
  }

/* "unit>target:dice" for each roll, in order. */
static char *
list_rolls (const GArray *lines)
{
  GString *rolls = g_string_new (NULL);
  const ChbLine *line;

  for (int i = 0; (line = chb_test_find_line (lines, CHB_MELEE_HITS, i)); i++)
    {
      const int *n = line->figures.n;

      g_string_append_printf (rolls, "%c>%c:%d ",
                              n[0] < CHB_TEAM_UNITS ? 'A' + n[0] : '1' + n[0] - CHB_TEAM_UNITS,
                              n[1] < CHB_TEAM_UNITS ? 'A' + n[1] : '1' + n[1] - CHB_TEAM_UNITS, n[3]);
    }
  return g_strchomp (g_string_free (rolls, FALSE));
}

static void
eight_mani_have_four_dice_and_break_at_six (void)
{
  ChbUnit unit = { .men = 36 };

  g_assert_cmpint (chb_unit_strength (&unit, chb_test_tables ()), ==, 8);
  g_assert_cmpint (chb_unit_dice (&unit, chb_test_tables ()), ==, 4);
  g_assert_cmpint (chb_unit_breakpoint (&unit, chb_test_tables ()), ==, 6);
}

static void
fourteen_dice_are_divided_evenly (void)
{
  for (int enemies = 2; enemies <= 3; enemies++)
    {
      g_autofree ChbMelee *melee = in_the_first_turn ();
      g_autoptr (GArray) lines = NULL;

      put (melee, NORTH ('A'), 140, (ChbStand){ 10, 10, S });
      put (melee, SOUTH ('A'), 10, (ChbStand){ 9, 10, NE });
      put (melee, SOUTH ('B'), 10, (ChbStand){ 10, 11, N });
      if (enemies == 3)
        put (melee, SOUTH ('C'), 10, (ChbStand){ 11, 10, NW });
      lines = play (melee, enemies == 2 ? CHB_SCRIPT (NORTH_LEADS, { CHB_MELEE_DIRECTION, 1 }, HITS (0),
                                                      HITS (0), HITS (0), HITS (0))
                                        : CHB_SCRIPT (NORTH_LEADS, { CHB_MELEE_DIRECTION, 1 }, HITS (0),
                                                      HITS (0), HITS (0), HITS (0), HITS (0), HITS (0)));
      CHB_ASSERT_GIVES (list_rolls (lines),
                        enemies == 2 ? "A>1:7 1>A:1 A>2:7 2>A:1" : "A>1:5 1>A:1 A>2:5 2>A:1 A>3:4 3>A:1");
    }
}

static void
a_flanker_rolls_triple_and_the_flanked_none (void)
{
  g_autofree ChbMelee *melee = in_the_first_turn ();
  g_autoptr (GArray) lines = NULL;

  put (melee, NORTH ('A'), 180, (ChbStand){ 10, 10, S });
  put (melee, SOUTH ('A'), 100, (ChbStand){ 10, 11, S });
  lines = play (melee, CHB_SCRIPT (NORTH_LEADS, HITS (3)));
  CHB_ASSERT_GIVES (list_rolls (lines), "A>1:54");
  g_assert_cmpint (melee->units[SOUTH ('A')].casualties, ==, 3);
}

/* A touches 1 and 2; 2 touches A, B and C; 3 is in C's rear. A fourth southern unit stands where any step of
 * B's would make contact. */
static void
the_four_area_example (void)
{
  g_autofree ChbMelee *melee = in_the_first_turn ();
  g_autoptr (GArray) lines = NULL;
  const ChbLine *breakthrough;

  put (melee, NORTH ('A'), 60, (ChbStand){ 9, 9, S });
  put (melee, NORTH ('B'), 60, (ChbStand){ 10, 9, S });
  put (melee, NORTH ('C'), 60, (ChbStand){ 11, 9, SW });
  put (melee, SOUTH ('A'), 60, (ChbStand){ 8, 10, NE });
  put (melee, SOUTH ('B'), 60, (ChbStand){ 10, 10, N });
  put (melee, SOUTH ('C'), 60, (ChbStand){ 12, 9, SW });
  put (melee, SOUTH ('D'), 60, (ChbStand){ 10, 11, N });
  lines =
      play (melee, CHB_SCRIPT (NORTH_LEADS, { CHB_MELEE_MOVE, CHB_MOVE_STAND }, { CHB_MELEE_DIRECTION, 2 },
                               HITS (9), HITS (1), HITS (1), HITS (3), HITS (1), HITS (6), HITS (0)));

  CHB_ASSERT_GIVES (list_rolls (lines), "3>C:18 A>1:3 1>A:6 A>2:3 2>A:3 B>2:6 2>B:3");
  g_assert_cmpint (melee->units[NORTH ('C')].men, ==, 0);
  g_assert_cmpint (melee->units[SOUTH ('B')].men, ==, 0);
  breakthrough = chb_test_find_line (lines, CHB_MELEE_BREAKTHROUGH, 0);
  g_assert_cmpint (breakthrough->figures.n[0], ==, SOUTH ('C'));
  g_assert_true (breakthrough->target & (int) CHB_BIT (CHB_MOVE_WHEEL_LEFT));
  g_assert_null (chb_test_find_line (lines, CHB_MELEE_BREAKTHROUGH, 1));
}

static void
initiative_is_harder_to_keep_and_lost_after_three_wins (void)
{
  g_autofree ChbMelee *melee = in_the_first_turn ();

  g_array_unref (
      play (melee, CHB_SCRIPT ({ CHB_MELEE_INITIATIVE, 3 }, { CHB_MELEE_INITIATIVE, 3 }, NORTH_LEADS)));
  g_array_unref (
      play (melee, CHB_SCRIPT ({ CHB_MELEE_INITIATIVE, 4 }, { CHB_MELEE_INITIATIVE, 2 }, NORTH_LEADS)));
  g_array_unref (
      play (melee, CHB_SCRIPT ({ CHB_MELEE_INITIATIVE, 5 }, { CHB_MELEE_INITIATIVE, 1 }, NORTH_LEADS)));
  g_assert_cmpint (melee->last_winner, ==, CHB_SIDE_A);
  g_array_unref (play (melee, CHB_SCRIPT ({ CHB_END_OF_SCRIPT, 0 })));
  g_assert_cmpint (melee->last_winner, ==, CHB_SIDE_B);
}

static void
a_unit_wheels_once_must_keep_moving_and_stops_at_contact (void)
{
  ChbUnit units[CHB_N_UNITS] = { [0] = { 30, { 10, 5, S }, .heavy = TRUE } };
  const guint four_each_way =
      0xF << CHB_MOVE_AHEAD | 0xF << CHB_MOVE_WHEEL_LEFT | 0xF << CHB_MOVE_WHEEL_RIGHT;

  g_assert_cmphex (chb_units_legal_moves (units, 0, chb_test_tables ()), ==,
                   four_each_way | CHB_BIT (CHB_MOVE_STAND));
  units[0].has_moved = TRUE;
  units[SOUTH ('A')] = (ChbUnit){ 30, { 10, 8, N } };
  g_assert_cmphex (chb_units_legal_moves (units, 0, chb_test_tables ()), ==,
                   four_each_way & ~(0xCU << CHB_MOVE_AHEAD));
  units[0].stand.row = 7;
  g_assert_cmphex (chb_units_legal_moves (units, 0, chb_test_tables ()), ==, 0);
  units[0].stand = (ChbStand){ 1, CHB_MELEE_ROWS - 1, S };
  g_assert_cmphex (chb_units_legal_moves (units, 0, chb_test_tables ()), ==,
                   CHB_BIT (CHB_MOVE_STAND) | CHB_BIT (CHB_MOVE_TURN_LEFT) | CHB_BIT (CHB_MOVE_TURN_RIGHT));
}

static gboolean
touches_an_enemy (const ChbUnit *units, int unit, ChbStand stand)
{
  for (int other = 0; other < CHB_N_UNITS; other++)
    if (units[other].men > 0 && chb_unit_team (other) != chb_unit_team (unit)
        && chb_stand_distance (stand, units[other].stand) == 1)
      return TRUE;
  return FALSE;
}

/* Judged from where it stood and where it went, without the rules' own list of moves. */
static void
assert_legal (const ChbUnit *units, int unit, ChbStand to)
{
  ChbStand at = units[unit].stand;
  int turn = (to.facing - at.facing + CHB_N_FACINGS) % CHB_N_FACINGS, hexes = chb_stand_distance (at, to);

  g_assert_true (turn <= 1 || turn == CHB_N_FACINGS - 1);
  g_assert_cmpint (hexes, <=, units[unit].heavy ? 4 : 5);
  for (at.facing = to.facing; hexes > 0; hexes--)
    {
      g_assert_false (touches_an_enemy (units, unit, at));
      at = chb_stand_after (at, CHB_MOVE_AHEAD);
      g_assert_true (chb_stand_is_on_ground (at));
      for (int other = 0; other < CHB_N_UNITS; other++)
        g_assert_false (units[other].men > 0 && chb_stand_distance (at, units[other].stand) == 0);
    }
  g_assert_cmpint (chb_stand_distance (at, to), ==, 0);
}

static void
assert_moves_are_legal (ChbUnit *units, const GArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const int *n = g_array_index (lines, ChbLine, i).figures.n;

      if (g_array_index (lines, ChbLine, i).code != CHB_MELEE_UNIT)
        continue;
      if (units[n[0]].men > 0 && n[4] != 0)
        assert_legal (units, n[0], (ChbStand){ n[1], n[2], n[3] });
      units[n[0]] = (ChbUnit){ ABS (n[4]), { n[1], n[2], n[3] }, .heavy = n[4] < 0 };
    }
}

static void
assert_everyone_is_in_one_place (const ChbMelee *melee)
{
  int men[CHB_N_UNITS] = { 0 };

  for (int man = 0; man < melee->n_men; man++)
    {
      g_assert_cmpint (melee->where[man], >=, CHB_RESTING);
      g_assert_cmpint (melee->captor[man] > 0, ==, melee->where[man] == CHB_CAPTIVE);
      if (melee->where[man] == CHB_CAPTIVE)
        g_assert_cmpint (chb_man_team (melee->traits[melee->captor[man] - 1]), !=,
                         chb_man_team (melee->traits[man]));
      if (melee->where[man] >= CHB_IN_UNIT)
        {
          g_assert_cmpint (chb_unit_team (melee->where[man] - CHB_IN_UNIT), ==,
                           chb_man_team (melee->traits[man]));
          men[melee->where[man] - CHB_IN_UNIT]++;
        }
    }
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    g_assert_cmpint (melee->units[unit].men, ==, men[unit]);
}

static void
seeded_days_keep_the_rules (void)
{
  for (int men = 2; men <= 1000; men += men < 20 ? 1 : 14)
    {
      g_autofree ChbMelee *melee = mustered (men);
      ChbUnit seen[CHB_N_UNITS] = { { 0 } };
      int steps = 0;

      for (; melee->contest.ending == CHB_ENDING_NONE; steps++)
        {
          g_autoptr (GArray) lines = chb_transcript_new ();
          ChbDice dice = { .rng = chb_rng_branch (chb_rng_new (men, "day"), steps), .transcript = lines };

          chb_melee_rules.step (&melee->contest, chb_test_tables (), &dice);
          assert_moves_are_legal (seen, lines);
          assert_everyone_is_in_one_place (melee);
        }
      g_assert_cmpint (steps, ==, 1 + 32);
    }
}

/* The team's moves are answered at random, as the table would answer them. */
static void
step_against_chance (ChbMelee *melee, ChbSide team, ChbRng *rng)
{
  g_autofree ChbMelee *start = g_memdup2 (melee, sizeof *melee);
  g_autoptr (GArray) answers = chb_transcript_new ();
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbRng stream = chb_rng_branch (*rng, 0);

  for (;;)
    {
      ChbDice dice = { .rng = stream,
                       .asked = CHB_BIT (team),
                       .answers = (const ChbLine *) answers->data,
                       .n_answers = answers->len,
                       .transcript = g_array_set_size (lines, 0) };

      *melee = *start;
      chb_melee_rules.step (&melee->contest, chb_test_tables (), &dice);
      if (!dice.stopped)
        return;
      if (dice.question.code == CHB_MELEE_MOVE || dice.question.code == CHB_MELEE_BREAKTHROUGH)
        do
          dice.question.value = chb_rng_die (rng, CHB_N_MOVES) - 1;
        while (!chb_line_allows (&dice.question, dice.question.value, NULL));
      dice.question.source = CHB_SOURCE_TYPED;
      g_array_append_val (lines, dice.question);
      g_array_set_size (answers, 0);
      for (guint i = 0; i < lines->len; i++)
        if (g_array_index (lines, ChbLine, i).kind != CHB_LINE_NOTE)
          g_array_append_val (answers, g_array_index (lines, ChbLine, i));
    }
}

static void
the_commander_beats_random_moves_on_seven_days_in_ten (void)
{
  int won = 0;

  for (int day = 0; day < 200; day++)
    {
      g_autofree ChbMelee *melee = mustered (300);
      ChbSide at_random = day % 2 ? CHB_SIDE_A : CHB_SIDE_B;

      while (melee->contest.ending == CHB_ENDING_NONE)
        {
          ChbRng rng = chb_rng_branch (chb_rng_new (day, "chance"), melee->turn);

          step_against_chance (melee, at_random, &rng);
        }
      won += melee->contest.score == (at_random == CHB_SIDE_A ? CHB_DAY_SOUTH : CHB_DAY_NORTH) ? 1 : 0;
    }
  g_test_message ("The commander won %d of 200", won);
  g_assert_cmpint (won, >=, 140);
}

static ChbDusk
at_dusk (gboolean captive, int breaks)
{
  ChbDusk dusk = { .breaks = breaks, .captive = captive, .player = TRUE };
  ChbFighter *knight = &dusk.contest.side[CHB_SIDE_A];

  knight->attribute[CHB_ENDURANCE] = 13;
  knight->skill[CHB_SKILL_BROADSWORD] = 80;
  knight->skill[CHB_SKILL_RIDING] = 90;
  knight->armour[CHB_ASPECT_BLUNT][CHB_PLACE_SKULL] = 13;
  knight->armour[CHB_ASPECT_BLUNT][CHB_PLACE_GROIN] = 4;
  return dusk;
}

static void
armour_comes_off_the_points_and_injuries_do_not_lower_the_claim (void)
{
  ChbDusk dusk = at_dusk (FALSE, 1);
  g_autoptr (GArray) lines = chb_test_play_step (
      &chb_dusk_rules, &dusk.contest, chb_test_tables (),
      CHB_SCRIPT ({ CHB_DUSK_COUNT, 3 }, { CHB_DUSK_MORE, 1 }, { CHB_DUSK_SEVERITY, 5 }, { CHB_DUSK_ZONE, 1 },
                  { CHB_CODE_LOCATION, 1 }, { CHB_DUSK_POINTS, 10 }, { CHB_DUSK_SEVERITY, 6 },
                  { CHB_DUSK_ZONE, 4 }, { CHB_CODE_LOCATION, 72 }, { CHB_DUSK_POINTS, 7 },
                  { CHB_DUSK_PROWESS, 85 }, { CHB_DUSK_ACCLAIM, 61 }));

  g_assert_cmpint (dusk.contest.side[CHB_SIDE_A].injury_points, ==, 13);
  g_assert_null (chb_test_find_line (lines, CHB_CODE_WOUND, 1));
  g_assert_cmpint (dusk.contest.score, ==, 60);

  dusk = at_dusk (FALSE, 0);
  g_array_unref (chb_test_play_step (
      &chb_dusk_rules, &dusk.contest, chb_test_tables (),
      CHB_SCRIPT ({ CHB_DUSK_COUNT, 2 }, { CHB_DUSK_PROWESS, 84 }, { CHB_DUSK_ACCLAIM, 30 })));
  g_assert_cmpint (dusk.contest.score, ==, CHB_ACCLAIMED);
}

static void
a_captive_gets_the_mildest_wound_that_could_have_stunned_him (void)
{
  ChbDusk dusk = at_dusk (TRUE, 0);
  g_autoptr (GArray) lines = chb_test_play_step (&chb_dusk_rules, &dusk.contest, chb_test_tables (),
                                                 CHB_SCRIPT ({ CHB_DUSK_COUNT, 2 }, { CHB_DUSK_POINTS, 2 }));
  const int *wound = chb_test_find_line (lines, CHB_CODE_WOUND, 0)->figures.n;

  /* Two shock dice cannot pass Endurance 13, and three can. 12 IP less 13 armour is still 1. */
  g_assert_true (wound[0] == CHB_PLACE_SKULL && wound[2] == CHB_SEVERITY_SERIOUS && wound[3] == 1);
  g_assert_cmpint (dusk.contest.score, ==, 0);
}

static void
a_unit_does_not_break_because_the_marshals_thin_it (void)
{
  g_autofree ChbMelee *melee = in_the_first_turn ();
  g_autoptr (GArray) lines = NULL;

  /* 31 men are seven mani and break at 6; 30 are six, and break at 5. */
  put (melee, NORTH ('A'), 31, (ChbStand){ 10, 10, S });
  put (melee, SOUTH ('A'), 30, (ChbStand){ 10, 11, N });
  melee->units[NORTH ('A')].casualties = 5;
  melee->marshals[0] = CHB_MARSHALS_SEND_OFF;
  lines = play (melee, CHB_SCRIPT (NORTH_LEADS, HITS (0), HITS (0)));
  g_assert_null (chb_test_find_line (lines, CHB_MELEE_BROKEN, 0));
  g_assert_cmpint (melee->units[NORTH ('A')].men, ==, 30);
  g_assert_cmpint (melee->units[NORTH ('A')].casualties, ==, 4);
}

static void
the_twice_broken_and_the_hurt_stay_in_the_lists (void)
{
  g_autofree ChbMelee *melee = in_the_first_turn ();
  g_autofree ChbTables *tables = g_memdup2 (chb_test_tables (), sizeof (ChbTables));

  tables->melee.capture_on = 0;
  put (melee, NORTH ('A'), 5, (ChbStand){ 10, 10, S });
  put (melee, SOUTH ('A'), 5, (ChbStand){ 10, 11, N });
  melee->breaks[1] = melee->breaks[3] = 1;
  melee->traits[2] |= CHB_TRAIT_HURT;
  melee->traits[3] |= CHB_TRAIT_PLAYER;
  g_array_unref (chb_test_play_step (&chb_melee_rules, &melee->contest, tables,
                                     CHB_SCRIPT (NORTH_LEADS, HITS (0), HITS (1), { CHB_MELEE_ESCAPE, 6 },
                                                 { CHB_MELEE_RIDES_AGAIN, TRUE })));
  while (melee->units[NORTH ('A')].men == 0)
    chb_melee_rules.step (&melee->contest, tables, &(ChbDice){ .rng = chb_rng_new (melee->turn, "day") });
  g_assert_cmpint (melee->turn, ==, 1 + 8 + 1);
  for (int man = 0; man < 5; man++)
    g_assert_cmpint (melee->where[man], ==, man == 1 || man == 2 ? CHB_RESTING : CHB_IN_UNIT + NORTH ('A'));
}

static void
a_helmed_eye_is_not_bruised_and_ten_points_are_minor (void)
{
  ChbDusk dusk = at_dusk (FALSE, 0);
  g_autoptr (GArray) lines = NULL;
  ChbWoundFigures wound;

  dusk.player = FALSE;
  dusk.contest.side[CHB_SIDE_A].armour[CHB_ASPECT_BLUNT][CHB_PLACE_EYE] = 6;
  dusk.contest.side[CHB_SIDE_A].armour[CHB_ASPECT_BLUNT][CHB_PLACE_FACE] = 7;
  lines = chb_test_play_step (&chb_dusk_rules, &dusk.contest, chb_test_tables (),
                              CHB_SCRIPT ({ CHB_DUSK_COUNT, 3 }, { CHB_DUSK_SEVERITY, 6 },
                                          { CHB_DUSK_ZONE, 1 }, { CHB_CODE_LOCATION, 20 },
                                          { CHB_CODE_FLANK, 1 }, { CHB_DUSK_POINTS, 7 }));
  wound = chb_test_find_line (lines, CHB_CODE_WOUND, 0)->figures.wound;
  g_assert_true (wound.place == CHB_PLACE_FACE && wound.severity == CHB_SEVERITY_MINOR && wound.points == 10);
}

static void
the_champion_is_acclaimed_or_else_the_winners_best (void)
{
  ChbMerit merits[] = {
    { .is_free = FALSE, .team = CHB_SIDE_A, .worth = 9 },
    { .is_free = TRUE, .team = CHB_SIDE_B, .worth = 5 },
    { .is_free = TRUE, .team = CHB_SIDE_A, .worth = 2, .breaks = 0, .prowess = 99 },
    { .is_free = TRUE, .team = CHB_SIDE_A, .worth = 3, .breaks = 2, .prowess = 90 },
    { .is_free = TRUE, .team = CHB_SIDE_A, .worth = 3, .breaks = 1, .prowess = 60 },
    { .is_free = TRUE, .team = CHB_SIDE_A, .worth = 3, .breaks = 1, .prowess = 61 },
  };

  g_assert_cmpint (chb_merits_nominate (merits, 6, CHB_DAY_NORTH), ==, 5);
  g_assert_cmpint (chb_merits_nominate (merits, 6, CHB_DAY_DRAWN), ==, 1);
  g_assert_cmpint (chb_merits_nominate (merits, 2, CHB_DAY_NORTH), ==, 1);
  g_assert_cmpint (chb_merits_nominate (merits, 1, CHB_DAY_NORTH), ==, -1);
  merits[2].is_acclaimed = TRUE;
  g_assert_cmpint (chb_merits_nominate (merits, 6, CHB_DAY_SOUTH), ==, 2);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (eight_mani_have_four_dice_and_break_at_six);
  CHB_ADD_TEST (fourteen_dice_are_divided_evenly);
  CHB_ADD_TEST (a_flanker_rolls_triple_and_the_flanked_none);
  CHB_ADD_TEST (the_four_area_example);
  CHB_ADD_TEST (initiative_is_harder_to_keep_and_lost_after_three_wins);
  CHB_ADD_TEST (a_unit_wheels_once_must_keep_moving_and_stops_at_contact);
  CHB_ADD_TEST (seeded_days_keep_the_rules);
  CHB_ADD_TEST (the_commander_beats_random_moves_on_seven_days_in_ten);
  CHB_ADD_TEST (armour_comes_off_the_points_and_injuries_do_not_lower_the_claim);
  CHB_ADD_TEST (a_captive_gets_the_mildest_wound_that_could_have_stunned_him);
  CHB_ADD_TEST (a_unit_does_not_break_because_the_marshals_thin_it);
  CHB_ADD_TEST (the_twice_broken_and_the_hurt_stay_in_the_lists);
  CHB_ADD_TEST (a_helmed_eye_is_not_bruised_and_ten_points_are_minor);
  CHB_ADD_TEST (the_champion_is_acclaimed_or_else_the_winners_best);
  return g_test_run ();
}

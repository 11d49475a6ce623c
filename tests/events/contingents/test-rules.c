/* The battle of contingents: its worked cases, its exact figures, and legal play over many seeds. */
#include "events/contingents/rules/chb-contingents.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

#define CODE(name) CHB_CONTINGENTS_##name
#define BOTH (CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B))
#define HOLD                                                                                                 \
  {                                                                                                          \
    CODE (ORDERS), CHB_OPTION_ALL_HOLD                                                                       \
  }
#define HIT(roll)                                                                                            \
  {                                                                                                          \
    CODE (HIT), roll                                                                                         \
  }
#define DICE(first, second)                                                                                  \
  { CODE (PRODUCT), first }, { CODE (PRODUCT), second }
#define STANDS(...) ((const int[CHB_N_STAND_KINDS]){ __VA_ARGS__ })

enum
{
  A,
  B,
  C,
  D,
  E,
  F,
  G,
  H
};

/* Side A is about to move, and nothing short of the last stand beats a side. */
static ChbContingents *
in_the_first_half_bound (void)
{
  ChbContingents *battle = g_new0 (ChbContingents, 1);

  battle->asks_every_roll = TRUE;
  battle->half_bound = 1;
  battle->starting_points[CHB_SIDE_A] = battle->starting_points[CHB_SIDE_B] = 1;
  return battle;
}

static void
put (ChbContingents *battle, int contingent, int column, int row, const int *stands)
{
  battle->ground.column[contingent] = column;
  battle->ground.row[contingent] = row;
  memcpy (battle->ground.stands[contingent], stands, sizeof battle->ground.stands[contingent]);
}

static ChbContingents *
far_apart (const int *first, const int *second)
{
  ChbContingents *battle = in_the_first_half_bound ();

  put (battle, A, 0, 0, first);
  put (battle, E, 0, 9, second);
  return battle;
}

static ChbContingents *
in_contact (const int *first, const int *second)
{
  ChbContingents *battle = in_the_first_half_bound ();

  put (battle, A, 0, 4, first);
  put (battle, E, 0, 5, second);
  return battle;
}

static ChbFighter
knight_of (int broadsword, int riding, int initiative)
{
  ChbFighter knight = { .attribute[CHB_ENDURANCE] = 12, .can_die = TRUE };

  knight.skill[CHB_SKILL_BROADSWORD] = broadsword;
  knight.skill[CHB_SKILL_RIDING] = riding;
  knight.skill[CHB_SKILL_INITIATIVE] = initiative;
  knight.armour[CHB_ASPECT_BLUNT][CHB_PLACE_THORAX] = 4;
  return knight;
}

static int
lead (ChbContingents *battle, int contingent, ChbStandKind kind, ChbFighter knight, guint traits)
{
  int leader =
      chb_contingents_enlist (battle, chb_contingent_side (contingent), contingent % CHB_SIDE_CONTINGENTS + 1,
                              &knight, traits, chb_test_tables ());

  battle->ground.kind[leader] = (int) kind;
  battle->ground.state[leader] = CHB_LEADER_LEADING;
  return leader;
}

static GArray *
play (ChbContingents *battle, const ChbCue *script)
{
  return chb_test_play_step (&chb_contingents_rules, &battle->contest, chb_test_tables (), script);
}

static void
play_unasked (ChbContingents *battle, ChbRng rng, GArray *lines)
{
  ChbDice dice = { .rng = rng, .transcript = lines };

  chb_contingents_rules.step (&battle->contest, chb_test_tables (), &dice);
}

static const ChbLine *
line_of (const GArray *lines, int code, int nth)
{
  const ChbLine *line = chb_test_find_line (lines, code, nth);

  g_assert_nonnull (line);
  return line;
}

static void
assert_stands (const ChbContingents *battle, int contingent, const int *stands)
{
  CHB_FOREACH_STAND_KIND (kind)
    g_assert_cmpint (battle->ground.stands[contingent][kind], ==, stands[kind]);
}

static int
renown_of (const GArray *lines, int leader)
{
  const ChbLine *line;
  int renown = 0;

  for (int i = 0; (line = chb_test_find_line (lines, CODE (RENOWN), i)); i++)
    renown += line->figures.n[0] == leader ? line->figures.n[1] : 0;
  return renown;
}

static void
knights_ride_down_untrained_foot (void)
{
  g_autofree ChbContingents *battle = far_apart (STANDS (1, 1, 1, 1, 1), STANDS (1, 1, 1, 1, 1));
  g_autoptr (GArray) lines =
      play (battle, CHB_SCRIPT ({ CODE (RIDE), 40 }, { CODE (ANSWER), 85 }, { CODE (DRAW_STAND), 4 },
                                HIT (20), HIT (60), DICE (4, 7), HOLD));
  const int *result = line_of (lines, CODE (BEATS), 0)->figures.n;

  g_assert_cmpint (line_of (lines, CODE (DRAW_STAND), 0)->sides, ==, 4);
  g_assert_cmpint (line_of (lines, CODE (MEETS), 0)->figures.n[1], ==, CHB_STAND_UF);
  g_assert_cmpint (line_of (lines, CODE (HIT), 0)->target, ==, 90);
  g_assert_cmpint (line_of (lines, CODE (HIT), 1)->target, ==, 10);
  g_assert_cmpint (line_of (lines, CODE (PRODUCT), 0)->figures.n[3], ==, 3);
  g_assert_cmpint (line_of (lines, CODE (PRODUCT), 1)->figures.n[3], ==, 1);
  g_assert_cmpint (result[0], ==, A);
  g_assert_cmpint (result[2], ==, 12);
  g_assert_cmpint (result[3], ==, 7);
  g_assert_cmpint (battle->ground.casualties[A], ==, 1);
  g_assert_cmpint (battle->ground.casualties[E], ==, 5);
  g_assert_cmpint (battle->ground.row[E], ==, 9);
}

static void
knights_who_are_alone_fight_although_they_fail_to_answer (void)
{
  g_autofree ChbContingents *battle = far_apart (STANDS (1), STANDS (2));
  g_autoptr (GArray) lines = play (
      battle, CHB_SCRIPT ({ CODE (RIDE), 70 }, { CODE (ANSWER), 71 }, HIT (51), HIT (51), DICE (5, 5), HOLD));

  g_assert_cmpint (line_of (lines, CODE (MEETS), 0)->figures.n[1], ==, CHB_STAND_MK);
  g_assert_nonnull (chb_test_find_line (lines, CODE (EVEN), 0));
  g_assert_cmpint (battle->ground.casualties[A], ==, 1);
  g_assert_cmpint (battle->ground.casualties[E], ==, 1);
}

static ChbContingents *
owing (int casualties, const int *stands)
{
  ChbContingents *battle = far_apart (STANDS (0, 1), stands);

  battle->ground.casualties[E] = casualties;
  return battle;
}

static void
twelve_points_are_paid_in_either_way (void)
{
  g_autofree ChbContingents *first = owing (12, STANDS (1, 1, 2, 1, 1));
  g_autofree ChbContingents *second = owing (12, STANDS (1, 1, 2, 1, 1));
  g_autoptr (GArray) lines =
      play (first, CHB_SCRIPT (HOLD, { CODE (REMOVE), CHB_STAND_FK }, { CODE (REMOVE), CHB_STAND_TA }));

  g_array_unref (
      play (second, CHB_SCRIPT (HOLD, { CODE (REMOVE), CHB_STAND_MA }, { CODE (REMOVE), CHB_STAND_MA })));
  assert_stands (first, E, STANDS (1, 0, 2, 0, 1));
  assert_stands (second, E, STANDS (1, 1, 0, 1, 1));
  g_assert_cmpint (first->ground.casualties[E], ==, 0);
  g_assert_cmpint (second->ground.casualties[E], ==, 0);
  /* With 4 CP left, nothing dearer is offered. */
  g_assert_cmpint (line_of (lines, CODE (REMOVE), 1)->target, ==,
                   CHB_BIT (CHB_STAND_TA) | CHB_BIT (CHB_STAND_UF));
}

static void
the_automatic_side_pays_all_it_can_with_the_least_loss (void)
{
  static const struct
  {
    int casualties, stands[CHB_N_STAND_KINDS];
    gboolean knights_are_led;
    int left[CHB_N_STAND_KINDS], carried;
  } cases[] = {
    { 9, { 1, 1, 1, 1, 1 }, FALSE, { 1, 1, 1, 1, 1 }, 9 },
    { 11, { 1, 1, 1, 1, 1 }, FALSE, { 0, 1, 1, 1, 1 }, 1 },
    { 11, { 1, 1, 1, 1, 1 }, TRUE, { 1, 1, 0, 0, 1 }, 1 },
    { 12, { 1, 1, 2, 1, 1 }, FALSE, { 1, 1, 0, 1, 1 }, 0 },
    { 17, { 1, 2, 0, 0, 0 }, FALSE, { 1, 0, 0, 0, 0 }, 1 },
    { 19, { 3, 0, 0, 0, 0 }, FALSE, { 2, 0, 0, 0, 0 }, 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree ChbContingents *battle = owing (cases[i].casualties, cases[i].stands);

      if (cases[i].knights_are_led)
        lead (battle, E, CHB_STAND_MK, knight_of (70, 70, 70), 0);
      g_array_unref (play (battle, CHB_SCRIPT (HOLD)));
      assert_stands (battle, E, cases[i].left);
      g_assert_cmpint (battle->ground.casualties[E], ==, cases[i].carried);
    }
}

static void
the_muster_follows_the_rolls (void)
{
  g_autofree ChbContingents *battle = g_new0 (ChbContingents, 1);
  static const int rolls[] = { 1, 33, 20, 33, 5, 33, 34, 66, 67, 100 };
  ChbCue script[25] = { [20] = { CODE (FIRST_MOVE), 4 },
                        { CODE (FIRST_MOVE), 4 },
                        { CODE (FIRST_MOVE), 3 },
                        { CODE (FIRST_MOVE), 9 },
                        { CHB_END_OF_SCRIPT } };

  for (int i = 0; i < 20; i++)
    script[i] = (ChbCue){ CODE (LEVY), rolls[i % 10] };
  battle->asks_every_roll = TRUE;
  battle->ground.stands[G][CHB_STAND_TA] = 2;
  g_array_unref (play (battle, script));

  g_assert_cmpint (chb_ground_count_stands (&battle->ground, A), ==, 15);
  g_assert_cmpint (chb_ground_points (&battle->ground, A, chb_test_tables ()), ==, 90);
  assert_stands (battle, B, STANDS (3, 2, 2, 1, 1));
  g_assert_cmpint (chb_ground_points (&battle->ground, B, chb_test_tables ()), ==, 64);
  g_assert_cmpint (battle->starting_points[CHB_SIDE_A], ==, 90 + 64 + 90 + 64);
  g_assert_cmpint (battle->starting_points[CHB_SIDE_B], ==, 8);
  g_assert_cmpint (battle->first, ==, CHB_SIDE_B);
  g_assert_cmpint (chb_ground_at (&battle->ground, 1, 0), ==, B);
  g_assert_cmpint (chb_ground_at (&battle->ground, 2, 9), ==, G);
  g_assert_cmpint (chb_ground_at (&battle->ground, 3, 9), ==, -1);
}

static void
half_the_chance_scores_two_hits (void)
{
  g_assert_cmpint (chb_contingents_count_hits (45, 90), ==, 2);
  g_assert_cmpint (chb_contingents_count_hits (46, 90), ==, 1);
  g_assert_cmpint (chb_contingents_count_hits (90, 90), ==, 1);
  g_assert_cmpint (chb_contingents_count_hits (91, 90), ==, 0);
  g_assert_cmpint (chb_contingents_count_hits (28, 55), ==, 1);
}

static void
groups_strike_by_their_points (void)
{
  g_autofree ChbContingents *close = in_contact (STANDS (1, 0, 1, 0, 1), STANDS (0, 1, 0, 2, 0));
  g_autofree ChbContingents *uneven = in_contact (STANDS (1, 1, 1), STANDS (0, 0, 0, 0, 1));
  g_autoptr (GArray) close_lines =
      play (close, CHB_SCRIPT (HIT (30), HIT (60), HIT (61), HIT (21), HIT (41), HIT (41), DICE (1, 2)));
  g_autoptr (GArray) uneven_lines =
      play (uneven, CHB_SCRIPT (HIT (91), HIT (91), HIT (91), HIT (11), DICE (1, 3)));

  for (int i = 0; i < 6; i++)
    g_assert_cmpint (line_of (close_lines, CODE (HIT), i)->target, ==, i < 3 ? 60 : 40);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (line_of (uneven_lines, CODE (HIT), i)->target, ==, i < 3 ? 90 : 10);
  /* 1 x (3 + 3) loses to 2 x (3 + 1), and falls back; 1 x 3 against 3 x 1 moves nobody. */
  g_assert_cmpint (close->ground.casualties[A], ==, 1 + 1 + 2);
  g_assert_cmpint (close->ground.casualties[E], ==, 1 + 3);
  g_assert_cmpint (close->ground.row[A], ==, 3);
  g_assert_cmpint (uneven->ground.row[A], ==, 4);
  g_assert_cmpint (uneven->ground.row[E], ==, 5);
}

static void
an_unopposed_group_faces_no_points (void)
{
  g_autofree ChbContingents *battle = in_contact (STANDS (0, 0, 0, 3, 1), STANDS (0, 0, 0, 0, 1));
  g_autoptr (GArray) lines = NULL;

  put (battle, F, 0, 6, STANDS (0, 1));
  lines = play (battle, CHB_SCRIPT (HIT (99), HIT (99), HIT (99), HIT (99), HIT (60), DICE (1, 1)));
  g_assert_cmpint (chb_contingents_hit_chance (4, 0, 0), ==, 70);
  g_assert_cmpint (line_of (lines, CODE (HIT), 4)->target, ==,
                   line_of (lines, CODE (HIT), 4)->figures.n[1] == CHB_STAND_TA ? 70 : 60);
  g_assert_cmpint (battle->ground.casualties[A], ==, 2);
  g_assert_cmpint (battle->ground.casualties[E], ==, 1 + 1 + 2);
  /* The cell behind the loser is taken. */
  g_assert_cmpint (battle->ground.row[E], ==, 5);
}

static void
archers_shoot_by_range_and_contact (void)
{
  g_autofree ChbContingents *battle = in_the_first_half_bound ();
  g_autoptr (GArray) lines = NULL;

  put (battle, A, 0, 3, STANDS (0, 1, 0, 1)); /* steps into contact with E */
  put (battle, B, 3, 3, STANDS (0, 1));
  put (battle, E, 0, 5, STANDS (0, 0, 0, 1));
  put (battle, F, 1, 5, STANDS (0, 0, 0, 1)); /* two from A, who is in contact, and four from B */
  put (battle, G, 3, 6, STANDS (0, 0, 0, 2)); /* three from B */
  lines = play (battle, CHB_SCRIPT ({ CODE (ORDERS), A }, { CODE (MARCH), CHB_MARCH_FORWARD }, HOLD,
                                    { CODE (ARROWS), 25 }, { CODE (ARROWS), 30 }, { CODE (ARROWS), 31 },
                                    HIT (99), HIT (99), HIT (99), DICE (1, 2)));
  g_assert_cmpint (line_of (lines, CODE (ARROWS), 0)->target, ==, 50);
  g_assert_cmpint (line_of (lines, CODE (ARROWS), 1)->target, ==, 30);
  g_assert_cmpint (battle->ground.casualties[A], ==, 2 + 1);
  g_assert_cmpint (battle->ground.casualties[B], ==, 1);

  /* They were in contact already, so this time E has no shot. */
  battle->half_bound = 1;
  g_array_unref (play (battle, CHB_SCRIPT (HOLD, { CODE (ARROWS), 99 }, { CODE (ARROWS), 99 }, HIT (99),
                                           HIT (99), HIT (99), DICE (1, 2))));
}

static void
a_contingent_in_contact_may_only_step_clear (void)
{
  g_autofree ChbContingents *battle = in_the_first_half_bound ();
  g_autoptr (GArray) lines = NULL;

  put (battle, A, 1, 4, STANDS (0, 1));
  put (battle, E, 1, 5, STANDS (0, 1));
  put (battle, F, 2, 5, STANDS (0, 1));
  lines = play (battle, CHB_SCRIPT ({ CODE (ORDERS), A }, { CODE (MARCH), CHB_MARCH_UP }));
  g_assert_cmpint (line_of (lines, CODE (MARCH), 0)->target, ==,
                   CHB_BIT (CHB_MARCH_STAY) | CHB_BIT (CHB_MARCH_BACK) | CHB_BIT (CHB_MARCH_UP));
  g_assert_cmpint (chb_ground_at (&battle->ground, 0, 4), ==, A);
}

static void
the_automatic_side_picks_on_the_weakest_and_closes_rows_first (void)
{
  g_autofree ChbContingents *battle = far_apart (STANDS (1), STANDS (1));
  g_autoptr (GArray) lines = NULL;

  put (battle, B, 1, 0, STANDS (1));
  put (battle, C, 3, 9, STANDS (0, 1));
  put (battle, F, 0, 8, STANDS (1));
  battle->ground.casualties[A] = battle->ground.casualties[F] = 3;
  lines = play (battle, CHB_SCRIPT ({ CODE (RIDE), 71 }));
  g_assert_cmpint (line_of (lines, CODE (CHALLENGER), 0)->value, ==, B);
  g_assert_cmpint (line_of (lines, CODE (CHALLENGED), 0)->value, ==, F);
  g_assert_cmpint (chb_ground_at (&battle->ground, 1, 1), ==, B);
  g_assert_cmpint (chb_ground_at (&battle->ground, 2, 9), ==, C);
}

static void
the_larger_share_wins (void)
{
  static const struct
  {
    int half_bound, start[CHB_N_SIDES];
    ChbDay score;
  } cases[] = {
    { 1, { 15, 11 }, CHB_DAY_UNDECIDED }, { 1, { 16, 11 }, CHB_DAY_SOUTH },
    { 1, { 20, 18 }, CHB_DAY_NORTH },     { 1, { 16, 12 }, CHB_DAY_DRAWN },
    { 15, { 10, 6 }, CHB_DAY_UNDECIDED }, { 16, { 10, 6 }, CHB_DAY_SOUTH },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree ChbContingents *battle = far_apart (STANDS (0, 1), STANDS (0, 0, 1));

      battle->half_bound = cases[i].half_bound;
      memcpy (battle->starting_points, cases[i].start, sizeof cases[i].start);
      g_array_unref (play (battle, CHB_SCRIPT (HOLD)));
      g_assert_cmpint (battle->contest.score, ==, cases[i].score);
      g_assert_cmpint (battle->contest.ending != CHB_ENDING_NONE, ==, cases[i].score != CHB_DAY_UNDECIDED);
    }
}

/* Plays a step on typed answers, one for each question that both commanders are asked. */
static GArray *
play_typed (ChbContingents *battle, const int *values, guint count)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  const ChbContingents start = *battle;
  GArray *lines = chb_transcript_new ();

  for (;;)
    {
      ChbDice dice = { .asked = BOTH,
                       .answers = (const ChbLine *) answers->data,
                       .n_answers = answers->len,
                       .transcript = g_array_set_size (lines, 0) };

      *battle = start;
      chb_contingents_rules.step (&battle->contest, chb_test_tables (), &dice);
      if (!dice.stopped)
        return lines;
      if (dice.question.kind == CHB_LINE_ROLL && count > 0)
        {
          dice.question.value = *values++;
          count--;
        }
      dice.question.source = CHB_SOURCE_TYPED;
      g_array_append_val (answers, dice.question);
    }
}

static void
a_new_contingent_averages_its_exact_figures (void)
{
  int stands = 0, points = 0, fullest = 0;

  /* The five rolls are independent, so giving each value to all five weighs every kind rightly. */
  for (int roll = 1; roll <= 100; roll++)
    {
      g_autofree ChbContingents *battle = g_new0 (ChbContingents, 1);

      battle->asks_every_roll = TRUE;
      battle->ground.stands[E][CHB_STAND_UF] = 1;
      g_array_unref (play_typed (battle, STANDS (roll, roll, roll, roll, roll), CHB_N_STAND_KINDS));
      stands += chb_ground_count_stands (&battle->ground, A);
      points += chb_ground_points (&battle->ground, A, chb_test_tables ());
      fullest += chb_ground_count_stands (&battle->ground, A) == 15 ? 1 : 0;
    }
  g_assert_cmpint (stands, ==, 995);
  g_assert_cmpint (points, ==, 5970);
  g_assert_cmpint (fullest, ==, 33);
}

/* In millionths. */
typedef struct
{
  int wins, ties, losses, casualties[2];
} Odds;

/* Every pair of deciding dice after one pair of hit rolls, which stands for @weight of the 10,000. */
static void
add_odds (Odds *odds, const int *first, const int *second, const int rolls[2], int weight)
{
  for (int dice = 0; dice < 100; dice++)
    {
      g_autofree ChbContingents *battle = in_contact (first, second);
      g_autoptr (GArray) lines =
          play (battle, CHB_SCRIPT (HIT (rolls[0]), HIT (rolls[1]), DICE (dice / 10 + 1, dice % 10 + 1)));
      const ChbLine *win = chb_test_find_line (lines, CODE (BEATS), 0);

      *(!win ? &odds->ties : win->who == CHB_SIDE_A ? &odds->wins : &odds->losses) += weight;
      odds->casualties[0] += weight * battle->ground.casualties[A];
      odds->casualties[1] += weight * battle->ground.casualties[E];
    }
}

/* Every chance and half of one is a multiple of 5, so one roll stands for each run of five. */
static Odds
exact_odds (const int *first, const int *second)
{
  Odds odds = { 0 };

  for (int rolls = 0; rolls < 400; rolls++)
    add_odds (&odds, first, second, (const int[]){ 5 * (rolls / 20 + 1), 5 * (rolls % 20 + 1) }, 25);
  return odds;
}

static void
single_stands_have_their_exact_odds (void)
{
  Odds uneven = exact_odds (STANDS (1), STANDS (0, 0, 0, 0, 1));
  Odds even = exact_odds (STANDS (0, 0, 1), STANDS (0, 0, 1));
  Odds three_to_one = { 0 };

  g_assert_cmpint (uneven.wins, ==, 732175);
  g_assert_cmpint (uneven.ties, ==, 47650);
  g_assert_cmpint (uneven.losses, ==, 220175);
  g_assert_cmpint (uneven.casualties[0], ==, 1590350);
  g_assert_cmpint (uneven.casualties[1], ==, 3814350);
  g_assert_cmpint (even.wins, ==, 469375);
  g_assert_cmpint (even.losses, ==, 469375);
  g_assert_cmpint (even.ties, ==, 61250);
  g_assert_cmpint (even.casualties[0], ==, 2688750);
  g_assert_cmpint (even.casualties[1], ==, 2688750);

  add_odds (&three_to_one, STANDS (1), STANDS (1), (const int[]){ 1, 100 }, 10000);
  g_assert_cmpint (three_to_one.wins, ==, 850000);
  g_assert_cmpint (three_to_one.ties, ==, 30000);
  g_assert_cmpint (three_to_one.losses, ==, 120000);
}

static void
a_challenge_has_its_exact_odds (void)
{
  int knights = 0, others = 0, nothing = 0;

  for (int rolls = 0; rolls < 10000; rolls++)
    {
      g_autofree ChbContingents *battle = far_apart (STANDS (1), STANDS (1, 1));
      g_autoptr (GArray) lines = play_typed (battle, (const int[]){ rolls / 100 + 1, rolls % 100 + 1 }, 2);
      const ChbLine *met = chb_test_find_line (lines, CODE (MEETS), 0);

      (*(!met ? &nothing : met->figures.n[1] == CHB_STAND_MK ? &knights : &others))++;
    }
  g_assert_cmpint (knights, ==, 4900);
  g_assert_cmpint (others, ==, 2100);
  g_assert_cmpint (nothing, ==, 3000);
}

static void
fresh_contingents_cost_each_other_about_two_stands (void)
{
  ChbRng seed = chb_rng_new (1, "fresh");
  int casualties = 0;

  for (int run = 0; run < 4000; run++)
    {
      g_autofree ChbContingents *mustered = g_new0 (ChbContingents, 1);
      g_autofree ChbContingents *battle = NULL;
      g_autoptr (GArray) lines = chb_transcript_new ();
      const ChbLine *result;

      play_unasked (mustered, chb_rng_branch (seed, run), NULL);
      battle = in_contact (mustered->ground.stands[A], mustered->ground.stands[E]);
      play_unasked (battle, chb_rng_branch (seed, -1 - run), lines);
      result = chb_test_find_line (lines, CODE (BEATS), 0);
      result = result ? result : line_of (lines, CODE (EVEN), 0);
      casualties += result->figures.n[4] + result->figures.n[5];
    }
  g_assert_cmpfloat_with_epsilon (casualties / 8000.0, 12.6, 0.2);
}

static void
a_knight_leads_what_his_gear_allows (void)
{
  g_autofree ChbContingents *battle = g_new0 (ChbContingents, 1);
  ChbFighter rider = knight_of (70, 40, 70), hurt = rider;
  static const ChbStandKind kinds[] = { CHB_STAND_MK, CHB_STAND_MK, CHB_STAND_MK,
                                        CHB_STAND_FK, CHB_STAND_FK, CHB_STAND_MA };

  hurt.injury_points = 2;
  battle->ground.stands[A][CHB_STAND_MK] = battle->ground.stands[E][CHB_STAND_MK] = 1;
  for (int i = 0; i < 4; i++)
    chb_contingents_enlist (battle, CHB_SIDE_A, 1, &rider, CHB_LEADER_HORSED | CHB_LEADER_MAIL,
                            chb_test_tables ());
  chb_contingents_enlist (battle, CHB_SIDE_B, 0, &hurt, CHB_LEADER_HORSED | CHB_LEADER_MAIL,
                          chb_test_tables ());
  chb_contingents_enlist (battle, CHB_SIDE_B, 0, &rider, 0, chb_test_tables ());
  play_unasked (battle, chb_rng_new (1, "muster"), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_assert_cmpint (battle->ground.kind[i], ==, kinds[i]);
  assert_stands (battle, A, STANDS (3, 1));
  assert_stands (battle, E, STANDS (1, 1, 1));
  g_assert_cmpint (battle->starting_points[CHB_SIDE_A], ==, 38);
}

static void
skill_and_initiative_are_held_to_their_limits (void)
{
  static const int bonuses[][2] = { { 74, 0 }, { 75, 1 }, { 66, 0 }, { 65, -1 }, { 130, 10 }, { 10, -10 } };
  ChbLeaderFigures hurt = { .broadsword = 100, .riding = 80, .initiative = 85, .penalty = 20 };

  for (gsize i = 0; i < G_N_ELEMENTS (bonuses); i++)
    g_assert_cmpint (
        chb_leader_bonus (&(ChbLeaderFigures){ bonuses[i][0] }, CHB_STAND_FK, chb_test_tables ()), ==,
        bonuses[i][1]);
  g_assert_cmpint (chb_leader_skill (&hurt, CHB_STAND_FK), ==, 80);
  g_assert_cmpint (chb_leader_skill (&hurt, CHB_STAND_MK), ==, 70);
  g_assert_cmpint (chb_leader_daring (&hurt), ==, 65);
  g_assert_cmpint (chb_leader_daring (&(ChbLeaderFigures){ .initiative = 30 }), ==, 50);
  g_assert_cmpint (chb_leader_daring (&(ChbLeaderFigures){ .initiative = 120 }), ==, 90);
  g_assert_cmpint (chb_contingents_hit_chance (10, 2, 10), ==, 90);
  g_assert_cmpint (chb_contingents_hit_chance (2, 10, 4), ==, 14);
}

#define THORAX                                                                                               \
  {                                                                                                          \
    CODE (LOCATION), 50                                                                                      \
  }

static void
a_challenge_between_leaders_brings_wounds_and_renown (void)
{
  g_autofree ChbContingents *battle = far_apart (STANDS (2), STANDS (3));
  int champion = lead (battle, A, CHB_STAND_MK, knight_of (100, 80, 80), 0);
  int timid = lead (battle, E, CHB_STAND_MK, knight_of (70, 70, 55), 0);
  int bold = lead (battle, E, CHB_STAND_MK, knight_of (60, 60, 60), 0);
  g_autoptr (GArray) lines =
      play (battle, CHB_SCRIPT ({ CODE (OWN_RIDE), 80 }, { CODE (OWN_ANSWER), 60 }, { CODE (OWN_HIT), 27 },
                                { CODE (OWN_HIT), 49 }, { CODE (OWN_PRODUCT), 5 }, { CODE (OWN_PRODUCT), 5 },
                                THORAX, { CODE (POINTS), 4 }, THORAX, { CODE (POINTS), 9 }, HOLD));

  g_assert_cmpint (line_of (lines, CODE (OWN_HIT), 0)->target, ==, 54);
  g_assert_cmpint (line_of (lines, CODE (OWN_HIT), 1)->target, ==, 48);
  g_assert_cmpint (line_of (lines, CODE (WOUND), 0)->figures.n[3], ==, 5);
  g_assert_cmpint (line_of (lines, CODE (WOUND), 0)->figures.n[5], ==, bold);
  g_assert_null (chb_test_find_line (lines, CODE (WOUND), 1));
  g_assert_cmpint (renown_of (lines, champion), ==, 3);
  g_assert_cmpint (renown_of (lines, bold), ==, -1);
  g_assert_cmpint (renown_of (lines, timid), ==, 0);
}

static void
losing_to_foot_and_failing_to_answer_cost_renown (void)
{
  g_autofree ChbContingents *battle = far_apart (STANDS (1), STANDS (1, 0, 1));
  int champion = lead (battle, A, CHB_STAND_MK, knight_of (70, 70, 70), 0);
  int shirker = lead (battle, E, CHB_STAND_MK, knight_of (70, 70, 55), 0);

  for (int time = 0; time < 2; time++)
    {
      g_autoptr (GArray) lines = NULL;

      battle->half_bound = 1;
      lines =
          play (battle, CHB_SCRIPT ({ CODE (OWN_RIDE), 1 }, { CODE (OWN_ANSWER), 56 }, { CODE (OWN_HIT), 99 },
                                    HIT (99), { CODE (OWN_PRODUCT), 1 }, { CODE (PRODUCT), 2 }, HOLD));
      g_assert_cmpint (renown_of (lines, champion), ==, -2);
      g_assert_cmpint (renown_of (lines, shirker), ==, time == 0 ? -1 : 0);
    }
}

/* The leader's stand of knights loses a melee to that of the second leader, and is removed. */
#define OVERTHROWN                                                                                           \
  { CODE (OWN_HIT), 99 }, { CODE (OWN_HIT), 99 }, { CODE (OWN_PRODUCT), 9 }, { CODE (OWN_PRODUCT), 1 }
#define FATE(roll)                                                                                           \
  { CODE (FATE), roll }, THORAX, { CODE (POINTS), 2 }

static void
a_fallen_leader_meets_his_fate (void)
{
  const struct
  {
    guint traits;
    const ChbCue *script;
    int points;
    gboolean loses_horse;
    ChbLeaderState state;
  } cases[] = {
    { 0, CHB_SCRIPT (OVERTHROWN, FATE (1), { CODE (MORTAL), 13 }), 22, TRUE, CHB_LEADER_DEAD },
    { 0, CHB_SCRIPT (OVERTHROWN, FATE (1), { CODE (MORTAL), 12 }), 22, TRUE, CHB_LEADER_CAPTIVE },
    { CHB_LEADER_PLATE, CHB_SCRIPT (OVERTHROWN, FATE (1)), 12, TRUE, CHB_LEADER_CAPTIVE },
    { 0, CHB_SCRIPT (OVERTHROWN, FATE (2)), 12, TRUE, CHB_LEADER_CAPTIVE },
    /* The wound counts at once: Riding 70 - 6, then 70 - 1. */
    { 0, CHB_SCRIPT (OVERTHROWN, FATE (3), { CODE (ESCAPE), 33 }), 12, FALSE, CHB_LEADER_CAPTIVE },
    { 0, CHB_SCRIPT (OVERTHROWN, FATE (4), { CODE (ESCAPE), 34 }), 2, FALSE, CHB_LEADER_FALLEN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree ChbContingents *battle = in_contact (STANDS (1), STANDS (1));
      int leader = lead (battle, E, CHB_STAND_MK, knight_of (70, 70, 70), cases[i].traits);
      int victor = lead (battle, A, CHB_STAND_MK, knight_of (70, 70, 70), 0);
      gboolean is_taken = cases[i].state == CHB_LEADER_CAPTIVE;
      g_autoptr (GArray) lines = NULL;

      battle->ground.casualties[E] = 7;
      lines = play (battle, cases[i].script);
      g_assert_cmpint (line_of (lines, CODE (WOUND), 0)->figures.n[3], ==, cases[i].points);
      g_assert_cmpint (chb_test_find_line (lines, CODE (HORSE_KILLED), 0) != NULL, ==, cases[i].loses_horse);
      g_assert_cmpint (battle->ground.state[leader], ==, cases[i].state);
      g_assert_cmpint (battle->captor[leader], ==, is_taken ? victor + 1 : 0);
      g_assert_cmpint (renown_of (lines, leader), ==, is_taken ? -1 : 0);
      g_assert_cmpint (renown_of (lines, victor), ==, is_taken ? 2 + 2 : 2);
    }
}

static void
nobody_is_taken_from_an_unbeaten_contingent_or_kept_from_the_winners (void)
{
  g_autofree ChbContingents *battle = owing (10, STANDS (1));
  int fallen = lead (battle, E, CHB_STAND_MK, knight_of (70, 70, 70), 0);
  int captive = lead (battle, A, CHB_STAND_MA, knight_of (70, 70, 70), 0);

  battle->ground.state[captive] = CHB_LEADER_CAPTIVE;
  g_array_unref (play (battle, CHB_SCRIPT (HOLD, FATE (2))));
  g_assert_cmpint (battle->contest.score, ==, CHB_DAY_NORTH);
  g_assert_cmpint (battle->ground.state[fallen], ==, CHB_LEADER_FALLEN);
  g_assert_cmpint (battle->ground.state[captive], ==, CHB_LEADER_FALLEN);
}

/* What a step that stopped after @lines is to be given next time. */
static GArray *
answers_with (const GArray *lines, const ChbLine *answer)
{
  GArray *answers = chb_transcript_new ();

  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).kind != CHB_LINE_NOTE)
      g_array_append_val (answers, g_array_index (lines, ChbLine, i));
  return g_array_append_vals (answers, answer, 1);
}

/* The hit rolls (h) and products (p) that stop the dice in one melee of three stands against three. */
static char *
list_asked_rolls (guint asked, gboolean every_roll)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  GString *codes = g_string_new (NULL);

  for (;;)
    {
      g_autofree ChbContingents *battle = in_contact (STANDS (0, 3), STANDS (0, 3));
      g_autoptr (GArray) lines = chb_transcript_new ();
      ChbDice dice = { .asked = asked,
                       .answers = (const ChbLine *) answers->data,
                       .n_answers = answers->len,
                       .transcript = lines };

      battle->asks_every_roll = every_roll;
      lead (battle, A, CHB_STAND_FK, knight_of (70, 70, 70), 0);
      lead (battle, E, CHB_STAND_FK, knight_of (70, 70, 70), CHB_LEADER_PLAYER);
      chb_contingents_rules.step (&battle->contest, chb_test_tables (), &dice);
      if (!dice.stopped)
        return g_string_free (codes, FALSE);
      if (dice.question.kind == CHB_LINE_ROLL)
        g_string_append_c (codes, dice.question.sides == 10 ? 'p' : 'h');
      g_array_unref (answers);
      answers = answers_with (lines, &dice.question);
    }
}

static void
the_table_is_spared_the_hit_rolls_of_the_ranks (void)
{
  CHB_ASSERT_GIVES (list_asked_rolls (CHB_ASK_PLAYERS, TRUE), "h");
  CHB_ASSERT_GIVES (list_asked_rolls (CHB_BIT (CHB_SIDE_A), FALSE), "p");
  CHB_ASSERT_GIVES (list_asked_rolls (BOTH | CHB_ASK_PLAYERS, FALSE), "hpp");
  CHB_ASSERT_GIVES (list_asked_rolls (CHB_BIT (CHB_SIDE_A), TRUE), "hhhp");
}

static void
the_same_dice_give_the_same_battle_however_they_are_asked_for (void)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autofree ChbContingents *battles = g_new0 (ChbContingents, 2);

      battles[1].asks_every_roll = TRUE;
      for (ChbContingents *battle = battles; battle < battles + 2; battle++)
        while (battle->contest.ending == CHB_ENDING_NONE)
          play_unasked (battle, chb_rng_branch (chb_rng_new (seed, "battle"), battle->half_bound), NULL);
      g_assert_cmpmem (&battles[0].ground, sizeof (ChbGround), &battles[1].ground, sizeof (ChbGround));
    }
}

static void
assert_legal (const ChbGround *before, const ChbContingents *battle, const GArray *lines)
{
  const ChbGround *ground = &battle->ground;
  int owed[CHB_N_CONTINGENTS], steps[CHB_N_CONTINGENTS] = { 0 };

  memcpy (owed, before->casualties, sizeof owed);
  for (const ChbLine *line = (const ChbLine *) lines->data; line < (const ChbLine *) lines->data + lines->len;
       line++)
    if (line->code == CODE (VOLLEY))
      owed[line->figures.n[1]] += line->figures.n[2];
    else if (line->code == CODE (FALLS_BACK))
      steps[line->figures.n[0]]++;
    else if (line->code == CODE (BEATS) || line->code == CODE (EVEN))
      for (int i = 0; i < 2; i++)
        owed[line->figures.n[i]] += line->figures.n[4 + i];

  for (int each = 0; each < CHB_N_CONTINGENTS; each++)
    {
      int paid = chb_ground_points (before, each, chb_test_tables ())
                 - chb_ground_points (ground, each, chb_test_tables ());

      g_assert_cmpint (owed[each] - paid, ==, ground->casualties[each]);
      g_assert_cmpint (ground->casualties[each], >=, 0);
      g_assert_true (paid == 0 || owed[each] >= 10);
      CHB_FOREACH_STAND_KIND (kind)
        g_assert_true (owed[each] < 10 || ground->stands[each][kind] == 0
                       || ground->casualties[each] < 10 - 2 * (int) kind);
      g_assert_cmpint (
          ABS (ground->row[each] - before->row[each]) + ABS (ground->column[each] - before->column[each]), <=,
          steps[each] + (chb_contingent_side (each) == g_array_index (lines, ChbLine, 0).who ? 1 : 0));
      if (chb_ground_count_stands (ground, each) > 0)
        g_assert_cmpint (chb_ground_at (ground, ground->column[each], ground->row[each]), ==, each);
    }
  for (int leader = 0; leader < ground->n_leaders; leader++)
    g_assert_true (ground->state[leader] != CHB_LEADER_LEADING
                   || ground->stands[ground->contingent[leader]][ground->kind[leader]] > 0);
}

/* Each step also goes through its saved form, and the transcript must show the same ground. */
static void
a_thousand_battles_are_legal_and_most_end_in_the_fifth_bound (void)
{
  int in_the_fifth = 0;

  for (int seed = 0; seed < 1000; seed++)
    {
      g_autofree ChbContingents *battle = g_new0 (ChbContingents, 1);
      ChbFighter knight = knight_of (70, 70, 70);
      g_autoptr (GArray) all = chb_transcript_new ();
      ChbGround shown;

      for (int i = 0; i < seed % 25; i++)
        chb_contingents_enlist (battle, (ChbSide) (i % 2), 0, &knight, i % 3 ? CHB_LEADER_HORSED : 0,
                                chb_test_tables ());
      while (battle->contest.ending == CHB_ENDING_NONE)
        {
          g_autoptr (GArray) lines = chb_transcript_new ();
          g_autofree char *saved = chb_contest_to_string (&chb_contingents_rules, &battle->contest);
          g_autofree ChbContest *loaded = chb_contest_parse (&chb_contingents_rules, saved, NULL);
          ChbGround before = battle->ground;

          g_assert_cmpmem (loaded, sizeof *battle, battle, sizeof *battle);
          g_assert_cmpint (battle->half_bound, <=, 16);
          play_unasked (battle, chb_rng_branch (chb_rng_new (seed, "battle"), battle->half_bound), lines);
          if (battle->half_bound > 1)
            assert_legal (&before, battle, lines);
          g_array_append_vals (all, lines->data, lines->len);
        }
      chb_ground_read (&shown, all, all->len);
      g_assert_cmpmem (&shown, sizeof shown, &battle->ground, sizeof shown);
      in_the_fifth += battle->half_bound / 2 == 5 ? 1 : 0;
    }
  g_test_message ("%d of 1000 end in bound 5", in_the_fifth);
  g_assert_cmpint (in_the_fifth, >=, 900);
}

/* Both commanders take any option that they are offered. */
static GArray *
play_at_random (ChbContingents *battle, ChbRng *whim)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  const ChbContingents start = *battle;
  const ChbRng stream = chb_rng_branch (*whim, 0);
  GArray *lines = chb_transcript_new ();

  for (;;)
    {
      ChbDice dice = { stream, BOTH, (const ChbLine *) answers->data, answers->len,
                       g_array_set_size (lines, 0) };

      *battle = start;
      chb_contingents_rules.step (&battle->contest, chb_test_tables (), &dice);
      g_assert_cmpuint (dice.n_dropped, ==, 0);
      if (!dice.stopped)
        return lines;
      if (dice.question.kind == CHB_LINE_CHOICE)
        do
          dice.question.value = chb_rng_die (whim, CHB_OPTION_ALL_HOLD + 1) - 1;
        while (!chb_line_allows (&dice.question, dice.question.value, NULL));
      dice.question.source = CHB_SOURCE_TYPED;
      g_array_unref (answers);
      answers = answers_with (lines, &dice.question);
    }
}

static void
whatever_the_commanders_choose_is_legal (void)
{
  for (int seed = 0; seed < 60; seed++)
    {
      g_autofree ChbContingents *battle = g_new0 (ChbContingents, 1);
      ChbFighter knight = knight_of (70, 70, 70);
      ChbRng whim = chb_rng_new (seed, "whim");

      for (int i = 0; i < seed; i++)
        chb_contingents_enlist (battle, (ChbSide) (i % 2), i % 5, &knight, i % 3 ? CHB_LEADER_HORSED : 0,
                                chb_test_tables ());
      play_unasked (battle, whim, NULL);
      /* From so near, even aimless commanders meet. */
      for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
        battle->ground.row[contingent] = contingent < E ? 3 : 5;
      while (battle->contest.ending == CHB_ENDING_NONE)
        {
          ChbGround before = battle->ground;
          g_autoptr (GArray) lines = play_at_random (battle, &whim);

          assert_legal (&before, battle, lines);
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (knights_ride_down_untrained_foot);
  CHB_ADD_TEST (knights_who_are_alone_fight_although_they_fail_to_answer);
  CHB_ADD_TEST (twelve_points_are_paid_in_either_way);
  CHB_ADD_TEST (the_automatic_side_pays_all_it_can_with_the_least_loss);
  CHB_ADD_TEST (the_muster_follows_the_rolls);
  CHB_ADD_TEST (half_the_chance_scores_two_hits);
  CHB_ADD_TEST (groups_strike_by_their_points);
  CHB_ADD_TEST (an_unopposed_group_faces_no_points);
  CHB_ADD_TEST (archers_shoot_by_range_and_contact);
  CHB_ADD_TEST (a_contingent_in_contact_may_only_step_clear);
  CHB_ADD_TEST (the_automatic_side_picks_on_the_weakest_and_closes_rows_first);
  CHB_ADD_TEST (the_larger_share_wins);
  CHB_ADD_TEST (a_new_contingent_averages_its_exact_figures);
  CHB_ADD_TEST (single_stands_have_their_exact_odds);
  CHB_ADD_TEST (a_challenge_has_its_exact_odds);
  CHB_ADD_TEST (fresh_contingents_cost_each_other_about_two_stands);
  CHB_ADD_TEST (a_knight_leads_what_his_gear_allows);
  CHB_ADD_TEST (skill_and_initiative_are_held_to_their_limits);
  CHB_ADD_TEST (a_challenge_between_leaders_brings_wounds_and_renown);
  CHB_ADD_TEST (losing_to_foot_and_failing_to_answer_cost_renown);
  CHB_ADD_TEST (a_fallen_leader_meets_his_fate);
  CHB_ADD_TEST (nobody_is_taken_from_an_unbeaten_contingent_or_kept_from_the_winners);
  CHB_ADD_TEST (the_table_is_spared_the_hit_rolls_of_the_ranks);
  CHB_ADD_TEST (the_same_dice_give_the_same_battle_however_they_are_asked_for);
  CHB_ADD_TEST (a_thousand_battles_are_legal_and_most_end_in_the_fifth_bound);
  CHB_ADD_TEST (whatever_the_commanders_choose_is_legal);
  return g_test_run ();
}

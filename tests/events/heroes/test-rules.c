/* Heroes in a battle: the worked example, the exact figures, and each branch of the rules. */
#include "events/heroes/rules/chb-heroes.h"
#include "events/melee/rules/chb-melee.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

#define HALVES(points) ((int) (2 * (points)))

enum
{
  COGAN,
  RAGNAR
};

/* The cues of a script. A risk is its number of dice and their total. */
#define TURN(situation, veterans, loss)                                                                      \
  { CHB_HEROES_SITUATION, situation }, { CHB_HEROES_VETERANS, veterans }, { CHB_HEROES_OWN_LOSS, loss }
#define ARROWS(loss)                                                                                         \
  { CHB_HEROES_SITUATION, CHB_SITUATION_MISSILES }, { CHB_HEROES_OWN_LOSS, loss }
#define ENEMY(loss)                                                                                          \
  {                                                                                                          \
    CHB_HEROES_ENEMY_LOSS, loss                                                                              \
  }
#define STAYS                                                                                                \
  {                                                                                                          \
    CHB_HEROES_ORDERS, 0                                                                                     \
  }
#define STYLE(style)                                                                                         \
  {                                                                                                          \
    CHB_HEROES_STYLE, CHB_STYLE_##style                                                                      \
  }
#define RISK(what, dice, total)                                                                              \
  { CHB_HEROES_##what##_RISK, (dice) -1 }, { CHB_HEROES_##what, total }
#define NO_DICE(what)                                                                                        \
  {                                                                                                          \
    CHB_HEROES_##what##_RISK, CHB_RISK_NONE                                                                  \
  }
#define NO_TACTICS                                                                                           \
  {                                                                                                          \
    CHB_HEROES_TACTICS_RISK, CHB_RISK_SKIP                                                                   \
  }
#define AT(location)                                                                                         \
  {                                                                                                          \
    CHB_HEROES_LOCATION, location                                                                            \
  }
#define NO_PRISONER                                                                                          \
  {                                                                                                          \
    CHB_HEROES_PRISONER, 1                                                                                   \
  }

#define CHARGE CHB_SITUATION_CHARGE
#define MELEE CHB_SITUATION_MELEE

/* A value and its result. */
typedef struct
{
  int man, code;
  double value, result;
} Outcome;

#define OUTCOMES(...) ((const Outcome[]){ __VA_ARGS__, { -1 } })
#define IS(man, what, value, result)                                                                         \
  {                                                                                                          \
    man, CHB_HEROES_##what, value, result                                                                    \
  }

static void
add_hero (ChbHeroes *battle, double tactics, double glory, double combat, int armour)
{
  int man = battle->n_men++;

  battle->tactics[man] = HALVES (tactics);
  battle->glory[man] = battle->glory_mounted[man] = HALVES (glory);
  battle->combat[man] = HALVES (combat);
  battle->armour[man] = HALVES (battle->setup.armour + armour);
  battle->state[man] = CHB_HERO_FIGHTING;
  battle->position[man] = CHB_POSITION_VANGUARD;
  battle->worst[man] = CHB_UNHURT;
  battle->can_die[man] = TRUE;
}

/* On its first turn, with nobody in it. */
static ChbHeroes
stock_battle (void)
{
  return (ChbHeroes){ .setup = { 8, { 50, 50 }, 1, 3 }, .turn = 1 };
}

static GArray *
play (ChbHeroes *battle, const ChbCue *script)
{
  return chb_test_play_step (&chb_heroes_rules, &battle->contest, chb_test_tables (), script);
}

static int
count (const GArray *lines, int code, int man)
{
  int found = 0;

  for (int i = 0; chb_test_find_line (lines, code, i); i++)
    found += chb_test_find_line (lines, code, i)->figures.n[0] == man ? 1 : 0;
  return found;
}

/* Plays a turn whose rolls have just these outcomes, and adds it to @story. */
static void
expect (ChbHeroes *battle, GArray *story, const ChbCue *script, const Outcome *outcomes)
{
  g_autoptr (GArray) lines = play (battle, script);
  int n = 0;

  for (; outcomes[n].man >= 0; n++)
    {
      const ChbLine *line = chb_test_find_line (lines, CHB_HEROES_RESULT, n);

      g_assert_nonnull (line);
      g_assert_cmpint (line->figures.n[0], ==, outcomes[n].man);
      g_assert_cmpint (line->figures.n[3], ==, outcomes[n].code);
      g_assert_cmpint (line->figures.n[2], ==, HALVES (outcomes[n].value));
      g_assert_cmpint (line->figures.n[1], ==, HALVES (outcomes[n].result));
    }
  g_assert_null (chb_test_find_line (lines, CHB_HEROES_RESULT, n));
  if (story)
    g_array_append_vals (story, lines->data, lines->len);
}

/* A letter for each wound, in the order that he took them. */
static char *
wounds_of (const GArray *lines, int man)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (chb_heroes_code_is_wound (line->code) && line->figures.wound.man == man)
        g_string_append_c (letters, "xLMSCF"[line->figures.wound.severity]);
    }
  return g_string_free (letters, FALSE);
}

/* The example has no rolls for fighting on or for prisoners, and gives no losses for the enemy. Here they are
 * passed, failed and equal to the unit's. Its “under 1%” is 1. */
static void
play_until_ragnar_falls (ChbHeroes *battle, GArray *story)
{
  expect (battle, story, CHB_SCRIPT (ARROWS (0), NO_TACTICS, NO_TACTICS, ENEMY (0)),
          (const Outcome[]){ { -1 } });
  expect (battle, story,
          CHB_SCRIPT (TURN (CHARGE, TRUE, 4), STYLE (NORMAL), RISK (TACTICS, 2, 9), RISK (GLORY, 4, 14),
                      RISK (SURVIVAL, 2, 9), AT (5), STYLE (RAGING), RISK (TACTICS, 2, 6),
                      RISK (GLORY, 4, 12), RISK (SURVIVAL, 2, 10), AT (6), AT (8), AT (10), AT (3),
                      NO_PRISONER, NO_PRISONER, ENEMY (4)),
          OUTCOMES (IS (COGAN, TACTICS, 0, 3), IS (COGAN, GLORY, 14, 16), IS (COGAN, SURVIVAL, 8.5, 11.5),
                    IS (RAGNAR, TACTICS, 2, 2), IS (RAGNAR, GLORY, 16, 16), IS (RAGNAR, SURVIVAL, 1, 5)));
  expect (battle, story,
          CHB_SCRIPT (TURN (CHARGE, TRUE, 4), STYLE (NORMAL), RISK (TACTICS, 2, 7), RISK (GLORY, 4, 11),
                      RISK (SURVIVAL, 1, 4), AT (8), AT (9), AT (10), STYLE (RAGING), RISK (TACTICS, 2, 8),
                      RISK (GLORY, 3, 15), RISK (SURVIVAL, 1, 5), AT (7), AT (10), AT (8), AT (3), AT (11),
                      RISK (SHOCK, 2, 11), RISK (SHOCK, 2, 9), RISK (SHOCK, 2, 7), NO_PRISONER, ENEMY (4)),
          OUTCOMES (IS (COGAN, TACTICS, -1, 0), IS (COGAN, GLORY, 12, 11), IS (COGAN, SURVIVAL, 6.5, 7.5),
                    IS (RAGNAR, TACTICS, 0, 2), IS (RAGNAR, GLORY, 14, 20), IS (RAGNAR, SURVIVAL, -1, 1),
                    IS (RAGNAR, SHOCK, 3, 8), IS (RAGNAR, SHOCK, 3, 6), IS (RAGNAR, SHOCK, 3, 4)));
  expect (battle, story,
          CHB_SCRIPT (TURN (CHARGE, FALSE, 1), STYLE (NORMAL), RISK (TACTICS, 2, 5), RISK (GLORY, 4, 14),
                      RISK (SURVIVAL, 2, 9), AT (4), AT (7), RISK (FIGHT_ON, 2, 8), STAYS, STYLE (DEFENSIVE),
                      RISK (TACTICS, 2, 9), RISK (GLORY, 2, 9), RISK (SURVIVAL, 2, 8), AT (2), AT (9),
                      AT (12), ENEMY (1)),
          OUTCOMES (IS (COGAN, TACTICS, -1.5, -2.5), IS (COGAN, GLORY, 12.5, 14.5),
                    IS (COGAN, SURVIVAL, 7, 10), IS (RAGNAR, FIGHT_ON, 2.5, 4.5),
                    IS (RAGNAR, TACTICS, -1.5, 1.5), IS (RAGNAR, GLORY, 4.5, 7.5),
                    IS (RAGNAR, SURVIVAL, 5.5, 7.5)));
  expect (battle, story,
          CHB_SCRIPT (TURN (CHARGE, FALSE, 11), STYLE (NORMAL), RISK (TACTICS, 2, 9), RISK (GLORY, 4, 17),
                      RISK (SURVIVAL, 2, 9), AT (7), AT (9), RISK (FIGHT_ON, 2, 8), STAYS, STYLE (DEFENSIVE),
                      RISK (TACTICS, 2, 5), RISK (GLORY, 2, 10), RISK (SURVIVAL, 2, 4), AT (7), AT (3),
                      AT (9), AT (10), AT (9), RISK (SHOCK, 2, 10), RISK (SHOCK, 2, 7), ENEMY (11)),
          OUTCOMES (IS (COGAN, TACTICS, -2, 1), IS (COGAN, GLORY, 12, 17), IS (COGAN, SURVIVAL, 5, 8),
                    IS (RAGNAR, FIGHT_ON, 2, 4), IS (RAGNAR, TACTICS, -2, -3), IS (RAGNAR, GLORY, 4, 8),
                    IS (RAGNAR, SURVIVAL, 2, 0), IS (RAGNAR, SHOCK, 2, 6), IS (RAGNAR, SHOCK, 2, 3)));
}

static void
play_cogan_alone (ChbHeroes *battle, GArray *story)
{
  expect (battle, story,
          CHB_SCRIPT (ARROWS (3), STYLE (DEFENSIVE), NO_TACTICS, RISK (SURVIVAL, 3, 13), ENEMY (3)),
          OUTCOMES (IS (COGAN, SURVIVAL, 14, 18)));
  expect (battle, story,
          CHB_SCRIPT (TURN (CHARGE, FALSE, 14), STYLE (NORMAL), RISK (TACTICS, 2, 7), RISK (GLORY, 3, 9),
                      RISK (SURVIVAL, 2, 8), AT (9), AT (10), AT (10), AT (5), ENEMY (14)),
          OUTCOMES (IS (COGAN, TACTICS, -3, -2), IS (COGAN, GLORY, 11, 11), IS (COGAN, SURVIVAL, 2.5, 4.5)));
  expect (battle, story,
          CHB_SCRIPT (TURN (MELEE, FALSE, 10), STYLE (NORMAL), RISK (TACTICS, 2, 6), RISK (GLORY, 2, 8),
                      RISK (SURVIVAL, 2, 7), AT (7), AT (3), AT (5), AT (9), RISK (SHOCK, 2, 10),
                      RISK (SHOCK, 2, 7), ENEMY (10)),
          OUTCOMES (IS (COGAN, TACTICS, -5, -5), IS (COGAN, GLORY, 7, 9), IS (COGAN, SURVIVAL, 1.5, 2.5),
                    IS (COGAN, SHOCK, 3.5, 7.5), IS (COGAN, SHOCK, 3.5, 4.5)));
  expect (battle, story,
          CHB_SCRIPT (TURN (MELEE, FALSE, 7), RISK (FIGHT_ON, 2, 8), STAYS, STYLE (DEFENSIVE), NO_TACTICS,
                      NO_DICE (GLORY), RISK (SURVIVAL, 2, 9), AT (10), AT (5), AT (6), AT (8),
                      RISK (SHOCK, 2, 8), ENEMY (7)),
          OUTCOMES (IS (COGAN, FIGHT_ON, 2.5, 4.5), IS (COGAN, GLORY, 1, 1), IS (COGAN, SURVIVAL, 2.5, 5.5),
                    IS (COGAN, SHOCK, 2.5, 4.5)));
}

static void
cogan_and_ragnar_fight_their_nine_turns (void)
{
  ChbHeroes battle = { .setup = { 9, { 100, 100 }, 1, 3 }, .turn = 1 };
  g_autoptr (GArray) story = chb_transcript_new ();

  add_hero (&battle, 0, 9 + 1, 10.5, +1);
  add_hero (&battle, 3, 8, 7, +2);
  play_until_ragnar_falls (&battle, story);
  g_assert_cmpint (battle.state[RAGNAR], ==, CHB_HERO_SAFE);
  g_assert_cmpint (count (story, CHB_HEROES_RESCUES, COGAN), ==, 1);
  g_assert_cmpint (chb_test_find_line (story, CHB_HEROES_WORSENS, 0)->figures.n[2], ==, CHB_PLACE_THIGH);
  g_assert_cmpint (count (story, CHB_HEROES_USELESS, RAGNAR), ==, 1);
  play_cogan_alone (&battle, story);
  expect (&battle, story, (const ChbCue[]){ { CHB_END_OF_SCRIPT } }, (const Outcome[]){ { -1 } });

  /* 1 S, 4 M, 9 L and 6 x; and 1 C, 2 S, 3 M, 6 L and 5 x. */
  CHB_ASSERT_GIVES (wounds_of (story, COGAN), "LLLxLxLLMMLxSMxxMLLx");
  CHB_ASSERT_GIVES (wounds_of (story, RAGNAR), "MLLxSMMLxLLxSCLxx");
  g_assert_cmpint (count (story, CHB_HEROES_IMPRESSIVE, COGAN), ==, 4);
  g_assert_cmpint (count (story, CHB_HEROES_IMPRESSIVE, RAGNAR), ==, 2);
  g_assert_cmpint (count (story, CHB_HEROES_QUIET, COGAN), ==, 1);
  g_assert_cmpint (battle.contest.score, ==, CHB_DAY_DRAWN);
  for (int man = COGAN; man <= RAGNAR; man++)
    {
      g_assert_cmpint (battle.feats[man], ==, 2);
      g_assert_cmpint (battle.experience[man], ==, HALVES (2.5));
    }
  g_assert_cmpint (battle.renown[COGAN], ==, 2 * 3 + 4 + 2);
}

/* Of the 6^@dice throws, those that make @total. */
static int
count_ways (int dice, int total)
{
  int ways = dice == 0 && total == 0 ? 1 : 0;

  for (int face = 1; dice > 0 && face <= 6; face++)
    ways += count_ways (dice - 1, total - face);
  return ways;
}

static GArray *
play_loosely (ChbHeroes battle, const ChbCue *script)
{
  return chb_test_play_step_loosely (&chb_heroes_rules, &battle.contest, chb_test_tables (), script);
}

static int
count_feats_on_four_dice (int value)
{
  ChbHeroes battle = stock_battle ();
  int feats = 0;

  add_hero (&battle, 0, value - 2, 10, 0);
  for (int total = 4; total <= 24; total++)
    {
      g_autoptr (GArray) lines =
          play_loosely (battle, CHB_SCRIPT (TURN (MELEE, FALSE, 0), NO_TACTICS, RISK (GLORY, 4, total)));

      feats += count (lines, CHB_HEROES_FEAT, 0) * count_ways (4, total);
    }
  return feats;
}

static void
the_exact_figures_come_out (void)
{
  ChbHeroes tough = stock_battle (), frail = stock_battle ();
  int serious = 0, resisted = 0;

  g_assert_cmpint (count_feats_on_four_dice (12), ==, 575);
  g_assert_cmpint (count_feats_on_four_dice (14), ==, 287 * 1296 / 432);

  /* Survival 2 in the vanguard, for one who never fails a shock roll; and shock 2 under a serious wound. */
  add_hero (&tough, 0, 0, 20, -15);
  add_hero (&frail, 0, 0, 6, -1);
  for (int total = 2; total <= 12; total++)
    {
      g_autoptr (GArray) hurt =
          play_loosely (tough, CHB_SCRIPT (ARROWS (1), NO_TACTICS, RISK (SURVIVAL, 2, total)));
      g_autoptr (GArray) shocked = play_loosely (
          frail, CHB_SCRIPT (ARROWS (1), NO_TACTICS, NO_DICE (SURVIVAL), RISK (SHOCK, 2, total)));
      g_autofree char *wounds = wounds_of (shocked, 0);

      serious += chb_test_find_line (hurt, CHB_HEROES_GRAVE_WOUND, 0) ? count_ways (2, total) : 0;
      resisted += wounds[0] == 'S' ? count_ways (2, total) : 0;
    }
  g_assert_cmpint (serious, ==, 36 * 5 / 12);
  g_assert_cmpint (resisted, ==, 36 / 6);
}

static void
each_die_risked_adds_half_a_point (void)
{
  ChbHeroes battle = stock_battle ();

  add_hero (&battle, 1, 0, 10, 0);
  for (int dice = 1, throws = 6; dice <= 4; dice++, throws *= 6)
    {
      int sum = 0;

      for (int total = dice; total <= 6 * dice; total++)
        {
          g_autoptr (GArray) lines =
              play_loosely (battle, CHB_SCRIPT (ARROWS (0), RISK (TACTICS, dice, total)));

          sum += count_ways (dice, total) * chb_test_find_line (lines, CHB_HEROES_RESULT, 0)->figures.n[1];
        }
      g_assert_cmpint (sum, ==, (gint64) throws * HALVES (1 + 0.5 * dice));
    }
}

static void
every_survival_result_gives_its_wounds (void)
{
  /* From 16 down to -9. */
  static const char *const table[] = { "",        "",      "x",     "xx",     "xxx",   "L",      "Lx",
                                       "Lxx",     "LL",    "LLx",   "ML",     "MLLx",  "MMLx",   "MMLL",
                                       "SMxx",    "SMMLx", "SSLxx", "SSMLL",  "CSMMx", "CSSLxx", "CCSML",
                                       "CCSSMMx", "FCSSL", "FCCSM", "FFCSSL", "FFCSSL" };

  for (int row = 0; row < (int) G_N_ELEMENTS (table); row++)
    for (int half = 0; half <= 1; half++)
      {
        ChbHeroes battle = stock_battle ();
        g_autoptr (GArray) lines = NULL;

        add_hero (&battle, 0, 0, 30 + 0.5 * half, 16 - row + 3 - 30);
        lines = play_loosely (battle, CHB_SCRIPT (ARROWS (1), NO_TACTICS, NO_DICE (SURVIVAL)));
        CHB_ASSERT_GIVES (wounds_of (lines, 0), table[row]);
      }
}

static void
good_tactics_shift_a_man_a_step_for_every_six (void)
{
  static const struct
  {
    double tactics;
    guint within_reach;
  } cases[] = { { 5.5, 0 }, { 6, 0xC }, { 11.5, 0xC }, { 12, 0xE }, { 18, 0xF } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbHeroes battle = stock_battle ();
      g_autoptr (GArray) lines = NULL;
      const ChbLine *shift;

      add_hero (&battle, cases[i].tactics, 0, 10, 0);
      battle.position[0] = CHB_POSITION_PROTECTED;
      lines = play (&battle, CHB_SCRIPT (ARROWS (0), NO_DICE (TACTICS)));
      shift = chb_test_find_line (lines, CHB_HEROES_SHIFT, 0);
      g_assert_cmpuint (shift ? (guint) shift->target : 0, ==, cases[i].within_reach);
    }
}

static void
the_heroic_position_and_the_main_body_trade_glory_for_safety (void)
{
  ChbHeroes battle = stock_battle ();

  add_hero (&battle, 6, 1, 30, 0);
  add_hero (&battle, 0, 1, 30, 0);
  expect (&battle, NULL,
          CHB_SCRIPT (TURN (MELEE, FALSE, 3), STYLE (ALL_OUT), NO_DICE (TACTICS),
                      { CHB_HEROES_SHIFT, CHB_POSITION_HEROIC }, NO_DICE (GLORY), NO_DICE (SURVIVAL),
                      { CHB_HEROES_ORDERS, CHB_POSITION_MAIN_BODY + 1 }, NO_TACTICS, NO_DICE (GLORY),
                      NO_DICE (SURVIVAL)),
          OUTCOMES (IS (0, TACTICS, 6, 6), IS (0, GLORY, 1 + 6 + 3 + 3, 13),
                    IS (0, SURVIVAL, 30 - 6 - 3 - 1, 20), IS (1, GLORY, 1 - 2, -1),
                    IS (1, SURVIVAL, 30 - 1, 29)));
  g_assert_cmpint (battle.position[0], ==, CHB_POSITION_HEROIC);
  g_assert_cmpint (battle.renown[1], ==, -1);
}

static void
one_who_cannot_fight_on_is_protected_defensive_and_without_glory (void)
{
  ChbHeroes battle = stock_battle ();

  add_hero (&battle, 0, 20, 7, +10);
  battle.worst[0] = CHB_GRADE_SERIOUS;
  expect (&battle, NULL,
          CHB_SCRIPT (TURN (MELEE, FALSE, 1), RISK (FIGHT_ON, 2, 6), NO_TACTICS, NO_DICE (SURVIVAL)),
          OUTCOMES (IS (0, FIGHT_ON, 3, 3), IS (0, SURVIVAL, 7 + 10 + 3 + 3 - 4, 19)));
  g_assert_cmpint (battle.position[0], ==, CHB_POSITION_VANGUARD);

  /* Left to himself, he goes on defensively in the main body. */
  expect (&battle, NULL,
          CHB_SCRIPT (TURN (MELEE, FALSE, 1), RISK (FIGHT_ON, 2, 7), NO_TACTICS, NO_DICE (GLORY),
                      NO_DICE (SURVIVAL)),
          OUTCOMES (IS (0, FIGHT_ON, 3, 4), IS (0, GLORY, 20 - 2 - 3 - 4, 11),
                    IS (0, SURVIVAL, 7 + 10 + 3 - 4, 16)));
}

/* A survival result of -2, whose critical wound lands on @location. He passes every shock roll. */
static ChbHeroes
strike_down (int location, gboolean can_die, int horse_roll)
{
  ChbHeroes battle = stock_battle ();

  add_hero (&battle, 0, 0, 30, -29);
  battle.can_die[0] = can_die;
  battle.horse[0] = 7;
  g_array_unref (
      play (&battle, CHB_SCRIPT (ARROWS (1), NO_TACTICS, NO_DICE (SURVIVAL), AT (location), AT (10), AT (7),
                                 AT (7), AT (7), { CHB_HEROES_HORSE, horse_roll })));
  return battle;
}

static void
a_critical_wound_fells_and_to_the_head_or_throat_it_kills (void)
{
  for (int location = 2; location <= 12; location++)
    {
      g_assert_cmpint (strike_down (location, TRUE, 6).state[0], ==,
                       location == 10 || location == 11 ? CHB_HERO_DEAD : CHB_HERO_DOWN);
      g_assert_cmpint (strike_down (location, FALSE, 6).state[0], ==, CHB_HERO_DOWN);
    }
  g_assert_cmpint (strike_down (7, TRUE, 2).horse[0], ==, 0);
  g_assert_cmpint (strike_down (7, TRUE, 3).horse[0], ==, 7);
}

static void
the_fallen_are_recovered_unless_the_day_is_lost (void)
{
  static const struct
  {
    int own, enemy, roll;
    ChbHeroState state;
    double experience;
  } cases[] = {
    { 20, 50, 0, CHB_HERO_SAFE, 2 }, { 50, 51, 0, CHB_HERO_SAFE, 2 },    { 50, 50, 0, CHB_HERO_SAFE, 1.5 },
    { 50, 49, 2, CHB_HERO_DEAD, 0 }, { 50, 49, 3, CHB_HERO_CAPTIVE, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbHeroes battle = strike_down (7, TRUE, 6);

      battle.losses[CHB_SIDE_A] = cases[i].own;
      battle.losses[CHB_SIDE_B] = cases[i].enemy;
      g_array_unref (play (
          &battle, CHB_SCRIPT ({ cases[i].roll ? CHB_HEROES_FATE : CHB_END_OF_SCRIPT, cases[i].roll })));
      g_assert_cmpint (battle.contest.ending, ==, CHB_ENDING_SCORED);
      g_assert_cmpint (battle.state[0], ==, cases[i].state);
      g_assert_cmpint (battle.experience[0], ==, HALVES (cases[i].experience));
      g_assert_cmpint (battle.renown[0], ==, cases[i].state == CHB_HERO_CAPTIVE ? -1 : 0);
    }
}

static void
a_feat_in_a_later_turn_takes_a_prisoner_and_rescues_nobody (void)
{
  for (int roll = 4; roll <= 5; roll++)
    {
      ChbHeroes battle = strike_down (7, TRUE, 6);
      g_autoptr (GArray) lines = NULL;

      add_hero (&battle, 0, 13, 10, 0);
      lines = play (&battle, CHB_SCRIPT (TURN (MELEE, FALSE, 0), NO_TACTICS, NO_DICE (GLORY),
                                         { CHB_HEROES_PRISONER, roll }));
      g_assert_cmpint (battle.state[0], ==, CHB_HERO_DOWN);
      g_assert_cmpint (count (lines, CHB_HEROES_TAKES_PRISONER, 1), ==, roll == 5 ? 1 : 0);
    }
}

static void
the_dice_give_the_situations_and_losses_their_shares (void)
{
  const int turns = 30000;
  int situations[3] = { 0 }, veterans = 0, own = 0, enemy = 0;
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbDice dice = { .rng = chb_rng_new (1, "test"), .transcript = lines };

  for (int i = 0; i < turns; i++)
    {
      ChbHeroes battle = stock_battle ();
      const ChbLine *foe;

      /* He does a feat whenever there is a melee, and is never hurt. */
      add_hero (&battle, 0, 99, 99, 0);
      g_array_set_size (lines, 0);
      chb_heroes_rules.step (&battle.contest, chb_test_tables (), &dice);
      foe = chb_test_find_line (lines, CHB_HEROES_VETERANS, 0);
      situations[chb_test_find_line (lines, CHB_HEROES_SITUATION, 0)->value]++;
      veterans += foe ? foe->value : 0;
      own += battle.losses[CHB_SIDE_A];
      enemy += battle.losses[CHB_SIDE_B];
    }
  g_assert_cmpfloat_with_epsilon (situations[CHB_SITUATION_MISSILES] / (double) turns, 1 / 6.0, 0.01);
  g_assert_cmpfloat_with_epsilon (situations[CHARGE] / (double) turns, 2 / 6.0, 0.01);
  g_assert_cmpfloat_with_epsilon (veterans / (double) turns, 5 / 36.0, 0.01);
  g_assert_cmpfloat_with_epsilon (own / (double) turns, 5 + 3 * 2 / 6.0, 0.06);
  g_assert_cmpfloat_with_epsilon (enemy / (double) turns, 6 + 5 / 6.0, 0.06);
}

static void
a_sheet_gives_values_to_the_nearest_half (void)
{
  g_autofree ChbTables *tables = g_memdup2 (chb_test_tables (), sizeof (ChbTables));
  ChbFighter knight = {
    .attribute = { [CHB_STRENGTH] = 13, [CHB_DEXTERITY] = 14, [CHB_INTELLIGENCE] = 9 },
    .skill = { [CHB_SKILL_INITIATIVE] = 75, [CHB_SKILL_BROADSWORD] = 72, [CHB_SKILL_RIDING] = 94 },
    .armour[CHB_ASPECT_EDGE][CHB_PLACE_THORAX] = 11
  };
  static const int old_points[] = { 0, 1, 9, 10, 29, 30 };
  static const ChbGrade old_wounds[] = { CHB_UNHURT,       CHB_GRADE_LIGHT,  CHB_GRADE_LIGHT,
                                         CHB_GRADE_MEDIUM, CHB_GRADE_MEDIUM, CHB_GRADE_SERIOUS };
  ChbHeroes battle = stock_battle ();

  tables->heroes.campaign.melee_divisor = 10;
  tables->heroes.campaign.combat_divisor = 12;
  for (gsize i = 0; i < G_N_ELEMENTS (old_points); i++)
    {
      knight.injury_points = old_points[i];
      chb_heroes_enlist (&battle, 0, &knight, -1, TRUE, tables);
      g_assert_cmpint (battle.worst[0], ==, old_wounds[i]);
      g_assert_cmpint (battle.tactics[0], ==, HALVES (3 - 0.5));
      g_assert_cmpint (battle.glory[0], ==, HALVES (7 + 2 - 1));
      g_assert_cmpint (battle.glory_mounted[0], ==, HALVES (8.5 + 2 + 1));
      g_assert_cmpint (battle.combat[0], ==, HALVES (6.5 + 1.5));
      g_assert_cmpint (battle.armour[0], ==, HALVES (3.5));
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (cogan_and_ragnar_fight_their_nine_turns);
  CHB_ADD_TEST (the_exact_figures_come_out);
  CHB_ADD_TEST (each_die_risked_adds_half_a_point);
  CHB_ADD_TEST (every_survival_result_gives_its_wounds);
  CHB_ADD_TEST (good_tactics_shift_a_man_a_step_for_every_six);
  CHB_ADD_TEST (the_heroic_position_and_the_main_body_trade_glory_for_safety);
  CHB_ADD_TEST (one_who_cannot_fight_on_is_protected_defensive_and_without_glory);
  CHB_ADD_TEST (a_critical_wound_fells_and_to_the_head_or_throat_it_kills);
  CHB_ADD_TEST (the_fallen_are_recovered_unless_the_day_is_lost);
  CHB_ADD_TEST (a_feat_in_a_later_turn_takes_a_prisoner_and_rescues_nobody);
  CHB_ADD_TEST (the_dice_give_the_situations_and_losses_their_shares);
  CHB_ADD_TEST (a_sheet_gives_values_to_the_nearest_half);
  return g_test_run ();
}

/* Whole Chainmail battles, watched by an umpire who has only the transcript and a geometry of his own. The
 * manual's rates are this test's messages. */
#include <math.h>

#include "events/chainmail/rules/chb-chainmail.h"
#include "events/melee/rules/chb-melee.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

#define CODE(name) CHB_CHAINMAIL_##name
#define TOLERANCE 15 /* hundredths of an inch */

typedef struct
{
  int games, wins[CHB_N_SIDES], fought, in_melee, turns, full_length;
} Tally;

/* How far @self reaches from its centre along a direction. */
static double
reach (const ChbFootprint *self, double degrees)
{
  double angle = (self->heading - degrees) * G_PI / 180;

  return (fabs (cos (angle)) * self->depth + fabs (sin (angle)) * self->width) / 2;
}

static gboolean
are_apart (const ChbFootprint *a, const ChbFootprint *b)
{
  ChbPoint from = chb_footprint_centre (a), to = chb_footprint_centre (b);

  for (int axis = 0; axis < 4; axis++)
    {
      double degrees = (axis < 2 ? a : b)->heading + 90 * (axis % 2), angle = degrees * G_PI / 180;

      if (fabs ((to.x - from.x) * sin (angle) - (to.y - from.y) * cos (angle)) + TOLERANCE
          >= reach (a, degrees) + reach (b, degrees))
        return TRUE;
    }
  return FALSE;
}

static void
assert_placed (const ChbChainmail *battle, const ChbBoard *before, const ChbChainmailTables *charts, int band)
{
  const ChbBoard *board = &battle->board;
  ChbFootprint own = chb_board_footprint (board, charts, band),
               then = chb_board_footprint (before, charts, band);

  g_assert_true (own.front.x >= 0 && own.front.x <= 7200 && own.front.y >= 0 && own.front.y <= 4800);
  CHB_FOREACH_BAND (each, chb_board_bands (board) & (CHB_BIT (band) - 1))
    {
      ChbFootprint other = chb_board_footprint (board, charts, each);

      g_assert_true (are_apart (&own, &other));
    }
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      ChbFootprint wood = chb_patch_footprint (&board->patches, patch);

      if (board->patches.kind[patch] == CHB_PATCH_WOODS && battle->turn > 1
          && !chb_footprint_overlaps (&then, &wood))
        g_assert_true (are_apart (&own, &wood));
    }
  CHB_FOREACH_BAND (foe, board->foes[band])
    g_assert_true ((chb_board_enemies (board, band) & CHB_BIT (foe))
                   && ((guint) board->foes[foe] & CHB_BIT (band)));
}

/* Each figure that leaves the table is told of once, and nobody moves twice, too far or out of a melee. */
static void
assert_legal (const ChbChainmail *battle, const ChbBoard *before, const ChbChainmailTables *charts,
              const GArray *lines, guint first)
{
  int left[CHB_N_BANDS], moves[CHB_N_BANDS] = { 0 }, volleys[CHB_N_BANDS] = { 0 };
  ChbBoard shown;

  memcpy (left, battle->turn == 1 ? before->raised.figures : before->figures, sizeof left);
  for (guint i = first; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      const int *n = line->figures.n, code = line->code, band = ABS (n[0]) % CHB_N_BANDS,
                other = ABS (n[1]) % CHB_N_BANDS;
      const int *rates = charts->troops[before->raised.troop[band]].move;

      if (code == CODE (ADVANCES) || code == CODE (RIDES) || code == CODE (CHARGES) || code == CODE (DRILLS))
        g_assert_true (moves[band]++ == 0 && before->foes[band] == 0 && left[band] > 0);
      if (code == CODE (ADVANCES) || code == CODE (RIDES))
        g_assert_cmpint (n[1], <=, rates[code == CODE (RIDES) ? MIN (before->gait[band] + 1, 2) : 0]);
      else if (code == CODE (CHARGES))
        g_assert_cmpint (n[2], <=,
                         rates[chb_board_is_horse (before, band) ? MIN (before->gait[band] + 1, 2) : 1]);
      else if (code == CODE (VOLLEY) || code == CODE (INDIRECT_VOLLEY))
        {
          g_assert_true (before->foes[band] == 0 && before->foes[other] == 0
                         && chb_band_side (band) != chb_band_side (other));
          g_assert_cmpint (n[3], <=, charts->ranges[before->raised.missile[band]][CHB_BOWSHOT_LONG]);
          volleys[band]++;
          left[other] -= n[2];
        }
      else if (code == CODE (MELEE))
        {
          left[band] -= n[2];
          left[other] -= n[3];
        }
      else if (code == CODE (ROUTS) || code == CODE (LEAVES) || code == CODE (SURRENDERS))
        left[band] = 0;
    }
  for (int band = 0; band < CHB_N_BANDS; band++)
    g_assert_cmpint (volleys[band], <=,
                     before->raised.missile[band] == CHB_MISSILE_SHORT_BOW && !moves[band] ? 2 : 1);
  g_assert_cmpmem (left, sizeof left, battle->board.figures, sizeof left);
  chb_board_read (&shown, lines, lines->len);
  CHB_FOREACH_BAND (band, chb_board_bands (&battle->board))
    {
      assert_placed (battle, before, charts, band);
      g_assert_true (shown.x[band] == battle->board.x[band] && shown.y[band] == battle->board.y[band]
                     && shown.figures[band] == left[band] && shown.foes[band] == battle->board.foes[band]
                     && shown.gait[band] == battle->board.gait[band]);
    }
}

/* Every choice is made at random among the legal ones. */
static void
step_at_random (ChbChainmail *battle, const ChbTables *tables, ChbDice *dice)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  guint n_lines = dice->transcript->len;
  ChbRng whim = chb_rng_branch (dice->rng, 1);

  for (;;)
    {
      ChbDice asking = { dice->rng, CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B),
                         (const ChbLine *) answers->data, answers->len,
                         g_array_set_size (dice->transcript, n_lines) };
      ChbChainmail tried = *battle;
      ChbLine *question = &asking.question;

      chb_chainmail_rules.step (&tried.contest, tables, &asking);
      g_assert_cmpuint (asking.n_dropped, ==, 0);
      if (!asking.stopped)
        {
          *battle = tried;
          return;
        }
      g_assert_true (chb_line_allows (question, question->value, NULL));
      if (chb_rng_die (&whim, 2) == 1)
        do
          question->value = chb_rng_die (&whim, 100) - 1;
        while (!chb_line_allows (question, question->value, NULL));
      question->source = CHB_SOURCE_TYPED;
      g_array_append_vals (answers, question, 1);
    }
}

static void
play (ChbChainmail *battle, const ChbTables *tables, int seed, gboolean at_random, Tally *tally)
{
  g_autoptr (GArray) lines = chb_transcript_new ();

  while (battle->contest.ending == CHB_ENDING_NONE)
    {
      ChbDice dice = { chb_rng_branch (chb_rng_new (seed, "chainmail"), battle->turn), .transcript = lines };
      ChbBoard before = battle->board;
      guint first = lines->len;

      g_assert_cmpint (battle->turn, <=, 15);
      if (at_random)
        step_at_random (battle, tables, &dice);
      else
        chb_chainmail_rules.step (&battle->contest, tables, &dice);
      assert_legal (battle, &before, &tables->chainmail, lines, first);
    }
  tally->games++;
  tally->turns += battle->turn - 1;
  tally->full_length += battle->turn > 15 ? 1 : 0;
  tally->in_melee += chb_test_find_line (lines, CODE (MELEE), 0) ? 1 : 0;
  tally->fought +=
      chb_test_find_line (lines, CODE (MELEE), 0) || chb_test_find_line (lines, CODE (VOLLEY), 0) ? 1 : 0;
  if (battle->contest.score != CHB_DAY_DRAWN)
    tally->wins[battle->contest.winner]++;
}

static void
assert_even (const Tally *tally, const char *what)
{
  int decided = tally->wins[CHB_SIDE_A] + tally->wins[CHB_SIDE_B];

  g_test_message (
      "%s: %d games, north %d, south %d, combat in %d, melee in %d, %.1f turns, %d went the full length",
      what, tally->games, tally->wins[CHB_SIDE_A], tally->wins[CHB_SIDE_B], tally->fought, tally->in_melee,
      (double) tally->turns / tally->games, tally->full_length);
  CHB_FOREACH_SIDE (side)
    g_assert_cmpint ((gint64) 100 * tally->wins[side], >=, (gint64) 35 * decided);
  g_assert_cmpint ((gint64) 10 * decided, >=, (gint64) 9 * tally->games);
}

/* The same bands on both sides, and in each quarter of the table a patch of any kind. */
static void
invent (ChbChainmail *battle, int seed)
{
  ChbRng rng = chb_rng_new (seed, "armies");
  ChbArmies *armies = &battle->board.raised;
  ChbPatches *patches = &battle->board.patches;

  for (int band = 0, count = 2 + chb_rng_die (&rng, 6); band < count; band++)
    {
      int twin = band + CHB_SIDE_BANDS;

      armies->troop[band] = armies->troop[twin] = chb_rng_die (&rng, CHB_N_TROOPS) - 1;
      armies->missile[band] = armies->missile[twin] = chb_rng_die (&rng, 4) == 1 ? chb_rng_die (&rng, 4) : 0;
      armies->quality[band] = armies->quality[twin] = chb_rng_die (&rng, CHB_N_QUALITIES) - 1;
      armies->figures[band] = armies->figures[twin] = chb_rng_die (&rng, 24);
      battle->start[band] = battle->start[twin] = chb_rng_die (&rng, 8) <= 2 ? chb_rng_die (&rng, 2) : 0;
    }
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      patches->kind[patch] = chb_rng_die (&rng, CHB_N_PATCH_KINDS) - 1;
      patches->width[patch] = 3 + chb_rng_die (&rng, 12);
      patches->height[patch] = 2 + chb_rng_die (&rng, 8);
      patches->x[patch] = 36 * (patch % 2) + chb_rng_die (&rng, 35 - patches->width[patch]);
      patches->y[patch] = 7 + 17 * (patch / 2) + chb_rng_die (&rng, 16 - patches->height[patch]);
    }
}

static void
a_thousand_stock_battles_are_legal_and_even (void)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= (g_test_thorough () ? 10000 : 1000); seed++)
    {
      ChbChainmail battle = { 0 };

      chb_chainmail_stock (&battle.board.raised, &battle.board.patches);
      CHB_FOREACH_SIDE (side)
        g_assert_cmpint (chb_armies_points (&battle.board.raised, &chb_test_tables ()->chainmail, side,
                                            battle.board.raised.figures),
                         ==, 168);
      play (&battle, chb_test_tables (), seed, FALSE, &tally);
    }
  assert_even (&tally, "stock");
  g_assert_cmpint (tally.in_melee, ==, tally.games);
}

static void
equal_armies_of_any_kind_fight_on_any_ground (void)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= (g_test_thorough () ? 1000 : 200); seed++)
    {
      ChbChainmail battle = { 0 };

      invent (&battle, seed);
      play (&battle, chb_test_tables (), seed, FALSE, &tally);
    }
  assert_even (&tally, "invented");
  g_assert_cmpint ((gint64) 100 * tally.fought, >=, (gint64) 98 * tally.games);
}

static void
any_legal_answer_keeps_the_table_legal (void)
{
  g_autofree ChbTables *tables = g_memdup2 (chb_test_tables (), sizeof (ChbTables));
  Tally tally = { 0 };

  for (int seed = 1; seed <= (g_test_thorough () ? 150 : 12); seed++)
    {
      ChbChainmail battle = { 0 };

      invent (&battle, seed);
      tables->chainmail.battle.post_melee = seed % 2;
      play (&battle, tables, seed, TRUE, &tally);
    }
  g_assert_cmpint (tally.in_melee, >, 0);
}

static void
a_saved_battle_is_the_same_battle (void)
{
  ChbFighter knight = {
    .attribute[CHB_ENDURANCE] = 12, .skill[CHB_SKILL_BROADSWORD] = 70, .can_die = TRUE, .horse.tag = 7
  };

  for (int seed = 1; seed <= 20; seed++)
    {
      ChbChainmail battle = { 0 };
      ChbDice dice = { chb_rng_new (seed, "saving") };

      invent (&battle, seed);
      for (int man = 0; man < CHB_CHAINMAIL_MEN; man++)
        chb_chainmail_enlist (&battle,
                              &(ChbRecruit){ &knight, man % 2, man % 10, man % 4, .is_player = man % 2 },
                              chb_test_tables ());
      while (battle.contest.ending == CHB_ENDING_NONE)
        {
          g_autofree char *text = NULL;
          g_autofree ChbContest *read = NULL;

          chb_chainmail_rules.step (&battle.contest, chb_test_tables (), &dice);
          text = chb_contest_to_string (&chb_chainmail_rules, &battle.contest);
          CHB_ASSERT_OK (read = chb_contest_parse, &chb_chainmail_rules, text);
          g_assert_cmpmem (read, sizeof battle, &battle, sizeof battle);
          for (int band = 0; band < CHB_N_BANDS; band++)
            for (int man = 0, knights = 0; man < CHB_CHAINMAIL_MEN; man++)
              if (battle.men.band[man] == band && battle.men.state[man] == CHB_MAN_IN_THE_RANKS)
                g_assert_cmpint (++knights, <=, battle.board.figures[band]);
        }
    }
}

static void
every_phrase_has_a_key_of_its_own (void)
{
  for (int code = CHB_CODE_OWN; code <= CODE (NEITHER); code++)
    g_assert_cmpint (
        chb_phrase_find_code (chb_chainmail_phrases, chb_phrase_for_code (chb_chainmail_phrases, code)->key),
        ==, code);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_thousand_stock_battles_are_legal_and_even);
  CHB_ADD_TEST (equal_armies_of_any_kind_fight_on_any_ground);
  CHB_ADD_TEST (any_legal_answer_keeps_the_table_legal);
  CHB_ADD_TEST (a_saved_battle_is_the_same_battle);
  CHB_ADD_TEST (every_phrase_has_a_key_of_its_own);
  return g_test_run ();
}

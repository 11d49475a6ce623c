#include "rules/contest/chb-transcript.h"
#include "support/chb-test-joust.h"

#define SEED 1234567

/* The sequence of the published reference implementation. */
static void
the_generator_is_splitmix64 (void)
{
  ChbRng rng = { SEED }, zero = { 0 };

  g_assert_cmpuint (chb_rng_next (&rng), ==, G_GUINT64_CONSTANT (6457827717110365317));
  g_assert_cmpuint (chb_rng_next (&rng), ==, G_GUINT64_CONSTANT (3203168211198807973));
  g_assert_cmpuint (chb_rng_next (&rng), ==, G_GUINT64_CONSTANT (9817491932198370423));
  g_assert_cmphex (chb_rng_next (&zero), ==, G_GUINT64_CONSTANT (0xE220A8397B1DCDAF));
}

static void
a_die_shows_each_face_evenly (void)
{
  ChbRng rng = chb_rng_new (1, "faces");
  int seen[7] = { 0 };

  for (int i = 0; i < 60000; i++)
    seen[chb_rng_die (&rng, 6)]++;
  for (int face = 1; face <= 6; face++)
    g_assert_cmpint (ABS (seen[face] - 10000), <, 400);
}

static void
a_test_is_held_to_5_and_95_and_fives_are_critical (void)
{
  const int cases[][3] = { { 64, 64, CHB_MS },   { 65, 65, CHB_CS },  { 65, 64, CHB_CF },
                           { 66, 65, CHB_MF },   { 95, 140, CHB_CS }, { 96, 140, CHB_MF },
                           { 100, 140, CHB_CF }, { 5, -20, CHB_CS },  { 6, -20, CHB_MF } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (chb_test_level (cases[i][0], cases[i][1]), ==, cases[i][2]);
}

static void
the_dice_stop_at_the_first_question_of_an_asked_side (void)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbDice dice = { .asked = CHB_BIT (CHB_SIDE_B), .transcript = lines };

  chb_dice_roll (&dice, CHB_SIDE_A, CHB_CODE_POINTS, 1, 10, NULL);
  g_assert_false (dice.stopped);
  chb_dice_exceed (&dice, CHB_SIDE_B, CHB_CODE_FUMBLE, 3, 12, NULL);
  chb_dice_roll (&dice, CHB_SIDE_B, CHB_CODE_POINTS, 1, 10, NULL);
  chb_dice_note (&dice, CHB_SIDE_B, CHB_CODE_MISS, NULL);
  g_assert_true (dice.stopped);
  ASSERT_ROLL (&dice.question, CHB_SIDE_B, 3, 12);
  g_assert_cmpint (lines->len, ==, 1);
}

static const ChbLine typed = { CHB_LINE_ROLL, CHB_CODE_FUMBLE, CHB_SIDE_A, 3, 6, 12, 18, CHB_SOURCE_TYPED };

static void
a_typed_roll_uses_up_its_draw (void)
{
  ChbDice automatic = { .rng = { SEED } }, answered = { .rng = { SEED }, .answers = &typed, .n_answers = 1 };

  g_assert_cmpint (chb_dice_roll_against (&automatic, CHB_SIDE_A, CHB_CODE_FUMBLE, 3, 6, 12, NULL), !=, 18);
  g_assert_cmpint (chb_dice_roll_against (&answered, CHB_SIDE_A, CHB_CODE_FUMBLE, 3, 6, 12, NULL), ==, 18);
  g_assert_cmpuint (answered.rng.state, ==, automatic.rng.state);
}

static void
a_misfit_answer_is_dropped_with_all_after_it (void)
{
  const ChbLine answers[] = { typed, typed, typed };
  ChbDice dice = { .asked = CHB_BIT (CHB_SIDE_A), .answers = answers, .n_answers = 3 };

  g_assert_true (chb_dice_exceed (&dice, CHB_SIDE_A, CHB_CODE_FUMBLE, 3, 12, NULL));
  chb_dice_exceed (&dice, CHB_SIDE_A, CHB_CODE_FUMBLE, 3, 11, NULL);
  g_assert_cmpint (dice.n_dropped, ==, 2);
  g_assert_true (dice.stopped);
}

static void
transcripts_and_states_read_back (void)
{
  for (guint64 seed = 0; seed < 200; seed++)
    {
      g_autoptr (ChbTestJoust) t = chb_test_joust_new ();
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GArray) read = NULL;
      ChbDice dice = { .rng = { seed }, .transcript = t->lines };

      t->a->special = -7;
      while (t->joust.contest.ending == CHB_ENDING_NONE)
        {
          g_autofree char *state = NULL;
          g_autofree ChbContest *copy = NULL;

          chb_joust_rules.step (&t->joust.contest, &t->tables, &dice);
          state = chb_contest_to_string (&chb_joust_rules, &t->joust.contest);
          CHB_ASSERT_OK (copy = chb_contest_parse, &chb_joust_rules, state);
          g_assert_cmpmem (copy, sizeof (ChbJoust), &t->joust, sizeof (ChbJoust));
        }
      for (guint i = 0; i < t->lines->len; i++)
        if (g_array_index (t->lines, ChbLine, i).kind != CHB_LINE_NOTE)
          g_array_index (t->lines, ChbLine, i).source = (ChbSource) (i % 4);
      chb_transcript_append_text (chb_joust_phrases, t->lines, text);
      CHB_ASSERT_OK (read = chb_transcript_parse, chb_joust_phrases, text->str);
      g_assert_cmpmem (read->data, read->len * sizeof (ChbLine), t->lines->data,
                       t->lines->len * sizeof (ChbLine));
    }
}

static void
keeping_a_transcript_changes_no_roll (void)
{
  for (guint64 seed = 0; seed < 200; seed++)
    {
      g_autoptr (ChbTestJoust) t = chb_test_joust_new ();
      ChbJoust silent = t->joust;
      ChbDice kept = { .rng = { seed }, .transcript = t->lines }, unkept = { .rng = { seed } };

      while (silent.contest.ending == CHB_ENDING_NONE)
        {
          chb_joust_rules.step (&t->joust.contest, &t->tables, &kept);
          chb_joust_rules.step (&silent.contest, &t->tables, &unkept);
          g_assert_cmpmem (&silent, sizeof silent, &t->joust, sizeof silent);
        }
    }
}

static void
spoilt_transcripts_and_states_are_refused (void)
{
  const char *const bad[] = {
    "dance a",  "fumble c", "fumble a 3d6/12=19", "fumble a 0d6=0", "pass a 1 2 3 4 5 6 7",
    "where=12", "where="
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i], chb_transcript_parse, chb_joust_phrases, bad[i]);
  CHB_ASSERT_INVALID ("attributes", chb_contest_parse, &chb_joust_rules, "attributes=1,2");
}

static void
a_question_that_is_asked_again_is_written_once (void)
{
  const char *in_full = "flank a 1d100=34 75; miss a; flank b 1d100=5 75; flank a 1d100=90t 75;\n"
                        "flank a 1d100=2 50; flank a 1d100=3; flank a 2d6=7;";
  const char *in_short =
      "flank d100=34 75;miss;flank b d100=5 75;flank=90t;flank=2 50;flank=3 0;flank 2d6=7;";
  g_autoptr (GArray) full = chb_transcript_parse (chb_joust_phrases, in_full, NULL);
  g_autoptr (GArray) again = chb_transcript_parse (chb_joust_phrases, in_short, NULL);
  g_autoptr (GArray) picked = chb_transcript_pick (chb_joust_phrases, in_short, CHB_CODE_FLANK);

  CHB_ASSERT_GIVES (chb_transcript_shorten (chb_joust_phrases, in_full), in_short);
  g_assert_cmpmem (again->data, again->len * sizeof (ChbLine), full->data, full->len * sizeof (ChbLine));
  g_array_remove_index (full, 1);
  g_assert_cmpmem (picked->data, picked->len * sizeof (ChbLine), full->data, full->len * sizeof (ChbLine));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_generator_is_splitmix64);
  CHB_ADD_TEST (a_die_shows_each_face_evenly);
  CHB_ADD_TEST (a_test_is_held_to_5_and_95_and_fives_are_critical);
  CHB_ADD_TEST (the_dice_stop_at_the_first_question_of_an_asked_side);
  CHB_ADD_TEST (a_typed_roll_uses_up_its_draw);
  CHB_ADD_TEST (a_misfit_answer_is_dropped_with_all_after_it);
  CHB_ADD_TEST (transcripts_and_states_read_back);
  CHB_ADD_TEST (keeping_a_transcript_changes_no_roll);
  CHB_ADD_TEST (spoilt_transcripts_and_states_are_refused);
  CHB_ADD_TEST (a_question_that_is_asked_again_is_written_once);
  return g_test_run ();
}

#include "support/chb-test-rules.h"

#include "rules/contest/chb-transcript.h"
#include "rules/tables/chb-cells.h"

const ChbTables *
chb_test_tables (void)
{
  static ChbTables *tables;

  if (!tables)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *xml = NULL;

      g_file_get_contents (CHB_SOURCE_DIR "/data/tables.xml", &xml, NULL, &error);
      g_assert_no_error (error);
      tables = chb_tables_parse (xml, &error);
      g_assert_no_error (error);
    }
  return tables;
}

static GArray *
play_step (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, const ChbCue *script,
           gboolean is_strict)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  g_autofree ChbContest *start = g_memdup2 (contest, rules->size);
  GArray *transcript = chb_transcript_new ();

  for (;;)
    {
      ChbDice dice = { .asked = CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B) | CHB_ASK_PLAYERS,
                       .answers = (const ChbLine *) answers->data,
                       .n_answers = answers->len,
                       .transcript = g_array_set_size (transcript, 0) };

      memcpy (contest, start, rules->size);
      rules->step (contest, tables, &dice);
      g_assert_cmpuint (dice.n_dropped, ==, 0);
      if (!dice.stopped)
        break;

      /* Lines that nobody was asked for have their places among the answers too. */
      g_array_set_size (answers, 0);
      for (guint i = 0; i < transcript->len; i++)
        if (g_array_index (transcript, ChbLine, i).kind != CHB_LINE_NOTE)
          g_array_append_val (answers, g_array_index (transcript, ChbLine, i));
      if (script->code == dice.question.code)
        dice.question.value = (script++)->value;
      else if (is_strict && (dice.question.kind == CHB_LINE_ROLL || dice.question.kind == CHB_LINE_TEST))
        g_error ("Answer %u: the rules ask for “%s”, which is not next in the script", answers->len,
                 chb_phrase_for_code (rules->phrases, dice.question.code)->key);
      g_assert_true (chb_line_allows (&dice.question, dice.question.value, NULL));
      dice.question.source = CHB_SOURCE_TYPED;
      g_array_append_val (answers, dice.question);
    }
  g_assert_cmpint (script->code, ==, CHB_END_OF_SCRIPT);
  return transcript;
}

GArray *
chb_test_play_step (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, const ChbCue *script)
{
  return play_step (rules, contest, tables, script, TRUE);
}

GArray *
chb_test_play_step_loosely (const ChbRules *rules, ChbContest *contest, const ChbTables *tables,
                            const ChbCue *script)
{
  return play_step (rules, contest, tables, script, FALSE);
}

const ChbLine *
chb_test_find_line (const GArray *transcript, int code, int nth)
{
  for (guint i = 0; i < transcript->len; i++)
    if (g_array_index (transcript, ChbLine, i).code == code && nth-- == 0)
      return &g_array_index (transcript, ChbLine, i);
  return NULL;
}

GArray *
chb_test_step_at_random (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbRng *rng)
{
  g_autofree ChbContest *start = g_memdup2 (contest, rules->size);
  g_autoptr (GArray) answers = chb_transcript_new ();
  GArray *lines = chb_transcript_new ();
  ChbRng stream = { chb_rng_next (rng) };

  for (;;)
    {
      ChbDice dice = { stream, G_MAXUINT, (const ChbLine *) answers->data, answers->len,
                       g_array_set_size (lines, 0) };

      memcpy (contest, start, rules->size);
      rules->step (contest, tables, &dice);
      g_assert_cmpuint (dice.n_dropped, ==, 0);
      if (!dice.stopped)
        return lines;
      g_assert_true (chb_line_allows (&dice.question, dice.question.value, NULL));
      if (dice.question.kind == CHB_LINE_CHOICE)
        do
          dice.question.value = chb_rng_die (rng, 31) - 1;
        while (!chb_line_allows (&dice.question, dice.question.value, NULL));
      dice.question.source = CHB_SOURCE_TYPED;
      g_array_set_size (answers, 0);
      for (guint i = 0; i < lines->len; i++)
        if (g_array_index (lines, ChbLine, i).kind != CHB_LINE_NOTE)
          g_array_append_val (answers, g_array_index (lines, ChbLine, i));
      g_array_append_val (answers, dice.question);
    }
}

/* Whole games from seeds: whatever the choices, the tables and the state, they end and can be saved. */
#include "events/archery/rules/chb-archery.h"
#include "events/log/rules/chb-log.h"
#include "events/quintain/rules/chb-quintain.h"
#include "events/ring/rules/chb-ring.h"
#include "events/wrestling/rules/chb-wrestling.h"
#include "rules/contest/chb-transcript.h"
#include "rules/tables/chb-cells.h"
#include "support/chb-test-games.h"

#define MOST_STEPS 50

static const struct
{
  const ChbRules *rules;
  int last_code;
} games[] = {
  { &chb_archery_rules, CHB_ARCHERY_ARROW },        { &chb_wrestling_rules, CHB_WRESTLING_DECISION },
  { &chb_quintain_rules, CHB_RUN_ENDS_RING_TAKEN }, { &chb_foot_quintain_rules, CHB_RUN_ENDS_RING_TAKEN },
  { &chb_ring_rules, CHB_RUN_ENDS_RING_TAKEN },     { &chb_log_rules, CHB_LOG_THROW },
};

static int
between (ChbRng *rng, int least, int most)
{
  return least + chb_rng_die (rng, most - least + 1) - 1;
}

static ChbContest *
set_up (const ChbRules *rules)
{
  ChbContest *contest = g_malloc0 (rules->size);

  contest->side[CHB_SIDE_A] = plain_mounted ();
  if (!rules->solo)
    contest->side[CHB_SIDE_B] = yeoman (0);
  return contest;
}

static void
assert_saves (const ChbRules *rules, const ChbContest *contest, const GArray *lines)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *state = chb_contest_to_string (rules, contest);
  g_autofree ChbContest *parsed = chb_contest_parse (rules, state, &error);
  g_autoptr (GArray) read = NULL;

  g_assert_no_error (error);
  g_assert_cmpmem (parsed, rules->size, contest, rules->size);
  chb_transcript_append_text (rules->phrases, lines, text);
  read = chb_transcript_parse (rules->phrases, text->str, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (read->data, read->len * sizeof (ChbLine), lines->data, lines->len * sizeof (ChbLine));
}

static void
scramble_tables (ChbTables *tables, ChbRng *rng)
{
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    for (int row = 0; row < chb_table_count_rows (tables, table); row++)
      for (const ChbField *column = table->columns; column->name; column++)
        {
          char *base = (char *) tables + table->offset + table->stride * (gsize) row;
          ChbValue value;

          if (column->type == CHB_FIELD_RESULT)
            value.number =
                CHB_RESULT (between (rng, 1, 3), between (rng, 0, CHB_RESULT_HOLD), between (rng, 1, 9));
          else if (column->type == CHB_FIELD_INT)
            value.number = between (rng, 0, 3) == 0 ? column->min : between (rng, column->min, column->max);
          else
            continue;
          chb_field_put (column, base, value);
        }
}

static void
scramble_state (const ChbRules *rules, ChbContest *contest, ChbRng *rng)
{
  for (const ChbSlot *slot = rules->slots; slot->name; slot++)
    for (gsize i = 0; i < slot->size / sizeof (int); i++)
      ((int *) ((char *) contest + slot->offset))[i] =
          between (rng, slot->min, slot->max > 100 ? 2 : slot->max);
}

static void
test_every_code_has_its_own_key (void)
{
  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    {
      const ChbPhrase *phrases = games[game].rules->phrases;

      for (int code = CHB_CODE_OWN; code <= games[game].last_code; code++)
        g_assert_cmpint (chb_phrase_find_code (phrases, chb_phrase_for_code (phrases, code)->key), ==, code);
      g_assert_null (chb_phrase_for_code (phrases, games[game].last_code + 1)->key);
    }
}

static void
test_automatic_games_save_and_need_no_transcript (void)
{
  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    for (int seed = 0; seed < 40; seed++)
      {
        const ChbRules *rules = games[game].rules;
        g_autofree ChbContest *told = set_up (rules), *silent = set_up (rules);
        g_autoptr (GArray) lines = chb_transcript_new ();
        ChbDice dice = { .rng = chb_rng_new (seed, "game"), .transcript = lines };

        play_out (rules, silent, &(ChbDice){ .rng = dice.rng });
        while (told->ending == CHB_ENDING_NONE)
          {
            g_array_set_size (lines, 0);
            rules->step (told, chb_test_tables (), &dice);
            assert_saves (rules, told, lines);
          }
        g_assert_cmpmem (told, rules->size, silent, rules->size);
      }
}

static void
test_wrestlers_are_where_the_transcript_says (void)
{
  ChbRng rng = chb_rng_new (1, "choices");

  for (int i = 0; i < 200; i++)
    {
      ChbWrestling bout = { .contest.side = { yeoman (0), plain_on_foot () } };
      ChbFigures shown = { { 0 } };

      while (bout.contest.ending == CHB_ENDING_NONE)
        {
          g_autoptr (GArray) lines =
              chb_test_step_at_random (&chb_wrestling_rules, &bout.contest, chb_test_tables (), &rng);

          for (int nth = 0; chb_test_find_line (lines, CHB_WRESTLING_POSITIONS, nth); nth++)
            shown = nth_line (lines, CHB_WRESTLING_POSITIONS, nth)->figures;
          CHB_FOREACH_SIDE (side)
            g_assert_true (shown.n[side] == bout.hex[side] && shown.n[2 + side] == bout.prone[side]
                           && shown.n[4 + side] == bout.holds[side]);
          g_assert_cmpint (bout.hex[0] == bout.hex[1], ==, bout.holds[0] || bout.holds[1]);
        }
    }
}

static void
test_any_tables_and_any_state_are_safe (void)
{
  g_autofree ChbTables *tables = g_memdup2 (chb_test_tables (), sizeof (ChbTables));
  ChbRng rng = chb_rng_new (1, "scramble");

  for (int i = 0; i < 150; i++)
    {
      scramble_tables (tables, &rng);
      for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
        {
          const ChbRules *rules = games[game].rules;
          g_autofree ChbContest *contest = set_up (rules);

          scramble_state (rules, contest, &rng);
          for (int steps = 0; contest->ending == CHB_ENDING_NONE; steps++)
            {
              g_autoptr (GArray) lines = chb_test_step_at_random (rules, contest, tables, &rng);

              g_assert_cmpint (steps, <, MOST_STEPS);
              assert_saves (rules, contest, lines);
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/every-code-has-its-own-key", test_every_code_has_its_own_key);
  g_test_add_func ("/replay/automatic-games-save-and-need-no-transcript",
                   test_automatic_games_save_and_need_no_transcript);
  g_test_add_func ("/replay/wrestlers-are-where-the-transcript-says",
                   test_wrestlers_are_where_the_transcript_says);
  g_test_add_func ("/replay/any-tables-and-any-state-are-safe", test_any_tables_and_any_state_are_safe);
  return g_test_run ();
}

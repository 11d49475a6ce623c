/* How often a player is stopped, and what a form remembers. */
#include "events/chainmail/chb-chainmail-event.h"
#include "events/chainmail/rules/chb-chainmail.h"
#include "events/contingents/chb-contingents-event.h"
#include "events/contingents/rules/chb-contingents.h"
#include "events/quintain/rules/chb-run.h"
#include "model/records/chb-turn.h"
#include "play/bouts/chb-declaration.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-answer.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-battle.h"

#define SEEDS 20

/* The prompts of one step, and its lines. */
typedef struct
{
  int prompts;
  GArray *lines;
} Step;

static void
clear_step (gpointer step)
{
  g_array_unref (((Step *) step)->lines);
}

static ChbKnight *
player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *knight = chb_test_plain (campaign, name);

  chb_test_edit (knight, "player", "yes");
  return knight;
}

static ChbBout *
begin (ChbBout *bout)
{
  CHB_ASSERT_OK (chb_begin_bout, bout, chb_player_sides (bout) | CHB_ASK_BY_SETTING);
  return bout;
}

/* Draws an event for so many plain knights, of whom the first are players. Returns the first's bout. */
static ChbBout *
draw (ChbCampaign *campaign, const char *key, int knights, int players)
{
  ChbEvent *event = chb_event_find (CHB_FIRST (ChbTournament, campaign), key);

  for (int i = 0; i < knights; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);
      ChbKnight *knight = (i < players ? player : chb_test_plain) (campaign, name);

      CHB_ASSERT_OK (chb_enter, event, knight);
    }
  CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  return chb_bouts_first_of (event, CHB_FIRST (ChbKnight, campaign));
}

static gboolean
is_waiting (ChbBout *bout)
{
  return chb_test_question (bout).code != CHB_END_OF_SCRIPT;
}

/* Enter alone, to the end. */
static GArray *
count_prompts (ChbBout *bout)
{
  GArray *steps = g_array_new (FALSE, TRUE, sizeof (Step));
  int prompts[1000] = { 0 };

  while (is_waiting (bout))
    {
      int step = -1;

      CHB_FOREACH_OF (ChbTurn, turn, bout)
        step++;
      prompts[step]++;
      CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
    }
  g_array_set_clear_func (steps, clear_step);
  CHB_FOREACH_OF (ChbTurn, turn, bout)
    {
      Step step = { prompts[steps->len],
                    chb_transcript_parse (chb_bout_rules (bout)->phrases, turn->lines, NULL) };

      g_array_append_val (steps, step);
    }
  return steps;
}

static gboolean
has (const Step *step, int code)
{
  return chb_test_find_line (step->lines, code, 0) != NULL;
}

static int
most_in_a_step (ChbBout *bout)
{
  g_autoptr (GArray) steps = count_prompts (bout);
  int most = 0;

  for (guint i = 0; i < steps->len; i++)
    most = MAX (most, g_array_index (steps, Step, i).prompts);
  return most;
}

static int
in_all (ChbBout *bout)
{
  g_autoptr (GArray) steps = count_prompts (bout);
  int total = 0;

  for (guint i = 0; i < steps->len; i++)
    total += g_array_index (steps, Step, i).prompts;
  return total;
}

static ChbLine
line_of (ChbBout *bout, int code, ChbSide who, guint *index)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);
  g_autoptr (GArray) lines = chb_live_bout_lines (live);

  for (*index = lines->len; (*index)-- > 0;)
    if (g_array_index (lines, ChbLine, *index).code == code
        && g_array_index (lines, ChbLine, *index).who == who)
      return g_array_index (lines, ChbLine, *index);
  g_assert_not_reached ();
}

static void
assert_form (ChbBout *bout, const char *expected)
{
  g_autoptr (ChbDeclaration) form = chb_declaration_draft (bout, NULL, "", NULL);
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < form->choices->len; i++)
    {
      g_autofree char *answer =
          chb_line_describe_answer (&wording, &g_array_index (form->choices, ChbLine, i));

      g_string_append_printf (found, "%s;", answer);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

/* Both attacks fail, so nothing comes of the pass. */
static void
miss (ChbBout *bout)
{
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "99");
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "99");
}

static void
a_quiet_pass_takes_three_prompts_and_an_unhorsing_six (void)
{
  int quiet = 0, unhorsings = 0;

  for (int seed = 0; seed < 4 * SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      int players = 1 + seed % 2;
      g_autoptr (GArray) steps = count_prompts (begin (draw (campaign, "joust", 2, players)));

      for (guint i = 0; i < steps->len && has (&g_array_index (steps, Step, i), CHB_JOUST_PASS); i++)
        {
          const Step *pass = &g_array_index (steps, Step, i);
          gboolean is_quiet =
              !has (pass, CHB_JOUST_SEAT) && !has (pass, CHB_CODE_STUMBLE) && !has (pass, CHB_CODE_WOUND);
          gboolean both_reel = chb_test_find_line (pass->lines, CHB_JOUST_SEAT, 1) != NULL;

          quiet += is_quiet ? 1 : 0;
          unhorsings += has (pass, CHB_JOUST_UNHORSED) ? 1 : 0;
          if (is_quiet)
            g_assert_cmpint (pass->prompts, ==, 1 + players);
          else if (players == 1 || (has (pass, CHB_JOUST_UNHORSED) && !both_reel))
            g_assert_cmpint (pass->prompts, <=, 6);
        }
    }
  g_assert_cmpint (quiet, >, SEEDS);
  g_assert_cmpint (unhorsings, >, SEEDS);
}

static void
he_rolls_his_attack_his_seat_and_his_life (void)
{
  int lives = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      ChbBout *bout = draw (campaign, "joust", 2, 2);
      g_autoptr (GArray) steps = NULL;

      CHB_FOREACH (ChbKnight, knight, campaign)
        chb_test_edit (chb_knight_lance (knight), "blunt", "30");
      steps = count_prompts (begin (bout));
      for (guint i = 0; i < g_array_index (steps, Step, 0).lines->len; i++)
        {
          const ChbLine *line = &g_array_index (g_array_index (steps, Step, 0).lines, ChbLine, i);
          gboolean matters = line->code == CHB_JOUST_ATTACK || line->code == CHB_JOUST_COUNTER
                             || line->code == CHB_JOUST_SEAT || line->code == CHB_CODE_STUMBLE
                             || line->code == CHB_CODE_MORTAL;

          if (line->count > 0)
            g_assert_cmpint (line->source, ==, matters ? CHB_SOURCE_OFFERED : CHB_SOURCE_AUTOMATIC);
          lives += line->code == CHB_CODE_MORTAL ? 1 : 0;
        }
    }
  g_assert_cmpint (lives, >, 0);
}

static void
nine_arrows_take_nine_prompts (void)
{
  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);

      g_assert_cmpint (in_all (begin (draw (campaign, "archery", 2, 1))), ==, 9);
    }
}

static void
a_clean_run_at_the_quintain_takes_two (void)
{
  int clean = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      g_autoptr (GArray) steps = count_prompts (begin (draw (campaign, "quintain", 2, 1)));
      const Step *run = &g_array_index (steps, Step, 0);

      if (has (run, CHB_RUN_ENDS_CLEAN))
        {
          g_assert_cmpint (run->prompts, ==, has (run, CHB_RUN_PERFECT) ? 1 : 2);
          clean++;
        }
    }
  g_assert_cmpint (clean, >, 5);
}

static void
a_round_of_wrestling_takes_three (void)
{
  int most = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      int prompts = most_in_a_step (begin (draw (campaign, "wrestling", 2, 1)));

      most = MAX (most, prompts);
    }
  g_assert_cmpint (most, ==, 3);
}

static void
dusk_takes_three (void)
{
  int most = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      const ChbKnight *knight;
      ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
      int prompts;

      draw (campaign, "melee", 8, 1);
      knight = CHB_FIRST (ChbKnight, campaign);
      CHB_ASSERT_OK (chb_begin_bout, chb_event_team_bout (melee), 0);
      CHB_ASSERT_OK (chb_table_accept, chb_event_team_bout (melee));
      if (knight->state != CHB_STATE_ACTIVE)
        continue;
      prompts = in_all (begin (chb_bouts_latest_of (melee, knight)));
      most = MAX (most, prompts);
    }
  g_assert_cmpint (most, ==, 3);
}

static void
a_turn_of_heroes_takes_four (void)
{
  int most = 0;

  for (int seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      int prompts =
          most_in_a_step (begin (chb_event_team_bout (chb_test_battle (player (campaign, "Hero"), 0))));

      most = MAX (most, prompts);
    }
  g_assert_cmpint (most, ==, 4);
}

/* With tactics skipped, what a style promises is the whole value of the roll. */
static void
each_style_shows_the_figures_that_it_gives (void)
{
  for (int style = CHB_STYLE_NORMAL; style <= CHB_STYLE_RAGING; style++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbBout *bout = chb_event_team_bout (chb_test_battle (player (campaign, "Hero"), 0));
      ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);
      g_autofree char *gloss = NULL, *glory = NULL, *survival = NULL, *both = NULL;
      ChbLine question;

      CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
      chb_test_type (bout, CHB_SCRIPT ({ CHB_HEROES_SITUATION, 3 }, { CHB_HEROES_OWN_LOSS, 12 }));
      chb_test_answer_until (bout, CHB_HEROES_STYLE);
      question = chb_test_question (bout);
      gloss = chb_line_describe_gloss (&wording, &question, style);
      chb_test_type (bout, CHB_SCRIPT ({ CHB_HEROES_STYLE, style + 1 }, { CHB_HEROES_TACTICS_RISK, 6 }));
      question = chb_test_question (bout);
      glory = chb_fill_phrase ("{1:total}", &question.figures, "", "");
      chb_test_answer_until (bout, CHB_HEROES_SURVIVAL_RISK);
      question = chb_test_question (bout);
      survival = chb_fill_phrase ("{1:total}", &question.figures, "", "");
      both = g_strdup_printf ("Glory %s, survival %s\n", glory, survival);
      g_assert_true (g_str_has_prefix (gloss, both));
    }
}

static void
every_setting_gives_the_bout_that_would_have_played_itself (void)
{
  for (int seed = 0; seed < SEEDS / 2; seed++)
    {
      g_autoptr (ChbCampaign) automatic = chb_test_campaign (seed);
      ChbBout *played = draw (automatic, "joust", 2, 1);
      int prompts[CHB_ROLLS_NOTHING + 1];

      CHB_ASSERT_OK (chb_play_bout, played);
      for (int rolls = 0; rolls <= CHB_ROLLS_NOTHING; rolls++)
        {
          g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
          ChbBout *bout = draw (campaign, "joust", 2, 1);

          chb_test_edit (CHB_FIRST (ChbKnight, campaign), "rolls", chb_rollings[rolls].key);
          prompts[rolls] = in_all (begin (bout));
          CHB_ASSERT_OK (chb_table_accept, bout);
          g_assert_cmpint (bout->winner, ==, played->winner);
          CHB_FOREACH_SIDE (side)
            g_assert_cmpint (chb_open_wounds (chb_bout_person (bout, side)).points, ==,
                             chb_open_wounds (chb_bout_person (played, side)).points);
        }
      g_assert_cmpint (prompts[CHB_ROLLS_EVERYTHING], >, prompts[CHB_ROLLS_WHAT_MATTERS]);
      g_assert_cmpint (prompts[CHB_ROLLS_NOTHING], ==, 0);
    }
}

/* A format 1 campaign has no "by-setting" in the bouts that it saved. */
static void
a_bout_begun_without_the_settings_goes_on_asking_everything (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = draw (campaign, "joust", 2, 2);

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "1");
  g_assert_cmpint (chb_test_question (bout).code, ==, CHB_JOUST_LEAN);
  CHB_ASSERT_OK (chb_table_set_asked, bout, CHB_BOTH_SIDES | CHB_ASK_BY_SETTING);
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
  g_assert_cmpint (chb_test_question (bout).code, ==, CHB_JOUST_ATTACK);
}

static void
the_form_remembers_the_last_pass (void)
{
  const char *declared = "Head (−10);As it falls;10;Skull;Legs (−10);As it falls;0;";
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = begin (draw (campaign, "joust", 2, 2));

  CHB_ASSERT_REFUSED ("choices", chb_table_declare, bout, NULL, "5");
  CHB_ASSERT_REFUSED ("more numbers", chb_table_declare, bout, NULL, "3 1 0 3 1 0 1");
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "1 1 10 1 4");
  miss (bout);
  assert_form (bout, declared);
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
  miss (bout);
  assert_form (bout, declared);
}

static void
the_form_remembers_his_last_bout (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = begin (draw (campaign, "joust", 4, 1));
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);

  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "4");
  in_all (bout);
  CHB_ASSERT_OK (chb_table_accept, bout);
  if (chb_bout_winner (bout) != knight)
    CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_AWARD);
  assert_form (begin (chb_test_run (campaign)), "Legs (−10);As it falls;0;");
}

static void
a_form_is_taken_back_whole (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = begin (draw (campaign, "joust", 2, 2));
  ChbLine first = chb_test_question (bout);

  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "1 2 5");
  CHB_ASSERT_OK (chb_table_take_back, bout);
  g_assert_cmpint (chb_test_question (bout).code, ==, CHB_CODE_AIM);
  g_assert_cmpint (chb_test_question (bout).who, ==, first.who);
  CHB_ASSERT_REFUSED ("No roll", chb_table_take_back, bout);
}

static void
a_bad_roll_declares_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = begin (draw (campaign, "archery", 2, 1));

  CHB_ASSERT_REFUSED ("cannot roll 101", chb_table_declare, bout, NULL, "101");
  CHB_ASSERT_REFUSED ("No roll", chb_table_take_back, bout);
}

static void
a_roll_made_for_him_can_be_typed_over (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBout *bout = begin (draw (campaign, "joust", 2, 2));
  ChbSide attacker = chb_test_question (bout).who;
  guint index, dropped;
  ChbLine check;

  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "31");
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "97");
  check = line_of (bout, CHB_JOUST_LANCE_CHECK, attacker, &index);
  g_assert_true (chb_bout_rolled_for_player (bout, &check));
  CHB_ASSERT_OK (chb_table_overrule, bout, index, "1+1+2", &dropped);
  check = line_of (bout, CHB_JOUST_LANCE_CHECK, attacker, &index);
  g_assert_cmpint (check.value, ==, 4);
  g_assert_cmpint (check.source, ==, CHB_SOURCE_TYPED);
}

static void
dice_can_be_typed_one_by_one (void)
{
  const ChbLine three = { CHB_LINE_ROLL, .count = 3, .sides = 6 },
                test = { CHB_LINE_TEST, .count = 1, .sides = 100 };
  const char *const nines[] = { "3+4+2", "3 4 2", " 3 + 4\t2 ", "7+2", "9" };
  ChbSource source;
  int value = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (nines); i++)
    {
      CHB_ASSERT_OK (chb_read_answer, &three, nines[i], &value, &source);
      g_assert_cmpint (value, ==, 9);
      g_assert_cmpint (source, ==, CHB_SOURCE_TYPED);
    }
  CHB_ASSERT_REFUSED ("2 dice", chb_read_answer, &three, "3 4", &value, &source);
  CHB_ASSERT_REFUSED ("4 dice", chb_read_answer, &three, "1 1 1 1", &value, &source);
  CHB_ASSERT_REFUSED ("cannot show 7", chb_read_answer, &three, "7 1 1", &value, &source);
  CHB_ASSERT_REFUSED ("cannot show 0", chb_read_answer, &three, "0 3 3", &value, &source);
  CHB_ASSERT_REFUSED ("cannot roll 19", chb_read_answer, &three, "13+6", &value, &source);
  CHB_ASSERT_REFUSED ("single", chb_read_answer, &test, "3 7", &value, &source);
  CHB_ASSERT_INVALID ("3+", chb_read_answer, &three, "3+", &value, &source);
  CHB_ASSERT_INVALID ("3++4", chb_read_answer, &three, "3++4+2", &value, &source);
}

static void
assert_he_chooses_in_the_first_turn (const ChbEventKind *kind, int code)
{
  for (int seed = 0; seed < 5; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      ChbKnight *absent = player (campaign, "Absent"), *knight = player (campaign, "Present");
      ChbEvent *battle = NULL;
      ChbBout *bout;
      int turns = 0;

      chb_test_edit (absent, "rolls", "nothing");
      CHB_ASSERT_OK (battle = chb_battle_plan, campaign, kind, "", campaign->today);
      CHB_ASSERT_OK (chb_battle_place, battle, absent, CHB_SIDE_A, 0);
      CHB_ASSERT_OK (chb_battle_place, battle, knight, CHB_SIDE_A, 0);
      bout = begin (chb_event_team_bout (battle));
      chb_test_answer_until (bout, code);
      CHB_FOREACH_OF (ChbTurn, turn, bout)
        turns++;
      /* The muster is a step, and the other side may have its half-bound first. */
      g_assert_cmpint (turns, <=, kind == &chb_chainmail_event ? 2 : 3);
      CHB_ASSERT_OK (chb_table_answer, bout, "1");
      CHB_ASSERT_OK (chb_table_take_back, bout);
      g_assert_cmpint (chb_test_question (bout).code, ==, code);
      g_assert_cmpuint (bout->asked, ==, CHB_ASK_PLAYERS | CHB_ASK_BY_SETTING);
      for (int i = 0; i < 20 && is_waiting (bout); i++)
        {
          g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

          g_assert_true (live->person == knight);
          CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
        }
    }
}

static void
a_player_moves_his_own_unit_from_the_first_turn (void)
{
  assert_he_chooses_in_the_first_turn (&chb_chainmail_event, CHB_CHAINMAIL_ORDER);
  assert_he_chooses_in_the_first_turn (&chb_contingents_event, CHB_CONTINGENTS_MARCH);
}

static void
one_who_rolls_nothing_is_not_asked_to_heal (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = player (campaign, "Absent");

  chb_test_edit (knight, "rolls", "nothing");
  chb_test_cut (knight, CHB_SEVERITY_SERIOUS, 19, "cs");
  g_assert_null (chb_test_advance (campaign, 6));
  chb_test_edit (knight, "rolls", "what-matters");
  g_assert_nonnull (chb_test_advance (campaign, 6));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_quiet_pass_takes_three_prompts_and_an_unhorsing_six);
  CHB_ADD_TEST (he_rolls_his_attack_his_seat_and_his_life);
  CHB_ADD_TEST (nine_arrows_take_nine_prompts);
  CHB_ADD_TEST (a_clean_run_at_the_quintain_takes_two);
  CHB_ADD_TEST (a_round_of_wrestling_takes_three);
  CHB_ADD_TEST (dusk_takes_three);
  CHB_ADD_TEST (a_turn_of_heroes_takes_four);
  CHB_ADD_TEST (each_style_shows_the_figures_that_it_gives);
  CHB_ADD_TEST (every_setting_gives_the_bout_that_would_have_played_itself);
  CHB_ADD_TEST (a_bout_begun_without_the_settings_goes_on_asking_everything);
  CHB_ADD_TEST (the_form_remembers_the_last_pass);
  CHB_ADD_TEST (the_form_remembers_his_last_bout);
  CHB_ADD_TEST (a_form_is_taken_back_whole);
  CHB_ADD_TEST (a_bad_roll_declares_nothing);
  CHB_ADD_TEST (a_roll_made_for_him_can_be_typed_over);
  CHB_ADD_TEST (dice_can_be_typed_one_by_one);
  CHB_ADD_TEST (a_player_moves_his_own_unit_from_the_first_turn);
  CHB_ADD_TEST (one_who_rolls_nothing_is_not_asked_to_heal);
  return g_test_run ();
}

#include "rules/contest/chb-answer.h"
#include "support/chb-test-play.h"

static ChbBout *
at_the_attack (ChbCampaign *campaign, guint asked)
{
  ChbBout *bout = chb_test_bout (campaign, 1, 0);

  CHB_ASSERT_OK (chb_begin_bout, bout, asked);
  chb_test_answer_until (bout, CHB_JOUST_ATTACK);
  return bout;
}

/* The first with that code. @index may be NULL. */
static ChbLine
line_of (ChbBout *bout, int code, guint *index)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);
  g_autoptr (GArray) lines = chb_live_bout_lines (live);
  const ChbLine *line = chb_test_find_line (lines, code, 0);

  g_assert_nonnull (line);
  if (index)
    *index = (guint) (line - (const ChbLine *) lines->data);
  return *line;
}

static void
play_finishes_the_crowd_and_stops_for_a_player (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 8);
  ChbBout *bout = chb_test_bout (campaign, 1, 1);

  chb_test_edit (chb_bout_person (bout, CHB_SIDE_B), "player", "yes");
  g_assert_true (chb_test_run (campaign) == bout);
  for (int slot = 0; slot < 4; slot++)
    g_assert_cmpint (chb_bout_has_ended (chb_test_bout (campaign, 1, slot)), ==, slot != 1);
  g_assert_cmpstr (bout->transcript, ==, "");
  CHB_ASSERT_OK (chb_begin_bout, bout, chb_player_sides (bout));
  for (ChbLine asked; (asked = chb_test_question (bout)).code != CHB_END_OF_SCRIPT;)
    {
      g_assert_cmpint (asked.who, ==, CHB_SIDE_B);
      CHB_ASSERT_REFUSED ("not over", chb_table_accept, bout);
      CHB_ASSERT_OK (chb_table_answer, bout, "");
    }
  g_assert_null (CHB_FIRST_OF (ChbInjury, bout));
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_true (chb_bout_has_ended (bout));
}

static void
a_wound_shows_before_its_pass_is_over (void)
{
  int early = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (seed, 2);
      ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);
      int shown = 0;

      while (chb_test_question (bout).code != CHB_END_OF_SCRIPT)
        {
          g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);
          int points = chb_live_bout_state_now (live)->side[CHB_SIDE_A].injury_points;

          /* Points from the throwaway dice of the rest of the pass would come and go. */
          g_assert_cmpint (points, >=, shown);
          shown = points;
          early += points > chb_live_bout_state (live)->side[CHB_SIDE_A].injury_points ? 1 : 0;
          CHB_ASSERT_OK (chb_table_answer, bout, "");
        }
    }
  g_assert_cmpint (early, >, 0);
}

static void
the_gm_can_have_players_rolled_for (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);

  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "player", "yes");
  chb_test_edit (chb_test_event (campaign), "automatic", "yes");
  g_assert_null (chb_test_run (campaign));
  g_assert_cmpint (chb_test_event (campaign)->stage, ==, CHB_STAGE_FINISHED);
}

static void
play_stops_before_a_starred_death (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 32);
  ChbBout *waiting;
  int dead = 0;

  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      chb_test_edit (knight, "starred", "yes");
      chb_test_edit (chb_knight_lance (knight), "blunt", "30");
    }
  waiting = chb_test_run (campaign);
  g_assert_nonnull (waiting);
  g_assert_true (chb_test_run (campaign) == waiting);
  CHB_FOREACH (ChbKnight, knight, campaign)
    g_assert_cmpint (knight->state, ==, CHB_STATE_ACTIVE);
  CHB_ASSERT_OK (chb_table_accept, waiting);
  CHB_FOREACH_SIDE (side)
    dead += chb_bout_person (waiting, side)->state == CHB_STATE_DEAD;
  g_assert_cmpint (dead, >, 0);
}

static void
enter_alone_gives_the_bout_that_would_have_played_itself (void)
{
  for (int seed = 0; seed < 5; seed++)
    {
      g_autoptr (ChbCampaign) by_hand = chb_test_drawn (seed, 2);
      g_autoptr (ChbCampaign) automatic = chb_test_drawn (seed, 2);
      ChbBout *a = at_the_attack (by_hand, CHB_BOTH_SIDES), *b = chb_test_bout (automatic, 1, 0);

      chb_test_answer_until (a, CHB_END_OF_SCRIPT);
      CHB_ASSERT_OK (chb_table_accept, a);
      CHB_ASSERT_OK (chb_play_bout, b);
      g_assert_cmpint (a->winner, ==, b->winner);
      CHB_FOREACH_SIDE (side)
        g_assert_cmpint (chb_open_wounds (chb_bout_person (a, side)).points, ==,
                         chb_open_wounds (chb_bout_person (b, side)).points);
    }
}

static void
double_nought_is_100_and_can_be_taken_back (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);
  ChbLine before = chb_test_question (bout);

  CHB_ASSERT_OK (chb_table_answer, bout, "00");
  g_assert_cmpint (line_of (bout, CHB_JOUST_ATTACK, NULL).value, ==, 100);
  g_assert_cmpint (line_of (bout, CHB_JOUST_ATTACK, NULL).source, ==, CHB_SOURCE_TYPED);
  CHB_ASSERT_OK (chb_table_take_back, bout);
  g_assert_cmpint (chb_test_question (bout).code, ==, CHB_JOUST_ATTACK);
  g_assert_cmpint (chb_test_question (bout).value, ==, before.value);
}

static void
an_impossible_roll_is_refused_without_losing_the_pass (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);

  CHB_ASSERT_OK (chb_table_answer, bout, "31");
  CHB_ASSERT_OK (chb_table_answer, bout, "97");
  chb_test_answer_until (bout, CHB_JOUST_LANCE_CHECK);
  CHB_ASSERT_REFUSED ("3d6", chb_table_answer, bout, "19");
  CHB_ASSERT_REFUSED ("3d6", chb_table_answer, bout, "2");
  CHB_ASSERT_INVALID ("ms", chb_table_answer, bout, "ms");
  CHB_ASSERT_OK (chb_table_answer, bout, "18");
  g_assert_cmpint (line_of (bout, CHB_JOUST_ATTACK, NULL).value, ==, 31);
  g_assert_cmpint (line_of (bout, CHB_JOUST_LANCE_CHECK, NULL).value, ==, 18);
}

static void
asking_for_a_result_is_a_ruling (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);

  for (ChbLevel level = 0; level < CHB_N_LEVELS; level++)
    {
      CHB_ASSERT_OK (chb_table_answer, bout, chb_levels[level].key);
      g_assert_cmpint (chb_test_level (line_of (bout, CHB_JOUST_ATTACK, NULL).value, 66), ==, level);
      g_assert_cmpint (line_of (bout, CHB_JOUST_ATTACK, NULL).source, ==, CHB_SOURCE_RULING);
      CHB_ASSERT_OK (chb_table_take_back, bout);
    }
}

static void
options_count_from_one_among_those_offered (void)
{
  const ChbLine question = { .kind = CHB_LINE_CHOICE, .target = CHB_BIT (1) | CHB_BIT (3) };
  ChbSource source;
  int value = 0;

  CHB_ASSERT_OK (chb_read_answer, &question, " 2 ", &value, &source);
  g_assert_cmpint (value, ==, 3);
  CHB_ASSERT_REFUSED ("choices", chb_read_answer, &question, "3", &value, &source);
  CHB_ASSERT_REFUSED ("choices", chb_read_answer, &question, "0", &value, &source);
}

static void
anyones_roll_can_be_overruled (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BIT (CHB_SIDE_A));
  guint counter, dropped;

  CHB_ASSERT_OK (chb_table_answer, bout, "31");
  g_assert_cmpint (line_of (bout, CHB_JOUST_COUNTER, &counter).source, ==, CHB_SOURCE_AUTOMATIC);
  CHB_ASSERT_OK (chb_table_overrule, bout, counter, "cf", &dropped);
  CHB_ASSERT_GIVES (chb_result_to_string (line_of (bout, CHB_CODE_RESULT, NULL).figures.n[2]), "A*3");
  CHB_ASSERT_OK (chb_table_answer, bout, "50");
  CHB_ASSERT_OK (chb_table_overrule, bout, counter, "mf", &dropped);
  g_assert_cmpint (dropped, ==, 0);
  g_assert_cmpint (line_of (bout, CHB_CODE_LOCATION, NULL).value, ==, 50);
  CHB_ASSERT_OK (chb_table_overrule, bout, counter, "cs", &dropped);
  g_assert_cmpint (dropped, ==, 1);
}

static void
modifiers_and_another_horse_take_effect_in_the_pass (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);
  ChbKnight *knight = chb_bout_person (bout, CHB_SIDE_A);
  ChbAdjustment other_horse = { 0 };
  guint dropped;

  CHB_ASSERT_OK (chb_table_adjust, bout, CHB_SIDE_A, (&(ChbAdjustment){ .special = -10 }), &dropped);
  g_assert_cmpint (chb_test_question (bout).target, ==, 56);
  CHB_ASSERT_OK (chb_buy, knight, chb_test_gear ("riding-horse"), 1, 0, NULL);
  other_horse.horse = chb_possessions_find_role (knight, CHB_ROLE_RIDING_HORSE);
  CHB_ASSERT_OK (chb_table_adjust, bout, CHB_SIDE_A, &other_horse, &dropped);
  chb_test_answer_until (bout, CHB_JOUST_ATTACK);
  g_assert_cmpint (chb_test_question (bout).who, ==, CHB_SIDE_B);
}

static void
an_outcome_can_be_entered_for_a_ready_bout (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  ChbBout *bout = chb_test_bout (campaign, 1, 1), *final = chb_test_bout (campaign, 2, 0);
  ChbKnight *winner = chb_bout_person (bout, CHB_SIDE_B);

  CHB_ASSERT_REFUSED (winner->name, chb_enter_outcome, chb_test_bout (campaign, 1, 0), winner,
                      CHB_ENDING_ON_FOOT);
  CHB_ASSERT_OK (chb_enter_outcome, bout, winner, CHB_ENDING_ON_FOOT);
  g_assert_true (bout->ruled);
  g_assert_cmpint (bout->ending, ==, CHB_ENDING_ON_FOOT);
  g_assert_cmpint (final->side[CHB_SIDE_B], ==, chb_id (winner));
  CHB_ASSERT_REFUSED ("earlier", chb_enter_outcome, final, winner, CHB_ENDING_ON_FOOT);
}

static void
a_ruling_on_an_earlier_pass_keeps_the_frozen_modifiers_of_later_ones (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = at_the_attack (campaign, CHB_BOTH_SIDES);
  guint attack, dropped;

  CHB_ASSERT_OK (chb_table_answer, bout, "97");
  CHB_ASSERT_OK (chb_table_answer, bout, "97");
  chb_test_answer_until (bout, CHB_JOUST_ATTACK);
  CHB_ASSERT_OK (chb_table_adjust, bout, CHB_SIDE_A, (&(ChbAdjustment){ .special = -10 }), &dropped);
  line_of (bout, CHB_JOUST_ATTACK, &attack);
  CHB_ASSERT_OK (chb_table_overrule, bout, attack, "98", &dropped);
  g_assert_cmpint (line_of (bout, CHB_JOUST_ATTACK, NULL).target, ==, 66);
  g_assert_cmpint (chb_test_question (bout).target, ==, 56);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (play_finishes_the_crowd_and_stops_for_a_player);
  CHB_ADD_TEST (a_wound_shows_before_its_pass_is_over);
  CHB_ADD_TEST (the_gm_can_have_players_rolled_for);
  CHB_ADD_TEST (play_stops_before_a_starred_death);
  CHB_ADD_TEST (enter_alone_gives_the_bout_that_would_have_played_itself);
  CHB_ADD_TEST (double_nought_is_100_and_can_be_taken_back);
  CHB_ADD_TEST (an_impossible_roll_is_refused_without_losing_the_pass);
  CHB_ADD_TEST (asking_for_a_result_is_a_ruling);
  CHB_ADD_TEST (options_count_from_one_among_those_offered);
  CHB_ADD_TEST (anyones_roll_can_be_overruled);
  CHB_ADD_TEST (modifiers_and_another_horse_take_effect_in_the_pass);
  CHB_ADD_TEST (an_outcome_can_be_entered_for_a_ready_bout);
  CHB_ADD_TEST (a_ruling_on_an_earlier_pass_keeps_the_frozen_modifiers_of_later_ones);
  return g_test_run ();
}

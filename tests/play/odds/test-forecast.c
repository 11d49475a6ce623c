#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecast.h"
#include "play/odds/chb-odds.h"
#include "support/chb-test-play.h"

static ChbSimulation *
done (ChbSimulation *simulation, int threads)
{
  g_assert_true (chb_simulation_run (simulation, threads, NULL));
  return simulation;
}

static double
reaching (const ChbSimulation *forecast, const ChbKnight *person, int round)
{
  return chb_chance_share (chb_forecast_reaching (forecast, person, round));
}

static gint64
count_reaching (const ChbSimulation *forecast, const ChbEvent *event, int round)
{
  gint64 total = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    total += chb_forecast_reaching (forecast, chb_entrant_person (entrant), round).hits;
  return total;
}

/* A veteran and so many plain knights, on the day of the event. */
static ChbCampaign *
entered_for (const char *key, gint64 seed, int plain, ChbEvent **event)
{
  ChbCampaign *campaign = chb_test_campaign (seed);

  chb_test_veteran (campaign, "Veteran");
  for (int i = 0; i < plain; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      chb_test_plain (campaign, name);
    }
  *event = chb_event_find (CHB_FIRST (ChbTournament, campaign), key);
  CHB_FOREACH (ChbKnight, person, campaign)
    CHB_ASSERT_OK (chb_enter, *event, person);
  return campaign;
}

static void
two_in_a_draw_have_the_odds_of_their_bout (void)
{
  ChbEvent *event;
  g_autoptr (ChbCampaign) campaign = entered_for ("joust", 1, 1, &event);
  g_autoptr (ChbSimulation) forecast = done (chb_forecast_new (event), 1);

  g_assert_cmpfloat_with_epsilon (
      chb_chance_share (chb_forecast_winning (forecast, CHB_FIRST (ChbKnight, campaign))), 0.850, 0.015);
}

static void
equals_have_equal_chances_before_the_draw (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 5);
  g_autoptr (ChbSimulation) forecast = done (chb_forecast_new (chb_test_event (campaign)), 2);

  g_assert_cmpint (chb_forecast_rounds (forecast), ==, 3);
  g_assert_cmpint (count_reaching (forecast, chb_test_event (campaign), 2), ==, 40000);
  g_assert_cmpint (count_reaching (forecast, chb_test_event (campaign), 4), ==, 10000);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      g_assert_cmpfloat_with_epsilon (reaching (forecast, person, 2), 0.8, 0.02);
      g_assert_cmpfloat_with_epsilon (reaching (forecast, person, 4), 0.2, 0.02);
    }
}

/* The real thing goes through the model, with its wounds, purchases and walkovers. */
static void
assert_true_to_play (const char *key, int plain, int plays)
{
  ChbEvent *event;
  g_autoptr (ChbCampaign) campaign = entered_for (key, 1, plain, &event);
  g_autoptr (ChbSimulation) forecast = NULL;
  ChbChance real = { 0 }, foretold;

  CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  chb_test_edit (event, "wind", "0");
  forecast = done (chb_forecast_new (event), 2);
  foretold = chb_forecast_winning (forecast, CHB_FIRST (ChbKnight, campaign));
  /* Once in a long while a small Melee ends with everyone taken. */
  g_assert_cmpfloat_with_epsilon (
      (double) count_reaching (forecast, event, chb_forecast_rounds (forecast) + 1) / (double) foretold.runs,
      1, 0.005);
  plays *= g_test_thorough () ? 20 : 1;
  real.runs = plays;
  for (int seed = 1; seed <= plays; seed++)
    {
      g_autoptr (ChbChange) taken_back = chb_change_begin (campaign, "");

      CHB_SET (campaign, seed, seed);
      CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &(ChbBout *){ NULL });
      real.hits += chb_event_champion (event) == CHB_FIRST (ChbKnight, campaign) ? 1 : 0;
    }
  g_test_message ("%s: foretold %.3f, played %.3f", key, chb_chance_share (foretold),
                  chb_chance_share (real));
  g_assert_cmpfloat_with_epsilon (chb_chance_share (real), chb_chance_share (foretold),
                                  1.3 * (chb_chance_margin (real) + chb_chance_margin (foretold)));
}

static void
a_forecast_agrees_with_the_event_played_out (void)
{
  assert_true_to_play ("joust", 6, 1500);
  assert_true_to_play ("wrestling", 2, 400);
  assert_true_to_play ("ring", 3, 1000);
  assert_true_to_play ("log", 3, 1000);
  assert_true_to_play ("melee", 5, 300);
}

static void
what_has_happened_is_certain (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 8);
  ChbBout *first = chb_test_bout (campaign, 1, 0);
  ChbKnight *hurt = chb_bout_person (chb_test_bout (campaign, 1, 1), CHB_SIDE_A);
  ChbKnight *gone = chb_bout_person (chb_test_bout (campaign, 1, 2), CHB_SIDE_B);
  g_autoptr (ChbSimulation) forecast = NULL;

  CHB_ASSERT_OK (chb_enter_outcome, first, chb_bout_person (first, CHB_SIDE_B), CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_set_standing, chb_test_event (campaign), gone, CHB_STANDING_WITHDRAWN);
  chb_test_wound (hurt, CHB_SEVERITY_GRIEVOUS, 25);
  forecast = done (chb_forecast_new (chb_test_event (campaign)), 2);
  g_assert_cmpint (chb_forecast_reaching (forecast, chb_bout_winner (first), 2).hits, ==, 10000);
  g_assert_cmpint (chb_forecast_reaching (forecast, chb_bout_loser (first), 2).hits, ==, 0);
  g_assert_cmpint (chb_forecast_reaching (forecast, hurt, 2).hits, ==, 0);
  g_assert_cmpint (chb_forecast_reaching (forecast, gone, 2).hits, ==, 0);
  g_assert_cmpint (chb_forecast_reaching (forecast, gone, 1).hits, ==, 10000);
}

static void
the_answer_is_the_same_however_the_work_is_shared (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 6);
  const ChbBout *bout = chb_bouts_first_open (chb_test_event (campaign));
  guint64 revision = chb_history_revision (campaign);
  g_autoptr (ChbSimulation) one = done (chb_forecast_new (chb_test_event (campaign)), 1);
  g_autoptr (ChbSimulation) five = chb_forecast_new (chb_test_event (campaign));
  g_autoptr (ChbSimulation) alone = done (chb_forecast_new_for_bout (bout), 3);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_assert_false (chb_simulation_run (five, 2, cancelled));
  g_assert_cmpfloat (chb_simulation_fraction_done (five), ==, 0);
  g_assert_cmpfloat (chb_simulation_fraction_done (done (five, 5)), ==, 1);
  for (guint i = 0; i < chb_simulation_trial (one)->n_counts; i++)
    g_assert_cmpint (chb_simulation_count (one, i), ==, chb_simulation_count (five, i));
  CHB_FOREACH_SIDE (side)
    g_assert_cmpint (chb_forecast_reaching (alone, chb_bout_person (bout, side), bout->round + 1).hits, ==,
                     chb_forecast_reaching (one, chb_bout_person (bout, side), bout->round + 1).hits);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
}

static void
a_bout_at_the_table_is_foretold_from_where_it_stands (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  g_autoptr (ChbSimulation) struck = NULL, over = NULL;

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  chb_test_answer_until (bout, CHB_JOUST_ATTACK);
  /* A critical success against a critical failure is the heaviest blow that there is. */
  CHB_ASSERT_OK (chb_table_answer, bout, "5");
  CHB_ASSERT_OK (chb_table_answer, bout, "00");
  struck = done (chb_forecast_new_for_bout (bout), 1);
  g_assert_cmpfloat (reaching (struck, chb_bout_person (bout, CHB_SIDE_A), 2), >, 0.7);

  chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
  over = done (chb_forecast_new_for_bout (bout), 1);
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_cmpint (chb_forecast_winning (over, chb_bout_winner (bout)).hits, ==, 10000);
}

static ChbSimulation *
choices_at (ChbBout *bout, int code)
{
  g_autoptr (ChbLiveBout) live = NULL;

  chb_test_answer_until (bout, code);
  CHB_ASSERT_OK (live = chb_live_bout_resume, bout);
  return chb_choices_simulate (live);
}

static void
each_choice_has_its_own_chance (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  g_autoptr (ChbSimulation) aims = NULL;

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BIT (CHB_SIDE_A));
  aims = done (choices_at (bout, CHB_CODE_AIM), 2);
  /* The usual aim gives the usual chance. A blow to the legs unhorses nobody, and costs 10. */
  g_assert_cmpfloat_with_epsilon (chb_chance_share (chb_choices_read (aims, chb_test_question (bout).value)),
                                  0.525, 0.02);
  g_assert_cmpint (chb_choices_read (aims, CHB_ZONE_LEGS).hits, <,
                   chb_choices_read (aims, CHB_ZONE_BODY).hits - 300);
  g_assert_null (choices_at (bout, CHB_JOUST_ATTACK));
}

static void
there_is_no_forecast_of_nothing (void)
{
  g_autoptr (ChbCampaign) empty = chb_test_campaign (1), campaign = chb_test_drawn (1, 2);
  ChbEvent *melee;
  g_autoptr (ChbCampaign) undealt = entered_for ("melee", 1, 1, &melee);

  CHB_ASSERT_REFUSED ("Nobody has entered", chb_forecast_is_possible, chb_test_event (empty));
  CHB_ASSERT_REFUSED ("have not been dealt", chb_forecast_is_possible, melee);
  chb_test_run (campaign);
  CHB_ASSERT_REFUSED ("is over", chb_forecast_is_possible, chb_test_event (campaign));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (two_in_a_draw_have_the_odds_of_their_bout);
  CHB_ADD_TEST (equals_have_equal_chances_before_the_draw);
  CHB_ADD_TEST (a_forecast_agrees_with_the_event_played_out);
  CHB_ADD_TEST (what_has_happened_is_certain);
  CHB_ADD_TEST (the_answer_is_the_same_however_the_work_is_shared);
  CHB_ADD_TEST (a_bout_at_the_table_is_foretold_from_where_it_stands);
  CHB_ADD_TEST (each_choice_has_its_own_chance);
  CHB_ADD_TEST (there_is_no_forecast_of_nothing);
  return g_test_run ();
}

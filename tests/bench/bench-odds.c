/* The cost of a simulated bout, and what a second thread gains. */
#include "chb-bench.h"
#include "events/joust/chb-joust-event.h"
#include "play/odds/chb-odds.h"
#include "support/chb-test-io.h"

#define BOUTS 500000

/* Each die moves a stream on by one step. */
static double
count_dice_in_a_bout (const ChbKnight *a, const ChbKnight *b)
{
  const int sample = 50000;
  gint64 count = 0;

  for (int i = 0; i < sample; i++)
    {
      g_autofree ChbContest *contest = chb_event_kind_set_up (&chb_joust_event, (ChbConditions){ 0 }, a, b);
      ChbRng follower = chb_rng_branch (chb_rng_new (1, "sample"), i);
      ChbDice dice = { follower };

      while (contest->ending == CHB_ENDING_NONE)
        chb_joust_rules.step (contest, chb_tables_of (a), &dice);
      for (; follower.state != dice.rng.state; count++)
        chb_rng_next (&follower);
    }
  return (double) count / sample;
}

static void
a_bout_costs_less_than_twice_its_dice (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *a = chb_test_plain (campaign, "Plain"), *b = chb_test_plain (campaign, "Twin");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double dice = count_dice_in_a_bout (a, b);
  ChbBenchPair time;

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      double start = chb_bench_processor_time ();

      for (gint64 left = (gint64) (dice * BOUTS); left > 0; left--)
        g_rand_int_range (rand, 1, 7);
      time.baseline[i] = chb_bench_processor_time () - start;
      start = chb_bench_processor_time ();
      chb_odds (&chb_joust_event, a, b, BOUTS, 1);
      time.work[i] = chb_bench_processor_time () - start;
    }
  g_test_message ("A bout has %.1f dice", dice);
  chb_bench_judge ("500,000 bouts against their dice", &time, 1.8);
}

#define ODDS(...) CHB_ARGV (CHB_BENCH_CLI, "odds", "c.chelebin", "joust", "Plain", "Twin", __VA_ARGS__)

static void
two_threads_do_nine_tenths_of_the_work_of_two_processes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbBenchPair time;

  chb_test_plain (campaign, "Plain");
  chb_test_plain (campaign, "Twin");
  chb_test_save_new (campaign);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      double start = chb_bench_clock ();
      GPid other = chb_bench_start (ODDS ("--runs=1000000", "--threads=1"));

      chb_bench_program (ODDS ("--runs=1000000", "--threads=1"));
      g_assert_cmpint (chb_bench_finish (other).status, ==, 0);
      time.baseline[i] = chb_bench_clock () - start;
      start = chb_bench_clock ();
      chb_bench_program (ODDS ("--runs=2000000", "--threads=2"));
      time.work[i] = chb_bench_clock () - start;
    }
  chb_bench_judge ("Two threads against two processes: time", &time, 1 / 0.9);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_bout_costs_less_than_twice_its_dice);
  CHB_ADD_TEST (two_threads_do_nine_tenths_of_the_work_of_two_processes);
  return g_test_run ();
}

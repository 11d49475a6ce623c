/* Opening, checking and saving the large campaign. */
#include "chb-bench.h"
#include "io/campaign/chb-campaign-file.h"
#include "support/chb-test-io.h"

#define LARGE "large.chelebin"

static ChbBenchRun
open_large (void)
{
  return chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "list", LARGE, "calendar"));
}

static void
opening_is_no_slower_than_streaming_with_xmllint (void)
{
  ChbBenchPair time;

  chb_bench_campaign (LARGE, 1000, 10);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = chb_bench_program (CHB_ARGV ("xmllint", "--stream", LARGE)).seconds;
      time.work[i] = open_large ().seconds;
    }
  chb_bench_judge ("Opening against xmllint --stream", &time, 1);
}

static void
judge_checking (const char *what, int years)
{
  ChbBenchPair time;

  chb_bench_campaign (LARGE, 1000, years);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = open_large ().seconds;
      time.work[i] = chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "check", LARGE)).seconds;
    }
  chb_bench_judge (what, &time, 3);
}

static void
checking_ten_years_costs_three_openings (void)
{
  judge_checking ("Checking ten years against opening", 10);
}

static void
checking_thirty_years_costs_three_openings (void)
{
  judge_checking ("Checking thirty years against opening", 30);
}

static void
saving_needs_little_more_memory_than_opening (void)
{
  ChbBenchPair memory;

  chb_bench_campaign (LARGE, 1000, 10);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      memory.baseline[i] = open_large ().bytes;
      memory.work[i] = chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "advance", LARGE, "--days", "1")).bytes;
    }
  chb_bench_judge ("Saving against opening: memory", &memory, 1.3);
}

static void
a_year_of_a_thousand_knights_adds_five_megabytes (void)
{
  guint64 first;
  double growth;

  chb_bench_campaign (LARGE, 1000, 1);
  first = chb_file_stamp (chb_test_path (LARGE)).size;
  chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "play", LARGE, "--years", "10"));
  growth = (double) (chb_file_stamp (chb_test_path (LARGE)).size - first) / 10 / 1e6;
  g_test_message ("A year adds %.2f MB (target 5)", growth);
  if (growth > 5)
    g_test_fail ();
}

/* Processor time leaves out the wait for the disk. Each save is of a new date, and so makes a backup too. */
static void
saving_is_no_slower_than_opening (void)
{
  ChbBenchPair time;

  chb_bench_campaign (LARGE, 1000, 10);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      g_autoptr (ChbCampaign) campaign = NULL;
      ChbStamp stamp;
      double start;

      time.baseline[i] = open_large ().seconds;
      CHB_ASSERT_OK (campaign = chb_campaign_load, chb_test_path (LARGE), CHB_READ_QUICKLY, &stamp);
      chb_test_advance (campaign, 1);
      start = chb_bench_processor_time ();
      CHB_ASSERT_OK (chb_campaign_save, chb_test_path (LARGE), chb_contents_of_campaign (campaign), &stamp,
                     NULL);
      time.work[i] = chb_bench_processor_time () - start;
    }
  chb_bench_judge ("Saving against opening", &time, 1);
}

static void
the_bracket_of_three_thousand_costs_eight_openings (void)
{
  ChbBenchPair time;

  chb_bench_campaign (LARGE, 3000, 1);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = open_large ().seconds;
      time.work[i] =
          chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "report", LARGE, "bracket", "-o", "draw.pdf")).seconds;
    }
  chb_bench_judge ("The bracket of 3,000 knights as PDF against opening", &time, 8);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (opening_is_no_slower_than_streaming_with_xmllint);
  CHB_ADD_TEST (checking_ten_years_costs_three_openings);
  CHB_ADD_TEST (checking_thirty_years_costs_three_openings);
  CHB_ADD_TEST (saving_needs_little_more_memory_than_opening);
  CHB_ADD_TEST (a_year_of_a_thousand_knights_adds_five_megabytes);
  CHB_ADD_TEST (saving_is_no_slower_than_opening);
  CHB_ADD_TEST (the_bracket_of_three_thousand_costs_eight_openings);
  return g_test_run ();
}

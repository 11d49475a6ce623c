/* Opening and saving the large campaign. */
#include "chb-bench.h"
#include "io/campaign/chb-campaign-file.h"
#include "support/chb-test-io.h"

#define LARGE "large.chelebin"

static void
opening_is_no_slower_than_xmllint_in_half_its_memory (void)
{
  ChbBenchPair time, memory;

  chb_bench_campaign (LARGE, 1000, 10);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      ChbBenchRun theirs = chb_bench_program (CHB_ARGV ("xmllint", "--noout", LARGE));
      ChbBenchRun ours = chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "list", LARGE, "calendar"));

      time.work[i] = ours.seconds;
      time.baseline[i] = theirs.seconds;
      memory.work[i] = ours.bytes;
      memory.baseline[i] = theirs.bytes;
    }
  chb_bench_judge ("Opening against xmllint: time", &time, 1);
  chb_bench_judge ("Opening against xmllint: memory", &memory, 0.5);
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
      g_autoptr (GBytes) xml = NULL;
      ChbStamp stamp;
      double start;

      time.baseline[i] = chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "list", LARGE, "calendar")).seconds;
      CHB_ASSERT_OK (campaign = chb_campaign_load, chb_test_path (LARGE), CHB_READ_QUICKLY, &stamp);
      chb_test_advance (campaign, 1);
      start = chb_bench_processor_time ();
      xml = chb_xml_write (campaign);
      CHB_ASSERT_OK (chb_campaign_save, chb_test_path (LARGE), xml, &stamp, NULL);
      time.work[i] = chb_bench_processor_time () - start;
    }
  chb_bench_judge ("Saving against opening", &time, 1);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (opening_is_no_slower_than_xmllint_in_half_its_memory);
  CHB_ADD_TEST (saving_is_no_slower_than_opening);
  return g_test_run ();
}

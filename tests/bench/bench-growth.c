/* Ten times the campaign may cost twelve times the time and the memory. */
#include "chb-bench.h"

static void
compare (const char *what, int knights, int years, int baseline_knights)
{
  g_autofree char *of_time = g_strconcat (what, ": time", NULL),
                  *of_memory = g_strconcat (what, ": memory", NULL);
  ChbBenchPair time, memory;

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      ChbBenchRun small = chb_bench_campaign ("small.chelebin", baseline_knights, 1);
      ChbBenchRun large = chb_bench_campaign ("large.chelebin", knights, years);

      time.work[i] = large.seconds;
      time.baseline[i] = small.seconds;
      memory.work[i] = large.bytes;
      memory.baseline[i] = small.bytes;
    }
  chb_bench_judge (of_time, &time, 12);
  chb_bench_judge (of_memory, &memory, 12);
}

static void
ten_times_the_years (void)
{
  compare ("Ten years against one", 1000, 10, 1000);
}

static void
ten_times_the_knights (void)
{
  compare ("4,000 knights against 400", 4000, 1, 400);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (ten_times_the_years);
  CHB_ADD_TEST (ten_times_the_knights);
  return g_test_run ();
}

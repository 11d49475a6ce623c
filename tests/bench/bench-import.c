#include "chb-bench.h"

static void
ten_times_the_rows_take_at_most_twelve_times_as_long (void)
{
  ChbBenchPair time;

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = chb_bench_import (1000).seconds;
      time.work[i] = chb_bench_import (10000).seconds;
    }
  chb_bench_judge ("Importing 10,000 rows against 1,000", &time, 12);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (ten_times_the_rows_take_at_most_twelve_times_as_long);
  return g_test_run ();
}

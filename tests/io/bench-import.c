#include "chb-bench.h"

#define ROUNDS 7

static void
ten_times_the_rows_take_at_most_twelve_times_as_long (void)
{
  double few = G_MAXDOUBLE, many = G_MAXDOUBLE;

  for (int i = 0; i < ROUNDS; i++)
    {
      ChbBenchRun small = chb_bench_import (1000), large = chb_bench_import (10000);

      few = MIN (few, small.seconds);
      many = MIN (many, large.seconds);
    }
  g_test_message ("1,000 rows: %.3f s. 10,000 rows: %.3f s. Ratio: %.1f", few, many, many / few);
  g_assert_cmpfloat (many / few, <=, 12);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (ten_times_the_rows_take_at_most_twelve_times_as_long);
  return g_test_run ();
}

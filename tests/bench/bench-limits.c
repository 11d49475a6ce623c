/* Each limit is crossed by as much as a file may hold. The refusal must come within 1 GiB, and cost no more
 * than a few ordinary imports. */
#include "chb-bench.h"
#include "io/chb-test-limits.h"

#define MOST_IMPORTS 6

static void
each_limit_refuses_at_once_under_the_cap (void)
{
  double usual = chb_bench_import (10000).seconds;

  g_assert_cmpint (chb_bench_run (CHB_ARGV ("new", "empty.chelebin")).status, ==, 0);
  for (const ChbTestLimit *limit = chb_test_limits; limit < chb_test_limits + G_N_ELEMENTS (chb_test_limits);
       limit++)
    {
      gboolean is_campaign = chb_test_limit_is_campaign (limit);
      const char *path = chb_test_limit_write (limit, G_MAXSIZE, (is_campaign ? 255 : 63) * MB);
      ChbBenchRun run = chb_bench_run (is_campaign ? CHB_ARGV ("check", path)
                                                   : CHB_ARGV ("import", "empty.chelebin", path));
      g_autofree char *errors = chb_test_read (chb_test_path ("errors"));

      g_test_message ("%-18s %5.2f s, %4.1f imports of 10,000 rows, %3.0f%% of 1 GiB", limit->file,
                      run.seconds, run.seconds / usual, 100 * run.bytes / CHB_BENCH_CAP);
      g_assert_cmpint (run.status, ==, 1);
      CHB_ASSERT_HAS (errors, limit->refusal_far_beyond ? limit->refusal_far_beyond : limit->refusal);
      g_assert_cmpfloat (run.seconds / usual, <=, MOST_IMPORTS);
      g_unlink (path);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_limit_refuses_at_once_under_the_cap);
  return g_test_run ();
}

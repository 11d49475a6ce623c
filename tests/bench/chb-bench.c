#include "chb-bench.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

static double
seconds_in (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / G_USEC_PER_SEC;
}

static GPid
start_under (const char *limit, const char *program, const char *const *arguments)
{
  g_autofree char *command = g_strconcat (limit, "exec \"$0\" \"$@\" >/dev/null 2>errors", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;
  GPid child = 0;

  g_strv_builder_add_many (builder, "/bin/sh", "-c", command, program, NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  words = g_strv_builder_end (builder);
  CHB_ASSERT_OK (g_spawn_async, chb_test_path (""), words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                 &child);
  return child;
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median_of (const double *numbers)
{
  double sorted[CHB_BENCH_ROUNDS];

  memcpy (sorted, numbers, sizeof sorted);
  qsort (sorted, CHB_BENCH_ROUNDS, sizeof (double), compare_numbers);
  return sorted[CHB_BENCH_ROUNDS / 2];
}

GPid
chb_bench_start (const char *const *argv)
{
  return start_under ("", argv[0], argv + 1);
}

ChbBenchRun
chb_bench_finish (GPid child)
{
  struct rusage usage;
  int status = 0;

  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_true (WIFEXITED (status));
  return (ChbBenchRun){ WEXITSTATUS (status), seconds_in (usage.ru_utime) + seconds_in (usage.ru_stime),
                        1024.0 * (double) usage.ru_maxrss };
}

ChbBenchRun
chb_bench_program (const char *const *argv)
{
  ChbBenchRun run = chb_bench_finish (chb_bench_start (argv));

  g_assert_cmpint (run.status, ==, 0);
  return run;
}

ChbBenchRun
chb_bench_run (const char *const *arguments)
{
  g_autofree char *limit = g_strdup_printf ("ulimit -v %u && ", (guint) (CHB_BENCH_CAP >> 10));

  return chb_bench_finish (start_under (limit, CHB_BENCH_CLI, arguments));
}

ChbBenchRun
chb_bench_campaign (const char *name, int knights, int years)
{
  g_autofree char *gentle = g_strdup_printf ("--knights=%d", knights);
  g_autofree char *common = g_strdup_printf ("--commoners=%d", 3 * knights / 10);
  g_autofree char *length = g_strdup_printf ("--years=%d", years);

  g_unlink (chb_test_path (name));
  chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "new", name, "--seed=1", gentle, common));
  return years > 0 ? chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "play", name, length)) : (ChbBenchRun){ 0 };
}

ChbBenchRun
chb_bench_import (int rows)
{
  g_autoptr (GString) roster = g_string_new ("Name,Rank,STR,Riding,Purse,Notes\n");

  for (int i = 0; i < rows; i++)
    g_string_append_printf (roster, "Sir Orsin d'Êlm %d,%s,%d,%d,£%d 10s,\"A note, of sorts\"\n", i,
                            i % 3 ? "landless" : "Landed knight", 9 + i % 10, 50 + i % 50, i % 20);
  chb_bench_campaign ("c.chelebin", 0, 0);
  return chb_bench_program (
      CHB_ARGV (CHB_BENCH_CLI, "import", "c.chelebin", chb_test_write ("r.csv", roster->str, -1)));
}

double
chb_bench_processor_time (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

double
chb_bench_clock (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

void
chb_bench_judge (const char *what, const ChbBenchPair *pair, double target)
{
  double ratios[CHB_BENCH_ROUNDS];

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    ratios[i] = pair->work[i] / pair->baseline[i];
  g_test_message ("%-44s %6.2f (target %5.2f): %.3g against %.3g%s", what, median_of (ratios), target,
                  median_of (pair->work), median_of (pair->baseline),
                  median_of (ratios) > target ? "  MISSED" : "");
  if (median_of (ratios) > target)
    g_test_fail ();
}

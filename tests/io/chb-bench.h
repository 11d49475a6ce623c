/* Runs chelebin-cli under a cap on its memory, and measures it. */
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>

#include "support/chb-test-common.h"

#define CHB_BENCH_CLI CHB_BUILD_DIR "/src/chelebin-cli"
#define CHB_BENCH_CAP ((rlim_t) 1 << 30)

typedef struct
{
  int status;
  double seconds;      /* of processor time, which other work on the machine disturbs least */
  double share_of_cap; /* at its peak */
} ChbBenchRun;

/* Its standard error goes to the scratch file "errors". */
static inline ChbBenchRun
chb_bench_run (const char *const *argv)
{
  g_autofree char *command = g_strdup_printf ("ulimit -v %u && exec \"$0\" \"$@\" >/dev/null 2>errors",
                                              (guint) (CHB_BENCH_CAP >> 10));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;
  struct rusage usage;
  int status = 0;
  GPid child = 0;

  g_strv_builder_add_many (builder, "/bin/sh", "-c", command, CHB_BENCH_CLI, NULL);
  g_strv_builder_addv (builder, (const char **) argv);
  words = g_strv_builder_end (builder);
  CHB_ASSERT_OK (g_spawn_async, chb_test_path (""), words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                 &child);
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_true (WIFEXITED (status));
  return (ChbBenchRun){ WEXITSTATUS (status),
                        (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
                            + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
                        1024.0 * (double) usage.ru_maxrss / (double) CHB_BENCH_CAP };
}

/* Imports a roster of so many rows into a new campaign. */
static inline ChbBenchRun
chb_bench_import (int rows)
{
  g_autoptr (GString) roster = g_string_new ("Name,Rank,STR,Riding,Purse,Notes\n");
  ChbBenchRun run;

  for (int i = 0; i < rows; i++)
    g_string_append_printf (roster, "Sir Orsin d'Êlm %d,%s,%d,%d,£%d 10s,\"A note, of sorts\"\n", i,
                            i % 3 ? "landless" : "Landed knight", 9 + i % 10, 50 + i % 50, i % 20);
  g_unlink (chb_test_path ("c.chelebin"));
  g_assert_cmpint (chb_bench_run (CHB_ARGV ("new", "c.chelebin", "--seed", "1")).status, ==, 0);
  run = chb_bench_run (CHB_ARGV ("import", "c.chelebin", chb_test_write ("r.csv", roster->str, -1)));
  g_assert_cmpint (run.status, ==, 0);
  return run;
}

/* Measuring one piece of work against another. A ratio is the median of nine rounds, in each of which both
 * are done once. */
#pragma once

#include "support/chb-test-common.h"

#define CHB_BENCH_CLI (CHB_BUILD_DIR "/src/chelebin-cli")
#define CHB_BENCH_ROUNDS 9
#define CHB_BENCH_CAP ((gsize) 1 << 30)

typedef struct
{
  int status;
  double seconds; /* of processor time, which other work on the machine disturbs least */
  double bytes;   /* at its peak, or the caller's own if that is more */
} ChbBenchRun;

typedef struct
{
  double work[CHB_BENCH_ROUNDS], baseline[CHB_BENCH_ROUNDS];
} ChbBenchPair;

/* In the scratch folder. Its standard error goes to the file "errors" there. */
GPid chb_bench_start (const char *const *argv);
ChbBenchRun chb_bench_finish (GPid child);
/* Both, for a program that must succeed. */
ChbBenchRun chb_bench_program (const char *const *argv);
/* chelebin-cli, with no more memory than the cap. */
ChbBenchRun chb_bench_run (const char *const *arguments);

/* A new campaign with seed 1 and three commoners to ten knights, played for so many years. Returns what the
 * playing took. */
ChbBenchRun chb_bench_campaign (const char *name, int knights, int years);
/* Imports a roster of so many rows into a new campaign. */
ChbBenchRun chb_bench_import (int rows);

/* This process's, and the clock's. */
double chb_bench_processor_time (void);
double chb_bench_clock (void);

/* Prints the figures, and fails the benchmark if the ratio is over the @target. */
void chb_bench_judge (const char *what, const ChbBenchPair *pair, double target);

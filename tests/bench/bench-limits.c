/* Each limit is crossed by as much as a file may hold. The refusal must come within 1 GiB, and cost no more
 * than a few ordinary imports. */
#include "chb-bench.h"
#include "io/chb-test-limits.h"
#include "io/chb-test-workbooks.h"
#include "support/chb-test-packs.h"

#define MOST_IMPORTS 6
#define FOOTER_SIZE 48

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

/* So that a table's index claims to be of some 4 GB. No checksum covers that. */
static void
garble_footer (const char *folder)
{
  static const char handles[] = { 0, 0, 0, '\xff', '\xff', '\xff', '\xff', 0x0f };
  g_autofree char *path = chb_test_pack_find (folder, ".ldb"), *data = NULL;
  gsize size;

  CHB_ASSERT_OK (g_file_get_contents, path, &data, &size);
  memcpy (data + size - FOOTER_SIZE, handles, sizeof handles);
  CHB_ASSERT_OK (g_file_set_contents, path, data, (gssize) size);
}

/* The last two are within the limits of a pack, so the library does read them. */
static void
a_pack_is_refused_at_once_under_the_cap (void)
{
  static const struct
  {
    const char *name, *refusal;
    int count, megabytes;
    gboolean is_compacted, is_damaged;
  } packs[] = {
    { "many-entries", "limit of 256 MB", 1200, 1, TRUE },
    { "one-huge-block", "limit of 256 MB", 1, 600, TRUE },
    { "huge-log", "limit of 256 MB", 1, 260, FALSE },
    { "one-large-write", "limit of 100 MB", 1, 250, FALSE },
    { "damaged-footer", "damaged", 200, 1, TRUE, TRUE },
    { "largest-write", "limit of 64 MB", 1, 99, FALSE },
    { "largest-blocks", "limit of 64 MB", 2, 99, TRUE },
  };
  double usual = chb_bench_import (10000).seconds;

  g_assert_cmpint (chb_bench_run (CHB_ARGV ("new", "empty.chelebin")).status, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      const char *folder = chb_test_path (packs[i].name);
      g_autofree char *errors = NULL;
      ChbBenchRun run;

      chb_test_pack_write_filler (folder, packs[i].count, (gsize) packs[i].megabytes * MB,
                                  packs[i].is_compacted);
      if (packs[i].is_damaged)
        garble_footer (folder);
      run = chb_bench_run (CHB_ARGV ("import", "empty.chelebin", folder));
      errors = chb_test_read (chb_test_path ("errors"));
      g_test_message ("%-18s %5.2f s, %4.1f imports of 10,000 rows, %3.0f%% of 1 GiB", packs[i].name,
                      run.seconds, run.seconds / usual, 100 * run.bytes / CHB_BENCH_CAP);
      g_assert_cmpint (run.status, ==, 1);
      CHB_ASSERT_HAS (errors, packs[i].refusal);
      g_assert_cmpfloat (run.seconds / usual, <=, MOST_IMPORTS);
    }
}

static void
each_workbook_limit_does_too (void)
{
  double usual = chb_bench_import (10000).seconds;

  g_assert_cmpint (chb_bench_run (CHB_ARGV ("new", "empty.chelebin")).status, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (chb_test_book_limits); i++)
    {
      const ChbTestBookLimit *limit = &chb_test_book_limits[i];
      ChbBenchRun run =
          chb_bench_run (CHB_ARGV ("import", "empty.chelebin", chb_test_book_limit_write (limit)));
      g_autofree char *errors = chb_test_read (chb_test_path ("errors"));

      g_test_message ("%-18s %5.2f s, %4.1f imports of 10,000 rows, %3.0f%% of 1 GiB", limit->file,
                      run.seconds, run.seconds / usual, 100 * run.bytes / CHB_BENCH_CAP);
      g_assert_cmpint (run.status, ==, 1);
      CHB_ASSERT_HAS (errors, limit->refusal);
      g_assert_cmpfloat (run.seconds / usual, <=, MOST_IMPORTS);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_limit_refuses_at_once_under_the_cap);
  CHB_ADD_TEST (a_pack_is_refused_at_once_under_the_cap);
  CHB_ADD_TEST (each_workbook_limit_does_too);
  return g_test_run ();
}

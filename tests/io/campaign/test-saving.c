#include "io/campaign/chb-backups.h"
#include "io/campaign/chb-campaign-file.h"
#include "io/campaign/chb-lock.h"
#include "support/chb-test-io.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static gboolean
save (const char *path, const char *text, ChbStamp *stamp, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return chb_campaign_save (path, bytes, stamp, error);
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (chb_test_path (folder), 0, NULL);
  int count = 0;

  while (dir && g_dir_read_name (dir))
    count++;
  return count;
}

static void
a_failed_save_leaves_the_old_file_whole (void)
{
  const char *path = chb_test_write ("c.chelebin", "old", -1);
  g_autofree char *large = g_strnfill (100000, 'x');
  g_autoptr (GError) error = NULL;
  ChbStamp stamp = chb_file_stamp (path);
  struct rlimit usual;
  gboolean saved;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));
  saved = save (path, large, &stamp, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  CHB_ASSERT_HAS (error->message, g_strerror (EFBIG));
  CHB_ASSERT_GIVES (chb_test_read (path), "old");
  g_assert_cmpint (count_files ("c.chelebin.backups"), ==, 0);
  g_rmdir (chb_test_path ("c.chelebin.backups"));
  g_assert_cmpint (count_files (""), ==, 1);
  CHB_ASSERT_OK (save, path, large, &stamp);
}

static void
a_save_goes_through_a_link_and_keeps_the_mode (void)
{
  const char *real = chb_test_write ("real.chelebin", "old", -1), *link = chb_test_path ("link.chelebin");
  ChbStamp stamp = chb_file_stamp (real);
  GStatBuf status;

  g_assert_no_errno (symlink ("real.chelebin", link));
  g_assert_no_errno (g_chmod (real, 0660));
  CHB_ASSERT_OK (save, link, "new", &stamp);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  CHB_ASSERT_GIVES (chb_test_read (real), "new");
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
a_read_only_file_is_refused (void)
{
  const char *path = chb_test_write ("c.chelebin", "old", -1);
  ChbStamp stamp = chb_file_stamp (path);

  g_assert_no_errno (g_chmod (path, 0444));
  CHB_ASSERT_REFUSED ("read-only", save, path, "new", &stamp);
  CHB_ASSERT_GIVES (chb_test_read (path), "old");
}

static void
an_outside_change_is_not_overwritten (void)
{
  const char *path = chb_test_write ("c.chelebin", "old", -1);
  ChbStamp stamp = chb_file_stamp (path);

  chb_test_write ("c.chelebin", "theirs", -1);
  CHB_ASSERT_FAILS (CHB_ERROR_CHANGED_OUTSIDE, "c.chelebin", save, path, "ours", &stamp);
  CHB_ASSERT_GIVES (chb_test_read (path), "theirs");
}

static void
backups_rotate_and_spare_other_files (void)
{
  const char *path = chb_test_path ("c.chelebin");
  ChbStamp stamp = { 0 };

  for (int i = 1; i <= 15; i++)
    {
      g_autofree char *text = g_strdup_printf ("save %d", i);

      CHB_ASSERT_OK (save, path, text, &stamp);
      if (i == 2)
        chb_test_write ("c.chelebin.backups/mine.chelebin", "mine", -1);
    }
  g_assert_cmpint (count_files ("c.chelebin.backups"), ==, CHB_BACKUPS_KEPT + 1);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("c.chelebin.backups/000014.chelebin")), "save 14");
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("c.chelebin.backups/mine.chelebin")), "mine");
}

static void
a_damaged_file_is_restored_from_the_last_good_backup (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  g_autofree char *good = chb_test_xml (campaign);
  g_autofree char *older = chb_test_replace (good, "Rider 1", "Older");
  g_autofree char *backup = NULL;
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  const char *path = chb_test_path ("c.chelebin"), *saves[] = { older, good, "<campaign", "<camp" };
  ChbStamp stamp = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (saves); i++)
    CHB_ASSERT_OK (save, path, saves[i], &stamp);
  CHB_ASSERT_INVALID ("c.chelebin:1", chb_open_campaign_from_preload, path);
  backup = chb_backups_find_good (path);
  CHB_ASSERT_OK (open_campaign = chb_open_campaign_restore, path, backup);
  g_assert_true (chb_open_campaign_is_modified (open_campaign));
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, path, FALSE);
  CHB_ASSERT_GIVES (chb_test_read (path), good);
}

static void
a_lock_holds_under_any_name_until_it_is_freed (void)
{
  const char *path = chb_test_write ("c.chelebin", "", -1), *link = chb_test_path ("link.chelebin");
  g_autoptr (ChbLock) lock = NULL;

  g_assert_no_errno (symlink (path, link));
  CHB_ASSERT_OK (lock = chb_lock_take, path);
  CHB_ASSERT_FAILS (CHB_ERROR_IN_USE, "link.chelebin", chb_lock_take, link);
  g_clear_pointer (&lock, chb_lock_free);
  g_assert_cmpint (count_files (""), ==, 2);
  CHB_ASSERT_OK (lock = chb_lock_take, link);
}

static void
a_stale_lock_shuts_nobody_out (void)
{
  const char *path = chb_test_path ("c.chelebin");
  g_autoptr (ChbLock) lock = NULL;

  chb_test_write (".c.chelebin.lock", "", -1);
  CHB_ASSERT_OK (lock = chb_lock_take, path);
  CHB_ASSERT_FAILS (CHB_ERROR_IN_USE, "c.chelebin", chb_lock_take, path);
}

static void
a_path_up_from_a_linked_folder_names_one_file (void)
{
  const char *path = chb_test_path ("link/../c.txt");
  g_autoptr (GBytes) mine = g_bytes_new_static ("mine", 4);
  g_autoptr (GBytes) read = NULL;

  g_assert_cmpint (g_mkdir_with_parents (chb_test_path ("real/inner"), 0700), ==, 0);
  g_assert_cmpint (symlink ("real/inner", chb_test_path ("link")), ==, 0);
  chb_test_write ("c.txt", "another", -1);
  CHB_ASSERT_OK (chb_file_replace, path, mine);
  CHB_ASSERT_OK (read = chb_file_read, path, 100);
  g_assert_cmpstr (g_bytes_get_data (read, NULL), ==, "mine");
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("c.txt")), "another");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_failed_save_leaves_the_old_file_whole);
  CHB_ADD_TEST (a_save_goes_through_a_link_and_keeps_the_mode);
  CHB_ADD_TEST (a_read_only_file_is_refused);
  CHB_ADD_TEST (an_outside_change_is_not_overwritten);
  CHB_ADD_TEST (backups_rotate_and_spare_other_files);
  CHB_ADD_TEST (a_damaged_file_is_restored_from_the_last_good_backup);
  CHB_ADD_TEST (a_lock_holds_under_any_name_until_it_is_freed);
  CHB_ADD_TEST (a_stale_lock_shuts_nobody_out);
  CHB_ADD_TEST (a_path_up_from_a_linked_folder_names_one_file);
  return g_test_run ();
}

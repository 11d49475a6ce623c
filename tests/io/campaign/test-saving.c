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

  return chb_campaign_save (path, chb_contents_of_bytes (bytes), stamp, NULL, error);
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
  backup = chb_backups_find_good (path, CHB_READ_QUICKLY);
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

static void
only_other_bytes_are_an_outside_change (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  g_autoptr (ChbCampaign) loaded = NULL;
  g_autofree char *xml = chb_test_xml (campaign);
  g_autofree char *as_long = chb_test_replace (xml, "Rider 1", "Rider X");
  const char *path = chb_test_save_new (campaign);
  ChbStamp stamp;

  CHB_ASSERT_OK (loaded = chb_campaign_load, path, CHB_READ_QUICKLY, &stamp);
  g_assert_no_errno (g_rename (path, chb_test_path ("holds-the-inode")));
  chb_test_write ("c.chelebin", as_long, -1);
  CHB_ASSERT_FAILS (CHB_ERROR_CHANGED_OUTSIDE, "c.chelebin", save, path, "ours", &stamp);
  chb_test_write ("c.chelebin", xml, -1);
  CHB_ASSERT_OK (save, path, "ours", &stamp);
}

static char *
notice_of_saving (const char *path)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("<camp", 5);
  ChbStamp stamp = chb_file_stamp (path);
  char *notice = NULL;

  CHB_ASSERT_OK (chb_campaign_save, path, chb_contents_of_bytes (bytes), &stamp, &notice);
  CHB_ASSERT_GIVES (chb_test_read (path), "<camp");
  return notice;
}

/* A file in the folder's place stops root too. */
static void
a_backup_goes_elsewhere_when_its_folder_is_unwritable (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  g_autofree char *xml = chb_test_xml (campaign);
  g_autofree char *notice = NULL, *backup = NULL, *folder = NULL;
  const char *path = chb_test_save_new (campaign);

  chb_test_write ("c.chelebin.backups", "", -1);
  notice = notice_of_saving (path);
  backup = chb_backups_find_good (path, CHB_READ_QUICKLY);
  CHB_ASSERT_GIVES (chb_test_read (backup), xml);
  folder = g_path_get_dirname (backup);
  CHB_ASSERT_HAS (notice, "c.chelebin.backups: ");
  CHB_ASSERT_HAS (notice, folder);

  g_assert_no_errno (g_unlink (chb_test_path ("c.chelebin.backups")));
  CHB_ASSERT_GIVES (notice_of_saving (path), NULL);
}

static void
a_save_with_no_backup_anywhere_says_so (void)
{
  g_autofree char *notice = NULL;

  chb_test_write ("c.chelebin.backups", "", -1);
  CHB_ASSERT_OK (g_file_set_contents, chb_test_state_path (NULL), "", 0);
  notice = notice_of_saving (chb_test_write ("c.chelebin", "old", -1));
  CHB_ASSERT_HAS (notice, "No backup could be kept");
}

static void
opening_removes_what_a_killed_save_left (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  const char *left = chb_test_write (".c.chelebin.saving-Ab3xyz", "<camp", -1);
  const char *anothers = chb_test_write (".d.chelebin.saving-Ab3xyz", "<camp", -1);

  CHB_ASSERT_OK (open_campaign = chb_open_campaign_from_preload, chb_test_save_new (campaign));
  g_assert_false (g_file_test (left, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (anothers, G_FILE_TEST_EXISTS));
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
  CHB_ADD_TEST (only_other_bytes_are_an_outside_change);
  CHB_ADD_TEST (a_backup_goes_elsewhere_when_its_folder_is_unwritable);
  CHB_ADD_TEST (a_save_with_no_backup_anywhere_says_so);
  CHB_ADD_TEST (opening_removes_what_a_killed_save_left);
  return g_test_run ();
}

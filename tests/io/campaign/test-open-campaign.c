#include "io/campaign/chb-preload.h"
#include "support/chb-test-io.h"

#include <unistd.h>

#include "io/campaign/chb-recovery.h"

static ChbOpenCampaign *
opened (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  ChbOpenCampaign *open_campaign = NULL;

  CHB_ASSERT_OK (open_campaign = chb_open_campaign_from_preload, chb_test_save_new (campaign));
  return open_campaign;
}

static void
rename_rider (ChbOpenCampaign *open_campaign, const char *name)
{
  chb_test_edit (CHB_FIRST (ChbKnight, chb_open_campaign_get_campaign (open_campaign)), "name", name);
}

static guint
count_remains (void)
{
  g_autoptr (GPtrArray) found = chb_remains_find ();

  return found->len;
}

/* Closes the keeper, but leaves its log behind as a crash would, with the last @torn bytes unwritten. */
static void
crash (ChbOpenCampaign *open_campaign, gsize torn)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "chelebin", "recovery", NULL);
  g_autofree char *path = NULL;
  g_autofree char *log = NULL;
  g_autoptr (GDir) dir = NULL;
  gsize length = 0;

  /* A save that fails keeps the log, and ends after the changes before it are written. */
  g_assert_false (chb_test_save_open (open_campaign, chb_test_path ("nowhere/c.chelebin"), FALSE, NULL));
  CHB_ASSERT_OK (dir = g_dir_open, folder, 0);
  path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  CHB_ASSERT_OK (g_file_get_contents, path, &log, &length);
  g_assert_cmpint (count_remains (), ==, 0);
  chb_open_campaign_close (open_campaign);
  CHB_ASSERT_OK (g_file_set_contents, path, log, (gssize) (length - torn));
}

static char *
recovered_xml (void)
{
  g_autoptr (GPtrArray) found = chb_remains_find ();

  g_assert_cmpint (found->len, ==, 1);
  return chb_test_xml (((ChbRemains *) found->pdata[0])->campaign);
}

static void
the_modified_mark_follows_changes_saves_and_undo (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();

  g_assert_false (chb_open_campaign_is_modified (open_campaign));
  rename_rider (open_campaign, "Aldo");
  g_assert_true (chb_open_campaign_is_modified (open_campaign));
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, chb_open_campaign_get_path (open_campaign), FALSE);
  g_assert_false (chb_open_campaign_is_modified (open_campaign));
  chb_history_undo (chb_open_campaign_get_campaign (open_campaign));
  g_assert_true (chb_open_campaign_is_modified (open_campaign));
  chb_history_redo (chb_open_campaign_get_campaign (open_campaign));
  g_assert_false (chb_open_campaign_is_modified (open_campaign));
}

static void
a_second_window_cannot_silently_overwrite_the_first (void)
{
  g_autoptr (ChbOpenCampaign) first = opened ();
  g_autoptr (ChbOpenCampaign) second = NULL;
  const char *path = chb_test_path ("c.chelebin");
  g_autofree char *saved = NULL;

  CHB_ASSERT_OK (second = chb_open_campaign_from_preload, path);
  g_assert_true (chb_open_campaign_is_second (second));
  rename_rider (first, "First");
  rename_rider (second, "Second");
  CHB_ASSERT_FAILS (CHB_ERROR_IN_USE, "c.chelebin", chb_test_save_open, second, path, FALSE);
  CHB_ASSERT_OK (chb_test_save_open, first, path, FALSE);
  chb_open_campaign_close (first);
  CHB_ASSERT_FAILS (CHB_ERROR_CHANGED_OUTSIDE, "c.chelebin", chb_test_save_open, second, path, FALSE);
  CHB_ASSERT_OK (chb_test_save_open, second, path, TRUE);
  saved = chb_test_read (path);
  CHB_ASSERT_HAS (saved, "Second");
}

static void
closing_leaves_nothing_to_recover (void)
{
  ChbOpenCampaign *open_campaign = opened ();

  rename_rider (open_campaign, "Aldo");
  g_assert_finalize_object (open_campaign);
  g_assert_cmpint (count_remains (), ==, 0);
}

static void
changes_and_undos_come_back_after_a_crash (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  ChbCampaign *campaign = chb_open_campaign_get_campaign (open_campaign);
  g_autofree char *xml = NULL;

  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "notes", CHB_AWKWARD_TEXT "\n\t\\n ");
  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
  chb_history_undo (campaign);
  xml = chb_test_xml (campaign);
  crash (open_campaign, 0);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
a_torn_tail_loses_only_the_last_change (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  g_autofree char *xml = NULL;

  rename_rider (open_campaign, "Kept");
  xml = chb_test_xml (chb_open_campaign_get_campaign (open_campaign));
  chb_test_run (chb_open_campaign_get_campaign (open_campaign));
  crash (open_campaign, 1);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
work_that_was_all_undone_is_not_offered (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();

  rename_rider (open_campaign, "Aldo");
  chb_history_undo (chb_open_campaign_get_campaign (open_campaign));
  crash (open_campaign, 0);
  g_assert_cmpint (count_remains (), ==, 0);
}

static void
a_campaign_that_was_never_saved_survives_two_crashes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  g_autoptr (ChbOpenCampaign) open_campaign = chb_open_campaign_new (campaign);
  g_autoptr (ChbOpenCampaign) heir = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autofree char *xml = chb_test_xml (campaign);

  crash (open_campaign, 0);
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  heir = chb_open_campaign_recover (found->pdata[0]);
  g_assert_null (chb_open_campaign_get_path (heir));
  g_assert_true (chb_open_campaign_is_modified (heir));
  crash (heir, 0);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
recovered_work_does_not_overwrite_a_newer_file (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  g_autoptr (ChbOpenCampaign) heir = NULL;
  g_autoptr (GPtrArray) found = NULL;

  rename_rider (open_campaign, "Aldo");
  crash (open_campaign, 0);
  chb_test_write ("c.chelebin", "newer", -1);
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  heir = chb_open_campaign_recover (found->pdata[0]);
  CHB_ASSERT_FAILS (CHB_ERROR_CHANGED_OUTSIDE, "c.chelebin", chb_test_save_open, heir,
                    chb_open_campaign_get_path (heir), FALSE);
}

static void
a_file_that_changed_after_it_was_read_ahead_is_read_again (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  const char *path = chb_test_save_new (campaign);

  for (int people = 4; people <= 5; people++)
    {
      g_auto (ChbPreload) preload = { 0 };
      g_autoptr (GBytes) xml = NULL;

      chb_file_read_ahead (path);
      if (people == 5)
        {
          chb_test_plain (campaign, "Latecomer");
          CHB_ASSERT_OK (chb_file_replace, path, xml = chb_xml_write (campaign));
        }
      CHB_ASSERT_OK (chb_preload_make, &preload, path);
      g_assert_cmpint (chb_campaign_count (preload.campaign, CHB_KIND_KNIGHT), ==, people);
    }
}

static void
a_new_campaign_in_a_linked_folder_saves_twice (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (ChbOpenCampaign) open_campaign = chb_open_campaign_new (campaign);

  g_assert_cmpint (g_mkdir (chb_test_path ("real"), 0700), ==, 0);
  g_assert_cmpint (symlink ("real", chb_test_path ("link")), ==, 0);
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, chb_test_path ("link/c.chelebin"), FALSE);
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, chb_open_campaign_get_path (open_campaign), FALSE);
}

static void
a_log_that_cannot_be_replayed_whole_is_kept (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (GBytes) xml = chb_xml_write (campaign);
  g_autoptr (GBytes) known = g_bytes_new_static ("= p1 home Kiban\n", 16);
  g_autoptr (GBytes) newer = g_bytes_new_static ("= p1 motto Onward\n", 18);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "chelebin", "recovery", NULL);
  ChbRecoveryLog *log = chb_log_create (NULL, (ChbStamp){ 0 }, xml, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (ChbOpenCampaign) heir = NULL;

  CHB_ASSERT_OK (chb_log_append, log, known);
  CHB_ASSERT_OK (chb_log_append, log, newer);
  CHB_ASSERT_OK (bytes = chb_file_read, path, G_MAXSSIZE);
  chb_log_discard (log);
  CHB_ASSERT_OK (chb_file_replace, path, bytes);

  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  heir = chb_open_campaign_recover (found->pdata[0]);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, chb_open_campaign_get_campaign (heir))->home, ==, "Kiban");
  chb_open_campaign_close (heir);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_modified_mark_follows_changes_saves_and_undo);
  CHB_ADD_TEST (a_second_window_cannot_silently_overwrite_the_first);
  CHB_ADD_TEST (closing_leaves_nothing_to_recover);
  CHB_ADD_TEST (changes_and_undos_come_back_after_a_crash);
  CHB_ADD_TEST (a_torn_tail_loses_only_the_last_change);
  CHB_ADD_TEST (work_that_was_all_undone_is_not_offered);
  CHB_ADD_TEST (a_campaign_that_was_never_saved_survives_two_crashes);
  CHB_ADD_TEST (recovered_work_does_not_overwrite_a_newer_file);
  CHB_ADD_TEST (a_file_that_changed_after_it_was_read_ahead_is_read_again);
  CHB_ADD_TEST (a_new_campaign_in_a_linked_folder_saves_twice);
  CHB_ADD_TEST (a_log_that_cannot_be_replayed_whole_is_kept);
  return g_test_run ();
}

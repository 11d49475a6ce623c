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
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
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
  chb_test_crash (open_campaign, 0);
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
  chb_test_crash (open_campaign, 1);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
work_that_was_all_undone_is_not_offered (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();

  rename_rider (open_campaign, "Aldo");
  chb_history_undo (chb_open_campaign_get_campaign (open_campaign));
  chb_test_crash (open_campaign, 0);
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
}

static void
a_campaign_that_was_never_saved_survives_two_crashes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  g_autoptr (ChbOpenCampaign) open_campaign = chb_open_campaign_new (campaign);
  g_autoptr (ChbOpenCampaign) heir = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autofree char *xml = chb_test_xml (campaign);

  chb_test_crash (open_campaign, 0);
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  heir = chb_open_campaign_recover (found->pdata[0]);
  g_assert_null (chb_open_campaign_get_path (heir));
  g_assert_true (chb_open_campaign_is_modified (heir));
  chb_test_crash (heir, 0);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
recovered_work_does_not_overwrite_a_newer_file (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  g_autoptr (ChbOpenCampaign) heir = NULL;
  g_autoptr (GPtrArray) found = NULL;

  rename_rider (open_campaign, "Aldo");
  chb_test_crash (open_campaign, 0);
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
  ChbRecoveryLog *log = chb_log_create (&(ChbLogOrigin){ 0 }, xml, NULL);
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

static void
work_after_a_torn_tail_survives_the_next_crash (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  g_autoptr (ChbOpenCampaign) heir = NULL;
  g_autofree char *xml = NULL;
  const char *log;

  rename_rider (open_campaign, "Kept");
  rename_rider (open_campaign, "Torn");
  log = chb_test_crash (open_campaign, 3);
  heir = chb_test_recover ();
  chb_test_run (chb_open_campaign_get_campaign (heir));
  xml = chb_test_xml (chb_open_campaign_get_campaign (heir));
  g_assert_cmpstr (chb_test_crash (heir, 0), ==, log);
  CHB_ASSERT_GIVES (recovered_xml (), xml);
}

static void
the_sample_is_still_the_sample_after_two_crashes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (ChbOpenCampaign) sample = chb_open_campaign_new_sample (campaign);

  for (int i = 0; i < 2; i++)
    {
      chb_test_crash (sample, 0);
      g_object_unref (sample);
      sample = chb_test_recover ();
      g_assert_true (chb_open_campaign_is_sample (sample));
    }
}

/* As a synchronized folder does. */
static void
copy_over_itself (const char *path)
{
  g_autofree char *text = chb_test_read (path);
  guint64 inode = chb_file_stamp (path).inode;

  g_assert_no_errno (g_rename (chb_test_write ("copy", text, -1), path));
  g_assert_cmpuint (chb_file_stamp (path).inode, !=, inode);
}

static void
the_same_bytes_in_a_new_inode_are_no_outside_change (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = opened ();
  g_autoptr (ChbOpenCampaign) heir = NULL;
  const char *path = chb_test_path ("c.chelebin");

  copy_over_itself (path);
  rename_rider (open_campaign, "After opening");
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, path, FALSE);
  copy_over_itself (path);
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, path, FALSE);
  rename_rider (open_campaign, "After a crash");
  chb_test_crash (open_campaign, 0);
  copy_over_itself (path);
  heir = chb_test_recover ();
  CHB_ASSERT_OK (chb_test_save_open, heir, path, FALSE);
}

static void
a_log_of_version_0_1_is_offered (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autofree char *xml = chb_test_xml (campaign);
  g_autoptr (GVariant) origin =
      g_variant_ref_sink (g_variant_new_parsed ("(@t 7, @t 8, @x 9, b'/c.chelebin')"));
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GPtrArray) found = NULL;
  const char *records[] = { g_variant_get_data (origin), xml, "= p1 home Kiban\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      gsize size = i == 0 ? g_variant_get_size (origin) : strlen (records[i]);
      g_autofree char *sum = g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) records[i], size);

      g_string_append_printf (log, "%" G_GSIZE_FORMAT " %s\n", size, sum);
      g_string_append_len (log, records[i], (gssize) size);
    }
  g_assert_no_errno (g_mkdir_with_parents (chb_test_state_path ("recovery"), 0700));
  CHB_ASSERT_OK (g_file_set_contents, chb_test_state_path ("recovery/old.log"), log->str, (gssize) log->len);
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  g_assert_cmpstr (((ChbRemains *) found->pdata[0])->origin.path, ==, "/c.chelebin");
  g_assert_cmpstr (CHB_FIRST (ChbKnight, ((ChbRemains *) found->pdata[0])->campaign)->home, ==, "Kiban");
}

static void
a_log_that_was_removed_is_not_taken_for_safe (void)
{
  g_autoptr (GBytes) xml = g_bytes_new_static ("", 0);
  g_autoptr (GError) error = NULL;
  ChbRecoveryLog *log = chb_log_create (&(ChbLogOrigin){ 0 }, xml, NULL);

  CHB_ASSERT_OK (chb_log_sync, log);
  g_assert_no_errno (g_rename (chb_test_state_path ("recovery"), chb_test_path ("gone")));
  g_assert_false (chb_log_sync (log, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  chb_log_discard (log);
}

static void
a_change_during_a_long_save_is_saved_whole (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *long_notes = g_strnfill (CHB_TEXT_LIMIT, 'x');
  ChbKnight *first = chb_test_plain (campaign, "First");
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *expected = NULL;

  for (int i = 0; i < 5; i++)
    {
      g_autofree char *name = g_strdup_printf ("Knight %d", i);

      chb_test_edit (chb_test_plain (campaign, name), "notes", long_notes);
    }
  open_campaign = chb_open_campaign_new (campaign);
  chb_open_campaign_save_async (open_campaign, chb_test_path ("c.chelebin"), FALSE, chb_test_keep_result,
                                &result);
  chb_test_edit (first, "name", "Renamed");
  chb_test_plain (campaign, "Last");
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  CHB_ASSERT_OK (chb_open_campaign_save_finish, open_campaign, result, NULL);
  expected = chb_test_xml (campaign);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("c.chelebin")), expected);
  g_assert_false (chb_open_campaign_is_modified (open_campaign));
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
  CHB_ADD_TEST (work_after_a_torn_tail_survives_the_next_crash);
  CHB_ADD_TEST (the_sample_is_still_the_sample_after_two_crashes);
  CHB_ADD_TEST (the_same_bytes_in_a_new_inode_are_no_outside_change);
  CHB_ADD_TEST (a_log_of_version_0_1_is_offered);
  CHB_ADD_TEST (a_log_that_was_removed_is_not_taken_for_safe);
  CHB_ADD_TEST (a_change_during_a_long_save_is_saved_whole);
  return g_test_run ();
}

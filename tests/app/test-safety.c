/* What the window does when files and programs go wrong. */
#include <glib/gstdio.h>
#include <signal.h>

#include "chb-driver.h"
#include "io/campaign/chb-campaign-file.h"

static const char roster[] = "name\nAldo\nBren\n";

static void
save (ChbWindow *window)
{
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
}

static ChbDate
date_in (const char *path)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_load (path, CHB_READ_QUICKLY, NULL, NULL);

  g_assert_nonnull (campaign);
  return campaign->today;
}

static void
test_a_damaged_file_offers_its_backup (void)
{
  g_autofree char *path = chb_drive_make_campaign ("damaged.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.advance-day", NULL);
  save (window);
  chb_drive_act (window, "act.advance-day", NULL);
  save (window);
  chb_drive_close (window);
  g_assert_true (g_file_set_contents (
      path, "<campaign version=\"1\" seed=\"1\" today=\"720-04-25\">\n<people>\n", -1, NULL));

  window = chb_drive_new_window ();
  chb_window_open (window, path);
  chb_drive_see ("damaged.chelebin:");
  chb_drive_see ("The file is cut short");
  chb_drive_press ("Open the Backup");
  chb_drive_see ("25 Nolus 720");
  save (window);
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 25));
  chb_drive_close (window);
}

static void
test_a_newer_file_leaves_the_open_campaign_alone (void)
{
  g_autofree char *path = chb_drive_make_campaign ("open.chelebin", roster, 0);
  g_autofree char *newer = chb_drive_path ("newer.chelebin");
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.advance-day", NULL);
  g_assert_true (
      g_file_set_contents (newer, "<?xml version=\"1.0\"?>\n<campaign version=\"99\"/>\n", -1, NULL));
  chb_window_open (window, newer);
  chb_drive_see ("newer.chelebin:2: A newer Chelebin saved this campaign");
  chb_drive_press ("Close");
  chb_drive_see ("24 Nolus 720");
  chb_drive_see ("Unsaved changes");
  chb_drive_close (window);
}

static void
test_newer_work_is_not_overwritten_unasked (void)
{
  g_autofree char *path = chb_drive_make_campaign ("shared.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.advance-day", NULL);
  g_free (chb_drive_make_campaign ("shared.chelebin", roster, 5));
  chb_drive_keys ("ctrl+s");
  chb_drive_see ("Something else has changed the file");
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 23));
  chb_drive_press ("Overwrite");
  chb_drive_wait_until_saved (window);
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 24));
  chb_drive_close (window);
}

static void
test_a_failed_save_keeps_the_window_open (void)
{
  g_autofree char *path = chb_drive_make_campaign ("read-only.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.advance-day", NULL);
  g_assert_cmpint (g_chmod (path, 0444), ==, 0);
  chb_drive_keys ("ctrl+w");
  chb_drive_press ("Save");
  chb_drive_see ("The file is read-only");
  chb_drive_press ("Cancel");
  chb_drive_see ("Unsaved changes");
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 23));
  chb_drive_close (window);
}

static void
test_discarding_closes_the_window_and_leaves_no_log (void)
{
  g_autofree char *path = chb_drive_make_campaign ("discarded.chelebin", roster, 0);
  g_autoptr (GPtrArray) remains = NULL;
  ChbWindow *window = chb_drive_open (path);

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  chb_drive_act (window, "act.advance-day", NULL);
  chb_drive_keys ("ctrl+q");
  chb_drive_press ("Discard");
  g_assert_null (window);
  remains = chb_remains_find ();
  g_assert_cmpuint (remains->len, ==, 0);
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 23));
}

static gboolean
log_has_the_day (gconstpointer data)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "chelebin", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = dir ? g_dir_read_name (dir) : NULL;
  g_autofree char *path = name ? g_build_filename (folder, name, NULL) : NULL;
  g_autoptr (GBytes) log = path ? chb_file_read (path, G_MAXINT, NULL) : NULL;

  return log
         && memmem (g_bytes_get_data (log, NULL), g_bytes_get_size (log), "= c1 today",
                    strlen ("= c1 today"));
}

static void
test_work_is_offered_back_after_a_kill (void)
{
  g_autofree char *path = chb_drive_make_campaign ("killed.chelebin", roster, 0);
  g_autoptr (GSubprocess) program =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, CHB_BUILD_DIR "/src/chelebin", path, NULL);
  ChbWindow *window;

  g_assert_true (g_spawn_command_line_sync (
      "xdotool search --sync --onlyvisible --name ^killed$ windowfocus --sync sleep 0.3 key ctrl+r", NULL,
      NULL, NULL, NULL));
  chb_drive_wait (log_has_the_day, NULL, "the recovery log");
  g_subprocess_send_signal (program, SIGKILL);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));

  window = chb_drive_new_window ();
  chb_window_begin (window, (char *[]){ path, NULL });
  chb_drive_see ("Chelebin stopped before “killed.chelebin” was saved");
  chb_drive_press ("Recover");
  chb_drive_see ("13 Larane 720");
  save (window);
  g_assert_cmpint (date_in (path), ==, chb_date (720, 5, 13));
  g_assert_false (log_has_the_day (NULL));
  chb_drive_close (window);
}

static gboolean
is_gone (gconstpointer window)
{
  return *(ChbWindow *const *) window == NULL;
}

static void
test_an_unwritable_backups_folder_is_announced_once (void)
{
  g_autofree char *path = chb_drive_make_campaign ("blocked.chelebin", roster, 0);
  g_autofree char *folder = g_strconcat (path, ".backups", NULL);
  ChbWindow *window = chb_drive_open (path);

  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  chb_drive_act (window, "act.advance-day", NULL);
  save (window);
  chb_drive_see ("backups are kept in");
  chb_drive_press ("Close");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  chb_drive_act (window, "act.advance-day", NULL);
  chb_drive_keys ("ctrl+w");
  chb_drive_press ("Save");
  chb_drive_wait (is_gone, &window, "the window to close");

  window = chb_drive_open (path);
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  chb_drive_act (window, "act.advance-day", NULL);
  chb_drive_keys ("ctrl+w");
  chb_drive_press ("Save");
  chb_drive_see ("backups are kept in");
  chb_drive_press ("Close");
  chb_drive_wait (is_gone, &window, "the window to close");
  g_assert_cmpint (date_in (path), ==, chb_date (720, 4, 26));
}

static void
test_the_recovered_sample_keeps_its_name (void)
{
  g_autofree char *path = chb_drive_make_campaign ("stand-in.chelebin", roster, 0);
  g_autoptr (GBytes) xml = chb_file_read (path, CHB_ANY_SIZE, NULL), change = chb_log_encode (NULL, 0);
  ChbRecoveryLog *log = chb_log_create (&(ChbLogOrigin){ .is_sample = TRUE }, xml, NULL);
  ChbWindow *window;

  g_assert_true (chb_log_append (log, change, NULL));
  /* This closes the log and leaves it, as a crash does. */
  chb_remains_free (g_memdup2 (&(ChbRemains){ .log = log }, sizeof (ChbRemains)));
  window = chb_drive_new_window ();
  chb_window_begin (window, NULL);
  chb_drive_see ("Chelebin stopped before “Sample Campaign” was saved");
  chb_drive_press ("Recover");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Sample Campaign");
  chb_drive_close (window);
}

/* With animations on, as a user has them, so that each toast is still arriving when the next comes. */
static void
test_undo_can_be_held_down (void)
{
  g_autofree char *path = chb_drive_make_campaign ("held.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbDate start = chb_drive_campaign (window)->today;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int i = 0; i < 20; i++)
    {
      chb_drive_act (window, "act.advance-day", NULL);
      chb_drive_wait_for_frame ();
      chb_drive_keys ("ctrl+z");
      chb_drive_see ("Undone");
    }
  g_assert_cmpint (chb_drive_campaign (window)->today, ==, start);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  chb_drive_close (window);
}

static gpointer
drop (gpointer object)
{
  g_object_unref (object);
  return NULL;
}

static void
test_an_icon_is_never_freed_by_a_worker (void)
{
  /* It is too large for the theme to hold a reference of its own. */
  GtkIconPaintable *icon =
      gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                  "chb-die-symbolic", NULL, 500, 1, GTK_TEXT_DIR_LTR, 0);

  g_object_add_weak_pointer (G_OBJECT (icon), (gpointer *) &icon);
  g_thread_join (g_thread_new ("worker", drop, icon));
  g_assert_nonnull (icon);
  g_object_unref (icon);
  g_assert_null (icon);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/safety/a-damaged-file-offers-its-backup", test_a_damaged_file_offers_its_backup);
  g_test_add_func ("/app/safety/a-newer-file-leaves-the-open-campaign-alone",
                   test_a_newer_file_leaves_the_open_campaign_alone);
  g_test_add_func ("/app/safety/newer-work-is-not-overwritten-unasked",
                   test_newer_work_is_not_overwritten_unasked);
  g_test_add_func ("/app/safety/a-failed-save-keeps-the-window-open",
                   test_a_failed_save_keeps_the_window_open);
  g_test_add_func ("/app/safety/discarding-closes-the-window-and-leaves-no-log",
                   test_discarding_closes_the_window_and_leaves_no_log);
  g_test_add_func ("/app/safety/work-is-offered-back-after-a-kill", test_work_is_offered_back_after_a_kill);
  g_test_add_func ("/app/safety/an-unwritable-backups-folder-is-announced-once",
                   test_an_unwritable_backups_folder_is_announced_once);
  g_test_add_func ("/app/safety/the-recovered-sample-keeps-its-name",
                   test_the_recovered_sample_keeps_its_name);
  g_test_add_func ("/app/safety/undo-can-be-held-down", test_undo_can_be_held_down);
  g_test_add_func ("/app/safety/an-icon-is-never-freed-by-a-worker", test_an_icon_is_never_freed_by_a_worker);
  return chb_drive_run ();
}

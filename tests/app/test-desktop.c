/* The start screen, the main menu and the keys. */
#include "chb-driver.h"
#include "model/store/chb-change.h"

static void
the_sample_opens_unsaved_with_a_player_up (void)
{
  ChbWindow *window = chb_drive_new_window ();

  chb_drive_press ("Try the Sample");
  g_assert_null (chb_history_undo_name (chb_drive_campaign (window)));
  chb_drive_see ("Sample Campaign");
  chb_drive_see ("Not saved yet");
  chb_drive_keys ("alt+4");
  chb_drive_see ("The Fight at the Ford");
  chb_drive_keys ("ctrl+r");
  chb_drive_see ("A player is up");
  chb_drive_close (window);
}

static gboolean
is_recent (gconstpointer path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  return gtk_recent_manager_has_item (gtk_recent_manager_get_default (), uri);
}

static void
a_campaign_that_was_opened_is_offered_again (void)
{
  g_autofree char *path = chb_drive_make_campaign ("spring.chelebin", "name\nBren\n", 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_wait (is_recent, path, "the recent file");
  chb_drive_close (window);
  window = chb_drive_new_window ();
  chb_drive_press ("spring");
  chb_drive_person (window, "Bren");
  chb_drive_close (window);
}

static void
the_main_menu_follows_the_recent_campaigns (void)
{
  g_autofree char *path = chb_drive_make_campaign ("high_summer.chelebin", "name\nAldo\n", 0);
  ChbWindow *window = chb_drive_new_window (), *other = chb_drive_open (path);

  chb_drive_close (other);
  chb_drive_see ("high_summer");
  chb_drive_keys ("F10");
  chb_drive_see ("About Chelebin");
  chb_drive_keys ("Down Down Down Return");
  chb_drive_person (window, "Aldo");
  chb_drive_close (window);
}

static void
f10_opens_the_main_menu (void)
{
  ChbWindow *window = chb_drive_new_window ();

  chb_drive_keys ("F10");
  chb_drive_see ("About Chelebin");
  chb_drive_keys ("Up Return");
  chb_drive_see (CHB_VERSION);
  chb_drive_close (window);
}

static void
a_new_window_is_as_the_last_one_was_left (void)
{
  g_autoptr (GSettings) settings = g_settings_new (CHB_APPLICATION_ID);
  ChbWindow *window = chb_drive_new_window ();

  g_settings_set_boolean (settings, "window-maximized", TRUE);
  g_settings_set_int (settings, "window-width", 1000);
  chb_drive_close (window);
  g_assert_false (g_settings_get_boolean (settings, "window-maximized"));
  g_assert_cmpint (g_settings_get_int (settings, "window-width"), >, 1000);

  /* Not shown, because no window manager is there to grant it. */
  g_settings_set_boolean (settings, "window-maximized", TRUE);
  window = chb_window_new (GTK_APPLICATION (g_application_get_default ()));
  g_assert_true (gtk_window_is_maximized (GTK_WINDOW (window)));
  chb_drive_close (window);
  g_settings_reset (settings, "window-maximized");
}

/* One accelerator, or a range such as "<Alt>1...8". */
static void
list_keys (const char *text, GHashTable *listed)
{
  g_auto (GStrv) ends = g_strsplit (text, "...", 2);
  GdkModifierType modifiers;
  guint first;

  if (ends[0] && gtk_accelerator_parse (ends[0], &first, &modifiers))
    for (guint key = first; key <= (ends[1] ? gdk_keyval_from_name (ends[1]) : first); key++)
      g_hash_table_add (listed, gtk_accelerator_name (key, modifiers));
}

static void
gather_shortcuts (GtkWidget *widget, GHashTable *listed)
{
  if (GTK_IS_SHORTCUT_LABEL (widget) && gtk_shortcut_label_get_accelerator (GTK_SHORTCUT_LABEL (widget)))
    list_keys (gtk_shortcut_label_get_accelerator (GTK_SHORTCUT_LABEL (widget)), listed);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gather_shortcuts (child, listed);
}

static void
the_shortcuts_window_lists_every_accelerator (void)
{
  ChbWindow *window = chb_drive_new_window ();
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  chb_drive_keys ("ctrl+question");
  gather_shortcuts (GTK_WIDGET (gtk_widget_get_root (chb_drive_see ("Do the Next Thing"))), listed);
  g_assert_cmpuint (g_strv_length (actions), >, 20);
  for (int i = 0; actions[i]; i++)
    {
      g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, actions[i]);

      if (!g_hash_table_contains (listed, keys[0]))
        g_test_fail_printf ("%s is missing, for %s", keys[0], actions[i]);
    }
  chb_drive_close (window);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
draws_no_frames (gconstpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock ((GtkWidget *) window);
  gint64 before = gdk_frame_clock_get_frame_counter (clock);
  gboolean is_over = FALSE;

  g_timeout_add_once (300, set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
  return gdk_frame_clock_get_frame_counter (clock) == before;
}

static void
a_window_that_is_left_alone_comes_to_rest (void)
{
  g_autofree char *path = chb_drive_make_campaign ("rest.chelebin", "name\nOdo\n", 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_wait (draws_no_frames, window, "the frames to stop");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_SCHEMA_DIR", CHB_BUILD_DIR "/data", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/desktop/the-sample-opens-unsaved-with-a-player-up",
                   the_sample_opens_unsaved_with_a_player_up);
  g_test_add_func ("/app/desktop/a-campaign-that-was-opened-is-offered-again",
                   a_campaign_that_was_opened_is_offered_again);
  g_test_add_func ("/app/desktop/the-main-menu-follows-the-recent-campaigns",
                   the_main_menu_follows_the_recent_campaigns);
  g_test_add_func ("/app/desktop/f10-opens-the-main-menu", f10_opens_the_main_menu);
  g_test_add_func ("/app/desktop/the-shortcuts-window-lists-every-accelerator",
                   the_shortcuts_window_lists_every_accelerator);
  g_test_add_func ("/app/desktop/a-new-window-is-as-the-last-one-was-left",
                   a_new_window_is_as_the_last_one_was_left);
  g_test_add_func ("/app/desktop/a-window-that-is-left-alone-comes-to-rest",
                   a_window_that_is_left_alone_comes_to_rest);
  return chb_drive_run ();
}

/* The picture that moves and the herald's line, in the real window. */
#include "app/bout/chb-motion-view.h"
#include "chb-driver.h"
#include "play/bouts/chb-event-kind.h"

static const char pair[] = "name,player,kit,strength,endurance,initiative,riding,lance\n"
                           "Sir Ulrich,yes,bachelor,19,16,102,97,102\n"
                           "Baron Pierstel,yes,bachelor,19,16,92,96,91\n";

static ChbWindow *
begin_a_joust (const char *name, gboolean animates)
{
  g_autofree char *path = chb_drive_make_campaign (name, pair, 0);
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animates, NULL);
  while (!chb_drive_shows ("A player is up"))
    chb_drive_keys ("ctrl+r");
  chb_drive_shoot ("joust-ready");
  chb_drive_keys ("Return");
  return window;
}

static void
play_until_step (ChbMotionView *view, int step)
{
  for (int i = 0; i < 100; i++)
    {
      const ChbBoutDrawing *drawing = chb_motion_view_get_drawing (view);

      if (chb_bout_drawing_last_step (drawing) >= step && chb_bout_drawing_duration (drawing, step) > 0)
        return;
      chb_drive_keys ("Return");
      chb_drive_wait_for_frame ();
    }
  g_assert_not_reached ();
}

static gboolean
is_at_rest (gconstpointer view)
{
  return !chb_motion_view_is_playing ((ChbMotionView *) view);
}

static void
test_a_bout_in_play_has_the_window (void)
{
  ChbWindow *window = begin_a_joust ("wide.chelebin", FALSE);
  GtkWidget *sheet = chb_drive_find ("ChbBoutSheet"), *bracket;
  ChbMotionView *view = CHB_MOTION_VIEW (chb_drive_find ("ChbMotionView"));
  ChbBout *bout = chb_drive_latest_bout (window, "Sir Ulrich");

  chb_drive_shoot ("joust-begun");
  chb_drive_press ("Show the Draw During Play");
  chb_drive_shoot ("joust-declared-with-draw");
  chb_drive_wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (view)), >, 180);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, CHB_DRIVE_HEIGHT);
  chb_drive_press ("Show the Draw During Play");
  play_until_step (view, 1);
  g_assert_false (chb_motion_view_is_playing (view));
  g_assert_cmpint (gtk_widget_get_width (sheet), >, CHB_DRIVE_WIDTH * 3 / 4);
  chb_drive_shoot ("joust-in-play");
  chb_drive_press ("Show the Draw During Play");
  bracket = chb_drive_find ("ChbBracketView");
  chb_drive_shoot ("joust-with-draw");
  chb_drive_press ("Show the Draw During Play");
  chb_drive_wait_for_frame ();
  g_assert_false (gtk_widget_get_mapped (bracket));

  chb_drive_finish_bout (bout);
  chb_drive_act (window, "act.show", bout);
  chb_drive_wait_for_frame ();
  g_assert_true (gtk_widget_get_mapped (bracket));
  chb_drive_shoot ("joust-over");
  while (chb_motion_view_get_step (view) > 0)
    chb_drive_press ("Show the Pass or Round Before");
  g_assert_cmpstr (chb_motion_view_get_herald (view), !=, "");
  chb_drive_see (chb_bout_drawing_herald (chb_motion_view_get_drawing (view), 0));
  chb_drive_close (window);
}

static void
test_the_picture_moves_while_the_table_types (void)
{
  ChbWindow *window = begin_a_joust ("moving.chelebin", TRUE);
  ChbMotionView *view = CHB_MOTION_VIEW (chb_drive_find ("ChbMotionView"));

  play_until_step (view, 1);
  chb_drive_wait (is_at_rest, view, "the end of the pass");
  g_assert_cmpint (chb_motion_view_get_step (view), ==, 1);

  chb_drive_press ("Watch the Bout from the Start");
  g_assert_true (chb_motion_view_is_playing (view));
  g_assert_cmpint (chb_motion_view_get_step (view), ==, 0);
  chb_drive_type ("7");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_root_get_focus (GTK_ROOT (window)))), ==, "7");
  chb_drive_wait (is_at_rest, view, "the end of the bout so far");
  g_assert_cmpint (chb_motion_view_get_step (view), ==, 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motion/room", test_a_bout_in_play_has_the_window);
  g_test_add_func ("/motion/typing", test_the_picture_moves_while_the_table_types);
  return chb_drive_run ();
}

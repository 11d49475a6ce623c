#include "app/bout/chb-motion-controls.h"

#include <glib/gi18n.h>

static void
on_back (ChbMotionView *view)
{
  int step = MAX (0, chb_motion_view_get_step (view) - 1);

  chb_motion_view_play (view, step, step);
}

static void
on_forward (ChbMotionView *view)
{
  int step = chb_motion_view_get_step (view) + 1;

  chb_motion_view_play (view, step, step);
}

static void
on_watch (ChbMotionView *view)
{
  if (chb_motion_view_is_playing (view))
    chb_motion_view_seek (view, chb_motion_view_get_step (view), G_MAXDOUBLE);
  else
    chb_motion_view_play (view, 0, -1);
}

static void
dress (GtkWidget *button, const char *icon, const char *label)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  chb_set_tooltip (button, label);
  chb_set_accessible_name (button, label);
}

static void
on_changed (ChbMotionView *view, GtkWidget *box)
{
  const ChbBoutDrawing *drawing = chb_motion_view_get_drawing (view);
  GtkWidget *back = gtk_widget_get_first_child (box), *forward = gtk_widget_get_last_child (box);
  GtkWidget *watch = gtk_widget_get_next_sibling (back);
  int last = drawing ? chb_bout_drawing_last_step (drawing) : 0;

  gtk_widget_set_visible (box, drawing && chb_bout_drawing_duration (drawing, last) > 0);
  gtk_widget_set_visible (back, last > 0);
  gtk_widget_set_visible (forward, last > 0);
  /* The keyboard must not be left on a button that can no longer be pressed. */
  if (gtk_widget_has_focus (back) && chb_motion_view_get_step (view) == 0)
    {
      gtk_widget_set_sensitive (forward, TRUE);
      gtk_widget_grab_focus (forward);
    }
  gtk_widget_set_sensitive (back, chb_motion_view_get_step (view) > 0);
  if (gtk_widget_has_focus (forward) && chb_motion_view_get_step (view) >= last)
    gtk_widget_grab_focus (back);
  gtk_widget_set_sensitive (forward, chb_motion_view_get_step (view) < last);
  if (chb_motion_view_is_playing (view))
    dress (watch, "media-playback-stop-symbolic", _ ("Stop the Picture"));
  else
    dress (watch, "media-playback-start-symbolic", _ ("Watch the Bout from the Start"));
}

static GtkWidget *
add_button (GtkWidget *box, ChbMotionView *view, void (*act) (ChbMotionView *view))
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (act), view, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
chb_motion_controls_new (ChbMotionView *view)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  dress (add_button (box, view, on_back), "go-previous-symbolic", _ ("Show the Pass or Round Before"));
  g_object_bind_property (gtk_widget_get_settings (box), "gtk-enable-animations",
                          add_button (box, view, on_watch), "visible", G_BINDING_SYNC_CREATE);
  dress (add_button (box, view, on_forward), "go-next-symbolic", _ ("Show the Pass or Round After"));
  g_signal_connect_object (view, "changed", G_CALLBACK (on_changed), box, 0);
  on_changed (view, box);
  return box;
}

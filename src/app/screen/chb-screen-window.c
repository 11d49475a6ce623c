#include "app/screen/chb-screen-window.h"

#include <glib/gi18n.h>

struct _ChbScreenWindow
{
  GtkWindow parent_instance;

  ChbSlideView *view;
};

G_DEFINE_FINAL_TYPE (ChbScreenWindow, chb_screen_window, GTK_TYPE_WINDOW)

static gboolean
toggle_full_screen (GtkWidget *window, GVariant *arguments, gpointer data)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (window)), NULL);
  return TRUE;
}

static gboolean
leave_full_screen (GtkWidget *window, GVariant *arguments, gpointer data)
{
  gtk_window_unfullscreen (GTK_WINDOW (window));
  return TRUE;
}

static void
on_pressed (GtkWidget *window, int presses)
{
  if (presses == 2)
    toggle_full_screen (window, NULL, NULL);
}

static void
on_full_screen_changed (ChbScreenWindow *self)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   gtk_window_is_fullscreen (GTK_WINDOW (self)) ? "none" : NULL);
}

static void
chb_screen_window_class_init (ChbScreenWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F11, 0, toggle_full_screen, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_full_screen, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
chb_screen_window_init (ChbScreenWindow *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  /* In a group of its own, it is not blocked by the GM's dialogs. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->view = chb_slide_view_new (TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self->view), 320, 180);
  gtk_window_set_child (GTK_WINDOW (self), GTK_WIDGET (self->view));
  gtk_window_set_title (GTK_WINDOW (self), _ ("Players’ Screen"));
  gtk_window_set_default_size (GTK_WINDOW (self), 960, 540);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (click));
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_full_screen_changed), NULL);
}

ChbScreenWindow *
chb_screen_window_new (void)
{
  return g_object_new (CHB_TYPE_SCREEN_WINDOW, NULL);
}

ChbSlideView *
chb_screen_window_get_view (ChbScreenWindow *self)
{
  return self->view;
}

void
chb_screen_window_fill (ChbScreenWindow *self, GdkMonitor *monitor)
{
  if (monitor)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

#include "app/screen/chb-screen.h"

#include <glib/gi18n.h>

#define TICK_MILLISECONDS 200

struct _ChbScreen
{
  GObject parent_instance;

  GtkWindow *gm_window;
  ChbFindGmState find_gm_state;
  guint clock, idle, inhibition;
  ChbHold hold;

  /* Owned */
  GtkApplication *application;
  ChbScreenWindow *window;
  ChbSlideShow *show;
  GdkMonitor *monitor;
  ChbSimulation *work;
  GCancellable *cancellable;
};

static guint changed_signal, closed_signal;

G_DEFINE_FINAL_TYPE (ChbScreen, chb_screen, G_TYPE_OBJECT)

static double
now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

/* On one thread, to leave the others to the GM. */
static void
run_forecast (GTask *task, gpointer source, gpointer forecast, GCancellable *cancellable)
{
  g_task_return_boolean (task, chb_simulation_run (forecast, 1, cancellable));
}

static void
set_work (ChbScreen *self, ChbSimulation *work)
{
  g_autoptr (GTask) task = NULL;

  if (self->work == work)
    return;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->work, chb_simulation_unref);
  if (!work)
    return;
  self->work = chb_simulation_ref (work);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, NULL, NULL);
  g_task_set_task_data (task, chb_simulation_ref (work), (GDestroyNotify) chb_simulation_unref);
  g_task_run_in_thread (task, run_forecast);
}

/* Returns whether the controls have something new to show. */
static gboolean
advance (ChbScreen *self)
{
  ChbSlideView *view = chb_screen_window_get_view (self->window);
  ChbHold hold = self->hold;
  gboolean is_new;

  chb_slide_show_advance (self->show, now (), self->find_gm_state (self->gm_window));
  set_work (self, chb_slide_show_get_work (self->show));
  self->hold = chb_slide_show_get_hold (self->show);
  is_new = chb_slide_view_get_slide (view) != chb_slide_show_get_slide (self->show);
  chb_slide_view_show (view, chb_slide_show_get_slide (self->show));
  return is_new || hold != self->hold;
}

static gboolean
on_clock (gpointer self)
{
  if (advance (self))
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_idle (gpointer self)
{
  CHB_SCREEN (self)->idle = 0;
  on_clock (self);
  return G_SOURCE_REMOVE;
}

/* At this priority the GM's own window has been drawn first. */
static void
on_campaign_changed (ChbScreen *self)
{
  if (self->show && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_LOW, on_idle, self, NULL);
}

static gboolean
on_close_request (ChbScreen *self)
{
  g_signal_emit (self, closed_signal, 0);
  return TRUE;
}

/* A television that is unplugged must not leave the screen lying over the GM's window. One that is plugged in
 * is to be offered. */
static void
on_monitors_changed (ChbScreen *self, guint position, guint removed, guint added, GListModel *monitors)
{
  gboolean is_there = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      is_there |= monitor == self->monitor;
    }
  if (self->window)
    chb_screen_set_monitor (self, is_there ? self->monitor : NULL);
}

static void
take_another_monitor (ChbScreen *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self->gm_window));
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkMonitor *own =
      gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (GTK_NATIVE (self->gm_window)));

  for (guint i = 0; own && !self->monitor && i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      if (monitor != own)
        chb_screen_set_monitor (self, monitor);
    }
  g_signal_connect_object (monitors, "items-changed", G_CALLBACK (on_monitors_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
chb_screen_dispose (GObject *object)
{
  ChbScreen *self = CHB_SCREEN (object);

  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_handle_id (&self->idle, g_source_remove);
  set_work (self, NULL);
  if (self->inhibition)
    gtk_application_uninhibit (self->application, self->inhibition);
  self->inhibition = 0;
  if (self->window)
    {
      chb_slide_view_show (chb_screen_window_get_view (self->window), NULL);
      gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
    }
  g_clear_pointer (&self->show, chb_slide_show_free);
  g_clear_object (&self->monitor);
  g_clear_object (&self->application);
  G_OBJECT_CLASS (chb_screen_parent_class)->dispose (object);
}

static void
chb_screen_class_init (ChbScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chb_screen_dispose;
  changed_signal =
      g_signal_new ("changed", CHB_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  closed_signal =
      g_signal_new ("closed", CHB_TYPE_SCREEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chb_screen_init (ChbScreen *self)
{
}

ChbScreen *
chb_screen_new (GtkWindow *gm_window, ChbCampaign *campaign, ChbFindGmState find_gm_state)
{
  ChbScreen *self = g_object_new (CHB_TYPE_SCREEN, NULL);

  self->find_gm_state = find_gm_state;
  self->gm_window = gm_window;
  self->application = g_object_ref (gtk_window_get_application (gm_window));
  self->show = chb_slide_show_new (campaign, now ());
  self->window = chb_screen_window_new ();
  self->clock = g_timeout_add_full (G_PRIORITY_LOW, TICK_MILLISECONDS, on_clock, self, NULL);
  self->inhibition = gtk_application_inhibit (self->application, gm_window, GTK_APPLICATION_INHIBIT_IDLE,
                                              _ ("The players’ screen is on"));
  g_signal_connect_object (campaign, "changed", G_CALLBACK (on_campaign_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  take_another_monitor (self);
  advance (self);
  gtk_widget_show (GTK_WIDGET (self->window));
  /* On a monitor of its own it has no use for the keyboard. */
  if (self->monitor)
    gtk_window_present (gm_window);
  return self;
}

ChbSlideShow *
chb_screen_get_show (ChbScreen *self)
{
  return self->show;
}

void
chb_screen_update (ChbScreen *self)
{
  advance (self);
  g_signal_emit (self, changed_signal, 0);
}

void
chb_screen_pin (ChbScreen *self, ChbView view)
{
  chb_slide_show_set_blank (self->show, FALSE);
  chb_slide_show_pin (self->show, view);
  chb_screen_update (self);
}

GdkMonitor *
chb_screen_get_monitor (ChbScreen *self)
{
  return self->monitor;
}

void
chb_screen_set_monitor (ChbScreen *self, GdkMonitor *monitor)
{
  if (g_set_object (&self->monitor, monitor))
    chb_screen_window_fill (self->window, monitor);
  g_signal_emit (self, changed_signal, 0);
}

#include "app/screen/chb-screen-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-page.h"
#include "app/widgets/chb-ui.h"

struct _ChbScreenPanel
{
  GtkPopover parent_instance;

  /* Template */
  AdwBin *slot;
  GtkLabel *status;
  GtkToggleButton *follow, *pin, *programme, *standings, *odds;
  GtkDropDown *monitors, *wait;

  ChbScreen *screen;
  ChbSlideView *view;
  gboolean is_filling;
};

/* In the order of the drop-down. */
static const int waits[] = { CHB_USUAL_WAIT, 10, CHB_ENDLESS_WAIT };

G_DEFINE_FINAL_TYPE (ChbScreenPanel, chb_screen_panel, GTK_TYPE_POPOVER)

static GListModel *
list_monitors (ChbScreenPanel *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
}

static void
show_monitors (ChbScreenPanel *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *[]){ _ ("In a window"), NULL });
  guint chosen = 0;

  for (guint i = 0; i < g_list_model_get_n_items (list_monitors (self)); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (list_monitors (self), i);
      const char *connector = gdk_monitor_get_connector (monitor);
      int scale = gdk_monitor_get_scale_factor (monitor);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      /* Translators: a monitor's connector, such as HDMI-1, and its pixels */
      gtk_string_list_take (labels, g_strdup_printf (_ ("%s, %d×%d"), connector ? connector : _ ("Monitor"),
                                                     scale * area.width, scale * area.height));
      chosen = monitor == chb_screen_get_monitor (self->screen) ? i + 1 : chosen;
    }
  chb_drop_down_offer (self->monitors, labels);
  gtk_drop_down_set_selected (self->monitors, chosen);
}

static const char *
describe_state (const ChbSlideShow *show)
{
  if (chb_slide_show_get_slide (show)->kind == CHB_SLIDE_BLANK)
    return _ ("The screen is blank");
  if (chb_slide_show_get_pin (show).kind != CHB_VIEW_PLAY)
    return _ ("This view stays until you follow play");
  if (chb_slide_show_get_hold (show) == CHB_HOLD_NONE)
    return _ ("The players have seen everything");
  return chb_slide_show_get_hold (show) == CHB_HOLD_BRIEFLY ? _ ("The latest follows in a moment")
                                                            : _ ("The latest waits until you go on");
}

static void
refresh (ChbScreenPanel *self)
{
  const ChbSlideShow *show = chb_screen_get_show (self->screen);
  ChbView pin = chb_slide_show_get_pin (show);

  self->is_filling = TRUE;
  chb_slide_view_show (self->view, chb_slide_show_get_slide (show));
  gtk_label_set_text (self->status, describe_state (show));
  gtk_toggle_button_set_active (pin.kind == CHB_VIEW_PLAY        ? self->follow
                                : pin.subject                    ? self->pin
                                : pin.kind == CHB_VIEW_PROGRAMME ? self->programme
                                : pin.kind == CHB_VIEW_STANDINGS ? self->standings
                                : pin.kind == CHB_VIEW_ODDS      ? self->odds
                                                                 : self->pin,
                                TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "panel.release",
                                 chb_slide_show_get_hold (show) != CHB_HOLD_NONE);
  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    if (waits[i] == (int) chb_slide_show_get_wait (show))
      gtk_drop_down_set_selected (self->wait, i);
  show_monitors (self);
  self->is_filling = FALSE;
}

static void
on_view_chosen (ChbScreenPanel *self, GtkToggleButton *button)
{
  if (self->is_filling || !gtk_toggle_button_get_active (button))
    return;
  chb_screen_pin (self->screen, button == self->pin
                                    ? chb_slide_show_get_view (chb_screen_get_show (self->screen))
                                    : (ChbView){ button == self->programme   ? CHB_VIEW_PROGRAMME
                                                 : button == self->standings ? CHB_VIEW_STANDINGS
                                                 : button == self->odds      ? CHB_VIEW_ODDS
                                                                             : CHB_VIEW_PLAY });
}

static void
on_monitor_chosen (ChbScreenPanel *self)
{
  guint index = gtk_drop_down_get_selected (self->monitors);
  g_autoptr (GdkMonitor) monitor = index > 0 ? g_list_model_get_item (list_monitors (self), index - 1) : NULL;

  if (!self->is_filling)
    chb_screen_set_monitor (self->screen, monitor);
}

static void
on_wait_chosen (ChbScreenPanel *self)
{
  if (self->is_filling)
    return;
  chb_slide_show_set_wait (chb_screen_get_show (self->screen),
                           waits[gtk_drop_down_get_selected (self->wait)]);
  chb_screen_update (self->screen);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbScreenPanel *self = CHB_SCREEN_PANEL (widget);

  if (g_str_equal (name, "panel.release"))
    chb_slide_show_release (chb_screen_get_show (self->screen));
  else
    chb_slide_show_turn (chb_screen_get_show (self->screen), g_str_equal (name, "panel.next") ? 1 : -1);
  chb_screen_update (self->screen);
}

static void
chb_screen_panel_class_init (ChbScreenPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "panel.release", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "panel.previous", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "panel.next", NULL, on_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "panel.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "panel.next", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("screen-panel"));
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, slot);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, status);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, follow);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, pin);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, programme);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, standings);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, odds);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, monitors);
  gtk_widget_class_bind_template_child (widget_class, ChbScreenPanel, wait);
  gtk_widget_class_bind_template_callback (widget_class, on_view_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_monitor_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_wait_chosen);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
chb_screen_panel_init (ChbScreenPanel *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view = chb_slide_view_new (FALSE);
  gtk_widget_set_size_request (GTK_WIDGET (self->view), 384, 216);
  adw_bin_set_child (self->slot, GTK_WIDGET (self->view));
}

void
chb_screen_panel_set_screen (ChbScreenPanel *self, ChbScreen *screen)
{
  if (self->screen)
    g_signal_handlers_disconnect_by_data (self->screen, self);
  self->screen = screen;
  chb_slide_view_show (self->view, NULL);
  if (!screen)
    return;
  g_signal_connect_object (screen, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

/* The window's part in the players' screen. Nothing of it is made until it is first opened. */
#include <glib/gi18n.h>

#include "app/chb-window-private.h"
#include "app/screen/chb-screen-forms.h"
#include "app/screen/chb-screen-panel.h"
#include "app/today/chb-advance-dialog.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-ui.h"

static GSimpleAction *
action_named (ChbWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static ChbSlideView *
thumbnail_of (ChbWindow *self)
{
  return CHB_SLIDE_VIEW (gtk_menu_button_get_child (self->screen_button));
}

static gboolean
passes_time (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (passes_time (child))
      return TRUE;
  return CHB_IS_ADVANCE_DIALOG (widget);
}

static ChbGmState
find_gm_state (GtkWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each; each = each->next)
    if (gtk_widget_get_visible (each->data) && gtk_window_get_transient_for (each->data) == self)
      return passes_time (each->data) ? CHB_GM_PASSES_TIME : CHB_GM_DELIBERATES;
  return CHB_GM_IS_FREE;
}

static void
on_screen_changed (ChbWindow *self)
{
  const ChbSlideShow *show = chb_screen_get_show (self->screen);
  ChbSlide *slide = chb_slide_show_get_slide (show);

  chb_slide_view_show (thumbnail_of (self), slide);
  chb_set_class (self->screen_slot, "holding",
                 chb_slide_show_get_hold (show) != CHB_HOLD_NONE
                     && chb_slide_show_get_pin (show).kind == CHB_VIEW_PLAY);
  g_simple_action_set_state (action_named (self, "screen-blank"),
                             g_variant_new_boolean (slide->kind == CHB_SLIDE_BLANK));
}

static void
add_button (ChbWindow *self)
{
  GtkWidget *thumbnail = GTK_WIDGET (chb_slide_view_new (FALSE));

  gtk_widget_set_size_request (thumbnail, 57, 32);
  self->screen_button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", thumbnail, "popover",
                                      g_object_new (CHB_TYPE_SCREEN_PANEL, NULL), "tooltip-text",
                                      _ ("Players’ Screen"), "focus-on-click", FALSE, NULL);
  chb_set_accessible_name (self->screen_button, _ ("Players’ Screen"));
  gtk_box_append (self->screen_slot, GTK_WIDGET (self->screen_button));
}

/* While there is a screen, its thumbnail stands in place of the button that opens it. */
static void
show_controls (ChbWindow *self)
{
  chb_screen_panel_set_screen (CHB_SCREEN_PANEL (gtk_menu_button_get_popover (self->screen_button)),
                               self->screen);
  gtk_widget_set_visible (GTK_WIDGET (self->screen_button), self->screen != NULL);
  gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self->screen_slot)), self->screen == NULL);
  chb_window_enable_screen_actions (self);
}

static void
open_screen (ChbWindow *self)
{
  if (!self->screen_button)
    add_button (self);
  self->screen = chb_screen_new (GTK_WINDOW (self), chb_window_campaign (self), find_gm_state);
  chb_window_restore_screen_state (self->screen);
  g_signal_connect_object (self->screen, "changed", G_CALLBACK (on_screen_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->screen, "closed", G_CALLBACK (chb_window_close_screen), self,
                           G_CONNECT_SWAPPED);
  show_controls (self);
  on_screen_changed (self);
}

static void
on_screen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChbWindow *self = window;

  if (self->screen)
    gtk_menu_button_popup (self->screen_button);
  else
    open_screen (self);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_close_screen (self);
}

static void
on_blank (GSimpleAction *action, GVariant *state, gpointer window)
{
  ChbWindow *self = window;

  chb_slide_show_set_blank (chb_screen_get_show (self->screen), g_variant_get_boolean (state));
  chb_screen_update (self->screen);
}

static void
on_pin (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChbWindow *self = window;
  ChbView view;

  if (!chb_view_from_variant (parameter, &view))
    return;
  if (!self->screen)
    open_screen (self);
  chb_screen_pin (self->screen, view);
}

static void
on_wishes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GVariant) bytes = NULL;
  g_autofree ChbLine *wishes = NULL;
  ChbId bout;

  g_variant_get (parameter, "(u@ay)", &bout, &bytes);
  wishes = g_memdup2 (g_variant_get_data (bytes), g_variant_get_size (bytes));
  chb_slide_show_set_wishes (chb_screen_get_show (CHB_WINDOW (window)->screen), bout, wishes,
                             g_variant_get_size (bytes) / sizeof (ChbLine));
}

static void
on_sheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_ask_for_sheet_to_show (self, chb_window_campaign (self));
}

static void
on_report (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_ask_for_report_to_show (self, chb_window_campaign (self));
}

static void
show_record (GtkWidget *window, gpointer record)
{
  chb_show_to_players (
      window,
      (ChbView){ chb_kind (record) == CHB_KIND_BOUT ? CHB_VIEW_BOUT : CHB_VIEW_PERSON, chb_id (record) });
}

const ChbAct chb_screen_acts[] = {
  { "show-to-players", CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_KNIGHT), show_record, TRUE },
  { 0 },
};

void
chb_window_add_screen_actions (ChbWindow *self)
{
  static const GActionEntry entries[] = {
    { "screen", on_screen },
    { "screen-close", on_close },
    { "screen-blank", .state = "false", .change_state = on_blank },
    { "screen-pin", on_pin, CHB_VIEW_VARIANT },
    { "screen-wishes", on_wishes, "(uay)" },
    { "screen-sheet", on_sheet },
    { "screen-report", on_report },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
chb_window_enable_screen_actions (ChbWindow *self)
{
  static const char *const while_open[] = { "screen-close", "screen-blank", "screen-sheet", "screen-report",
                                            "screen-wishes" };

  g_simple_action_set_enabled (action_named (self, "screen"), self->open_campaign != NULL);
  g_simple_action_set_enabled (action_named (self, "screen-pin"), self->open_campaign != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (while_open); i++)
    g_simple_action_set_enabled (action_named (self, while_open[i]), self->screen != NULL);
}

void
chb_window_close_screen (ChbWindow *self)
{
  g_autoptr (ChbScreen) screen = g_steal_pointer (&self->screen);

  if (!screen)
    return;
  chb_slide_view_show (thumbnail_of (self), NULL);
  gtk_menu_button_popdown (self->screen_button);
  show_controls (self);
  chb_window_store_screen_state (screen);
  g_object_run_dispose (G_OBJECT (screen));
}

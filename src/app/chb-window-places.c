/* Getting about: the one search, and Back and Forward. */
#include "app/chb-window-private.h"
#include "app/rules/chb-rules-page.h"
#include "app/search/chb-search-dialog.h"

/* As X and Wayland number a mouse's side buttons. */
#define BACK_BUTTON 8
#define FORWARD_BUTTON 9

static const char *const way_actions[] = { [CHB_BACK] = "back", [CHB_FORWARD] = "forward" };

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_search_dialog_present (self, chb_window_campaign (self));
}

static void
on_rule (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChbWindow *self = window;
  const char *table, *name;

  g_variant_get (parameter, "(&s&s)", &table, &name);
  chb_window_turn_to (self, "rules");
  chb_rules_page_find (CHB_RULES_PAGE (gtk_stack_get_visible_child (self->pages)), table, name);
}

static void
retrace (ChbWindow *self, ChbWay way)
{
  ChbPlaceSeen place = chb_window_get_place (self);

  if (chb_trail_follow (self->trail, way, chb_window_campaign (self), &place))
    chb_window_return_to (self, place);
  chb_window_enable_place_actions (self);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  retrace (self, CHB_BACK);
}

static void
on_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  retrace (self, CHB_FORWARD);
}

static void
on_side_button (GtkGesture *click, int presses, double x, double y, GActionGroup *window)
{
  guint button = gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (click));

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  g_action_group_activate_action (window, way_actions[button == BACK_BUTTON ? CHB_BACK : CHB_FORWARD], NULL);
}

void
chb_window_add_place_actions (ChbWindow *self)
{
  static const GActionEntry entries[] = {
    { "find", on_find }, { "rule", on_rule, "(ss)" }, { "back", on_back }, { "forward", on_forward }
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint button = BACK_BUTTON; button <= FORWARD_BUTTON; button++)
    {
      GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", button, "propagation-phase",
                                                GTK_PHASE_CAPTURE, NULL);

      g_signal_connect (click, "pressed", G_CALLBACK (on_side_button), self);
      gtk_widget_add_controller (GTK_WIDGET (self), click);
    }
}

void
chb_window_enable_place_actions (ChbWindow *self)
{
  chb_window_enable (self, "find", self->open_campaign != NULL);
  chb_window_enable (self, "rule", self->open_campaign != NULL);
  for (ChbWay way = CHB_BACK; way <= CHB_FORWARD; way++)
    chb_window_enable (self, way_actions[way], chb_trail_leads (self->trail, way));
}

#include "app/widgets/chb-focus.h"

/* Where the focus was in a container: at each level down, which child. */
typedef struct
{
  GtkWidget *container;
  GArray *path;
} Whereabouts;

static gboolean
restore_focus (gpointer data)
{
  g_autofree Whereabouts *whereabouts = data;
  g_autoptr (GtkWidget) container = whereabouts->container;
  g_autoptr (GArray) path = whereabouts->path;
  GtkWidget *widget = container;

  if (!gtk_widget_get_mapped (container) || gtk_root_get_focus (gtk_widget_get_root (container)))
    return G_SOURCE_REMOVE;
  for (guint i = 0; i < path->len && gtk_widget_get_first_child (widget); i++)
    {
      widget = gtk_widget_get_first_child (widget);
      for (int n = g_array_index (path, int, i); n > 0 && gtk_widget_get_next_sibling (widget); n--)
        widget = gtk_widget_get_next_sibling (widget);
    }
  while (!gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD) && widget != container)
    widget = gtk_widget_get_parent (widget);
  return G_SOURCE_REMOVE;
}

void
chb_keep_focus (gpointer container)
{
  Whereabouts whereabouts = { container, NULL };

  if (!gtk_widget_get_focus_child (container) || !gtk_widget_get_root (container))
    return;
  whereabouts = (Whereabouts){ g_object_ref (container), g_array_new (FALSE, FALSE, sizeof (int)) };
  for (GtkWidget *child = gtk_widget_get_focus_child (container); child;
       child = gtk_widget_get_focus_child (child))
    {
      int index = 0;

      for (GtkWidget *before = gtk_widget_get_prev_sibling (child); before;
           before = gtk_widget_get_prev_sibling (before))
        index++;
      g_array_append_val (whereabouts.path, index);
    }
  gtk_root_set_focus (gtk_widget_get_root (container), NULL);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, restore_focus, g_memdup2 (&whereabouts, sizeof whereabouts), NULL);
}

static gboolean
on_tab (GtkWidget *list, guint key, guint code, GdkModifierType modifiers)
{
  GtkDirectionType direction = modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD;
  GtkWidget *rows = GTK_IS_COLUMN_VIEW (list) ? gtk_widget_get_focus_child (list) : list;
  GtkWidget *row = rows ? gtk_widget_get_focus_child (rows) : NULL;

  if (!row || (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab))
    return FALSE;
  /* The row's own links come first. */
  if (gtk_widget_child_focus (row, direction))
    return TRUE;
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus", direction);
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

void
chb_tab_past_rows (gpointer list)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_tab), list);
  gtk_widget_add_controller (list, keys);
}

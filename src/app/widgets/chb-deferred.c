#include "app/widgets/chb-deferred.h"

static gboolean
show (gpointer part)
{
  gtk_widget_show (part);
  return G_SOURCE_REMOVE;
}

/* An idle of this priority gives way to drawing. */
static void
on_parent_mapped (GtkWidget *parent, gpointer part)
{
  g_signal_handlers_disconnect_by_func (parent, on_parent_mapped, part);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, show, g_object_ref (part), g_object_unref);
}

void
chb_defer_showing (gpointer part)
{
  gtk_widget_hide (part);
  g_signal_connect_object (gtk_widget_get_parent (part), "map", G_CALLBACK (on_parent_mapped), part, 0);
}

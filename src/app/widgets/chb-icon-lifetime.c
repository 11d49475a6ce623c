#include "app/widgets/chb-icon-lifetime.h"

#include <gtk/gtk.h>

static GThread *main_thread;
static void (*dispose_as_usual) (GObject *icon);

/* An object that gains a reference in dispose is not freed. The cache has one icon for each name and size, so
 * few are kept. */
static void
dispose_icon (GObject *icon)
{
  if (g_thread_self () == main_thread)
    dispose_as_usual (icon);
  else
    g_object_ref (icon);
}

void
chb_keep_icons_from_workers (void)
{
  GObjectClass *icon_class;

  if (main_thread)
    return;
  main_thread = g_thread_self ();
  icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);
  dispose_as_usual = icon_class->dispose;
  icon_class->dispose = dispose_icon;
}

/* The size of the last window to close, and how long its players' screen waited. The next takes both. */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/chb-window-private.h"
#include "io/chb-paths.h"

static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = chb_path_beside_program ("glib-2.0/schemas", "data");
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      folder ? g_settings_schema_source_new_from_directory (folder, usual, TRUE, NULL) : NULL;
  GSettingsSchema *schema =
      own || usual ? g_settings_schema_source_lookup (own ? own : usual, CHB_APPLICATION_ID, TRUE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  return schema;
}

/* dconf cannot write without a session bus, so a key file stands in for it. NULL means the usual one. */
static GSettingsBackend *
choose_backend (void)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "chelebin", "settings.ini", NULL);

  if (g_application_get_dbus_connection (g_application_get_default ()) || g_getenv ("GSETTINGS_BACKEND"))
    return NULL;
  return g_keyfile_settings_backend_new (path, "/org/chelebin/Chelebin/", "Window");
}

/* NULL if the program was copied away from its schema. g_settings_new() would abort. */
static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  g_autoptr (GSettingsBackend) backend = schema ? choose_backend () : NULL;

  return schema ? g_settings_new_full (schema, backend, NULL) : NULL;
}

void
chb_window_restore_state (ChbWindow *self)
{
  g_autoptr (GSettings) settings = open_settings ();

  if (!settings)
    return;
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

void
chb_window_store_state (ChbWindow *self)
{
  g_autoptr (GSettings) settings = open_settings ();
  int width, height;

  if (!settings)
    return;
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", CLAMP (width, 1, G_MAXINT16));
  g_settings_set_int (settings, "window-height", CLAMP (height, 1, G_MAXINT16));
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
}

void
chb_window_restore_screen_state (ChbScreen *screen)
{
  g_autoptr (GSettings) settings = open_settings ();

  if (settings)
    chb_slide_show_set_wait (chb_screen_get_show (screen), g_settings_get_int (settings, "screen-wait"));
}

void
chb_window_store_screen_state (ChbScreen *screen)
{
  g_autoptr (GSettings) settings = open_settings ();

  if (settings)
    g_settings_set_int (settings, "screen-wait",
                        (int) chb_slide_show_get_wait (chb_screen_get_show (screen)));
}

/* The campaigns that were open lately, on the welcome screen and in the main menu. */
#include "app/chb-window-private.h"
#include "app/widgets/chb-ui.h"

#define MIME_TYPE "application/x-chelebin"
#define RECENT_SHOWN 5

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
add_row (ChbWindow *self, const char *name, const char *path)
{
  g_autofree char *place = g_filename_display_name (path);
  AdwActionRow *row = chb_row_new (name, place, NULL);

  adw_action_row_set_subtitle_lines (row, 1);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), g_variant_new_bytestring (path));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");
  gtk_list_box_append (self->recent, GTK_WIDGET (row));
}

static void
add_item (GMenu *menu, const char *name, const char *path)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* One alone would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, "win.open-path", g_variant_new_bytestring (path));
  g_menu_append_item (menu, item);
}

static void
list_recent (ChbWindow *self)
{
  GList *items =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_recency);
  int shown = 0;

  chb_list_clear (self->recent);
  g_menu_remove_all (self->recent_menu);
  for (const GList *each = items; each && shown < RECENT_SHOWN; each = each->next)
    {
      g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (each->data), NULL, NULL);

      if (!path || g_strcmp0 (gtk_recent_info_get_mime_type (each->data), MIME_TYPE) != 0
          || !gtk_recent_info_exists (each->data))
        continue;
      add_row (self, gtk_recent_info_get_display_name (each->data), path);
      add_item (self->recent_menu, gtk_recent_info_get_display_name (each->data), path);
      shown++;
    }
  gtk_widget_set_visible (self->recent_group, shown > 0);
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}

void
chb_window_follow_recent (ChbWindow *self)
{
  list_recent (self);
  g_signal_connect_swapped (gtk_recent_manager_get_default (), "changed", G_CALLBACK (list_recent), self);
}

void
chb_window_remember_file (ChbWindow *self)
{
  const char *path = chb_open_campaign_get_path (self->open_campaign);
  g_autofree char *uri = path ? g_filename_to_uri (path, NULL, NULL) : NULL;
  g_autofree char *name = chb_window_dup_campaign_name (self);
  GtkRecentData data = { .display_name = name,
                         .mime_type = (char *) MIME_TYPE,
                         .app_name = (char *) "Chelebin",
                         .app_exec = (char *) "chelebin %f" };

  if (uri)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

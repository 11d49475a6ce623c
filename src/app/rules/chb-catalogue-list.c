#include "app/rules/chb-catalogue-list.h"

#include <glib/gi18n.h>

#include "app/rules/chb-design-form.h"

typedef struct
{
  ChbCampaign *campaign;
  const ChbTableSpec *table;
  char *key;
} Target;

static void
target_free (gpointer data)
{
  g_free (((Target *) data)->key);
  g_free (data);
}

/* -1 if it has gone since the list was filled. */
static int
row_of (const Target *target)
{
  return chb_table_find_row (chb_campaign_tables (target->campaign), target->table, target->key);
}

static void
on_edit (GtkWidget *button, const Target *target)
{
  if (row_of (target) >= 0)
    chb_ask_to_redesign (button, target->campaign, target->table, row_of (target));
}

static void
on_copy (GtkWidget *button, const Target *target)
{
  chb_ask_to_design (button, target->campaign, target->table, row_of (target));
}

static void
on_remove (GtkWidget *button, const Target *target)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *done = NULL;
  int row = row_of (target);

  /* A refusal says who has one. */
  if (row < 0 || !chb_check_secrets_shown (button, target->campaign))
    return;
  done = g_strdup_printf (_ ("Removed %s from the catalogue"),
                          chb_table_row_label (chb_campaign_tables (target->campaign), target->table, row));
  chb_catalogue_remove (target->campaign, target->table, row, &error);
  if (chb_went_well (button, error))
    chb_toast_done (button, done);
}

/* Takes the tooltip. */
static void
add_button (AdwActionRow *row, const char *icon, char *tooltip, GCallback callback, Target *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  chb_set_accessible_name (button, tooltip);
  g_signal_connect (button, "clicked", callback, target);
  chb_row_add_suffix (row, button);
  g_free (tooltip);
}

static GtkWidget *
make_row (ChbCampaign *campaign, const ChbTableSpec *table, int index)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  const char *name = chb_table_row_label (tables, table, index);
  g_autofree char *description = chb_describe_catalogue_row (campaign, table, index);
  AdwActionRow *row = chb_row_new (name, description, NULL);
  Target *target = g_new (Target, 1);

  *target = (Target){ campaign, table, g_strdup (chb_table_row_key (tables, table, index)) };
  g_object_set_data_full (G_OBJECT (row), "catalogue-row", target, target_free);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  if (chb_key_is_own (target->key))
    add_button (row, "document-edit-symbolic", g_strdup_printf (_ ("Edit %s"), name), G_CALLBACK (on_edit),
                target);
  add_button (row, "edit-copy-symbolic", g_strdup_printf (_ ("Copy %s"), name), G_CALLBACK (on_copy), target);
  if (chb_key_is_own (target->key))
    add_button (row, "user-trash-symbolic", g_strdup_printf (_ ("Remove %s"), name), G_CALLBACK (on_remove),
                target);
  return GTK_WIDGET (row);
}

gboolean
chb_catalogue_list_fill (GtkListBox *list, ChbCampaign *campaign, const ChbTableSpec *table,
                         const ChbRuleFilter *filter)
{
  int rows = chb_table_count_rows (chb_campaign_tables (campaign), table);

  chb_list_clear (list);
  for (int row = chb_first_whole_row (campaign, table); row < rows; row++)
    if (chb_rule_filter_passes_row (filter, campaign, table, row))
      gtk_list_box_append (list, make_row (campaign, table, row));
  return gtk_list_box_get_row_at_index (list, 0) != NULL;
}

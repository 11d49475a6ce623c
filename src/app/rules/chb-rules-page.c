#include "app/rules/chb-rules-page.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-focus.h"
#include "campaign/chb-house-rules.h"

/* One cell of the table in view. */
typedef struct
{
  ChbRulesPage *page;
  ChbCell cell;
  ChbEditor *editor;
  GtkWidget *origin, *reset;
} Slot;

struct _ChbRulesPage
{
  ChbPage parent_instance;

  GtkListBox *index;
  GtkLabel *title, *hint;
  GtkWidget *reset_table;
  AdwBin *content;

  const ChbTableSpec *table;
  GPtrArray *slots;
};

G_DEFINE_FINAL_TYPE (ChbRulesPage, chb_rules_page, CHB_TYPE_PAGE)

static char *
stock_text (const Slot *slot)
{
  return chb_field_to_string (
      slot->cell.column,
      chb_cell_get (chb_campaign_stock_tables (chb_page_campaign (slot->page)), &slot->cell));
}

/* Takes the text. A value that is refused gives way to the one that holds. */
static void
set_cell (const Slot *slot, char *text)
{
  g_autoptr (GError) error = NULL;

  chb_set_house_rule (chb_page_campaign (slot->page), &slot->cell, text, &error);
  chb_went_well (slot->page, error);
  chb_page_invalidate (slot->page);
  g_free (text);
}

static void
on_settled (const Slot *slot)
{
  set_cell (slot, chb_editor_dup_text (slot->editor));
}

static void
on_reset_cell (const Slot *slot)
{
  set_cell (slot, stock_text (slot));
}

static void
reset (ChbRulesPage *self, const ChbTableSpec *table, const char *done)
{
  g_autoptr (GError) error = NULL;

  chb_reset_house_rules (chb_page_campaign (self), table, &error);
  if (chb_went_well (self, error))
    chb_toast_done (self, done);
}

static void
on_reset_table (ChbRulesPage *self)
{
  reset (self, self->table, _ ("The table is back to its stock values"));
}

static void
on_reset_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  reset (CHB_RULES_PAGE (widget), NULL, _ ("All the rules are back to their stock values"));
}

static GtkWidget *
make_cell (ChbRulesPage *self, ChbCell cell)
{
  static const char *const letters[] = { "", NC_ ("origin", "S"), NC_ ("origin", "I"), NC_ ("origin", "L"),
                                         NC_ ("origin", "H") };
  const ChbTables *stock = chb_campaign_stock_tables (chb_page_campaign (self));
  ChbOrigin origin = chb_cell_origin (stock, &cell);
  Slot *slot = g_memdup2 (&(Slot){ self, cell, chb_editor_new (cell.column) }, sizeof (Slot));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree char *key = chb_cell_key (stock, &cell);
  g_autofree char *usual = stock_text (slot);
  g_autofree char *tooltip = g_strdup_printf (_ ("Reset to %s"), usual);

  g_ptr_array_add (self->slots, slot);
  gtk_widget_set_name (GTK_WIDGET (slot->editor), key);
  slot->origin = g_object_new (GTK_TYPE_LABEL, "label", g_dpgettext2 (NULL, "origin", letters[origin]),
                               "tooltip-text", chb_terms_label (chb_origins, origin), NULL);
  slot->reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "tooltip-text", tooltip,
                              "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (slot->origin, "origin");
  gtk_widget_add_css_class (slot->reset, "origin");
  chb_set_accessible_name (slot->reset, tooltip);
  g_signal_connect_swapped (slot->editor, "settled", G_CALLBACK (on_settled), slot);
  g_signal_connect_swapped (slot->reset, "clicked", G_CALLBACK (on_reset_cell), slot);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (slot->editor));
  gtk_box_append (GTK_BOX (box), slot->origin);
  gtk_box_append (GTK_BOX (box), slot->reset);
  return box;
}

static GtkWidget *
make_settings (ChbRulesPage *self)
{
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (const ChbField *column = self->table->columns; column->name; column++)
    {
      AdwActionRow *row = chb_row_new (_ (column->label), NULL, NULL);

      chb_row_add_suffix (row, make_cell (self, (ChbCell){ self->table, 0, column }));
      gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
      gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
    }
  return list;
}

static GtkWidget *
make_grid (ChbRulesPage *self)
{
  const ChbTables *stock = chb_campaign_stock_tables (chb_page_campaign (self));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "halign",
                                GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  int rows = chb_table_count_rows (stock, self->table);
  int x = 1;

  for (int row = 0; row < rows; row++)
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_LABEL, "label", chb_table_row_label (stock, self->table, row),
                                   "xalign", 0.0, "margin-end", 12, NULL),
                     0, row + 1, 1, 1);
  for (const ChbField *column = self->table->columns; column->name; column++)
    {
      GtkWidget *heading;

      if (!column->label || chb_field_is_text (column))
        continue;
      heading = chb_label_new (_ (column->label), "caption-heading");
      g_object_set (heading, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 8, "yalign", 1.0, NULL);
      gtk_grid_attach (grid, heading, x, 0, 1, 1);
      for (int row = 0; row < rows; row++)
        if (chb_cell_origin (stock, &(ChbCell){ self->table, row, column }) != CHB_ORIGIN_NONE)
          gtk_grid_attach (grid, make_cell (self, (ChbCell){ self->table, row, column }), x, row + 1, 1, 1);
      x++;
    }
  return GTK_WIDGET (grid);
}

static void
on_table_chosen (ChbRulesPage *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  for (guint i = 0; i < self->slots->len; i++)
    chb_editor_settle (((Slot *) self->slots->pdata[i])->editor);
  adw_bin_set_child (self->content, NULL);
  g_ptr_array_set_size (self->slots, 0);

  self->table = &chb_table_specs[gtk_list_box_row_get_index (row)];
  gtk_label_set_text (self->title, _ (self->table->title));
  gtk_label_set_text (self->hint, _ (self->table->hint));
  adw_bin_set_child (self->content,
                     self->table->rows == CHB_ROWS_SINGLE ? make_settings (self) : make_grid (self));
  chb_page_invalidate (self);
}

static void
chb_rules_page_refresh (ChbPage *page)
{
  ChbRulesPage *self = CHB_RULES_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);

  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = self->slots->pdata[i];
      ChbValue value = chb_cell_get (chb_campaign_tables (campaign), &slot->cell);
      gboolean is_changed = !chb_field_equal (
          slot->cell.column, value, chb_cell_get (chb_campaign_stock_tables (campaign), &slot->cell));

      chb_editor_set_value (slot->editor, value);
      chb_set_class (slot->editor, "changed", is_changed);
      gtk_widget_set_visible (slot->origin, !is_changed);
      gtk_widget_set_visible (slot->reset, is_changed);
    }
  for (int i = 0; chb_table_specs[i].key; i++)
    {
      guint count = chb_count_house_rules (campaign, &chb_table_specs[i]);
      GtkWidget *badge = gtk_widget_get_last_child (
          gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->index, i)));

      chb_label_take_text (GTK_LABEL (badge), count > 0 ? g_strdup_printf ("%u", count) : g_strdup (""));
    }
  gtk_widget_set_sensitive (self->reset_table, chb_count_house_rules (campaign, self->table) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.reset-all",
                                 chb_count_house_rules (campaign, NULL) > 0);
}

static void
chb_rules_page_start (ChbPage *page)
{
  ChbRulesPage *self = CHB_RULES_PAGE (page);

  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (table->title), "xalign", 0.0,
                                                   "hexpand", TRUE, NULL));
      gtk_box_append (GTK_BOX (box), chb_label_new ("", "accent heading"));
      gtk_list_box_append (self->index, box);
      chb_set_accessible_name (gtk_widget_get_parent (box), _ (table->title));
    }
  gtk_list_box_select_row (self->index, gtk_list_box_get_row_at_index (self->index, 0));
}

static void
chb_rules_page_finalize (GObject *object)
{
  g_ptr_array_unref (CHB_RULES_PAGE (object)->slots);
  G_OBJECT_CLASS (chb_rules_page_parent_class)->finalize (object);
}

static void
chb_rules_page_class_init (ChbRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_rules_page_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_rules_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_rules_page_refresh;
  gtk_widget_class_install_action (widget_class, "rules.reset-all", NULL, on_reset_all);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("rules-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, index);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, title);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, hint);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, reset_table);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, content);
  gtk_widget_class_bind_template_callback (widget_class, on_table_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_table);
}

static void
chb_rules_page_init (ChbRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_tab_past_rows (self->index);
  self->slots = g_ptr_array_new_with_free_func (g_free);
}

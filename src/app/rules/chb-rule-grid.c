#include "app/rules/chb-rule-grid.h"

#include <glib/gi18n.h>

#include "app/rules/chb-cell-field.h"
#include "app/widgets/chb-editor.h"

typedef struct
{
  ChbRuleGrid *grid;
  ChbCell cell;
  ChbEditor *editor;
  GtkWidget *origin, *reset;
  GtkWidget *whole; /* what a filter hides */
} Slot;

struct _ChbRuleGrid
{
  AdwBin parent_instance;

  ChbCampaign *campaign;
  const ChbTableSpec *table;
  GtkWidget *row_labels[CHB_MAX_ROWS], *headings[CHB_MAX_COLUMNS];

  ChbField *fields[CHB_MAX_COLUMNS];
  GPtrArray *slots;
};

G_DEFINE_FINAL_TYPE (ChbRuleGrid, chb_rule_grid, ADW_TYPE_BIN)

static gsize
column_number (const ChbCell *cell)
{
  return (gsize) (cell->column - cell->table->columns);
}

static void
show_value (const Slot *slot)
{
  g_autofree char *text = chb_cell_to_string (chb_campaign_tables (slot->grid->campaign), &slot->cell);
  gboolean is_changed = chb_cell_is_changed (slot->grid->campaign, &slot->cell);

  chb_editor_set_text (slot->editor, text);
  chb_set_class (slot->editor, "changed", is_changed);
  gtk_widget_set_visible (slot->origin, !is_changed);
  gtk_widget_set_visible (slot->reset, is_changed);
}

/* Takes the text. A value that is refused gives way to the one that holds. */
static void
set_cell (const Slot *slot, char *text)
{
  g_autoptr (GError) error = NULL;

  chb_set_house_rule (slot->grid->campaign, &slot->cell, text, &error);
  chb_went_well (slot->grid, error);
  show_value (slot);
  g_free (text);
}

static void
on_settled (const Slot *slot)
{
  set_cell (slot, chb_editor_dup_text (slot->editor));
}

static void
on_reset (const Slot *slot)
{
  gtk_widget_grab_focus (GTK_WIDGET (slot->editor));
  set_cell (slot, chb_cell_to_string (chb_campaign_stock_tables (slot->grid->campaign), &slot->cell));
}

static Slot *
add_slot (ChbRuleGrid *self, ChbCell cell)
{
  static const char *const letters[] = { "", NC_ ("origin", "S"), NC_ ("origin", "I"), NC_ ("origin", "L"),
                                         NC_ ("origin", "H") };
  const ChbTables *stock = chb_campaign_stock_tables (self->campaign);
  ChbOrigin origin = chb_cell_origin (stock, &cell);
  Slot *slot =
      g_memdup2 (&(Slot){ self, cell, chb_editor_new (self->fields[column_number (&cell)]) }, sizeof (Slot));
  g_autofree char *key = chb_cell_key (stock, &cell);
  g_autofree char *usual = chb_describe_rule_value (self->campaign, stock, &cell);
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
  g_signal_connect_swapped (slot->reset, "clicked", G_CALLBACK (on_reset), slot);
  slot->whole = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (slot->whole), GTK_WIDGET (slot->editor));
  gtk_box_append (GTK_BOX (slot->whole), slot->origin);
  gtk_box_append (GTK_BOX (slot->whole), slot->reset);
  return slot;
}

static GtkWidget *
make_settings (ChbRuleGrid *self)
{
  GtkWidget *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (const ChbField *column = self->table->columns; column->name; column++)
    {
      AdwActionRow *row = chb_row_new (_ (column->label), NULL, NULL);
      Slot *slot = add_slot (self, (ChbCell){ self->table, 0, column });

      chb_row_add_suffix (row, slot->whole);
      slot->whole = GTK_WIDGET (row);
      gtk_widget_set_focusable (slot->whole, FALSE);
      gtk_list_box_append (GTK_LIST_BOX (list), slot->whole);
    }
  return list;
}

static GtkWidget *
make_grid (ChbRuleGrid *self)
{
  const ChbTables *stock = chb_campaign_stock_tables (self->campaign);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, "halign",
                                GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  int rows = chb_table_count_rows (stock, self->table);

  for (int row = 0; row < rows; row++)
    {
      self->row_labels[row] =
          g_object_new (GTK_TYPE_LABEL, "label", chb_table_row_label (stock, self->table, row), "xalign", 0.0,
                        "margin-end", 12, NULL);
      gtk_grid_attach (grid, self->row_labels[row], 0, row + 1, 1, 1);
    }
  for (int x = 0; self->table->columns[x].name; x++)
    {
      const ChbField *column = &self->table->columns[x];

      if (!column->label)
        continue;
      self->headings[x] = chb_label_new (_ (column->label), "caption-heading");
      g_object_set (self->headings[x], "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 8, "yalign", 1.0,
                    NULL);
      gtk_grid_attach (grid, self->headings[x], x + 1, 0, 1, 1);
      for (int row = 0; row < rows; row++)
        if (chb_cell_origin (stock, &(ChbCell){ self->table, row, column }) != CHB_ORIGIN_NONE)
          gtk_grid_attach (grid, add_slot (self, (ChbCell){ self->table, row, column })->whole, x + 1,
                           row + 1, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static void
show_those (GtkWidget **widgets, gsize count, guint bits)
{
  for (gsize i = 0; i < count; i++)
    if (widgets[i])
      gtk_widget_set_visible (widgets[i], (bits & CHB_BIT (i)) != 0);
}

static void
chb_rule_grid_finalize (GObject *object)
{
  ChbRuleGrid *self = CHB_RULE_GRID (object);

  g_ptr_array_unref (self->slots);
  for (gsize i = 0; i < G_N_ELEMENTS (self->fields); i++)
    g_free (self->fields[i]);
  G_OBJECT_CLASS (chb_rule_grid_parent_class)->finalize (object);
}

static void
chb_rule_grid_class_init (ChbRuleGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_rule_grid_finalize;
}

static void
chb_rule_grid_init (ChbRuleGrid *self)
{
  self->slots = g_ptr_array_new_with_free_func (g_free);
}

ChbRuleGrid *
chb_rule_grid_new (ChbCampaign *campaign, const ChbTableSpec *table)
{
  ChbRuleGrid *self = g_object_new (CHB_TYPE_RULE_GRID, NULL);

  self->campaign = campaign;
  self->table = table;
  for (int i = 0; table->columns[i].name; i++)
    self->fields[i] = chb_cell_field_new (campaign, table, &table->columns[i]);
  adw_bin_set_child (ADW_BIN (self),
                     table->rows == CHB_ROWS_SINGLE ? make_settings (self) : make_grid (self));
  return self;
}

gboolean
chb_rule_grid_refresh (ChbRuleGrid *self, const ChbRuleFilter *filter)
{
  guint rows = 0, columns = 0;

  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = self->slots->pdata[i];

      show_value (slot);
      if (chb_rule_filter_passes_cell (filter, self->campaign, &slot->cell))
        {
          rows |= CHB_BIT (slot->cell.row);
          columns |= CHB_BIT (column_number (&slot->cell));
        }
    }
  for (guint i = 0; i < self->slots->len; i++)
    {
      const Slot *slot = self->slots->pdata[i];

      gtk_widget_set_visible (slot->whole, (rows & CHB_BIT (slot->cell.row))
                                               && (columns & CHB_BIT (column_number (&slot->cell))));
    }
  show_those (self->row_labels, G_N_ELEMENTS (self->row_labels), rows);
  show_those (self->headings, G_N_ELEMENTS (self->headings), columns);
  return rows != 0;
}

void
chb_rule_grid_settle (ChbRuleGrid *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    chb_editor_settle (((Slot *) self->slots->pdata[i])->editor);
}

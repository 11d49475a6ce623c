#include "app/rules/chb-rules-page.h"

#include <glib/gi18n.h>

#include "app/rules/chb-catalogue-list.h"
#include "app/rules/chb-cell-field.h"
#include "app/rules/chb-design-form.h"
#include "app/rules/chb-rule-grid.h"
#include "app/rules/chb-rules-acts.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-path-chooser.h"
#include "base/chb-file-names.h"
#include "io/campaign/chb-rules-file.h"

#define OWN_ROWS_HEIGHT 220 /* at most, above the stock rows */

struct _ChbRulesPage
{
  ChbPage parent_instance;

  GtkEditable *search;
  GtkCheckButton *only_changed;
  GtkListBox *index, *own_rows;
  GtkStack *stack;
  AdwStatusPage *nothing;
  GtkLabel *title, *hint;
  GtkWidget *reset_table, *own_part, *stock_part, *legend;
  GtkButton *add;
  AdwBin *content;

  const ChbTableSpec *table;
  ChbRuleGrid *grid; /* NULL when it must be made anew */
  char *choices;     /* those that the grid was made with */
  ChbRuleFilter filter;
};

G_DEFINE_FINAL_TYPE (ChbRulesPage, chb_rules_page, CHB_TYPE_PAGE)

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

static void
on_add (ChbRulesPage *self)
{
  chb_ask_to_design (GTK_WIDGET (self), chb_page_campaign (self), self->table, -1);
}

static void
on_print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_show_report (widget, "rules", NULL);
}

static void
export_to (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = chb_path_describe_last (path);
  g_autofree char *done = g_strdup_printf (_ ("Saved %s"), name);

  if (!gtk_widget_get_root (widget))
    return;
  chb_rules_export (chb_page_campaign (widget), path, &error);
  if (chb_went_well (widget, error))
    chb_toast (widget, done);
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggested = g_strconcat (_ ("House Rules"), ".chelebin-rules", NULL);

  chb_choose_path (widget, _ ("Export House Rules"), suggested, _ ("House Rules"), CHB_RULES_SUFFIXES,
                   export_to);
}

static void
import_from (GtkWidget *widget, const char *path)
{
  if (gtk_widget_get_root (widget))
    chb_import_rules_from (widget, chb_page_campaign (widget), path);
}

static void
on_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_choose_path (widget, _ ("Import House Rules"), NULL, _ ("House Rules"), CHB_RULES_SUFFIXES,
                   import_from);
}

static void
on_filter_changed (ChbRulesPage *self)
{
  chb_rule_filter_set (&self->filter, gtk_editable_get_text (self->search),
                       gtk_check_button_get_active (self->only_changed));
  chb_page_invalidate (self);
}

static void
on_search_stopped (ChbRulesPage *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_table_chosen (ChbRulesPage *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  if (self->grid)
    chb_rule_grid_settle (self->grid);
  self->grid = NULL;
  self->table = &chb_table_specs[gtk_list_box_row_get_index (row)];
  chb_page_invalidate (self);
}

/* Returns whether any table passes the filter. If the chosen one does not, the first that does is chosen. */
static gboolean
refresh_index (ChbRulesPage *self)
{
  const ChbCampaign *campaign = chb_page_campaign (self);
  GtkListBoxRow *first = NULL;

  for (int i = 0; chb_table_specs[i].key; i++)
    {
      const ChbTableSpec *table = &chb_table_specs[i];
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->index, i);
      int count = (int) chb_count_house_rules (campaign, table) + chb_catalogue_count_own (campaign, table);
      gboolean passes = chb_rule_filter_passes_table (&self->filter, campaign, table);

      chb_label_take_text (GTK_LABEL (gtk_widget_get_last_child (gtk_list_box_row_get_child (row))),
                           count > 0 ? g_strdup_printf ("%d", count) : g_strdup (""));
      gtk_widget_set_visible (GTK_WIDGET (row), passes);
      first = first || !passes ? first : row;
    }
  if (first && !chb_rule_filter_passes_table (&self->filter, campaign, self->table))
    gtk_list_box_select_row (self->index, first);
  return first != NULL;
}

static void
refresh_table (ChbRulesPage *self)
{
  ChbCampaign *campaign = chb_page_campaign (self);
  g_autofree char *choices = chb_cell_choices_describe (campaign);
  gboolean has_cells = self->table->columns->name != NULL;

  if (!self->grid || !g_str_equal (choices, self->choices))
    {
      self->grid = chb_rule_grid_new (campaign, self->table);
      adw_bin_set_child (self->content, GTK_WIDGET (self->grid));
      g_free (self->choices);
      self->choices = g_steal_pointer (&choices);
    }
  gtk_label_set_text (self->title, _ (self->table->title));
  gtk_label_set_text (self->hint, _ (self->table->hint));
  gtk_widget_set_visible (GTK_WIDGET (self->add), self->table->new_row != NULL);
  gtk_widget_set_visible (self->reset_table, has_cells);
  gtk_widget_set_sensitive (self->reset_table, chb_count_house_rules (campaign, self->table) > 0);
  gtk_widget_set_visible (self->own_part,
                          chb_catalogue_list_fill (self->own_rows, campaign, self->table, &self->filter));
  gtk_widget_set_visible (self->stock_part, chb_rule_grid_refresh (self->grid, &self->filter));
  gtk_widget_set_visible (self->legend, gtk_widget_get_visible (self->stock_part));
  g_object_set (self->own_part, "max-content-height",
                gtk_widget_get_visible (self->stock_part) ? OWN_ROWS_HEIGHT : -1, "vexpand",
                !gtk_widget_get_visible (self->stock_part), NULL);
}

static void
chb_rules_page_refresh (ChbPage *page)
{
  ChbRulesPage *self = CHB_RULES_PAGE (page);
  gboolean has_any = refresh_index (self), is_searching = *gtk_editable_get_text (self->search) != '\0';

  gtk_stack_set_visible_child_name (self->stack, has_any ? "table" : "nothing");
  adw_status_page_set_title (self->nothing, is_searching ? _ ("No Rule Found") : _ ("Nothing Is Changed"));
  adw_status_page_set_description (self->nothing, is_searching
                                                      ? _ ("Try the name of a table, a row or a column.")
                                                      : _ ("This campaign plays by the stock rules."));
  if (has_any)
    refresh_table (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rules.reset-all",
                                 chb_count_house_rules (chb_page_campaign (page), NULL) > 0);
}

static void
chb_rules_page_start (ChbPage *page)
{
  ChbRulesPage *self = CHB_RULES_PAGE (page);

  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (table->title), "xalign", 0.0,
                                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
      chb_label_tell_when_cut (GTK_LABEL (gtk_widget_get_first_child (box)));
      gtk_box_append (GTK_BOX (box), chb_label_new ("", "accent heading"));
      gtk_list_box_append (self->index, box);
      chb_set_accessible_name (gtk_widget_get_parent (box), _ (table->title));
    }
  gtk_list_box_select_row (self->index, gtk_list_box_get_row_at_index (self->index, 0));
}

static void
chb_rules_page_finalize (GObject *object)
{
  g_free (CHB_RULES_PAGE (object)->choices);
  chb_rule_filter_clear (&CHB_RULES_PAGE (object)->filter);
  G_OBJECT_CLASS (chb_rules_page_parent_class)->finalize (object);
}

static void
chb_rules_page_class_init (ChbRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_rules_page_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_rules_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_rules_page_refresh;
  gtk_widget_class_install_action (widget_class, "rules.print", NULL, on_print);
  gtk_widget_class_install_action (widget_class, "rules.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "rules.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "rules.reset-all", NULL, on_reset_all);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("rules-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, search);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, only_changed);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, index);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, own_rows);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, title);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, hint);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, reset_table);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, own_part);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, stock_part);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, legend);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, add);
  gtk_widget_class_bind_template_child (widget_class, ChbRulesPage, content);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_table_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_table);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
chb_rules_page_init (ChbRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_tab_past_rows (self->index);
}

void
chb_rules_page_find (ChbRulesPage *self, const char *key, const char *words)
{
  const ChbTableSpec *table = chb_table_find (key);

  if (!table)
    return;
  gtk_check_button_set_active (self->only_changed, FALSE);
  gtk_editable_set_text (self->search, words);
  /* The entry would tell of it only after its delay for typing. */
  on_filter_changed (self);
  gtk_list_box_select_row (self->index,
                           gtk_list_box_get_row_at_index (self->index, (int) (table - chb_table_specs)));
}

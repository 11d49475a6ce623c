#include "app/widgets/chb-record-view.h"

#include <glib/gi18n.h>

#include "app/heraldry/chb-shield.h"
#include "app/reports/chb-reports-page.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-view-export.h"
#include "rules/chb-text.h"

typedef struct
{
  ChbRecordView *view;
  const ChbViewColumn *spec;
} Column;

#define SHIELD_SIZE 20

struct _ChbRecordView
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkBox *tools;
  GtkMenuButton *sort_button;
  GtkWidget *export_button, *print_button;
  GtkStack *stack;
  GtkColumnView *table;
  AdwStatusPage *empty;

  const ChbViewSpec *spec;
  gpointer data;
  GtkFilter *filter;
  GtkSelectionModel *selection;
  GObject *chosen; /* the selected item that is shown in full */
  guint chosen_at;
  GHashTable *bound; /* from each live GtkListItem to its Column */
  char *wanted;
  gconstpointer in_hand; /* it stays in a search though an edit makes it stop matching; never read through */
  char *empty_title, *empty_description;
  int sorted_by; /* as in the spec */
  guint scroll_idle;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (ChbRecordView, chb_record_view, ADW_TYPE_BIN)

/* A list is told that a record has gone a moment after it has. */
static gboolean
is_gone (gpointer item)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (item, CHB_TYPE_RECORD) && !chb_campaign_of (item);
}

static gboolean
is_withheld (const ChbViewColumn *column, gpointer item, gpointer data)
{
  return is_gone (item) || (column->withheld && column->withheld (item, data));
}

static char *
cell_text (const ChbViewColumn *column, gpointer item, gpointer data)
{
  if (is_withheld (column, item, data))
    return g_strdup ("");
  if (column->text)
    return column->text (item, data);
  if (column->money)
    return chb_money_describe (column->money (item, data));
  return column->number && column->number (item, data)
             ? g_strdup_printf ("%" G_GINT64_FORMAT, column->number (item, data))
             : g_strdup ("–");
}

static void
fill_cell (gpointer list_item, gpointer data, gpointer unused)
{
  const Column *column = data;
  GtkWidget *cell = gtk_list_item_get_child (list_item);
  GtkLabel *label = GTK_LABEL (column->spec->with_arms ? gtk_widget_get_last_child (cell) : cell);
  gpointer item = gtk_list_item_get_item (list_item);
  g_autofree char *text = cell_text (column->spec, item, column->view->data);
  g_autofree char *markup =
      column->spec->is_markup
          ? g_strdup (text)
          : chb_link (column->spec->link && !is_gone (item) ? column->spec->link (item, column->view->data)
                                                            : 0,
                      text);

  if (!g_str_equal (gtk_label_get_label (label), markup))
    gtk_label_set_markup (label, markup);
  if (column->spec->with_arms)
    chb_shield_show_on_screen (CHB_SHIELD (gtk_widget_get_first_child (cell)), is_gone (item) ? NULL : item);
}

static gboolean
on_cell_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static GtkWidget *
put_after_shield (GtkWidget *label)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), chb_shield_new (SHIELD_SIZE));
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *list_item, const Column *column)
{
  gboolean is_figure = !column->spec->text;
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", is_figure ? 1.0 : 0.0, "ellipsize",
                                  is_figure ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "width-chars",
                                  column->spec->width ? column->spec->width : 10, "max-width-chars",
                                  column->spec->width ? column->spec->width : 10, "has-tooltip", TRUE, NULL);

  chb_set_class (label, "numeric", is_figure);
  chb_label_follow_links (label);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_cell_tooltip), NULL);
  gtk_list_item_set_child (list_item, column->spec->with_arms ? put_after_shield (GTK_WIDGET (label))
                                                              : GTK_WIDGET (label));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *list_item, Column *column)
{
  g_hash_table_insert (column->view->bound, list_item, column);
  fill_cell (list_item, column, NULL);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *list_item, const Column *column)
{
  g_hash_table_remove (column->view->bound, list_item);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  const Column *column = data;
  gint64 (*key) (gpointer, gpointer) = column->spec->money ? column->spec->money : column->spec->number;
  g_autofree char *first = NULL, *second = NULL;
  gboolean first_hidden, second_hidden;
  gint64 order;

  if (is_gone ((gpointer) a) || is_gone ((gpointer) b))
    return 0;
  first_hidden = is_withheld (column->spec, (gpointer) a, column->view->data);
  second_hidden = is_withheld (column->spec, (gpointer) b, column->view->data);
  if (first_hidden || second_hidden)
    order = first_hidden - second_hidden;
  else if (column->spec->compare)
    order = column->spec->compare (a, b);
  else if (key)
    order = key ((gpointer) a, column->view->data) - key ((gpointer) b, column->view->data);
  else
    order = g_utf8_collate (first = cell_text (column->spec, (gpointer) a, column->view->data),
                            second = cell_text (column->spec, (gpointer) b, column->view->data));
  return (order > 0) - (order < 0);
}

static gboolean
is_found (ChbRecordView *self, gpointer item)
{
  if (self->spec->search_text)
    return strstr (self->spec->search_text (item), self->wanted) != NULL;
  for (const ChbViewColumn *column = self->spec->columns; column->title; column++)
    {
      g_autofree char *text = cell_text (column, item, self->data);
      g_autofree char *folded = chb_text_fold (text);

      if (strstr (folded, self->wanted))
        return TRUE;
    }
  return FALSE;
}

static gboolean
passes (gpointer item, gpointer view)
{
  ChbRecordView *self = view;

  return !is_gone (item) && (!self->spec->shows || self->spec->shows (item, self->data))
         && (!*self->wanted || item == self->in_hand || is_found (self, item));
}

static void
update_stack (ChbRecordView *self)
{
  adw_status_page_set_title (self->empty, *self->wanted ? _ ("Nothing Found") : self->empty_title);
  adw_status_page_set_description (self->empty,
                                   *self->wanted ? _ ("Try fewer letters") : self->empty_description);
  gtk_stack_set_visible_child_name (self->stack, chb_record_view_count (self) > 0 ? "table" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "view.export", chb_record_view_count (self) > 0);
}

static void
scroll_to (ChbRecordView *self, guint position)
{
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (self->table));

  if (position < chb_record_view_count (self))
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
}

static void
scroll_to_selection (gpointer view)
{
  ChbRecordView *self = view;

  self->scroll_idle = 0;
  scroll_to (self, self->chosen_at);
}

static void
scroll_to_top (gpointer view)
{
  CHB_RECORD_VIEW (view)->scroll_idle = 0;
  scroll_to (view, 0);
}

/* A list that has just changed has no sizes to scroll by yet. */
static void
scroll_later (ChbRecordView *self, GSourceOnceFunc scroll)
{
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  self->scroll_idle = g_idle_add_once (scroll, self);
}

static void
on_search_changed (ChbRecordView *self)
{
  g_free (self->wanted);
  self->in_hand = NULL;
  self->wanted = chb_text_fold (gtk_editable_get_text (self->search));
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  update_stack (self);
  scroll_later (self, scroll_to_selection);
}

static void
on_sorted (ChbRecordView *self, GtkSorterChange change)
{
  scroll_later (self, scroll_to_top);
}

static gpointer
item_at (ChbRecordView *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return item;
}

/* One row at least is always selected, which GtkMultiSelection does not see to. */
static void
follow_selection (ChbRecordView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  guint count = chb_record_view_count (self), position;
  GtkBitsetIter iter;

  if (gtk_bitset_is_empty (selected) && count > 0)
    {
      gtk_selection_model_select_item (self->selection, self->chosen ? MIN (self->chosen_at, count - 1) : 0,
                                       TRUE);
      return;
    }
  self->chosen_at = gtk_bitset_get_minimum (selected);
  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    if (item_at (self, position) == self->chosen)
      self->chosen_at = position;
  if (g_set_object (&self->chosen, item_at (self, self->chosen_at)) || self->spec->selects_many)
    g_signal_emit (self, selected_signal, 0);
}

static void
on_export_chosen (GtkWidget *widget, const char *path)
{
  ChbRecordView *self = CHB_RECORD_VIEW (widget);

  if (self->selection)
    chb_view_export (widget, self->spec, G_LIST_MODEL (self->selection), self->data, path);
}

static void
on_export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file = chb_view_export_name (widget, CHB_RECORD_VIEW (widget)->spec);
  GtkWidget *page = gtk_widget_get_ancestor (widget, CHB_TYPE_PAGE);

  if (!page || chb_check_unveiled (widget, chb_page_campaign (page)))
    chb_choose_path (widget, _ ("Export as CSV"), file, _ ("CSV Files"), "csv", on_export_chosen);
}

static void
on_print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_show_report (widget, CHB_RECORD_VIEW (widget)->spec->report,
                   chb_record_view_get_rows (CHB_RECORD_VIEW (widget)));
}

static void
sort_by (ChbRecordView *self, int sorted_by)
{
  g_autoptr (GtkColumnViewColumn) column =
      g_list_model_get_item (gtk_column_view_get_columns (self->table), (guint) ABS (sorted_by) - 1);

  self->sorted_by = sorted_by;
  gtk_column_view_sort_by_column (self->table, column,
                                  sorted_by > 0 ? GTK_SORT_ASCENDING : GTK_SORT_DESCENDING);
}

/* Tab skips the column headers, so the keyboard needs this. Choosing the same column again reverses it. */
static void
on_sort_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbRecordView *self = CHB_RECORD_VIEW (widget);
  int column = g_variant_get_int32 (parameter);

  sort_by (self, self->sorted_by == column ? -column : column);
}

static void
add_column (ChbRecordView *self, const ChbViewColumn *spec, GMenu *sort_menu)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) view_column = gtk_column_view_column_new (_ (spec->title), factory);
  Column *column = g_memdup2 (&(Column){ self, spec }, sizeof (Column));
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_items, column, NULL);
  g_autofree char *action = g_strdup_printf ("view.sort(%d)", (int) (spec - self->spec->columns) + 1);

  g_object_set_data_full (G_OBJECT (factory), "column", column, g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), column);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), column);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), column);
  gtk_column_view_column_set_sorter (view_column, GTK_SORTER (sorter));
  gtk_column_view_column_set_expand (view_column, spec->width == 0);
  gtk_column_view_append_column (self->table, view_column);
  g_menu_append (sort_menu, _ (spec->title), action);
}

/* GtkColumnView has no property for this. */
static void
align_headings (ChbRecordView *self)
{
  GtkWidget *heading = gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (self->table)));

  for (const ChbViewColumn *column = self->spec->columns; column->title && heading; column++)
    {
      /* Reversed, it puts its title at the right and its sort arrow to the left of that. */
      if (!column->text && gtk_widget_get_first_child (heading))
        gtk_widget_set_direction (gtk_widget_get_first_child (heading), GTK_TEXT_DIR_RTL);
      heading = gtk_widget_get_next_sibling (heading);
    }
}

static void
chb_record_view_dispose (GObject *object)
{
  ChbRecordView *self = CHB_RECORD_VIEW (object);

  if (self->selection)
    {
      g_signal_handlers_disconnect_by_data (self->selection, self);
      g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->table), self);
      gtk_column_view_set_model (self->table, NULL);
    }
  g_clear_object (&self->selection);
  g_clear_object (&self->chosen);
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  G_OBJECT_CLASS (chb_record_view_parent_class)->dispose (object);
}

static void
chb_record_view_finalize (GObject *object)
{
  ChbRecordView *self = CHB_RECORD_VIEW (object);

  g_hash_table_unref (self->bound);
  g_free (self->wanted);
  g_free (self->empty_title);
  g_free (self->empty_description);
  G_OBJECT_CLASS (chb_record_view_parent_class)->finalize (object);
}

static void
chb_record_view_class_init (ChbRecordViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chb_record_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = chb_record_view_finalize;
  selected_signal =
      g_signal_new ("selected", CHB_TYPE_RECORD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "view.sort", "i", on_sort_action);
  gtk_widget_class_install_action (widget_class, "view.export", NULL, on_export_action);
  gtk_widget_class_install_action (widget_class, "view.print", NULL, on_print_action);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("record-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, search);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, tools);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, sort_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, export_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, print_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, table);
  gtk_widget_class_bind_template_child (widget_class, ChbRecordView, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
chb_record_view_init (ChbRecordView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_tab_past_rows (self->table);
  self->bound = g_hash_table_new (NULL, NULL);
  self->wanted = g_strdup ("");
  self->empty_title = g_strdup ("");
}

ChbRecordView *
chb_record_view_new (GListModel *model, const ChbViewSpec *spec, gpointer data)
{
  ChbRecordView *self = g_object_new (CHB_TYPE_RECORD_VIEW, NULL);
  g_autoptr (GMenu) sort_menu = g_menu_new ();
  GtkSorter *sorter = gtk_column_view_get_sorter (self->table);

  self->spec = spec;
  self->data = data;
  for (const ChbViewColumn *column = spec->columns; column->title; column++)
    add_column (self, column, sort_menu);
  align_headings (self);
  gtk_widget_set_visible (self->export_button, !spec->hides_export);
  gtk_widget_set_visible (self->print_button, spec->report != NULL);
  gtk_menu_button_set_menu_model (self->sort_button, G_MENU_MODEL (sort_menu));
  if (spec->sort_column != 0)
    sort_by (self, spec->sort_column);

  self->filter = GTK_FILTER (gtk_custom_filter_new (passes, self, NULL));
  model = G_LIST_MODEL (gtk_filter_list_model_new (g_object_ref (model), self->filter));
  model = G_LIST_MODEL (gtk_sort_list_model_new (model, g_object_ref (sorter)));
  self->selection = spec->selects_many ? GTK_SELECTION_MODEL (gtk_multi_selection_new (model))
                                       : GTK_SELECTION_MODEL (gtk_single_selection_new (model));
  gtk_column_view_set_model (self->table, self->selection);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (follow_selection), self);
  g_signal_connect_data (self->selection, "items-changed", G_CALLBACK (follow_selection), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow_selection (self);
  g_signal_connect_swapped (sorter, "changed", G_CALLBACK (on_sorted), self);
  return self;
}

void
chb_record_view_add_tool (ChbRecordView *self, GtkWidget *tool)
{
  gtk_box_append (self->tools, tool);
}

void
chb_record_view_set_empty (ChbRecordView *self, const char *title, const char *description)
{
  g_free (self->empty_title);
  g_free (self->empty_description);
  self->empty_title = g_strdup (title);
  self->empty_description = g_markup_escape_text (description, -1);
  update_stack (self);
}

void
chb_record_view_refresh (ChbRecordView *self)
{
  GtkSorter *sorter = gtk_column_view_get_sorter (self->table);

  self->in_hand = chb_record_view_get_selected (self);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  g_signal_handlers_block_by_func (sorter, on_sorted, self);
  gtk_sorter_changed (sorter, GTK_SORTER_CHANGE_DIFFERENT);
  g_signal_handlers_unblock_by_func (sorter, on_sorted, self);
  g_hash_table_foreach (self->bound, fill_cell, NULL);
  update_stack (self);
}

GListModel *
chb_record_view_get_rows (ChbRecordView *self)
{
  return G_LIST_MODEL (self->selection);
}

guint
chb_record_view_count (ChbRecordView *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

gpointer
chb_record_view_get_selected (ChbRecordView *self)
{
  return self->chosen && !is_gone (self->chosen) ? self->chosen : NULL;
}

guint
chb_record_view_count_selected (ChbRecordView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return (guint) gtk_bitset_get_size (selected);
}

GPtrArray *
chb_record_view_dup_selection (ChbRecordView *self)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < chb_record_view_count (self); i++)
    if (gtk_selection_model_is_selected (self->selection, i) && !is_gone (item_at (self, i)))
      g_ptr_array_add (items, item_at (self, i));
  return items;
}

void
chb_record_view_select (ChbRecordView *self, gpointer item)
{
  if (!passes (item, self))
    gtk_editable_set_text (self->search, "");
  chb_record_view_refresh (self);
  for (guint i = 0; i < chb_record_view_count (self); i++)
    if (item_at (self, i) == item)
      gtk_selection_model_select_item (self->selection, i, TRUE);
  scroll_later (self, scroll_to_selection);
}

void
chb_record_view_select_many (ChbRecordView *self, const GPtrArray *items)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  g_autoptr (GtkBitset) positions = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = NULL;

  g_return_if_fail (self->spec->selects_many && items->len > 0);

  gtk_editable_set_text (self->search, "");
  chb_record_view_select (self, items->pdata[0]);
  for (guint i = 0; i < items->len; i++)
    g_hash_table_add (wanted, items->pdata[i]);
  for (guint i = 0; i < chb_record_view_count (self); i++)
    if (g_hash_table_contains (wanted, item_at (self, i)))
      gtk_bitset_add (positions, i);
  all = gtk_bitset_new_range (0, chb_record_view_count (self));
  gtk_selection_model_set_selection (self->selection, positions, all);
}

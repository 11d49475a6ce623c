#include "app/tables/chb-record-view.h"

#include <glib/gi18n.h>

#include "app/tables/chb-table-body.h"
#include "app/tables/chb-view-export.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-path-chooser.h"
#include "base/chb-text.h"

/* Once the columns without a width are this wide, all share what is left. */
#define AMPLE_CHARACTERS 40
#define NAME_CHARACTERS 14
#define FEWEST_CHARACTERS 6
#define SHIELD_CHARACTERS 3
#define ARROW_CHARACTERS 1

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

  ChbViewSpec spec; /* with all its columns */
  GArray *columns;
  ChbListContext context;
  ChbViewRows *rows;
  ChbTableBody *body;
  GtkSelectionModel *selection;
  GObject *chosen; /* the selected item that is shown in full */
  guint chosen_at; /* its row */
  ChbQuery *wanted;
  gconstpointer in_hand; /* as in the query */
  char *empty_title, *empty_description;
  int sorted_by; /* as in the spec */
  guint scroll_idle;
  gboolean is_updating;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (ChbRecordView, chb_record_view, ADW_TYPE_BIN)

static void
update_stack (ChbRecordView *self)
{
  gboolean is_searching = chb_query_count_words (self->wanted) > 0;

  adw_status_page_set_title (self->empty, is_searching ? _ ("Nothing Found") : self->empty_title);
  adw_status_page_set_description (self->empty,
                                   is_searching ? _ ("Try fewer letters") : self->empty_description);
  gtk_stack_set_visible_child_name (self->stack, chb_record_view_count (self) > 0 ? "table" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "view.export", chb_record_view_count (self) > 0);
}

static void
scroll_to_selection (gpointer view)
{
  ChbRecordView *self = view;

  self->scroll_idle = 0;
  chb_table_body_scroll_to (self->body, self->chosen_at);
}

static void
scroll_to_top (gpointer view)
{
  CHB_RECORD_VIEW (view)->scroll_idle = 0;
  chb_table_body_scroll_to (CHB_RECORD_VIEW (view)->body, 0);
}

/* A list that has just changed has no sizes to scroll by yet. */
static void
scroll_later (ChbRecordView *self, GSourceOnceFunc scroll)
{
  g_clear_handle_id (&self->scroll_idle, g_source_remove);
  self->scroll_idle = g_idle_add_once (scroll, self);
}

/* By its position in the table, which may not yet have the rows above. */
static gpointer
item_at (ChbRecordView *self, guint position)
{
  return chb_view_rows_at (self->rows, chb_table_body_get_first (self->body) + position);
}

static ChbRowQuery
query_of (const ChbRecordView *self)
{
  return (ChbRowQuery){ self->wanted, self->in_hand, self->sorted_by };
}

/* One row at least is always selected, which GtkMultiSelection does not see to. */
static void
follow_selection (ChbRecordView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  guint count = chb_record_view_count (self), first = chb_table_body_get_first (self->body), position;
  GtkBitsetIter iter;

  if (self->is_updating)
    return;
  if (gtk_bitset_is_empty (selected) && count > 0)
    {
      gtk_selection_model_select_item (
          self->selection, chb_table_body_reach (self->body, MIN (self->chosen_at, count - 1)), TRUE);
      return;
    }
  self->chosen_at = first + gtk_bitset_get_minimum (selected);
  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    if (item_at (self, position) == self->chosen)
      self->chosen_at = first + position;
  if (g_set_object (&self->chosen, chb_view_rows_at (self->rows, self->chosen_at)) || self->spec.selects_many)
    g_signal_emit (self, selected_signal, 0);
}

/* Has @read find the rows again, and selects those of the @items that are among them; failing all, the same
 * place. */
static void
update (ChbRecordView *self, void (*read) (ChbViewRows *rows, const ChbRowQuery *query),
        const GPtrArray *items)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  g_autoptr (GtkBitset) positions = gtk_bitset_new_empty (), all = NULL;
  ChbRowQuery query = query_of (self);
  guint count;

  for (guint i = 0; i < items->len; i++)
    g_hash_table_add (wanted, g_object_ref (items->pdata[i]));
  self->is_updating = TRUE;
  read (self->rows, &query);
  count = chb_record_view_count (self);
  for (guint i = 0; i < count && items->len > 0; i++)
    if (g_hash_table_contains (wanted, chb_view_rows_at (self->rows, i)))
      gtk_bitset_add (positions, i);
  if (gtk_bitset_is_empty (positions) && count > 0)
    gtk_bitset_add (positions, self->chosen ? MIN (self->chosen_at, count - 1) : 0);
  chb_table_body_follow (self->body, count > 0 ? gtk_bitset_get_minimum (positions) : 0,
                         count > 0 ? gtk_bitset_get_maximum (positions) + 1 : 0);
  gtk_bitset_shift_left (positions, chb_table_body_get_first (self->body));
  all = gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->body)));
  if (self->spec.selects_many)
    gtk_selection_model_set_selection (self->selection, positions, all);
  else if (count > 0)
    gtk_selection_model_select_item (self->selection, gtk_bitset_get_minimum (positions), TRUE);
  self->is_updating = FALSE;
  update_stack (self);
  follow_selection (self);
}

static void
update_in_place (ChbRecordView *self)
{
  g_autoptr (GPtrArray) selected = chb_record_view_dup_selection (self);

  update (self, chb_view_rows_update, selected);
}

static void
on_search_changed (ChbRecordView *self)
{
  g_autoptr (ChbQuery) old = self->wanted;
  g_autoptr (GPtrArray) selected = NULL;

  self->wanted = chb_query_new (gtk_editable_get_text (self->search));
  if (chb_query_equal (old, self->wanted) || !self->selection)
    return;
  self->in_hand = NULL;
  update (self, chb_view_rows_search, selected = chb_record_view_dup_selection (self));
  scroll_later (self, scroll_to_selection);
}

static int
name_column (gconstpointer a, gconstpointer view, gpointer number)
{
  CHB_RECORD_VIEW ((gpointer) view)->sorted_by = GPOINTER_TO_INT (number);
  return GTK_ORDERING_LARGER;
}

/* GtkColumnView tells which heading was pressed only through its sorter, so each column's sorter names it. */
static void
on_sorted (ChbRecordView *self, GtkSorterChange change, GtkSorter *sorter)
{
  GtkOrdering direction = gtk_sorter_compare (sorter, self->table, self);

  self->sorted_by *= direction;
  update_in_place (self);
  scroll_later (self, scroll_to_top);
}

static void
on_export_chosen (GtkWidget *widget, const char *path)
{
  ChbRecordView *self = CHB_RECORD_VIEW (widget);

  if (self->selection)
    chb_view_export (widget, &self->spec, G_LIST_MODEL (self->rows), &self->context, path);
}

static void
on_export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file = chb_view_export_name (widget, &CHB_RECORD_VIEW (widget)->spec);
  GtkWidget *page = gtk_widget_get_ancestor (widget, CHB_TYPE_PAGE);

  if (!page || chb_check_secrets_shown (widget, chb_page_campaign (page)))
    chb_choose_path (widget, _ ("Export as CSV"), file, _ ("CSV Files"), "csv", on_export_chosen);
}

static void
on_print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_show_report (widget, CHB_RECORD_VIEW (widget)->spec.report,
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
add_column (ChbRecordView *self, const ChbListColumn *spec, GMenu *sort_menu)
{
  int number = (int) (spec - self->spec.columns) + 1;
  g_autoptr (GtkColumnViewColumn) column =
      gtk_column_view_column_new (_ (spec->title), chb_table_body_make_factory (self->body, spec));
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (name_column, GINT_TO_POINTER (number), NULL);
  g_autofree char *action = g_strdup_printf ("view.sort(%d)", number);

  gtk_column_view_column_set_sorter (column, GTK_SORTER (sorter));
  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (self->table, column);
  g_menu_append (sort_menu, _ (spec->title), action);
}

/* Where room is short, the other columns give way to the names. */
static GtkWidget *
make_strut (const ChbListColumn *column)
{
  int title = (int) g_utf8_strlen (_ (column->title), -1) + ARROW_CHARACTERS;
  int least = column->width ? MAX (MIN (column->width, FEWEST_CHARACTERS), 2 * column->width / 3)
                            : NAME_CHARACTERS + (column->with_arms ? SHIELD_CHARACTERS : 0);
  int natural = column->width ? column->width : AMPLE_CHARACTERS;

  return g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", (guint) MAX (0, least - title), "nat-chars",
                       (guint) MAX (0, natural - title), "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       NULL);
}

/* GtkColumnView has no properties for a heading's alignment, or for a column's least and natural widths. A
 * strut in the heading asks for those, whatever the cells hold. */
static void
shape_headings (ChbRecordView *self)
{
  GtkWidget *heading = gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (self->table)));

  for (const ChbListColumn *column = self->spec.columns; column->title && heading;
       column++, heading = gtk_widget_get_next_sibling (heading))
    {
      GtkWidget *box = gtk_widget_get_first_child (heading);

      if (!GTK_IS_BOX (box))
        continue;
      gtk_box_append (GTK_BOX (box), make_strut (column));
      /* Reversed, it puts its title at the right and its sort arrow to the left of that. */
      if (chb_list_column_is_figure (column))
        gtk_widget_set_direction (box, GTK_TEXT_DIR_RTL);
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

  g_clear_object (&self->body);
  g_clear_object (&self->rows);
  g_array_unref (self->columns);
  chb_query_free (self->wanted);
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
  self->wanted = chb_query_new ("");
  self->empty_title = g_strdup ("");
}

ChbRecordView *
chb_record_view_new (const ChbCampaign *campaign, GListModel *model, const ChbViewSpec *spec, gpointer data)
{
  ChbRecordView *self = g_object_new (CHB_TYPE_RECORD_VIEW, NULL);
  g_autoptr (GMenu) sort_menu = g_menu_new ();
  GtkSorter *sorter = gtk_column_view_get_sorter (self->table);

  self->columns =
      spec->list ? chb_list_pick (spec->list, spec->keys) : g_array_new (TRUE, TRUE, sizeof (ChbListColumn));
  for (const ChbListColumn *own = spec->columns; own && own->title; own++)
    g_array_append_vals (self->columns, own, 1);
  self->spec = *spec;
  self->spec.columns = (const ChbListColumn *) self->columns->data;
  self->context = CHB_LIST_CONTEXT (campaign, chb_screen_viewer (campaign));
  self->context.data = data;
  self->rows = chb_view_rows_new (model, &self->spec, &self->context);
  self->body = chb_table_body_new (self->table, self->rows, &self->context);
  for (const ChbListColumn *column = self->spec.columns; column->title; column++)
    add_column (self, column, sort_menu);
  shape_headings (self);
  gtk_widget_set_visible (self->export_button, !spec->hides_export);
  gtk_widget_set_visible (self->print_button, spec->report != NULL);
  chb_menu_button_offer (self->sort_button, sort_menu);
  if (spec->sort_column != 0)
    sort_by (self, spec->sort_column);

  model = G_LIST_MODEL (g_object_ref (self->body));
  self->selection = spec->selects_many ? GTK_SELECTION_MODEL (gtk_multi_selection_new (model))
                                       : GTK_SELECTION_MODEL (gtk_single_selection_new (model));
  gtk_column_view_set_model (self->table, self->selection);
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (follow_selection), self);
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

gpointer
chb_record_view_get_selected (ChbRecordView *self)
{
  return self->chosen && !chb_view_item_is_gone (self->chosen) ? self->chosen : NULL;
}

guint
chb_record_view_count_selected (ChbRecordView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return (guint) gtk_bitset_get_size (selected);
}

void
chb_record_view_refresh (ChbRecordView *self)
{
  self->in_hand = chb_record_view_get_selected (self);
  update_in_place (self);
}

GListModel *
chb_record_view_get_rows (ChbRecordView *self)
{
  return G_LIST_MODEL (self->rows);
}

guint
chb_record_view_count (ChbRecordView *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->rows));
}

GPtrArray *
chb_record_view_dup_selection (ChbRecordView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GPtrArray *items = g_ptr_array_new ();
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    if (!chb_view_item_is_gone (item_at (self, position)))
      g_ptr_array_add (items, item_at (self, position));
  return items;
}

void
chb_record_view_clear_search (ChbRecordView *self)
{
  gtk_editable_set_text (self->search, "");
}

void
chb_record_view_select (ChbRecordView *self, gpointer item)
{
  chb_record_view_select_many (self, &(GPtrArray){ &item, 1 });
}

void
chb_record_view_select_many (ChbRecordView *self, const GPtrArray *items)
{
  ChbRowQuery query = query_of (self);
  gboolean all_pass = TRUE;

  g_return_if_fail (items->len == 1 || (items->len > 1 && self->spec.selects_many));

  for (guint i = 0; i < items->len; i++)
    all_pass &= chb_view_rows_admit (self->rows, &query, items->pdata[i]);
  if (!all_pass)
    gtk_editable_set_text (self->search, "");
  update (self, chb_view_rows_update, items);
  scroll_later (self, scroll_to_selection);
}

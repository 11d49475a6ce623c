#include "app/tables/chb-table-body.h"

#include "app/widgets/chb-shield.h"
#include "app/widgets/chb-ui.h"

#define SHIELD_SIZE 20
#define FIRST_ROWS 24
#define ROWS_IN_A_FRAME 16
#define CELLS_IN_A_FRAME 100
/* Beyond this, more places cost no more widgets. */
#define LIVE_ROWS 210
#define LEAST_ROW_HEIGHT 26

struct _ChbTableBody
{
  GObject parent_instance;

  GtkWidget *table;
  ChbViewRows *rows;
  const ChbListContext *context;
  guint first, count;        /* the rows that have places so far */
  guint put_before;          /* how many places have ever been added at the top */
  guint bound_for;           /* during a jump: the position that it leads to */
  GHashTable *places;        /* by position less @put_before; each is made when it is first asked for */
  GHashTable *bound, *stale; /* from GtkListItems to their ChbListColumns */
  gboolean is_ticking, is_painted, is_jumping;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return CHB_TABLE_BODY (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  ChbTableBody *self = CHB_TABLE_BODY (model);
  gpointer place;

  if (position >= self->count)
    return NULL;
  place = g_hash_table_lookup (self->places, GUINT_TO_POINTER (position - self->put_before));
  if (!place)
    g_hash_table_insert (self->places, GUINT_TO_POINTER (position - self->put_before),
                         place = g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (place);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChbTableBody, chb_table_body, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GtkWidget *
put_after_shield (GtkWidget *label)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), chb_shield_new (SHIELD_SIZE));
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static gboolean
has_links (const ChbListColumn *column)
{
  return column->link || column->type == CHB_FIELD_ID;
}

static void
fill (const ChbTableBody *self, GtkListItem *list_item, const ChbListColumn *column)
{
  GtkWidget *cell = gtk_list_item_get_child (list_item);
  GtkLabel *label = GTK_LABEL (column->with_arms ? gtk_widget_get_last_child (cell) : cell);
  gpointer item = chb_view_rows_at (self->rows, self->first + gtk_list_item_get_position (list_item));
  gboolean is_there = item && !chb_view_item_is_gone (item);
  g_autofree char *text = is_there ? chb_list_column_text (column, item, self->context) : g_strdup ("");
  g_autofree char *link =
      has_links (column) && is_there
          ? chb_link (column->link ? column->link (item, self->context)
                                   : (ChbId) chb_list_column_value (column, item, self->context).number,
                      text)
          : NULL;

  if (!g_str_equal (gtk_label_get_label (label), link ? link : text))
    gtk_label_set_label (label, link ? link : text);
  if (column->with_arms)
    chb_shield_show_on_screen (CHB_SHIELD (gtk_widget_get_first_child (cell)), is_there ? item : NULL);
}

/* Those in view, and up to so many @others. */
static void
fill_stale (ChbTableBody *self, int others)
{
  gpointer list_item, column;
  GHashTableIter iter;

  for (g_hash_table_iter_init (&iter, self->stale); g_hash_table_iter_next (&iter, &list_item, &column);)
    if (gtk_widget_get_mapped (gtk_list_item_get_child (list_item)) || others-- > 0)
      {
        fill (self, list_item, column);
        g_hash_table_iter_remove (&iter);
      }
}

static void
add_places_above (ChbTableBody *self, guint wanted)
{
  guint added = MIN (wanted, self->first);

  self->first -= added;
  self->count += added;
  self->put_before += added;
  if (added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, added);
}

static void
grow_to (ChbTableBody *self, guint wanted)
{
  guint old = self->count, rest = g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - self->first;

  self->count = wanted >= LIVE_ROWS ? rest : MIN (wanted, rest);
  if (self->count != old)
    g_list_model_items_changed (G_LIST_MODEL (self), MIN (old, self->count), old - MIN (old, self->count),
                                self->count - MIN (old, self->count));
  if (wanted >= LIVE_ROWS)
    add_places_above (self, self->first);
}

static gboolean
has_work (const ChbTableBody *self)
{
  return g_hash_table_size (self->stale) > 0
         || self->count < g_list_model_get_n_items (G_LIST_MODEL (self->rows));
}

/* A tick comes before its frame, and the first frame should show what is in view as soon as it can. */
static gboolean
on_tick (GtkWidget *table, GdkFrameClock *clock, gpointer body)
{
  ChbTableBody *self = body;

  self->is_ticking = gtk_widget_get_mapped (table);
  if (self->is_ticking && self->is_painted)
    {
      guint wanted = self->count + ROWS_IN_A_FRAME;

      fill_stale (self, CELLS_IN_A_FRAME);
      add_places_above (self, ROWS_IN_A_FRAME / 2);
      grow_to (self, wanted);
      if (self->count < wanted)
        add_places_above (self, wanted - self->count);
      self->is_ticking = has_work (self);
    }
  self->is_painted = TRUE;
  return self->is_ticking;
}

static void
go_on (ChbTableBody *self)
{
  fill_stale (self, 0);
  self->is_painted = FALSE;
  if (self->is_ticking || !has_work (self))
    return;
  self->is_ticking = TRUE;
  gtk_widget_add_tick_callback (self->table, on_tick, g_object_ref (self), g_object_unref);
}

static const ChbListColumn *
column_of (GtkListItemFactory *factory)
{
  return g_object_get_data (G_OBJECT (factory), "column");
}

/* A cell of text takes the width that its column has. Finding its own would cost two more layouts. */
static void
measure_text (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    GTK_WIDGET_GET_CLASS (label)->measure (label, orientation, -1, minimum, natural, minimum_baseline,
                                           natural_baseline);
}

static void
allocate_text (GtkWidget *label, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (label)->size_allocate (label, width, height, baseline);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *list_item, ChbTableBody *self)
{
  const ChbListColumn *column = column_of (factory);
  gboolean is_figure = chb_list_column_is_figure (column);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", is_figure ? 1.0 : 0.0, "ellipsize",
                                  is_figure ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "use-markup",
                                  column->is_markup || has_links (column), NULL);

  if (!is_figure)
    gtk_widget_set_layout_manager (GTK_WIDGET (label),
                                   gtk_custom_layout_new (NULL, measure_text, allocate_text));
  chb_set_class (label, "numeric", is_figure);
  chb_label_follow_links (label);
  chb_label_tell_when_cut (label);
  gtk_list_item_set_child (list_item,
                           column->with_arms ? put_after_shield (GTK_WIDGET (label)) : GTK_WIDGET (label));
}

static gboolean
could_come_into_view (const ChbTableBody *self, GtkListItem *list_item)
{
  int distance = ABS ((int) gtk_list_item_get_position (list_item) - (int) self->bound_for);

  return distance <= MAX (FIRST_ROWS, gtk_widget_get_height (self->table) / LEAST_ROW_HEIGHT);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *list_item, ChbTableBody *self)
{
  g_hash_table_insert (self->bound, list_item, (gpointer) column_of (factory));
  if (self->is_jumping && !could_come_into_view (self, list_item))
    g_hash_table_insert (self->stale, list_item, (gpointer) column_of (factory));
  else
    fill (self, list_item, column_of (factory));
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *list_item, ChbTableBody *self)
{
  g_hash_table_remove (self->bound, list_item);
  g_hash_table_remove (self->stale, list_item);
}

static void
mark_stale (gpointer list_item, gpointer column, gpointer stale)
{
  g_hash_table_insert (stale, list_item, column);
}

static void
chb_table_body_finalize (GObject *object)
{
  ChbTableBody *self = CHB_TABLE_BODY (object);

  g_object_unref (self->rows);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->bound);
  g_hash_table_unref (self->stale);
  G_OBJECT_CLASS (chb_table_body_parent_class)->finalize (object);
}

static void
chb_table_body_class_init (ChbTableBodyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_table_body_finalize;
}

static void
chb_table_body_init (ChbTableBody *self)
{
  self->places = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->bound = g_hash_table_new (NULL, NULL);
  self->stale = g_hash_table_new (NULL, NULL);
}

ChbTableBody *
chb_table_body_new (GtkColumnView *table, ChbViewRows *rows, const ChbListContext *context)
{
  ChbTableBody *self = g_object_new (CHB_TYPE_TABLE_BODY, NULL);

  self->table = GTK_WIDGET (table);
  self->rows = g_object_ref (rows);
  self->context = context;
  g_signal_connect_object (table, "map", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

GtkListItemFactory *
chb_table_body_make_factory (ChbTableBody *self, const ChbListColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), "column", (gpointer) column);
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, 0);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, 0);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, 0);
  return factory;
}

void
chb_table_body_follow (ChbTableBody *self, guint first_needed, guint end_needed)
{
  guint all = g_list_model_get_n_items (G_LIST_MODEL (self->rows)), wanted = MAX (self->count, FIRST_ROWS);

  /* Making a row's widgets takes far longer than filling them, so a row far down starts with its neighbours.
   */
  if (wanted >= LIVE_ROWS || end_needed <= wanted + ROWS_IN_A_FRAME)
    self->first = 0;
  else if (first_needed < self->first || end_needed > self->first + wanted)
    self->first = first_needed - MIN (first_needed, FIRST_ROWS / 2);
  self->first = MIN (self->first, all - MIN (all, wanted));
  g_hash_table_foreach (self->bound, mark_stale, self->stale);
  grow_to (self, MAX (wanted, end_needed - self->first));
  go_on (self);
}

guint
chb_table_body_get_first (ChbTableBody *self)
{
  return self->first;
}

guint
chb_table_body_reach (ChbTableBody *self, guint row)
{
  if (row < self->first)
    add_places_above (self, self->first - row);
  else if (row >= self->first + self->count)
    grow_to (self, row - self->first + 1);
  return row - self->first;
}

void
chb_table_body_scroll_to (ChbTableBody *self, guint row)
{
  gpointer list_item, column;
  GHashTableIter iter;

  if (row >= g_list_model_get_n_items (G_LIST_MODEL (self->rows)))
    return;
  self->bound_for = chb_table_body_reach (self, row);
  self->is_jumping = TRUE;
  gtk_widget_activate_action (gtk_widget_get_last_child (self->table), "list.scroll-to-item", "u",
                              self->bound_for);
  self->is_jumping = FALSE;
  for (g_hash_table_iter_init (&iter, self->stale); g_hash_table_iter_next (&iter, &list_item, &column);)
    if (could_come_into_view (self, list_item))
      {
        fill (self, list_item, column);
        g_hash_table_iter_remove (&iter);
      }
  go_on (self);
}

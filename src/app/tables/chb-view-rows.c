#include "app/tables/chb-view-rows.h"

#include "base/chb-text.h"

struct _ChbViewRows
{
  GObject parent_instance;

  GListModel *source;
  const ChbViewSpec *spec;
  const ChbListContext *context;
  GPtrArray *all;        /* in order, whatever is searched for */
  GPtrArray *items;      /* those of them that are found */
  gboolean is_forgiving; /* none has the words as they were typed */
};

typedef struct
{
  gpointer item;
  gboolean is_withheld;
  gint64 number;
  char *text;
} Key;

typedef struct
{
  GCompareFunc compare;
  int direction;
} Order;

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return CHB_VIEW_ROWS (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  gpointer item = chb_view_rows_at (CHB_VIEW_ROWS (model), position);

  return item ? g_object_ref (item) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChbViewRows, chb_view_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static Key
key_of (const ChbViewRows *self, const ChbListColumn *column, gpointer item)
{
  Key key = { item, !chb_list_column_is_seen (column, item, self->context) };
  g_autofree char *text = NULL;

  if (key.is_withheld || column->compare)
    return key;
  if (column->number || (column->field && column->type != CHB_FIELD_ID && !chb_field_is_text (column->field)))
    key.number = chb_list_column_value (column, item, self->context).number;
  else
    {
      g_autofree char *shown = chb_list_column_text (column, item, self->context);

      key.text = g_utf8_collate_key (text = chb_text_bare (shown), -1);
    }
  /* Those of one day stand in the order that they were made. */
  if (column->type == CHB_FIELD_DATE)
    key.number = key.number << 32 | chb_id (item);
  return key;
}

static int
compare_keys (gconstpointer first, gconstpointer second, gpointer data)
{
  const Key *a = first, *b = second;
  const Order *order = data;

  if (a->is_withheld || b->is_withheld)
    return order->direction * (a->is_withheld - b->is_withheld);
  return order->direction
         * (order->compare ? order->compare (a->item, b->item)
            : a->text      ? strcmp (a->text, b->text)
                           : (a->number > b->number) - (a->number < b->number));
}

/* Equals keep their order. */
static void
sort (const ChbViewRows *self, GPtrArray *items, int sort_column)
{
  const ChbListColumn *column = &self->spec->columns[ABS (sort_column) - 1];
  g_autofree Key *keys = g_new (Key, items->len);

  for (guint i = 0; i < items->len; i++)
    keys[i] = key_of (self, column, items->pdata[i]);
  g_qsort_with_data (keys, (int) items->len, sizeof (Key), compare_keys,
                     &(Order){ column->compare, sort_column > 0 ? 1 : -1 });
  for (guint i = 0; i < items->len; i++)
    {
      items->pdata[i] = keys[i].item;
      g_free (keys[i].text);
    }
}

static ChbMatch
match (const ChbViewRows *self, const ChbQuery *wanted, gpointer item)
{
  ChbMatch found = 0;

  if (self->spec->search_text)
    return chb_query_match_folded (wanted, self->spec->search_text (item));
  for (const ChbListColumn *column = self->spec->columns;
       column->title && !chb_query_is_met (wanted, found, CHB_FOUND_INSIDE); column++)
    {
      g_autofree char *text = chb_list_column_text (column, item, self->context);
      g_autofree char *plain = NULL;

      if (column->is_markup)
        pango_parse_markup (text, -1, 0, NULL, &plain, NULL, NULL);
      found |= chb_query_match (wanted, plain ? plain : text);
    }
  return found;
}

static gboolean
is_shown (const ChbViewRows *self, gpointer item)
{
  const ChbList *list = self->spec->list;

  return !chb_view_item_is_gone (item) && (!list || !list->is_seen || list->is_seen (item, self->context))
         && (!self->spec->shows || self->spec->shows (item, self->context->data));
}

static gboolean
is_found (const ChbViewRows *self, const ChbRowQuery *query, gconstpointer item, ChbMatch found)
{
  return item == query->in_hand
         || chb_query_is_met (query->wanted, found, self->is_forgiving ? CHB_FOUND_NEARLY : CHB_FOUND_INSIDE);
}

static void
chb_view_rows_finalize (GObject *object)
{
  g_object_unref (CHB_VIEW_ROWS (object)->source);
  g_ptr_array_unref (CHB_VIEW_ROWS (object)->items);
  g_ptr_array_unref (CHB_VIEW_ROWS (object)->all);
  G_OBJECT_CLASS (chb_view_rows_parent_class)->finalize (object);
}

static void
chb_view_rows_class_init (ChbViewRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_view_rows_finalize;
}

static void
chb_view_rows_init (ChbViewRows *self)
{
  self->all = g_ptr_array_new_with_free_func (g_object_unref);
  self->items = g_ptr_array_new ();
}

ChbViewRows *
chb_view_rows_new (GListModel *source, const ChbViewSpec *spec, const ChbListContext *context)
{
  ChbViewRows *self = g_object_new (CHB_TYPE_VIEW_ROWS, NULL);

  self->source = g_object_ref (source);
  self->spec = spec;
  self->context = context;
  return self;
}

void
chb_view_rows_update (ChbViewRows *self, const ChbRowQuery *query)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) old = self->all;
  g_autoptr (GPtrArray) few = self->spec->narrow ? self->spec->narrow (self->context->data) : NULL;
  gpointer item;

  for (guint i = 0; few && i < few->len; i++)
    if (is_shown (self, few->pdata[i]))
      g_ptr_array_add (items, g_object_ref (few->pdata[i]));
  for (guint i = 0; !few && (item = g_list_model_get_item (self->source, i)); i++)
    if (is_shown (self, item))
      g_ptr_array_add (items, item);
    else
      g_object_unref (item);
  if (self->spec->sort_column != 0 && ABS (self->spec->sort_column) != ABS (query->sort_column))
    sort (self, items, self->spec->sort_column);
  if (query->sort_column != 0)
    sort (self, items, query->sort_column);
  self->all = items;
  chb_view_rows_search (self, query);
}

void
chb_view_rows_search (ChbViewRows *self, const ChbRowQuery *query)
{
  gboolean is_searching = chb_query_count_words (query->wanted) > 0;
  g_autofree ChbMatch *matches = g_new0 (ChbMatch, self->all->len);
  guint old = self->items->len;

  self->is_forgiving = TRUE;
  for (guint i = 0; is_searching && i < self->all->len; i++)
    if (!chb_view_item_is_gone (self->all->pdata[i]))
      {
        matches[i] = match (self, query->wanted, self->all->pdata[i]);
        self->is_forgiving &= !chb_query_is_met (query->wanted, matches[i], CHB_FOUND_INSIDE);
      }
  g_ptr_array_set_size (self->items, 0);
  for (guint i = 0; i < self->all->len; i++)
    if (is_found (self, query, self->all->pdata[i], matches[i]))
      g_ptr_array_add (self->items, self->all->pdata[i]);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old, self->items->len);
}

gboolean
chb_view_rows_admit (ChbViewRows *self, const ChbRowQuery *query, gpointer item)
{
  return is_shown (self, item) && is_found (self, query, item, match (self, query->wanted, item));
}

gpointer
chb_view_rows_at (ChbViewRows *self, guint position)
{
  return position < self->items->len ? self->items->pdata[position] : NULL;
}

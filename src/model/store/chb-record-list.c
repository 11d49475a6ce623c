/* All the records of one kind, as a GListModel that announces once for each change to the campaign. */
#include "model/store/chb-store-private.h"

static GType
get_item_type (GListModel *model)
{
  return CHB_TYPE_RECORD;
}

static guint
get_n_items (GListModel *model)
{
  return CHB_RECORD_LIST (model)->records->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *records = CHB_RECORD_LIST (model)->records;

  return position < records->len ? g_object_ref (records->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChbRecordList, chb_record_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
release (gpointer record)
{
  CHB_RECORD (record)->campaign = NULL;
  g_object_unref (record);
}

static void
chb_record_list_finalize (GObject *object)
{
  g_ptr_array_unref (CHB_RECORD_LIST (object)->records);
  G_OBJECT_CLASS (chb_record_list_parent_class)->finalize (object);
}

static void
chb_record_list_class_init (ChbRecordListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_record_list_finalize;
}

static void
chb_record_list_init (ChbRecordList *self)
{
  self->records = g_ptr_array_new_with_free_func (release);
  self->first_changed = G_MAXUINT;
}

guint
chb_records_search (const GPtrArray *records, ChbId id)
{
  guint low = 0, high = records->len;

  /* New records come last. */
  if (high == 0 || chb_id (records->pdata[high - 1]) < id)
    return high;
  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (chb_id (records->pdata[middle]) < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
chb_record_list_insert (ChbRecordList *self, ChbRecord *record)
{
  guint position = chb_records_search (self->records, record->id);

  g_ptr_array_insert (self->records, (int) position, record);
  self->first_changed = MIN (self->first_changed, position);
}

void
chb_record_list_remove (ChbRecordList *self, ChbRecord *record)
{
  guint position = chb_records_search (self->records, record->id);

  g_ptr_array_remove_index (self->records, position);
  self->first_changed = MIN (self->first_changed, position);
}

void
chb_record_list_announce (ChbRecordList *self)
{
  guint first = self->first_changed;
  guint old_length = self->announced_length;

  self->first_changed = G_MAXUINT;
  self->announced_length = self->records->len;
  if (first < old_length || first < self->records->len)
    g_list_model_items_changed (G_LIST_MODEL (self), first, old_length - first, self->records->len - first);
}

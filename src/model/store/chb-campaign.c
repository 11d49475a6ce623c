#include "model/store/chb-campaign.h"
#include "model/store/chb-house-rule.h"
#include "model/store/chb-kinds.h"
#include "model/store/chb-store-private.h"

#define LOOK_AHEAD 8 /* records */

static guint changed_signal;

static const ChbField fields[] = {
  { CHB_FIELD (ChbCampaign, seed, "seed", SEED, NULL), .required = TRUE },
  { CHB_FIELD (ChbCampaign, today, "today", DATE, NULL), .required = TRUE },
  { 0 },
};

static void
dispose (ChbRecord *record)
{
  ChbStore *store = g_steal_pointer (&((ChbCampaign *) record)->store);

  if (!store)
    return;
  chb_history_free (store->history);
  g_hash_table_unref (store->purses);
  g_tree_unref (store->open);
  for (int i = 0; i < CHB_N_LETTERS; i++)
    g_object_unref (store->lists[i]);
  g_free (store);
}

CHB_DEFINE_RECORD (ChbCampaign, chb_campaign, .element = "campaign", .dispose = dispose)

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return a == b ? 0 : GPOINTER_TO_UINT (a) < GPOINTER_TO_UINT (b) ? -1 : 1;
}

static void
relink (ChbCampaign *self, ChbRecord *record, ChbId from, ChbId to)
{
  ChbRecord *old = chb_campaign_find (self, from);
  ChbRecord *new = chb_campaign_find (self, to);

  if (old)
    chb_record_unlink (old, record);
  if (new)
    chb_record_link (new, record);
}

static void
set_field (ChbCampaign *self, ChbRecord *record, const ChbField *field, ChbValue value)
{
  const ChbRecordInfo *info = chb_record_info (record);

  if (info->index)
    info->index (record, -1);
  if (field->type == CHB_FIELD_ID && !field->is_unlinked)
    relink (self, record, (ChbId) chb_field_get (field, record).number, (ChbId) value.number);
  chb_record_store (record, field, value);
  if (info->index)
    info->index (record, +1);
}

ChbCampaign *
chb_campaign_new (const ChbTables *stock_tables)
{
  static gsize signal_is_made;
  ChbCampaign *self = g_object_new (chb_campaign_get_type (), NULL);

  if (g_once_init_enter (&signal_is_made))
    {
      changed_signal = g_signal_new ("changed", chb_campaign_get_type (), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
      g_once_init_leave (&signal_is_made, 1);
    }

  self->record.campaign = self;
  self->record.id = CHB_ID (CHB_KIND_CAMPAIGN, 1);
  self->store = g_new0 (ChbStore, 1);
  self->store->stock_tables = stock_tables;
  self->store->screen = (ChbViewer){ CHB_AUDIENCE_GM, .stays_today = TRUE };
  self->store->history = chb_history_new ();
  self->store->purses = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->store->open = g_tree_new (compare_ids);
  for (int i = 0; i < CHB_N_LETTERS; i++)
    self->store->lists[i] = g_object_new (CHB_TYPE_RECORD_LIST, NULL);
  return self;
}

const ChbTables *
chb_campaign_tables (const ChbCampaign *self)
{
  ChbStore *store = self->store;

  if (!store->tables_are_current)
    {
      store->tables = *store->stock_tables;
      /* Each was checked when it was made or loaded. */
      chb_house_rules_apply (self, &store->tables, NULL, NULL);
      store->tables_are_current = TRUE;
    }
  return &store->tables;
}

const ChbTables *
chb_campaign_stock_tables (const ChbCampaign *self)
{
  return self->store->stock_tables;
}

void
chb_campaign_set_screen_audience (ChbCampaign *self, ChbAudience audience)
{
  self->store->screen.audience = audience;
  /* People's keys for sorting and searching follow the name that is shown. */
  for (ChbRecord *person = chb_campaign_next (self, CHB_ID (CHB_KIND_KNIGHT, 0)); person;
       person = chb_campaign_next (self, person->id))
    chb_record_info (person)->index (person, +1);
  self->store->touched_kinds = G_MAXUINT64;
  chb_campaign_announce (self);
}

const ChbViewer *
chb_screen_viewer (gconstpointer record)
{
  static const ChbViewer of_a_removed_record = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };

  return chb_campaign_of (record) ? &chb_campaign_of (record)->store->screen : &of_a_removed_record;
}

ChbRecordList *
chb_campaign_records (const ChbCampaign *self, ChbKind kind)
{
  return self->store->lists[CHB_LETTER_INDEX (kind)];
}

gpointer
chb_campaign_find (const ChbCampaign *self, ChbId id)
{
  const GPtrArray *records;
  guint position = CHB_ID_SERIAL (id) - 1;

  if (!g_ascii_isalpha (CHB_ID_LETTER (id)))
    return NULL;
  if (id == self->record.id)
    return (gpointer) self;
  records = chb_campaign_records (self, (ChbKind) CHB_ID_LETTER (id))->records;
  /* Until one is removed, a record stands at its serial number. */
  if (position >= records->len || chb_id (records->pdata[position]) != id)
    position = chb_records_search (records, id);
  return position < records->len && chb_id (records->pdata[position]) == id ? records->pdata[position] : NULL;
}

gpointer
chb_campaign_find_of_kind (const ChbCampaign *self, ChbKind kind, ChbId id)
{
  return CHB_ID_LETTER (id) == (int) kind ? chb_campaign_find (self, id) : NULL;
}

gpointer
chb_campaign_next (const ChbCampaign *self, ChbId after)
{
  const GPtrArray *records = chb_campaign_records (self, (ChbKind) CHB_ID_LETTER (after))->records;
  guint position = CHB_ID_SERIAL (after);

  if (position >= records->len || chb_id (records->pdata[position]) != after + 1)
    position = chb_records_search (records, after + 1);
  /* A walk through a long ledger would spend most of its time waiting for memory. */
  if (position + LOOK_AHEAD < records->len)
    {
      __builtin_prefetch (records->pdata[position + LOOK_AHEAD]);
      __builtin_prefetch ((const char *) records->pdata[position + LOOK_AHEAD] + sizeof (ChbRecord));
    }
  return position < records->len ? records->pdata[position] : NULL;
}

void
chb_record_set_open (ChbRecord *record, gboolean is_open)
{
  if (is_open && !record->is_open)
    g_tree_insert (record->campaign->store->open, GUINT_TO_POINTER (record->id), record);
  else if (!is_open && record->is_open)
    g_tree_remove (record->campaign->store->open, GUINT_TO_POINTER (record->id));
  record->is_open = is_open;
}

gpointer
chb_campaign_next_open (const ChbCampaign *self, ChbId after)
{
  GTreeNode *node = g_tree_upper_bound (self->store->open, GUINT_TO_POINTER (after));
  gpointer record = node ? g_tree_node_value (node) : NULL;

  return (int) chb_kind (record) == CHB_ID_LETTER (after) ? record : NULL;
}

guint
chb_campaign_count (const ChbCampaign *self, ChbKind kind)
{
  return chb_campaign_records (self, kind)->records->len;
}

guint
chb_campaign_last_serial (const ChbCampaign *self, ChbKind kind)
{
  return chb_campaign_records (self, kind)->last_serial;
}

GListModel *
chb_campaign_list (const ChbCampaign *self, ChbKind kind)
{
  return G_LIST_MODEL (chb_campaign_records (self, kind));
}

ChbPurse *
chb_campaign_purse (const ChbCampaign *self, ChbId account)
{
  ChbPurse *purse = g_hash_table_lookup (self->store->purses, GUINT_TO_POINTER (account));

  if (!purse)
    {
      purse = chb_purse_new (self->record.campaign, account);
      g_hash_table_insert (self->store->purses, GUINT_TO_POINTER (account), purse);
    }
  return purse;
}

ChbRecord *
chb_campaign_create (ChbCampaign *self, ChbId id)
{
  ChbRecord *record = g_object_new (chb_kind_get_type ((ChbKind) CHB_ID_LETTER (id)), NULL);

  record->campaign = self;
  record->id = id;
  return record;
}

void
chb_campaign_apply (ChbCampaign *self, const ChbStep *step)
{
  ChbKind kind = (ChbKind) CHB_ID_LETTER (step->id);
  ChbRecordList *list;

  g_assert (kind >= 'A' && kind <= 'z');
  list = chb_campaign_records (self, kind);
  switch (step->op)
    {
    case CHB_STEP_COUNT:
      list->last_serial = (guint) step->new.number;
      break;
    case CHB_STEP_ADD:
      chb_record_list_insert (list, chb_campaign_create (self, step->id));
      break;
    case CHB_STEP_REMOVE:
      chb_record_list_remove (list, chb_campaign_find (self, step->id));
      break;
    case CHB_STEP_SET:
      set_field (self, chb_campaign_find (self, step->id), step->field, step->new);
      break;
    }
  self->store->touched_kinds |= CHB_KIND_BIT (kind);
  if (kind == CHB_KIND_HOUSE_RULE)
    self->store->tables_are_current = FALSE;
}

void
chb_campaign_announce (ChbCampaign *self)
{
  guint64 kinds = self->store->touched_kinds;

  self->store->touched_kinds = 0;
  for (int i = 0; i < CHB_N_LETTERS; i++)
    chb_record_list_announce (self->store->lists[i]);
  g_signal_emit (self, changed_signal, 0, kinds);
}

gpointer
chb_parent (gconstpointer record)
{
  return chb_campaign_find (chb_campaign_of (record), ((const ChbRecord *) record)->parent);
}

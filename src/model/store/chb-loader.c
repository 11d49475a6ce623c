#include "model/store/chb-loader.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-store-private.h"

typedef struct
{
  ChbId id;
  gpointer record;
} Keyed;

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer data)
{
  ChbId first = ((const Keyed *) a)->id, second = ((const Keyed *) b)->id;

  return (first > second) - (first < second);
}

/* On copies of the ids, so that a comparison does not visit two records. */
static void
sort_records (GPtrArray *records)
{
  g_autofree Keyed *keyed = g_new (Keyed, records->len);
  gboolean is_sorted = TRUE;

  for (guint i = 0; i < records->len; i++)
    {
      keyed[i] = (Keyed){ chb_id (records->pdata[i]), records->pdata[i] };
      is_sorted &= i == 0 || keyed[i - 1].id <= keyed[i].id;
    }
  if (is_sorted)
    return;
  g_qsort_with_data (keyed, (int) records->len, sizeof (Keyed), compare_ids, NULL);
  for (guint i = 0; i < records->len; i++)
    records->pdata[i] = keyed[i].record;
}

static gboolean
sort_list (ChbRecordList *list, const ChbRecord **culprit, GError **error)
{
  sort_records (list->records);
  list->announced_length = list->records->len;
  for (guint i = 0; i < list->records->len; i++)
    {
      *culprit = list->records->pdata[i];
      list->last_serial = MAX (list->last_serial, CHB_ID_SERIAL ((*culprit)->id));
      if (i > 0 && chb_id (list->records->pdata[i - 1]) == (*culprit)->id)
        {
          g_autofree char *id = chb_id_to_string ((*culprit)->id);

          return chb_invalid (error, _ ("The id “%s” is used twice"), id);
        }
    }
  return TRUE;
}

static gboolean
link_record (ChbRecord *record, GError **error)
{
  const ChbRecordInfo *info = chb_record_info (record);

  for (const ChbField *field = info->fields; field->name; field++)
    {
      ChbId id = field->type == CHB_FIELD_ID ? (ChbId) chb_field_get (field, record).number : 0;
      ChbRecord *target = id ? chb_campaign_find (record->campaign, id) : NULL;

      if (target && !field->is_unlinked)
        chb_record_link (target, record);
      else if (!target && CHB_ID_LETTER (id) != 0)
        {
          g_autofree char *text = chb_id_to_string (id);

          return chb_invalid (error, _ ("“%s” refers to “%s”, which is not in the campaign"), field->name,
                              text);
        }
    }
  if (info->index)
    info->index (record, +1);
  return TRUE;
}

ChbRecord *
chb_loader_add (ChbCampaign *campaign, ChbId id, ChbId parent)
{
  ChbRecord *record = chb_campaign_create (campaign, id);

  record->parent = parent;
  g_ptr_array_add (chb_campaign_records (campaign, chb_kind (record))->records, record);
  return record;
}

void
chb_loader_set (ChbRecord *record, const ChbField *field, ChbValue value)
{
  g_autofree char *clean = NULL;

  if (field->type == CHB_FIELD_LINE || field->type == CHB_FIELD_TEXT)
    value.text = clean = chb_text_clean (value.text, chb_field_is_multiline (field));
  chb_record_store (record, field, value);
}

void
chb_loader_set_last_serial (ChbCampaign *campaign, ChbKind kind, guint serial)
{
  chb_campaign_records (campaign, kind)->last_serial = serial;
}

gboolean
chb_loader_finish (ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  ChbRecordList **lists = campaign->store->lists;

  for (int i = 0; i < CHB_N_LETTERS; i++)
    if (!sort_list (lists[i], culprit, error))
      return FALSE;
  for (int i = 0; i < CHB_N_LETTERS; i++)
    for (guint j = 0; j < lists[i]->records->len; j++)
      {
        *culprit = lists[i]->records->pdata[j];
        if (!link_record (lists[i]->records->pdata[j], error))
          return FALSE;
      }
  campaign->store->tables_are_current = FALSE;
  chb_campaign_announce (campaign);
  return TRUE;
}

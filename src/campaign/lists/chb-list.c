#include "campaign/lists/chb-list.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "model/store/chb-kinds.h"

gboolean
chb_list_is_public (gconstpointer item, const ChbListContext *context)
{
  return TRUE;
}

GPtrArray *
chb_list_gather (const ChbList *self, const ChbCampaign *campaign)
{
  GPtrArray *items;

  if (self->gather)
    return self->gather (campaign);
  items = g_ptr_array_new ();
  for (gpointer record = chb_campaign_next (campaign, CHB_ID (self->kind, 0)); record;
       record = chb_campaign_next (campaign, chb_id (record)))
    g_ptr_array_add (items, record);
  return items;
}

CHB_NUMBER_CELL (id, gconstpointer record, chb_id (record))

static ChbListColumn
find_column (const ChbList *self, const char *key)
{
  const ChbListColumn *found = self->columns;
  ChbListColumn column;

  if (g_str_equal (key, "id"))
    return (ChbListColumn){ .key = "id", id, CHB_FIELD_ID };
  while (found->key && !g_str_equal (found->key, key))
    found++;
  column = *found;
  if (!column.text && !column.number)
    {
      column.field = chb_fields_find (chb_kind_info (self->kind)->fields, key);
      g_assert (column.field != NULL);
      column.key = column.field->name;
      column.type = column.field->type;
      column.terms = column.field->terms;
    }
  return column;
}

GArray *
chb_list_pick (const ChbList *self, const char *keys)
{
  GArray *columns = g_array_new (TRUE, TRUE, sizeof (ChbListColumn));
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key; key++)
    {
      ChbListColumn column = find_column (self, *key);

      g_array_append_val (columns, column);
    }
  return columns;
}

gboolean
chb_list_column_is_seen (const ChbListColumn *self, gconstpointer item, const ChbListContext *context)
{
  return chb_viewer_sees_secrets (context->viewer) || (self->is_seen && self->is_seen (item, context));
}

gboolean
chb_list_column_is_figure (const ChbListColumn *self)
{
  return !self->text && (self->type == CHB_FIELD_INT || self->type == CHB_FIELD_MONEY);
}

ChbValue
chb_list_column_value (const ChbListColumn *self, gconstpointer item, const ChbListContext *context)
{
  return self->field ? chb_field_get (self->field, item)
                     : (ChbValue){ .number = self->number (item, context) };
}

char *
chb_list_column_text (const ChbListColumn *self, gconstpointer item, const ChbListContext *context)
{
  ChbValue value;

  if (!chb_list_column_is_seen (self, item, context))
    return g_strdup (context->is_printed && self->says_private ? _ ("private") : "");
  if (self->text)
    return self->text (item, context);
  value = chb_list_column_value (self, item, context);
  switch (self->type)
    {
    case CHB_FIELD_MONEY:
      return context->is_printed && self->omits_zero && value.number <= 0 ? g_strdup ("")
                                                                          : chb_money_describe (value.number);
    case CHB_FIELD_DATE:
      return chb_date_describe_in ((ChbDate) value.number, context->year);
    case CHB_FIELD_ID:
      return chb_list_name (context, item, (ChbId) value.number);
    case CHB_FIELD_ENUM:
      return g_strdup (chb_terms_label (self->terms, (int) value.number));
    case CHB_FIELD_INT:
      return value.number || context->is_printed ? g_strdup_printf ("%" G_GINT64_FORMAT, value.number)
                                                 : g_strdup ("–");
    default:
      return chb_field_to_string (self->field, value);
    }
}

char *
chb_list_name (const ChbListContext *context, gconstpointer record, ChbId id)
{
  ChbViewer then = record ? chb_viewer_at (context->viewer, record) : *context->viewer;
  const ChbKnight *person = CHB_FIND (ChbKnight, context->campaign, id);
  g_autofree char *name = context->is_printed ? chb_viewer_full_name_of (&then, context->campaign, id)
                                              : g_strdup (chb_viewer_name_of (&then, context->campaign, id));

  return g_strconcat (name, person && chb_was_dead (person, CHB_LIST_CLOSED (context)) ? " †" : "", NULL);
}

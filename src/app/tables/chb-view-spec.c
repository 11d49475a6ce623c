#include "app/tables/chb-view-spec.h"

gboolean
chb_view_item_is_gone (gpointer item)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (item, CHB_TYPE_RECORD) && !chb_campaign_of (item);
}

static gboolean
is_withheld (const ChbViewColumn *column, gpointer item, gpointer data)
{
  return chb_view_item_is_gone (item) || (column->withheld && column->withheld (item, data));
}

char *
chb_view_column_text (const ChbViewColumn *column, gpointer item, gpointer data)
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

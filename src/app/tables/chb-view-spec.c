#include "app/tables/chb-view-spec.h"

gboolean
chb_view_item_is_gone (gpointer item)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (item, CHB_TYPE_RECORD) && !chb_campaign_of (item);
}

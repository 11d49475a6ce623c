#include "play/people/chb-portraits.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-former.h"
#include "model/store/chb-change.h"

static const ChbField *
field_of (gconstpointer subject)
{
  return chb_fields_find (chb_record_info (subject)->fields, "portrait");
}

void
chb_portrait_set (gpointer subject, const char *code)
{
  g_autoptr (ChbChange) change = chb_change_begin (
      chb_campaign_of (subject), *code ? _ ("Change the Portrait") : _ ("Remove the Portrait"));

  chb_set_field (subject, field_of (subject), (ChbValue){ .text = code });
  chb_change_commit (change);
}

gboolean
chb_viewer_knows_horse (const ChbViewer *self, const ChbHorse *horse)
{
  return chb_viewer_knows (self, chb_parent (horse)) && chb_viewer_knows (self, chb_possession_owner (horse));
}

const char *
chb_viewer_portrait (const ChbViewer *self, gconstpointer subject)
{
  if (chb_kind (subject) == CHB_KIND_HORSE ? !chb_viewer_knows_horse (self, subject)
                                           : !chb_viewer_knows (self, subject))
    return "";
  return chb_value_as_of (subject, field_of (subject), chb_viewer_closed (self, subject)).text;
}

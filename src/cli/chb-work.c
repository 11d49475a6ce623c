#include "cli/chb-work.h"

#include "model/store/chb-change.h"

gboolean
chb_work_begin (ChbWork *self, const char *path, gboolean to_save, GError **error)
{
  if (to_save && !(self->lock = chb_lock_take (path, error)))
    return FALSE;
  self->campaign = chb_campaign_load (path, CHB_READ_QUICKLY, &self->stamp, error);
  if (self->campaign)
    chb_history_reset (self->campaign, FALSE);
  return self->campaign != NULL;
}

gboolean
chb_work_save (ChbWork *self, const char *path, GError **error)
{
  g_autoptr (GBytes) xml = chb_xml_write (self->campaign);

  return chb_campaign_save (path, xml, &self->stamp, error);
}

void
chb_work_clear (ChbWork *self)
{
  g_clear_object (&self->campaign);
  g_clear_pointer (&self->lock, chb_lock_free);
}

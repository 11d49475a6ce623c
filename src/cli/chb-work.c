#include "cli/chb-work.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-error.h"
#include "io/campaign/chb-backups.h"
#include "model/store/chb-change.h"

/* Freeing a large campaign record by record takes a fifth as long as reading it. */
static GSList *kept_until_exit;

ChbCampaign *
chb_work_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error)
{
  g_autoptr (GError) failure = NULL;
  ChbCampaign *campaign = chb_campaign_load (path, depth, stamp, &failure);
  g_autofree char *backup =
      g_error_matches (failure, CHB_ERROR, CHB_ERROR_INVALID) ? chb_backups_find_good (path, depth) : NULL;
  g_autofree char *name = backup ? g_filename_display_name (backup) : NULL;

  if (campaign)
    kept_until_exit = g_slist_prepend (kept_until_exit, g_object_ref (campaign));
  else if (backup)
    chb_invalid (error, _ ("%s\nThe last good backup is %s"), failure->message, name);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  return campaign;
}

gboolean
chb_work_begin (ChbWork *self, const char *path, gboolean to_save, GError **error)
{
  if (to_save && !(self->lock = chb_lock_take (path, error)))
    return FALSE;
  self->campaign = chb_work_load (path, CHB_READ_QUICKLY, to_save ? &self->stamp : NULL, error);
  if (self->campaign)
    chb_history_reset (self->campaign, FALSE);
  return self->campaign != NULL;
}

gboolean
chb_work_save (ChbWork *self, const char *path, GError **error)
{
  g_autofree char *notice = NULL;

  if (!chb_campaign_save (path, chb_contents_of_campaign (self->campaign), &self->stamp, &notice, error))
    return FALSE;
  if (notice)
    fprintf (stderr, "%s\n", notice);
  return TRUE;
}

void
chb_work_clear (ChbWork *self)
{
  g_clear_object (&self->campaign);
  g_clear_pointer (&self->lock, chb_lock_free);
}

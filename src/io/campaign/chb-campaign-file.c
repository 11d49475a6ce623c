#include "io/campaign/chb-campaign-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/chb-error.h"
#include "io/campaign/chb-backups.h"

ChbCampaign *
chb_campaign_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GInputStream) stream = NULL;

  if (stamp)
    *stamp = chb_file_stamp (path);
  stream = chb_file_open (path, CHB_CAMPAIGN_SIZE_LIMIT, error);
  return stream ? chb_xml_read (stream, name, depth, error) : NULL;
}

gboolean
chb_campaign_save (const char *path, GBytes *xml, ChbStamp *stamp, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *backup = NULL;
  ChbStamp found = chb_file_stamp (path);

  if (g_bytes_get_size (xml) > CHB_CAMPAIGN_SIZE_LIMIT)
    return chb_file_refuse_size (path, CHB_CAMPAIGN_SIZE_LIMIT, error);
  if (found.inode != 0 && !chb_stamps_equal (found, *stamp))
    {
      g_set_error (error, CHB_ERROR, CHB_ERROR_CHANGED_OUTSIDE,
                   _ ("%s: Something else has changed the file since it was opened"), name);
      return FALSE;
    }

  backup = chb_backups_add (path);
  if (!chb_file_replace (path, xml, error))
    {
      if (backup)
        g_unlink (backup);
      return FALSE;
    }
  *stamp = chb_file_stamp (path);
  chb_backups_prune (path);
  return TRUE;
}

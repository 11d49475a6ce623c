#include "io/campaign/chb-campaign-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "io/campaign/chb-backups.h"
#include "io/chb-file-replace.h"

ChbCampaign *
chb_campaign_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error)
{
  g_autofree char *name = chb_path_describe (path);
  g_autoptr (GChecksum) checksum = stamp ? g_checksum_new (CHB_DIGEST) : NULL;
  g_autoptr (GInputStream) stream = NULL;
  ChbCampaign *campaign;

  if (stamp)
    *stamp = chb_file_stamp (path);
  stream = chb_file_open (path, CHB_ANY_SIZE, error);
  campaign = stream ? chb_xml_read_full (stream, name, depth, NULL, checksum, error) : NULL;
  if (campaign && stamp)
    g_strlcpy (stamp->digest, g_checksum_get_string (checksum), sizeof stamp->digest);
  return campaign;
}

gboolean
chb_campaign_save (const char *path, ChbContents xml, ChbStamp *stamp, char **notice, GError **error)
{
  g_autofree char *name = chb_path_describe (path);
  g_autofree char *backup = NULL, *backup_notice = NULL;
  g_autoptr (GError) links_error = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !chb_file_matches (path, stamp))
    {
      g_set_error (error, CHB_ERROR, CHB_ERROR_CHANGED_OUTSIDE,
                   _ ("%s: Something else has changed the file since it was opened"), name);
      return FALSE;
    }

  backup = chb_backups_add (path, &backup_notice);
  if (!chb_file_replace_with (path, xml, error))
    {
      if (backup)
        g_unlink (backup);
      return FALSE;
    }
  chb_file_finish_replacing (path, &links_error);
  *stamp = chb_file_stamp (path);
  chb_backups_prune (path);
  if (notice)
    *notice = links_error ? g_strdup_printf (_ ("The file’s other hard links do not have this save. %s"),
                                             links_error->message)
                          : g_steal_pointer (&backup_notice);
  return TRUE;
}

#include "support/chb-test-io.h"

#include <unistd.h>

char *
chb_test_xml (const ChbCampaign *campaign)
{
  g_autoptr (GBytes) bytes = chb_xml_write (campaign);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

ChbCampaign *
chb_test_load_xml (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  return chb_xml_read_bytes (bytes, "c.chelebin", error);
}

const char *
chb_test_save_new (const ChbCampaign *campaign)
{
  g_autofree char *xml = chb_test_xml (campaign);

  return chb_test_write ("c.chelebin", xml, -1);
}

void
chb_test_keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

gboolean
chb_test_save_open (ChbOpenCampaign *open_campaign, const char *path, gboolean force, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  chb_open_campaign_save_async (open_campaign, path, force, chb_test_keep_result, &result);
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  return chb_open_campaign_save_finish (open_campaign, result, NULL, error);
}

guint
chb_test_count_remains (void)
{
  g_autoptr (GPtrArray) found = chb_remains_find ();

  return found->len;
}

const char *
chb_test_crash (ChbOpenCampaign *open_campaign, gsize torn)
{
  g_autofree char *name = NULL;
  g_autoptr (GDir) dir = NULL;
  const char *path, *kept = chb_test_path ("kept.log");

  /* A save that fails keeps the log, and ends after the changes before it are written. */
  g_assert_false (chb_test_save_open (open_campaign, chb_test_path ("nowhere/c.chelebin"), FALSE, NULL));
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
  CHB_ASSERT_OK (dir = g_dir_open, chb_test_state_path ("recovery"), 0);
  name = g_build_filename ("recovery", g_dir_read_name (dir), NULL);
  path = chb_test_state_path (name);
  g_assert_no_errno (link (path, kept));
  chb_open_campaign_close (open_campaign);
  g_assert_no_errno (g_rename (kept, path));
  g_assert_no_errno (truncate (path, (off_t) (chb_file_stamp (path).size - torn)));
  return path;
}

ChbOpenCampaign *
chb_test_recover (void)
{
  g_autoptr (GPtrArray) found = chb_remains_find ();

  g_assert_cmpint (found->len, ==, 1);
  return chb_open_campaign_recover (found->pdata[0]);
}

#include "support/chb-test-io.h"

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

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

gboolean
chb_test_save_open (ChbOpenCampaign *open_campaign, const char *path, gboolean force, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  chb_open_campaign_save_async (open_campaign, path, force, keep_result, &result);
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  return chb_open_campaign_save_finish (open_campaign, result, error);
}

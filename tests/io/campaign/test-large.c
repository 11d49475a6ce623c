/* Whatever has been saved opens, and whatever has been logged is recovered. */
#include "support/chb-test-io.h"

#include <unistd.h>

#define MB ((gsize) 1 << 20)

/* Each ampersand takes five bytes in the file. */
static ChbCampaign *
campaign_of_300_mb (void)
{
  ChbCampaign *campaign = chb_test_entered (1, 60);
  g_autofree char *note = g_strnfill (MB, '&');

  CHB_FOREACH (ChbKnight, knight, campaign)
    chb_test_edit (knight, "notes", note);
  return campaign;
}

static void
a_large_campaign_survives_two_crashes_saves_and_opens (void)
{
  g_autoptr (ChbCampaign) campaign = campaign_of_300_mb ();
  g_autoptr (ChbOpenCampaign) open_campaign = chb_open_campaign_new (campaign);
  const char *path = chb_test_path ("c.chelebin"), *homes[] = { "Kiban", "Olokand" };

  for (gsize i = 0; i < G_N_ELEMENTS (homes); i++)
    {
      chb_test_edit (CHB_FIRST (ChbKnight, chb_open_campaign_get_campaign (open_campaign)), "home", homes[i]);
      chb_test_crash (open_campaign, 0);
      g_object_unref (open_campaign);
      open_campaign = chb_test_recover ();
    }
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, path, FALSE);
  g_assert_cmpuint (chb_file_stamp (path).size, >, 300 * MB);
  g_assert_cmpuint (chb_file_stamp (chb_test_path ("c.chelebin.backups/000001.chelebin")).size, >, 300 * MB);
  g_clear_object (&open_campaign);
  CHB_ASSERT_OK (open_campaign = chb_open_campaign_from_preload, path);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, chb_open_campaign_get_campaign (open_campaign))->home, ==,
                   "Olokand");
}

static void
a_campaign_that_plays_past_the_highest_id_of_a_file_opens (void)
{
  g_autoptr (ChbCampaign) empty = chb_test_campaign (1);
  g_autofree char *plain = chb_test_xml (empty);
  g_autofree char *edited = chb_test_replace (plain, "last-ids=\"", "last-ids=\"p10000000 ");
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (ChbCampaign) again = NULL;
  g_autofree char *xml = NULL;

  CHB_ASSERT_OK (campaign = chb_test_load_xml, edited);
  chb_test_plain (campaign, "Aldo");
  xml = chb_test_xml (campaign);
  CHB_ASSERT_HAS (xml, "p10000001");
  CHB_ASSERT_OK (again = chb_test_load_xml, xml);
}

static void
the_window_refuses_a_huge_file_that_is_no_campaign (void)
{
  const char *path = chb_test_write ("c.chelebin", "", -1);

  g_assert_no_errno (truncate (path, (off_t) chb_memory_size ()));
  CHB_ASSERT_INVALID ("not a Chelebin campaign", chb_open_campaign_from_preload, path);
  g_assert_no_errno (truncate (path, (off_t) chb_memory_size () + 1));
  CHB_ASSERT_INVALID ("larger than this computer’s memory", chb_open_campaign_from_preload, path);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_large_campaign_survives_two_crashes_saves_and_opens);
  CHB_ADD_TEST (a_campaign_that_plays_past_the_highest_id_of_a_file_opens);
  CHB_ADD_TEST (the_window_refuses_a_huge_file_that_is_no_campaign);
  return g_test_run ();
}

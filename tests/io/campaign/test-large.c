/* Whatever has been saved opens, and whatever has been logged is recovered. */
#include "io/chb-memory.h"
#include "support/chb-test-io.h"

#include <unistd.h>

#define MB ((gsize) 1 << 20)
#define CAP "--as=200000000"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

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

static void
records_that_would_fill_the_memory_are_refused (void)
{
  g_autoptr (GString) xml = g_string_new ("<campaign version='1' seed='1' today='720-01-01'><journal>");
  g_autofree char *out = NULL, *err = NULL;

#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("ASan cannot start in a small address space");
  return;
#endif
  for (int i = 1; i <= 1000000; i++)
    g_string_append_printf (
        xml, "<transfer id='j%d' date='720-01-01' kind='opening' from='world' to='p1' amount='1d'/>", i);
  chb_test_write ("c.chelebin", xml->str, -1);
  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV ("prlimit", CAP, program, "check", "c.chelebin"), NULL, &out, &err), ==, 1);
  CHB_ASSERT_HAS (err, "The campaign is larger than this computer’s memory");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_large_campaign_survives_two_crashes_saves_and_opens);
  CHB_ADD_TEST (a_campaign_that_plays_past_the_highest_id_of_a_file_opens);
  CHB_ADD_TEST (the_window_refuses_a_huge_file_that_is_no_campaign);
  CHB_ADD_TEST (records_that_would_fill_the_memory_are_refused);
  return g_test_run ();
}

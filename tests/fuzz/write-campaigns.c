/* Writes small campaigns in today's format into a folder, for the campaign fuzzer to start from. */
#include "support/chb-test-acts.h"
#include "support/chb-test-io.h"

#define CAMPAIGNS 24

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);
  for (int seed = 0; seed < CAMPAIGNS; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_entered (seed, 2);
      g_autofree char *path = g_strdup_printf ("%s/%d.chelebin", argv[1], seed);
      g_autofree char *xml = NULL;
      ChbRng rng = chb_rng_new (seed, "fuzz");

      for (int i = 0; i < 4 * seed; i++)
        chb_test_act (campaign, &rng);
      xml = chb_test_xml (campaign);
      CHB_ASSERT_OK (g_file_set_contents, path, xml, -1);
    }
  return 0;
}

#include "chb-test-limits.h"
#include "io/campaign/chb-campaign-file.h"
#include "io/import/chb-roster.h"

static gboolean
try_import (const char *path, ChbCampaign *campaign, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_read_path (roster, path);
  return chb_roster_import (roster, campaign, TRUE, NULL, error);
}

/* The campaigns all end in mid-air, so a refusal that came late would say that they were cut short. */
static void
each_limit_is_named_as_it_is_crossed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (const ChbTestLimit *limit = chb_test_limits; limit < chb_test_limits + G_N_ELEMENTS (chb_test_limits);
       limit++)
    {
      const char *path = chb_test_limit_write (limit, limit->count, G_MAXSIZE);

      if (chb_test_limit_is_campaign (limit))
        CHB_ASSERT_INVALID (limit->refusal, chb_campaign_load, path, CHB_READ_QUICKLY, NULL);
      else
        CHB_ASSERT_INVALID (limit->refusal, try_import, path, campaign);
    }
}

static void
an_import_may_reach_each_limit (void)
{
  const char *const files[] = { "people.csv", "name.csv",  "note.csv", "name.json",
                                "note.json",  "html.json", NULL };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (const ChbTestLimit *limit = chb_test_limits; limit < chb_test_limits + G_N_ELEMENTS (chb_test_limits);
       limit++)
    if (g_strv_contains (files, limit->file))
      CHB_ASSERT_OK (try_import, chb_test_limit_write (limit, limit->count - 1, G_MAXSIZE), campaign);
}

static void
those_already_here_count_towards_the_limit (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbTestLimit names = { "r.txt", "", "", "A@\n", "" };
  const char *path = chb_test_limit_write (&names, 100000, G_MAXSIZE);

  chb_test_plain (campaign, "A1");
  CHB_ASSERT_OK (try_import, path, campaign);
  chb_test_plain (campaign, "Tam");
  CHB_ASSERT_INVALID ("r.txt:100000: A campaign holds at most 100,000 people", try_import, path, campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_limit_is_named_as_it_is_crossed);
  CHB_ADD_TEST (an_import_may_reach_each_limit);
  CHB_ADD_TEST (those_already_here_count_towards_the_limit);
  return g_test_run ();
}

/* The printed account of a battle away from any tournament. */
#include "play/bouts/chb-battle-system.h"
#include "support/chb-test-battle.h"
#include "support/chb-test-report.h"

static void
the_account_tells_the_day_and_keeps_a_disguise (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  ChbEvent *battle = chb_test_battle (aldo, 0);
  g_autofree char *before = chb_test_printed ("field", chb_test_request (campaign, CHB_AUDIENCE_GM, NULL));
  g_autofree char *gm = NULL, *players = NULL;

  CHB_ASSERT_HAS (before, "No battle has been fought");
  chb_test_edit (aldo, "alias", "The Grey Knight");
  chb_test_lose_the_day (battle, 3);
  CHB_ASSERT_OK (chb_table_accept, chb_event_team_bout (battle));
  gm = chb_test_printed ("field", chb_test_request (campaign, CHB_AUDIENCE_GM, NULL));
  players = chb_test_printed ("field", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));

  CHB_ASSERT_HAS (gm, "Kiban Ford");
  CHB_ASSERT_HAS (gm, "The Enemy won the day");
  CHB_ASSERT_HAS (gm, "Aldo takes a critical wound to the left thigh");
  CHB_ASSERT_HAS (gm, "taken prisoner · 4 wounds");
  CHB_ASSERT_HAS (gm, "£2");
  CHB_ASSERT_HAS (players, "The Grey Knight does a major feat");
  CHB_ASSERT_LACKS (players, "Aldo");
  CHB_ASSERT_LACKS (players, "£2");
  CHB_ASSERT_LACKS (players, "The result is");
}

static void
one_battle_can_be_printed_alone_and_its_name_stays_text (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *first = chb_test_battle (chb_test_plain (campaign, "Aldo"), 0);
  ChbEvent *second = chb_test_battle (chb_test_plain (campaign, "Bren"), 0);
  g_autoptr (GArray) only = g_array_new (FALSE, FALSE, sizeof (ChbId));
  ChbReportRequest request = chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL);
  g_autofree char *both = NULL, *html = NULL;

  CHB_ASSERT_OK (chb_battle_name, second, (&(ChbBattleNames){ CHB_AWKWARD_TEXT, { "{other} %s", "[x]" } }));
  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (first));
  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (second));
  both = chb_test_printed ("field", request);
  CHB_ASSERT_HAS (both, "Kiban Ford");
  CHB_ASSERT_HAS (both, CHB_AWKWARD_TEXT);

  request.only = g_array_append_val (only, second->record.id);
  html = chb_test_html ("field", request);
  CHB_ASSERT_LACKS (html, "Kiban Ford");
  CHB_ASSERT_LACKS (html, "<b>\"x");
  CHB_ASSERT_HAS (html, "{other} %s against [x]");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_account_tells_the_day_and_keeps_a_disguise);
  CHB_ADD_TEST (one_battle_can_be_printed_alone_and_its_name_stays_text);
  return g_test_run ();
}

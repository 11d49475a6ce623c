/* Battles away from any tournament in a campaign file. */
#include "play/bouts/chb-battle-system.h"
#include "support/chb-test-battle.h"
#include "support/chb-test-io.h"

static void
a_battle_that_is_saved_in_mid_turn_ends_as_one_that_was_not (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (3), reopened = NULL;
  ChbBout *bout = chb_event_team_bout (chb_test_battle (chb_test_plain (campaign, "Aldo"), 0));
  g_autofree char *saved = NULL, *ended = NULL;

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  chb_test_type (
      bout, CHB_SCRIPT ({ CHB_HEROES_GLORY, 20 }, { CHB_HEROES_SURVIVAL, 2 }, { CHB_HEROES_TACTICS, 7 }));
  saved = chb_test_xml (campaign);
  CHB_ASSERT_OK (reopened = chb_test_load_xml, saved);
  CHB_ASSERT_GIVES (chb_test_xml (reopened), saved);

  CHB_ASSERT_OK (chb_play_bout, bout);
  CHB_ASSERT_OK (chb_play_bout, CHB_FIRST (ChbBout, reopened));
  ended = chb_test_xml (campaign);
  CHB_ASSERT_GIVES (chb_test_xml (reopened), ended);
  chb_history_undo (campaign);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), saved);
}

static void
a_spoilt_battle_is_refused (void)
{
  static const char *const edits[][3] = {
    { "breakpoints=50,50", "breakpoints=50", "“breakpoints”" },
    { "kind=\"heroes\"", "kind=\"joust\"", "no event called “joust”" },
    { "kind=\"joust\"", "kind=\"heroes\"", "no event called “heroes”" },
    { " lesser=\"yes\"", "", "held afield" },
    { " afield=\"yes\"", "", "lacks its registration" },
    { "team=\"north\"", "team=\"south\"", "cannot be placed there" },
    { "team=\"north\"", "team=\"north\" post=\"4\"", "cannot be placed there" },
    { "position=1,", "position=4,", "“position”" },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (3);
  g_autofree char *xml = NULL;

  CHB_ASSERT_OK (chb_begin_bout, chb_event_team_bout (chb_test_battle (chb_test_plain (campaign, "Aldo"), 0)),
                 CHB_BOTH_SIDES);
  xml = chb_test_xml (campaign);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *spoilt = chb_test_replace (xml, edits[i][0], edits[i][1]);

      CHB_ASSERT_INVALID (edits[i][2], chb_test_load_xml, spoilt);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_battle_that_is_saved_in_mid_turn_ends_as_one_that_was_not);
  CHB_ADD_TEST (a_spoilt_battle_is_refused);
  return g_test_run ();
}

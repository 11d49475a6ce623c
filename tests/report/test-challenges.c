/* Duels on paper and on the players' screen. */
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/tournament/chb-event-runner.h"
#include "report/screen/chb-slides.h"
#include "report/screen/chb-views.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"

static char *
print (const ChbCampaign *campaign, ChbAudience audience)
{
  g_autoptr (ChbDocument) document =
      chb_report_find ("duels")->build (&(ChbReportRequest){ chb_tournament_coming (campaign), audience });
  g_autoptr (GBytes) html = chb_document_to_html (document);

  return g_strndup (g_bytes_get_data (html, NULL), g_bytes_get_size (html));
}

static void
every_form_is_shown_and_printed_without_giving_a_disguise_away (void)
{
  for (ChbDuelForm form = 0; form < CHB_N_FORMS; form++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (form);
      ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *zyxa = chb_test_veteran (campaign, "Zyxa");
      ChbChallengeTerms terms = { { form, CHB_ARMS_OF_WAR, CHB_UNTIL_FALL },
                                  { CHB_STAKE_COIN, 7 * CHB_PENNY },
                                  campaign->today };
      g_autoptr (ChbSlide) before = NULL, after = NULL;
      g_autofree char *public = NULL, *secret = NULL;
      g_autoptr (GArray) views = NULL;
      ChbBout *bout = NULL;

      chb_test_edit (zyxa, "alias", "The Grey Knight");
      CHB_ASSERT_OK (bout = chb_duel_issue, aldo, zyxa, &terms);
      views = chb_views_of_the_day (campaign);
      g_assert_cmpuint (g_array_index (views, ChbView, 0).subject, ==, chb_id (bout));
      before = chb_bout_slide (bout, G_MAXUINT, NULL);
      CHB_ASSERT_HAS (before->text, "to the first fall. The loser pays a stake.");
      CHB_ASSERT_OK (chb_play_bout, bout);
      after = chb_bout_slide (bout, G_MAXUINT, NULL);
      CHB_ASSERT_HAS (after->text, "forfeits the stake.");

      public = print (campaign, CHB_AUDIENCE_PLAYERS);
      secret = print (campaign, CHB_AUDIENCE_GM);
      CHB_ASSERT_HAS (public, "The Grey Knight");
      CHB_ASSERT_LACKS (public, "Zyxa");
      CHB_ASSERT_LACKS (public, "pays 7d");
      CHB_ASSERT_HAS (secret, "pays 7d");
    }
}

static void
a_pas_lists_each_meeting_and_its_standings_count_wins (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *holder = chb_test_veteran (campaign, "Aldo"), *comer = chb_test_plain (campaign, "Bren");
  g_autoptr (ChbSlide) standings = NULL;
  g_autofree char *page = NULL;
  ChbEvent *pas = NULL;

  CHB_ASSERT_OK (pas = chb_pas_plan, campaign,
                 (&(ChbPasPlan){ CHB_AWKWARD_TEXT, { .date = campaign->today }, 1, 0, holder, 1 }));
  CHB_ASSERT_OK (chb_enter_outcome, chb_bouts_first_open (pas), comer, CHB_ENDING_UNHORSED);
  standings = chb_standings_slide (pas, 0);
  g_assert_cmpuint (standings->items->len, ==, 2);
  for (guint i = 0; i < standings->items->len; i++)
    {
      const ChbSlideItem *item = &g_array_index (standings->items, ChbSlideItem, i);

      g_assert_cmpstr (item->figure, ==, item->place == 1 ? "1 of 1" : "0 of 1");
    }
  page = print (campaign, CHB_AUDIENCE_PLAYERS);
  CHB_ASSERT_HAS (page, "Bren unhorses ");
  CHB_ASSERT_HAS (page, "The prize goes to Sir Bren.");
  CHB_ASSERT_LACKS (page, "<b>\"x");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_form_is_shown_and_printed_without_giving_a_disguise_away);
  CHB_ADD_TEST (a_pas_lists_each_meeting_and_its_standings_count_wins);
  return g_test_run ();
}

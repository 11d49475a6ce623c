#include "campaign/chb-chronicle.h"
#include "campaign/chb-horse-history.h"
#include "support/chb-test-play.h"

#include "campaign/chb-news.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-fighter-builder.h"

static const ChbViewer players = { .stays_today = TRUE };

static void
assert_tenure (const GArray *tenures, guint index, const ChbKnight *owner, ChbDate from, ChbDate until)
{
  const ChbTenure *tenure = &g_array_index (tenures, ChbTenure, index);

  g_assert_true (tenure->owner == owner);
  g_assert_cmpint (tenure->from, ==, from);
  g_assert_cmpint (tenure->until, ==, until);
}

static void
owners_follow_each_other_and_a_disguised_one_is_left_out (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");
  ChbHorse *horse = chb_knight_horse (aldo);
  ChbDate day = campaign->today;
  g_autoptr (GArray) all = NULL, known = NULL;

  CHB_ASSERT_OK (chb_hand_over, horse, 1, bren, 0);
  chb_test_advance (campaign, 1);
  CHB_ASSERT_OK (chb_hand_over, horse, 1, NULL, 10);
  chb_test_edit (bren, "alias", "The Grey Knight");

  all = chb_horse_owners (horse, &chb_gm_viewer);
  g_assert_cmpuint (all->len, ==, 3);
  assert_tenure (all, 0, aldo, 0, day);
  assert_tenure (all, 1, bren, day, day + 1);
  assert_tenure (all, 2, NULL, day + 1, 0);
  known = chb_horse_owners (horse, &players);
  g_assert_cmpuint (known->len, ==, 2);
  assert_tenure (known, 1, NULL, day + 1, 0);
}

static void
a_horse_keeps_its_bouts_unless_they_betray_their_rider (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *rider = CHB_FIRST (ChbKnight, campaign);
  ChbHorse *horse = chb_knight_horse (rider);
  g_autoptr (GArray) bouts = NULL, hidden = NULL;
  g_autofree char *chronicle = NULL;

  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_hand_over, horse, 1, chb_test_plain (campaign, "Buyer"), 0);
  bouts = chb_horse_bouts (horse, &players);
  g_assert_cmpuint (bouts->len, ==, 1);
  g_assert_cmpuint (g_array_index (bouts, ChbNewsItem, 0).about, ==, chb_id (chb_test_bout (campaign, 1, 0)));
  chb_test_edit (rider, "alias", "The Grey Knight");
  hidden = chb_horse_bouts (horse, &players);
  g_assert_cmpuint (hidden->len, ==, 0);
  chronicle = chb_test_news (chb_chronicle (horse, &players));
  CHB_ASSERT_LACKS (chronicle, "Grey");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (owners_follow_each_other_and_a_disguised_one_is_left_out);
  CHB_ADD_TEST (a_horse_keeps_its_bouts_unless_they_betray_their_rider);
  return g_test_run ();
}

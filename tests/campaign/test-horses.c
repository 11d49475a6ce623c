#include "campaign/chb-chronicle.h"
#include "campaign/chb-horse-history.h"
#include "support/chb-test-play.h"

#include "campaign/chb-horse-fair.h"
#include "campaign/chb-news.h"
#include "model/store/chb-change.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-generator.h"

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

static void
set_age (ChbHorse *horse, int age)
{
  g_autofree char *born = g_strdup_printf ("%d-02-01", chb_date_year (chb_campaign_of (horse)->today) - age);

  chb_test_edit (horse, "born", born);
}

static void
worth_follows_initiative_and_age (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbHorse *horse = chb_knight_horse (chb_test_plain (campaign, "Aldo"));

  g_assert_cmpint (chb_horse_worth (horse), ==, 600 * CHB_PENNY);
  chb_test_edit (horse, "initiative", "48");
  set_age (horse, 12);
  g_assert_cmpint (chb_horse_worth (horse), ==, 720 * CHB_PENNY);
  set_age (horse, 15);
  g_assert_cmpint (chb_horse_worth (horse), ==, 504 * CHB_PENNY);
  set_age (horse, 25);
  g_assert_cmpint (chb_horse_worth (horse), ==, 0);
}

static void
a_horse_is_ridden_from_four_until_eighteen (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  ChbHorse *horse = chb_knight_horse (aldo);

  for (int age = 0; age < 25; age++)
    {
      set_age (horse, age);
      g_assert_cmpint (chb_knight_horse (aldo) == horse, ==, age >= 4 && age < 18);
    }
}

static void
generated_horses_differ_and_all_die_by_twenty_eight (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  guint initiatives = 0, endurances = 0;
  int living = 0;

  CHB_ASSERT_OK (chb_generate_people, campaign, 50, 0);
  CHB_FOREACH (ChbHorse, horse, campaign)
    {
      const ChbGear *kind = chb_possession_gear (horse);

      g_assert_cmpint (ABS (horse->initiative - kind->initiative), <=, 5);
      g_assert_cmpint (ABS (horse->endurance - kind->endurance), <=, 2);
      g_assert_cmpint (ABS (horse->dodge - kind->dodge), <=, 5);
      g_assert_true (chb_horse_is_fit (horse));
      initiatives |= CHB_BIT (horse->initiative - kind->initiative + 5);
      endurances |= CHB_BIT (horse->endurance - kind->endurance + 2);
    }
  g_assert_cmphex (initiatives & 0x1FCU, ==, 0x1FC);
  g_assert_cmphex (endurances, ==, 0x1F);
  for (int year = 0; year < 26; year++)
    CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_FOREACH (ChbHorse, horse, campaign)
    if (!horse->dead)
      {
        living += chb_parent (horse) ? 1 : 0;
        g_assert_cmpint (chb_horse_age (horse), <, 28);
        g_assert_true (!chb_parent (horse) || chb_horse_age (horse) < 18);
      }
  g_assert_cmpint (living, >=, 50);
}

static void
the_fair_offers_a_dozen_and_what_knights_sell (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");
  ChbHorse *early = chb_knight_horse (aldo), *late = chb_knight_horse (bren);
  g_autoptr (GPtrArray) first = NULL, second = NULL, after = NULL;
  ChbMoney purse;

  CHB_ASSERT_OK (chb_hand_over, early, 1, NULL, 600 * CHB_PENNY);
  g_assert_false (chb_fair_buy (early, aldo, 0, NULL));
  chb_test_advance (campaign, chb_date (720, 5, 14) - campaign->today);
  first = chb_fair_horses (campaign);
  g_assert_cmpuint (first->len, ==, 12);
  g_assert_true (g_ptr_array_find (first, early, NULL));
  CHB_ASSERT_OK (chb_hand_over, late, 1, NULL, 600 * CHB_PENNY);
  purse = chb_knight_balance (aldo);
  g_assert_false (chb_fair_buy (late, aldo, purse + 1, NULL));
  CHB_ASSERT_OK (chb_fair_buy, late, aldo, 500 * CHB_PENNY);
  g_assert_true (chb_knight_horse (aldo) == late);
  g_assert_cmpint (chb_knight_balance (aldo), ==, purse - 500 * CHB_PENNY);
  g_assert_false (chb_fair_buy (late, bren, 0, NULL));
  chb_test_assert_sound (campaign);
  chb_history_undo (campaign);
  second = chb_fair_horses (campaign);
  g_assert_cmpuint (second->len, ==, 13);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  after = chb_fair_horses (campaign);
  g_assert_cmpuint (after->len, ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (owners_follow_each_other_and_a_disguised_one_is_left_out);
  CHB_ADD_TEST (a_horse_keeps_its_bouts_unless_they_betray_their_rider);
  CHB_ADD_TEST (worth_follows_initiative_and_age);
  CHB_ADD_TEST (a_horse_is_ridden_from_four_until_eighteen);
  CHB_ADD_TEST (generated_horses_differ_and_all_die_by_twenty_eight);
  CHB_ADD_TEST (the_fair_offers_a_dozen_and_what_knights_sell);
  return g_test_run ();
}

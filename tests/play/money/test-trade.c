#include "campaign/chb-ledger-as-of.h"
#include "model/records/chb-debt.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-purse.h"
#include "support/chb-test-acts.h"

static int
lances (const ChbKnight *knight)
{
  return chb_possessions_count_role (knight, CHB_ROLE_LANCE);
}

static void
a_purchase_is_paid_in_full_or_refused (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");

  CHB_ASSERT_REFUSED ("Plain", chb_buy, knight, chb_test_gear ("jousting-lance"), 6, 360 * CHB_PENNY + 1,
                      NULL);
  g_assert_cmpint (lances (knight), ==, 12);
  CHB_ASSERT_OK (chb_buy, knight, chb_test_gear ("jousting-lance"), 6, 360 * CHB_PENNY, NULL);
  g_assert_cmpint (lances (knight), ==, 18);
  g_assert_cmpint (chb_knight_balance (knight), ==, 0);
}

static void
a_sold_horse_keeps_its_wounds (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *seller = chb_test_plain (campaign, "Seller"), *buyer = chb_test_plain (campaign, "Buyer");
  ChbHorse *horse = chb_knight_horse (seller);

  chb_test_wound (horse, CHB_SEVERITY_MINOR, 4);
  chb_prefer (horse);
  CHB_ASSERT_REFUSED ("Buyer", chb_hand_over, horse, 1, buyer, 600 * CHB_PENNY);
  CHB_ASSERT_OK (chb_hand_over, horse, 1, buyer, 100 * CHB_PENNY);
  g_assert_true (chb_parent (horse) == buyer);
  g_assert_null (chb_knight_horse (seller));
  g_assert_cmpint (chb_open_wounds (horse).points, ==, 4);
  g_assert_cmpint (chb_knight_balance (seller), ==, 460 * CHB_PENNY);
  g_assert_cmpint (chb_knight_balance (buyer), ==, 260 * CHB_PENNY);
}

static void
part_of_a_bundle_can_be_given (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *giver = chb_test_plain (campaign, "Giver"), *friend = chb_test_plain (campaign, "Friend");

  CHB_ASSERT_REFUSED ("12", chb_hand_over, chb_knight_lance (giver), 13, friend, 0);
  CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (giver), 5, friend, 0);
  g_assert_cmpint (lances (giver), ==, 7);
  g_assert_cmpint (lances (friend), ==, 17);
}

static void
equipping_gives_just_the_kit (void)
{
  const int expected[CHB_N_KITS][4] = { { 0, 0, 0, 0 }, { 3, 0, 1, 1 }, { 12, 1, 0, 1 }, { 24, 1, 1, 1 } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_veteran (campaign, "Veteran");

  for (ChbKit kit = 0; kit < CHB_N_KITS; kit++)
    {
      chb_equip (knight, kit);
      g_assert_cmpint (lances (knight), ==, expected[kit][0]);
      g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_WAR_HORSE), ==, expected[kit][1]);
      g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_RIDING_HORSE), ==, expected[kit][2]);
      g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_SHIELD), ==, expected[kit][3]);
    }
  g_assert_cmpint (chb_knight_balance (knight), ==, 20 * CHB_POUND);
}

static void
a_loan_is_a_debt_until_it_is_repaid (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *lender = chb_test_plain (campaign, "Lender"), *debtor = chb_test_plain (campaign, "Debtor");
  ChbDebt *debt;

  CHB_ASSERT_REFUSED ("Lender", chb_lend, campaign, chb_id (lender), chb_id (debtor), 2 * CHB_POUND, 30, "");
  g_assert_cmpint (chb_debts_as_of (debtor, NULL), ==, 0);
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (lender), chb_id (debtor), CHB_POUND, 30, "");
  debt = CHB_FIRST (ChbDebt, campaign);
  g_assert_cmpint (debt->due, ==, campaign->today + 30);
  CHB_ASSERT_OK (chb_repay, debt, 5 * CHB_SHILLING);
  CHB_ASSERT_REFUSED ("15s", chb_repay, debt, CHB_POUND);
  g_assert_cmpint (chb_debts_as_of (debtor, NULL), ==, 15 * CHB_SHILLING);
  g_assert_cmpint (chb_debts_as_of (lender, NULL), ==, 0);
  g_assert_cmpint (chb_knight_balance (lender), ==, 15 * CHB_SHILLING);
}

static void
no_act_loses_coin_or_a_horse (void)
{
  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_entered (seed, 3 + seed % 6);
      ChbRng rng = chb_rng_new (seed, "conservation");

      for (int i = 0; i < 150; i++)
        {
          guint horses = chb_campaign_count (campaign, CHB_KIND_HORSE);

          chb_test_act (campaign, &rng);
          g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_HORSE), >=, horses);
          if (i % 10 == 9)
            chb_test_assert_sound (campaign);
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_purchase_is_paid_in_full_or_refused);
  CHB_ADD_TEST (a_sold_horse_keeps_its_wounds);
  CHB_ADD_TEST (part_of_a_bundle_can_be_given);
  CHB_ADD_TEST (equipping_gives_just_the_kit);
  CHB_ADD_TEST (a_loan_is_a_debt_until_it_is_repaid);
  CHB_ADD_TEST (no_act_loses_coin_or_a_horse);
  return g_test_run ();
}

#include "campaign/chb-amendment.h"
#include "campaign/chb-ledger-as-of.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-purse.h"
#include "support/chb-test-play.h"

static guint
count_of (const GArray *preview, ChbConsequenceKind kind)
{
  guint count = 0;

  for (guint i = 0; i < preview->len; i++)
    count += g_array_index (preview, ChbConsequence, i).kind == kind;
  return count;
}

static ChbCampaign *
played (gint64 seed, int knights)
{
  ChbCampaign *campaign = chb_test_drawn (seed, knights);

  chb_test_run (campaign);
  return campaign;
}

static void
the_preview_lists_what_a_replay_takes_back_in_one_step (void)
{
  g_autoptr (ChbCampaign) campaign = played (1, 8);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  g_autoptr (GArray) preview = chb_correction_preview (bout, CHB_CORRECTION_REPLAY);
  guint wounds = chb_campaign_count (campaign, CHB_KIND_INJURY), voided = 0;
  ChbKnight *champion = chb_event_champion (chb_test_event (campaign));

  g_assert_cmpint (count_of (preview, CHB_CONSEQUENCE_BOUT), ==, 3);
  g_assert_cmpint (count_of (preview, CHB_CONSEQUENCE_PRIZE), ==, 1);
  g_assert_cmpuint (count_of (preview, CHB_CONSEQUENCE_WOUND), >, 0);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==,
                   wounds - count_of (preview, CHB_CONSEQUENCE_WOUND));
  CHB_FOREACH (ChbBout, each, campaign)
    voided += each->voided;
  g_assert_cmpint (voided, ==, 3);
  g_assert_null (chb_event_champion (chb_test_event (campaign)));
  chb_history_undo (campaign);
  g_assert_true (chb_event_champion (chb_test_event (campaign)) == champion);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, wounds);
}

static void
a_replay_restores_both_men_and_rolls_other_dice (void)
{
  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (ChbCampaign) campaign = played (seed, 2);
      ChbBout *bout = chb_test_bout (campaign, 1, 0);
      g_autofree char *first = g_strdup (bout->transcript);

      CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
      CHB_FOREACH (ChbKnight, knight, campaign)
        {
          g_assert_cmpint (knight->state, ==, CHB_STATE_ACTIVE);
          g_assert_cmpint (knight->renown, ==, 0);
          g_assert_cmpint (chb_open_wounds (knight).points, ==, 0);
          g_assert_cmpint (chb_knight_lance (knight)->quantity, ==, 12);
          g_assert_cmpint (chb_knight_shield (knight)->quality, ==, 13);
          g_assert_null (chb_possessions_find_role (knight, CHB_ROLE_PRIZE));
        }
      g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER), ==, 48 * CHB_PENNY);
      chb_test_run (campaign);
      g_assert_cmpstr (bout->transcript, !=, first);
    }
}

static void
a_replay_refunds_what_was_bought_for_the_bout (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  g_autoptr (GArray) preview = NULL;

  CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (knight), 11, NULL, 0);
  chb_test_run (campaign);
  preview = chb_correction_preview (chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
  g_assert_cmpint (count_of (preview, CHB_CONSEQUENCE_PURCHASE), ==, 1);
  CHB_ASSERT_OK (chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
  g_assert_cmpint (chb_knight_balance (knight), ==, 336 * CHB_PENNY);
  g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_LANCE), ==, 1);
}

static void
an_award_moves_the_prize_and_leaves_the_wounds (void)
{
  g_autoptr (ChbCampaign) campaign = played (1, 2);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *winner = chb_bout_winner (bout), *loser = chb_bout_loser (bout);
  guint wounds = chb_campaign_count (campaign, CHB_KIND_INJURY);

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_AWARD);
  g_assert_true (chb_event_champion (chb_test_event (campaign)) == loser);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, wounds);
  g_assert_cmpint (loser->renown, ==, 11);
  g_assert_cmpint (winner->renown, ==, 0);
  g_assert_nonnull (chb_possessions_find_role (loser, CHB_ROLE_PRIZE));
  g_assert_null (chb_possessions_find_role (winner, CHB_ROLE_PRIZE));
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER), ==, (48 - 600) * CHB_PENNY);
}

static void
a_prize_that_was_sold_and_spent_becomes_a_debt (void)
{
  g_autoptr (ChbCampaign) campaign = played (1, 2);
  ChbKnight *champion = chb_event_champion (chb_test_event (campaign));

  CHB_ASSERT_OK (chb_hand_over, chb_possessions_find_role (champion, CHB_ROLE_PRIZE), 1, NULL,
                 600 * CHB_PENNY);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (champion), CHB_ACCOUNT_WORLD, (336 + 500) * CHB_PENNY,
                 "Feast");
  CHB_ASSERT_OK (chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_AWARD);
  g_assert_cmpint (chb_knight_balance (champion), ==, 0);
  g_assert_cmpint (chb_debts_as_of (champion, NULL), ==, 500 * CHB_PENNY);
}

static void
byes_and_closed_tournaments_cannot_be_corrected (void)
{
  g_autoptr (ChbCampaign) campaign = played (1, 3);

  CHB_ASSERT_REFUSED ("finished", chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_REFUSED ("closed", chb_correct, chb_test_bout (campaign, 1, 1), CHB_CORRECTION_REPLAY);
}

static void
replaying_after_the_lances_were_sold_makes_none_for_the_buyer (void)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (ChbCampaign) campaign = played (seed, 2);
      ChbKnight *seller = CHB_FIRST (ChbKnight, campaign), *buyer = chb_test_plain (campaign, "Buyer");
      int left = chb_knight_lance (seller)->quantity;

      CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (seller), left, buyer, 0);
      CHB_ASSERT_OK (chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
      g_assert_cmpint (chb_possessions_count_role (buyer, CHB_ROLE_LANCE), ==, 12 + left);
      g_assert_cmpint (chb_possessions_count_role (seller, CHB_ROLE_LANCE), ==, 12 - left);
    }
}

static void
a_prize_that_was_spent_is_owed_only_once (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *winner = chb_test_plain (campaign, "Plain");
  ChbEvent *event = chb_event_find (CHB_FIRST (ChbTournament, campaign), "log");

  CHB_ASSERT_OK (chb_enter, event, winner);
  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &(ChbBout *){ NULL });
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (winner), CHB_ACCOUNT_WORLD, chb_knight_balance (winner),
                 "");
  CHB_ASSERT_OK (chb_correct, CHB_FIRST_OF (ChbBout, event), CHB_CORRECTION_REPLAY);
  g_assert_cmpint (chb_debts_as_of (winner, NULL), ==, 5 * CHB_SHILLING);
  g_assert_cmpint (chb_knight_balance (winner), ==, 0);
  g_assert_null (chb_event_prize (event));
}

static void
an_amendment_stands_whole_through_a_replay (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *payer = chb_bout_person (bout, CHB_SIDE_A);
  ChbAmendment amendment = {
    "Wrong shield", NULL, 0, chb_id (payer), bout->side[CHB_SIDE_B], chb_knight_balance (payer) + CHB_POUND
  };

  CHB_ASSERT_OK (chb_enter_outcome, bout, payer, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_amend, bout, &amendment);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpint (chb_knight_balance (payer), ==, 0);
  g_assert_cmpint (chb_debts_as_of (payer, NULL), ==, CHB_POUND);
}

static void
a_shield_that_was_sold_on_stays_with_its_buyer (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *seller = chb_bout_person (bout, CHB_SIDE_A), *buyer = chb_test_plain (campaign, "Buyer");
  const ChbGear *gear = chb_possession_gear (chb_knight_shield (seller));
  ChbMoney before = chb_knight_balance (seller);
  ChbWeapon *shield;

  CHB_ASSERT_OK (chb_hand_over, chb_knight_shield (seller), 1, NULL, 0);
  CHB_ASSERT_OK (chb_buy, seller, gear, 1, gear->price, bout);
  shield = chb_knight_shield (seller);
  CHB_ASSERT_OK (chb_enter_outcome, bout, seller, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_hand_over, shield, 1, buyer, gear->price);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_true (chb_parent (shield) == buyer);
  g_assert_cmpint (shield->quantity, ==, 1);
  g_assert_cmpint (chb_knight_balance (seller), ==, before);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_preview_lists_what_a_replay_takes_back_in_one_step);
  CHB_ADD_TEST (a_replay_restores_both_men_and_rolls_other_dice);
  CHB_ADD_TEST (a_replay_refunds_what_was_bought_for_the_bout);
  CHB_ADD_TEST (an_award_moves_the_prize_and_leaves_the_wounds);
  CHB_ADD_TEST (a_prize_that_was_sold_and_spent_becomes_a_debt);
  CHB_ADD_TEST (byes_and_closed_tournaments_cannot_be_corrected);
  CHB_ADD_TEST (replaying_after_the_lances_were_sold_makes_none_for_the_buyer);
  CHB_ADD_TEST (a_prize_that_was_spent_is_owed_only_once);
  CHB_ADD_TEST (an_amendment_stands_whole_through_a_replay);
  CHB_ADD_TEST (a_shield_that_was_sold_on_stays_with_its_buyer);
  return g_test_run ();
}

#include "campaign/chb-ledger-as-of.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-betting.h"
#include "support/chb-test-play.h"

#define PENCE(person) (chb_knight_balance (person) / CHB_PENNY)

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *dunn, *rich; /* onlookers, with 360d each */
  ChbBout *bout;
  ChbKnight *a, *b;
} Table;

static void
clear_table (Table *table)
{
  chb_test_assert_sound (table->campaign);
  g_object_unref (table->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

static Table
table_of (int knights)
{
  Table table = { chb_test_drawn (1, knights) };

  table.dunn = chb_test_plain (table.campaign, "Dunn");
  table.rich = chb_test_plain (table.campaign, "Rich");
  table.bout = chb_bouts_first_open (chb_test_event (table.campaign));
  table.a = chb_bout_person (table.bout, CHB_SIDE_A);
  table.b = chb_bout_person (table.bout, CHB_SIDE_B);
  return table;
}

/* Dunn's 12d on the first named, at 3 to 1. */
static ChbWagerTerms
terms_of (const Table *table, const ChbBout *bout, const ChbKnight *layer)
{
  return (ChbWagerTerms){
    chb_test_event (table->campaign), bout, table->a, table->dunn, layer, 12 * CHB_PENNY, { 3, 1 }
  };
}

static ChbWager *
place (const Table *table, const ChbBout *bout, const ChbKnight *layer)
{
  ChbWagerTerms terms = terms_of (table, bout, layer);
  ChbWager *wager;

  CHB_ASSERT_OK (wager = chb_wager_place, &terms);
  return wager;
}

static void
assert_pence (const Table *table, int dunn, int rich, int bookmaker)
{
  g_assert_cmpint (PENCE (table->dunn), ==, dunn);
  g_assert_cmpint (PENCE (table->rich), ==, rich);
  g_assert_cmpint (chb_account_balance (table->campaign, CHB_ACCOUNT_BOOKMAKER), ==, bookmaker * CHB_PENNY);
}

static void
give (ChbBout *bout, ChbKnight *winner)
{
  CHB_ASSERT_OK (chb_enter_outcome, bout, winner, CHB_ENDING_UNHORSED);
}

static void
the_bookmaker_pays_a_winner_and_keeps_a_losers_stake (void)
{
  g_auto (Table) table = table_of (4);
  const ChbWager *wager = place (&table, table.bout, NULL);

  assert_pence (&table, 348, 360, 12);
  give (table.bout, table.a);
  g_assert_cmpint (wager->state, ==, CHB_WAGER_WON);
  assert_pence (&table, 396, 360, -36);
  chb_history_undo (table.campaign);
  give (table.bout, table.b);
  g_assert_cmpint (wager->state, ==, CHB_WAGER_LOST);
  assert_pence (&table, 348, 360, 12);
}

static void
both_sides_of_a_private_wager_are_held (void)
{
  g_auto (Table) table = table_of (4);

  place (&table, table.bout, table.rich);
  assert_pence (&table, 348, 324, 48);
  give (table.bout, table.a);
  assert_pence (&table, 396, 324, 0);
  chb_history_undo (table.campaign);
  give (table.bout, table.b);
  assert_pence (&table, 348, 372, 0);
}

static void
a_walkover_returns_the_stakes (void)
{
  g_auto (Table) table = table_of (4);
  const ChbWager *wager = place (&table, table.bout, table.rich);

  CHB_ASSERT_OK (chb_set_standing, chb_test_event (table.campaign), table.b, CHB_STANDING_WITHDRAWN);
  g_assert_cmpint (wager->state, ==, CHB_WAGER_RETURNED);
  assert_pence (&table, 360, 360, 0);
}

static void
a_voided_result_returns_the_stakes_for_good (void)
{
  for (ChbCorrection correction = CHB_CORRECTION_REPLAY; correction <= CHB_CORRECTION_AWARD; correction++)
    {
      g_auto (Table) table = table_of (4);
      const ChbWager *wager = place (&table, table.bout, table.rich);
      g_autoptr (GArray) preview = NULL;

      give (table.bout, table.a);
      preview = chb_correction_preview (table.bout, correction);
      CHB_ASSERT_HAS (g_array_index (preview, ChbConsequence, preview->len - 1).text, "at 3 to 1, and won");
      CHB_ASSERT_OK (chb_correct, table.bout, correction);
      assert_pence (&table, 360, 360, 0);
      chb_test_run (table.campaign);
      g_assert_cmpint (wager->state, ==, CHB_WAGER_RETURNED);
      assert_pence (&table, 360, 360, 0);
    }
}

static void
winnings_that_were_spent_become_a_debt (void)
{
  g_auto (Table) table = table_of (4);

  place (&table, table.bout, NULL);
  give (table.bout, table.a);
  CHB_ASSERT_OK (chb_pay_by_hand, table.campaign, chb_id (table.dunn), CHB_ACCOUNT_WORLD, 396 * CHB_PENNY,
                 "");
  CHB_ASSERT_OK (chb_correct, table.bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpint (PENCE (table.dunn), ==, 0);
  g_assert_cmpint (chb_debts_as_of (table.dunn, NULL), ==, 36 * CHB_PENNY);
}

static void
a_wager_on_the_event_waits_for_its_end (void)
{
  g_auto (Table) table = table_of (4);
  const ChbWager *wager = place (&table, NULL, NULL);
  ChbBout *other = chb_test_bout (table.campaign, 1, 1), *final = chb_test_bout (table.campaign, 2, 0);

  give (table.bout, table.b);
  CHB_ASSERT_OK (chb_correct, table.bout, CHB_CORRECTION_AWARD);
  give (other, chb_bout_person (other, CHB_SIDE_A));
  g_assert_cmpint (wager->state, ==, CHB_WAGER_OPEN);
  give (final, table.a);
  assert_pence (&table, 396, 360, -36);
  chb_history_undo (table.campaign);
  give (final, chb_bout_winner (other));
  assert_pence (&table, 348, 360, 12);
  CHB_ASSERT_OK (chb_correct, other, CHB_CORRECTION_REPLAY);
  assert_pence (&table, 360, 360, 0);
}

static void
a_pairing_that_is_unmade_returns_its_stakes (void)
{
  g_auto (Table) table = table_of (4);
  const ChbWager *on_bout = place (&table, table.bout, NULL), *on_event = place (&table, NULL, NULL);

  g_assert_false (chb_draw_has_begun (chb_test_event (table.campaign)));
  CHB_ASSERT_OK (chb_draw_swap, chb_test_event (table.campaign), table.b,
                 chb_bout_person (chb_test_bout (table.campaign, 1, 1), CHB_SIDE_A));
  g_assert_cmpint (on_bout->state, ==, CHB_WAGER_RETURNED);
  g_assert_cmpint (on_event->state, ==, CHB_WAGER_OPEN);
  CHB_ASSERT_OK (chb_occasion_drop, CHB_FIRST_OF (ChbOccasion, chb_test_event (table.campaign)));
  assert_pence (&table, 360, 360, 0);
}

static void
a_backed_man_who_never_rides_loses_nothing (void)
{
  g_auto (Table) table = table_of (4);

  place (&table, NULL, NULL);
  CHB_ASSERT_OK (chb_set_standing, chb_test_event (table.campaign), table.a, CHB_STANDING_WITHDRAWN);
  chb_test_run (table.campaign);
  assert_pence (&table, 360, 360, 0);
}

static void
a_bad_wager_is_refused_and_moves_nothing (void)
{
  g_auto (Table) table = table_of (4);
  ChbWagerTerms terms = terms_of (&table, table.bout, table.rich);

  terms.stake = 121 * CHB_PENNY;
  CHB_ASSERT_REFUSED ("Rich has only", chb_wager_place, &terms);
  terms.stake = 0;
  CHB_ASSERT_REFUSED ("more than nothing", chb_wager_place, &terms);
  terms = terms_of (&table, table.bout, table.dunn);
  CHB_ASSERT_REFUSED ("two different", chb_wager_place, &terms);
  terms = terms_of (&table, chb_test_bout (table.campaign, 1, 1), NULL);
  CHB_ASSERT_REFUSED ("is not in this bout", chb_wager_place, &terms);
  terms = terms_of (&table, table.bout, NULL);
  terms.price = (ChbPrice){ 0 };
  CHB_ASSERT_REFUSED ("offers no odds", chb_wager_place, &terms);
  give (table.bout, table.a);
  terms = terms_of (&table, table.bout, NULL);
  CHB_ASSERT_REFUSED ("yet to fight", chb_wager_place, &terms);
  assert_pence (&table, 360, 360, 0);
  g_assert_null (CHB_FIRST (ChbWager, table.campaign));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_bookmaker_pays_a_winner_and_keeps_a_losers_stake);
  CHB_ADD_TEST (both_sides_of_a_private_wager_are_held);
  CHB_ADD_TEST (a_walkover_returns_the_stakes);
  CHB_ADD_TEST (a_voided_result_returns_the_stakes_for_good);
  CHB_ADD_TEST (winnings_that_were_spent_become_a_debt);
  CHB_ADD_TEST (a_wager_on_the_event_waits_for_its_end);
  CHB_ADD_TEST (a_pairing_that_is_unmade_returns_its_stakes);
  CHB_ADD_TEST (a_backed_man_who_never_rides_loses_nothing);
  CHB_ADD_TEST (a_bad_wager_is_refused_and_moves_nothing);
  return g_test_run ();
}

/* The recap, as it is read aloud. */
#include "campaign/chb-calendar.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/months/chb-pastimes.h"
#include "play/challenge/chb-duel.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-treatment.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-report.h"

static ChbKnight *
add_player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = chb_test_plain (campaign, name);

  chb_test_edit (person, "player", "yes");
  return person;
}

static char *
recap (const ChbCampaign *campaign, ChbAudience audience, int year)
{
  ChbReportRequest request = chb_test_request (campaign, audience, NULL);

  request.year = year;
  return chb_test_rows ("recap", request);
}

static void
write_entry (ChbCampaign *campaign, const char *words, gboolean is_public)
{
  CHB_ASSERT_OK (chb_journal_write, campaign, &(ChbNoteDraft){ words, campaign->today, is_public });
}

static void
assert_in_order (const char *text, const char *const *parts)
{
  for (; *parts; parts++)
    {
      CHB_ASSERT_HAS (text, *parts);
      text = strstr (text, *parts) + strlen (*parts);
    }
}

static void
it_says_what_was_bought_lost_and_promised (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = chb_test_veteran (campaign, "Bren");
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, aldo);
  g_autofree char *text = NULL;
  ChbRansom *ransom;

  chb_test_edit (aldo, "sex", "female");
  chb_test_edit (horse, "name", "Ember");
  for (int i = 0; i < 2; i++)
    CHB_ASSERT_OK (chb_buy, aldo, chb_possession_gear (chb_possessions_find_role (aldo, CHB_ROLE_LANCE)), 2,
                   CHB_SHILLING, NULL);
  chb_test_advance (campaign, 1);
  CHB_ASSERT_OK (ransom = chb_ransom_enter, aldo, bren, 5 * CHB_POUND, chb_date (720, 9, 3), "");
  CHB_ASSERT_OK (chb_ransom_settle, ransom,
                 &(ChbSettlement){ CHB_POUND, &(ChbGoods){ horse, 1, 2 * CHB_POUND }, 1 });
  text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0);
  assert_in_order (
      text,
      CHB_ARGV (
          "Dame Aldo spends 2s on 4 × ", "|\n",
          "Dame Aldo is taken prisoner by Baron Bren, and promises a ransom of £5. She pays £1 of ransom to Baron Bren, and gives up her horse Ember in ransom.|",
          "Still Owed|\nDame Aldo owes £2 to Baron Bren by 3 Savor.|"));
  CHB_ASSERT_LACKS (text, " for goods");
}

static void
months_of_one_kind_are_one_sentence (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_realm_set_liege, aldo, chb_test_veteran (campaign, "Bren"));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 60, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  chb_end_game_night (campaign);
  CHB_ASSERT_OK (chb_pastime_choose, aldo, CHB_PASTIME_SERVICE, "", FALSE);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 95, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_HAS (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                  "Sir Aldo serves Baron Bren for 3 months");
  CHB_ASSERT_LACKS (text, "for 1 month");
  CHB_ASSERT_LACKS (text, "receives");
}

static void
a_loan_between_players_is_told_once (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = add_player (campaign, "Bren");
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_lend, campaign, chb_id (aldo), chb_id (bren), CHB_POUND, 30, "");
  CHB_ASSERT_HAS (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0), "Sir Bren borrows £1 from Sir Aldo.|");
  CHB_ASSERT_LACKS (text, "lends");
  CHB_ASSERT_LACKS (text, "is owed");
}

static void
the_gms_words_stand_among_the_deeds_in_order_of_time (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *first = CHB_FIRST (ChbKnight, campaign);
  g_autofree char *text = NULL, *gm = NULL, *page = NULL;

  chb_test_edit (first, "player", "yes");
  write_entry (campaign, "Rain at *dawn*.\n\n- Mud\n- More mud", TRUE);
  write_entry (campaign, "The girth was cut.", FALSE);
  CHB_ASSERT_OK (chb_enter_outcome, chb_test_bout (campaign, 1, 0), first, CHB_ENDING_UNHORSED);
  write_entry (campaign, "They feast until late.", TRUE);
  CHB_ASSERT_OK (chb_journal_sum_up, campaign, NULL, "A Wet Day", "In which a title is won.", TRUE);
  write_entry (campaign, "A letter comes.", TRUE);
  assert_in_order (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                   CHB_ARGV ("\nA Wet Day|", "In which a title is won.", "Rain at dawn.|\nMud|",
                             "The Joust: Sir Rider 1 wins the final against Sir Rider 2",
                             "is proclaimed champion", "They feast until late.", "A letter comes."));
  CHB_ASSERT_LACKS (text, "girth");
  CHB_ASSERT_HAS (gm = recap (campaign, CHB_AUDIENCE_GM, 0), "[Secret] The girth was cut.");
  CHB_ASSERT_HAS (page = chb_test_html ("recap", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL)),
                  "Rain at <em>dawn</em>.");
}

static void
a_year_has_its_own_nights_and_no_others (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *first = NULL, *second = NULL, *latest = NULL;

  add_player (campaign, "Aldo");
  write_entry (campaign, "Spring.", TRUE);
  CHB_ASSERT_OK (chb_journal_sum_up, campaign, NULL, "Setting Out", "", TRUE);
  write_entry (campaign, "Summer.", TRUE);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, CHB_DAYS_IN_YEAR, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  write_entry (campaign, "Another spring.", TRUE);
  assert_in_order (first = recap (campaign, CHB_AUDIENCE_PLAYERS, 720),
                   CHB_ARGV ("The Year 720", "Game night 1: Setting Out", "Spring.", "Game night 2",
                             "Summer.", "The Joust"));
  CHB_ASSERT_LACKS (first, "Another");
  CHB_ASSERT_HAS (second = recap (campaign, CHB_AUDIENCE_PLAYERS, 721), "Another spring.");
  CHB_ASSERT_LACKS (second, "Summer");
  CHB_ASSERT_LACKS (second, "The Joust");
  assert_in_order (latest = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                   CHB_ARGV ("Summer.", "Another spring."));
  CHB_ASSERT_LACKS (latest, "Spring.");
}

static void
a_tournament_for_four_players_fits_a_page (void)
{
  for (int seed = 1; seed <= 3; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      g_autofree char *text = NULL;

      for (const char *const *name = CHB_ARGV ("Aldo", "Bren", "Cerys", "Dagald"); *name; name++)
        chb_test_edit (chb_test_veteran (campaign, *name), "player", "yes");
      CHB_ASSERT_OK (chb_generate_people, campaign, 40, 4);
      CHB_ASSERT_OK (chb_calendar_play_year, campaign);
      text = chb_test_printed ("recap", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
      assert_in_order (text, CHB_ARGV ("The Joust: Baron Aldo", "Baron Dagald", "The Grand Melee",
                                       "Meanwhile", "Page 1 of 1"));
      CHB_ASSERT_LACKS (text, " IP");
    }
}

static void
what_a_player_does_in_disguise_is_not_told_as_his (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  g_autofree char *text = NULL, *own = NULL;

  chb_test_edit (aldo, "alias", "Greycloak");
  CHB_ASSERT_OK (chb_generate_people, campaign, 20, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (aldo, "alias", "");
  CHB_ASSERT_LACKS (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0), "Aldo");
  CHB_ASSERT_LACKS (text, "The Joust: ");
  CHB_ASSERT_HAS (own = chb_test_rows ("recap", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, aldo)),
                  "The Joust: Sir Aldo");
}

static void
credit_and_forfeits_after_a_night_has_ended_belong_to_the_next (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = chb_test_veteran (campaign, "Bren");
  gpointer lance = chb_possessions_find_role (aldo, CHB_ROLE_LANCE);
  g_autofree char *year = NULL, *latest = NULL;
  ChbRansom *ransom;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, aldo, bren, 5 * CHB_POUND, chb_date (720, 9, 3), "");
  CHB_ASSERT_OK (chb_buy_on_credit, aldo, chb_possession_gear (lance), 2, CHB_SHILLING, 30);
  chb_end_game_night (campaign);
  CHB_ASSERT_OK (chb_buy_on_credit, aldo, chb_possession_gear (lance), 3, 4 * CHB_SHILLING, 30);
  CHB_ASSERT_OK (chb_ransom_settle, ransom, &(ChbSettlement){ 0, &(ChbGoods){ lance, 1, CHB_SHILLING }, 1 });
  assert_in_order (year = recap (campaign, CHB_AUDIENCE_PLAYERS, 720),
                   CHB_ARGV ("Game night 1", "runs up a debt of 1s for 2 × ", "Game night 2", "forfeits ",
                             "runs up a debt of 4s for 3 × "));
  CHB_ASSERT_LACKS (latest = recap (campaign, CHB_AUDIENCE_PLAYERS, 0), "taken prisoner");
}

static void
two_horses_are_horses (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = chb_test_veteran (campaign, "Bren");
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_buy, aldo, chb_possession_gear (CHB_FIRST_OF (ChbHorse, aldo)), 1, 0, NULL);
  for (const char *const *name = CHB_ARGV ("Ember", "Ash"); *name; name++)
    {
      chb_test_edit (CHB_FIRST_OF (ChbHorse, aldo), "name", *name);
      CHB_ASSERT_OK (chb_hand_over, CHB_FIRST_OF (ChbHorse, aldo), 1, bren, 0);
    }
  CHB_ASSERT_HAS (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0), "parts with his horses Ember and Ash");
}

static void
a_surety_promises_and_then_pays (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren"),
            *lender = chb_test_veteran (campaign, "Cadoc");
  g_autofree char *before = NULL, *after = NULL;

  /* After the incomes, so that the debtor stays penniless. */
  CHB_ASSERT_OK (chb_calendar_advance, campaign, chb_date (720, 7, 2) - campaign->today, CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  chb_end_game_night (campaign);
  CHB_ASSERT_OK (chb_loan_make, campaign,
                 &(ChbLoan){ chb_id (lender), chb_id (bren), CHB_SHILLING, 1, { .surety = chb_id (aldo) } });
  CHB_ASSERT_HAS (before = recap (campaign, CHB_AUDIENCE_PLAYERS, 0), "Sir Aldo stands surety for Sir Bren.");
  CHB_ASSERT_OK (chb_buy, bren, chb_possession_gear (chb_knight_lance (bren)), 1, chb_knight_balance (bren),
                 NULL);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 120, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_HAS (after = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                  "Sir Aldo pays 1s to Baron Cadoc, as surety for Sir Bren.");
  CHB_ASSERT_LACKS (after, "pays back");
}

static void
care_and_lasting_harm_are_told_without_figures (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  g_autofree char *text = NULL;
  ChbDeed *harm;

  chb_test_wound (aldo, CHB_SEVERITY_SERIOUS, 12);
  CHB_ASSERT_OK (chb_treat, aldo,
                 &(ChbTreatment){ chb_id (chb_test_veteran (campaign, "Bren")), .fee = CHB_SHILLING });
  CHB_ASSERT_OK (harm = chb_harm_enter, aldo, CHB_AGILITY, NULL);
  chb_test_advance (campaign, 1);
  CHB_ASSERT_OK (chb_harm_remove, harm);
  assert_in_order (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                   CHB_ARGV ("pays 1s for a physician’s care", "is left with lasting harm to his Agility",
                             "Sir Aldo regains some of his lost Agility."));
  CHB_ASSERT_LACKS (text, "by 1");
}

static void
a_duel_is_told_once_between_the_entries_around_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = add_player (campaign, "Bren");
  g_autofree char *text = NULL;

  write_entry (campaign, "Words are had.", TRUE);
  CHB_ASSERT_OK (chb_duel_fight_today, aldo, bren,
                 &(ChbChallengeTerms){ .stake = { CHB_STAKE_COIN, CHB_SHILLING }, .date = campaign->today });
  write_entry (campaign, "They make peace.", TRUE);
  assert_in_order (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                   CHB_ARGV ("Words are had.", "Duel: ", " pays 1s.", "They make peace."));
  CHB_ASSERT_LACKS (strstr (text, " pays 1s.") + strlen (" pays 1s."), "1s");
}

static void
a_refusal_is_told_with_its_reason (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  g_autofree char *text = NULL;

  chb_test_edit (aldo, "outlaw", "yes");
  CHB_ASSERT_OK (chb_generate_people, campaign, 8, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_HAS (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                  "Sir Aldo is turned away from The Joust as an outlaw.");
  CHB_ASSERT_LACKS (text, "is refused");
}

static void
a_forfeit_pledge_is_neither_a_sale_nor_a_ransom (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *lender = chb_test_veteran (campaign, "Cadoc");
  const ChbHorse *horse = CHB_FIRST_OF (ChbHorse, aldo);
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_calendar_advance, campaign, chb_date (720, 7, 2) - campaign->today, CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  chb_end_game_night (campaign);
  CHB_ASSERT_OK (chb_loan_make, campaign,
                 &(ChbLoan){ chb_id (lender), chb_id (aldo), CHB_SHILLING, 1, { .pledge = chb_id (horse) } });
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 31, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  assert_in_order (text = recap (campaign, CHB_AUDIENCE_PLAYERS, 0),
                   CHB_ARGV ("receives", "Sir Aldo forfeits"));
  CHB_ASSERT_LACKS (text, "ransom");
  CHB_ASSERT_LACKS (text, "selling");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (it_says_what_was_bought_lost_and_promised);
  CHB_ADD_TEST (months_of_one_kind_are_one_sentence);
  CHB_ADD_TEST (a_loan_between_players_is_told_once);
  CHB_ADD_TEST (the_gms_words_stand_among_the_deeds_in_order_of_time);
  CHB_ADD_TEST (a_year_has_its_own_nights_and_no_others);
  CHB_ADD_TEST (a_tournament_for_four_players_fits_a_page);
  CHB_ADD_TEST (what_a_player_does_in_disguise_is_not_told_as_his);
  CHB_ADD_TEST (credit_and_forfeits_after_a_night_has_ended_belong_to_the_next);
  CHB_ADD_TEST (two_horses_are_horses);
  CHB_ADD_TEST (a_surety_promises_and_then_pays);
  CHB_ADD_TEST (care_and_lasting_harm_are_told_without_figures);
  CHB_ADD_TEST (a_duel_is_told_once_between_the_entries_around_it);
  CHB_ADD_TEST (a_refusal_is_told_with_its_reason);
  CHB_ADD_TEST (a_forfeit_pledge_is_neither_a_sale_nor_a_ransom);
  return g_test_run ();
}

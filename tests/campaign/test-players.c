/* Nothing is decided for a player character unasked, and nothing happens to one unannounced. */

#include "campaign/chb-calendar.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-recap.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-registration.h"
#include "support/chb-test-play.h"

static ChbKnight *
add_player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *player = chb_test_plain (campaign, name);

  chb_test_edit (player, "player", "yes");
  return player;
}

static ChbEvent *
event_of (const ChbCampaign *campaign, const char *key)
{
  return chb_event_find (CHB_FIRST (ChbTournament, campaign), key);
}

static gpointer
hold (const ChbEvent *event, ChbAttendance attendance)
{
  ChbRecord *halt;

  CHB_ASSERT_OK (chb_calendar_hold, CHB_FIRST_OF (ChbOccasion, event), attendance, &halt);
  return halt;
}

static char *
recap_of (const ChbCampaign *campaign)
{
  return chb_test_news (chb_recap_of_night (campaign, 0, &chb_gm_viewer));
}

static void
no_event_is_drawn_before_the_players_have_been_asked (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbEvent *archery = event_of (campaign, "archery"), *ring = event_of (campaign, "ring");
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  g_assert_null (hold (event_of (campaign, "joust"), CHB_TABLE_ABSENT));
  g_assert_true (hold (archery, CHB_TABLE_PRESENT) == archery);
  g_assert_cmpint (archery->stage, ==, CHB_STAGE_OPEN);

  g_ptr_array_add (chosen, archery);
  CHB_ASSERT_OK (chb_choose_events, chb_parent (archery), aldo, chosen);
  g_assert_null (chb_entrant_find (event_of (campaign, "melee"), aldo));
  g_assert_true (chb_bout_person (hold (archery, CHB_TABLE_PRESENT), CHB_SIDE_A) == aldo);
  g_assert_null (hold (archery, CHB_TABLE_ABSENT));

  /* He is asked once. */
  g_assert_null (hold (ring, CHB_TABLE_PRESENT));
  g_assert_cmpint (ring->stage, ==, CHB_STAGE_FINISHED);
}

static void
one_without_a_horse_pays_nothing_and_is_told_why (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbMark start = chb_mark_now (campaign);
  g_autofree char *told = NULL;

  while (CHB_FIRST_OF (ChbHorse, aldo))
    CHB_ASSERT_OK (chb_hand_over, CHB_FIRST_OF (ChbHorse, aldo), 1, NULL, 0);
  g_assert_true (hold (event_of (campaign, "joust"), CHB_TABLE_PRESENT) == event_of (campaign, "joust"));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (chb_knight_balance (aldo), ==, 360 * CHB_PENNY);
  told = chb_test_news (chb_must_know_since (campaign, &start));
  CHB_ASSERT_HAS (told, "Aldo is refused an entry (The Joust): No horse fit to ride");
  CHB_ASSERT_HAS (told, "Aldo is refused an entry (The Grand Melee): No horse fit to ride");
}

static void
a_knight_who_is_added_by_hand_rides_in_the_joust (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  /* One landless knight in three is rolled poor. */
  for (int i = 0; i < 20; i++)
    CHB_ASSERT_OK (chb_add_person, campaign, "", CHB_RANK_LANDLESS, FALSE);
  CHB_ASSERT_OK (chb_register_everyone, CHB_FIRST (ChbTournament, campaign));
  g_assert_cmpint (chb_entrants_count (event_of (campaign, "joust")), ==, 20);
}

static void
a_captive_player_is_never_traded_unasked (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  int taken = 0, traded = 0, number = 0;

  CHB_ASSERT_OK (chb_generate_people, campaign, 400, 0);
  CHB_FOREACH (ChbKnight, person, campaign)
    chb_test_edit (person, "player", number++ % 4 == 0 ? "yes" : "no");
  /* Encounters are settled by the first blow, or so many friends would rescue nearly everyone. */
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "melee.lead", "1");
  hold (event_of (campaign, "melee"), CHB_TABLE_ABSENT);
  CHB_FOREACH (ChbRansom, ransom, campaign)
    {
      g_assert_false (ransom->traded && chb_ransom_captive (ransom)->player);
      taken += chb_ransom_captive (ransom)->player ? 1 : 0;
      traded += ransom->traded ? 1 : 0;
    }
  g_assert_cmpint (taken, >, 5);
  g_assert_cmpint (traded, >, 5);
}

static void
a_history_says_how_a_captivity_ended (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo"), *bren = add_player (campaign, "Bren");
  g_autoptr (GPtrArray) given = g_ptr_array_new (), received = g_ptr_array_new ();
  g_autofree char *history = NULL, *recap = NULL;
  ChbRansom *ransoms[4];

  for (int i = 0; i < 4; i++)
    CHB_ASSERT_OK (ransoms[i] = chb_ransom_enter, i > 0 ? aldo : bren, i > 0 ? bren : aldo, CHB_POUND,
                   campaign->today + 1, "");
  g_ptr_array_add (given, ransoms[0]);
  g_ptr_array_add (received, ransoms[1]);
  CHB_ASSERT_OK (chb_ransoms_trade, given, received);
  CHB_ASSERT_OK (chb_ransom_pardon, ransoms[2], CHB_POUND);
  CHB_ASSERT_OK (chb_ransom_settle, ransoms[3], &(ChbSettlement){ CHB_POUND });
  history = chb_test_news (chb_chronicle (aldo, &chb_gm_viewer));
  recap = recap_of (campaign);
  CHB_ASSERT_HAS (history, "Aldo is taken by Sir Bren, and goes free in a trade of prisoners");
  CHB_ASSERT_HAS (history, "Aldo is taken by Sir Bren, and released without ransom");
  CHB_ASSERT_HAS (history, "Aldo is taken by Sir Bren, and has settled the ransom");
  CHB_ASSERT_LACKS (history, "held");
  CHB_ASSERT_LACKS (recap, "held");
}

static void
the_recap_tells_a_loan_as_a_loan_and_a_melee_by_its_day (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  g_autofree char *of_loan = NULL, *of_year = NULL;

  CHB_ASSERT_OK (chb_lend, campaign, chb_id (chb_test_veteran (campaign, "Bren")), chb_id (aldo), CHB_POUND,
                 99, "");
  of_loan = recap_of (campaign);
  CHB_ASSERT_HAS (of_loan, "Aldo borrows £1 from Baron Bren");
  CHB_ASSERT_LACKS (of_loan, "receives");
  hold (event_of (campaign, "melee"), CHB_TABLE_ABSENT);
  of_year = recap_of (campaign);
  CHB_ASSERT_HAS (of_year, "The Grand Melee 720, The day");
  CHB_ASSERT_LACKS (of_year, "claim");
}

static void
the_dead_are_neither_drawn_nor_placed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 4);
  ChbEvent *joust = event_of (campaign, "joust"), *melee = event_of (campaign, "melee");
  ChbKnight *early = CHB_FIRST (ChbKnight, campaign), *late = chb_campaign_next (campaign, chb_id (early));
  ChbMark start = chb_mark_now (campaign);
  g_autofree char *told = NULL;

  chb_set_state (early, CHB_STATE_DEAD);
  CHB_ASSERT_OK (chb_draw, joust, CHB_DRAW_RANDOM);
  g_assert_null (chb_entrant_find (joust, early));
  chb_set_state (late, CHB_STATE_DEAD);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (chb_entrant_find (joust, late)->place, ==, 0);
  g_assert_cmpint (chb_entrants_count (melee), ==, 2);
  told = chb_test_news (chb_deaths_since (campaign, &start, &chb_gm_viewer));
  CHB_ASSERT_HAS (told, "Rider 1 dies");
  CHB_ASSERT_HAS (told, "Rider 2 dies");
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (no_event_is_drawn_before_the_players_have_been_asked);
  CHB_ADD_TEST (one_without_a_horse_pays_nothing_and_is_told_why);
  CHB_ADD_TEST (a_knight_who_is_added_by_hand_rides_in_the_joust);
  CHB_ADD_TEST (a_captive_player_is_never_traded_unasked);
  CHB_ADD_TEST (a_history_says_how_a_captivity_ended);
  CHB_ADD_TEST (the_recap_tells_a_loan_as_a_loan_and_a_melee_by_its_day);
  CHB_ADD_TEST (the_dead_are_neither_drawn_nor_placed);
  return g_test_run ();
}

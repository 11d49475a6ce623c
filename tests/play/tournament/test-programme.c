/* The programme, the GM's changes to it, and lesser tourneys. */
#include "play/money/chb-exchequer.h"
#include "play/people/chb-lodging.h"
#include "play/tournament/chb-exchequer-account.h"
#include "support/chb-test-play.h"

static ChbOccasion *
occasion_of (const ChbCampaign *campaign, ChbBusiness business, const char *key)
{
  const ChbTournament *tournament = CHB_FIRST (ChbTournament, campaign);

  return chb_calendar_find (tournament, business, key ? chb_event_find (tournament, key) : NULL);
}

static void
lodging_goes_by_rank_and_wealth_and_favours_by_renown (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTournament *tournament = CHB_FIRST (ChbTournament, campaign);
  ChbKnight *famous = chb_test_plain (campaign, "Famous"), *shamed = chb_test_plain (campaign, "Shamed");
  int favoured = 0;

  chb_test_edit (famous, "renown", "70");
  chb_test_edit (shamed, "renown", "-30");
  CHB_ASSERT_OK (chb_generate_people, campaign, 1000, 20);
  CHB_ASSERT_OK (chb_register_everyone, tournament);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      const ChbEntry *entry = chb_entry_find (tournament, person);
      gboolean is_at_an_inn =
          entry->lodging == CHB_LODGING_KALD_AND_CASTLE || entry->lodging == CHB_LODGING_STANDING_BEAR;

      g_assert_cmpint (entry->lodging == CHB_LODGING_CAER, ==, person->rank <= CHB_RANK_BARON);
      g_assert_cmpint (is_at_an_inn, ==, person->rank > CHB_RANK_BARON && person->wealthy);
      g_assert_cmpint (entry->lodging, !=, CHB_LODGING_NONE);
      g_assert_true (chb_knight_is_gentle (person) || !*entry->favour);
      favoured += *entry->favour ? 1 : 0;
    }
  g_assert_cmpint (ABS (favoured - 300), <, 50);
  g_assert_cmpstr (chb_entry_find (tournament, famous)->favour, !=, "");
  g_assert_cmpstr (chb_entry_find (tournament, shamed)->favour, ==, "");

  g_assert_cmpint (chb_event_eml (chb_test_event (campaign), famous), ==,
                   chb_event_eml (chb_test_event (campaign), shamed));
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.favours-help", "yes");
  g_assert_cmpint (chb_event_eml (chb_test_event (campaign), famous), ==,
                   chb_event_eml (chb_test_event (campaign), shamed) + 5);
}

static void
the_oath_is_sworn_on_the_way_to_the_joust (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);

  g_assert_true (occasion_of (campaign, CHB_BUSINESS_CEREMONY, NULL)->done);
  g_assert_cmpint (occasion_of (campaign, CHB_BUSINESS_CEREMONY, NULL)->date, ==, chb_date (720, 5, 14));
}

static void
a_moved_entry_keeps_its_order_and_its_date (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbOccasion *melee = occasion_of (campaign, CHB_BUSINESS_EVENT, "melee");

  CHB_ASSERT_REFUSED ("cannot come after", chb_occasion_move, melee, chb_date (720, 5, 18), FALSE);
  CHB_ASSERT_REFUSED ("cannot come after", chb_occasion_move, melee, chb_date (720, 5, 12), FALSE);
  CHB_ASSERT_REFUSED ("has passed", chb_occasion_move, melee, chb_date (720, 1, 1), TRUE);
  CHB_ASSERT_REFUSED ("in that year", chb_occasion_move, melee, chb_date (720, 12, 30), TRUE);
  CHB_ASSERT_REFUSED ("already been held", chb_occasion_move,
                      occasion_of (campaign, CHB_BUSINESS_INVITATIONS, NULL), campaign->today + 1, FALSE);
  CHB_ASSERT_OK (chb_occasion_move, melee, chb_date (720, 5, 26), TRUE);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "joust.passes", "9");
  g_assert_cmpint (melee->date, ==, chb_date (720, 5, 26));
  g_assert_cmpint (occasion_of (campaign, CHB_BUSINESS_EVENT, "joust")->date, ==, chb_date (720, 5, 14));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (campaign->today, ==, chb_date (720, 5, 27));
}

static void
a_dropped_event_returns_its_fees_and_can_be_restored (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbOccasion *archery = occasion_of (campaign, CHB_BUSINESS_EVENT, "archery");
  ChbKnight *archer = NULL;

  CHB_ASSERT_OK (archer = chb_add_person, campaign, "Dunn", CHB_RANK_COMMONER, TRUE);
  CHB_ASSERT_OK (chb_enter, chb_occasion_event (archery), archer);
  g_assert_cmpint (chb_knight_balance (archer), ==, 35 * CHB_PENNY);
  CHB_ASSERT_OK (chb_occasion_drop, archery);
  g_assert_cmpint (chb_knight_balance (archer), ==, 36 * CHB_PENNY);
  CHB_ASSERT_REFUSED ("dropped", chb_enter, chb_occasion_event (archery), archer);
  chb_test_assert_sound (campaign);
  CHB_ASSERT_OK (chb_occasion_restore, archery);
  CHB_ASSERT_OK (chb_enter, chb_occasion_event (archery), archer);

  CHB_ASSERT_REFUSED ("Call it off", chb_occasion_drop, occasion_of (campaign, CHB_BUSINESS_CLOSE, NULL));
  CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), CHB_DRAW_RANDOM);
  CHB_ASSERT_OK (chb_begin_bout, chb_test_bout (campaign, 1, 0), CHB_BOTH_SIDES);
  CHB_ASSERT_REFUSED ("has begun", chb_occasion_drop, occasion_of (campaign, CHB_BUSINESS_EVENT, "joust"));
  CHB_ASSERT_REFUSED ("has begun", chb_tournament_call_off, CHB_FIRST (ChbTournament, campaign));
}

static void
a_tournament_that_is_called_off_costs_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 5);

  CHB_ASSERT_OK (chb_tournament_call_off, CHB_FIRST (ChbTournament, campaign));
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER), ==, 0);
  g_assert_cmpint (chb_knight_balance (CHB_FIRST (ChbKnight, campaign)), ==, 360 * CHB_PENNY);
  g_assert_cmpint (chb_calendar_next (campaign)->date, ==, chb_date (721, 4, 23));
  chb_test_assert_sound (campaign);
}

static void
a_lesser_tourney_has_its_own_guests_fees_and_prizes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTourneyPlan plan = { "Kiban", chb_date (720, 4, 28), CHB_BIT (0), 8, 25 };
  g_auto (ChbExchequerAccount) account = { 0 };
  ChbTournament *tourney = NULL;

  for (int i = 0; i < 20; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      chb_test_plain (campaign, name);
    }
  CHB_ASSERT_REFUSED ("at least one event", chb_tourney_plan, campaign,
                      (&(ChbTourneyPlan){ "None", plan.date }));
  CHB_ASSERT_OK (tourney = chb_tourney_plan, campaign, &plan);
  g_assert_true (chb_calendar_current_tournament (campaign) != tourney);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 6, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  g_assert_true (tourney->closed);
  g_assert_true (chb_calendar_current_tournament (campaign) == tourney);
  g_assert_cmpint (chb_entrants_count (CHB_FIRST_OF (ChbEvent, tourney)), ==, 8);
  account = chb_exchequer_account (tourney);
  g_assert_cmpint (account.totals[CHB_HEAD_FEES], ==, 6 * CHB_PENNY * 8);
  g_assert_cmpint (account.totals[CHB_HEAD_COSTS], ==, (1200 + 300 + 8 * 6) * CHB_PENNY);
  g_assert_cmpint (account.totals[CHB_HEAD_PRIZES], ==, 150 * CHB_PENNY);
  g_assert_cmpint (account.result, ==, chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER));

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_true (chb_calendar_current_tournament (campaign) == chb_tournament_for_year (campaign, 720));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TOURNAMENT), ==, 3);
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (lodging_goes_by_rank_and_wealth_and_favours_by_renown);
  CHB_ADD_TEST (the_oath_is_sworn_on_the_way_to_the_joust);
  CHB_ADD_TEST (a_moved_entry_keeps_its_order_and_its_date);
  CHB_ADD_TEST (a_dropped_event_returns_its_fees_and_can_be_restored);
  CHB_ADD_TEST (a_tournament_that_is_called_off_costs_nothing);
  CHB_ADD_TEST (a_lesser_tourney_has_its_own_guests_fees_and_prizes);
  return g_test_run ();
}

/* A tourney of the GM's design. */
#include "campaign/chb-calendar.h"
#include "model/records/chb-item.h"
#include "model/store/chb-change.h"
#include "play/odds/chb-forecast.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-all-play-all-format.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-pairings.h"
#include "play/tournament/chb-programme.h"
#include "play/tournament/chb-registration.h"
#include "play/tourney/chb-guests.h"
#include "play/tourney/chb-tourney-design.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"

static ChbKnight *
rider (const ChbCampaign *campaign, int number)
{
  return CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, number));
}

/* A joust today, for @invited of so many plain @knights. */
static ChbTournament *
plan (ChbCampaign *campaign, int knights, int invited)
{
  ChbTournament *tourney = NULL;

  for (int i = 1; i <= knights; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      chb_test_plain (campaign, name);
    }
  CHB_ASSERT_OK (tourney = chb_tourney_plan, campaign,
                 (&(ChbTourneyPlan){ "Kiban", campaign->today, 1, invited, 25 }));
  return tourney;
}

static void
hold (const ChbTournament *tourney, ChbBusiness business, const ChbEvent *event)
{
  ChbRecord *halt;

  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_find (tourney, business, event), CHB_TABLE_ABSENT, &halt);
}

static void
everyone_meets_everyone_once (void)
{
  for (int entrants = CHB_FEWEST_TO_PLAY_ALL; entrants <= CHB_MOST_TO_PLAY_ALL; entrants++)
    for (int one = 0; one < entrants; one++)
      {
        guint met = CHB_BIT (one);

        for (int round = 0; round < chb_all_play_all_rounds (entrants); round++)
          {
            int other = chb_all_play_all_opponent (entrants, round, one);

            g_assert_false (met & CHB_BIT (other));
            met |= CHB_BIT (other);
            g_assert_true (other == entrants || chb_all_play_all_opponent (entrants, round, other) == one);
          }
        g_assert_cmpuint (met & (CHB_BIT (entrants) - 1), ==, CHB_BIT (entrants) - 1);
      }
}

static void
equal_wins_are_parted_by_their_meeting_and_then_by_wounds (void)
{
  /* 0 and 1 have two wins each, and 1 beat 0; 2 and 3 have one each, and 2 beat 3. */
  ChbScoreTable table = { 4, { 0xC, 0x5, 0x8, 0x2 } }, ring = { 3, { 0x2, 0x4, 0x1 }, { 9, 3, 5 } };
  int places[CHB_MOST_TO_PLAY_ALL];

  chb_score_table_place (&table, places);
  g_assert_true (places[0] == 2 && places[1] == 1 && places[2] == 3 && places[3] == 4);
  chb_score_table_place (&ring, places);
  g_assert_true (places[0] == 2 && places[1] == 1 && places[2] == 2);
}

static void
all_play_all_is_foretold_played_and_corrected (void)
{
  for (int knights = 2; knights <= 7; knights++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (knights);
      ChbTournament *tourney = plan (campaign, knights, knights);
      ChbEvent *joust = CHB_FIRST_OF (ChbEvent, tourney);
      g_autoptr (ChbSimulation) forecast = NULL;
      ChbScoreTable table;
      int renown = 0, fought = 0;

      CHB_ASSERT_OK (chb_event_set_all_play_all, joust, TRUE);
      CHB_ASSERT_OK (chb_register_everyone, tourney);
      if (knights == 3)
        {
          chb_simulation_run (forecast = chb_forecast_new (joust), 1, NULL);
          g_assert_cmpfloat_with_epsilon (
              chb_chance_share (chb_forecast_winning (forecast, rider (campaign, 2))), 1 / 3.0, 0.02);
        }
      hold (tourney, CHB_BUSINESS_EVENT, joust);
      g_assert_cmpuint (chb_record_count_referrers (joust, CHB_KIND_BOUT), ==,
                        (guint) (knights * (knights - 1) / 2));
      g_assert_cmpint (chb_event_is_knockout (joust), ==, knights == 2);
      if (knights == 2)
        continue;
      CHB_ASSERT_OK (chb_correct, CHB_FIRST_OF (ChbBout, joust), CHB_CORRECTION_AWARD);
      g_assert_null (chb_event_champion (joust));
      hold (tourney, CHB_BUSINESS_EVENT, joust);
      CHB_ASSERT_OK (chb_correct, chb_bouts_last (joust), CHB_CORRECTION_REPLAY);
      hold (tourney, CHB_BUSINESS_EVENT, joust);

      table = chb_all_play_all_table (joust);
      CHB_FOREACH_OF (ChbEntrant, entrant, joust)
        {
          g_assert_cmpint (chb_score_table_wins (&table, chb_entrant_index (entrant)), <=,
                           chb_score_table_wins (&table, chb_entrant_index (chb_entrant_find (
                                                             joust, chb_event_champion (joust)))));
          renown += chb_entrant_person (entrant)->renown;
        }
      CHB_FOREACH_OF (ChbBout, bout, joust)
        fought += chb_bout_was_fought (bout) ? 1 : 0;
      g_assert_cmpint (renown, ==, fought + 10);
      chb_test_assert_sound (campaign);
    }
}

static void
fixed_pairs_meet_in_the_first_round (void)
{
  for (int trial = 0; trial < 16; trial++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (trial);
      ChbTournament *tourney = plan (campaign, 6 + trial / 2 + (trial / 2 == 3), 20);
      ChbEvent *joust = CHB_FIRST_OF (ChbEvent, tourney);

      CHB_ASSERT_OK (chb_event_set_all_play_all, joust, trial % 2);
      CHB_ASSERT_REFUSED ("two different", chb_pairing_fix, joust, rider (campaign, 1), rider (campaign, 1));
      CHB_ASSERT_OK (chb_pairing_fix, joust, rider (campaign, 1), rider (campaign, 5));
      CHB_ASSERT_OK (chb_pairing_fix, joust, rider (campaign, 1), rider (campaign, 2));
      CHB_ASSERT_OK (chb_pairing_fix, joust, rider (campaign, 3), rider (campaign, 4));
      CHB_ASSERT_OK (chb_register_everyone, tourney);
      CHB_ASSERT_OK (chb_draw, joust, CHB_DRAW_RANDOM);
      for (int first = 1; first <= 3; first += 2)
        g_assert_true (chb_bouts_first_of (joust, rider (campaign, first))
                       == chb_bouts_first_of (joust, rider (campaign, first + 1)));
      CHB_ASSERT_REFUSED ("draw has been made", chb_pairing_fix, joust, rider (campaign, 1),
                          rider (campaign, 3));
      chb_test_assert_sound (campaign);
    }
}

static void
a_horse_for_a_prize_follows_a_correction (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTournament *tourney = plan (campaign, 2, 2);
  ChbEvent *joust = CHB_FIRST_OF (ChbEvent, tourney);
  ChbBout *final;

  CHB_ASSERT_REFUSED ("what the prize is", chb_event_set_prize, joust,
                      (&(ChbPrize){ CHB_PRIZE_GEAR, 0, "", "" }));
  CHB_ASSERT_OK (chb_event_set_prize, joust, (&(ChbPrize){ CHB_PRIZE_GEAR, 0, "war-horse", "Ember" }));
  hold (tourney, CHB_BUSINESS_EVENT, joust);
  final = chb_bouts_last (joust);
  for (int turn = 0; turn < 2; turn++)
    {
      g_assert_cmpstr (
          chb_possession_title (chb_record_nth_referrer (chb_bout_winner (final), CHB_KIND_HORSE, 1)), ==,
          "Ember");
      g_assert_cmpuint (chb_record_count_referrers (chb_bout_loser (final), CHB_KIND_HORSE), ==, 1);
      g_assert_cmpint (chb_event_prize (joust)->amount, ==, 600 * CHB_PENNY);
      CHB_ASSERT_OK (chb_correct, final, CHB_CORRECTION_AWARD);
    }
  chb_test_assert_sound (campaign);
}

static void
guests_are_picked_by_following_house_rank_and_renown (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTournament *tourney = plan (campaign, 4, 4);
  ChbKnight *baron = chb_test_veteran (campaign, "Baron");
  const ChbHouse *house = NULL;

  CHB_ASSERT_OK (chb_realm_set_liege, rider (campaign, 1), baron);
  CHB_ASSERT_OK (house = chb_realm_found_house, rider (campaign, 2), "Marel");
  chb_test_edit (rider (campaign, 3), "renown", "7");
  {
    const struct
    {
      ChbGuestRule rule;
      int most;
      const ChbKnight *guest;
    } cases[] = {
      { { .lord = chb_id (baron), .ranks = CHB_BIT (CHB_RANK_LANDLESS) }, 9, rider (campaign, 1) },
      { { .house = chb_id (house) }, 9, rider (campaign, 2) },
      { { .by_renown = TRUE }, 1, rider (campaign, 3) },
      { { .ranks = CHB_BIT (CHB_RANK_BARON) }, 9, baron },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (GPtrArray) awaited = NULL;

        CHB_ASSERT_OK (chb_guests_invite, tourney, &cases[i].rule, cases[i].most, TRUE);
        awaited = chb_guests_awaited (tourney);
        g_assert_true (awaited->len == 1 && awaited->pdata[0] == cases[i].guest);
      }
  }
  CHB_ASSERT_REFUSED ("Nobody", chb_guests_invite, tourney, &tourney->guests, 1, FALSE);
  CHB_ASSERT_OK (chb_guest_dismiss, tourney, baron);
  g_assert_null (CHB_FIRST_OF (ChbEntry, tourney));
}

static void
a_design_recurs_with_its_days_fees_prizes_and_a_full_list (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTournament *tourney = plan (campaign, 6, 4), *next;
  ChbTourneyDesign design = { "The Cup", "Kiban", "The Earl", TRUE, 25, TRUE, { [CHB_RANK_LANDLESS] = 28 } };
  ChbEvent *joust = CHB_FIRST_OF (ChbEvent, tourney);
  g_autoptr (GPtrArray) awaited = NULL;
  ChbDate first = campaign->today;
  const ChbItem *cup;

  CHB_ASSERT_OK (chb_tourney_design, tourney, &design);
  CHB_ASSERT_OK (chb_event_set_prize, joust, (&(ChbPrize){ CHB_PRIZE_GEAR, 400, "", "A silver cup" }));
  CHB_ASSERT_OK (chb_tourney_add_event, tourney, chb_event_kind_find ("ring"), first + 2);
  CHB_ASSERT_REFUSED ("on the programme", chb_tourney_add_event, tourney, chb_event_kind_find ("ring"),
                      first);
  hold (tourney, CHB_BUSINESS_EVENT, joust);
  g_assert_cmpint (CHB_FIRST_OF (ChbEntry, tourney)->fee, ==, 28);
  cup = chb_possessions_find_role (chb_event_champion (joust), CHB_ROLE_PRIZE);
  g_assert_true (g_str_equal (chb_possession_title (cup), "A silver cup")
                 && chb_possession_price (cup) == 400);
  chb_set_state (chb_event_champion (joust), CHB_STATE_RETIRED);
  hold (tourney, CHB_BUSINESS_CLOSE, NULL);
  g_assert_cmpint (chb_event_find (tourney, "ring")->stage, ==, CHB_STAGE_FINISHED);

  next = chb_campaign_next (campaign, chb_id (tourney));
  awaited = chb_guests_awaited (next);
  g_assert_true (next->recurs && next->year == 721 && g_str_equal (next->town, "Kiban") && awaited->len == 4);
  g_assert_cmpint (chb_tournament_fee (next, CHB_RANK_LANDLESS), ==, 28);
  g_assert_cmpstr (chb_event_find (next, "joust")->prize.name, ==, "A silver cup");
  g_assert_cmpint (chb_event_date (chb_event_find (next, "ring")), ==, first + 2 + CHB_DAYS_IN_YEAR);
  CHB_ASSERT_REFUSED ("has passed", chb_tourney_copy, tourney, "Again", first);
  CHB_ASSERT_OK (chb_tournament_call_off, next);
  g_assert_null (chb_campaign_next (campaign, chb_id (next)));
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (everyone_meets_everyone_once);
  CHB_ADD_TEST (equal_wins_are_parted_by_their_meeting_and_then_by_wounds);
  CHB_ADD_TEST (all_play_all_is_foretold_played_and_corrected);
  CHB_ADD_TEST (fixed_pairs_meet_in_the_first_round);
  CHB_ADD_TEST (a_horse_for_a_prize_follows_a_correction);
  CHB_ADD_TEST (guests_are_picked_by_following_house_rank_and_renown);
  CHB_ADD_TEST (a_design_recurs_with_its_days_fees_prizes_and_a_full_list);
  return g_test_run ();
}

/* The Grand Melee in a campaign: teams, prisoners, ransoms and the Grand Champion. */
#include "campaign/chb-ledger-as-of.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-teams.h"
#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-campaign.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-betting.h"
#include "support/chb-test-play.h"

static ChbEvent *
melee_of (const ChbCampaign *campaign)
{
  return chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
}

static ChbCampaign *
dealt (gint64 seed, int knights)
{
  ChbCampaign *campaign = chb_test_campaign (seed);

  CHB_ASSERT_OK (chb_generate_people, campaign, knights, 0);
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (melee_of (campaign)));
  CHB_ASSERT_OK (chb_draw, melee_of (campaign), CHB_DRAW_RANDOM);
  return campaign;
}

static ChbBout *
run (ChbEvent *event)
{
  ChbBout *waiting;

  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_PRESENT, CHB_RUN_TO_THE_END, &waiting);
  chb_test_assert_sound (chb_campaign_of (event));
  return waiting;
}

static ChbEntrant *
first_of_team (const ChbEvent *event, ChbTeam team)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->team == team)
      return entrant;
  g_assert_not_reached ();
}

static void
every_knight_enters_and_the_teams_are_even (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 301);
  int lead[CHB_N_RANKS] = { 0 }, all = 0;

  g_assert_cmpint (chb_entrants_count (melee_of (campaign)), ==, 301);
  CHB_FOREACH_OF (ChbEntrant, entrant, melee_of (campaign))
    {
      lead[chb_entrant_person (entrant)->rank] += entrant->team == CHB_TEAM_NORTH ? 1 : -1;
      all += entrant->team == CHB_TEAM_NORTH ? 1 : -1;
      g_assert_cmpint (chb_melee_commander (melee_of (campaign), entrant->team)->rank, <=,
                       chb_entrant_person (entrant)->rank);
    }
  g_assert_cmpint (ABS (all), ==, 1);
  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    g_assert_cmpint (ABS (lead[rank]), <=, 2);
}

static void
any_day_leaves_a_free_champion_and_a_ransom_for_each_prisoner (void)
{
  const int sizes[] = { 1, 2, 3, 4, 9, 20, 71, 300, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (ChbCampaign) campaign = dealt (sizes[i], sizes[i]);
      ChbEvent *event = melee_of (campaign);
      guint prisoners = 0;

      g_assert_null (run (event));
      CHB_FOREACH_OF (ChbEntrant, entrant, event)
        {
          g_assert_cmpint (entrant->place, <=, 10);
          if (!entrant->captor)
            continue;
          prisoners++;
          g_assert_cmpint (entrant->place, ==, 0);
          g_assert_cmpint (chb_entrant_find (event, CHB_FIND (ChbKnight, campaign, entrant->captor))->team,
                           !=, entrant->team);
          g_assert_cmpint (chb_open_wounds (chb_entrant_person (entrant)).points, >, 0);
        }
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, prisoners);
      g_assert_true (sizes[i] < 71 || prisoners > 0);
      g_assert_true (chb_event_champion (event) || prisoners == (guint) sizes[i]);
    }
}

static void
a_day_on_a_real_table_is_entered_as_its_outcome (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 6);
  ChbEvent *event = melee_of (campaign);
  ChbEntrant *captive = first_of_team (event, CHB_TEAM_NORTH),
             *captor = first_of_team (event, CHB_TEAM_SOUTH);

  CHB_ASSERT_REFUSED ("not on the other team", chb_melee_record_fate, captive, chb_entrant_person (captive),
                      1);
  CHB_ASSERT_OK (chb_melee_record_fate, captive, chb_entrant_person (captor), 1);
  CHB_ASSERT_OK (chb_enter_score, chb_event_team_bout (event), CHB_DAY_SOUTH);
  g_assert_cmpint (chb_entrant_person (captor)->renown, ==, 2);
  g_assert_cmpint (chb_entrant_person (captive)->renown, ==, -1);
  g_assert_cmpint (chb_debts_as_of (chb_entrant_person (captive), NULL), >=, 480 * CHB_PENNY);
  CHB_ASSERT_REFUSED ("has begun", chb_melee_change_team, captive);

  g_assert_null (run (event));
  CHB_ASSERT_REFUSED ("ended the day free", chb_melee_name_champion, captive);
  CHB_ASSERT_OK (chb_melee_free_prisoner, captive);
  g_assert_cmpint (chb_debts_as_of (chb_entrant_person (captive), NULL), ==, 0);
  CHB_ASSERT_OK (chb_melee_name_champion, captive);
  g_assert_true (chb_event_champion (event) == chb_entrant_person (captive));
  g_assert_cmpint (chb_event_prize (event)->to, ==, captive->person);
  g_assert_cmpint (chb_event_prize (event)->amount, ==, 600 * CHB_PENNY);
  chb_test_assert_sound (campaign);
}

static void
a_player_rolls_his_own_escape_and_his_own_dusk (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 40);
  ChbEvent *event = melee_of (campaign);
  ChbBout *battle = chb_event_team_bout (event);
  ChbEntrant *caught;

  CHB_FOREACH (ChbKnight, person, campaign)
    chb_test_edit (person, "player", "yes");
  g_assert_true (run (event) == battle);
  CHB_ASSERT_OK (chb_begin_bout, battle, chb_player_sides (battle));
  g_assert_cmpint (chb_test_question (battle).code, ==, CHB_MELEE_AIM);
  chb_test_answer_until (battle, CHB_MELEE_ESCAPE);
  caught = chb_entrant_at (event, chb_test_question (battle).figures.n[0]);
  CHB_ASSERT_OK (chb_table_answer, battle, "6");
  CHB_ASSERT_OK (chb_table_take_back, battle);
  CHB_ASSERT_OK (chb_table_answer, battle, "1");
  g_assert_cmpuint (battle->asked, ==, CHB_ASK_PLAYERS);
  g_assert_cmpint (chb_test_question (battle).code, ==, CHB_MELEE_RESIST);
  CHB_ASSERT_OK (chb_table_answer, battle, "2");
  /* His friends turn aside. */
  while (chb_test_question (battle).code != CHB_MELEE_RESCUE)
    CHB_ASSERT_OK (chb_table_answer, battle, "");
  while (chb_test_question (battle).code == CHB_MELEE_RESCUE)
    CHB_ASSERT_OK (chb_table_answer, battle, "2");

  chb_test_answer_until (battle, CHB_END_OF_SCRIPT);
  CHB_ASSERT_OK (chb_table_accept, battle);
  g_assert_cmpuint (caught->captor, !=, 0);
  g_assert_cmpint (run (event)->round, ==, 2);
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
}

static void
the_marshals_send_off_and_free_during_the_day (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 200);
  ChbEvent *event = melee_of (campaign);
  ChbBout *battle = chb_event_team_bout (event);
  ChbEntrant *unruly = chb_entrant_at (event, 0);
  g_autoptr (ChbLiveBout) live = NULL;
  const ChbMelee *state;
  int captive = 1;

  CHB_ASSERT_OK (chb_begin_bout, battle, CHB_BIT (CHB_SIDE_A));
  CHB_ASSERT_OK (chb_set_standing, event, chb_entrant_person (unruly), CHB_STANDING_DISQUALIFIED);
  CHB_ASSERT_REFUSED ("not a prisoner", chb_melee_free_prisoner, chb_entrant_at (event, 1));
  CHB_ASSERT_OK (chb_table_set_asked, battle, 0);
  CHB_ASSERT_OK (live = chb_live_bout_resume, battle);
  state = (const ChbMelee *) chb_live_bout_state (live);
  g_assert_cmpint (state->where[0], ==, CHB_ABSENT);
  while (state->where[captive] != CHB_CAPTIVE)
    captive++;

  CHB_ASSERT_OK (chb_melee_free_prisoner, chb_entrant_at (event, captive));
  CHB_ASSERT_OK (chb_table_accept, battle);
  g_assert_cmpuint (chb_entrant_at (event, captive)->captor, ==, 0);
  g_assert_null (chb_bouts_latest_of (event, chb_entrant_person (unruly)));
}

static void
replaying_the_day_takes_back_its_ransoms_wounds_and_prize (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 100);
  ChbEvent *event = melee_of (campaign);

  run (event);
  CHB_ASSERT_OK (chb_correct, chb_event_team_bout (event), CHB_CORRECTION_REPLAY);
  chb_test_assert_sound (campaign);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, 0);
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  g_assert_null (chb_event_prize (event));
  CHB_FOREACH (ChbKnight, person, campaign)
    g_assert_cmpint (person->renown, ==, 0);
  run (event);
  g_assert_nonnull (chb_event_champion (event));
}

static void
the_teams_are_even_among_those_who_can_ride (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *event = melee_of (campaign);
  int riding[2] = { 0 }, n = 0;

  CHB_ASSERT_OK (chb_generate_people, campaign, 60, 0);
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (event));
  CHB_FOREACH (ChbKnight, person, campaign)
    if (n++ < 20)
      chb_test_wound (person, CHB_SEVERITY_GRIEVOUS, 25);
  CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    riding[entrant->team == CHB_TEAM_SOUTH] += chb_melee_takes_part (entrant) ? 1 : 0;
  g_assert_cmpint (riding[0], ==, 20);
  g_assert_cmpint (riding[1], ==, 20);
}

static ChbRansom *
first_open_ransom (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbRansom, ransom, campaign)
    if (chb_ransom_state (ransom) == CHB_RANSOM_OPEN)
      return ransom;
  g_assert_not_reached ();
}

static void
freeing_a_prisoner_after_the_horns_pardons_his_ransom (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 100);
  const ChbRansom *ransom;

  run (melee_of (campaign));
  ransom = first_open_ransom (campaign);
  CHB_ASSERT_OK (chb_melee_free_prisoner,
                 chb_entrant_find (melee_of (campaign), chb_ransom_captive (ransom)));
  g_assert_cmpint (chb_ransom_state (ransom), ==, CHB_RANSOM_PARDONED);
  chb_test_assert_sound (campaign);
}

static void
the_day_stands_once_a_ransom_is_being_paid (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 100);

  run (melee_of (campaign));
  CHB_ASSERT_OK (chb_ransom_settle, first_open_ransom (campaign), &(ChbSettlement){ .coin = CHB_PENNY });
  CHB_ASSERT_REFUSED ("already paid towards a ransom", chb_correct, chb_event_team_bout (melee_of (campaign)),
                      CHB_CORRECTION_REPLAY);
}

static void
the_commander_of_the_day_stays_its_commander (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 60);
  ChbKnight *commander = chb_melee_commander (melee_of (campaign), CHB_TEAM_NORTH);

  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (melee_of (campaign)));
  chb_test_edit (commander, "rank", "landless");
  g_assert_true (chb_melee_commander (melee_of (campaign), CHB_TEAM_NORTH) == commander);
}

static void
the_wagers_follow_the_champion_whom_the_gm_names (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 6);
  ChbEvent *event = melee_of (campaign);
  ChbKnight *dunn = chb_test_plain (campaign, "Dunn");
  ChbEntrant *backed = first_of_team (event, CHB_TEAM_NORTH), *other = first_of_team (event, CHB_TEAM_SOUTH);
  ChbWagerTerms terms = { event, NULL, chb_entrant_person (backed), dunn, NULL, 12 * CHB_PENNY, { 3, 1 } };

  CHB_ASSERT_OK (chb_wager_place, &terms);
  CHB_ASSERT_OK (chb_enter_score, chb_event_team_bout (event), CHB_DAY_SOUTH);
  g_assert_null (run (event));
  for (int i = 0; i < 2; i++)
    {
      CHB_ASSERT_OK (chb_melee_name_champion, other);
      g_assert_cmpint (chb_knight_balance (dunn), ==, 348 * CHB_PENNY);
      CHB_ASSERT_OK (chb_melee_name_champion, backed);
      g_assert_cmpint (chb_knight_balance (dunn), ==, 396 * CHB_PENNY);
    }
  chb_set_state (chb_entrant_person (other), CHB_STATE_DEAD);
  CHB_ASSERT_REFUSED ("ended the day free", chb_melee_name_champion, other);
  chb_test_assert_sound (campaign);
}

static void
a_day_entered_as_its_outcome_leaves_out_the_unfit (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 6);
  ChbEntrant *unfit = first_of_team (melee_of (campaign), CHB_TEAM_NORTH);

  chb_test_wound (chb_entrant_person (unfit), CHB_SEVERITY_GRIEVOUS, 25);
  CHB_ASSERT_OK (chb_enter_score, chb_event_team_bout (melee_of (campaign)), CHB_DAY_SOUTH);
  g_assert_null (run (melee_of (campaign)));
  g_assert_cmpint (unfit->standing, ==, CHB_STANDING_WITHDRAWN);
  g_assert_cmpint (chb_open_wounds (chb_entrant_person (unfit)).points, ==, 25);
}

static void
a_trade_with_another_ransom_bars_a_replay (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 6);
  ChbEvent *event = melee_of (campaign);
  ChbEntrant *captive = first_of_team (event, CHB_TEAM_NORTH);
  ChbKnight *captor = chb_entrant_person (first_of_team (event, CHB_TEAM_SOUTH));
  g_autoptr (GPtrArray) given = g_ptr_array_new (), received = g_ptr_array_new ();
  g_autoptr (GArray) preview = NULL;
  ChbRansom *outside;

  chb_test_edit (chb_entrant_person (captive), "rank", "landless");
  CHB_ASSERT_OK (chb_melee_record_fate, captive, captor, 1);
  CHB_ASSERT_OK (chb_enter_score, chb_event_team_bout (event), CHB_DAY_SOUTH);
  preview = chb_correction_preview (chb_event_team_bout (event), CHB_CORRECTION_REPLAY);
  g_assert_cmpint (g_array_index (preview, ChbConsequence, 1).kind, ==, CHB_CONSEQUENCE_RANSOM);
  CHB_ASSERT_OK (outside = chb_ransom_enter, chb_test_plain (campaign, "Aldo"),
                 chb_test_plain (campaign, "Bren"), CHB_POUND, campaign->today, "");
  g_ptr_array_add (given, CHB_FIRST (ChbRansom, campaign));
  g_ptr_array_add (received, outside);
  CHB_ASSERT_OK (chb_ransoms_trade, given, received);
  CHB_ASSERT_REFUSED ("taken elsewhere", chb_correct, chb_event_team_bout (event), CHB_CORRECTION_REPLAY);
}

static void
a_recorded_fate_outlasts_a_new_deal_and_the_day (void)
{
  g_autoptr (ChbCampaign) campaign = dealt (1, 12);
  ChbEvent *event = melee_of (campaign);
  ChbEntrant *captive = first_of_team (event, CHB_TEAM_NORTH),
             *captor = first_of_team (event, CHB_TEAM_SOUTH);
  const ChbRansom *ransom;

  CHB_ASSERT_OK (chb_melee_record_fate, captive, chb_entrant_person (captor), 2);
  CHB_ASSERT_REFUSED ("capture is recorded", chb_melee_change_team, captor);
  chb_test_edit (chb_entrant_person (captive), "rank", "landless");
  CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  g_assert_null (run (event));
  g_assert_cmpint (captive->team, ==, CHB_TEAM_NORTH);
  g_assert_cmpint (captive->captor, ==, captor->person);
  g_assert_cmpint (captive->breaks, ==, 2);
  ransom = CHB_FIRST_OF (ChbRansom, chb_entrant_person (captive));
  g_assert_cmpint (ransom->captor, ==, captor->person);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_knight_enters_and_the_teams_are_even);
  CHB_ADD_TEST (the_commander_of_the_day_stays_its_commander);
  CHB_ADD_TEST (any_day_leaves_a_free_champion_and_a_ransom_for_each_prisoner);
  CHB_ADD_TEST (a_day_on_a_real_table_is_entered_as_its_outcome);
  CHB_ADD_TEST (a_player_rolls_his_own_escape_and_his_own_dusk);
  CHB_ADD_TEST (the_marshals_send_off_and_free_during_the_day);
  CHB_ADD_TEST (replaying_the_day_takes_back_its_ransoms_wounds_and_prize);
  CHB_ADD_TEST (the_teams_are_even_among_those_who_can_ride);
  CHB_ADD_TEST (freeing_a_prisoner_after_the_horns_pardons_his_ransom);
  CHB_ADD_TEST (the_day_stands_once_a_ransom_is_being_paid);
  CHB_ADD_TEST (the_wagers_follow_the_champion_whom_the_gm_names);
  CHB_ADD_TEST (a_day_entered_as_its_outcome_leaves_out_the_unfit);
  CHB_ADD_TEST (a_trade_with_another_ransom_bars_a_replay);
  CHB_ADD_TEST (a_recorded_fate_outlasts_a_new_deal_and_the_day);
  return g_test_run ();
}

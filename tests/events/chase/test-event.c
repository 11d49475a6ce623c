/* The mounted chase in a campaign: its set-up, play at the table, and what reaches the ledgers. */
#include "campaign/chb-calendar.h"
#include "events/chase/chb-chase-event.h"
#include "events/chase/rules/chb-chase.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"
#include "rules/contest/chb-answer.h"
#include "support/chb-test-play.h"

#define CODE(name) CHB_CHASE_##name

/* The quarry at 1018, and the lord alone beside it or far off. Either knight may be NULL. */
static ChbBout *
plan (ChbCampaign *campaign, const ChbKnight *quarry, const ChbKnight *lord, int lord_at, const char *terrain)
{
  ChbChaseSetup setup = { TRUE, .start = { 1018, lord_at } };
  ChbEvent *battle = NULL;

  CHB_ASSERT_OK (chb_landmarks_parse, terrain, setup.landmarks);
  CHB_ASSERT_OK (battle = chb_battle_plan, campaign, &chb_chase_event, "", campaign->today);
  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  if (quarry)
    CHB_ASSERT_OK (chb_battle_place, battle, quarry, CHB_SIDE_A, 0);
  if (lord)
    CHB_ASSERT_OK (chb_battle_place, battle, lord, CHB_SIDE_B, 0);
  return chb_event_team_bout (battle);
}

static void
choose (ChbBout *bout, int code, int option)
{
  g_autofree char *number = NULL;
  ChbLine question;

  chb_test_answer_until (bout, code);
  question = chb_test_question (bout);
  number = g_strdup_printf ("%d", chb_option_number (&question, option));
  chb_test_give (bout, code, number);
}

/* The quarry stands and only defends, with ones. The lord only attacks, with sixes, and the first hit is a
 * kill. */
static void
strike_the_quarry_down (ChbBout *bout, const char *lords_dice)
{
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  chb_test_give (bout, CODE (DRAW), "ac");
  choose (bout, CODE (ORDERS), CHB_RIDE_END);
  choose (bout, CODE (DIVIDE), CHB_SPLIT_ALL_DEFEND);
  chb_test_give (bout, CODE (ATTACK_DICE), lords_dice);
  while (chb_test_question (bout).code != CODE (HARM))
    CHB_ASSERT_OK (chb_table_answer, bout, chb_test_question (bout).code == CODE (ATTACK) ? "6" : "1");
  chb_test_give (bout, CODE (HARM), "1");
}

static void
a_caught_knight_owes_his_captor_a_ransom (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *baron = chb_test_veteran (campaign, "Berin"), *captor = chb_test_plain (campaign, "Aldo");
  ChbBout *bout = plan (campaign, baron, captor, 1118, "");
  const ChbRansom *ransom;

  chb_test_edit (baron, "wealthy", "no");
  strike_the_quarry_down (bout, "1");
  /* Mail turns the 1 into a 2, which still kills; but the quarry only collapses. */
  chb_test_give (bout, CODE (POINTS), "4");
  CHB_ASSERT_OK (chb_table_accept, bout);
  ransom = CHB_FIRST_OF (ChbRansom, bout);
  g_assert_true (chb_ransom_captive (ransom) == baron && chb_ransom_captor (ransom) == captor);
  g_assert_cmpint (ransom->amount, ==, 1440 * CHB_PENNY);
  g_assert_cmpint (chb_open_wounds (baron).points, ==, 4 + 20);
  g_assert_cmpint (baron->state, ==, CHB_STATE_ACTIVE);
  g_assert_cmpint (baron->renown, ==, -1);
  g_assert_cmpint (captor->renown, ==, 3 + 1);
  CHB_ASSERT_GIVES (chb_describe_bout (&chb_gm_viewer, bout), "The Pursuers ran the quarry down");
  chb_test_assert_sound (campaign);
}

static void
the_stock_quarry_is_ransomed_by_a_stranger (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *captor = chb_test_plain (campaign, "Aldo");
  ChbBout *bout = plan (campaign, NULL, captor, 1118, "");

  strike_the_quarry_down (bout, "1");
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_true (chb_ransom_captor (CHB_FIRST_OF (ChbRansom, bout)) == captor);
  g_assert_cmpint (chb_ransom_captive (CHB_FIRST_OF (ChbRansom, bout))->rank, ==, CHB_RANK_LANDED);
  chb_test_assert_sound (campaign);
}

/* He spurs into a wood at a gallop, and his horse comes down. */
static void
fall_in_a_wood (ChbBout *bout, const char *harm)
{
  /* An overloaded horse cannot gallop. */
  chb_test_edit (chb_knight_horse (chb_entrant_person (chb_entrant_at (chb_parent (bout), 0))), "load",
                 "400");
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  chb_test_give (bout, CODE (DRAW), "ks");
  choose (bout, CODE (ORDERS), CHB_RIDE_CHANGE_GAIT);
  choose (bout, CODE (NEW_GAIT), CHB_GAIT_GALLOP);
  choose (bout, CODE (ORDERS), CHB_RIDE_STRAIGHT_ON);
  chb_test_give (bout, CODE (WOODS), "1");
  chb_test_give (bout, CODE (WHO_FALLS), "6");
  chb_test_give (bout, CODE (FALL_HARM), harm);
}

static void
a_lamed_horse_rests_ten_days (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_veteran (campaign, "Berin");
  ChbHorse *horse = chb_knight_horse (knight);
  ChbBout *bout = plan (campaign, knight, NULL, 136, "wood 1101 2036");

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "chase.cards", "1");
  fall_in_a_wood (bout, "6");
  chb_test_give (bout, CODE (HORSE), "3");
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_cmpint (knight->renown, ==, 3 - 1);
  g_assert_false (chb_horse_is_fit (horse));
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_true (chb_horse_is_fit (horse));
  chb_history_undo (campaign);
  chb_test_advance (campaign, 9);
  g_assert_false (chb_horse_is_fit (horse));
  chb_test_advance (campaign, 1);
  g_assert_true (chb_horse_is_fit (horse));
  chb_test_assert_sound (campaign);
}

static void
a_killing_fall_kills_only_above_endurance (void)
{
  for (int dies = 0; dies <= 1; dies++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *knight = chb_test_veteran (campaign, "Berin");
      const ChbHorse *horse = chb_knight_horse (knight);
      ChbBout *bout = plan (campaign, knight, NULL, 136, "wood 1101 2036");

      fall_in_a_wood (bout, "1");
      chb_test_give (bout, CODE (MORTAL), dies ? "16" : "15");
      chb_test_give (bout, CODE (HORSE), "2");
      CHB_ASSERT_OK (chb_table_accept, bout);
      g_assert_cmpint (knight->state, ==, dies ? CHB_STATE_DEAD : CHB_STATE_ACTIVE);
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, dies ? 0 : 1);
      g_assert_true (horse->dead);
      chb_test_assert_sound (campaign);
    }
}

static void
a_player_draws_the_cards_and_rides_only_his_own (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Aldo");
  ChbBout *bout = plan (campaign, knight, NULL, 136, "");
  guint n_dropped;

  chb_test_edit (knight, "player", "yes");
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_ASK_PLAYERS);
  CHB_ASSERT_INVALID ("“12” is not a card", chb_table_answer, bout, "12");
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (chb_test_question (bout).code, ==, CODE (DRAW));
      CHB_ASSERT_OK (chb_table_answer, bout, "2h");
    }
  CHB_ASSERT_OK (chb_table_answer, bout, "7c");
  g_assert_cmpint (chb_test_question (bout).figures.n[CHB_ORDERS_HALVES], ==, CHB_INCHES (7));
  {
    g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

    CHB_ASSERT_OK (chb_table_overrule, bout, (guint) chb_live_bout_last_given (live), "Nine of clubs",
                   &n_dropped);
  }
  CHB_ASSERT_INVALID ("is not a square", chb_table_answer_all, bout, CHB_ARGV ("2", "1299"));
  CHB_ASSERT_OK (chb_table_answer_all, bout, CHB_ARGV ("2", "12 18"));
  g_assert_cmpint (chb_test_question (bout).figures.n[CHB_ORDERS_HALVES], ==, CHB_INCHES (9 - 2));
  for (int i = 0; i < 3; i++)
    CHB_ASSERT_OK (chb_table_take_back, bout);
  g_assert_cmpint (chb_test_question (bout).code, ==, CODE (DRAW));
  g_assert_cmpuint (bout->asked, ==, CHB_ASK_PLAYERS);
}

static void
a_side_holds_twelve_and_starts_on_the_table (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *battle = chb_parent (plan (campaign, NULL, NULL, 136, ""));

  CHB_ASSERT_INVALID ("at most 12", chb_battle_set_up, battle,
                      (&(ChbChaseSetup){ TRUE, { 6, 6 }, { 101, 202 } }));
  CHB_ASSERT_INVALID ("start on the table", chb_battle_set_up, battle,
                      (&(ChbChaseSetup){ .start = { 101, 137 } }));
  CHB_ASSERT_INVALID (
      "does not lie on the table", chb_battle_set_up, battle,
      (&(ChbChaseSetup){ .start = { 101, 202 }, .landmarks = { { CHB_LAND_WOOD, 505, 140 } } }));
}

typedef struct
{
  int escapes;
  int hurt[CHB_N_SIDES], captured[CHB_N_SIDES], killed[CHB_N_SIDES], renown[CHB_N_SIDES];
} Tally;

static void
tally_chase (Tally *tally, int seed)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbEvent *battle = NULL;
  int score;

  g_ptr_array_add (people, chb_test_plain (campaign, "Aldo"));
  g_ptr_array_add (people, chb_test_plain (campaign, "Berin"));
  CHB_ASSERT_OK (battle = chb_battle_play_today, campaign, &chb_chase_event, people);
  score = chb_event_team_bout (battle)->score;
  tally->escapes += score == CHB_CHASE_ESCAPED;
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    {
      ChbFortune fortune = chb_battle_fortune (entrant);
      ChbSide side = chb_entrant_side (entrant);

      if (side == CHB_SIDE_A)
        g_assert_cmpint (score, ==,
                         fortune.slain    ? CHB_CHASE_PERISHED
                         : fortune.captor ? CHB_CHASE_CAUGHT
                                          : CHB_CHASE_ESCAPED);
      else if (fortune.captor)
        g_assert_true (score == CHB_CHASE_ESCAPED && !fortune.slain);
      tally->hurt[side] += fortune.wounds > 0;
      tally->captured[side] += fortune.captor != NULL;
      tally->killed[side] += fortune.slain;
      tally->renown[side] += fortune.renown;
    }
  chb_test_assert_sound (campaign);
}

/* The manual's rates for knights are this test's messages. */
static void
a_thousand_chases_balance_and_are_seldom_fatal (void)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= 1000; seed++)
    tally_chase (&tally, seed);
  CHB_FOREACH_SIDE (side)
    {
      g_test_message ("Escapes %d. Side %d: hurt %d, captured %d, killed %d, renown %d", tally.escapes, side,
                      tally.hurt[side], tally.captured[side], tally.killed[side], tally.renown[side]);
      g_assert_cmpint (tally.hurt[side], >, 0);
      g_assert_cmpint (tally.killed[side], <, 40);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_caught_knight_owes_his_captor_a_ransom);
  CHB_ADD_TEST (the_stock_quarry_is_ransomed_by_a_stranger);
  CHB_ADD_TEST (a_lamed_horse_rests_ten_days);
  CHB_ADD_TEST (a_killing_fall_kills_only_above_endurance);
  CHB_ADD_TEST (a_player_draws_the_cards_and_rides_only_his_own);
  CHB_ADD_TEST (a_side_holds_twelve_and_starts_on_the_table);
  CHB_ADD_TEST (a_thousand_chases_balance_and_are_seldom_fatal);
  return g_test_run ();
}

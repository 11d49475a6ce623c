/* The Chainmail battle in a campaign: its set-up, its knights, and what reaches the ledgers. */
#include "campaign/chb-calendar.h"
#include "events/chainmail/chb-chainmail-event.h"
#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-battle-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "support/chb-test-play.h"

#define CODE(name) CHB_CHAINMAIL_##name
#define J CHB_SIDE_BANDS

static ChbEvent *
plan (ChbCampaign *campaign)
{
  ChbEvent *battle = NULL;

  CHB_ASSERT_OK (battle = chb_battle_plan, campaign, &chb_chainmail_event, "", campaign->today);
  return battle;
}

/* Each is in a band of Medium Horse, the @loser with @comrades. Up to the blows, of which his side takes one.
 */
static ChbBout *
overthrow (ChbKnight *winner, ChbKnight *loser, int comrades)
{
  ChbChainmailSetup setup = { .armies = { .troop = { CHB_TROOP_MH, [J] = CHB_TROOP_MH },
                                          .figures = { 1, [J] = 1 + comrades } } };
  ChbEvent *battle = plan (chb_campaign_of (winner));
  ChbBout *bout = chb_event_team_bout (battle);

  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  CHB_ASSERT_OK (chb_battle_place, battle, winner, CHB_SIDE_A, 0);
  CHB_ASSERT_OK (chb_battle_place, battle, loser, CHB_SIDE_B, 0);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
  chb_test_give (bout, CODE (BLOWS), "1");
  chb_test_give (bout, CODE (BLOWS), "0");
  return bout;
}

static void
a_loser_felled_in_melee_owes_his_ransom (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *plain = chb_test_plain (campaign, "Plain"), *baron = chb_test_plain (campaign, "Baron");
  const ChbRansom *ransom;
  const ChbInjury *wound;
  ChbBout *bout;

  chb_test_edit (baron, "rank", "baron");
  bout = overthrow (plain, baron, 0);
  chb_test_give (bout, CODE (FATE), "3");
  chb_test_give (bout, CODE (POINTS), "7");
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  CHB_ASSERT_OK (chb_table_accept, bout);

  ransom = CHB_FIRST (ChbRansom, campaign);
  wound = CHB_FIRST (ChbInjury, campaign);
  g_assert_true (chb_ransom_captive (ransom) == baron && chb_ransom_captor (ransom) == plain);
  g_assert_cmpint (ransom->amount, ==, 1440 * CHB_PENNY);
  g_assert_true (chb_parent (wound) == baron && wound->severity == CHB_SEVERITY_SERIOUS);
  g_assert_cmpint (chb_injury_points (wound), ==, 17);
  g_assert_cmpint (plain->renown, ==, 2 + 2);
  g_assert_cmpint (baron->renown, ==, -1);
  chb_test_assert_sound (campaign);

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpint (plain->renown, ==, 0);
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  chb_test_assert_sound (campaign);
}

static void
a_grievous_wound_kills_when_the_dice_exceed_endurance (void)
{
  for (int roll = 12; roll <= 13; roll++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *loser = chb_test_plain (campaign, "Loser");
      ChbBout *bout;

      chb_test_edit (loser, "endurance", "12");
      bout = overthrow (chb_test_plain (campaign, "Winner"), loser, 0);
      chb_test_give (bout, CODE (FATE), "1");
      chb_test_give (bout, CODE (POINTS), "4");
      chb_test_give (bout, CODE (MORTAL), roll == 12 ? "12" : "13");
      CHB_ASSERT_OK (chb_table_accept, bout);
      g_assert_cmpint (loser->state == CHB_STATE_DEAD, ==, roll == 13);
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, roll == 12);
      chb_test_assert_sound (campaign);
    }
}

/* If the loss finds him he passes it on, so either way it is his comrade who falls. */
static void
a_knight_routed_from_melee_rides_for_his_freedom (void)
{
  int spared = 0;

  for (int seed = 1; seed <= 6; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      ChbKnight *loser = chb_test_plain (campaign, "Loser");
      ChbBout *bout = overthrow (chb_test_plain (campaign, "Winner"), loser, 1);
      gboolean escapes = seed % 2;
      ChbFighter fighter;

      chb_build_rider (loser, &fighter);
      if (chb_test_question (bout).code == CODE (COMRADE))
        {
          g_assert_cmpint (chb_test_question (bout).target, ==,
                           chb_fighter_eml (&fighter, CHB_SKILL_BROADSWORD) / 2);
          chb_test_give (bout, CODE (COMRADE), "1");
          spared++;
        }
      chb_test_give (bout, CODE (MORALE), "2");
      g_assert_cmpint (chb_test_question (bout).target, ==,
                       fighter.skill[CHB_SKILL_RIDING] - chb_fighter_penalty (&fighter));
      chb_test_give (bout, CODE (FLIGHT), escapes ? "1" : "100");
      CHB_ASSERT_OK (chb_table_accept, bout);
      g_assert_null (CHB_FIRST (ChbInjury, campaign));
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, !escapes);
      g_assert_cmpint (loser->renown, ==, escapes ? -2 : -3);
    }
  g_assert_cmpint (spared, >, 0);
}

static void
a_shot_at_his_mount_kills_it_but_makes_no_prisoner (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbChainmailSetup setup = { .armies = { .troop = { CHB_TROOP_AF },
                                          .missile = { CHB_MISSILE_HEAVY_CROSSBOW },
                                          .figures = { 2, [J] = 0, 1 } } };
  ChbKnight *rider = chb_test_plain (campaign, "Rider");
  const ChbHorse *horse = chb_knight_horse (rider);
  ChbEvent *battle = plan (campaign);
  ChbBout *bout = chb_event_team_bout (battle);

  setup.armies.troop[J + 1] = CHB_TROOP_MH;
  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  CHB_ASSERT_OK (chb_battle_place, battle, rider, CHB_SIDE_B, 0);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  chb_test_give (bout, CODE (SHOT_AT_KNIGHT), "2");
  g_assert_cmpint (chb_test_question (bout).figures.n[5], ==, 9);
  chb_test_give (bout, CODE (SHOT_AT_KNIGHT), "12");
  chb_test_give (bout, CODE (POINTS), "6");
  chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_true (horse->dead);
  g_assert_cmpint (chb_injury_points (CHB_FIRST (ChbInjury, campaign)), ==, 6);
  g_assert_null (CHB_FIRST (ChbRansom, campaign));
}

static void
horse_and_armour_decide_his_troop_and_initiative_its_quality (void)
{
  static const struct
  {
    ChbRecruit recruit;
    int horse, riding, initiative;
    ChbTroop troop;
    ChbQuality quality;
    int armour;
  } cases[] = {
    { { .torso = CHB_TORSO_PLATE, .has_war_horse = TRUE }, 1, 50, 49, CHB_TROOP_HH, CHB_QUALITY_MILITIA, 7 },
    { { .torso = CHB_TORSO_MAIL, TRUE, TRUE }, 1, 49, 50, CHB_TROOP_MH, CHB_QUALITY_REGULAR, 5 },
    { { .torso = CHB_TORSO_MAIL, TRUE, FALSE }, 1, 90, 69, CHB_TROOP_MH, CHB_QUALITY_REGULAR, 5 },
    { { .torso = CHB_TORSO_LEATHER }, 1, 90, 70, CHB_TROOP_LH, CHB_QUALITY_VETERAN, 2 },
    { { .torso = CHB_TORSO_MAIL, TRUE }, 0, 90, 89, CHB_TROOP_AF, CHB_QUALITY_VETERAN, 5 },
    { { .post = CHB_POST_ON_FOOT, .torso = CHB_TORSO_MAIL }, 1, 90, 90, CHB_TROOP_HF, CHB_QUALITY_ELITE, 5 },
    { { .torso = CHB_TORSO_BARE }, 0, 90, 10, CHB_TROOP_LF, CHB_QUALITY_MILITIA, 1 },
    { { .post = CHB_POST_ON_FOOT + 2 }, 1, 90, 10, CHB_TROOP_AF, CHB_QUALITY_MILITIA, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbFighter fighter = {
        .attribute[CHB_ENDURANCE] = 10,
        .horse.tag = cases[i].horse,
        .skill = { [CHB_SKILL_RIDING] = cases[i].riding, [CHB_SKILL_INITIATIVE] = cases[i].initiative }
      };
      ChbRecruit recruit = cases[i].recruit;
      ChbChainmail state = { 0 };
      const ChbArmies *raised = &state.board.raised;

      recruit.fighter = &fighter;
      chb_chainmail_stock (&state.board.raised, &state.board.patches);
      chb_chainmail_enlist (&state, &recruit, chb_test_tables ());
      g_assert_cmpint (raised->troop[state.men.band[0]], ==, cases[i].troop);
      g_assert_cmpint (raised->quality[state.men.band[0]], ==, cases[i].quality);
      g_assert_cmpint (state.men.armour[0], ==, cases[i].armour);
      g_assert_cmpint (
          chb_armies_points (raised, &chb_test_tables ()->chainmail, CHB_SIDE_A, raised->figures), ==,
          cases[i].troop == CHB_TROOP_LH ? 171 : 168);
    }
}

static void
a_great_swordsman_strikes_as_two (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *winner = chb_test_plain (campaign, "Winner");
  g_autoptr (GArray) lines = NULL;
  ChbBout *bout;

  chb_test_edit (winner, "broadsword", "130");
  bout = overthrow (winner, chb_test_plain (campaign, "Loser"), 0);
  chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
  CHB_ASSERT_OK (chb_table_accept, bout);
  lines = chb_bout_lines (bout);
  g_assert_cmpint (chb_test_find_line (lines, CODE (BLOWS), 0)->target, ==, 2);
  g_assert_cmpint (chb_test_find_line (lines, CODE (BLOWS), 1)->target, ==, 1);
}

static void
a_set_up_that_cannot_be_laid_out_is_refused (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *battle = plan (campaign);
  ChbChainmailSetup setup = { .armies.figures = { 6 }, .start = { CHB_START_AMBUSH } };
  g_autoptr (GArray) lines = NULL;
  ChbBoard board;

  CHB_ASSERT_INVALID ("Unit A has no wood", chb_battle_set_up, battle, &setup);
  setup.patches =
      (ChbPatches){ { CHB_PATCH_WOODS, CHB_PATCH_MARSH }, { 60, 50 }, { 20, 20 }, { 13, 11 }, { 8, 0 } };
  CHB_ASSERT_INVALID ("Patch 1 runs off the table", chb_battle_set_up, battle, &setup);
  setup.patches.width[0] = 12;
  CHB_ASSERT_INVALID ("Patch 2 needs a width and a depth", chb_battle_set_up, battle, &setup);
  setup.patches.height[1] = 4;
  CHB_ASSERT_INVALID ("Patches 1 and 2 overlap", chb_battle_set_up, battle, &setup);
  setup.patches.width[1] = 10;
  CHB_ASSERT_INVALID ("at least one figure", chb_battle_set_up, battle, &setup);
  setup.armies.figures[J] = 37;
  CHB_ASSERT_INVALID ("figures", chb_battle_set_up, battle, &setup);
  setup.armies.figures[J] = 36;
  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  CHB_ASSERT_OK (lines = chb_chainmail_preview, &setup, chb_test_tables ());
  chb_board_read (&board, lines, lines->len);
  g_assert_true (board.x[0] == 66 * CHB_INCH && board.y[0] > 20 * CHB_INCH && board.y[0] < 28 * CHB_INCH);
  g_assert_true (board.x[J] == 36 * CHB_INCH && board.y[J] == 42 * CHB_INCH);
}

/* The manual's rates are this test's message. */
static void
a_thousand_battles_balance_and_are_seldom_fatal (void)
{
  int hurt = 0, points = 0, unhorsed = 0, captured = 0, killed = 0, renown = 0;
  const int each = 4, knights = 1000 * each;

  for (int seed = 1; seed <= 1000; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      g_autoptr (GPtrArray) people = g_ptr_array_new ();
      ChbEvent *battle = NULL;
      int before = captured;

      for (int i = 0; i < each; i++)
        g_ptr_array_add (people, chb_test_plain (campaign, (const char[]){ (char) ('A' + i), '\0' }));
      CHB_ASSERT_OK (battle = chb_battle_play_today, campaign, &chb_chainmail_event, people);
      g_assert_cmpint (battle->stage, ==, CHB_STAGE_FINISHED);
      CHB_FOREACH_OF (ChbEntrant, entrant, battle)
        {
          ChbFortune fortune = chb_battle_fortune (entrant);

          if (fortune.captor)
            {
              g_assert_true (!fortune.slain && fortune.captor->state != CHB_STATE_DEAD);
              g_assert_cmpint (chb_event_team_bout (battle)->score, ==,
                               CHB_DAY_SOUTH - (int) chb_entrant_side (entrant));
              captured++;
            }
          hurt += fortune.wounds;
          points += fortune.points;
          unhorsed += fortune.lost_horse ? 1 : 0;
          killed += fortune.slain ? 1 : 0;
          renown += fortune.renown;
        }
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, (guint) (captured - before));
      chb_test_assert_sound (campaign);
    }
  g_test_message ("hurt %.1f%% (%.1f IP), horse killed %.1f%%, captured %.1f%%, killed %.2f%%, renown %+.1f",
                  100.0 * hurt / knights, (double) points / hurt, 100.0 * unhorsed / knights,
                  100.0 * captured / knights, 100.0 * killed / knights, (double) renown / knights);
  g_assert_true (hurt > knights / 10 && captured > knights / 100 && killed > 0 && killed < knights / 25);
}

static void
a_knight_rides_for_his_freedom_though_both_units_rout (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbChainmailSetup setup = { .armies = { .troop = { CHB_TROOP_MH, CHB_TROOP_AF, [J] = CHB_TROOP_MH },
                                          .figures = { 2, 1, [J] = 2 } } };
  ChbKnight *loser = chb_test_plain (campaign, "Loser");
  ChbEvent *battle = plan (campaign);
  ChbBout *bout = chb_event_team_bout (battle);

  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  CHB_ASSERT_OK (chb_battle_place, battle, loser, CHB_SIDE_B, 0);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
  chb_test_give (bout, CODE (BLOWS), "1");
  chb_test_give (bout, CODE (BLOWS), "1");
  if (chb_test_question (bout).code == CODE (COMRADE))
    chb_test_give (bout, CODE (COMRADE), "1");
  /* The mob that he fights runs without a roll. */
  chb_test_give (bout, CODE (MORALE), "2");
  chb_test_give (bout, CODE (FLIGHT), "100");
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_cmpint (CHB_FIRST (ChbRansom, campaign)->captive, ==, chb_id (loser));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_loser_felled_in_melee_owes_his_ransom);
  CHB_ADD_TEST (a_grievous_wound_kills_when_the_dice_exceed_endurance);
  CHB_ADD_TEST (a_knight_routed_from_melee_rides_for_his_freedom);
  CHB_ADD_TEST (a_shot_at_his_mount_kills_it_but_makes_no_prisoner);
  CHB_ADD_TEST (horse_and_armour_decide_his_troop_and_initiative_its_quality);
  CHB_ADD_TEST (a_great_swordsman_strikes_as_two);
  CHB_ADD_TEST (a_set_up_that_cannot_be_laid_out_is_refused);
  CHB_ADD_TEST (a_thousand_battles_balance_and_are_seldom_fatal);
  CHB_ADD_TEST (a_knight_rides_for_his_freedom_though_both_units_rout);
  return g_test_run ();
}

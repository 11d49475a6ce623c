/* Battles away from any tournament: on the calendar, at the table and in the ledgers. */
#include "campaign/chb-calendar.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-recap.h"
#include "events/heroes/chb-heroes-event.h"
#include "events/melee/rules/chb-melee.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-live-bout.h"
#include "play/money/chb-ransoms.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "support/chb-test-battle.h"

static ChbKnight *
add_player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *knight = chb_test_plain (campaign, name);

  chb_test_edit (knight, "player", "yes");
  return knight;
}

static void
a_lost_day_reaches_every_ledger_and_a_replay_takes_it_back (void)
{
  static const struct
  {
    ChbPlace place;
    ChbSeverity severity;
    int least, most;
  } wounds[] = { { CHB_PLACE_THIGH, CHB_SEVERITY_GRIEVOUS, 21, 30 },
                 { CHB_PLACE_UPPER_ARM, CHB_SEVERITY_SERIOUS, 11, 20 },
                 { CHB_PLACE_GROIN, CHB_SEVERITY_MINOR, 4, 9 },
                 { CHB_PLACE_SKULL, CHB_SEVERITY_MINOR, 4, 9 } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_veteran (campaign, "Bren");
  const ChbHorse *horse = chb_knight_horse (aldo);
  ChbEvent *battle = chb_test_battle (aldo, 0);
  ChbBout *bout = chb_event_team_bout (battle);
  const ChbRansom *ransom;
  gsize n = 0;

  CHB_ASSERT_OK (chb_battle_name, battle,
                 (&(ChbBattleNames){ "Kiban Ford", { "Kaldor", "The Pagaelin" }, { NULL, bren } }));
  chb_test_lose_the_day (battle, 3);
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  CHB_ASSERT_OK (chb_table_accept, bout);
  CHB_ASSERT_GIVES (chb_describe_bout (&chb_gm_viewer, bout), "The Pagaelin won the day");
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, G_N_ELEMENTS (wounds));
  CHB_FOREACH_WOUND (injury, aldo)
    {
      g_assert_cmpint (injury->place, ==, wounds[n].place);
      g_assert_cmpint (injury->severity, ==, wounds[n].severity);
      g_assert_cmpint (injury->points, >=, wounds[n].least);
      g_assert_cmpint (injury->points, <=, wounds[n].most);
      n++;
    }
  ransom = CHB_FIRST (ChbRansom, campaign);
  g_assert_true (chb_ransom_captive (ransom) == aldo && chb_ransom_captor (ransom) == bren);
  g_assert_cmpint (ransom->amount, ==, 480 * CHB_PENNY);
  g_assert_true (horse->dead);
  g_assert_cmpint (aldo->renown, ==, 3 - 1);
  chb_test_assert_sound (campaign);

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  g_assert_null (CHB_FIRST (ChbRansom, campaign));
  g_assert_null (CHB_FIRST (ChbDeed, campaign));
  g_assert_false (horse->dead);
  g_assert_cmpint (aldo->renown, ==, 0);
  g_assert_cmpint (aldo->skill[CHB_SKILL_BROADSWORD], ==, 70);
  chb_test_assert_sound (campaign);

  CHB_ASSERT_OK (chb_play_bout, bout);
  chb_test_advance (campaign, 1);
  CHB_ASSERT_REFUSED ("only on its own day", chb_correct, bout, CHB_CORRECTION_REPLAY);
}

static void
a_stranger_holds_the_ransom_and_is_paid_but_never_enters_the_lists (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *battle = chb_test_battle (chb_test_plain (campaign, "Aldo"), 0);
  const ChbRansom *ransom;

  chb_test_lose_the_day (battle, 6);
  CHB_ASSERT_OK (chb_table_accept, chb_event_team_bout (battle));
  ransom = CHB_FIRST (ChbRansom, campaign);
  g_assert_cmpuint (ransom->captor, ==, battle->commanders[CHB_SIDE_B]);
  CHB_ASSERT_HAS (chb_ransom_captor (ransom)->notes, "Kiban Ford");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (ransom->paid, >, 0);
  g_assert_null (CHB_FIRST_OF (ChbEntry, chb_ransom_captor (ransom)));
  chb_test_assert_sound (campaign);
}

static void
a_victor_takes_a_prisoner_and_owes_a_roll_for_each_point_of_experience (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbBout *bout = chb_event_team_bout (chb_test_battle (aldo, 0));
  ChbMark morning = chb_mark_now (campaign);
  g_autofree char *recap = NULL, *chronicle = NULL;

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
  chb_test_type (bout, CHB_SCRIPT ({ CHB_HEROES_SITUATION, 2 }, { CHB_HEROES_OWN_LOSS, 0 },
                                   { CHB_HEROES_GLORY, 24 }, { CHB_HEROES_PRISONER, 5 },
                                   { CHB_HEROES_ENEMY_LOSS, 50 }));
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_true (chb_ransom_captor (CHB_FIRST (ChbRansom, campaign)) == aldo);
  g_assert_cmpint (chb_ransom_captive (CHB_FIRST (ChbRansom, campaign))->rank, ==, CHB_RANK_LANDLESS);

  /* 1½ for the victory, ½ for the feat and ½ for no poor turn. */
  g_assert_cmpint (chb_kind (chb_test_advance (campaign, 1)), ==, CHB_KIND_ENTRANT);
  chb_test_roll (campaign, "100");
  chb_test_roll (campaign, "99");
  g_assert_null (chb_owed_rolls_next (campaign));
  g_assert_cmpint (aldo->skill[CHB_SKILL_BROADSWORD], ==, 72);

  recap = chb_test_news (chb_recap_since (campaign, &morning, &chb_gm_viewer));
  CHB_ASSERT_HAS (recap, "Kiban Ford: The Company won the day");
  CHB_ASSERT_HAS (recap, "Aldo (Kiban Ford): unhurt · took 1 prisoner · renown +3");
  chronicle = chb_test_news (chb_chronicle (aldo, &chb_gm_viewer));
  CHB_ASSERT_HAS (chronicle, "Kiban Ford 720: unhurt · took 1 prisoner · renown +3. The Company won the day");

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpint (aldo->skill[CHB_SKILL_BROADSWORD], ==, 70);
}

static void
time_stops_for_a_player_and_only_his_own_questions_are_asked (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *crowd = chb_test_battle (chb_test_plain (campaign, "Rider"), 1);
  ChbEvent *battle = chb_test_battle (chb_test_plain (campaign, "Comrade"), 3);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbBout *bout = chb_event_team_bout (battle);
  ChbDate start = campaign->today;
  gpointer halt;

  CHB_ASSERT_OK (chb_battle_place_players, battle);
  CHB_ASSERT_REFUSED ("Its day has not come", chb_begin_bout, bout, 0);
  do
    halt = chb_test_advance (campaign, 10);
  while (chb_kind (halt) == CHB_KIND_DEED);
  g_assert_true (halt == bout);
  g_assert_cmpint (campaign->today, ==, start + 3);
  g_assert_cmpint (crowd->stage, ==, CHB_STAGE_FINISHED);

  CHB_ASSERT_OK (chb_begin_bout, bout, chb_player_sides (bout));
  for (int i = 0; i < 8; i++)
    {
      ChbLine question = chb_test_question (bout);

      g_assert_true (chb_bout_person_asked (bout, &question) == aldo);
      CHB_ASSERT_OK (chb_table_answer, bout, "");
    }
  CHB_ASSERT_OK (chb_table_set_asked, bout, 0);
  CHB_ASSERT_OK (chb_table_take_back, bout);
  g_assert_cmpuint (bout->asked, ==, CHB_ASK_PLAYERS);
}

static void
taking_every_offer_is_the_same_as_automatic_play (void)
{
  int fortunes[2][3];

  for (int by_hand = FALSE; by_hand <= TRUE; by_hand++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (5);
      ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
      ChbBout *bout = chb_event_team_bout (chb_test_battle (aldo, 0));

      CHB_ASSERT_OK (chb_begin_bout, bout, by_hand ? CHB_BOTH_SIDES : 0);
      chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
      CHB_ASSERT_OK (chb_table_accept, bout);
      fortunes[by_hand][0] = bout->score;
      fortunes[by_hand][1] = chb_open_wounds (aldo).points;
      fortunes[by_hand][2] = aldo->renown;
    }
  g_assert_cmpint (fortunes[0][1], >, 0);
  g_assert_cmpmem (fortunes[0], sizeof fortunes[0], fortunes[1], sizeof fortunes[1]);
}

static void
a_starred_knight_is_not_slain_unasked (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  ChbEvent *battle = chb_test_battle (aldo, 0);
  g_autoptr (GArray) preview = NULL;

  chb_test_edit (aldo, "starred", "yes");
  chb_test_lose_the_day (battle, 2);
  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (battle));
  g_assert_cmpint (aldo->state, ==, CHB_STATE_ACTIVE);
  CHB_ASSERT_OK (chb_table_accept, chb_event_team_bout (battle));
  g_assert_cmpint (aldo->state, ==, CHB_STATE_DEAD);
  CHB_ASSERT_GIVES (chb_battle_describe_fortune (chb_entrant_at (battle, 0)),
                    "slain · horse killed · renown +3");
  preview = chb_correction_preview (chb_event_team_bout (battle), CHB_CORRECTION_REPLAY);
  g_assert_cmpstr (g_array_index (preview, ChbConsequence, preview->len - 1).text, ==, "The death of Aldo");
}

static void
one_who_has_retired_since_is_absent (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbEvent *battle = chb_test_battle (aldo, 1);

  chb_set_state (aldo, CHB_STATE_RETIRED);
  g_assert_null (chb_test_advance (campaign, 2));
  CHB_ASSERT_GIVES (chb_battle_describe_fortune (chb_entrant_at (battle, 0)), "absent");
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
}

static int
glory_of (const ChbEvent *battle, gboolean mounted)
{
  g_autofree ChbHeroes *state = (ChbHeroes *) chb_bout_set_up (chb_event_team_bout (battle));

  return mounted ? state->glory_mounted[0] : state->glory[0];
}

static void
a_war_horse_or_a_fine_weapon_is_better_than_the_units (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  const ChbEvent *battle = chb_test_battle (aldo, 0);
  ChbWeapon *mace = chb_possessions_find_role (aldo, CHB_ROLE_MACE);

  /* In half points: Broadsword 70 gives 4½, with Riding 75 it gives 5, and Dexterity 13 gives 1½. */
  g_assert_cmpint (glory_of (battle, TRUE), ==, 10 + 3 + 2);
  g_assert_cmpint (glory_of (battle, FALSE), ==, 9 + 3);
  chb_test_edit (mace, "quality", "12");
  g_assert_cmpint (glory_of (battle, FALSE), ==, 9 + 3 + 2);
  chb_test_edit (mace, "quantity", "0");
  g_assert_cmpint (glory_of (battle, FALSE), ==, 9 + 3 - 2);
}

static void
it_can_be_arranged_moved_and_called_off_until_it_begins (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  ChbEvent *later = chb_test_battle (aldo, 5), *battle = chb_test_battle (aldo, 0);
  ChbHeroesSetup setup = { 3, { 40, 60 }, 6, 5 };
  g_autofree ChbHeroes *state = NULL;

  CHB_ASSERT_REFUSED ("has passed", chb_battle_plan, campaign, &chb_heroes_event, "", campaign->today - 1);
  CHB_ASSERT_INVALID ("“turns”", chb_battle_set_up, battle, (&(ChbHeroesSetup){ 0, { 50, 50 } }));
  CHB_ASSERT_INVALID ("cannot be placed there", chb_battle_place, battle, aldo, CHB_SIDE_B, 0);
  CHB_ASSERT_REFUSED ("on the other side", chb_battle_name, battle,
                      (&(ChbBattleNames){ "", { "", "" }, { NULL, aldo } }));
  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  CHB_ASSERT_OK (chb_battle_place, battle, aldo, CHB_SIDE_A, 1);
  state = (ChbHeroes *) chb_bout_set_up (chb_event_team_bout (battle));
  g_assert_cmpmem (&state->setup, sizeof setup, &setup, sizeof setup);
  g_assert_cmpint (state->position[0], ==, CHB_POSITION_HEROIC);

  CHB_ASSERT_OK (chb_occasion_move, CHB_FIRST_OF (ChbOccasion, later), chb_date (721, 2, 2), FALSE);
  CHB_ASSERT_GIVES (chb_event_full_title (later), "Kiban Ford 721");
  CHB_ASSERT_OK (chb_tournament_call_off, chb_parent (later));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TOURNAMENT), ==, 2);

  CHB_ASSERT_OK (chb_begin_bout, chb_event_team_bout (battle), CHB_BOTH_SIDES);
  CHB_ASSERT_REFUSED ("has begun", chb_battle_set_up, battle, &setup);
  CHB_ASSERT_REFUSED ("has begun", chb_battle_remove, chb_entrant_at (battle, 0));
  CHB_ASSERT_REFUSED ("has begun", chb_occasion_move, CHB_FIRST_OF (ChbOccasion, battle), campaign->today + 1,
                      FALSE);
  CHB_ASSERT_REFUSED ("has begun", chb_tournament_call_off, chb_parent (battle));
  chb_test_assert_sound (campaign);
}

static void
it_is_no_tournament (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *battle = chb_test_battle (chb_test_veteran (campaign, "Bren"), 0);
  guint transfers = chb_campaign_count (campaign, CHB_KIND_TRANSFER);
  g_autoptr (GPtrArray) champions = NULL;

  CHB_ASSERT_OK (chb_enter_score, chb_event_team_bout (battle), CHB_DAY_DRAWN);
  g_assert_null (chb_test_advance (campaign, 2));
  champions = chb_roll_of_champions (campaign);
  g_assert_cmpuint (champions->len, ==, 0);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TRANSFER), ==, transfers);
  g_assert_false (chb_calendar_current_tournament (campaign)->is_apart);
  g_assert_null (chb_event_kind_find ("heroes"));
}

static void
a_day_that_is_set_aside_can_be_arranged_anew (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  ChbEvent *battle;

  g_ptr_array_add (men, chb_test_plain (campaign, "Aldo"));
  CHB_ASSERT_OK (battle = chb_battle_play_today, campaign, &chb_heroes_event, men);
  CHB_ASSERT_OK (chb_correct, chb_event_team_bout (battle), CHB_CORRECTION_REPLAY);
  CHB_ASSERT_OK (chb_battle_place, battle, chb_test_plain (campaign, "Bren"), CHB_SIDE_A, 0);
  CHB_ASSERT_REFUSED ("set aside", chb_battle_remove, CHB_FIRST_OF (ChbEntrant, battle));
  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (battle));
  chb_test_assert_sound (campaign);
}

static void
a_captive_who_retires_is_left_to_the_gm (void)
{
  for (int retires = 0; retires < 2; retires++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
      ChbEvent *battle = chb_test_battle (aldo, 0);

      chb_test_lose_the_day (battle, 3);
      CHB_ASSERT_OK (chb_table_accept, chb_event_team_bout (battle));
      if (retires)
        chb_set_state (aldo, CHB_STATE_RETIRED);
      g_assert_cmpint (chb_ransoms_settle_automatically (campaign, CHB_TABLE_ABSENT), ==, retires ? 0 : 1);
      g_assert_cmpint (CHB_FIRST (ChbRansom, campaign)->paid > 0, ==, !retires);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_lost_day_reaches_every_ledger_and_a_replay_takes_it_back);
  CHB_ADD_TEST (a_stranger_holds_the_ransom_and_is_paid_but_never_enters_the_lists);
  CHB_ADD_TEST (a_victor_takes_a_prisoner_and_owes_a_roll_for_each_point_of_experience);
  CHB_ADD_TEST (time_stops_for_a_player_and_only_his_own_questions_are_asked);
  CHB_ADD_TEST (taking_every_offer_is_the_same_as_automatic_play);
  CHB_ADD_TEST (a_starred_knight_is_not_slain_unasked);
  CHB_ADD_TEST (one_who_has_retired_since_is_absent);
  CHB_ADD_TEST (a_war_horse_or_a_fine_weapon_is_better_than_the_units);
  CHB_ADD_TEST (it_can_be_arranged_moved_and_called_off_until_it_begins);
  CHB_ADD_TEST (it_is_no_tournament);
  CHB_ADD_TEST (a_day_that_is_set_aside_can_be_arranged_anew);
  CHB_ADD_TEST (a_captive_who_retires_is_left_to_the_gm);
  return g_test_run ();
}

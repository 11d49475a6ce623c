/* The battle of contingents in a campaign: its set-up, play at the table, and what reaches the ledgers. */
#include "campaign/chb-calendar.h"
#include "events/contingents/chb-contingents-event.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "support/chb-test-play.h"

#define CODE(name) CHB_CONTINGENTS_##name

static ChbEvent *
plan (ChbCampaign *campaign)
{
  ChbEvent *battle = NULL;

  CHB_ASSERT_OK (battle = chb_battle_plan, campaign, &chb_contingents_event, "", campaign->today);
  return battle;
}

/* Each side has one stand of mounted knights. */
static ChbEvent *
plan_a_duel (ChbCampaign *campaign)
{
  ChbContingentsSetup setup = { .is_own = { TRUE, TRUE } };
  ChbEvent *battle = plan (campaign);

  setup.stands[0][CHB_STAND_MK] = setup.stands[CHB_SIDE_CONTINGENTS][CHB_STAND_MK] = 1;
  CHB_ASSERT_OK (chb_battle_set_up, battle, &setup);
  return battle;
}

static char *
tell (const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);
  GString *story = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *text = chb_line_describe (&wording, &g_array_index (lines, ChbLine, i));

      g_string_append_printf (story, "%s\n", text);
    }
  return g_string_free (story, FALSE);
}

/* Side A's knight hits twice and is missed, so that side B takes 5 CP. The blows strike the thorax for 1,
 * which any armour turns. */
static void
joust (ChbBout *bout, gboolean a_challenges)
{
  chb_test_give (bout, CODE (OWN_RIDE), "1");
  chb_test_give (bout, CODE (OWN_ANSWER), "1");
  chb_test_give (bout, CODE (OWN_HIT), a_challenges ? "1" : "100");
  chb_test_give (bout, CODE (OWN_HIT), a_challenges ? "100" : "1");
  chb_test_give (bout, CODE (OWN_PRODUCT), "5");
  chb_test_give (bout, CODE (OWN_PRODUCT), "5");
  for (int hit = 0; hit < 2; hit++)
    {
      chb_test_give (bout, CODE (LOCATION), "50");
      chb_test_give (bout, CODE (POINTS), "1");
    }
}

/* Up to the roll for the fate of @loser, a player character. */
static ChbBout *
overthrow (ChbKnight *winner, ChbKnight *loser)
{
  ChbEvent *battle = plan_a_duel (chb_campaign_of (winner));
  ChbBout *bout = chb_event_team_bout (battle);

  chb_test_edit (loser, "player", "yes");
  CHB_ASSERT_OK (chb_battle_place, battle, winner, CHB_SIDE_A, 0);
  CHB_ASSERT_OK (chb_battle_place, battle, loser, CHB_SIDE_B, 0);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
  chb_test_give (bout, CODE (FIRST_MOVE), "9");
  chb_test_give (bout, CODE (FIRST_MOVE), "2");
  joust (bout, TRUE);
  joust (bout, FALSE);
  return bout;
}

static void
a_prisoner_owes_his_ransom_and_has_lost_his_horse (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *plain = chb_test_plain (campaign, "Plain"), *baron = chb_test_plain (campaign, "Baron");
  const ChbHorse *horse = chb_knight_horse (baron);
  g_autofree char *story = NULL;
  const ChbRansom *ransom;
  const ChbInjury *wound;
  ChbBout *bout;

  chb_test_edit (baron, "rank", "baron");
  bout = overthrow (plain, baron);
  chb_test_give (bout, CODE (FATE), "2");
  chb_test_give (bout, CODE (LOCATION), "50");
  chb_test_give (bout, CODE (POINTS), "7");
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  CHB_ASSERT_OK (chb_table_accept, bout);

  ransom = CHB_FIRST (ChbRansom, campaign);
  wound = CHB_FIRST (ChbInjury, campaign);
  g_assert_true (chb_ransom_captive (ransom) == baron && chb_ransom_captor (ransom) == plain);
  g_assert_cmpint (ransom->amount, ==, 1440 * CHB_PENNY);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, 1);
  g_assert_true (chb_parent (wound) == baron);
  g_assert_cmpint (wound->place, ==, CHB_PLACE_THORAX);
  g_assert_cmpint (wound->severity, ==, CHB_SEVERITY_SERIOUS);
  g_assert_cmpint (chb_injury_points (wound), ==, 17);
  g_assert_true (horse->dead);
  g_assert_cmpint (plain->renown, ==, 3 + 3 + 2 + 2);
  g_assert_cmpint (baron->renown, ==, -1 - 1 - 1);
  story = tell (bout);
  CHB_ASSERT_HAS (story, "Plain rides out of contingent A and challenges contingent E.");
  CHB_ASSERT_HAS (story, "Contingent E has lost 1\u00a0MK.");
  CHB_ASSERT_HAS (story, "Baron is taken by Plain.");
  CHB_ASSERT_LACKS (story, "{");
  chb_test_assert_sound (campaign);

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_null (CHB_FIRST (ChbRansom, campaign));
  g_assert_null (CHB_FIRST (ChbInjury, campaign));
  g_assert_false (horse->dead);
  g_assert_cmpint (plain->renown, ==, 0);
  chb_test_assert_sound (campaign);
}

static void
a_grievous_wound_kills_unless_the_house_forbids_it (void)
{
  for (int can_die = FALSE; can_die <= TRUE; can_die++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *loser = chb_test_plain (campaign, "Loser");
      ChbBout *bout;

      CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.players-die", can_die ? "yes" : "no");
      bout = overthrow (chb_test_plain (campaign, "Winner"), loser);
      chb_test_give (bout, CODE (FATE), "1");
      if (can_die)
        chb_test_give (bout, CODE (MORTAL), "14");
      chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
      CHB_ASSERT_OK (chb_table_accept, bout);
      g_assert_cmpint (loser->state, ==, can_die ? CHB_STATE_DEAD : CHB_STATE_ACTIVE);
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, can_die ? 0 : 1);
      chb_test_assert_sound (campaign);
    }
}

static void
gear_and_posts_decide_where_a_knight_stands (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *rider = chb_test_plain (campaign, "Rider"), *second = chb_test_plain (campaign, "Second");
  ChbKnight *unhorsed = chb_test_plain (campaign, "Unhorsed"), *commoner = NULL;
  ChbEvent *battle = plan (campaign);
  ChbBout *bout = chb_event_team_bout (battle);
  g_autoptr (ChbLiveBout) live = NULL;
  g_autoptr (GArray) lines = NULL;
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);
  ChbGround ground;

  CHB_ASSERT_OK (commoner = chb_add_person, campaign, "Commoner", CHB_RANK_COMMONER, FALSE);
  chb_test_wound (chb_knight_horse (unhorsed), CHB_SEVERITY_GRIEVOUS, 25);
  CHB_ASSERT_OK (chb_battle_place, battle, rider, CHB_SIDE_A, 3);
  CHB_ASSERT_OK (chb_battle_place, battle, second, CHB_SIDE_A, 3);
  CHB_ASSERT_OK (chb_battle_place, battle, unhorsed, CHB_SIDE_B, 2);
  CHB_ASSERT_OK (chb_battle_place, battle, commoner, CHB_SIDE_B, 0);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BIT (CHB_SIDE_A));
  chb_test_give (bout, CODE (CHALLENGER), "3");

  CHB_ASSERT_OK (live = chb_live_bout_resume, bout);
  lines = chb_live_bout_lines (live);
  chb_ground_read (&ground, lines, lines->len);
  g_assert_cmpmem (ground.contingent, 4 * sizeof (int), ((const int[]){ 2, 2, 5, 4 }), 4 * sizeof (int));
  g_assert_cmpmem (ground.kind, 4 * sizeof (int),
                   ((const int[]){ CHB_STAND_MK, CHB_STAND_MK, CHB_STAND_FK, CHB_STAND_MA }),
                   4 * sizeof (int));
  CHB_ASSERT_GIVES (chb_line_describe_option (&wording, &live->question, 1), "Second");
}

static void
own_forces_need_a_stand_and_at_most_three_of_a_kind (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *battle = plan (campaign);
  ChbContingentsSetup setup = { .is_own[CHB_SIDE_B] = TRUE, .stands[0][CHB_STAND_MK] = 1 };

  CHB_ASSERT_INVALID ("at least one stand", chb_battle_set_up, battle, &setup);
  setup.stands[CHB_SIDE_CONTINGENTS][CHB_STAND_UF] = 4;
  CHB_ASSERT_INVALID ("stands", chb_battle_set_up, battle, &setup);
}

typedef struct
{
  int knights, hurt, points, unhorsed, captured, killed, renown;
} Tally;

static void
tally_battle (Tally *tally, int seed, int knights)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbEvent *battle = NULL;
  guint captives = 0;

  for (int i = 0; i < knights; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      g_ptr_array_add (people, chb_test_plain (campaign, name));
    }
  CHB_ASSERT_OK (battle = chb_battle_play_today, campaign, &chb_contingents_event, people);
  g_assert_cmpint (battle->stage, ==, CHB_STAGE_FINISHED);
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    {
      ChbFortune fortune = chb_battle_fortune (entrant);

      if (fortune.captor)
        {
          const ChbEntrant *captor = chb_entrant_find (battle, fortune.captor);

          g_assert_false (fortune.slain);
          g_assert_true (!captor || captor->team != entrant->team);
          g_assert_cmpint (fortune.captor->state, !=, CHB_STATE_DEAD);
          g_assert_cmpint (chb_event_team_bout (battle)->score, !=,
                           CHB_DAY_NORTH + (int) chb_entrant_side (entrant));
          captives++;
        }
      tally->knights++;
      tally->hurt += fortune.wounds > 0 ? 1 : 0;
      tally->points += fortune.points;
      tally->unhorsed += fortune.lost_horse ? 1 : 0;
      tally->killed += fortune.slain ? 1 : 0;
      tally->renown += fortune.renown;
    }
  tally->captured += (int) captives;
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_RANSOM), ==, captives);
  chb_test_assert_sound (campaign);
}

/* The manual's rates are this test's messages, with -m thorough. A battle should be a danger, and seldom the
 * end of a knight.
 */
static void
a_thousand_battles_balance_and_are_seldom_fatal (void)
{
  static const int fields[] = { 8, 2, 24 };

  for (gsize i = 0; i < (g_test_thorough () ? G_N_ELEMENTS (fields) : 1); i++)
    {
      Tally tally = { 0 };

      for (int seed = 1; seed <= 1000; seed++)
        tally_battle (&tally, seed, fields[i]);
      g_test_message (
          "%d a side: hurt %.1f%% (%.1f IP), horse killed %.1f%%, captured %.1f%%, killed %.2f%%, renown %+.1f",
          fields[i] / 2, 100.0 * tally.hurt / tally.knights, (double) tally.points / tally.hurt,
          100.0 * tally.unhorsed / tally.knights, 100.0 * tally.captured / tally.knights,
          100.0 * tally.killed / tally.knights, (double) tally.renown / tally.knights);
      g_assert_true (tally.hurt > tally.knights / 5 && tally.hurt < 4 * tally.knights / 5);
      g_assert_true (tally.captured > tally.knights / 100 && tally.captured < tally.knights / 4);
      g_assert_true (tally.killed > 0 && tally.killed < tally.knights / 25);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_prisoner_owes_his_ransom_and_has_lost_his_horse);
  CHB_ADD_TEST (a_grievous_wound_kills_unless_the_house_forbids_it);
  CHB_ADD_TEST (gear_and_posts_decide_where_a_knight_stands);
  CHB_ADD_TEST (own_forces_need_a_stand_and_at_most_three_of_a_kind);
  CHB_ADD_TEST (a_thousand_battles_balance_and_are_seldom_fatal);
  return g_test_run ();
}

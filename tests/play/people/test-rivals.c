#include "play/bouts/chb-outcome.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-wound-care.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"
#include "play/text/chb-tie-text.h"
#include "play/tournament/chb-event-runner.h"
#include "support/chb-test-play.h"

static const ChbViewer players = { CHB_AUDIENCE_PLAYERS };

static void
capture (ChbKnight *captive, ChbKnight *captor)
{
  CHB_ASSERT_OK (chb_ransom_enter, captive, captor, 100, chb_campaign_of (captive)->today + 30, "");
}

static guint
count_connections (const ChbViewer *viewer, const ChbKnight *person)
{
  g_autoptr (GArray) connections = chb_connections (viewer, person);

  return connections->len;
}

static void
two_captures_make_rivals_until_the_gm_ends_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo"), *bren = chb_test_plain (campaign, "Bren");

  capture (odo, bren);
  capture (bren, odo);
  g_assert_false (chb_are_rivals (odo, bren));
  capture (odo, bren);
  capture (odo, bren);
  g_assert_true (chb_are_rivals (odo, bren) && chb_are_rivals (bren, odo));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TIE), ==, 1);
  CHB_ASSERT_GIVES (chb_describe_tie (&players, CHB_FIRST (ChbTie, campaign)),
                    "Sir Bren took Sir Odo prisoner for the second time in 720");

  chb_tie_end (CHB_FIRST (ChbTie, campaign));
  chb_test_advance (campaign, 1);
  capture (odo, bren);
  g_assert_false (chb_are_rivals (odo, bren));
  capture (odo, bren);
  g_assert_true (chb_are_rivals (odo, bren));
  chb_history_undo (campaign);
  g_assert_false (chb_are_rivals (odo, bren));
}

static void
a_correction_takes_back_the_rivalry (void)
{
  for (ChbCorrection correction = CHB_CORRECTION_REPLAY; correction <= CHB_CORRECTION_AWARD; correction++)
    for (int is_first = FALSE; is_first <= TRUE; is_first++)
      {
        g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
        ChbBout *bout = chb_test_bout (campaign, 1, 0);
        ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);

        if (!is_first)
          capture (b, a);
        CHB_ASSERT_OK (chb_enter_outcome, bout, a, CHB_ENDING_UNHORSED);
        if (is_first)
          capture (b, a);
        g_assert_true (chb_are_rivals (a, b));
        CHB_ASSERT_OK (chb_correct, bout, correction);
        g_assert_false (chb_are_rivals (a, b));
        chb_test_assert_sound (campaign);
      }
}

static void
a_killing_makes_rivals_of_the_kin (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *killer = chb_bout_person (bout, CHB_SIDE_A), *victim = chb_bout_person (bout, CHB_SIDE_B);
  ChbKnight *son = chb_test_plain (campaign, "Son"), *cousin = chb_test_plain (campaign, "Cousin");
  ChbKnight *stranger = chb_test_plain (campaign, "Stranger");
  ChbChange *change;

  CHB_ASSERT_OK (chb_realm_found_house, victim, "Marel");
  CHB_ASSERT_OK (chb_realm_set_parent, son, victim);
  CHB_ASSERT_OK (chb_realm_set_house, cousin, chb_house_of (victim));
  CHB_ASSERT_OK (chb_enter_outcome, bout, killer, CHB_ENDING_UNHORSED);
  change = chb_change_begin (campaign, "Kill");
  chb_outcome_kill (bout, victim);
  chb_change_commit (change);
  chb_change_free (change);
  g_assert_true (chb_are_rivals (son, killer) && chb_are_rivals (cousin, killer));
  g_assert_false (chb_are_rivals (stranger, killer));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TIE), ==, 2);

  /* Giving the bout away leaves him dead. */
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_AWARD);
  g_assert_true (chb_are_rivals (son, killer));
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TIE), ==, 0);
}

static void
a_wound_that_maims_makes_rivals (void)
{
  int maimed = 0;

  for (int seed = 1; seed <= 12; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (seed, 2);
      ChbBout *bout = chb_test_bout (campaign, 1, 0);
      ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "Wound");
      ChbInjury *wound =
          chb_add_injury (b, CHB_PLACE_THIGH, 0, CHB_ASPECT_BLUNT, CHB_SEVERITY_GRIEVOUS, 21, bout);
      int before = b->attribute[chb_attribute_harmed_at (wound->place)];
      gboolean is_maimed;

      CHB_SET (wound, points_left, 0);
      CHB_SET (wound, treated, TRUE);
      CHB_SET (wound, owes_roll, TRUE);
      chb_wound_roll (wound, NULL);
      is_maimed = b->attribute[chb_attribute_harmed_at (wound->place)] < before;
      g_assert_cmpint (chb_are_rivals (a, b), ==, is_maimed);
      maimed += is_maimed;
      chb_erase_injury (wound);
      g_assert_false (chb_are_rivals (a, b));
    }
  g_assert_cmpint (maimed, >, 0);
}

static void
a_default_makes_one_rivalry (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo"), *bren = chb_test_plain (campaign, "Bren");

  chb_test_edit (bren, "player", "yes");
  chb_test_edit (bren, "barred", "yes");
  CHB_ASSERT_OK (chb_ransom_enter, bren, odo, 1000 * CHB_POUND, campaign->today + 160, "");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (odo), chb_id (bren), CHB_PENNY, 160, "");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TIE), ==, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_TIE), ==, 1);
  CHB_ASSERT_GIVES (chb_describe_tie (&players, CHB_FIRST (ChbTie, campaign)),
                    "Sir Bren defaulted on Sir Odo in 720");
}

static void
the_gm_names_ties_and_keeps_some_secret (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo"), *bren = chb_test_plain (campaign, "Bren");

  CHB_ASSERT_REFUSED ("another person", chb_tie_make, CHB_TIE_RIVALS, odo, odo, "", FALSE);
  CHB_ASSERT_REFUSED ("Say what", chb_tie_make, CHB_TIE_NAMED, odo, bren, " ", FALSE);
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_NAMED, odo, bren, "Sworn brothers", FALSE);
  CHB_ASSERT_REFUSED ("already", chb_tie_make, CHB_TIE_NAMED, bren, odo, "Sworn brothers", FALSE);
  g_assert_false (chb_are_rivals (odo, bren));
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, odo, bren, "", TRUE);
  g_assert_true (chb_are_rivals (odo, bren));
  g_assert_cmpuint (count_connections (&chb_gm_viewer, bren), ==, 2);
  g_assert_cmpuint (count_connections (&players, bren), ==, 1);
}

static void
a_disguise_is_bound_to_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo"), *bren = chb_test_veteran (campaign, "Bren");

  chb_test_edit (odo, "born", "690-01-01");
  CHB_ASSERT_OK (chb_realm_found_house, odo, "Marel");
  CHB_ASSERT_OK (chb_realm_set_liege, odo, bren);
  CHB_ASSERT_OK (chb_realm_set_parent, odo, bren);
  CHB_ASSERT_OK (chb_realm_set_heir, bren, odo);
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, odo, bren, "", FALSE);
  g_assert_cmpuint (count_connections (&players, odo), ==, 4);
  g_assert_cmpuint (count_connections (&players, bren), ==, 3);
  CHB_ASSERT_GIVES (chb_describe_age (&players, odo, campaign->today), "Aged 30");

  chb_test_edit (odo, "alias", "The Grey Knight");
  g_assert_cmpuint (count_connections (&players, odo) + count_connections (&players, bren), ==, 0);
  g_assert_false (chb_viewer_knows_house (&players, chb_house_of (odo)));
  g_assert_null (chb_viewer_following_lord (&players, odo));
  CHB_ASSERT_GIVES (chb_describe_age (&players, odo, campaign->today), "");
}

static void
new_arms_of_a_house_pass_to_those_who_bore_the_old (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *head = chb_test_plain (campaign, "Odo"), *son = chb_test_plain (campaign, "Bren");
  ChbKnight *apart = chb_test_plain (campaign, "Cerys");
  ChbHouse *house = NULL;

  CHB_ASSERT_OK (chb_heraldry_assume, head, "azure/chevron:or/");
  CHB_ASSERT_OK (chb_heraldry_assume, apart, "vert/fess:or/");
  CHB_ASSERT_OK (house = chb_realm_found_house, head, "Marel");
  CHB_ASSERT_OK (chb_realm_set_parent, son, head);
  CHB_ASSERT_OK (chb_realm_take_house_arms, son);
  CHB_ASSERT_OK (chb_realm_set_house, apart, house);
  CHB_ASSERT_OK (chb_realm_grant_arms, house, "gules/bend:argent/");
  g_assert_cmpstr (head->arms, ==, "gules/bend:argent/");
  CHB_ASSERT_HAS (son->arms, "gules/bend:argent//label:");
  g_assert_cmpstr (apart->arms, ==, "vert/fess:or/");
  CHB_ASSERT_REFUSED ("needs a name", chb_realm_rename, house, " ", "");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (two_captures_make_rivals_until_the_gm_ends_it);
  CHB_ADD_TEST (a_correction_takes_back_the_rivalry);
  CHB_ADD_TEST (a_killing_makes_rivals_of_the_kin);
  CHB_ADD_TEST (a_wound_that_maims_makes_rivals);
  CHB_ADD_TEST (a_default_makes_one_rivalry);
  CHB_ADD_TEST (the_gm_names_ties_and_keeps_some_secret);
  CHB_ADD_TEST (a_disguise_is_bound_to_nothing);
  CHB_ADD_TEST (new_arms_of_a_house_pass_to_those_who_bore_the_old);
  return g_test_run ();
}

#include "play/chb-viewer.h"
#include "play/people/chb-heraldry.h"
#include "support/chb-test-play.h"

#define LION "or//lion:gules:1"
#define TOWER "azure//tower:argent:1"

static void
assume (ChbKnight *person, const char *arms)
{
  CHB_ASSERT_OK (chb_heraldry_assume, person, arms);
}

static char *
blazon_seen (ChbViewer viewer, const ChbKnight *person)
{
  ChbBearing bearing = chb_viewer_bearing (&viewer, person);

  return chb_bearing_describe (&bearing);
}

static void
no_two_people_have_the_same_arms (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GHashTable) blazons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_ASSERT_OK (chb_generate_people, campaign, 1500, 100);
  CHB_ASSERT_OK (chb_generate_people, campaign, 500, 0);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_generate_people, campaign, 1000, 0);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      ChbCoat coat;

      g_assert_true (chb_coat_parse (person->arms, &coat));
      g_assert_true (g_hash_table_add (blazons, chb_coat_blazon (&coat)));
    }
}

static void
a_newcomer_avoids_arms_that_were_given_by_hand (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *first = chb_test_plain (campaign, "Aldo");
  g_autofree char *his_own = g_strdup (chb_test_plain (campaign, "Bren")->arms);

  chb_history_undo (campaign);
  g_assert_cmpstr (chb_test_plain (campaign, "Bren")->arms, ==, his_own);
  chb_history_undo (campaign);
  assume (first, his_own);
  g_assert_cmpstr (chb_test_plain (campaign, "Bren")->arms, !=, his_own);
}

static void
a_commoner_bears_arms_once_he_is_knighted (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *dunn;

  CHB_ASSERT_OK (dunn = chb_add_person, campaign, "Dunn", CHB_RANK_COMMONER, FALSE);
  g_assert_cmpint (chb_viewer_bearing (&(ChbViewer){ 0 }, dunn).kind, ==, CHB_BEARING_NONE);
  chb_test_edit (dunn, "rank", "landless");
  g_assert_cmpint (chb_viewer_bearing (&(ChbViewer){ 0 }, dunn).kind, ==, CHB_BEARING_COAT);
}

static void
an_unreadable_code_gives_way_to_a_lasting_coat (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autofree char *blazon = NULL;
  ChbCoat coat;

  chb_test_edit (aldo, "arms", "or//lion:gules:99999");
  g_assert_true (chb_coat_parse (chb_heraldry_of (aldo), &coat));
  g_assert_true (chb_coat_keeps_the_rule (&coat));
  blazon = chb_coat_blazon (&coat);
  chb_test_edit (aldo, "name", "Sir Aldo");
  CHB_ASSERT_GIVES (blazon_seen ((ChbViewer){ 0 }, aldo), blazon);
}

static void
new_arms_leave_a_closed_tournament_alone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbKnight *rider = CHB_FIRST (ChbKnight, campaign);
  ChbViewer then = { .tournament = chb_id (CHB_FIRST (ChbTournament, campaign)) };

  assume (rider, LION);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  assume (rider, TOWER);
  CHB_ASSERT_GIVES (blazon_seen (then, rider), "Or, a lion rampant gules");
  CHB_ASSERT_GIVES (blazon_seen ((ChbViewer){ 0 }, rider), "Azure, a tower argent");
  chb_history_undo (campaign);
  g_assert_cmpstr (rider->arms, ==, LION);
}

static void
arms_that_cannot_be_painted_are_refused (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");

  assume (aldo, LION);
  g_assert_false (chb_heraldry_assume (aldo, "or/fess:or/", NULL));
  g_assert_false (chb_heraldry_assume (aldo, "Sword and buckler", NULL));
  g_assert_cmpstr (aldo->arms, ==, LION);
}

static void
a_blazon_is_kept_as_it_was_typed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbKnight *rider = CHB_FIRST (ChbKnight, campaign);
  ChbViewer then = { .tournament = chb_id (CHB_FIRST (ChbTournament, campaign)) };

  assume (rider, " Erm., three basilisks\tgu. ");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  assume (rider, "Or, a lion rampant gules");
  g_assert_cmpstr (rider->arms, ==, LION);
  CHB_ASSERT_GIVES (blazon_seen (then, rider), "Erm., three basilisks gu.");
}

static void
the_same_arms_in_other_words_are_a_rivals (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");

  assume (aldo, LION);
  g_assert_true (chb_heraldry_find_rival (bren, "gold, a red lion") == aldo);
  assume (aldo, "Ermine, three roundels gules");
  g_assert_true (chb_heraldry_find_rival (bren, "erm. 3 torteaux") == aldo);
  g_assert_null (chb_heraldry_find_rival (bren, "erm. 3 hurts"));
  g_assert_null (chb_heraldry_find_rival (aldo, "erm. 3 torteaux"));
}

static void
a_disguise_hides_all_but_the_alias_from_other_players (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *cerys = chb_test_veteran (campaign, "Cerys"), *bren = chb_test_plain (campaign, "Bren");
  ChbViewer other = { .reader = chb_id (bren) }, own = { .reader = chb_id (cerys) }, gm = { CHB_AUDIENCE_GM };

  chb_test_edit (cerys, "alias", "Grey");
  chb_test_edit (cerys, "home", "Kiban");
  chb_test_edit (cerys, "notes", "Tall");
  assume (cerys, LION);

  CHB_ASSERT_GIVES (chb_viewer_full_name (&other, cerys), "Grey");
  CHB_ASSERT_GIVES (blazon_seen (other, cerys), "A plain shield");
  g_assert_cmpstr (chb_viewer_rank (&other, cerys), ==, "");
  g_assert_cmpstr (chb_viewer_home (&other, cerys), ==, "");
  g_assert_cmpstr (chb_viewer_notes (&other, cerys), ==, "");
  g_assert_false (chb_viewer_sees_figures (&other, cerys));

  CHB_ASSERT_GIVES (chb_viewer_full_name (&own, cerys), "Cerys (as Grey)");
  CHB_ASSERT_GIVES (blazon_seen (own, cerys), "Or, a lion rampant gules");
  g_assert_cmpstr (chb_viewer_home (&own, cerys), ==, "Kiban");
  g_assert_true (chb_viewer_sees_figures (&own, cerys));
  g_assert_false (chb_viewer_sees_figures (&own, bren));
  g_assert_false (chb_viewer_sees_secrets (&own));

  g_assert_cmpstr (chb_viewer_rank (&gm, cerys), ==, "Baron");
  g_assert_true (chb_viewer_sees_figures (&gm, bren));
}

static void
a_wound_keeps_the_alias_of_its_tournament (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 16);
  ChbViewer then;

  CHB_FOREACH (ChbKnight, rider, campaign)
    chb_test_edit (rider, "alias", "Grey");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "alias", "");
  then = chb_viewer_at (&(ChbViewer){ 0 }, CHB_FIRST (ChbInjury, campaign));
  g_assert_cmpstr (chb_viewer_name (&then, CHB_FIRST (ChbKnight, campaign)), ==, "Grey");
  g_assert_cmpstr (chb_viewer_name (&(ChbViewer){ 0 }, CHB_FIRST (ChbKnight, campaign)), ==, "Rider 1");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (no_two_people_have_the_same_arms);
  CHB_ADD_TEST (a_newcomer_avoids_arms_that_were_given_by_hand);
  CHB_ADD_TEST (a_commoner_bears_arms_once_he_is_knighted);
  CHB_ADD_TEST (an_unreadable_code_gives_way_to_a_lasting_coat);
  CHB_ADD_TEST (new_arms_leave_a_closed_tournament_alone);
  CHB_ADD_TEST (arms_that_cannot_be_painted_are_refused);
  CHB_ADD_TEST (a_blazon_is_kept_as_it_was_typed);
  CHB_ADD_TEST (the_same_arms_in_other_words_are_a_rivals);
  CHB_ADD_TEST (a_disguise_hides_all_but_the_alias_from_other_players);
  CHB_ADD_TEST (a_wound_keeps_the_alias_of_its_tournament);
  return g_test_run ();
}

#include "events/joust/chb-joust-event.h"
#include "play/odds/chb-odds.h"
#include "support/chb-test-play.h"

static ChbFighter
armed (const ChbKnight *knight)
{
  ChbFighter fighter;

  chb_build_rider (knight, &fighter);
  return fighter;
}

static void
the_reference_knights_have_their_figures (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbFighter plain = armed (chb_test_plain (campaign, "Plain")),
             veteran = armed (chb_test_veteran (campaign, "Veteran"));

  g_assert_cmpint (chb_fighter_penalty (&plain), ==, 13);
  g_assert_cmpint (chb_joust_eml (&plain), ==, 66);
  g_assert_cmpint (chb_joust_initiative (&plain), ==, 119);
  g_assert_cmpint (chb_fighter_penalty (&veteran), ==, 15);
  g_assert_cmpint (chb_joust_eml (&veteran), ==, 87);
  g_assert_cmpint (chb_joust_initiative (&veteran), ==, 136);
  g_assert_cmpint (plain.horse.protection, ==, 4);
  g_assert_cmpint (veteran.horse.protection, ==, 5);
}

static void
layers_and_quality_add_but_nothing_guards_the_eye_from_a_point (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");

  chb_test_edit (chb_possessions_find_role (knight, CHB_ROLE_GREAT_HELM), "quality", "3");
  g_assert_cmpint (armed (knight).armour[CHB_ASPECT_BLUNT][CHB_PLACE_SKULL], ==, 6 + 3 + 2 + 5);
  g_assert_cmpint (armed (knight).armour[CHB_ASPECT_POINT][CHB_PLACE_FACE], ==, 6 + 3);
  g_assert_cmpint (armed (knight).armour[CHB_ASPECT_POINT][CHB_PLACE_EYE], ==, 0);
}

static void
assert_odds (const ChbKnight *a, const ChbKnight *b, double win, double unhorsed, double on_foot,
             double withdrawn)
{
  ChbOdds odds = chb_odds (&chb_joust_event, a, b, 100000, 2);

  g_assert_cmpfloat_with_epsilon ((double) odds.total / 1e5, win, 0.01);
  g_assert_cmpfloat_with_epsilon (odds.endings[CHB_ENDING_UNHORSED] / 1e5, unhorsed, 0.01);
  g_assert_cmpfloat_with_epsilon (odds.endings[CHB_ENDING_ON_FOOT] / 1e5, on_foot, 0.01);
  g_assert_cmpfloat_with_epsilon (odds.endings[CHB_ENDING_WITHDRAWN] / 1e5, withdrawn, 0.01);
}

static void
the_odds_agree_with_independent_simulations (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *plain = chb_test_plain (campaign, "Plain");

  assert_odds (plain, chb_test_plain (campaign, "Plain Twin"), 0.525, 0.759, 0.229, 0.012);
  assert_odds (chb_test_veteran (campaign, "Veteran"), plain, 0.850, 0.815, 0.178, 0.007);
}

static void
the_odds_are_the_same_on_any_number_of_threads (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *a = chb_test_plain (campaign, "Plain"), *b = chb_test_veteran (campaign, "Veteran");
  ChbOdds one = chb_odds (&chb_joust_event, a, b, 10001, 1),
          three = chb_odds (&chb_joust_event, a, b, 10001, 3);

  g_assert_cmpmem (&one, sizeof one, &three, sizeof three);
}

static ChbCampaign *
generated (int knights, int commoners)
{
  ChbCampaign *campaign = chb_test_campaign (2);

  CHB_ASSERT_OK (chb_generate_people, campaign, knights, commoners);
  return campaign;
}

static void
the_median_generated_initiative_is_typical (void)
{
  g_autoptr (ChbCampaign) campaign = generated (1000, 0);
  int below = 0, above = 0;

  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      ChbFighter fighter = armed (knight);

      below += chb_joust_initiative (&fighter) < 110;
      above += chb_joust_initiative (&fighter) > 125;
    }
  g_assert_cmpint (below, <, 500);
  g_assert_cmpint (above, <, 500);
}

static void
generated_people_are_distinct_and_suit_their_rank (void)
{
  const int pence[CHB_N_RANKS] = { [CHB_RANK_EARL] = 9600, 4800, 1200, 360, [CHB_RANK_COMMONER] = 36 };
  const int expected[CHB_N_RANKS] = { [CHB_RANK_EARL] = 10, 50, 330, 610, [CHB_RANK_COMMONER] = 200 };
  const guint kits[CHB_N_RANKS] = { [CHB_RANK_EARL] = CHB_BIT (CHB_KIT_WEALTHY),
                                    CHB_BIT (CHB_KIT_WEALTHY),
                                    CHB_BIT (CHB_KIT_WEALTHY) | CHB_BIT (CHB_KIT_BACHELOR),
                                    CHB_BIT (CHB_KIT_BACHELOR) | CHB_BIT (CHB_KIT_POOR),
                                    [CHB_RANK_COMMONER] = CHB_BIT (CHB_KIT_NONE) };
  g_autoptr (ChbCampaign) campaign = generated (1000, 200);
  g_autoptr (GHashTable) names = chb_knights_by_name (campaign);
  guint kits_seen[CHB_N_RANKS] = { 0 };
  int counts[CHB_N_RANKS] = { 0 };

  g_assert_cmpint (g_hash_table_size (names), ==, 1200);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      counts[person->rank]++;
      kits_seen[person->rank] |= CHB_BIT (person->kit);
      g_assert_cmpint (chb_knight_balance (person), ==, pence[person->rank] * CHB_PENNY);
      g_assert_true (person->weight >= (person->sex == CHB_SEX_FEMALE ? 121 : 145) && person->weight <= 200);
      for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
        g_assert_true (person->attribute[i] >= 9 && person->attribute[i] <= 18);
    }
  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    {
      g_assert_cmpint (kits_seen[rank], ==, kits[rank]);
      g_assert_cmpint (ABS (counts[rank] - expected[rank]), <=, 10 + expected[rank] / 8);
    }
}

static void
a_name_must_be_free_and_within_the_limit (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *long_name = g_strnfill (201, 'a');

  CHB_ASSERT_OK (chb_add_person, campaign, "Sir Aldo", CHB_RANK_LANDED, TRUE);
  CHB_ASSERT_REFUSED ("Sir Aldo", chb_add_person, campaign, " sir  aldo", CHB_RANK_LANDED, TRUE);
  CHB_ASSERT_REFUSED ("200", chb_add_person, campaign, long_name, CHB_RANK_LANDED, TRUE);
  CHB_ASSERT_OK (chb_add_person, campaign, long_name + 1, CHB_RANK_LANDED, TRUE);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_reference_knights_have_their_figures);
  CHB_ADD_TEST (layers_and_quality_add_but_nothing_guards_the_eye_from_a_point);
  CHB_ADD_TEST (the_odds_agree_with_independent_simulations);
  CHB_ADD_TEST (the_odds_are_the_same_on_any_number_of_threads);
  CHB_ADD_TEST (the_median_generated_initiative_is_typical);
  CHB_ADD_TEST (generated_people_are_distinct_and_suit_their_rank);
  CHB_ADD_TEST (a_name_must_be_free_and_within_the_limit);
  return g_test_run ();
}

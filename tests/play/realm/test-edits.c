/* Lieges, kin, houses and fiefs, as the GM changes them. */
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

static void
a_loop_or_nonsense_is_refused (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *a = chb_test_plain (campaign, "Aldo"), *b = chb_test_plain (campaign, "Bren");
  ChbKnight *c = chb_test_plain (campaign, "Cerys"), *d = chb_test_plain (campaign, "Dag");

  CHB_ASSERT_OK (chb_realm_set_liege, b, a);
  CHB_ASSERT_OK (chb_realm_set_liege, c, b);
  CHB_ASSERT_REFUSED ("Cerys already owes service to Aldo", chb_realm_set_liege, a, c);
  CHB_ASSERT_REFUSED ("his own liege", chb_realm_set_liege, a, a);
  CHB_ASSERT_OK (chb_realm_set_parent, b, a);
  CHB_ASSERT_OK (chb_realm_set_parent, c, b);
  CHB_ASSERT_REFUSED ("Cerys is descended from Aldo", chb_realm_set_parent, a, c);
  chb_test_edit (a, "born", "690-01-01");
  chb_test_edit (d, "born", "680-01-01");
  CHB_ASSERT_REFUSED ("too young", chb_realm_set_parent, a, d);
  CHB_ASSERT_REFUSED ("own heir", chb_realm_set_heir, a, a);
  CHB_ASSERT_REFUSED ("not a squire", chb_realm_set_master, a, b);
  chb_test_edit (d, "rank", "commoner");
  CHB_ASSERT_REFUSED ("not a knight", chb_realm_set_liege, a, d);
  chb_set_state (d, CHB_STATE_DEAD);
  CHB_ASSERT_REFUSED ("Dag is dead", chb_realm_set_heir, a, d);
  g_assert_true (!a->liege && !a->child_of && !a->heir && !a->master);
}

static void
kin_are_told_apart (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const char *const names[] = { "Self",   "Father", "Brother", "Grandfather", "Uncle",
                                "Cousin", "Son",    "Nephew",  "Stranger" };
  const int parents[] = { 1, 3, 1, -1, 3, 4, 0, 2, -1 };
  ChbKnight *people[G_N_ELEMENTS (names)];

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    people[i] = chb_test_plain (campaign, names[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    CHB_ASSERT_OK (chb_realm_set_parent, people[i], parents[i] < 0 ? NULL : people[parents[i]]);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (chb_kinship_name (chb_kinship (people[0], people[i]), CHB_SEX_MALE), ==,
                     i == 0 || i == G_N_ELEMENTS (names) - 1 ? "" : names[i]);
  g_assert_cmpstr (chb_kinship_name (chb_kinship (people[3], people[0]), CHB_SEX_FEMALE), ==,
                   "Granddaughter");
}

static void
a_new_head_drops_his_difference (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *father = chb_test_plain (campaign, "Aldo"), *son = chb_test_plain (campaign, "Bren");
  ChbHouse *house = NULL;

  CHB_ASSERT_REFUSED ("needs a name", chb_realm_found_house, father, " ");
  CHB_ASSERT_OK (house = chb_realm_found_house, father, "Marel");
  CHB_ASSERT_REFUSED ("not of the house", chb_realm_set_head, house, son);
  CHB_ASSERT_OK (chb_realm_set_parent, son, father);
  CHB_ASSERT_OK (chb_realm_take_house_arms, son);
  CHB_ASSERT_HAS (son->arms, "/label:");
  CHB_ASSERT_OK (chb_realm_set_head, house, son);
  g_assert_cmpstr (son->arms, ==, house->arms);
  CHB_ASSERT_HAS (father->arms, "/crescent:");
  CHB_ASSERT_OK (chb_realm_set_house, son, NULL);
  g_assert_cmpuint (house->head, ==, chb_id (father));
}

static void
followers_pass_with_the_fief (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *king = chb_test_plain (campaign, "King"), *baron = chb_test_plain (campaign, "Baron");
  ChbKnight *heir = chb_test_plain (campaign, "Heir"), *man = chb_test_plain (campaign, "Man");
  ChbFief *barony = chb_realm_add_fief (campaign, "Geda", CHB_RANK_BARON, NULL);

  CHB_ASSERT_OK (chb_realm_set_fief, king, chb_realm_add_fief (campaign, "Chybisa", CHB_RANK_KING, NULL));
  CHB_ASSERT_REFUSED ("crown already", chb_realm_add_fief, campaign, "Kanday", CHB_RANK_KING);
  CHB_ASSERT_OK (chb_realm_set_fief, baron, barony);
  CHB_ASSERT_OK (chb_realm_set_liege, baron, king);
  CHB_ASSERT_OK (chb_realm_set_liege, heir, baron);
  CHB_ASSERT_OK (chb_realm_set_liege, man, baron);
  CHB_ASSERT_REFUSED ("Geda is held by Baron", chb_realm_set_fief, heir, barony);
  CHB_ASSERT_OK (chb_realm_pass_fief, baron, heir);
  g_assert_true (chb_fief_holder (barony) == heir && chb_liege_of (heir) == king
                 && chb_following_lord (man) == heir);
  g_assert_true (heir->rank == CHB_RANK_BARON && baron->rank == CHB_RANK_LANDLESS);
  CHB_ASSERT_OK (chb_realm_set_fief, heir, NULL);
  g_assert_cmpuint (barony->keeper, ==, chb_id (king));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_loop_or_nonsense_is_refused);
  CHB_ADD_TEST (kin_are_told_apart);
  CHB_ADD_TEST (a_new_head_drops_his_difference);
  CHB_ADD_TEST (followers_pass_with_the_fief);
  return g_test_run ();
}

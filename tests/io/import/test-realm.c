/* Titles, sexes, ages, houses and lieges, in rosters and in Foundry's actors. */
#include "io/export/chb-listing.h"
#include "io/import/chb-roster.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-io.h"

static gboolean
import (ChbCampaign *campaign, const char *text, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);

  chb_roster_read_path (roster, chb_test_write (*text == '{' ? "a.json" : "r.csv", text, -1));
  return chb_roster_import (roster, campaign, FALSE, report, error);
}

static ChbKnight *
named (const ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = NULL;

  CHB_ASSERT_OK (person = chb_knight_lookup, campaign, name);
  return person;
}

static char *
list_people (const ChbCampaign *campaign, ChbListFormat format)
{
  g_autoptr (ChbListing) listing = chb_listing_new (campaign, "people");

  return chb_listing_format (listing, format);
}

static ChbCampaign *
new_kaldor (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 60, 2);
  return campaign;
}

static void
a_roster_gives_people_their_places (void)
{
  g_autoptr (ChbCampaign) campaign = new_kaldor ();
  const ChbKnight *odo, *ysane, *tam;
  g_autofree char *json = NULL;

  CHB_ASSERT_OK (import, campaign,
                 "Name,Title,Gender,Age,Born,House,Liege\n"
                 "Tam,Squire,,15,,,Ysane Curo\n"
                 "Odo Marel,Lord,M,34,,Marel,the King\n"
                 "Ysane Curo,Dame,,,5 Halane 695,curo,Earl of Neph\n"
                 "Nobody Much,,,,,,\n");
  odo = named (campaign, "Odo Marel");
  ysane = named (campaign, "Ysane Curo");
  tam = named (campaign, "Tam");
  g_assert_true (odo->rank == CHB_RANK_LANDED && chb_liege_of (odo) == chb_realm_king (campaign));
  g_assert_cmpint (chb_knight_age (odo, campaign->today), ==, 34);
  g_assert_cmpstr (odo->title, ==, "Lord");
  g_assert_cmpuint (chb_house_of (odo)->head, ==, chb_id (odo));
  g_assert_true (ysane->sex == CHB_SEX_FEMALE && *ysane->title == '\0');
  g_assert_cmpstr (chb_liege_of (ysane)->name, ==, "Hemisen Curo");
  g_assert_true (g_str_has_prefix (ysane->arms, chb_liege_of (ysane)->arms));
  g_assert_true (tam->rank == CHB_RANK_SQUIRE && chb_liege_of (tam) == ysane);

  json = list_people (campaign, CHB_FORMAT_JSON);
  CHB_ASSERT_HAS (json, "\"title\":\"Dame\",\"sex\":\"female\",\"born\":\"695-08-05\",\"age\":24,"
                        "\"house\":\"Curo\",\"liege\":\"p3\",\"fief\":null");
  CHB_ASSERT_HAS (json, "\"born\":null,\"age\":null,\"house\":null,\"liege\":null");
  CHB_ASSERT_HAS (json, "\"age\":68,\"house\":\"Elendsa\",\"liege\":null,\"fief\":\"Kaldor\"");
}

static void
a_bad_cell_or_a_loop_imports_nothing (void)
{
  const char *const bad[][2] = {
    { "name,sex\nOdo,both", "column sex" },
    { "name,age\nOdo,-3", "column age" },
    { "name,born\nOdo,last spring", "column born" },
    { "name,born\nOdo,900", "still to come" },
    { "name,liege\nOdo,Bren", "Nobody is called “Bren”" },
    { "name,liege\nOdo,Bren\nBren,Odo", "loop" },
    { "name,liege\nTroda Dariune,Uthris Pierstel", "loop" },
  };
  g_autoptr (ChbCampaign) campaign = new_kaldor ();
  g_autofree char *before = chb_test_xml (campaign);

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i][1], import, campaign, bad[i][0]);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
}

static void
an_exported_realm_comes_back_the_same (void)
{
  g_autoptr (ChbCampaign) campaign = new_kaldor ();
  g_autoptr (ChbCampaign) copy = chb_test_campaign (2);
  g_autofree char *before = chb_test_xml (campaign), *csv = list_people (campaign, CHB_FORMAT_CSV);

  CHB_ASSERT_OK (import, campaign, csv);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);

  /* So that no id is the same. */
  chb_test_plain (copy, "First");
  CHB_ASSERT_OK (import, copy, csv);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      const ChbKnight *twin = named (copy, person->name);

      g_assert_true (twin->sex == person->sex && twin->born == person->born
                     && (person->post || !*twin->title));
      g_assert_cmpstr (twin->house ? chb_house_of (twin)->name : "", ==,
                       person->house ? chb_house_of (person)->name : "");
      g_assert_cmpstr (twin->liege ? chb_liege_of (twin)->name : "", ==,
                       person->liege ? chb_liege_of (person)->name : "");
    }
  CHB_ASSERT_OK (import, copy, "id,name,liege\np7000,Late,p1");
  g_assert_cmpuint (named (copy, "Late")->liege, ==, 0);
}

static void
import_actor (ChbCampaign *campaign, const char *gender, const char *biography)
{
  g_autofree char *json = g_strdup_printf (
      "{\"_id\":\"a1\",\"name\":\"Ysane\",\"type\":\"character\",\"system\":{\"gender\":\"%s\",\"biography\":\"%s\","
      "\"abilities\":{\"strength\":{\"base\":12}}},\"items\":[]}",
      gender, biography);

  CHB_ASSERT_OK (import, campaign, json);
}

static void
an_actor_brings_a_sex_and_a_birthday_and_does_not_grow_young_again (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *ysane;

  import_actor (campaign, "", "<p>Sex: Female</p><p><b>Age</b>: 20 years</p><p>Born: in a barn</p>");
  ysane = named (campaign, "Ysane");
  g_assert_cmpint (ysane->sex, ==, CHB_SEX_FEMALE);
  g_assert_cmpint (chb_knight_age (ysane, campaign->today), ==, 20);
  chb_test_edit ((gpointer) ysane, "born", "690-01-01");
  import_actor (campaign, "", "<p>Sex: Female</p><p><b>Age</b>: 20 years</p>");
  g_assert_cmpint (ysane->born, ==, chb_date (690, 1, 1));
  import_actor (campaign, "Male",
                "<p>Age: 21</p><table><tr><td>Birthdate</td><td>30 Kelen 698</td></tr></table>");
  g_assert_cmpint (ysane->sex, ==, CHB_SEX_MALE);
  g_assert_cmpint (ysane->born, ==, chb_date (698, 3, 30));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_roster_gives_people_their_places);
  CHB_ADD_TEST (a_bad_cell_or_a_loop_imports_nothing);
  CHB_ADD_TEST (an_exported_realm_comes_back_the_same);
  CHB_ADD_TEST (an_actor_brings_a_sex_and_a_birthday_and_does_not_grow_young_again);
  return g_test_run ();
}

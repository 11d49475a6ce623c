#include "io/export/chb-listing.h"
#include "io/import/chb-roster.h"
#include "support/chb-test-io.h"

static gboolean
import_path (ChbCampaign *campaign, const char *path, GString *report, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) unread = g_string_new (NULL);

  chb_roster_read_path (roster, path);
  return chb_roster_import (roster, campaign, FALSE, report ? report : unread, error);
}

static gboolean
import (ChbCampaign *campaign, const char *text, GError **error)
{
  return import_path (campaign, chb_test_write ("r.csv", text, -1), NULL, error);
}

static ChbKnight *
named (const ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = NULL;

  CHB_ASSERT_OK (person = chb_knight_lookup, campaign, name);
  g_assert_cmpstr (person->name, ==, name);
  return person;
}

static void
assert_person (const ChbKnight *person, ChbRank rank, int strength, int riding, ChbMoney purse)
{
  g_assert_cmpint (person->rank, ==, rank);
  g_assert_cmpint (person->attribute[CHB_STRENGTH], ==, strength);
  g_assert_cmpint (person->skill[CHB_SKILL_RIDING], ==, riding);
  g_assert_cmpint (chb_knight_balance (person), ==, purse);
}

static void
every_form_that_spreadsheets_save_gives_the_same_people (void)
{
  const char *const forms[][2] = {
    { "UTF-8",
      "Name,Rank,STR,Riding,Purse\nOrsin d'Êlm,Landed knight,14,78,£2 10s\nMaële,knight,12,90,\"2,400d\"\n\"Tam, the Red\",Baron,15,66,12.25\n" },
    { "WINDOWS-1252",
      "Name;Rank;STR;Riding;Purse\r\nOrsin d'Êlm;Landed knight;14;78;£2 10s\r\nMaële;landless;12;90;2400\r\nTam, the Red;Baron;15;66;12,25\r\n" },
    { "UTF-16",
      "Name\tRank\tSTR\tRiding\tPurse\r\nOrsin d'Êlm\tlanded\t14\t78\t£2 10s\r\nMaële\t\t12\t90\t2,400d\r\nTam, the Red\tBaron\t15\t66\t12.25\r\n" },
    { "UTF-8",
      "\uFEFFOur company,,,,\r\n,,,,\r\npurse, NAME,rank ,Strength,RIDING\r\n600,Orsin d'Êlm,landed,14,78\r\n,,,,\r\n£10,Maële,landless,12,90\r\n12.25,\"Tam, the Red\",Baron,15,66\r\n,,,," },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      gsize length = 0;
      g_autofree char *bytes = g_convert (forms[i][1], -1, forms[i][0], "UTF-8", NULL, &length, NULL);

      CHB_ASSERT_OK (import_path, campaign, chb_test_write ("r.csv", bytes, (gssize) length), NULL);
      g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 3);
      assert_person (named (campaign, "Orsin d'Êlm"), CHB_RANK_LANDED, 14, 78, 2400);
      assert_person (named (campaign, "Maële"), CHB_RANK_LANDLESS, 12, 90, 9600);
      assert_person (named (campaign, "Tam, the Red"), CHB_RANK_BARON, 15, 66, 49);
    }
}

static void
a_list_of_names_is_a_roster (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import, campaign, "Will\n\nTam, the Red\nOrsin");
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 3);
  g_assert_cmpint (named (campaign, "Tam, the Red")->rank, ==, CHB_RANK_LANDLESS);
}

static void
what_is_ignored_or_generated_is_reported (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);

  CHB_ASSERT_OK (import_path, campaign,
                 chb_test_write ("r.csv", "name,Motto,player,Sword\nOrsin,Onward,x,71\n", -1), report);
  CHB_ASSERT_HAS (report->str, "Motto");
  CHB_ASSERT_HAS (report->str, "strength");
  CHB_ASSERT_LACKS (report->str, "broadsword");
  g_assert_true (named (campaign, "Orsin")->player);
  g_assert_cmpint (named (campaign, "Orsin")->skill[CHB_SKILL_BROADSWORD], ==, 71);
}

static void
every_fault_is_listed_and_nothing_is_imported (void)
{
  const char *roster =
      "Name,Rank,STR,Notes\nOrsin,earl,14,\"two\nlines\"\nMaële,earl,strong,\nTam,Duke,31,\norsin,earl,9,\n";
  const char *const faults[] = { "line 4, column STR", "line 5, column Rank", "line 5, column STR", "line 6",
                                 "line 2" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    CHB_ASSERT_INVALID (faults[i], import, campaign, roster);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 0);
}

static void
what_is_no_roster_is_refused (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_INVALID ("nobody", import, campaign, "");
  CHB_ASSERT_INVALID ("nobody", import, campaign, "name,rank\n");
  CHB_ASSERT_INVALID ("name", import, campaign, "rank,STR\nearl,12\n");
  CHB_ASSERT_INVALID ("r.csv:2", import, campaign, "name,rank\n\"Orsin,earl\nTam,earl\n");
  CHB_ASSERT_INVALID ("damaged", import, campaign, "PK\3\4");
}

static void
an_update_keeps_money_wounds_and_gear (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Orsin");

  chb_test_wound (knight, CHB_SEVERITY_MINOR, 7);
  CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (knight), 2, NULL, 0);
  CHB_ASSERT_OK (import, campaign, "name,STR,purse,kit\nOrsin,18,£99,bachelor\n");
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  assert_person (knight, CHB_RANK_LANDLESS, 18, 75, 360 * CHB_PENNY);
  g_assert_cmpint (chb_open_wounds (knight).points, ==, 7);
  g_assert_cmpint (chb_knight_lance (knight)->quantity, ==, 10);
}

static void
our_csv_guards_formulas_and_reads_back_unchanged (void)
{
  const char *const names[] = { "=SUM(A1)", "+1",   "-x",      "@home",
                                "'=quoted", "'Tis", "Tam, Jr", CHB_AWKWARD_TEXT };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (ChbCampaign) copy = chb_test_campaign (2);
  g_autoptr (ChbListing) listing = NULL;
  g_autofree char *csv = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    chb_test_edit (chb_test_plain (campaign, names[i]), "notes", "=1;\n\t\"2\" ");
  listing = chb_listing_new (campaign, "people");
  csv = chb_listing_format (listing, CHB_FORMAT_CSV);
  g_assert_false (g_regex_match_simple (",\"?[=+@-]", csv, 0, 0));
  CHB_ASSERT_OK (import, copy, csv);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpstr (named (copy, names[i])->notes, ==, "=1;\n\t\"2\" ");
      assert_person (named (copy, names[i]), CHB_RANK_LANDLESS, 13, 75, 360 * CHB_PENNY);
    }
}

static void
an_exported_roster_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (3);
  g_autoptr (ChbCampaign) copy = chb_test_campaign (4);
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (ChbListing) listing = NULL;
  g_autofree char *csv = NULL, *before = NULL;
  ChbKnight *odd = chb_test_plain (campaign, "Total");
  guint64 revision;

  CHB_ASSERT_OK (chb_generate_people, campaign, 40, 8);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (odd, "alias", " The\u00a0Grey ");
  chb_test_edit (odd, "renown", "-12");
  chb_test_edit (odd, "wealthy", "yes");
  chb_test_edit (odd, "state", "retired");
  before = chb_test_xml (campaign);
  revision = chb_history_revision (campaign);
  listing = chb_listing_new (campaign, "people");
  csv = chb_listing_format (listing, CHB_FORMAT_CSV);

  CHB_ASSERT_OK (import_path, campaign, chb_test_write ("r.csv", csv, -1), report);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
  CHB_ASSERT_LACKS (report->str, "unknown");
  CHB_ASSERT_LACKS (report->str, "Updated");

  CHB_ASSERT_OK (import, copy, csv);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      const ChbKnight *twin = named (copy, person->name);

      g_assert_cmpmem (twin->skill, sizeof twin->skill, person->skill, sizeof person->skill);
      g_assert_cmpint (twin->wealthy, ==, person->wealthy);
      g_assert_cmpint (twin->state, ==, person->state);
      g_assert_cmpint (twin->renown, ==, person->renown);
      g_assert_cmpint (chb_knight_balance (twin), ==, chb_knight_balance (person));
      g_assert_cmpstr (twin->arms, ==, person->arms);
    }
}

static void
arms_are_read_as_a_code_or_a_blazon (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);
  const ChbKnight *orsin = chb_test_plain (campaign, "Orsin"), *tam = chb_test_plain (campaign, "Tam");
  const ChbKnight *ulf = chb_test_plain (campaign, "Ulf"), *varn = chb_test_plain (campaign, "Varn");
  g_autofree char *before = g_strdup (tam->arms);

  CHB_ASSERT_OK (import_path, campaign,
                 chb_test_write ("r.csv",
                                 "name,arms\nOrsin,azure/bend:or/\nTam,sword or mace\n"
                                 "Ulf,\"Gules, a lion or\"\nVarn,\"Or, a fess engarled vert\"\n",
                                 -1),
                 report);
  g_assert_cmpstr (orsin->arms, ==, "azure/bend:or/");
  g_assert_cmpstr (tam->arms, ==, before);
  g_assert_cmpstr (ulf->arms, ==, "Gules, a lion or");
  g_assert_cmpstr (varn->arms, ==, "Or, a fess engarled vert");
  CHB_ASSERT_HAS (report->str, "r.csv:3: The arms are ignored: “sword”");
  g_assert_null (strstr (report->str, "r.csv:4"));
  CHB_ASSERT_HAS (report->str,
                  "r.csv:5: The blazon is kept, and painted as far as it is understood: “engarled”");

  CHB_ASSERT_OK (import_path, campaign, chb_test_write ("b.csv", "name,Blazon\nTam,Vair\n", -1), report);
  g_assert_cmpstr (tam->arms, ==, "Vair");
}

static void
wealth_is_a_column_of_its_own (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import, campaign, "name,kit,wealthy\nOrsin,poor,yes\nTam,wealthy,no\n");
  g_assert_true (named (campaign, "Orsin")->wealthy);
  g_assert_false (named (campaign, "Tam")->wealthy);
}

static void
an_update_says_what_changes_and_is_one_undo_step (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *before = NULL;

  chb_test_plain (campaign, "Orsin");
  chb_test_plain (campaign, "Tam");
  before = chb_test_xml (campaign);
  CHB_ASSERT_OK (
      import_path, campaign,
      chb_test_write ("r.csv", "name,STR,kit,alias\nOrsin,18,poor,Grey\nTam,13,,\nMaële,9,,\n", -1), report);
  CHB_ASSERT_HAS (report->str, "Updated: Orsin\n");
  CHB_ASSERT_HAS (report->str, "strength: 13 → 18");
  CHB_ASSERT_HAS (report->str, "Unchanged: Tam\nNew: Maële\n");
  g_assert_cmpint (chb_knight_lance (named (campaign, "Orsin"))->quantity, ==, 3);
  chb_history_undo (campaign);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
}

static void
a_folder_gives_its_rosters_and_names_the_rest (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  CHB_ASSERT_INVALID ("holds no roster", import_path, campaign, chb_test_path (""), NULL);
  chb_test_write ("b.TXT", "Tam\n", -1);
  chb_test_write ("~$book.xlsx", "PK\3\4", -1);
  chb_test_write ("map.png", "\x89PNG", -1);
  chb_test_write ("._a.csv", "\0\5\x16\7", 4);
  chb_roster_read_path (roster, chb_test_write ("a.csv", "name,STR\nOrsin,12\n", -1));
  chb_roster_read_path (roster, chb_test_path (""));
  CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, report);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 2);
  CHB_ASSERT_HAS (report->str, "map.png");

  chb_test_write ("MANIFEST-000002", "", -1);
  CHB_ASSERT_INVALID ("lacks its file CURRENT", import_path, campaign, chb_test_path (""), NULL);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_form_that_spreadsheets_save_gives_the_same_people);
  CHB_ADD_TEST (a_list_of_names_is_a_roster);
  CHB_ADD_TEST (what_is_ignored_or_generated_is_reported);
  CHB_ADD_TEST (every_fault_is_listed_and_nothing_is_imported);
  CHB_ADD_TEST (what_is_no_roster_is_refused);
  CHB_ADD_TEST (an_update_keeps_money_wounds_and_gear);
  CHB_ADD_TEST (our_csv_guards_formulas_and_reads_back_unchanged);
  CHB_ADD_TEST (an_exported_roster_changes_nothing);
  CHB_ADD_TEST (arms_are_read_as_a_code_or_a_blazon);
  CHB_ADD_TEST (wealth_is_a_column_of_its_own);
  CHB_ADD_TEST (an_update_says_what_changes_and_is_one_undo_step);
  CHB_ADD_TEST (a_folder_gives_its_rosters_and_names_the_rest);
  return g_test_run ();
}

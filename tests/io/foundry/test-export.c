/* The way back to Foundry, and here again. */
#include "io/campaign/chb-campaign-file.h"
#include "io/chb-json.h"
#include "io/foundry/chb-foundry-export.h"
#include "io/import/chb-roster-actors.h"
#include "play/people/chb-skill-edits.h"
#include "play/people/chb-wound-care.h"
#include "support/chb-test-io.h"

#define ACTORS CHB_SOURCE_DIR "/tests/fuzz/inputs/foundry/"

static void
import_text (ChbCampaign *campaign, const char *file, const char *text)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);

  chb_roster_read_text (roster, file, text);
  CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, report);
}

static ChbKnight *
import_actor (ChbCampaign *campaign, const char *path)
{
  g_autofree char *text = chb_test_read (path);

  import_text (campaign, "a.json", text);
  return CHB_FIRST (ChbKnight, campaign);
}

static json_object *
export_one (ChbKnight *person)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_autoptr (GString) report = g_string_new (NULL);

  g_ptr_array_add (people, person);
  CHB_ASSERT_OK (chb_foundry_export, people, chb_test_path ("out"), report);
  return json_object_from_file (strstr (g_strchomp (report->str), ": /") + 2);
}

/* NULL if there is none. */
static json_object *
item_of (json_object *actor, const char *type, const char *name)
{
  json_object *items = chb_json_array (actor, "items");

  for (gsize i = 0; i < chb_json_length (items); i++)
    if (g_str_equal (chb_json_text (json_object_array_get_idx (items, i), "name"), name)
        && g_str_equal (chb_json_text (json_object_array_get_idx (items, i), "type"), type))
      return json_object_array_get_idx (items, i);
  return NULL;
}

static json_object *
data_of (json_object *actor, const char *type, const char *name)
{
  return chb_json_object (item_of (actor, type, name), "system");
}

#define ASSERT_FIGURE(actor, type, name, member, expected)                                                   \
  g_assert_cmpfloat (chb_json_number (data_of (actor, type, name), member, -1), ==, expected)

static void
assert_returns_unchanged (ChbCampaign *campaign, json_object *actor)
{
  guint64 revision = chb_history_revision (campaign);

  import_text (campaign, "back.json", chb_json_to_string (actor));
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
}

static void
set_purse (ChbKnight *person, ChbMoney money)
{
  ChbMoney gain = money - chb_knight_balance (person);

  CHB_ASSERT_OK (chb_pay_by_hand, chb_campaign_of (person), gain > 0 ? CHB_ACCOUNT_WORLD : chb_id (person),
                 gain > 0 ? chb_id (person) : CHB_ACCOUNT_WORLD, ABS (gain), "");
}

/* His forearm half heals, his thigh closes, and he is burnt. */
static void
play (ChbKnight *baron)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (baron), "");
  ChbInjury *forearm = chb_next_wound (baron, CHB_ID (CHB_KIND_INJURY, 0));
  ChbInjury *burn = chb_add_injury (baron, CHB_PLACE_UPPER_ARM, CHB_FLANK_RIGHT, CHB_ASPECT_BURN,
                                    CHB_SEVERITY_SERIOUS, 11, NULL);

  CHB_SET_TEXT (burn, note, "SECRET");
  CHB_SET_TEXT (baron, secret, "SECRET");
  CHB_SET (forearm, points_left, 3);
  CHB_ASSERT_OK (chb_wound_close, chb_next_wound (baron, chb_id (forearm)));
  chb_skill_set_level (baron, "lance", 79);
  chb_skill_set_level (baron, "shield", 89);
  chb_skill_set_level (baron, "mace", 40);
  chb_skill_set_level (baron, "battleaxe", 92);
  chb_skill_set_level (baron, "flail", 33);
  set_purse (baron, 421 * CHB_PENNY + 2);
  chb_change_commit (change);
}

static void
an_untouched_actor_gains_only_its_id_and_keys (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (json_object) actor = export_one (import_actor (campaign, ACTORS "baron.json"));
  g_autoptr (json_object) original = json_object_from_file (ACTORS "baron.json");
  json_object *items = chb_json_array (actor, "items");

  g_assert_cmpstr (chb_json_text (actor, "_key"), ==, "!actors!Wy5tanOrle0a1B2c");
  g_assert_cmpstr (chb_json_text (item_of (actor, "skill", "Riding"), "_key"), ==,
                   "!actors.items!Wy5tanOrle0a1B2c.Wy5tanOrle000002");
  json_object_object_del (actor, "_id");
  json_object_object_del (actor, "_key");
  for (gsize i = 0; i < chb_json_length (items); i++)
    json_object_object_del (json_object_array_get_idx (items, i), "_key");
  g_assert_cmpstr (chb_json_to_string (actor), ==, chb_json_to_string (original));
}

static void
wounds_skills_and_coins_go_back_after_reopening (void)
{
  g_autoptr (ChbCampaign) played = chb_test_campaign (1);
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (json_object) actor = NULL;

  play (import_actor (played, ACTORS "baron.json"));
  CHB_ASSERT_OK (campaign = chb_campaign_load, chb_test_save_new (played), CHB_READ_THOROUGHLY, NULL);
  actor = export_one (CHB_FIRST (ChbKnight, campaign));
  ASSERT_FIGURE (actor, "injury", "Left Forearm Slash", "injuryLevel", 1);
  ASSERT_FIGURE (actor, "injury", "Bloodloss", "injuryLevel", 1);
  ASSERT_FIGURE (actor, "injury", "Right Upper Arm Burn", "injuryLevel", 3);
  g_assert_null (item_of (actor, "injury", "Right Thigh Poke"));
  g_assert_cmpstr (chb_json_text (item_of (actor, "injury", "Left Forearm Slash"), "_id"), ==,
                   "Wy5tanOrle000017");
  g_assert_true (chb_actor_is_id (chb_json_text (item_of (actor, "injury", "Right Upper Arm Burn"), "_id")));
  ASSERT_FIGURE (actor, "skill", "Lance (Polearm)", "masteryLevel", 79);
  ASSERT_FIGURE (actor, "skill", "Kite Shield (Shield)", "masteryLevel", 89);
  ASSERT_FIGURE (actor, "skill", "Shield", "masteryLevel", 64);
  ASSERT_FIGURE (actor, "skill", "Battleaxe (Axe)", "masteryLevel", 92);
  ASSERT_FIGURE (actor, "skill", "Mace (Club)", "masteryLevel", 40);
  ASSERT_FIGURE (actor, "skill", "Flail", "masteryLevel", 33);
  g_assert_null (item_of (actor, "skill", "Spear"));
  ASSERT_FIGURE (actor, "miscgear", "Pence", "quantity", 421);
  ASSERT_FIGURE (actor, "miscgear", "Farthings", "quantity", 2);
  g_assert_nonnull (chb_json_object (chb_json_object (actor, "flags"), "some-module"));
  CHB_ASSERT_LACKS (chb_json_to_string (actor), "SECRET");
  assert_returns_unchanged (campaign, actor);
}

static void
any_purse_comes_out_exactly (void)
{
  static const ChbMoney purses[] = { 0, 1, 1279, 1280, 2560, 2687, 2688, 9000003 };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = import_actor (campaign, ACTORS "knight.json");

  for (gsize i = 0; i < G_N_ELEMENTS (purses); i++)
    {
      g_autoptr (ChbCampaign) other = chb_test_campaign (2);
      g_autoptr (json_object) actor = NULL;

      set_purse (knight, purses[i]);
      actor = export_one (knight);
      import_text (other, "a.json", chb_json_to_string (actor));
      g_assert_cmpint (chb_knight_balance (CHB_FIRST (ChbKnight, other)), ==, purses[i]);
    }
}

static void
only_what_foundry_then_did_to_the_wounds_comes_back (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *baron = import_actor (campaign, ACTORS "baron.json");
  g_autoptr (json_object) actor = NULL;
  g_autoptr (json_object) again = NULL;

  play (baron);
  actor = export_one (baron);
  json_object_object_add (actor, "sort", json_object_new_int (7));
  import_text (campaign, "a.json", chb_json_to_string (actor));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, 4);
  g_assert_cmpint (chb_open_wounds (baron).points, ==, 3 + 5 + 11);

  json_object_object_add (data_of (actor, "injury", "Bloodloss"), "injuryLevel", json_object_new_int (0));
  json_object_object_add (data_of (actor, "injury", "Right Upper Arm Burn"), "injuryLevel",
                          json_object_new_int (4));
  json_object_array_add (
      chb_json_array (actor, "items"),
      json_tokener_parse ("{'_id':'new','name':'Neck Cut','type':'injury','system':{'injuryLevel':2}}"));
  import_text (campaign, "a.json", chb_json_to_string (actor));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, 5);
  g_assert_cmpint (chb_open_wounds (baron).points, ==, 3 + 20 + 10);
  assert_returns_unchanged (campaign, actor);
  again = export_one (baron);
  g_assert_cmpfloat (chb_json_number (again, "sort", 0), ==, 7);
}

static void
a_stranger_becomes_an_actor_with_his_figures (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (ChbCampaign) other = chb_test_campaign (2);
  g_autoptr (json_object) actor = NULL;
  const ChbKnight *copy;
  ChbKnight *knight;

  import_text (campaign, "a.csv",
               "name,rank,kit,purse,notes,secret\nBren,baron,wealthy,12.25,<b>Tall</b> & grey,SECRET\n");
  knight = CHB_FIRST (ChbKnight, campaign);
  chb_test_wound (knight, CHB_SEVERITY_SERIOUS, 12);
  actor = export_one (knight);
  CHB_ASSERT_LACKS (chb_json_to_string (actor), "SECRET");
  g_assert_true (chb_actor_is_id (chb_json_text (actor, "_id")));
  g_assert_nonnull (item_of (actor, "armorlocation", "Left Upper Arm"));
  assert_returns_unchanged (campaign, actor);

  import_text (other, "a.json", chb_json_to_string (actor));
  copy = CHB_FIRST (ChbKnight, other);
  g_assert_cmpmem (copy->attribute, sizeof copy->attribute, knight->attribute, sizeof knight->attribute);
  g_assert_cmpmem (copy->skill, sizeof copy->skill, knight->skill, sizeof knight->skill);
  g_assert_cmpint (copy->rank, ==, CHB_RANK_BARON);
  g_assert_cmpint (copy->weight, ==, knight->weight);
  g_assert_cmpstr (copy->notes, ==, "<b>Tall</b> & grey");
  g_assert_cmpint (chb_knight_balance (copy), ==, 49);
  g_assert_cmpint (chb_open_wounds (copy).points, ==, 15);
  g_assert_null (chb_skill_mastery (copy, "aura"));
  g_assert_nonnull (chb_possessions_find_role (copy, CHB_ROLE_GREAT_HELM));

  /* Import Data keeps the id of the actor that it replaces. */
  json_object_object_add (actor, "_id", json_object_new_string ("AnotherActor0001"));
  import_text (campaign, "a.json", chb_json_to_string (actor));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_cmpint (chb_open_wounds (knight).points, ==, 12);
  g_assert_cmpstr (knight->secret, ==, "SECRET");
  g_assert_cmpstr (knight->notes, ==, "<b>Tall</b> & grey");
  g_assert_null (chb_skill_mastery (knight, "condition"));
}

static void
a_disguise_holds (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (json_object) actor = NULL;

  import_text (campaign, "a.csv", "name,alias,rank,notes\nCerys,The Grey Knight,earl,Cerys limps\n");
  actor = export_one (CHB_FIRST (ChbKnight, campaign));
  g_assert_cmpstr (chb_json_text (actor, "name"), ==, "The Grey Knight");
  CHB_ASSERT_LACKS (chb_json_to_string (actor), "Cerys");
  CHB_ASSERT_LACKS (chb_json_to_string (actor), "Earl");
  assert_returns_unchanged (campaign, actor);
  json_object_object_add (actor, "sort", json_object_new_int (7));
  import_text (campaign, "a.json", chb_json_to_string (actor));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, campaign)->name, ==, "Cerys");
}

static void
file_names_are_safe_and_distinct (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_autoptr (GDir) dir = NULL;
  guint count = 0;

  import_text (campaign, "a.csv", "name,STR\n../up,9\nA/B,9\nA:B,9\nשרה,9\n");
  import_text (
      campaign, "a.db",
      "{\"_id\":\"../x\",\"name\":\"C?\",\"type\":\"character\",\"system\":{\"abilities\":{\"strength\":9}}}\n"
      "{\"_id\":\"../y\",\"name\":\"C*\",\"type\":\"character\",\"system\":{\"abilities\":{\"strength\":9}}}\n");
  CHB_FOREACH (ChbKnight, person, campaign)
    g_ptr_array_add (people, person);
  CHB_ASSERT_OK (chb_foundry_export, people, chb_test_path ("out"), NULL);
  CHB_ASSERT_OK (dir = g_dir_open, chb_test_path ("out"), 0);
  for (const char *name; (name = g_dir_read_name (dir)); count++)
    g_assert_true (g_regex_match_simple ("^fvtt-Actor(-[A-Za-z0-9]+)+\\.json$", name, 0, 0));
  g_assert_cmpuint (count, ==, 6);
}

static void
the_command_line_chooses_and_exports (void)
{
  const char *cli = CHB_BUILD_DIR "/src/chelebin-cli", *actors = ACTORS, *baron = ACTORS "baron.json";
  g_autofree char *listed = NULL, *written = NULL, *errors = NULL;

  g_free (chb_test_output (CHB_ARGV (cli, "new", "c.chelebin")));
  listed = chb_test_output (CHB_ARGV (cli, "import", "c.chelebin", baron, "--list-actors"));
  g_assert_cmpstr (listed, ==, "Wy5tanOrle0a1B2c\tWystan Orle\tcharacter\tbaron.json\n");
  g_free (chb_test_output (CHB_ARGV (cli, "import", "c.chelebin", actors, "--actor", "wystan orle")));
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (cli, "export", "c.chelebin", "foundry", "Wystan Orle",
                                             "Orsin d'Êlm", "-o", "out"),
                                   NULL, NULL, &errors),
                   ==, 1);
  g_assert_false (g_file_test (chb_test_path ("out"), G_FILE_TEST_EXISTS));
  written = chb_test_output (CHB_ARGV (cli, "export", "c.chelebin", "foundry", "Wystan Orle", "-o", "out"));
  g_assert_cmpstr (written, ==, "Wystan Orle: out/fvtt-Actor-wystan-orle-Wy5tanOrle0a1B2c.json\n");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (an_untouched_actor_gains_only_its_id_and_keys);
  CHB_ADD_TEST (wounds_skills_and_coins_go_back_after_reopening);
  CHB_ADD_TEST (any_purse_comes_out_exactly);
  CHB_ADD_TEST (only_what_foundry_then_did_to_the_wounds_comes_back);
  CHB_ADD_TEST (a_stranger_becomes_an_actor_with_his_figures);
  CHB_ADD_TEST (a_disguise_holds);
  CHB_ADD_TEST (file_names_are_safe_and_distinct);
  CHB_ADD_TEST (the_command_line_chooses_and_exports);
  return g_test_run ();
}

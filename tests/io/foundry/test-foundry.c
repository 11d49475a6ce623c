/* The actors are those in tests/fuzz/inputs/foundry, which are made up. */
#include <utime.h>

#include "base/chb-text.h"
#include "io/campaign/chb-campaign-file.h"
#include "io/import/chb-roster.h"
#include "model/records/chb-armour.h"
#include "play/money/chb-outfit.h"
#include "support/chb-test-io.h"

#define ACTORS CHB_SOURCE_DIR "/tests/fuzz/inputs/foundry/"

static ChbRoster *
read_text (const char *text)
{
  ChbRoster *roster = chb_roster_new ();

  chb_roster_read_text (roster, "a.json", text);
  return roster;
}

static gboolean
import (ChbCampaign *campaign, const char *text, GString *report, GError **error)
{
  g_autoptr (ChbRoster) roster = read_text (text);

  return chb_roster_import (roster, campaign, FALSE, report, error);
}

/* The knight, with the first @from replaced by @to. */
static gboolean
import_knight (ChbCampaign *campaign, const char *from, const char *to, GString *report, GError **error)
{
  g_autofree char *knight = chb_test_read (ACTORS "knight.json");
  g_autofree char *edited = chb_test_replace (knight, from, to);

  return import (campaign, edited, report, error);
}

static ChbCampaign *
with_the_knight (GString *report)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import_knight, campaign, "{", "{", report);
  return campaign;
}

static ChbWeapon *
lances_of (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (chb_possession_role (weapon) == CHB_ROLE_LANCE)
      return weapon;
  g_assert_not_reached ();
}

static void
figures_are_converted (void)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (ChbCampaign) campaign = with_the_knight (report);
  const ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  /* Endurance is Condition 73 / 5. */
  const int attributes[CHB_N_ATTRIBUTES] = { 14, 15, 12, 13, 15, 10, 16 };

  g_assert_cmpmem (knight->attribute, sizeof knight->attribute, attributes, sizeof attributes);
  g_assert_cmpint (knight->rank, ==, CHB_RANK_LANDLESS);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 77);
  /* The specialty before a better parent, the parent before a better sibling, and then the best sibling. */
  g_assert_cmpint (knight->skill[CHB_SKILL_BROADSWORD], ==, 66);
  g_assert_cmpint (knight->skill[CHB_SKILL_MACE], ==, 50);
  g_assert_cmpint (knight->skill[CHB_SKILL_LONGBOW], ==, 44);
  g_assert_cmpint (knight->skill[CHB_SKILL_DODGE], ==, 65);
  /* He carries a round shield, although he is better with a kite. */
  g_assert_cmpint (knight->skill[CHB_SKILL_SHIELD], ==, 55);
  /* Twice the mean of Strength, Strength and Dexterity; once that of Dexterity, Eyesight and Intelligence. */
  CHB_ASSERT_HAS (report->str, "low figures: Spear 26, Physician 12\n");
  g_assert_cmpint (knight->skill[CHB_SKILL_SPEAR], ==, 26);
  CHB_ASSERT_HAS (report->str, "Shield 55 is the skill “Round Shield (Shield)”");
  CHB_ASSERT_HAS (report->str, "No horse");
  g_assert_null (CHB_FIRST (ChbHorse, campaign));
  g_assert_cmpint (chb_knight_balance (knight), ==, (31 + 2 * 320) * CHB_PENNY + 3);
}

static void
only_worn_armour_counts_and_with_its_own_figures (void)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (ChbCampaign) imported = with_the_knight (report);
  g_autoptr (ChbCampaign) campaign = NULL;
  const ChbKnight *knight;
  ChbFighter armed;

  chb_test_assert_fits_schema (chb_test_save_new (imported));
  CHB_ASSERT_OK (campaign = chb_campaign_load, chb_test_path ("c.chelebin"), CHB_READ_THOROUGHLY, NULL);
  knight = CHB_FIRST (ChbKnight, campaign);
  chb_build_rider (knight, &armed);
  /* Quilt 5, and plate 6 of quality +1. */
  g_assert_cmpint (armed.armour[CHB_ASPECT_BLUNT][CHB_PLACE_SKULL], ==, 12);
  g_assert_cmpint (armed.armour[CHB_ASPECT_BLUNT][CHB_PLACE_EYE], ==, 7);
  g_assert_cmpint (armed.armour[CHB_ASPECT_BLUNT][CHB_PLACE_NECK], ==, 0);
  g_assert_cmpint (armed.armour[CHB_ASPECT_BLUNT][CHB_PLACE_THORAX], ==, 3);
  /* "Chain" protects as mail does. */
  g_assert_cmpint (armed.armour[CHB_ASPECT_EDGE][CHB_PLACE_UPPER_ARM], ==, 8);
  g_assert_cmpint (armed.load, ==, 12 + 88 + 110 + 60 + 40 + 60);
  g_assert_nonnull (chb_possessions_find_role (knight, CHB_ROLE_GREAT_HELM));
  CHB_ASSERT_HAS (report->str, "Stowed: Spare Hauberk, Stored Coif, 2 × Lance");

  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_OTHER].impact, ==, 6);
  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_OTHER].aspect, ==, CHB_ASPECT_EDGE);
  g_assert_cmpint (armed.shield.quality, ==, 11);
  g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_LANCE), ==, 0);
  g_assert_cmpint (lances_of (knight)->quantity, ==, 2);
}

static void
wounds_and_notes_are_converted (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  const ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  const ChbInjury *wound = CHB_FIRST_OF (ChbInjury, knight);

  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_INJURY), ==, 1);
  g_assert_cmpint (wound->points_left, ==, 15);
  g_assert_cmpint (wound->place, ==, CHB_PLACE_THIGH);
  g_assert_cmpint (wound->flank, ==, CHB_FLANK_LEFT);
  g_assert_cmpint (wound->aspect, ==, CHB_ASPECT_EDGE);
  g_assert_cmpint (wound->severity, ==, CHB_SEVERITY_SERIOUS);
  g_assert_cmpstr (knight->notes, ==, "Hair: red & grey\nSworn to the Baron.");
  g_assert_cmpstr (knight->secret, ==, "Youth\nBorn · Not noble\nTakes bribes.");
}

/* Each actor is kept in its own layout. */
static char *
xml_without_actor (const ChbCampaign *campaign)
{
  g_autoptr (GRegex) regex = g_regex_new ("<foundry-actor>.*</foundry-actor>", 0, 0, NULL);
  g_autofree char *xml = chb_test_xml (campaign);

  return g_regex_replace_literal (regex, xml, -1, 0, "", 0, NULL);
}

static void
both_layouts_give_the_same_campaign (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  g_autoptr (ChbCampaign) older = chb_test_campaign (1);
  g_autofree char *knight = chb_test_read (ACTORS "knight.json");
  g_autofree char *xml = xml_without_actor (campaign);
  g_autoptr (GString) line = g_string_new (g_strdelimit (knight, "\n", ' '));

  g_string_replace (line, "\"system\"", "\"data\"", 0);
  CHB_ASSERT_OK (import, older, line->str, NULL);
  CHB_ASSERT_GIVES (xml_without_actor (older), xml);
}

static void
a_pack_is_a_log_and_holds_more_than_people (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *pack = chb_test_read (ACTORS "pack.db");
  const ChbKnight *archer;

  CHB_ASSERT_OK (import, campaign, pack, report);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_null (CHB_FIRST (ChbHorse, campaign));
  CHB_ASSERT_HAS (report->str, "a.json:3: Skipped: Chest");
  CHB_ASSERT_HAS (report->str, "Skipped: Ashfoot");

  archer = CHB_FIRST (ChbKnight, campaign);
  g_assert_cmpstr (archer->name, ==, "Tam 🏹");
  g_assert_cmpint (archer->rank, ==, CHB_RANK_COMMONER);
  /* (12 + 15 + 11) / 3 */
  g_assert_cmpint (archer->attribute[CHB_ENDURANCE], ==, 13);
  g_assert_cmpint (archer->skill[CHB_SKILL_LONGBOW], ==, 82);
  g_assert_cmpint (archer->skill[CHB_SKILL_DODGE], ==, 58);
  g_assert_cmpint (chb_knight_balance (archer), ==, 0);
  g_assert_cmpstr (archer->secret, ==, "");
  g_assert_nonnull (chb_possessions_find_role (archer, CHB_ROLE_BOW));
}

static void
an_actor_in_several_files_is_one_person (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autofree char *knight = chb_test_read (ACTORS "knight.json");
  g_autofree char *array = g_strdup_printf ("[%s, {\"actors\": [%s]}]", knight, knight);

  chb_roster_read_path (roster, ACTORS "archer.json");
  chb_roster_read_path (roster, ACTORS "pack.db");
  chb_roster_read_text (roster, "Pasted", array);
  CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, NULL);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 2);
}

static void
an_update_follows_the_id_and_keeps_what_the_campaign_decided (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  g_autofree char *before = NULL;

  chb_test_edit (knight, "rank", "baron");
  chb_test_edit (knight, "spear", "90");
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (knight), CHB_ACCOUNT_WORLD, 3, "");
  before = chb_test_xml (campaign);
  CHB_ASSERT_OK (import_knight, campaign, "{", "{", NULL);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);

  CHB_ASSERT_OK (import_knight, campaign, "Orsin d'Êlm", "Sir Orsin", NULL);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_cmpstr (knight->name, ==, "Sir Orsin");
  chb_test_plain (campaign, "Tam");
  CHB_ASSERT_INVALID ("already called Tam", import_knight, campaign, "Orsin d'Êlm", "tam", NULL);
}

static int
blunt_on_thorax (const ChbKnight *knight)
{
  ChbFighter armed;

  chb_build_rider (knight, &armed);
  return armed.armour[CHB_ASPECT_BLUNT][CHB_PLACE_THORAX];
}

static void
gear_follows_the_actor_until_a_kit_replaces_it (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  ChbFighter armed, plain;

  CHB_ASSERT_OK (import_knight, campaign, "\"material\": \"Ring\"", "\"material\": \"Scale\"", NULL);
  g_assert_cmpint (blunt_on_thorax (knight), ==, 5);

  g_ptr_array_add (people, knight);
  chb_outfit_all (people, CHB_KIT_BACHELOR);
  CHB_ASSERT_OK (import_knight, campaign, "{", "{", NULL);
  chb_build_rider (knight, &armed);
  chb_build_rider (chb_test_plain (campaign, "Plain"), &plain);
  g_assert_cmpmem (armed.armour, sizeof armed.armour, plain.armour, sizeof plain.armour);
  /* His own round shield is no better than the kit's, and his falchion weighs as much as a mace. */
  g_assert_cmpint (armed.load, ==, 665 + 50 + 40 + 80);
  g_assert_cmpint (armed.lance.quality, ==, 8);
  g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_LANCE), ==, 12);
  g_assert_cmpstr (chb_possession_title (chb_possessions_find_role (knight, CHB_ROLE_HAND_WEAPON)), ==,
                   "Falchion");
  chb_test_assert_sound (campaign);
}

static void
a_creature_is_a_horse_only_if_it_is_given_an_owner (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  g_autofree char *text = chb_test_read (ACTORS "horse.json");
  g_autoptr (ChbRoster) roster = read_text (text);
  const ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  const ChbHorse *horse;

  CHB_ASSERT_INVALID ("nobody", chb_roster_import, roster, campaign, FALSE, NULL);
  CHB_ASSERT_INVALID ("a.json:1: Skipped: Ashfoot", chb_roster_import, roster, campaign, FALSE, NULL);
  ((ChbRosterRow *) roster->rows->pdata[0])->owner = chb_id (knight);
  CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, NULL);
  horse = chb_knight_horse (knight);
  g_assert_cmpstr (horse->possession.name, ==, "Ashfoot");
  g_assert_cmpint (chb_possession_role (horse), ==, CHB_ROLE_WAR_HORSE);
  g_assert_cmpint (horse->initiative, ==, 56);
  g_assert_cmpint (horse->endurance, ==, (32 + 11 + 11) / 3);
  g_assert_cmpint (horse->dodge, ==, 60);
  g_assert_cmpstr (horse->notes, ==, "A grey.\nBites.");
}

static void
a_fault_is_named_with_its_line (void)
{
  const char *const faults[][3] = {
    { "\"77\"", "\"good\"", "a.json:1: Orsin d'Êlm, Riding: masteryLevel is \"good\"" },
    { "\"77\"", "201", "from 0 to 200" },
    { "\"base\": 14", "\"base\": 31", "strength: base is 31" },
    { "\"quantity\": \"31\"", "\"quantity\": -1", "Pence: quantity is -1" },
    { "\"Orsin d'Êlm\"", "null", "a.json:1: name: " },
    { "\"items\": [", "\"items\": [\"id\", ", "Export Data" },
    { "\"character\",", "\"character\"", "a.json:5: The JSON is malformed" },
    { "\"character\",", "\"character\", // ours", "a.json:4: The JSON is malformed" },
    /* Later versions of json-c stop at the line's end, and earlier ones at the next quotation mark. */
    { "\"character\",", "\"character,", ": The JSON is malformed" },
    { "\n}\n", "", "cut short" },
    { "\"character\"", "\"weapongear\"", "Skipped: Orsin d'Êlm is of the type “weapongear”" },
    { "\"strength\"", "\"str\"", "not an actor of HârnMaster 3" },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    CHB_ASSERT_INVALID (faults[i][2], import_knight, campaign, faults[i][0], faults[i][1], NULL);
  CHB_ASSERT_INVALID ("a.json: There is nobody", import, campaign, "[]", NULL);
  g_assert_null (CHB_FIRST (ChbKnight, campaign));
}

static void
half_of_an_emoji_is_no_fault (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import_knight, campaign, "Orsin d'Êlm", "Orsin \\ud83c\\u0041", NULL);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, campaign)->name, ==, "Orsin \uFFFDA");
}

/* The parser is given 4,096 bytes at a time. */
static void
a_value_reads_alike_wherever_it_stands (void)
{
  for (int padding = 3950; padding < 4100; padding++)
    {
      g_autofree char *text = g_strdup_printf (
          "{%*s\"name\":\"Ê\\u0000\\ud83c\\udff9\\\"\",\"type\":\"character\",\"flags\":[null,true,-1.5e-3],"
          "\"system\":{\"abilities\":{\"strength\":0.14e+2}}}",
          padding, "");
      g_autoptr (ChbRoster) roster = read_text (text);
      const ChbRosterRow *row;

      g_assert_cmpuint (roster->rows->len, ==, 1);
      row = roster->rows->pdata[0];
      g_assert_cmpstr (chb_roster_row_name (row), ==, "Ê\uFFFD🏹\"");
      g_assert_cmpint (row->values[CHB_COLUMN_ATTRIBUTES + CHB_STRENGTH].number, ==, 14);
    }
}

static void
a_description_that_becomes_secret_leaves_the_notes (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);

  CHB_ASSERT_OK (import_knight, campaign, "<p><b>Hair", "<section class='secret'><p><b>Hair", NULL);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, campaign)->notes, ==, "");
  CHB_ASSERT_HAS (CHB_FIRST (ChbKnight, campaign)->secret, "Sworn to the Baron");
}

#define NOTES "Hair: red & grey\nSworn to the Baron."
#define SECRET "Youth\nBorn · Not noble\nTakes bribes."

/* The knight, with the GM's notes and improvements, and a lance broken. */
static ChbCampaign *
with_the_knight_played (void)
{
  ChbCampaign *campaign = with_the_knight (NULL);
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);

  chb_test_edit (knight, "notes", NOTES "\n\nLimps.");
  chb_test_edit (knight, "secret", "A spy.\n" SECRET);
  chb_test_edit (knight, "riding", "80");
  chb_test_edit (lances_of (knight), "quantity", "1");
  return campaign;
}

static void
an_unchanged_actor_changes_nothing (void)
{
  g_autoptr (ChbCampaign) played = with_the_knight_played ();
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (GString) report = g_string_new (NULL);
  ChbKnight *knight = CHB_FIRST (ChbKnight, played);
  g_autofree char *before = NULL;

  chb_test_edit (knight, "name", "Sir Orsin");
  chb_test_edit (knight, "notes", "Only mine.");
  chb_test_edit (knight, "strength", "9");
  chb_test_plain (played, "Orsin d'Êlm");
  before = chb_test_xml (played);
  CHB_ASSERT_OK (campaign = chb_test_load_xml, before);
  CHB_ASSERT_OK (import_knight, campaign, "{", "{", report);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
  CHB_ASSERT_HAS (report->str, "Unchanged: ");
  CHB_ASSERT_HAS (report->str, "in the campaign: name, notes, secret, strength, riding\n");
}

static void
a_changed_figure_follows_but_an_improvement_stays (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight_played ();
  const ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);

  CHB_ASSERT_OK (import_knight, campaign, "\"base\": 14", "\"base\": 12", NULL);
  g_assert_cmpint (knight->attribute[CHB_STRENGTH], ==, 12);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 80);
  CHB_ASSERT_OK (import_knight, campaign, "\"77\"", "78", NULL);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 80);
  CHB_ASSERT_OK (import_knight, campaign, "\"77\"", "85", NULL);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 85);
  CHB_ASSERT_OK (import_knight, campaign, "\"77\"", "70", NULL);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 70);
}

static void
changed_notes_leave_the_lines_of_the_gm (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight_played ();
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  g_autofree char *long_note = g_strnfill (CHB_TEXT_LIMIT, 'n');

  CHB_ASSERT_OK (import_knight, campaign, "Baron", "Earl", NULL);
  g_assert_cmpstr (knight->notes, ==, "Hair: red & grey\nSworn to the Earl.\n\nLimps.");
  g_assert_cmpstr (knight->secret, ==, "A spy.\n" SECRET);
  CHB_ASSERT_OK (import_knight, campaign, "<p><b>Hair", "<section class='secret'><p><b>Hair", NULL);
  g_assert_cmpstr (knight->notes, ==, "\nLimps.");
  CHB_ASSERT_HAS (knight->secret, "A spy.\n");
  CHB_ASSERT_HAS (knight->secret, "Sworn to the Baron");

  chb_test_edit (knight, "notes", long_note);
  CHB_ASSERT_INVALID ("notes: The text is over the limit", import_knight, campaign, "{", "{", NULL);
}

static void
only_the_changed_piece_of_gear_follows (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight_played ();
  const ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  guint pieces = chb_record_count_referrers (knight, CHB_KIND_ARMOUR);

  CHB_ASSERT_OK (import_knight, campaign, "\"material\": \"Ring\"", "\"material\": \"Scale\"", NULL);
  g_assert_cmpint (blunt_on_thorax (knight), ==, 5);
  g_assert_cmpuint (chb_record_count_referrers (knight, CHB_KIND_ARMOUR), ==, pieces);
  g_assert_cmpint (lances_of (knight)->quantity, ==, 1);
}

static void
right_to_left_names_are_isolated_in_what_an_import_says (void)
{
  g_autoptr (ChbCampaign) campaign = with_the_knight (NULL);
  g_autoptr (GString) report = g_string_new (NULL);

  CHB_ASSERT_OK (import_knight, campaign, "\"name\": \"Falchion\"", "\"name\": \"Falchion \u05D3\"", report);
  CHB_ASSERT_HAS (report->str, chb_text_isolate ("Falchion \u05D3"));
}

/* As in a file of format 1, where only someone from a pack has an id. */
static void
without_a_record_of_the_last_import_nothing_is_lost (void)
{
  const char *const absent[] = { "<foundry-(import|actor)>.*?</foundry-\\1>",
                                 "<foundry-(import|actor)>.*?</foundry-\\1>| foundry-id=\"\\w+\"" };
  g_autoptr (ChbCampaign) played = with_the_knight_played ();
  g_autofree char *xml = NULL;

  /* The GM has made one line of the description secret. */
  chb_test_edit (CHB_FIRST (ChbKnight, played), "notes", "Hair: red & grey\nLimps.");
  chb_test_edit (CHB_FIRST (ChbKnight, played), "secret", SECRET "\nSworn to the Baron.");
  xml = chb_test_xml (played);
  for (gsize i = 0; i < G_N_ELEMENTS (absent); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (absent[i], 0, 0, NULL);
      g_autofree char *older = g_regex_replace_literal (regex, xml, -1, 0, "", 0, NULL);
      g_autoptr (ChbCampaign) campaign = NULL;

      g_assert_null (strstr (older, "foundry-import"));
      CHB_ASSERT_OK (campaign = chb_test_load_xml, older);
      CHB_ASSERT_OK (import_knight, campaign, "{", "{", NULL);
      CHB_ASSERT_GIVES (chb_test_xml (campaign), xml);
    }
}

static void
someone_made_here_takes_the_figures_and_keeps_his_notes (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Orsin d'Êlm");

  chb_test_edit (knight, "riding", "99");
  chb_test_edit (knight, "notes", "Limps.");
  CHB_ASSERT_OK (import_knight, campaign, "{", "{", NULL);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 77);
  g_assert_cmpstr (knight->notes, ==, "Limps.\n" NOTES);
}

static char *
exported (const char *name, const char *stats)
{
  return g_strdup_printf (
      "{\"name\":\"%s\",\"type\":\"character\",\"system\":{\"abilities\":{\"strength\":9}},\"_stats\":{%s}}\n",
      name, stats);
}

static void
a_renamed_export_is_the_same_person (void)
{
  static const struct
  {
    const char *first, *second, *stats;
    guint people;
  } cases[] = {
    { "a.json", "b.json", "\"exportSource\":{\"uuid\":\"Actor.aB3dEfGh1jKlMn0p\"}", 1 },
    { "fvtt-Actor-tam-aB3dEfGh1jKlMn0p.json", "fvtt-Actor-red-aB3dEfGh1jKlMn0p (1).json", "", 1 },
    { "fvtt-Actor-tam-featherstonehaug.json", "fvtt-Actor-red-featherstonehaug.json", "", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

      for (int again = 0; again <= 1; again++)
        {
          g_autoptr (ChbRoster) roster = chb_roster_new ();
          g_autofree char *text = exported (again ? "Red" : "Tam", cases[i].stats);

          chb_roster_read_text (roster, again ? cases[i].second : cases[i].first, text);
          CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, NULL);
        }
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, cases[i].people);
      g_assert_nonnull (chb_knight_lookup (campaign, "Red", NULL));
    }
}

static void
several_actors_do_not_share_the_id_of_their_file (void)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autofree char *tam = exported ("Tam", "");
  g_autofree char *red = exported ("Red", "");
  g_autofree char *both = g_strconcat (tam, red, NULL);

  chb_roster_read_text (roster, "all-aB3dEfGh1jKlMn0p.json", both);
  g_assert_cmpuint (roster->rows->len, ==, 2);
}

static void
of_two_files_the_newer_is_read (void)
{
  const char *const files[] = { "tam-aB3dEfGh1jKlMn0p.json", "red-aB3dEfGh1jKlMn0p.json" };
  const char *const dates[] = { "\"modifiedTime\":1700000002000", "\"modifiedTime\":1700000001000" };

  for (int dated = 0; dated <= 1; dated++)
    for (int first = 0; first <= 1; first++)
      {
        g_autoptr (ChbRoster) roster = chb_roster_new ();

        for (int i = first; i < first + 2; i++)
          {
            g_autofree char *text = exported (i % 2 ? "Red" : "Tam", dated ? dates[i % 2] : "");
            const char *path = chb_test_write (files[i % 2], text, -1);

            g_assert_no_errno (utime (path, &(struct utimbuf){ .modtime = 1000 + i % 2 }));
            chb_roster_read_path (roster, path);
          }
        g_assert_cmpuint (roster->rows->len, ==, 1);
        g_assert_cmpstr (chb_roster_row_name (roster->rows->pdata[0]), ==, dated ? "Tam" : "Red");
      }
}

static void
the_first_actor_does_not_define_a_skill_alone (void)
{
  static const char *const skills[] = { "'type':'Combat'",
                                        "'type':'Craft','skillBase':{'formula':'@int, @eye, @wil'}",
                                        "'type':'Craft'" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) pack = g_string_new (NULL);
  ChbSkillInfo heraldry;

  for (int i = 0; i < 3; i++)
    g_string_append_printf (pack,
                            "{'name':'Herald %d','type':'character','system':{'abilities':{'strength':9}},"
                            "'items':[{'name':'Heraldry','type':'skill','system':{'masteryLevel':50,%s}}]}\n",
                            i, skills[i]);
  CHB_ASSERT_OK (import, campaign, g_strdelimit (pack->str, "'", '"'), NULL);
  g_assert_true (chb_skill_find (campaign, "heraldry", &heraldry));
  g_assert_false (heraldry.is_physical);
  g_assert_cmpstr (heraldry.base[1], ==, "eyesight");
}

static void
a_type_is_read_in_any_case (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import_knight, campaign, "\"injury\"", "\" Injury\"", NULL);
  g_assert_cmpint (chb_open_wounds (CHB_FIRST (ChbKnight, campaign)).points, ==, 15);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (figures_are_converted);
  CHB_ADD_TEST (only_worn_armour_counts_and_with_its_own_figures);
  CHB_ADD_TEST (wounds_and_notes_are_converted);
  CHB_ADD_TEST (both_layouts_give_the_same_campaign);
  CHB_ADD_TEST (a_pack_is_a_log_and_holds_more_than_people);
  CHB_ADD_TEST (an_actor_in_several_files_is_one_person);
  CHB_ADD_TEST (an_update_follows_the_id_and_keeps_what_the_campaign_decided);
  CHB_ADD_TEST (gear_follows_the_actor_until_a_kit_replaces_it);
  CHB_ADD_TEST (a_creature_is_a_horse_only_if_it_is_given_an_owner);
  CHB_ADD_TEST (a_fault_is_named_with_its_line);
  CHB_ADD_TEST (half_of_an_emoji_is_no_fault);
  CHB_ADD_TEST (a_value_reads_alike_wherever_it_stands);
  CHB_ADD_TEST (a_description_that_becomes_secret_leaves_the_notes);
  CHB_ADD_TEST (an_unchanged_actor_changes_nothing);
  CHB_ADD_TEST (a_changed_figure_follows_but_an_improvement_stays);
  CHB_ADD_TEST (changed_notes_leave_the_lines_of_the_gm);
  CHB_ADD_TEST (only_the_changed_piece_of_gear_follows);
  CHB_ADD_TEST (without_a_record_of_the_last_import_nothing_is_lost);
  CHB_ADD_TEST (someone_made_here_takes_the_figures_and_keeps_his_notes);
  CHB_ADD_TEST (a_renamed_export_is_the_same_person);
  CHB_ADD_TEST (several_actors_do_not_share_the_id_of_their_file);
  CHB_ADD_TEST (of_two_files_the_newer_is_read);
  CHB_ADD_TEST (right_to_left_names_are_isolated_in_what_an_import_says);
  CHB_ADD_TEST (the_first_actor_does_not_define_a_skill_alone);
  CHB_ADD_TEST (a_type_is_read_in_any_case);
  return g_test_run ();
}

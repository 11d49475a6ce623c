/* House rules from one campaign to another, and on paper. */
#include "campaign/chb-house-rules.h"
#include "io/campaign/chb-rules-file.h"
#include "support/chb-test-io.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))
#define RULE(cell, value) "<rule cell='" cell "' value='" value "'/>\n"
#define RULES(body) "<chelebin-rules version='1'>\n" body "</chelebin-rules>\n"

/* Each thing stands before what it rests on. */
static const char ours[] = RULES (
    "<rule cell='kits.own-miner.own-pick' value='2'/>\n"
    "<rule cell='kits.own-miner.name' value='Miner'/>\n"
    "<rule cell='weapons.own-pick.skill' value='mining'/>\n"
    "<rule cell='weapons.own-pick.point' value='8'/>\n"
    "<rule cell='weapons.own-pick.name' value='Pick &lt;b&gt; &amp; “Hârn”'/>\n"
    "<rule cell='armour.coif.material' value='own-felt'/>\n"
    "<rule cell='materials.own-felt.name' value='Felt'/>\n"
    "<rule cell='ranks.earl.fee' value='£2'/>\n"
    "<ability key='mining' name='Mining' physical='yes' first='grit' second='strength' third='will' multiple='2'/>\n"
    "<ability key='grit' name='Grit' attribute='yes'/>\n");

static gboolean
import (ChbCampaign *campaign, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *summary = chb_rules_import_bytes (campaign, bytes, "r", error);

  return summary != NULL;
}

static void
rules_travel_with_their_catalogue_and_skills (void)
{
  g_autofree char *first = NULL, *saved = NULL, *page = NULL;

  chb_test_write ("ours.txt", ours, -1);
  g_free (OUTPUT ("new", "a.chelebin"));
  g_free (OUTPUT ("new", "b.chelebin", "--knights", "8"));
  CHB_ASSERT_GIVES (
      OUTPUT ("import", "a.chelebin", "ours.txt"),
      "House rules imported: 2 changed figures, 3 rows of the catalogue, 2 skills and attributes\n");
  g_free (OUTPUT ("export", "a.chelebin", "rules", "-o", "out"));
  first = chb_test_read (chb_test_path ("out"));
  CHB_ASSERT_HAS (first, "<rule cell=\"ranks.earl.fee\" value=\"480d\"/>");

  saved = chb_test_read (chb_test_path ("b.chelebin"));
  g_free (OUTPUT ("import", "b.chelebin", "out", "--dry-run"));
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), saved);
  g_free (OUTPUT ("import", "b.chelebin", "out"));
  g_free (OUTPUT ("import", "b.chelebin", "out"));
  g_free (OUTPUT ("export", "b.chelebin", "rules", "-o", "again"));
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("again")), first);
  g_free (OUTPUT ("play", "b.chelebin"));
  g_free (OUTPUT ("check", "b.chelebin"));

  g_free (OUTPUT ("report", "b.chelebin", "rules", "-o", "rules.html"));
  page = chb_test_read (chb_test_path ("rules.html"));
  CHB_ASSERT_HAS (page, "Earl: Entry fee");
  CHB_ASSERT_HAS (page, "2 × Pick &lt;b&gt; &amp; “Hârn”");
  CHB_ASSERT_HAS (page, "Mining skill · WQ 10 · point 8");
  CHB_ASSERT_HAS (page, "Opens at 2 × the mean of Grit, Strength and Will");
  CHB_ASSERT_LACKS (page, "Baron");
}

static void
an_import_keeps_what_the_file_does_not_mention (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbTables *tables;

  CHB_ASSERT_OK (import, campaign, ours);
  CHB_ASSERT_OK (import, campaign,
                 "\xEF\xBB\xBF" RULES (RULE ("joust.passes", "4") RULE ("ranks.earl.fee", "240d") RULE (
                     "weapons.own-pick.name", "Pickaxe") RULE ("weapons.own-pick.skill", "axe")));
  tables = chb_campaign_tables (campaign);
  g_assert_cmpint (tables->joust.passes, ==, 4);
  g_assert_cmpuint (chb_count_house_rules (campaign, NULL), ==, 2);
  g_assert_cmpstr (chb_tables_find_gear (tables, "own-pick", NULL)->row.name, ==, "Pickaxe");
  g_assert_cmpint (chb_tables_find_gear (tables, "own-pick", NULL)->point, ==, 0);
  g_assert_cmpint (chb_tables_find_gear (tables, "own-pick", NULL)->in_kit[CHB_N_KITS], ==, 2);
  chb_history_undo (campaign);
  g_assert_cmpint (chb_tables_find_gear (chb_campaign_tables (campaign), "own-pick", NULL)->point, ==, 8);
}

static void
a_bad_file_is_explained_and_changes_nothing (void)
{
  static const struct
  {
    const char *text, *error;
  } cases[] = {
    { "", "r: The file is empty" },
    { "name,rank\n", "r:1: This is not a file of house rules" },
    { "\xFF\xFE<", "UTF-8" },
    { "<campaign version='2'/>", "it begins with <campaign>" },
    { "<chelebin-rules version='2'/>", "A newer Chelebin" },
    { "<chelebin-rules/>", "lacks “version”" },
    { RULES ("<rule cell='joust.passes' value='4'></ruel>\n"), "r:2: The XML is malformed" },
    { RULES ("<knight/>\n"), "r:2: The element <knight> does not belong" },
    { RULES ("<rule value='1'/>\n"), "r:2: <rule> lacks “cell”" },
    { RULES (RULE ("joust.passes", "4") RULE ("joust.pases", "4")), "r:3: There is no rule “joust.pases”" },
    { RULES (RULE ("passes", "4")), "r:2: There is no rule “passes”" },
    { RULES (RULE ("joust.passes", "4") RULE ("joust.passes", "5")), "r:3: “joust.passes” is given twice" },
    { RULES (RULE ("ranks.earl.fee", "£90000000")), "r:2: The amount cannot be over" },
    { RULES (RULE ("exchequer.larani", "99")), "r: The churches cannot take more" },
    { RULES (RULE ("weapons.mace.skill", "smiting")), "r:2: There is no skill “smiting”" },
    { RULES (RULE ("weapons.mace.role", "bow")), "r:2: There is no rule" },
    { RULES (RULE ("weapons.own-x.name", "X")), "X needs a skill" },
    { RULES (RULE ("weapons.own-x.edge", "3")), "r:2: There is no rule" },
    { RULES (RULE ("ranks.own-duke.name", "Duke")), "r:2: There is no rule" },
    { RULES (RULE ("armour.own-Cap.name", "Cap")), "r:2: armour.own-Cap.name: A key has" },
    { RULES (RULE ("armour.own-pick.name", "Cap")), "something else with the key “own-pick”" },
    { RULES (RULE ("kits.own-miner.shovel", "1")), "no gear with the key “shovel”" },
    { RULES ("<ability key='luck' name='Luck' attribute='yes'/>\n<ability key='x' name='X' first='wit'/>\n"),
      "r:3: There is no attribute “wit”" },
    { RULES ("<ability key='lance' name='Tilting'/>\n"), "r:2: The rules define Lance" },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *before = NULL;

  CHB_ASSERT_OK (import, campaign, ours);
  before = chb_test_xml (campaign);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    CHB_ASSERT_INVALID (cases[i].error, import, campaign, cases[i].text);
  for (gsize length = 0; length < sizeof ours - 2; length++)
    {
      g_autofree char *cut = g_strndup (ours, length);

      CHB_ASSERT_INVALID ("r:", import, campaign, cut);
    }
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
}

static void
the_commands_refuse_what_would_do_harm (void)
{
  g_autofree char *before = NULL, *err = NULL;

  g_free (OUTPUT ("new", "c.chelebin"));
  before = chb_test_read (chb_test_path ("c.chelebin"));
  chb_test_write ("good.rules", ours, -1);
  chb_test_write ("cut.rules", "<?xml ver", -1);
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (program, "import", "c.chelebin", "good.rules", "cut.rules"),
                                   NULL, NULL, &err),
                   ==, 1);
  CHB_ASSERT_HAS (err, "cut.rules:1: The file is cut short");
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (program, "export", "c.chelebin", "rules", "-o", "c.chelebin"),
                                   NULL, NULL, NULL),
                   ==, 1);
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (program, "export", "c.chelebin", "rules"), NULL, NULL, NULL), ==,
                   2);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("c.chelebin")), before);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (rules_travel_with_their_catalogue_and_skills);
  CHB_ADD_TEST (an_import_keeps_what_the_file_does_not_mention);
  CHB_ADD_TEST (a_bad_file_is_explained_and_changes_nothing);
  CHB_ADD_TEST (the_commands_refuse_what_would_do_harm);
  return g_test_run ();
}

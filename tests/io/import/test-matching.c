/* How a roster's columns are understood, and who its rows are taken for. */
#include "io/export/chb-listing.h"
#include "io/import/chb-roster-choices.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-skill-edits.h"
#include "support/chb-test-io.h"

/* Returns the report. @choices, which may be NULL, has each heading's key and then its meaning. */
static char *
import_with (ChbCampaign *campaign, const char *text, const char *const *choices, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);

  chb_roster_learn_skills (roster, campaign);
  chb_roster_recall_columns (roster);
  for (; choices && *choices; choices += 2)
    chb_roster_choose_column (roster, NULL, choices[0], choices[1]);
  chb_roster_read_text (roster, "r.csv", text);
  chb_roster_check_choices (roster);
  if (!chb_roster_import (roster, campaign, FALSE, report, error))
    return NULL;
  chb_roster_remember_columns (roster);
  return g_strdup (report->str);
}

static void
import (ChbCampaign *campaign, const char *text, const char *const *choices, const char *reported)
{
  g_autofree char *report = NULL;

  CHB_ASSERT_OK (report = import_with, campaign, text, choices);
  CHB_ASSERT_HAS (report, reported);
}

/* Each as "NAME/HOME/RIDING;". */
static char *
everyone (const ChbCampaign *campaign)
{
  GString *all = g_string_new (NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    g_string_append_printf (all, "%s/%s/%d;", person->name, person->home, person->skill[CHB_SKILL_RIDING]);
  return g_string_free (all, FALSE);
}

static ChbKnight *
named (const ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = NULL;

  CHB_ASSERT_OK (person = chb_knight_lookup, campaign, name);
  return person;
}

static char *export(const ChbCampaign *campaign)
{
  g_autoptr (ChbListing) listing = chb_listing_new (campaign, "people");

  return chb_listing_format (listing, CHB_FORMAT_CSV);
}

static void
a_name_may_be_headed_in_many_ways (void)
{
  const char *const forms[] = {
    "No.,Knight,Manor,Riding\n1,Odo Marrel,Ashby,78",
    "Player,Character,Home,Riding\nDave,Odo Marrel,Ashby,78",
    "Surname,First name,Knight,Home,Riding\nMarrel,Odo,yes,Ashby,78",
    "NPC,Home Manor,Riding Skill\nOdo Marrel,Ashby,78",
    "Name / Title,Home,Riding (SB),Horsemanship\nOdo Marrel,Ashby,13,78",
    "Name,Home,Riding\nPLAYER CHARACTERS,,\nOdo Marrel,Ashby,78\nNPCs:,,",
    "Name,Last name,Home,Riding\nOdo,Marrel,Ashby,78",
    "Name,Last name,Home,Riding\nOdo Marrel,Marrel,Ashby,78",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

      import (campaign, forms[i], NULL, "New");
      CHB_ASSERT_GIVES (everyone (campaign), "Odo Marrel/Ashby/78;");
      g_assert_cmpint (named (campaign, "Odo Marrel")->player, ==, i == 1);
      CHB_ASSERT_INVALID ("No column is headed", import_with, campaign, "Tam,knight\nOdo,baron", NULL);
    }
}

static void
a_heading_may_say_one_thing_twice (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "Name,Strength (STR),Weight (kg)\nTam,29,80", NULL, "“Weight (kg)” is unknown");
  g_assert_cmpint (named (campaign, "Tam")->attribute[CHB_STRENGTH], ==, 29);
  import (campaign, "Name,Wt (lbs)\nTam,280 lbs.", NULL, "→ 280");
}

static void
a_table_may_lie_on_its_side (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "Our knights\nName;Odo;Tam\nHome;Ashby;\nSTR;14;9\n\nRiding;78;50", NULL,
          "down the side");
  import (campaign, "Name,Riding\nWill,1\nLance,2\nDex,3", NULL, "New: Dex");
  CHB_ASSERT_GIVES (everyone (campaign), "Odo/Ashby/78;Tam//50;Will//1;Lance//2;Dex//3;");
  CHB_ASSERT_INVALID ("r.csv:2: STR (cell C2)", import_with, campaign, "Name,Odo,Tam\nSTR,9,x\nRiding,5,5",
                      NULL);
  CHB_ASSERT_INVALID ("character sheet", import_with, campaign, "Name,Odo,\nSTR,9,\nRiding,13,78", NULL);
  CHB_ASSERT_INVALID ("character sheet", import_with, campaign,
                      "Name:,Odo,,Player:,Dave\nStrength,14,,Riding,78\nStamina,13,,Lance,70", NULL);
}

static void
a_table_without_headings_keeps_its_first_row (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "Odo,78\nTam,50", CHB_ARGV ("odo", "name", "78", "riding"), "a person too");
  CHB_ASSERT_GIVES (everyone (campaign), "Odo//78;Tam//50;");
}

static void
namesakes_are_no_twins (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "name,home\nOdo,Ashby\nOdo,Colne", NULL, "New");
  import (campaign, "name,home\nOdo,Tarn", NULL, "New");
  CHB_FOREACH (ChbKnight, one, campaign)
    CHB_FOREACH (ChbKnight, other, campaign)
      g_assert_true (one == other || memcmp (one->attribute, other->attribute, sizeof one->attribute) != 0);
}

static void
titles_stamina_and_horses_are_understood (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign,
          "name,rank,STA,PC,horse\nYsolde,Lady,15,NPC,Ash\nLord Dray,,14,,\nTam,commoner,9,,war horse", NULL,
          "STA → endurance");
  g_assert_cmpint (named (campaign, "Ysolde")->sex, ==, CHB_SEX_FEMALE);
  g_assert_false (named (campaign, "Ysolde")->player);
  g_assert_cmpint (named (campaign, "Ysolde")->attribute[CHB_ENDURANCE], ==, 15);
  g_assert_cmpstr (chb_knight_horse (named (campaign, "Ysolde"))->possession.name, ==, "Ash");
  g_assert_cmpstr (chb_knight_horse (named (campaign, "Tam"))->possession.kind, ==, "war-horse");
  g_assert_cmpint (named (campaign, "Lord Dray")->rank, ==, CHB_RANK_LANDED);
  import (campaign, "name,Stamina,END,horse\nTam,18,9,War-horse", NULL, "Unchanged: Tam");
}

static void
an_id_renames_and_a_title_does_not (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "name,riding\nOdo Marrel,50\nTam,51", NULL, "New");
  import (campaign, "name,riding\nSir Odo Marrel,60", NULL, "whose name stays");
  import (campaign, "id,name\np2,Tam the Red", NULL, "name: Tam → Tam the Red");
  CHB_ASSERT_GIVES (everyone (campaign), "Odo Marrel//60;Tam the Red//51;");
  CHB_ASSERT_INVALID ("already called", import_with, campaign, "id,name\np2,Odo Marrel", NULL);
  CHB_ASSERT_INVALID ("id p2 stands twice", import_with, campaign, "id,name\np2,A\np2,B", NULL);
  CHB_ASSERT_INVALID ("stands twice", import_with, campaign, "Sir Bren\nBren", NULL);
  import (campaign, "Sir Odo Marel", NULL, "New: Sir Odo Marel\n  Nearly the same name as Odo Marrel");
  import (campaign, "Ysolde Tarn\nYsolda Tarn", NULL, "Nearly the same name as Ysolde Tarn, on line 1");
}

static void
namesakes_differ_by_home_or_id (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  import (campaign, "name,home,riding\nOdo,Ashby,78\nOdo,Colne,61", NULL, "New");
  import (campaign, "name,home,riding\nOdo,Colne,62", NULL, "Updated");
  CHB_ASSERT_INVALID ("give the id or the home", import_with, campaign, "name,riding\nOdo,9", NULL);
  import (campaign, "id,name,riding\n1,Tam,40\n2,Tam,41", NULL, "New");
  import (campaign, "id,name,riding\n1,Tam,40\n2,Tam,42", NULL, "Unchanged");
  CHB_ASSERT_GIVES (everyone (campaign), "Odo/Ashby/78;Odo/Colne/62;Tam//40;Tam//42;");
}

static void
another_campaigns_ids_overwrite_nobody (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (ChbCampaign) other = chb_test_campaign (2);
  g_autofree char *csv = NULL;

  CHB_ASSERT_OK (chb_generate_people, campaign, 5, 0);
  CHB_ASSERT_OK (chb_generate_people, other, 5, 0);
  csv = export(other);
  for (int i = 0; i < 2; i++)
    import (campaign, csv, NULL, "another campaign’s");
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 10);
}

static void
a_choice_is_recalled_for_a_file_like_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_INVALID ("headed “motto”", import_with, campaign, "name,STR\nTam,9",
                      CHB_ARGV ("motto", "notes"));
  import (campaign, "Ritter,Reiten,Hawking,Notes\nOdo,78,61,spy",
          CHB_ARGV ("ritter", "name", "reiten", "riding", "hawking", "new-skill", "notes", "secret"), "New");
  import (campaign, "Notes,Reiten,Ritter,Hawking,STR\nthief,50,Tam,33,9", NULL, "earlier file");
  import (campaign, "Name,Riding,Notes\nBren,40,tall", NULL, "New");
  CHB_ASSERT_GIVES (everyone (campaign), "Odo//78;Tam//50;Bren//40;");
  g_assert_cmpint (chb_skill_level (named (campaign, "Tam"), "hawking"), ==, 33);
  g_assert_cmpstr (named (campaign, "Tam")->secret, ==, "thief");
  g_assert_cmpstr (named (campaign, "Bren")->notes, ==, "tall");
  import (campaign, "Ritter,Reiten,Hawking,Notes\nOdo,78,61,bald", CHB_ARGV ("notes", "auto"),
          "notes: added");
}

static void
an_export_carries_the_campaigns_own_skills (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *csv = NULL, *before = NULL;

  import (campaign, "name,home,Hawking,A\nOdo,Ashby,61,\nOdo,Colne,,", CHB_ARGV ("hawking", "new-skill"),
          "New");
  CHB_ASSERT_OK (chb_skill_add, campaign, named (campaign, "p2"),
                 (&(ChbSkillInfo){ .name = "Sword", .is_attribute = TRUE }), 12);
  before = chb_test_xml (campaign);
  csv = export(campaign);
  CHB_ASSERT_HAS (csv, ",horse,skill:sword,Hawking\n");
  import (campaign, csv, NULL, "Unchanged: Odo\nUnchanged: Odo\n");
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
  chb_skill_set_level (named (campaign, "p2"), "sword", 5);
  import (campaign, csv, NULL, "Sword: 5 → 12");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_name_may_be_headed_in_many_ways);
  CHB_ADD_TEST (a_heading_may_say_one_thing_twice);
  CHB_ADD_TEST (a_table_may_lie_on_its_side);
  CHB_ADD_TEST (a_table_without_headings_keeps_its_first_row);
  CHB_ADD_TEST (namesakes_are_no_twins);
  CHB_ADD_TEST (titles_stamina_and_horses_are_understood);
  CHB_ADD_TEST (an_id_renames_and_a_title_does_not);
  CHB_ADD_TEST (namesakes_differ_by_home_or_id);
  CHB_ADD_TEST (another_campaigns_ids_overwrite_nobody);
  CHB_ADD_TEST (a_choice_is_recalled_for_a_file_like_it);
  CHB_ADD_TEST (an_export_carries_the_campaigns_own_skills);
  return g_test_run ();
}

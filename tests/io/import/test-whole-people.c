/* What an import brings beyond the figures that the tournament's rules name. The actors are made up. */
#include "drawing/chb-image.h"
#include "io/export/chb-listing.h"
#include "io/import/chb-roster.h"
#include "model/records/chb-armour.h"
#include "model/store/chb-change.h"
#include "play/money/chb-outfit.h"
#include "play/people/chb-portraits.h"
#include "play/people/chb-skill-edits.h"
#include "support/chb-test-images.h"
#include "support/chb-test-io.h"

/* With ' for each quotation mark. */
static const char actor[] =
    "{'_id':'Hawise0000000001','name':'[14] Hawise Ferrol (Copy)','type':'character','img':'worlds/w/faces/her%20face.png',"
    "'system':{'occupation':'Baroness of Ferrol','description':'<p><b>Weight</b>: 151</p>',"
    "'abilities':{'strength':{'base':14},'dexterity':{'base':12},'will':{'base':13},'voice':{'base':17},'aura':{'base':0}}},"
    "'items':["
    "{'name':'Shield','type':'skill','system':{'type':'Combat','masteryLevel':60}},"
    "{'name':'Kite Shield (Shield)','type':'skill','system':{'type':'Combat','masteryLevel':83}},"
    "{'name':'Battleaxe (Axe)','type':'skill','system':{'type':'Combat','masteryLevel':87}},"
    "{'name':'Sword','type':'skill','system':{'type':'Combat','masteryLevel':72}},"
    "{'name':'Script (Lakise)','type':'skill','system':{'type':'Communication','masteryLevel':81}},"
    "{'name':'Singing','type':'skill','system':{'type':'Communication','masteryLevel':44,"
    "'skillBase':{'formula':'@wil, @Voi, @voi, Masara'}}},"
    "{'name':'Dancing','type':'skill','system':{'type':'Physical','masteryLevel':0}},"
    "{'_id':'chest','name':'Chest','type':'containergear','system':{'container':'on-person'}},"
    "{'name':'Buckler','type':'weapongear','system':{'assocSkill':'Shield','weaponQuality':15,'container':'chest'}},"
    "{'name':'Kite Shield','type':'weapongear','system':{'assocSkill':'Kite Shield (Shield)','weaponQuality':14,'defense':25}},"
    "{'name':'Battleaxe (Copy)','type':'weapongear','system':{'assocSkill':'Battleaxe (Axe)','weaponQuality':12,"
    "'blunt':5,'edged':8,'piercing':6,'attack':15,'defense':10,'container':'on-person'}},"
    "{'name':'Falchion','type':'weapongear','system':{'assocSkill':'Falchion (Sword)','edged':6,'isEquipped':false}},"
    "{'name':'Morningstar','type':'weapongear','system':{'assocSkill':'Club','blunt':0,'piercing':5}},"
    "{'name':'Lance','type':'weapongear','system':{'assocSkill':'Polearm','weaponQuality':11,'blunt':4,'piercing':8}},"
    "{'name':'Pitchfork','type':'weapongear','system':{'piercing':4,'quantity':2,'isCarried':false}},"
    "{'name':'Kick','type':'weapongear','system':{'assocSkill':'Unarmed','weight':0,'blunt':1}},"
    "{'name':'Crossbow','type':'missilegear','system':{}},"
    "{'name':'Arrows','type':'missilegear','system':{'quantity':24}},"
    "{'name':'Plate 3/4 Helm','type':'armorgear','system':{'material':'Plate','locations':['Skull'],'container':'on-person'}},"
    "{'name':'Mail Hose','type':'armorgear','system':{'material':'Mail','locations':['Thigh'],'container':'chest'}},"
    "{'name':'Left Forearm Gash','type':'injury','system':{'injuryLevel':2,'healRate':4}},"
    "{'name':'Right Thigh Bruise','type':'injury','system':{'injuryLevel':1,'notes':'Aspect: Piercing'}}]}";

static gboolean
import_file (ChbCampaign *campaign, const char *name, const char *text, GString *report, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_learn_skills (roster, campaign);
  chb_roster_read_path (roster, chb_test_write (name, text, -1));
  return chb_roster_import (roster, campaign, FALSE, report, error);
}

/* With the first @from replaced by @to. Returns the report. */
static char *
import_actor (ChbCampaign *campaign, const char *from, const char *to)
{
  g_autofree char *text = g_strdelimit (chb_test_replace (actor, from, to), "'", '"');
  GString *report = g_string_new (NULL);

  CHB_ASSERT_OK (import_file, campaign, "a.json", text, report);
  chb_test_assert_sound (campaign);
  return g_string_free (report, FALSE);
}

static ChbKnight *
add_actor (ChbCampaign *campaign)
{
  g_free (import_actor (campaign, "{", "{"));
  return chb_knight_lookup (campaign, "Hawise Ferrol", NULL);
}

static char *
list (const ChbCampaign *campaign, const char *what)
{
  g_autoptr (ChbListing) listing = chb_listing_new (campaign, what);

  return chb_listing_format (listing, CHB_FORMAT_CSV);
}

static gpointer
owned (const ChbKnight *person, const char *name)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (person);

  for (guint i = 0; i < things->len; i++)
    if (g_str_equal (chb_possession_title (things->pdata[i]), name))
      return things->pdata[i];
  return NULL;
}

static void
every_skill_and_attribute_comes_across (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *hawise = add_actor (campaign);
  g_autofree char *skills = list (campaign, "skills"), *attributes = list (campaign, "attributes");
  ChbSkillInfo skill;
  ChbChange *forgetting;

  g_assert_cmpint (hawise->rank, ==, CHB_RANK_BARON);
  g_assert_cmpint (hawise->weight, ==, 151);
  CHB_ASSERT_HAS (skills, "p1,Shield,83,");
  CHB_ASSERT_HAS (skills, "p1,Battleaxe,87,");
  CHB_ASSERT_HAS (skills, "p1,Broadsword,72,");
  CHB_ASSERT_HAS (skills, "p1,Script (Lakise),81,");
  CHB_ASSERT_LACKS (skills, "Dancing");
  CHB_ASSERT_HAS (attributes, "p1,Voice,17,");
  CHB_ASSERT_LACKS (attributes, "Aura");
  g_assert_true (chb_skill_find (campaign, "battleaxe", &skill) && skill.is_physical);
  g_assert_true (chb_skill_find (campaign, "singing", &skill) && !skill.is_physical && !skill.is_common);
  /* Had she not learnt it, it would open at twice the mean of 13, 17 and 17. */
  forgetting = chb_change_begin (campaign, "Forget");
  chb_remove (chb_skill_mastery (hawise, "singing"));
  g_assert_cmpint (chb_skill_level (hawise, "singing"), ==, 32);
  chb_change_free (forgetting);
  chb_history_undo (campaign);
  g_assert_null (CHB_FIRST (ChbAbility, campaign));
}

static void
each_weapon_has_its_own_figures_and_skill (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *hawise = add_actor (campaign);
  ChbFighter armed;

  chb_build_rider (hawise, &armed);
  g_assert_true (chb_knight_weapon (hawise) == owned (hawise, "Battleaxe"));
  g_assert_cmpint (armed.other_skill, ==, 87);
  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_OTHER].impact, ==, 8);
  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_OTHER].attack_class, ==, 3);
  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_MACE].impact, ==, 5);
  g_assert_cmpint (armed.sidearm[CHB_SIDEARM_MACE].aspect, ==, CHB_ASPECT_POINT);
  g_assert_cmpint (armed.skill[CHB_SKILL_SHIELD], ==, 83);
  g_assert_cmpint (armed.shield.defence_class, ==, 4);
  g_assert_cmpint (chb_weapon_mastery (owned (hawise, "Falchion")), ==, 72);
  g_assert_null (owned (hawise, "Kick"));
  g_assert_null (owned (hawise, "Arrows"));
}

static void
what_is_packed_away_is_owned_and_not_worn (void)
{
  static const char *const stowed[] = { "Buckler", "Falchion", "Pitchfork", "Crossbow", "Mail Hose" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *hawise = add_actor (campaign);
  ChbFighter armed;

  for (gsize i = 0; i < G_N_ELEMENTS (stowed); i++)
    g_assert_false (chb_possession_is_worn (owned (hawise, stowed[i])));
  g_assert_true (chb_possession_is_worn (owned (hawise, "Plate 3/4 Helm")));
  chb_build_rider (hawise, &armed);
  g_assert_cmpint (armed.armour[CHB_ASPECT_EDGE][CHB_PLACE_THIGH], ==, 0);
  g_assert_cmpint (armed.armour[CHB_ASPECT_EDGE][CHB_PLACE_SKULL], ==, 10);

  /* A kit leaves the chest alone, and puts the lance of war away. */
  chb_outfit (hawise, CHB_KIT_BACHELOR);
  g_assert_nonnull (owned (hawise, "Mail Hose"));
  g_assert_false (chb_possession_is_worn (owned (hawise, "Lance")));
  g_assert_cmpuint (chb_event_kind (chb_test_event (campaign))->inspect (hawise), ==, 0);
}

static void
a_wound_keeps_its_aspect_and_its_rate (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbInjury *gash = CHB_FIRST_OF (ChbInjury, add_actor (campaign));
  const ChbInjury *other = chb_campaign_next (campaign, chb_id (gash));

  g_assert_true (gash->aspect == CHB_ASPECT_EDGE && gash->rate == 4 && gash->treated);
  g_assert_true (other->aspect == CHB_ASPECT_POINT && !other->treated);
}

static void
only_what_has_changed_in_the_actor_changes (void)
{
  g_autoptr (ChbCampaign) played = chb_test_campaign (1);
  g_autoptr (ChbCampaign) campaign = NULL;
  ChbKnight *hawise = add_actor (played);
  g_autofree char *before = NULL, *same = NULL, *report = NULL;
  ChbSkillInfo skill;
  const ChbArmour *hose;

  chb_skill_set_level (hawise, "battleaxe", 90);
  chb_skill_set_level (hawise, "script-lakise", 0);
  chb_skill_find (played, "singing", &skill);
  skill.name = "Song";
  CHB_ASSERT_OK (chb_skill_define, played, &skill);
  chb_test_edit (hawise, "weight", "160");
  chb_test_edit (owned (hawise, "Mail Hose"), "quality", "2");
  before = chb_test_xml (played);
  CHB_ASSERT_OK (campaign = chb_test_load_xml, before);
  hawise = CHB_FIRST (ChbKnight, campaign);
  same = import_actor (campaign, "{", "{");
  CHB_ASSERT_HAS (same, "Unchanged: ");
  CHB_ASSERT_HAS (same, "in the campaign: weight, Battleaxe, Script (Lakise)\n");
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);

  report = import_actor (campaign, ":44", ":41");
  CHB_ASSERT_HAS (report, "Singing: 44 → 41");
  g_assert_cmpint (chb_skill_level (hawise, "singing"), ==, 41);
  g_assert_cmpstr (chb_skill_name (campaign, "singing", NULL), ==, "Song");
  g_free (import_actor (campaign, ":87", ":88"));
  g_assert_cmpint (chb_skill_level (hawise, "battleaxe"), ==, 90);
  g_free (import_actor (campaign, "['Thigh'],'container':'chest'", "['Thigh']"));
  hose = owned (hawise, "Mail Hose");
  g_assert_true (hose->worn && hose->quality == 2);
}

static void
a_skill_that_the_campaign_has_is_not_made_again (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbSkillInfo design = { "big-axe", "BATTLEAXE", .base = { "will", "will", "will" } };
  const ChbKnight *hawise;

  CHB_ASSERT_OK (chb_skill_define, campaign, &design);
  CHB_ASSERT_OK (chb_skill_define, campaign, &((ChbSkillInfo){ .name = "Singing", .is_attribute = TRUE }));
  hawise = add_actor (campaign);
  g_assert_false (chb_skill_find (campaign, "battleaxe", NULL));
  g_assert_cmpstr (((const ChbWeapon *) owned (hawise, "Battleaxe"))->skill, ==, "big-axe");
  g_assert_cmpint (chb_skill_level (hawise, "big-axe"), ==, 87);
  g_assert_null (chb_skill_mastery (hawise, "singing"));
}

static void
a_name_loses_its_number_and_its_copy (void)
{
  static const char *const names[][2] = { { "Odo (Copy) (Copy)", "Odo" },
                                          { "12. Odo", "Odo" },
                                          { "K07 - Odo", "Odo" },
                                          { "Odo [3a]", "Odo" },
                                          { "Odo #4", "Odo" },
                                          { "Guard 2", "Guard 2" },
                                          { "3rd Herald", "3rd Herald" },
                                          { "Odo (the Copyist)", "Odo (the Copyist)" },
                                          { "(Copy)", "(Copy)" } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *copy = chb_test_replace (actor, "0001", "0002");
  g_autofree char *other = chb_test_replace (copy, "[14]", "[15]");
  g_autofree char *both = g_strdelimit (g_strconcat (actor, other, NULL), "'", '"');

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (ChbCampaign) each = chb_test_campaign (1);

      g_free (import_actor (each, "[14] Hawise Ferrol (Copy)", names[i][0]));
      g_assert_cmpstr (CHB_FIRST (ChbKnight, each)->name, ==, names[i][1]);
    }
  CHB_ASSERT_OK (import_file, campaign, "both.db", both, NULL);
  CHB_ASSERT_OK (chb_knight_lookup, campaign, "[14] Hawise Ferrol (Copy)");
  CHB_ASSERT_OK (chb_knight_lookup, campaign, "[15] Hawise Ferrol (Copy)");
}

static int
portrait_width (const ChbKnight *person)
{
  cairo_surface_t *image = chb_image_decode (person->portrait);
  int width = image ? cairo_image_surface_get_width (image) : 0;

  cairo_surface_destroy (image);
  return width;
}

static void
a_portrait_follows_the_actor_until_the_gm_chooses (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *missing = import_actor (campaign, "{", "{"), *spoilt = NULL, *gone = NULL;
  ChbKnight *hawise = CHB_FIRST (ChbKnight, campaign);

  CHB_ASSERT_HAS (missing, "No portrait: “her face.png” was not found");
  chb_test_write ("her face.png", "no picture", -1);
  spoilt = import_actor (campaign, "{", "{");
  CHB_ASSERT_HAS (spoilt, "not a PNG, JPEG or WebP picture");
  g_assert_cmpint (portrait_width (hawise), ==, 0);

  chb_test_image_file ("her face.png", "png", 40, 50);
  g_free (import_actor (campaign, "worlds/w/faces", "../faces"));
  g_assert_cmpint (portrait_width (hawise), ==, 0);
  add_actor (campaign);
  g_assert_cmpint (portrait_width (hawise), ==, 40);
  gone = import_actor (campaign, "her%20", "lost%20");
  CHB_ASSERT_LACKS (gone, "portrait");
  g_assert_cmpint (portrait_width (hawise), ==, 40);

  /* Foundry's own place for it comes before the file beside the actor's. */
  g_assert_no_errno (g_mkdir_with_parents (chb_test_path ("worlds/w/faces"), 0700));
  chb_test_image_file ("worlds/w/faces/her face.png", "png", 60, 50);
  add_actor (campaign);
  g_assert_cmpint (portrait_width (hawise), ==, 60);
  chb_portrait_set (hawise, "");
  chb_test_image_file ("worlds/w/faces/her face.png", "png", 70, 50);
  add_actor (campaign);
  g_assert_cmpint (portrait_width (hawise), ==, 0);
}

static void
a_column_may_be_named_for_one_of_the_campaigns_skills (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GString) report = g_string_new (NULL);
  const ChbKnight *aldo;

  CHB_ASSERT_OK (chb_skill_define, campaign,
                 &((ChbSkillInfo){ .name = "Hârnic Lore", .base = { "will", "will", "will" } }));
  CHB_ASSERT_OK (chb_skill_define, campaign, &((ChbSkillInfo){ .name = "Voice", .is_attribute = TRUE }));
  CHB_ASSERT_OK (import_file, campaign, "r.csv",
                 "Name,harnic lore ML,Voice,Axe,Juggling\nAldo,62%,15,70,3\nBren,,-,,\n", report);
  aldo = CHB_FIRST (ChbKnight, campaign);
  g_assert_cmpint (chb_skill_level (aldo, "harnic-lore"), ==, 62);
  g_assert_cmpint (chb_skill_level (aldo, "voice"), ==, 15);
  g_assert_cmpint (chb_skill_level (aldo, "axe"), ==, 70);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_MASTERY), ==, 3);
  CHB_ASSERT_HAS (report->str, "“Juggling” is unknown");
  CHB_ASSERT_LACKS (report->str, "“Voice” is unknown");

  CHB_ASSERT_INVALID ("column Voice", import_file, campaign, "r.csv", "Name,Voice\nAldo,31\n", NULL);
  CHB_ASSERT_INVALID ("repeats an earlier one", import_file, campaign, "r.csv", "Name,Axe,axe ML\nAldo,3,4\n",
                      NULL);
  CHB_ASSERT_OK (import_file, campaign, "r.csv", "Name,Axe\nAldo,65\n", report);
  CHB_ASSERT_HAS (report->str, "Updated: Aldo\n  Axe: 70 → 65");
}

static void
a_file_with_a_bad_skill_is_refused (void)
{
  static const char *const faults[][3] = { { "of=\"singing\"", "of=\"humming\"", "no skill “humming”" },
                                           { "of=\"singing\"", "of=\"battleaxe\"", "given twice" },
                                           { "of=\"singing\"", "of=\"riding\"", "given twice" },
                                           { "level=\"17\"", "level=\"31\"", "at most 30" },
                                           { "key=\"voice\"", "key=\"will\"", "cannot be replaced" },
                                           { "key=\"voice\"", "key=\"A voice\"", "small letters" },
                                           { "second=\"voice\"", "second=\"lance\"", "no attribute “lance”" },
                                           { " rank=", " practice=\"humming\" rank=", "no skill “humming”" },
                                           { " rank=", " practice-rolls=\"1\" rank=", "no skill “”" } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *xml = NULL;

  add_actor (campaign);
  chb_test_assert_fits_schema (chb_test_save_new (campaign));
  xml = chb_test_xml (campaign);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *spoilt = chb_test_replace (xml, faults[i][0], faults[i][1]);

      CHB_ASSERT_INVALID (faults[i][2], chb_test_load_xml, spoilt);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_skill_and_attribute_comes_across);
  CHB_ADD_TEST (each_weapon_has_its_own_figures_and_skill);
  CHB_ADD_TEST (what_is_packed_away_is_owned_and_not_worn);
  CHB_ADD_TEST (a_wound_keeps_its_aspect_and_its_rate);
  CHB_ADD_TEST (only_what_has_changed_in_the_actor_changes);
  CHB_ADD_TEST (a_skill_that_the_campaign_has_is_not_made_again);
  CHB_ADD_TEST (a_name_loses_its_number_and_its_copy);
  CHB_ADD_TEST (a_portrait_follows_the_actor_until_the_gm_chooses);
  CHB_ADD_TEST (a_column_may_be_named_for_one_of_the_campaigns_skills);
  CHB_ADD_TEST (a_file_with_a_bad_skill_is_refused);
  return g_test_run ();
}

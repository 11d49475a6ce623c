/* Any skill or attribute: its level, its tests, its improvement, and the years that have closed. */
#include "campaign/chb-chronicle.h"
#include "campaign/chb-owed-rolls.h"
#include "play/people/chb-skill-edits.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-skill-text.h"
#include "support/chb-test-play.h"

static const ChbSkillInfo heraldry = { .name = "Heraldry",
                                       .base = { "dexterity", "eyesight", "will" },
                                       .multiple = 2 };
static const ChbSkillInfo climbing = { .name = "Climbing",
                                       .is_physical = TRUE,
                                       .is_common = TRUE,
                                       .base = { "strength", "dexterity", "agility" },
                                       .multiple = 4 };
static const ChbSkillInfo voice = { .name = "Voice", .is_attribute = TRUE };

static ChbKnight *
add_knight (ChbCampaign *campaign, const char *name)
{
  static const char *const figures[][2] = { { "strength", "16" }, { "dexterity", "12" }, { "agility", "11" },
                                            { "eyesight", "9" },  { "will", "14" },      { "riding", "70" } };
  ChbKnight *knight = chb_test_plain (campaign, name);

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    chb_test_edit (knight, figures[i][0], figures[i][1]);
  return knight;
}

/* "Heraldry 62, Axe 45": all that the rules do not name. */
static char *
list_own (const ChbKnight *person, const ChbTournament *closed)
{
  g_autoptr (GArray) skills = chb_skills_of (person, closed);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < skills->len; i++)
    if (!g_array_index (skills, ChbSkillInfo, i).is_fixed)
      g_string_append_printf (text, "%s%s %d", text->len ? ", " : "",
                              g_array_index (skills, ChbSkillInfo, i).name,
                              g_array_index (skills, ChbSkillInfo, i).level);
  return g_string_free (text, FALSE);
}

static int
eml (const ChbKnight *person, const char *key, ChbBurden burden, int modifier)
{
  return chb_skill_test_question (person, key, &(ChbTestTerms){ burden, modifier, 5 }).target;
}

static void
a_skill_is_for_one_person_or_for_everyone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo"), *bren = add_knight (campaign, "Bren");

  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  CHB_ASSERT_OK (chb_skill_add, campaign, NULL, &climbing, 0);
  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &voice, 15);
  CHB_ASSERT_OK (chb_skill_add, campaign, bren, &(ChbSkillInfo){ .name = " AXE " }, 0);
  /* The means of 16, 12 and 11, and of 16, 16 and 12, are 13 and 15. */
  CHB_ASSERT_GIVES (list_own (aldo, NULL), "Voice 15, Climbing 52, Heraldry 62");
  CHB_ASSERT_GIVES (list_own (bren, NULL), "Axe 45, Climbing 52");
  g_assert_cmpint (chb_skill_level (bren, "heraldry"), ==, 24);
  g_assert_cmpint (chb_skill_level (bren, "voice"), ==, 10);
  g_assert_cmpint (chb_skill_level (bren, "riding"), ==, 70);
  g_assert_cmpint (chb_skill_level (bren, "juggling"), ==, 0);

  chb_skill_set_level (aldo, "heraldry", 0);
  CHB_ASSERT_GIVES (list_own (aldo, NULL), "Voice 15, Climbing 52");
  chb_history_undo (campaign);
  g_assert_cmpint (chb_skill_level (aldo, "heraldry"), ==, 62);
  chb_test_assert_sound (campaign);
}

static void
a_bad_design_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  guint64 revision = chb_history_revision (campaign);
  ChbSkillInfo design = heraldry;

  CHB_ASSERT_REFUSED ("at most 30", chb_skill_add, campaign, aldo, &voice, 31);
  design.name = " ";
  CHB_ASSERT_REFUSED ("needs a name", chb_skill_add, campaign, aldo, &design, 5);
  design.name = "ríding";
  CHB_ASSERT_REFUSED ("called Riding", chb_skill_define, campaign, &design);
  design.key = "riding";
  CHB_ASSERT_INVALID ("cannot be replaced", chb_skill_define, campaign, &design);
  design = heraldry;
  design.base[1] = "lance";
  CHB_ASSERT_INVALID ("no attribute “lance”", chb_skill_define, campaign, &design);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_ABILITY), ==, 0);
}

static void
names_in_any_script_get_keys_of_their_own (void)
{
  static const char *const names[] = { "Language: Русский",
                                       "Language: Ελληνικά",
                                       "剣道",
                                       "?",
                                       "Fly-fishing",
                                       "Fly fishing!",
                                       "The lore of the northern marches",
                                       "The lore of the northern seas",
                                       CHB_AWKWARD_TEXT };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  ChbSkillInfo design = heraldry, found;

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      design.name = names[i];
      CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &design, 40 + i);
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      g_assert_true (chb_skill_find_by_name (campaign, names[i], &found));
      g_assert_cmpint (chb_skill_level (aldo, found.key), ==, 40 + i);
    }
  chb_test_assert_sound (campaign);
}

static void
what_is_in_use_cannot_be_removed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  ChbSkillInfo design = { .name = "Singing", .base = { "voice", "voice", "will" }, .multiple = 3 };
  ChbAbility *attribute = chb_skill_define (campaign, &voice, NULL),
             *singing = chb_skill_define (campaign, &design, NULL);

  chb_skill_set_level (aldo, "voice", 17);
  g_assert_cmpint (chb_skill_level (aldo, "singing"), ==, 48);
  CHB_ASSERT_REFUSED ("Aldo still has it", chb_skill_remove, attribute);
  chb_skill_set_level (aldo, "voice", 0);
  CHB_ASSERT_REFUSED ("Singing rests on it", chb_skill_remove, attribute);
  CHB_ASSERT_OK (chb_practice_begin, aldo, "singing");
  CHB_ASSERT_REFUSED ("Aldo is practising it", chb_skill_remove, singing);
  CHB_ASSERT_OK (chb_practice_begin, aldo, "");
  CHB_ASSERT_OK (chb_skill_remove, singing);
  CHB_ASSERT_OK (chb_skill_remove, attribute);
  g_assert_false (chb_skill_find (campaign, "voice", NULL));
}

static void
wounds_lower_only_what_is_physical (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");

  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &climbing, 60);
  chb_test_edit (aldo, "endurance", "14");
  chb_test_wound (aldo, CHB_SEVERITY_SERIOUS, 13);
  g_assert_cmpint (eml (aldo, "heraldry", CHB_BURDEN_ARMED, -10), ==, 52);
  g_assert_cmpint (eml (aldo, "climbing", CHB_BURDEN_NONE, 0), ==, 47);
  /* 66.5 lb on Endurance 14 is 10. */
  g_assert_cmpint (eml (aldo, "climbing", CHB_BURDEN_ARMOUR, 0), ==, 37);
  g_assert_cmpint (eml (aldo, "riding", CHB_BURDEN_NONE, 0), ==, 64);
  g_assert_cmpint (eml (aldo, "strength", CHB_BURDEN_ARMOUR, 0), ==, 70);
  chb_test_edit (aldo, "special", "-5");
  g_assert_cmpint (eml (aldo, "will", CHB_BURDEN_ARMOUR, 0), ==, 65);
}

static void
a_test_takes_typed_dice_or_rolls_its_own (void)
{
  static const char *const cases[][2] = { { "62", "Heraldry, 62 against 62: marginal success" },
                                          { "60", "Heraldry, 60 against 62: critical success" },
                                          { "63", "Heraldry, 63 against 62: marginal failure" },
                                          { "00", "Heraldry, 100 against 62: critical failure" } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  const ChbTestTerms terms = { CHB_BURDEN_NONE, 0, 5 };
  ChbLine result, again;
  int successes = 0;

  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CHB_ASSERT_OK (chb_skill_test, aldo, "heraldry", &terms, cases[i][0], &result);
      CHB_ASSERT_GIVES (chb_describe_test (aldo, "heraldry", &result), cases[i][1]);
    }
  CHB_ASSERT_REFUSED ("cannot roll 101", chb_skill_test, aldo, "heraldry", &terms, "101", &result);
  for (int i = 0; i < 1000; i++)
    {
      CHB_ASSERT_OK (chb_skill_test, aldo, "heraldry", &terms, "", &result);
      successes += chb_test_level (result.value, result.target) >= CHB_MS;
    }
  g_assert_cmpint (ABS (successes - 620), <, 50);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_skill_test, aldo, "heraldry", &terms, "", &again);
  g_assert_cmpint (again.value, ==, result.value);
}

static void
an_improvement_roll_must_exceed_its_target (void)
{
  static const char *const cases[][3] = { { "heraldry", "49", "Improvement, 49: Heraldry stays at 62" },
                                          { "heraldry", "50", "Improvement, 50: Heraldry rises to 63" },
                                          { "axe", "33", "Improvement, 33: Axe rises to 46" },
                                          { "riding", "58", "Improvement, 58: Riding rises to 71" },
                                          { "will", "94", "Improvement, 94: Will stays at 14" },
                                          { "will", "95", "Improvement, 95: Will rises to 15" } };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  g_autofree char *chronicle = NULL;
  ChbLine result;

  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CHB_ASSERT_OK (chb_skill_improve, aldo, cases[i][0], cases[i][1], &result);
      CHB_ASSERT_GIVES (chb_describe_improvement (aldo, cases[i][0], &result), cases[i][2]);
    }
  chronicle = chb_test_news (chb_chronicle (aldo, &chb_gm_viewer));
  CHB_ASSERT_HAS (chronicle, "Heraldry rises by 1");
  CHB_ASSERT_HAS (chronicle, "Will rises by 1");
  chb_test_assert_sound (campaign);
}

static void
a_month_of_practice_while_fit_earns_a_roll (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo"), *bren = add_knight (campaign, "Bren");
  ChbDate start;

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (aldo, "player", "yes");
  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  /* Any roll beats so low a level. */
  CHB_ASSERT_OK (chb_skill_add, campaign, bren, &heraldry, 5);
  CHB_FOREACH (ChbInjury, injury, campaign)
    chb_wound_close (injury, NULL);
  CHB_ASSERT_OK (chb_practice_begin, aldo, "heraldry");
  CHB_ASSERT_OK (chb_practice_begin, bren, "heraldry");
  start = campaign->today;
  g_assert_true (chb_test_advance (campaign, 45) == aldo);
  g_assert_cmpint (campaign->today - start, ==, 30);
  g_assert_cmpint (chb_skill_level (bren, "heraldry"), ==, 6);
  CHB_ASSERT_REFUSED ("has a roll to make", chb_practice_begin, aldo, "lance");
  chb_test_roll (campaign, "50");
  g_assert_cmpint (chb_skill_level (aldo, "heraldry"), ==, 63);
  g_assert_null (chb_owed_rolls_next (campaign));

  chb_test_wound (bren, CHB_SEVERITY_GRIEVOUS, 25);
  chb_test_advance (campaign, 2);
  CHB_ASSERT_GIVES (chb_describe_practice (aldo), "Practising Heraldry: 2 of 30 days");
  g_assert_cmpint (bren->practice_days, ==, 0);
  chb_test_assert_sound (campaign);
}

static void
a_closed_year_keeps_its_skills (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = add_knight (campaign, "Aldo");
  const ChbTournament *first = chb_tournament_coming (campaign);
  g_autofree char *then = NULL;
  ChbSkillInfo design = climbing;

  add_knight (campaign, "Bren");
  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &heraldry, 62);
  CHB_ASSERT_OK (chb_skill_add, campaign, aldo, &(ChbSkillInfo){ .name = "Dagger" }, 55);
  CHB_ASSERT_OK (chb_skill_add, campaign, NULL, &climbing, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  then = list_own (aldo, NULL);
  CHB_ASSERT_HAS (then, "Dagger 55, Heraldry 62");

  chb_skill_set_level (aldo, "heraldry", 0);
  chb_skill_set_level (aldo, "dagger", 70);
  chb_skill_set_level (aldo, "axe", 80);
  chb_test_edit (aldo, "strength", "3");
  design.key = "climbing";
  design.name = "Scaling";
  design.is_common = FALSE;
  CHB_ASSERT_OK (chb_skill_define, campaign, &design);
  CHB_ASSERT_OK (chb_skill_add, campaign, NULL,
                 &((ChbSkillInfo){ .name = "Aura", .is_attribute = TRUE, .is_common = TRUE }), 0);
  CHB_ASSERT_GIVES (list_own (aldo, NULL), "Aura 10, Axe 80, Dagger 70");
  CHB_ASSERT_GIVES (list_own (aldo, first), then);
  CHB_ASSERT_REFUSED ("Aldo had it in a closed year", chb_skill_remove, CHB_FIRST (ChbAbility, campaign));
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_skill_is_for_one_person_or_for_everyone);
  CHB_ADD_TEST (a_bad_design_changes_nothing);
  CHB_ADD_TEST (names_in_any_script_get_keys_of_their_own);
  CHB_ADD_TEST (what_is_in_use_cannot_be_removed);
  CHB_ADD_TEST (wounds_lower_only_what_is_physical);
  CHB_ADD_TEST (a_test_takes_typed_dice_or_rolls_its_own);
  CHB_ADD_TEST (an_improvement_roll_must_exceed_its_target);
  CHB_ADD_TEST (a_month_of_practice_while_fit_earns_a_roll);
  CHB_ADD_TEST (a_closed_year_keeps_its_skills);
  return g_test_run ();
}

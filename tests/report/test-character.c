/* The character sheet, and portraits on paper. */
#include "support/chb-test-report.h"

#include "model/store/chb-change.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-portraits.h"
#include "play/people/chb-skill-edits.h"
#include "support/chb-test-images.h"

static ChbReportRequest
request_for (const ChbKnight *reader)
{
  return chb_test_request (chb_campaign_of (reader), CHB_AUDIENCE_PLAYERS, reader);
}

/* The page without its tags, with one space between its words. */
static char *
words_of (ChbReportRequest request)
{
  g_autoptr (GRegex) gaps = g_regex_new ("(<[^>]*>|\\s)+", 0, 0, NULL);
  g_autofree char *page = chb_test_html ("character", request);

  return g_regex_replace_literal (gaps, page, -1, 0, " ", 0, NULL);
}

static void
portray (gpointer subject)
{
  g_autoptr (GBytes) webp = chb_test_image ("webp", 30, 40);
  g_autofree char *code = g_base64_encode (g_bytes_get_data (webp, NULL), g_bytes_get_size (webp));

  chb_portrait_set (subject, code);
}

static guint
count_parts (const char *text, const char *separator)
{
  g_auto (GStrv) parts = g_strsplit (text, separator, -1);

  return g_strv_length (parts) - 1;
}

static void
assert_portraits (const char *key, ChbReportRequest request, guint count)
{
  g_autofree char *page = chb_test_html (key, request);
  g_autofree char *images =
      chb_test_output (CHB_ARGV ("pdfimages", "-list", chb_test_pdf (key, request, CHB_PAPER_A4)));

  g_assert_cmpuint (count_parts (page, "data:image/webp"), ==, count);
  g_assert_cmpuint (count_parts (images, " rgb "), ==, count);
}

/* With nothing but a mace of 4 lb, Endurance 12 gives an encumbrance of 1. Wounds of 7 and 11 IP and 4 of
 * fatigue bring the penalty to 23, of which Riding takes 11. They are injury levels 2 and 3. */
static void
the_figures_are_those_of_today (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autoptr (GPtrArray) things = chb_possessions_of (aldo);
  g_autofree char *text = NULL;

  for (guint i = 0; i < things->len; i++)
    if (chb_kind (things->pdata[i]) != CHB_KIND_HORSE
        && chb_possession_role (things->pdata[i]) != CHB_ROLE_MACE)
      chb_test_edit (things->pdata[i], "worn", "no");
  chb_test_edit (aldo, "endurance", "12");
  chb_test_edit (aldo, "strength", "15");
  chb_test_edit (aldo, "mace", "70");
  chb_test_edit (aldo, "riding", "80");
  chb_test_edit (aldo, "fatigue", "4");
  chb_test_edit (aldo, "renown", "9");
  chb_test_wound (aldo, CHB_SEVERITY_MINOR, 7);
  chb_test_wound (aldo, CHB_SEVERITY_SERIOUS, 11);
  text = words_of (request_for (aldo));

  CHB_ASSERT_HAS (text, "Physical Penalty 23 Endurance Index 2 Renown 9 Purse £1 10s");
  CHB_ASSERT_HAS (text, "Strength 15 now 13");
  CHB_ASSERT_HAS (text, "Mace 70 47");
  CHB_ASSERT_HAS (text, "Riding 80 69");
  CHB_ASSERT_HAS (text, "Mace Mace 11 3/1 6 – – 47 58");
  CHB_ASSERT_HAS (text, "Jousting lance (stowed)");
  CHB_ASSERT_HAS (text, "Universal Penalty of 5");
}

static void
armour_adds_up_by_place (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autofree char *text = NULL;

  text = words_of (request_for (aldo));
  CHB_ASSERT_HAS (text, "Eye 17–21 6 Plate 6 10 0");
  CHB_ASSERT_HAS (text, "Thorax 95–97 91–95 44–60 13–19 Mail, Quilt, Cloth 8 12 8");
}

static void
a_knight_with_forty_more_skills_fits_two_pages (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_veteran (campaign, "Aldo");

  for (int i = 0; i < 40; i++)
    {
      g_autofree char *name = g_strdup_printf ("Lore %c%c", 'A' + i / 26, 'a' + i % 26);
      ChbAbility *ability = NULL;

      CHB_ASSERT_OK (ability = chb_skill_define, campaign,
                     (&(ChbSkillInfo){ .name = name, .base = { "will", "will", "will" }, .multiple = 1 }));
      chb_skill_set_level (aldo, ability->key, 62);
    }
  for (int i = 0; i < 4; i++)
    chb_test_wound (aldo, CHB_SEVERITY_MINOR, 3);
  portray (aldo);
  portray (chb_knight_horse (aldo));
  for (ChbPaper paper = CHB_PAPER_A4; paper <= CHB_PAPER_LETTER; paper++)
    {
      g_autofree char *text = chb_test_read_pdf (chb_test_pdf ("character", request_for (aldo), paper));

      CHB_ASSERT_HAS (text, "Page 2 of 2");
      CHB_ASSERT_HAS (text, "Lore Bn 62 62");
    }
}

static void
it_is_for_its_reader_or_the_gm (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autofree char *own = NULL, *table = NULL, *gm = NULL;

  chb_test_plain (campaign, "Bren");
  chb_test_edit (aldo, "player", "yes");
  chb_test_edit (aldo, "secret", "Poisoned his brother");
  own = words_of (request_for (aldo));
  table = words_of (chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
  gm = words_of (chb_test_request (campaign, CHB_AUDIENCE_GM, NULL));
  CHB_ASSERT_LACKS (own, "Poisoned");
  CHB_ASSERT_LACKS (table, "Aldo");
  CHB_ASSERT_HAS (gm, "Aldo");
  CHB_ASSERT_LACKS (gm, "Bren");
}

static void
portraits_print_unless_a_disguise_hides_them (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbReportRequest for_all = chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL);
  ChbKnight *champion;

  chb_test_run (campaign);
  champion = chb_event_champion (chb_test_event (campaign));
  portray (champion);
  portray (CHB_FIRST_OF (ChbHorse, champion));
  assert_portraits ("results", for_all, 1);
  chb_test_edit (champion, "alias", "The Grey Knight");
  assert_portraits ("results", for_all, 0);
  assert_portraits ("sheet", request_for (champion), 1);
  assert_portraits ("character", request_for (champion), 2);
}

static void
a_lenders_sheet_says_who_has_his_horse (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autofree char *page = NULL;

  CHB_ASSERT_OK (chb_lend_gear, chb_knight_horse (aldo), 1, chb_test_plain (campaign, "Bren"));
  page = words_of (request_for (aldo));
  CHB_ASSERT_HAS (page, "lent to Bren");
}

static void
a_skill_that_is_named_for_a_weapon_is_used_with_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Arm");
  ChbSkillInfo design = { "battleaxe", "Battleaxe", .base = { "strength", "strength", "dexterity" },
                          .multiple = 3 };
  const ChbWeapon *axe = chb_grant (aldo, chb_test_gear ("battleaxe"), 1, NULL);

  chb_skill_set_level (aldo, "axe", 60);
  g_assert_cmpint (chb_weapon_mastery (axe), ==, 60);
  CHB_ASSERT_OK (chb_skill_define, campaign, &design);
  chb_skill_set_level (aldo, "battleaxe", 91);
  g_assert_cmpint (chb_weapon_mastery (axe), ==, 91);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_figures_are_those_of_today);
  CHB_ADD_TEST (armour_adds_up_by_place);
  CHB_ADD_TEST (a_knight_with_forty_more_skills_fits_two_pages);
  CHB_ADD_TEST (it_is_for_its_reader_or_the_gm);
  CHB_ADD_TEST (portraits_print_unless_a_disguise_hides_them);
  CHB_ADD_TEST (a_lenders_sheet_says_who_has_his_horse);
  CHB_ADD_TEST (a_skill_that_is_named_for_a_weapon_is_used_with_it);
  return g_test_run ();
}

/* Weapons with their own skills, stowing, lending, and the GM's own catalogue: in play and through a file. */
#include "campaign/chb-audit.h"
#include "campaign/chb-catalogue.h"
#include "io/export/chb-listing.h"
#include "model/records/chb-armour.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-skill-edits.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-io.h"

#define CELLS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const ChbGear *
gear_of (const ChbCampaign *campaign, const char *key)
{
  return chb_tables_find_gear (chb_campaign_tables (campaign), key, NULL);
}

static gpointer
give (ChbKnight *person, const char *key, int count)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), "Give");
  gpointer thing = chb_grant (person, gear_of (chb_campaign_of (person), key), count, NULL);

  chb_change_commit (change);
  return thing;
}

static int
row_of (const ChbCampaign *campaign, const char *table, const char *key)
{
  return key ? chb_table_find_row (chb_campaign_tables (campaign), chb_table_find (table), key) : -1;
}

/* A copy of the row @from, which may be NULL, with @pairs of cells and values. */
static gboolean
design (ChbCampaign *campaign, const char *table, const char *name, const char *from,
        const char *const *pairs, GError **error)
{
  g_autoptr (GHashTable) cells = chb_row_copy_cells (chb_campaign_tables (campaign), chb_table_find (table),
                                                     row_of (campaign, table, from));

  for (; *pairs; pairs += 2)
    g_hash_table_insert (cells, g_strdup (pairs[0]), g_strdup (pairs[1]));
  return chb_catalogue_save (campaign, chb_table_find (table), -1, name, cells, error) >= 0;
}

static gboolean
remove_row (ChbCampaign *campaign, const char *table, const char *key, GError **error)
{
  return chb_catalogue_remove (campaign, chb_table_find (table), row_of (campaign, table, key), error);
}

static ChbFighter
armed (const ChbKnight *knight)
{
  ChbFighter fighter;

  chb_build_rider (knight, &fighter);
  return fighter;
}

static ChbCampaign *
reopen (const ChbCampaign *campaign)
{
  g_autofree char *xml = chb_test_xml (campaign);
  ChbCampaign *copy = NULL;

  CHB_ASSERT_OK (copy = chb_test_load_xml, xml);
  CHB_ASSERT_GIVES (chb_test_xml (copy), xml);
  return copy;
}

/* The first round on foot, with everyone's choices automatic and the first knight attacking first. */
static GArray *
fight_on_foot (const ChbKnight *a, const ChbKnight *b, int seed)
{
  g_autofree ChbContest *fresh =
      chb_event_kind_set_up (chb_event_kind_find ("joust"), (ChbConditions){ 0 }, a, b);
  g_autofree char *saved = chb_contest_to_string (&chb_joust_rules, fresh);
  g_autofree ChbContest *contest = chb_contest_parse (&chb_joust_rules, saved, NULL);
  GArray *lines = chb_transcript_new ();

  ((ChbJoust *) contest)->on_foot = TRUE;
  chb_joust_rules.step (contest, chb_tables_of (a),
                        &(ChbDice){ .rng = chb_rng_new (seed, "foot"), .transcript = lines });
  return lines;
}

static const ChbLine *
find_line (const GArray *lines, int code)
{
  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).code == code && g_array_index (lines, ChbLine, i).who == CHB_SIDE_A)
      return &g_array_index (lines, ChbLine, i);
  return NULL;
}

static void
a_knight_with_a_battleaxe_fights_with_it_and_with_its_skill (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *axeman = chb_test_plain (campaign, "Axeman"), *other = chb_test_plain (campaign, "Other");
  ChbTranscriptText wording = {
    chb_joust_phrases, { "Axeman", "Other" }, chb_test_event (campaign), &chb_gm_viewer
  };
  int with_mace = armed (axeman).load, blows = 0;

  give (axeman, "battleaxe", 1);
  chb_skill_set_level (axeman, "axe", 83);
  g_assert_cmpint (armed (axeman).load, ==, with_mace + 60 - 40);
  g_assert_cmpint (armed (axeman).sidearm[CHB_SIDEARM_OTHER].aspect, ==, CHB_ASPECT_EDGE);
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (GArray) lines = fight_on_foot (axeman, other, seed);
      const ChbLine *attack = find_line (lines, CHB_FOOT_ATTACK), *blow = find_line (lines, CHB_FOOT_IMPACT);

      CHB_ASSERT_GIVES (chb_line_describe (&wording, find_line (lines, CHB_FOOT_DRAWS)),
                        "Axeman takes up a weapon: Battleaxe.");
      /* Attack class 4 against a shield's 3. */
      if (attack && attack->figures.n[2] == 13)
        {
          CHB_ASSERT_GIVES (chb_line_describe_sum (&wording, attack), "Axe 83 − penalty 13 + class 5");
          g_assert_cmpint (attack->target, ==, 83 - 13 + 5);
        }
      if (attack && blow && attack->figures.n[2] == 13)
        {
          g_assert_cmpint (blow->figures.n[0], ==, 9);
          blows++;
        }
    }
  g_assert_cmpint (blows, >, 0);
}

static void
a_fight_with_an_own_weapon_is_kept_and_keeps_its_row (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 16);
  g_autoptr (ChbCampaign) copy = NULL;
  const ChbRecord *culprit;
  int fights = 0;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "joust.passes", "1");
  CHB_ASSERT_OK (design, campaign, "weapons", "Dane axe", "battleaxe", CELLS ("edge", "10"));
  CHB_FOREACH (ChbKnight, knight, campaign)
    give (knight, "own-dane-axe", 1);
  chb_test_run (campaign);
  copy = reopen (campaign);
  CHB_ASSERT_OK (chb_audit_transcripts, copy, &culprit);
  CHB_FOREACH (ChbBout, bout, copy)
    {
      g_autoptr (GArray) lines = chb_transcript_parse (chb_joust_phrases, bout->transcript, NULL);
      ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);
      g_autofree char *text = find_line (lines, CHB_FOOT_DRAWS)
                                  ? chb_line_describe (&wording, find_line (lines, CHB_FOOT_DRAWS))
                                  : NULL;

      fights += text && g_str_has_suffix (text, "takes up a weapon: Dane axe.");
    }
  g_assert_cmpint (fights, >, 0);

  CHB_FOREACH (ChbKnight, knight, campaign)
    CHB_ASSERT_OK (chb_hand_over, chb_knight_weapon (knight), 1, NULL, 0);
  CHB_ASSERT_REFUSED ("still tell of it", remove_row, campaign, "weapons", "own-dane-axe");
}

static void
he_draws_what_he_prefers_or_else_what_hits_hardest (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  ChbWeapon *mace = chb_knight_weapon (knight), *dagger = give (knight, "dagger", 1),
            *sword = give (knight, "broadsword", 1);
  ChbWeapon *axe;

  g_assert_true (chb_knight_weapon (knight) == mace);
  axe = give (knight, "battleaxe", 1);
  g_assert_true (chb_knight_weapon (knight) == axe);
  chb_prefer (sword);
  g_assert_cmpint (armed (knight).favourite, ==, CHB_SIDEARM_SWORD);
  chb_prefer (dagger);
  g_assert_cmpint (armed (knight).sidearm[armed (knight).favourite].aspect, ==, CHB_ASPECT_POINT);
  chb_stow (dagger, TRUE);
  g_assert_true (chb_knight_weapon (knight) == axe);
  chb_stow (axe, TRUE);
  g_assert_true (chb_knight_weapon (knight) == mace);
  chb_history_undo (campaign);
  g_assert_true (chb_knight_weapon (knight) == axe);
}

static void
a_shield_is_used_with_its_own_skill_and_a_stowed_one_not_at_all (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  ChbWeapon *first = chb_knight_shield (knight);

  give (knight, "round-shield", 1);
  chb_skill_set_level (knight, "round-shield", 99);
  g_assert_cmpint (armed (knight).skill[CHB_SKILL_SHIELD], ==, knight->skill[CHB_SKILL_SHIELD]);
  chb_stow (first, TRUE);
  g_assert_cmpint (armed (knight).skill[CHB_SKILL_SHIELD], ==, 99);
}

static void
a_war_lance_fails_inspection_until_it_is_stowed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  ChbWeapon *lance = give (knight, "war-lance", 1);
  const ChbEventKind *joust = chb_event_kind_find ("joust");

  g_assert_cmpuint (joust->inspect (knight), ==, CHB_BIT (CHB_REFUSAL_SOLID_LANCE));
  chb_stow (lance, TRUE);
  g_assert_cmpuint (joust->inspect (knight), ==, 0);
  chb_prefer (lance);
  g_assert_cmpint (armed (knight).lance.impact, ==, 8);
  g_assert_cmpint (armed (knight).lance.aspect, ==, CHB_ASPECT_POINT);
}

static void
a_borrower_uses_a_horse_but_cannot_part_with_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *lender = chb_test_plain (campaign, "Lender"), *borrower = chb_test_plain (campaign, "Borrower");
  ChbKnight *captor = chb_test_plain (campaign, "Captor");
  ChbHorse *horse = chb_knight_horse (lender);
  g_autoptr (ChbCampaign) copy = NULL;
  g_autoptr (GPtrArray) lent = NULL;
  ChbRansom *ransom = NULL;

  CHB_ASSERT_OK (chb_hand_over, chb_knight_horse (borrower), 1, NULL, 0);
  CHB_ASSERT_OK (chb_lend_gear, horse, 1, borrower);
  g_assert_true (chb_knight_horse (borrower) == horse);
  g_assert_null (chb_knight_horse (lender));
  CHB_ASSERT_REFUSED ("belongs to Lender", chb_hand_over, horse, 1, NULL, 100);
  CHB_ASSERT_REFUSED ("belongs to Lender", chb_lend_gear, horse, 1, captor);
  CHB_ASSERT_OK (ransom = chb_ransom_enter, borrower, captor, 900 * CHB_PENNY, campaign->today, "");
  CHB_ASSERT_REFUSED ("belongs to Lender", chb_ransom_settle, ransom,
                      (&(ChbSettlement){ .goods = &(ChbGoods){ horse, 1, 600 * CHB_PENNY }, .n_goods = 1 }));
  chb_ransoms_settle_automatically (campaign, CHB_TABLE_ABSENT);
  g_assert_cmpint (ransom->paid, >, 0);
  g_assert_cmpint (chb_count_owned (captor, CHB_ROLE_WAR_HORSE), ==, 1);
  chb_equip (borrower, CHB_KIT_NONE);
  g_assert_true (chb_parent (horse) == borrower);

  copy = reopen (campaign);
  lent = chb_possessions_lent_by (chb_campaign_find (copy, chb_id (lender)));
  g_assert_cmpuint (lent->len, ==, 1);
  g_assert_null (chb_knight_horse (chb_campaign_find (copy, chb_id (lender))));

  CHB_ASSERT_OK (chb_call_back, horse);
  g_assert_true (chb_knight_horse (lender) == horse);
  CHB_ASSERT_REFUSED ("not on loan", chb_call_back, horse);
  chb_test_assert_sound (campaign);
}

static void
lent_lances_stay_apart_from_the_borrowers_own (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *lender = chb_test_plain (campaign, "Lender"), *borrower = chb_test_plain (campaign, "Borrower");
  g_autoptr (GPtrArray) lent = NULL;
  g_autoptr (ChbListing) listing = NULL;
  g_autofree char *csv = NULL;

  CHB_ASSERT_OK (chb_lend_gear, chb_knight_lance (lender), 5, borrower);
  give (borrower, "jousting-lance", 2);
  g_assert_cmpint (chb_possessions_count_role (borrower, CHB_ROLE_LANCE), ==, 19);
  chb_stow (chb_knight_shield (borrower), TRUE);
  listing = chb_listing_new (campaign, "gear");
  csv = chb_listing_format (listing, CHB_FORMAT_CSV);
  CHB_ASSERT_HAS (csv, ",p1,jousting-lance,Jousting lance,yes,5,p2");
  CHB_ASSERT_HAS (csv, ",p2,knight-shield,Knight shield,no,1,");

  lent = chb_possessions_lent_by (lender);
  chb_test_edit (lent->pdata[0], "quantity", "3");
  CHB_ASSERT_OK (chb_call_back, lent->pdata[0]);
  g_assert_cmpint (chb_knight_lance (lender)->quantity, ==, 10);
  g_assert_cmpint (chb_possessions_count_role (borrower, CHB_ROLE_LANCE), ==, 14);
}

static void
own_armour_of_an_own_material_is_bought_worn_and_ransomed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain"), *captor = chb_test_plain (campaign, "Captor");
  ChbFighter before = armed (knight);
  g_autoptr (ChbCampaign) copy = NULL;
  ChbRansom *ransom = NULL;
  ChbArmour *coif;

  CHB_ASSERT_OK (design, campaign, "materials", "Felt", "quilt", CELLS ("blunt", "7"));
  CHB_ASSERT_OK (design, campaign, "armour", "Quilted coif", NULL,
                 CELLS ("material", "own-felt", "covers", "skull neck", "weight", "1.5", "price", "30d"));
  CHB_ASSERT_OK (chb_buy, knight, gear_of (campaign, "own-quilted-coif"), 1, 30 * CHB_PENNY, NULL);
  coif = chb_campaign_find (campaign,
                            CHB_ID (CHB_KIND_ARMOUR, chb_campaign_last_serial (campaign, CHB_KIND_ARMOUR)));
  g_assert_cmpint (chb_armour_grade (coif), ==, CHB_MATERIAL_QUILT);

  copy = reopen (campaign);
  for (int i = 0; i < 2; i++)
    {
      ChbFighter after = armed (i == 0 ? knight : CHB_FIRST (ChbKnight, copy));

      g_assert_cmpint (after.armour[CHB_ASPECT_BLUNT][CHB_PLACE_NECK]
                           - before.armour[CHB_ASPECT_BLUNT][CHB_PLACE_NECK],
                       ==, 7);
      g_assert_cmpint (after.armour[CHB_ASPECT_EDGE][CHB_PLACE_SKULL]
                           - before.armour[CHB_ASPECT_EDGE][CHB_PLACE_SKULL],
                       ==, 3);
      g_assert_cmpint (after.armour[CHB_ASPECT_BLUNT][CHB_PLACE_FACE], ==,
                       before.armour[CHB_ASPECT_BLUNT][CHB_PLACE_FACE]);
      g_assert_cmpint (after.load - before.load, ==, 15);
    }
  CHB_ASSERT_OK (ransom = chb_ransom_enter, knight, captor, 30 * CHB_PENNY, campaign->today, "");
  CHB_ASSERT_OK (
      chb_ransom_settle, ransom,
      (&(ChbSettlement){ .goods = &(ChbGoods){ coif, 1, chb_possession_price (coif) }, .n_goods = 1 }));
  g_assert_true (chb_parent (coif) == captor);
  g_assert_cmpint (chb_ransom_outstanding (ransom), ==, 0);
}

static void
an_own_kit_equips_and_leaves_the_stock_kits_alone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain"), *other = chb_test_plain (campaign, "Other");
  g_autoptr (ChbCampaign) copy = NULL;

  CHB_ASSERT_OK (design, campaign, "horses", "Destrier", "war-horse", CELLS ("load", "380"));
  CHB_ASSERT_OK (design, campaign, "kits", "Raider", "bachelor",
                 CELLS ("war-horse", "0", "own-destrier", "1", "mace", "0", "handaxe", "1"));
  chb_equip (knight, (ChbKit) row_of (campaign, "kits", "own-raider"));
  g_assert_cmpint (chb_knight_horse (knight)->load, ==, 380);
  g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_WAR_HORSE), ==, 1);
  g_assert_cmpstr (chb_knight_weapon (knight)->possession.kind, ==, "handaxe");
  copy = reopen (campaign);
  g_assert_cmpint (chb_knight_kit (CHB_FIRST (ChbKnight, copy)), ==, CHB_N_KITS);
  CHB_ASSERT_REFUSED ("Plain is equipped with it", remove_row, campaign, "kits", "own-raider");

  give (other, "handaxe", 1);
  chb_equip (other, CHB_KIT_BACHELOR);
  chb_equip (knight, CHB_KIT_BACHELOR);
  g_assert_cmpint (chb_possessions_count_role (other, CHB_ROLE_HAND_WEAPON), ==, 1);
  g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_HAND_WEAPON), ==, 0);
  CHB_ASSERT_OK (remove_row, campaign, "kits", "own-raider");
  CHB_ASSERT_REFUSED ("still tell of it", remove_row, campaign, "horses", "own-destrier");
}

static void
a_row_in_use_cannot_be_removed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  gpointer cap;

  CHB_ASSERT_OK (design, campaign, "materials", "Felt", NULL, CELLS ("blunt", "7"));
  CHB_ASSERT_OK (design, campaign, "materials", "Horn", NULL, CELLS ("blunt", "9"));
  CHB_ASSERT_OK (design, campaign, "armour", "Cap", "half-helm", CELLS ("material", "own-horn"));
  CHB_ASSERT_OK (design, campaign, "kits", "Capped", NULL, CELLS ("own-cap", "1"));
  cap = give (knight, "own-cap", 1);
  CHB_ASSERT_OK (remove_row, campaign, "materials", "own-felt");
  g_assert_cmpstr (chb_material_name (chb_campaign_tables (campaign), chb_armour_figures (cap).material), ==,
                   "Horn");

  CHB_ASSERT_REFUSED ("Horn cannot be removed. Cap is made of it", remove_row, campaign, "materials",
                      "own-horn");
  CHB_ASSERT_REFUSED ("Plain has one", remove_row, campaign, "armour", "own-cap");
  CHB_ASSERT_REFUSED ("stock", remove_row, campaign, "weapons", "dagger");
  CHB_ASSERT_OK (chb_hand_over, cap, 1, NULL, 0);
  CHB_ASSERT_REFUSED ("Capped", remove_row, campaign, "armour", "own-cap");
  CHB_ASSERT_OK (remove_row, campaign, "kits", "own-capped");
  CHB_ASSERT_OK (remove_row, campaign, "armour", "own-cap");
  g_assert_null (gear_of (campaign, "own-cap"));
  chb_test_assert_sound (campaign);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_reset_house_rules, campaign, NULL);
  g_assert_cmpint (gear_of (campaign, "own-cap")->weight, ==, 25);
  chb_test_assert_sound (campaign);
}

static void
a_bad_design_is_refused_and_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbTableSpec *weapons = chb_table_find ("weapons");
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  g_autoptr (GHashTable) cells = NULL;
  g_autofree char *before = NULL, *long_name = g_strnfill (201, 'x');
  g_autoptr (GError) error = NULL;

  CHB_ASSERT_OK (design, campaign, "weapons", "Pick", NULL, CELLS ("point", "7"));
  give (knight, "own-pick", 1);
  before = chb_test_xml (campaign);
  CHB_ASSERT_REFUSED ("name", design, campaign, "weapons", "  ", NULL, CELLS ("edge", "1"));
  CHB_ASSERT_REFUSED ("already called Mace", design, campaign, "weapons", "MACE", NULL, CELLS ("edge", "1"));
  CHB_ASSERT_INVALID ("200 characters", design, campaign, "weapons", long_name, NULL, CELLS ("edge", "1"));
  CHB_ASSERT_INVALID ("from 0 to 30", design, campaign, "weapons", "Maul", NULL, CELLS ("blunt", "31"));
  CHB_ASSERT_INVALID ("no skill “strength”", design, campaign, "weapons", "Maul", NULL,
                      CELLS ("skill", "strength"));
  CHB_ASSERT_INVALID ("“war-horse” is not one of", design, campaign, "weapons", "Maul", NULL,
                      CELLS ("role", "war-horse"));
  CHB_ASSERT_INVALID ("“silk” is not one of", design, campaign, "armour", "Robe", NULL,
                      CELLS ("material", "silk"));

  cells = chb_row_read_cells (chb_campaign_tables (campaign), weapons,
                              row_of (campaign, "weapons", "knight-shield"));
  g_assert_cmpint (
      chb_catalogue_save (campaign, weapons, row_of (campaign, "weapons", "own-pick"), "Pick", cells, &error),
      ==, -1);
  CHB_ASSERT_HAS (error->message, "Pick is in use");
  CHB_ASSERT_GIVES (chb_test_xml (campaign), before);
}

static void
a_table_takes_any_names_until_it_is_full (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const char *const names[] = { CHB_AWKWARD_TEXT, "戦斧", "חרב", "A very long name that goes on, one",
                                "A very long name that goes on, two" };
  g_autoptr (ChbCampaign) copy = NULL;

  for (int i = CHB_N_KITS; i < CHB_KIT_ROOM - 1; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s %d", names[i % 5], i);

      CHB_ASSERT_OK (design, campaign, "kits", name, "wealthy", CELLS ("dagger", "1"));
    }
  CHB_ASSERT_INVALID ("is full", design, campaign, "kits", "One more", NULL, CELLS ("dagger", "1"));
  copy = reopen (campaign);
  g_assert_cmpstr (chb_campaign_tables (copy)->kits[5].name, ==, CHB_AWKWARD_TEXT " 5");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_knight_with_a_battleaxe_fights_with_it_and_with_its_skill);
  CHB_ADD_TEST (a_fight_with_an_own_weapon_is_kept_and_keeps_its_row);
  CHB_ADD_TEST (he_draws_what_he_prefers_or_else_what_hits_hardest);
  CHB_ADD_TEST (a_shield_is_used_with_its_own_skill_and_a_stowed_one_not_at_all);
  CHB_ADD_TEST (a_war_lance_fails_inspection_until_it_is_stowed);
  CHB_ADD_TEST (a_borrower_uses_a_horse_but_cannot_part_with_it);
  CHB_ADD_TEST (lent_lances_stay_apart_from_the_borrowers_own);
  CHB_ADD_TEST (own_armour_of_an_own_material_is_bought_worn_and_ransomed);
  CHB_ADD_TEST (an_own_kit_equips_and_leaves_the_stock_kits_alone);
  CHB_ADD_TEST (a_row_in_use_cannot_be_removed);
  CHB_ADD_TEST (a_bad_design_is_refused_and_changes_nothing);
  CHB_ADD_TEST (a_table_takes_any_names_until_it_is_full);
  return g_test_run ();
}

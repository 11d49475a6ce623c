/* House Rules, the GM's own catalogue, and gear on a sheet. */
#include "campaign/chb-catalogue.h"
#include "chb-driver.h"
#include "model/records/chb-armour.h"
#include "play/people/chb-fighter-builder.h"

static ChbWindow *
open_campaign (const char *name)
{
  g_autofree char *path =
      chb_drive_make_campaign (name, "name,kit,purse\nAldo,poor,£5\nBren,wealthy,£20\n", 0);
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  return window;
}

static const ChbGear *
gear_of (ChbWindow *window, const char *key)
{
  return chb_tables_find_gear (chb_campaign_tables (chb_drive_campaign (window)), key, NULL);
}

static void
turn_to (const char *table)
{
  chb_drive_keys ("alt+8");
  chb_drive_press (table);
}

static gboolean
is_gone (gconstpointer text)
{
  return !chb_drive_shows (text);
}

static void
test_a_coif_of_the_gms_design_is_made_by_keyboard (void)
{
  ChbWindow *window = open_campaign ("coif.chelebin");
  const ChbKnight *aldo = chb_drive_person (window, "Aldo");
  const ChbGear *coif;
  ChbFighter before, after;

  chb_build_rider (aldo, &before);
  chb_drive_act (window, "act.show", aldo);
  chb_drive_press ("Gear");
  chb_drive_act (window, "act.design-armour", aldo);
  chb_drive_see ("Aldo gets one for nothing");
  chb_drive_type ("Quilted coif");
  chb_drive_keys ("Tab Tab Tab space Down Return Tab 2 Tab 2 0 d Tab space Tab Tab Tab space");
  chb_drive_shoot ("new-armour");
  chb_drive_keys ("alt+a");
  chb_drive_see ("Quilt · Skull, Neck");
  coif = gear_of (window, "own-quilted-coif");
  g_assert_cmpint (coif->weight, ==, 20);
  g_assert_cmpint (coif->price, ==, 20 * CHB_PENNY);
  chb_build_rider (aldo, &after);
  g_assert_cmpint (after.armour[CHB_ASPECT_BLUNT][CHB_PLACE_NECK], ==,
                   before.armour[CHB_ASPECT_BLUNT][CHB_PLACE_NECK] + 5);
  chb_drive_keys ("ctrl+z");
  g_assert_null (gear_of (window, "own-quilted-coif"));
  chb_drive_close (window);
}

static void
test_an_axe_is_bought_stowed_lent_and_called_back (void)
{
  ChbWindow *window = open_campaign ("axe.chelebin");
  const ChbKnight *aldo = chb_drive_person (window, "Aldo"), *bren = chb_drive_person (window, "Bren");
  const ChbWeapon *axe;

  chb_drive_act (window, "act.show", aldo);
  chb_drive_press ("Gear");
  chb_drive_press ("Buy…");
  chb_drive_pick ("Jousting lance", "battleaxe");
  chb_drive_press ("Buy");
  chb_drive_see ("WQ 12 · blunt 6, edge 9, point 6");
  axe = chb_knight_weapon (aldo);
  g_assert_cmpstr (axe->possession.kind, ==, "battleaxe");
  chb_drive_act (window, "act.wear", axe);
  chb_drive_see ("Stowed");
  chb_drive_shoot ("stowed");
  g_assert_true (chb_knight_weapon (aldo) != axe);

  chb_drive_act (window, "act.lend-gear", axe);
  chb_drive_shoot ("lend");
  chb_drive_press ("Lend");
  g_assert_true (chb_knight_weapon (bren) == axe);
  chb_drive_act (window, "act.show", bren);
  chb_drive_see ("Lent by Aldo");
  chb_drive_shoot ("borrowed");
  chb_drive_act (window, "act.show", aldo);
  chb_drive_see ("Lent to Bren");
  chb_drive_shoot ("lent");
  chb_drive_press ("Call Back");
  chb_drive_see ("Battleaxe is back with Aldo");
  g_assert_true (chb_knight_weapon (aldo) == axe);
  chb_drive_close (window);
}

static void
test_rows_are_added_copied_edited_and_removed (void)
{
  ChbWindow *window = open_campaign ("rows.chelebin");

  turn_to ("Materials");
  chb_drive_press ("Add Your Own…");
  chb_drive_fill ("name", "<b>Felt</b>");
  chb_drive_fill ("blunt", "7");
  chb_drive_shoot ("new-material");
  chb_drive_press ("Add");
  chb_drive_see ("blunt 7 · in a battle, as Cloth");
  chb_drive_shoot ("materials");
  turn_to ("Armour");
  chb_drive_choose ("<b>Felt</b>");
  g_assert_cmpint (gear_of (window, "great-helm")->material, ==, CHB_N_MATERIALS);
  turn_to ("Materials");
  chb_drive_press ("Remove <b>Felt</b>");
  chb_drive_see ("Great helm is made of it");

  turn_to ("Weapons");
  chb_drive_shoot ("weapons");
  chb_drive_press ("Add Your Own…");
  chb_drive_pick ("Nothing", "battleaxe");
  chb_drive_fill ("name", "Mace");
  chb_drive_press ("Add");
  chb_drive_see ("already called Mace");
  chb_drive_fill ("name", "Dane axe");
  chb_drive_fill ("edge", "11");
  chb_drive_shoot ("new-weapon");
  chb_drive_press ("Add");
  chb_drive_see ("Axe skill · WQ 12 · classes 4/2 · blunt 6, edge 11, point 6");
  chb_drive_press ("Copy Dane axe");
  chb_drive_fill ("name", "Buckler");
  chb_drive_fill ("role", "shield");
  g_assert_false (chb_drive_shows ("Edge"));
  chb_drive_shoot ("new-shield");
  chb_drive_press ("Add");
  g_assert_cmpstr (gear_of (window, "own-buckler")->skill, ==, "shield");
  g_assert_cmpint (gear_of (window, "own-buckler")->edge, ==, 0);
  chb_drive_press ("Edit Dane axe");
  chb_drive_fill ("name", "Long axe");
  chb_drive_press ("Apply");
  chb_drive_see ("Long axe");
  chb_drive_shoot ("own-weapons");
  chb_drive_press ("Remove Buckler");
  g_assert_null (gear_of (window, "own-buckler"));

  turn_to ("Kits");
  chb_drive_press ("Copy Poor");
  chb_drive_fill ("name", "Raider");
  chb_drive_fill ("mace", "0");
  chb_drive_pick ("Add Gear", "long axe");
  chb_drive_shoot ("new-kit");
  chb_drive_press ("Add");
  chb_drive_see ("Knight shield, Long axe");
  chb_drive_shoot ("kits");
  chb_drive_act (window, "act.equip", chb_drive_person (window, "Bren"));
  chb_drive_choose ("Raider");
  chb_drive_press ("Equip");
  g_assert_cmpstr (chb_possession_title (chb_knight_weapon (chb_drive_person (window, "Bren"))), ==,
                   "Long axe");
  chb_drive_close (window);
}

static void
test_rules_are_searched_filtered_printed_and_carried_over (void)
{
  ChbWindow *window = open_campaign ("first.chelebin");
  g_autofree char *path = chb_drive_path ("ours.chelebin-rules"),
                  *bad = chb_drive_path ("bad.chelebin-rules");

  chb_drive_keys ("alt+8");
  chb_drive_shoot ("rules");
  chb_drive_press ("Only what is changed");
  chb_drive_see ("Nothing Is Changed");
  chb_drive_shoot ("nothing-changed");
  chb_drive_press ("Only what is changed");
  chb_drive_keys ("ctrl+f");
  chb_drive_type ("earl ransom");
  chb_drive_wait (is_gone, "Starting purse", "the search");
  chb_drive_see ("Generated knights who get no higher rank");
  chb_drive_fill ("ranks.earl.ransom", "£20");
  g_assert_false (chb_drive_shows ("Baron"));
  chb_drive_shoot ("searched");
  chb_drive_keys ("ctrl+f End");
  chb_drive_type ("x");
  chb_drive_see ("No Rule Found");
  chb_drive_keys ("Escape");
  chb_drive_see ("Baron");
  chb_drive_press ("Only what is changed");
  chb_drive_wait (is_gone, "Baron", "the filter");
  g_assert_false (chb_drive_shows ("Switches"));

  gtk_widget_activate_action (chb_drive_find ("ChbRulesPage"), "rules.export", NULL);
  chb_drive_choose_file (path);
  chb_drive_wait_for_file (path);
  gtk_widget_activate_action (chb_drive_find ("ChbRulesPage"), "rules.print", NULL);
  chb_drive_find ("ChbReportsPage");
  chb_drive_shoot ("report");
  chb_drive_close (window);

  window = open_campaign ("second.chelebin");
  g_assert_true (g_file_set_contents (
      bad, "<chelebin-rules version='1'>\n<rule cell='joust.passes' value='0'/></chelebin-rules>", -1, NULL));
  chb_drive_drop (window, (const char *const[]){ bad, NULL });
  chb_drive_see ("bad.chelebin-rules:2: joust.passes: “0” is not a whole number from 1 to 50");
  chb_drive_shoot ("bad-file");
  chb_drive_keys ("alt+8");
  gtk_widget_activate_action (chb_drive_find ("ChbRulesPage"), "rules.import", NULL);
  chb_drive_choose_file (path);
  chb_drive_see ("House rules imported: 1 changed figure");
  g_assert_cmpint (chb_campaign_tables (chb_drive_campaign (window))->ranks[CHB_RANK_EARL].ransom, ==,
                   4800 * CHB_PENNY);
  chb_drive_press ("Undo");
  g_assert_cmpuint (chb_count_house_rules (chb_drive_campaign (window), NULL), ==, 0);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/rules/a-coif-of-the-gms-design-is-made-by-keyboard",
                   test_a_coif_of_the_gms_design_is_made_by_keyboard);
  g_test_add_func ("/app/rules/an-axe-is-bought-stowed-lent-and-called-back",
                   test_an_axe_is_bought_stowed_lent_and_called_back);
  g_test_add_func ("/app/rules/rows-are-added-copied-edited-and-removed",
                   test_rows_are_added_copied_edited_and_removed);
  g_test_add_func ("/app/rules/rules-are-searched-filtered-printed-and-carried-over",
                   test_rules_are_searched_filtered_printed_and_carried_over);
  return chb_drive_run ();
}

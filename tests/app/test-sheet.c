/* The roster and a person's sheet. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-injury.h"
#include "model/store/chb-campaign.h"
#include "play/people/chb-fighter-builder.h"

static const char roster[] = "name,kit,purse,strength\nAldo d'Hârn,poor,£5,12\nBren,wealthy,£20,15\n";

static ChbWindow *
open_at_sheet (const char *name, const char *person)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.show", chb_drive_person (window, person));
  return window;
}

static void
test_edits_take_effect_and_bad_ones_are_explained (void)
{
  ChbWindow *window = open_at_sheet ("edits.chelebin", "Bren");
  const ChbKnight *bren = chb_drive_person (window, "Bren");

  chb_drive_fill ("strength", "17");
  g_assert_cmpint (bren->attribute[CHB_STRENGTH], ==, 17);
  chb_drive_fill ("strength", "31");
  chb_drive_see ("“31” is not a whole number from 1 to 30");
  g_assert_cmpint (bren->attribute[CHB_STRENGTH], ==, 17);
  chb_drive_keys ("ctrl+z");
  g_assert_cmpint (bren->attribute[CHB_STRENGTH], ==, 15);

  chb_drive_press ("About");
  chb_drive_fill ("name", "aldo D'HÂRN");
  chb_drive_see ("Somebody is already called Aldo d'Hârn");
  chb_drive_fill ("name", "<b>Bren</b> & Co");
  chb_drive_fill ("secret", "Carries a solid lance.\n\tTell nobody.");
  chb_drive_fill ("player", "yes");
  chb_drive_see ("◆ <b>Bren</b> & Co");
  g_assert_cmpstr (bren->secret, ==, "Carries a solid lance.\n\tTell nobody.");

  chb_drive_act (window, "act.retire", bren);
  chb_drive_see ("<b>Bren</b> & Co has retired");
  chb_drive_press ("Undo");
  g_assert_cmpint (bren->state, ==, CHB_STATE_ACTIVE);
  chb_drive_close (window);
}

static void
test_renaming_during_a_search_stays_on_the_same_person (void)
{
  g_autofree char *path = chb_drive_make_campaign ("search.chelebin", "name\nAran Valune\nBalis Valune\n", 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbKnight *first = chb_drive_person (window, "Aran Valune"),
                  *second = chb_drive_person (window, "Balis Valune");

  chb_drive_keys ("alt+2");
  chb_drive_press ("About");
  chb_drive_keys ("ctrl+f");
  chb_drive_type ("valune");
  chb_drive_fill ("name", "S");
  chb_drive_fill ("name", "Sir Dagald");
  g_assert_cmpstr (first->name, ==, "Sir Dagald");
  g_assert_cmpstr (second->name, ==, "Balis Valune");
  chb_drive_close (window);
}

static void
test_gear_and_money_change_hands (void)
{
  ChbWindow *window = open_at_sheet ("trade.chelebin", "Aldo d'Hârn");
  const ChbKnight *aldo = chb_drive_person (window, "Aldo d'Hârn");
  const ChbKnight *bren = chb_drive_person (window, "Bren");
  const ChbHorse *charger = chb_knight_horse (bren);

  chb_drive_press ("Gear");
  chb_drive_press ("Buy…");
  chb_drive_fill ("quantity", "21");
  chb_drive_press ("Buy");
  chb_drive_see ("has only £5, and needs £5 5s");
  chb_drive_fill ("quantity", "2");
  chb_drive_press ("Buy");
  chb_drive_see ("5 × Jousting lance");

  chb_drive_act (window, "act.sell", charger);
  chb_drive_pick ("The outside world", "harn");
  chb_drive_press ("Sell");
  g_assert_true (chb_parent (charger) == aldo);
  g_assert_cmpint (chb_knight_balance (aldo), ==, (1200 - 120 - 600) * CHB_PENNY);
  g_assert_cmpint (chb_knight_balance (bren), ==, (4800 + 600) * CHB_PENNY);

  chb_drive_act (window, "act.edit", charger);
  chb_drive_fill ("name", "Old Thunder");
  chb_drive_press ("Apply");
  chb_drive_see ("Old Thunder");
  chb_drive_act (window, "act.give", charger);
  chb_drive_pick ("The outside world", "bren");
  chb_drive_press ("Give");
  g_assert_true (chb_parent (charger) == bren);

  chb_drive_press ("Equip As…");
  chb_drive_fill ("kit", "bachelor");
  chb_drive_press ("Equip");
  chb_drive_see ("12 × Jousting lance");

  chb_drive_press ("Purse");
  chb_drive_press ("Borrow…");
  chb_drive_fill ("amount", "£1");
  chb_drive_press ("Lend");
  /* Its row can be pressed too, and holds the same label. */
  g_signal_emit_by_name (gtk_widget_get_ancestor (chb_drive_see ("Repay…"), GTK_TYPE_BUTTON), "clicked");
  chb_drive_fill ("amount", "100");
  chb_drive_press ("Repay");
  chb_drive_see ("Owes 11s 8d to The outside world");
  chb_drive_press ("Receive…");
  chb_drive_fill ("amount", "6d");
  chb_drive_press ("Pay");
  g_assert_cmpint (chb_knight_balance (aldo), ==, (480 + 240 - 100 + 6) * CHB_PENNY);
  chb_drive_close (window);
}

static void
test_a_realm_is_given_or_generated (void)
{
  ChbWindow *window = open_at_sheet ("realm.chelebin", "Bren");
  const ChbKnight *bren = chb_drive_person (window, "Bren");

  chb_drive_act (window, "act.settle-people", NULL);
  chb_drive_shoot ("settle-people");
  chb_drive_press ("Give");
  g_assert_true (bren->house && bren->liege && bren->born);
  chb_drive_keys ("ctrl+z");
  g_assert_false (bren->house || bren->liege || bren->born);

  chb_drive_act (window, "act.generate", NULL);
  chb_drive_fill ("knights", "60");
  chb_drive_fill ("realm", "invented");
  chb_drive_shoot ("generate-realm");
  chb_drive_press ("Generate");
  chb_drive_keys ("alt+1");
  chb_drive_see ("Host: King ");
  g_assert_false (chb_drive_shows_already ("Miginath"));
  chb_drive_shoot ("today-with-a-court");
  chb_drive_close (window);
}

static void
test_people_are_added_and_undone_on_every_page (void)
{
  ChbWindow *window = open_at_sheet ("people.chelebin", "Bren");

  chb_drive_act (window, "act.add-person", NULL);
  chb_drive_fill ("name", "Dagald");
  chb_drive_press ("Add");
  chb_drive_press ("Wounds");
  chb_drive_press ("Add a Wound…");
  chb_drive_fill ("severity", "grievous");
  chb_drive_press ("Add");
  chb_drive_see ("Grievous wound to the skull");

  chb_drive_act (window, "act.paste", NULL);
  chb_drive_fill ("roster", "Erwyn\nFalk, the Bold\n");
  chb_drive_press ("Preview");
  chb_drive_press ("Import");
  g_assert_nonnull (chb_drive_person (window, "Falk, the Bold"));
  chb_drive_act (window, "act.generate", NULL);
  chb_drive_press ("Generate");
  chb_drive_keys ("alt+1");
  chb_drive_see ("300 knights · 60 commoners");
  chb_drive_keys ("ctrl+r ctrl+r ctrl+r ctrl+r");
  chb_drive_act (window, "act.advance-day", NULL);
  chb_drive_keys ("Escape");
  chb_drive_keys ("alt+5 alt+6 alt+7 alt+8");
  chb_drive_see ("16 Larane 720");

  /* Each page has now been made, and must cope with its records going away. */
  while (chb_history_undo_name (chb_drive_campaign (window)))
    chb_drive_keys ("ctrl+z alt+1 alt+2 alt+3 alt+5 alt+6");
  g_assert_cmpuint (chb_campaign_count (chb_drive_campaign (window), CHB_KIND_KNIGHT), ==, 2);
  g_assert_false (chb_open_campaign_is_modified (chb_window_get_open_campaign (window)));
  chb_drive_close (window);
}

static void
test_escape_closes_a_list_and_then_its_form (void)
{
  ChbWindow *window = open_at_sheet ("escape.chelebin", "Bren");
  GtkWidget *form, *button;

  chb_drive_act (window, "act.buy", chb_drive_person (window, "Bren"));
  button = gtk_widget_get_first_child (chb_drive_find ("ChbPicker"));
  form = chb_drive_topmost ();
  chb_drive_keys ("space");
  chb_drive_find ("GtkSearchEntry");
  chb_drive_keys ("l Escape");
  g_assert_false (
      gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)))));
  g_assert_true (chb_drive_topmost () == form);
  chb_drive_keys ("Escape");
  g_assert_true (chb_drive_topmost () == GTK_WIDGET (window));
  chb_drive_close (window);
}

/* Turns to the tab, and returns how the @text on it is scrolled. */
static GtkAdjustment *
turn_to_tab (const char *tab, const char *text)
{
  GtkWidget *scroller;

  chb_drive_press (tab);
  scroller = gtk_widget_get_ancestor (chb_drive_see (text), GTK_TYPE_SCROLLED_WINDOW);
  chb_drive_wait_for_frame ();
  chb_drive_wait_for_frame ();
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static void
test_each_tab_keeps_its_own_place (void)
{
  ChbWindow *window = open_at_sheet ("tabs.chelebin", "Bren");

  chb_drive_see ("Attributes");
  gtk_adjustment_set_value (turn_to_tab ("Gear", "Weapons"), 120);
  g_assert_cmpfloat (gtk_adjustment_get_value (turn_to_tab ("About", "Standing")), ==, 0);
  chb_drive_shoot ("about");
  g_assert_cmpfloat (gtk_adjustment_get_value (turn_to_tab ("Gear", "Weapons")), ==, 120);
  chb_drive_shoot ("gear");
  chb_drive_close (window);
}

static void
test_a_horses_wound_is_edited_in_a_horses_places (void)
{
  ChbWindow *window = open_at_sheet ("horse.chelebin", "Bren");
  const ChbInjury *injury;

  chb_drive_act (window, "act.wound", chb_drive_campaign (window));
  chb_drive_choose ("Hand");
  chb_drive_pick ("Aldo d'Hârn", "a horse of Aldo");
  chb_drive_see ("Foreleg");
  chb_drive_shoot ("horse-wound");
  chb_drive_press ("Add");
  injury = CHB_FIRST (ChbInjury, chb_drive_campaign (window));
  g_assert_true (chb_injury_is_of_horse (injury));

  chb_drive_act (window, "act.edit", injury);
  chb_drive_see ("Minor wound to the foreleg");
  chb_drive_press ("Apply");
  g_assert_cmpint (injury->place, ==, CHB_PLACE_HAND);
  chb_drive_act (window, "act.edit", injury);
  chb_drive_choose ("Haunch");
  chb_drive_press ("Apply");
  g_assert_cmpint (injury->place, ==, CHB_PLACE_HIP);
  chb_drive_close (window);
}

static void
test_a_right_to_left_name_is_isolated_when_shown_and_bare_when_edited (void)
{
  ChbWindow *window = open_at_sheet ("hebrew.chelebin", "Bren");
  const ChbKnight *bren = chb_drive_person (window, "Bren");

  chb_drive_press ("About");
  chb_drive_fill ("name", "\u05D3\u05D5\u05D3");
  chb_drive_act (window, "act.retire", bren);
  chb_drive_see ("\u05D3\xE2\x81\xA9\xE2\x80\x8E has retired");
  chb_drive_shoot ("right-to-left");
  g_assert_cmpstr (bren->name, ==, "\u05D3\u05D5\u05D3");
  chb_drive_close (window);
}

static void
test_a_horse_is_bought_at_the_fair (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "fair.chelebin", "name,rank,kit,purse,player\nCerys,landless,poor,2000,yes\n", 20);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *cerys = chb_drive_person (window, "Cerys");
  ChbRecord *halt;
  ChbMoney purse;

  g_assert_false (chb_drive_shows ("The horse fair is open"));
  g_assert_true (chb_calendar_hold (chb_calendar_next (campaign), CHB_TABLE_ABSENT, &halt, NULL));
  purse = chb_knight_balance (cerys);
  chb_drive_see ("The horse fair is open");
  chb_drive_shoot ("fair-open");
  chb_drive_press ("Visit…");
  chb_drive_see ("Initiative 40, Endurance 16, Dodge 60");
  chb_drive_shoot ("fair");
  chb_drive_press ("Buy");
  chb_drive_see ("Cerys buys");
  g_assert_cmpint (chb_possession_role (chb_knight_horse (cerys)), ==, CHB_ROLE_WAR_HORSE);
  g_assert_cmpint (chb_knight_balance (cerys), ==, purse - chb_possession_price (chb_knight_horse (cerys)));
  chb_drive_act (window, "act.show", chb_knight_horse (cerys));
  chb_drive_see ("aged");
  chb_drive_shoot ("horse");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/sheet/edits-take-effect-and-bad-ones-are-explained",
                   test_edits_take_effect_and_bad_ones_are_explained);
  g_test_add_func ("/app/sheet/renaming-during-a-search-stays-on-the-same-person",
                   test_renaming_during_a_search_stays_on_the_same_person);
  g_test_add_func ("/app/sheet/gear-and-money-change-hands", test_gear_and_money_change_hands);
  g_test_add_func ("/app/sheet/people-are-added-and-undone-on-every-page",
                   test_people_are_added_and_undone_on_every_page);
  g_test_add_func ("/app/sheet/a-realm-is-given-or-generated", test_a_realm_is_given_or_generated);
  g_test_add_func ("/app/sheet/escape-closes-a-list-and-then-its-form",
                   test_escape_closes_a_list_and_then_its_form);
  g_test_add_func ("/app/sheet/each-tab-keeps-its-own-place", test_each_tab_keeps_its_own_place);
  g_test_add_func ("/app/sheet/a-horses-wound-is-edited-in-a-horses-places",
                   test_a_horses_wound_is_edited_in_a_horses_places);
  g_test_add_func ("/app/sheet/a-right-to-left-name-is-isolated-when-shown-and-bare-when-edited",
                   test_a_right_to_left_name_is_isolated_when_shown_and_bare_when_edited);
  g_test_add_func ("/app/sheet/a-horse-is-bought-at-the-fair", test_a_horse_is_bought_at_the_fair);
  return chb_drive_run ();
}

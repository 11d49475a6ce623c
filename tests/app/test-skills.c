/* The GM's own skills and attributes on a sheet. */
#include "campaign/chb-house-rules.h"
#include "chb-driver.h"
#include "play/chb-skills.h"

static ChbWindow *
open_at_aldo (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (
      name, "name,kit,player,intelligence,will\nAldo,none,yes,12,14\nBren,none,no,9,9\n", 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.show", chb_drive_person (window, "Aldo"));
  chb_drive_see ("Physician");
  return window;
}

static void
add_heraldry (void)
{
  chb_drive_keys ("alt+k");
  chb_drive_see ("Type a new name, or one of these: Axe");
  chb_drive_type ("Heraldry");
  chb_drive_keys ("Tab 6 2");
  chb_drive_shoot ("add-skill");
  chb_drive_keys ("Return");
  chb_drive_see ("Added Heraldry");
}

static void
test_a_skill_is_added_tested_and_taken_away (void)
{
  ChbWindow *window = open_at_aldo ("own.chelebin");
  const ChbKnight *aldo = chb_drive_person (window, "Aldo");
  GtkWidget *caption;

  add_heraldry ();
  g_assert_cmpint (chb_skill_level (aldo, "heraldry"), ==, 62);
  chb_drive_fill ("heraldry", "64");
  chb_drive_shoot ("sheet-with-skill");
  caption = chb_drive_see ("Will");
  chb_drive_click (caption, 5, 5);
  chb_drive_see ("d100 against 70");
  chb_drive_keys ("Escape");
  gtk_widget_grab_focus (gtk_widget_get_next_sibling (chb_drive_see ("Intelligence")));
  chb_drive_keys ("ctrl+t");
  chb_drive_answer ("d100 against 60", "7");
  chb_drive_see ("Intelligence, 7 against 60: marginal success");

  chb_drive_press ("Test…");
  chb_drive_pick ("Initiative", "her");
  chb_drive_fill ("modifier", "-10");
  chb_drive_see ("d100 against 54");
  chb_drive_fill ("roll", "101");
  chb_drive_press ("Roll");
  chb_drive_see ("cannot roll 101");
  chb_drive_shoot ("test-skill");
  chb_drive_fill ("roll", "55");
  chb_drive_press ("Roll");
  chb_drive_see ("Aldo — Heraldry, 55 against 54: critical failure");

  chb_drive_fill ("heraldry", "0");
  g_assert_null (chb_skill_mastery (aldo, "heraldry"));
  chb_drive_keys ("ctrl+z");
  g_assert_cmpint (chb_skill_level (aldo, "heraldry"), ==, 64);
  chb_drive_act (window, "act.show", chb_drive_person (window, "Bren"));
  g_assert_false (chb_drive_betrays ("Test Heraldry"));
  chb_drive_act (window, "act.show", aldo);
  g_assert_true (chb_drive_betrays ("Test Heraldry"));
  chb_drive_keys ("ctrl+h");
  g_assert_false (chb_drive_betrays ("Test Heraldry"));
  chb_drive_close (window);
}

static void
test_practice_stops_time_for_a_players_roll (void)
{
  ChbWindow *window = open_at_aldo ("practice.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *aldo = chb_drive_person (window, "Aldo");
  ChbCell month;

  add_heraldry ();
  chb_drive_act (window, "act.improve-skill", aldo);
  chb_drive_pick ("Initiative", "her");
  chb_drive_see ("Improvement: d100, over 49");
  chb_drive_fill ("roll", "50");
  chb_drive_press ("Roll");
  chb_drive_see ("Heraldry rises to 63");

  chb_drive_act (window, "act.spend-months", aldo);
  chb_drive_pick ("Nothing in particular", "prac");
  chb_drive_pick ("Broadsword", "her");
  chb_drive_fill ("asked", "yes");
  chb_drive_shoot ("practise");
  chb_drive_press ("Apply");
  chb_drive_see ("Practising Heraldry: 0 of 30 days");
  chb_drive_shoot ("practising");
  g_assert_true (chb_cell_find (chb_campaign_tables (campaign), "years.practice", &month, NULL));
  g_assert_true (chb_set_house_rule (campaign, &month, "2", NULL));
  chb_drive_act (window, "act.advance-tenday", campaign);
  chb_drive_answer ("Improvement: d100, over 50", "51");
  chb_drive_see ("Heraldry rises to 64");
  chb_drive_shoot ("practice-roll");
  chb_drive_keys ("Escape");
  chb_drive_close (window);
}

static void
test_a_skill_for_everyone_is_renamed_and_removed (void)
{
  ChbWindow *window = open_at_aldo ("common.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);

  chb_drive_act (window, "act.add-skill", campaign);
  chb_drive_fill ("name", "Aura");
  chb_drive_choose ("Attribute");
  chb_drive_press ("Add");
  chb_drive_fill ("aura", "17");
  g_assert_cmpint (chb_skill_level (chb_drive_person (window, "Aldo"), "aura"), ==, 17);

  chb_drive_act (window, "act.edit-skills", campaign);
  chb_drive_press ("Remove from the Campaign");
  chb_drive_see ("Aldo still has it");
  chb_drive_shoot ("edit-skill");
  chb_drive_fill ("name", "<b>Luck</b> & fate");
  chb_drive_press ("Apply");
  chb_drive_see ("<b>Luck</b> & fate");
  chb_drive_fill ("aura", "0");
  chb_drive_act (window, "act.edit-skills", campaign);
  chb_drive_press ("Remove from the Campaign");
  chb_drive_see ("Removed <b>Luck</b> & fate");
  g_assert_false (chb_skill_find (campaign, "aura", NULL));
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/skills/added-tested-and-taken-away", test_a_skill_is_added_tested_and_taken_away);
  g_test_add_func ("/app/skills/practice-stops-time", test_practice_stops_time_for_a_players_roll);
  g_test_add_func ("/app/skills/for-everyone", test_a_skill_for_everyone_is_renamed_and_removed);
  return chb_drive_run ();
}

/* A few turns of the Grand Melee through the real window. */
#include "app/tables/chb-record-view.h"
#include "chb-driver.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-teams.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-table-play.h"
#include "play/realm/chb-founding.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

static ChbEvent *
melee_of (ChbWindow *window)
{
  return chb_event_find (CHB_FIRST (ChbTournament, chb_drive_campaign (window)), "melee");
}

static void
test_commanding_and_handing_over (void)
{
  g_autofree char *path = chb_drive_make_campaign ("melee.chelebin", "name\nAldo\n", 99);
  ChbWindow *window = chb_drive_open (path);
  ChbEntrant *aldo;
  ChbTeam team;

  chb_drive_act (window, "act.draw-at-random", melee_of (window));
  chb_drive_see ("16 Larane 720");
  aldo = chb_entrant_find (melee_of (window), chb_drive_person (window, "Aldo"));
  team = aldo->team;
  chb_drive_act (window, "act.change-team", aldo);
  g_assert_cmpint (aldo->team, !=, team);

  chb_drive_act (window, "act.ask-both", chb_event_team_bout (melee_of (window)));
  chb_drive_answer ("Initiative: 1d6", "5");
  chb_drive_answer ("Initiative: 1d6", "2");
  chb_drive_see ("The North has the initiative");
  chb_drive_answer ("Move first", "1");
  chb_drive_answer ("Unit to move", "2");
  chb_drive_see (" Horse, faces south");
  chb_drive_answer ("Move of North B", "30");
  chb_drive_see ("That is not one of the choices");
  chb_drive_answer ("Move of North B", "6");
  chb_drive_see ("Move of North B: Ahead 5");
  chb_drive_keys ("ctrl+z");
  chb_drive_answer ("Move of North B", "3");
  for (int i = 0; i < 60 && !chb_drive_shows ("Turn 3 of 32"); i++)
    chb_drive_keys ("Return");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_see ("Turn 3 of 32");
  chb_drive_act (window, "act.ask-players", chb_event_team_bout (melee_of (window)));
  chb_drive_see ("The horns blow");
  chb_drive_press ("Accept the Result");
  chb_drive_press ("Run to the End");
  chb_drive_see ("Grand Champion: ");
  chb_drive_press ("First Turn");
  chb_drive_see (") forms, ");
  chb_drive_press ("Next Turn");
  chb_drive_see ("Move of North B: Ahead 2");
  chb_drive_close (window);
}

static ChbEntrant *
entrant_of (ChbWindow *window, const char *name)
{
  return chb_entrant_find (melee_of (window), chb_drive_person (window, name));
}

static ChbWindow *
open_dealt (const char *name)
{
  g_autofree char *path = chb_drive_path (name);
  ChbWindow *window;

  g_free (chb_drive_make_campaign (name, "name,player\nAldo,yes\nBren,yes\nCerys,yes\n", 0));
  window = chb_drive_open (path);
  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  g_assert_true (chb_generate_field (chb_drive_campaign (window), CHB_REALM_KALDOR, 200, 0, NULL));
  g_assert_true (chb_register_everyone (chb_parent (melee_of (window)), NULL));
  g_assert_true (chb_draw (melee_of (window), CHB_DRAW_RANDOM, NULL));
  chb_drive_act (window, "act.show", chb_event_team_bout (melee_of (window)));
  return window;
}

static void
test_moving_a_following (void)
{
  ChbWindow *window = open_dealt ("teams.chelebin");
  ChbEntrant *earl = entrant_of (window, "Troda Dariune"), *baron = entrant_of (window, "Uthris Pierstel");
  ChbTeam team = earl->team == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH;

  chb_drive_see ("Aldo keeps with the unit");
  chb_drive_shoot ("dealt");
  chb_drive_act (window, "act.edit-teams", melee_of (window));
  chb_drive_see ("Select Following");
  chb_record_view_select (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView")), chb_entrant_person (baron));
  chb_drive_press ("Select Following");
  chb_drive_press (team == CHB_TEAM_NORTH ? "To the North" : "To the South");
  g_assert_true (earl->team == team && baron->team == team);
  chb_drive_shoot ("teams");
  chb_record_view_select (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView")), chb_entrant_person (baron));
  chb_drive_press ("Make Commander");
  g_assert_true (chb_melee_commander (melee_of (window), team) == chb_entrant_person (baron));
  chb_drive_keys ("Escape");
  chb_drive_see ("The teams are dealt");
  chb_drive_close (window);
}

static void
test_an_encounter_leads_to_the_terms (void)
{
  ChbWindow *window = open_dealt ("encounter.chelebin");
  ChbEntrant *aldo = entrant_of (window, "Aldo"), *earl = entrant_of (window, "Troda Dariune");
  ChbBout *day_bout = chb_event_team_bout (melee_of (window));
  ChbRansom *ransom;

  if (earl->team == aldo->team)
    chb_drive_act (window, "act.move-following", earl);
  chb_drive_press ("Aldo keeps with the unit");
  chb_drive_pick ("Keep with the unit", "named foe");
  chb_drive_pick ("Nobody", "Troda Dariune");
  chb_drive_shoot ("aim");
  chb_drive_press ("Choose");
  chb_drive_press ("Begin");
  chb_drive_see ("Aldo seeks Troda Dariune");
  chb_drive_shoot ("asked-for-an-aim");
  chb_drive_act (window, "act.arrange-encounter", aldo);
  chb_drive_pick ("Nobody", "Troda Dariune");
  chb_drive_press ("Arrange");
  chb_drive_answer ("Aim in the Melee", "2");
  chb_drive_answer ("Aim in the Melee", "2");
  chb_drive_see ("whose ransom is £10");
  chb_drive_shoot ("offer");
  chb_drive_answer ("whose ransom is £10", "1");
  chb_drive_see ("Attack on ");
  chb_drive_shoot ("exchange");
  chb_drive_act (window, "act.name-captor", earl);
  chb_drive_pick ("Nobody", "Aldo");
  chb_drive_press ("Name");
  for (int i = 0; i < 15 && !chb_drive_shows ("The horns blow"); i++)
    g_assert_true (chb_table_answer (day_bout, "", NULL));
  chb_drive_shoot ("later");
  chb_drive_act (window, "act.ask-nobody", day_bout);
  chb_drive_press ("Accept the Result");
  chb_drive_see ("is the prisoner of");
  chb_drive_shoot ("terms");
  while (chb_drive_shows ("is the prisoner of"))
    {
      chb_drive_fill ("amount", "£7");
      chb_drive_press ("Agree");
      chb_drive_wait_for_frame ();
    }
  ransom = CHB_FIRST_OF (ChbRansom, chb_entrant_person (earl));
  while (ransom->captive != earl->person)
    ransom = chb_record_next_referrer (chb_entrant_person (earl), chb_id (ransom));
  g_assert_cmpint (ransom->captor, ==, aldo->person);
  g_assert_cmpint (ransom->amount, ==, 7 * CHB_POUND);
  chb_drive_shoot ("after");

  /* A captor who is named after the day comes to terms at once. */
  CHB_FOREACH_OF (ChbEntrant, other, melee_of (window))
    if (other->team != aldo->team && !other->captor && chb_melee_takes_part (other)
        && chb_entrant_person (other) != chb_event_champion (melee_of (window)))
      earl = other;
  chb_drive_act (window, "act.name-captor", earl);
  chb_drive_pick ("Nobody", "Aldo");
  chb_drive_press ("Name");
  chb_drive_see ("is the prisoner of Sir Aldo");
  chb_drive_press ("Agree");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/melee/commanding-and-handing-over", test_commanding_and_handing_over);
  g_test_add_func ("/app/melee/moving-a-following", test_moving_a_following);
  g_test_add_func ("/app/melee/an-encounter-leads-to-the-terms", test_an_encounter_leads_to_the_terms);
  return chb_drive_run ();
}

/* A few turns of the Grand Melee through the real window. */
#include "chb-driver.h"
#include "events/melee/chb-melee-event.h"
#include "play/bouts/chb-event-kind.h"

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
  chb_drive_see ("North B, Medium Horse, faces south");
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
  chb_drive_see ("North A forms");
  chb_drive_press ("Next Turn");
  chb_drive_see ("Move of North B: Ahead 2");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/melee/commanding-and-handing-over", test_commanding_and_handing_over);
  return chb_drive_run ();
}

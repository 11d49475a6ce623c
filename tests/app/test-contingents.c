/* A battle of contingents through the real window. */
#include "chb-driver.h"
#include "play/bouts/chb-battle-system.h"
#include "play/tournament/chb-battle.h"

static void
set_up (ChbWindow *window)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string ("field"));
  chb_drive_press ("Battle of Contingents");
  chb_drive_press ("Plan");
  chb_drive_see ("Contingents A to D muster by the dice");
  chb_drive_act (window, "act.set-up-battle", chb_drive_battle (window));
  chb_drive_fill ("first-side", "own");
  chb_drive_fill ("second-side", "own");
  chb_drive_fill ("mk", "4");
  chb_drive_press ("Apply");
  chb_drive_see ("Contingent A, Mounted knights: ");
  chb_drive_fill ("mk", "1");
  chb_drive_press ("Apply");
  chb_drive_see ("Contingents A to D have 39 stands. Contingents E to H have 40 stands.");
}

static void
test_commanding_with_typed_dice (void)
{
  g_autofree char *path =
      chb_drive_make_campaign ("field.chelebin", "name,player,kit,riding\nAldo,yes,bachelor,80\n", 0);
  ChbWindow *window = chb_drive_open (path);

  set_up (window);
  chb_drive_act (window, "act.ask-both", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_answer ("First move: 1d10", "8");
  chb_drive_answer ("First move: 1d10", "3");
  chb_drive_see ("Aldo leads mounted knights in contingent A");
  chb_drive_answer ("Who sends a challenge", "1");
  chb_drive_answer ("Whom contingent A challenges", "3");
  chb_drive_answer ("Riding out: d100", "99");
  chb_drive_see ("Aldo will not ride out");
  chb_drive_keys ("ctrl+z");
  chb_drive_answer ("Riding out: d100", "40");
  chb_drive_answer ("Answering for contingent G: d100 against 70", "85");
  chb_drive_answer ("Which stand meets the charge: 1d8", "8");
  chb_drive_see ("A stand of untrained foot meets the charge");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_answer ("Hit roll: d100", "20");
  chb_drive_answer ("Hit roll for untrained foot of contingent G: d100 against 10", "60");
  chb_drive_answer ("Deciding die: 1d10", "4");
  chb_drive_answer ("Deciding die of contingent G: 1d10", "7");
  chb_drive_see ("Contingent A wins, 12 against 7. It takes 1 CP, and G takes 5.");
  chb_drive_answer ("Move one contingent", "2");
  chb_drive_answer ("Move of contingent B", "2");
  chb_drive_answer ("Move one contingent", "5");
  chb_drive_see ("On the march: B.");
  chb_drive_act (window, "act.ask-nobody", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_press ("Accept the Result");
  chb_drive_see ("won the day");
  g_assert_cmpint (chb_drive_battle (window)->stage, ==, CHB_STAGE_FINISHED);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/contingents/commanding-with-typed-dice", test_commanding_with_typed_dice);
  return chb_drive_run ();
}

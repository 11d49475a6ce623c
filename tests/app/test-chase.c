/* A mounted chase through the real window. */
#include "chb-driver.h"
#include "play/bouts/chb-battle-system.h"
#include "play/tournament/chb-battle.h"

static void
set_up (ChbWindow *window)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string ("field"));
  chb_drive_press ("Mounted Chase");
  chb_drive_press ("Plan");
  chb_drive_see ("The quarry starts at 0118 with 1 attendant.");
  chb_drive_act (window, "act.set-up-battle", chb_drive_battle (window));
  chb_drive_fill ("maids", "0");
  chb_drive_fill ("quarry-start", "3018");
  chb_drive_fill ("terrain", "Wood 0510 1216\nHedge 4001 4099");
  chb_drive_press ("Apply");
  chb_drive_see ("Line 2 of the terrain: “4099” is not a square");
  chb_drive_fill ("terrain", "Wood 0510 1216\nHedge 4001 4036");
  chb_drive_press ("Apply");
  chb_drive_see ("The quarry starts at 3018 with 0 attendants.");
}

static void
draw (const char *keys)
{
  chb_drive_see ("The next card");
  chb_drive_keys (keys);
}

static void
test_riding_with_typed_cards_and_dice (void)
{
  g_autofree char *path =
      chb_drive_make_campaign ("chase.chelebin", "name,player,kit,riding\nAldo,yes,wealthy,90\n", 0);
  ChbWindow *window = chb_drive_open (path);

  set_up (window);
  chb_drive_press ("Begin");
  draw ("7 x Return");
  chb_drive_see ("“7x” is not a card");
  draw ("7 h Return");
  chb_drive_see ("Seven of hearts: it goes back");
  draw ("4 c Return");
  chb_drive_answer ("Move of Aldo: 4 MP at a walk", "2");
  chb_drive_answer ("Where Aldo goes", "3418");
  chb_drive_answer ("Gait of Aldo for the next card", "3");
  draw ("2 s Return");
  chb_drive_answer ("Move of Aldo: 4 MP at a trot", "3");
  chb_drive_answer ("Gait of Aldo for the next card", "3");
  draw ("3 c Return");
  chb_drive_answer ("Move of Aldo: 6 MP at a canter", "3");
  chb_drive_answer ("Jump of Aldo: 1d6", "1");
  chb_drive_see ("Aldo falls at the jump.");
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("Jump of Aldo: 1d6");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_answer ("Jump of Aldo: 1d6", "6");
  chb_drive_see ("Aldo clears the hedge.");
  chb_drive_answer ("Gait of Aldo for the next card", "2");
  draw ("k s Return");
  chb_drive_see ("Move of Aldo: 16 MP at a canter");
  chb_drive_act (window, "act.ask-nobody", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_press ("Accept the Result");
  chb_drive_see ("unhurt · renown +3");
  g_assert_cmpint (chb_drive_battle (window)->stage, ==, CHB_STAGE_FINISHED);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/chase/riding-with-typed-cards-and-dice", test_riding_with_typed_cards_and_dice);
  return chb_drive_run ();
}

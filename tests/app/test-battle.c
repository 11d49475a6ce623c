/* A battle of heroes through the real window. */
#include "chb-driver.h"
#include "model/records/chb-injury.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/tournament/chb-battle.h"

/* Tactics 3, glory 7½ on his war-horse, and survival 15. */
static const char roster[] =
    "name,kit,player,alias,strength,dexterity,intelligence,initiative,broadsword,riding\n"
    "Aldo,bachelor,yes,,13,13,10,75,75,75\n"
    "Zyxa,bachelor,no,The Grey Knight,13,13,10,99,75,75\n";

static void
plan (ChbWindow *window, const char *date)
{
  chb_drive_keys ("alt+4");
  chb_drive_see ("Beyond the Lists");
  chb_drive_press ("Heroes in a Battle");
  chb_drive_fill ("name", "Ford & <b>Field</b>");
  chb_drive_fill ("date", date);
  chb_drive_press ("Plan");
  chb_drive_see ("Ford & <b>Field</b> 720");
  chb_drive_see ("Vanguard · tactics 3, glory 7½, survival 15");
}

static void
a_battle_is_planned_played_saved_and_printed (void)
{
  g_autofree char *path = chb_drive_make_campaign ("field.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  plan (window, "25 Nolus 720");
  chb_drive_press ("Set Up…");
  chb_drive_fill ("turns", "1");
  chb_drive_press ("Apply");
  chb_drive_see ("1 turn. The heroes’ unit");
  chb_drive_act (window, "act.go-to-battle", chb_drive_battle (window));
  chb_drive_see ("The day has come");

  chb_drive_roll_everything (window, "Aldo");
  chb_drive_act (window, "act.command-south", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_answer ("This turn’s fighting", "3");
  chb_drive_answer ("Whom they meet", "1");
  chb_drive_answer ("Percent of the heroes’ unit lost", "4");
  chb_drive_answer ("Orders for Aldo", "1");
  chb_drive_answer ("Style of fighting", "1");
  chb_drive_answer ("Dice to risk on tactics", "6");
  chb_drive_answer ("Dice to risk on glory", "3");
  chb_drive_see ("value 11½: Melee, CO and weapon 7½, position +2, situation +2");
  chb_drive_answer ("Glory: 3d6", "19");
  chb_drive_see ("3d6 cannot roll 19");
  chb_drive_answer ("Glory: 3d6", "12");
  chb_drive_see ("Aldo fights well");
  chb_drive_keys ("ctrl+z");
  chb_drive_answer ("Glory: 3d6", "13");
  chb_drive_see ("Aldo does a major feat");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  /* Survival is 11 in the vanguard, so that a 4 on two dice gives a light wound and two scratches. */
  window = chb_drive_open (path);
  chb_drive_answer ("Dice to risk on survival", "2");
  chb_drive_answer ("Survival: 2d6", "4");
  chb_drive_answer ("Location of a light wound", "10");
  chb_drive_answer ("Location of a scratch", "7");
  chb_drive_answer ("Location of a scratch", "7");
  chb_drive_answer ("A prisoner from the feat", "6");
  chb_drive_answer ("Percent of the enemy lost", "9");
  chb_drive_press ("Accept the Result");
  chb_drive_see ("took 1 prisoner · renown +3");
  chb_drive_see ("Make the Players’ Rolls");
  g_assert_cmpint (CHB_FIRST (ChbInjury, chb_drive_campaign (window))->place, ==, CHB_PLACE_SKULL);
  chb_drive_press ("First Turn");
  chb_drive_see ("Aldo takes a place in the vanguard");
  chb_drive_press ("Account");
  chb_drive_see ("Only this battle");

  /* It is not among the tournaments. */
  chb_drive_keys ("alt+3");
  chb_drive_see ("The Joust");
  g_assert_false (chb_drive_shows ("Ford &"));
  chb_drive_close (window);
}

static void
secrets_stay_hidden_and_calling_off_can_be_undone (void)
{
  g_autofree char *path = chb_drive_make_campaign ("veiled.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  plan (window, "23 Nolus 720");
  chb_drive_press ("Place a Knight…");
  chb_drive_pick ("Choose…", "zyxa");
  chb_drive_press ("Place");
  chb_drive_see ("survival 19");
  chb_drive_act (window, "act.call-off", chb_parent (chb_drive_battle (window)));
  chb_drive_see ("Beyond the Lists");
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("Zyxa");

  chb_drive_keys ("ctrl+h");
  chb_drive_see ("The Grey Knight");
  g_assert_false (chb_drive_betrays ("Zyxa") || chb_drive_betrays ("survival 1"));
  chb_drive_act (window, "act.ask-nobody", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_press ("Accept the Result");
  chb_drive_press ("First Turn");
  chb_drive_press ("Next Turn");
  chb_drive_see ("Losses so far");
  g_assert_false (chb_drive_betrays ("Zyxa") || chb_drive_betrays ("value "));
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/field/a-battle-is-planned-played-saved-and-printed",
                   a_battle_is_planned_played_saved_and_printed);
  g_test_add_func ("/app/field/secrets-stay-hidden-and-calling-off-can-be-undone",
                   secrets_stay_hidden_and_calling_off_can_be_undone);
  return chb_drive_run ();
}

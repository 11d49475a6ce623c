/* Play at the table, through the real window and by keyboard. */
#include "chb-driver.h"

#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-weapon.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-registration.h"

/* The two of the rules' example, in the bachelor's kit: PP 13 each, and 7 IP more for the first. */
static const char pair[] =
    "name,player,kit,strength,endurance,dexterity,agility,weight,initiative,riding,lance\n"
    "Sir Ulrich,yes,bachelor,15,13,14,14,165,102,97,102\n"
    "Baron Pierstel,yes,bachelor,16,13,12,12,165,92,86,91\n";

static void
set (gpointer record, const char *name, const char *value)
{
  g_assert_true (chb_edit (record, chb_fields_find (chb_record_info (record)->fields, name), value, NULL));
}

static ChbWindow *
open_the_example (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (name, pair, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbKnight *ulrich = chb_drive_person (window, "Sir Ulrich");
  ChbKnight *baron = chb_drive_person (window, "Baron Pierstel");

  chb_drive_roll_everything (window, "Sir Ulrich");
  chb_drive_roll_everything (window, "Baron Pierstel");
  /* The fees and the draw, and then a wound that has had no time to heal. */
  chb_drive_keys ("ctrl+r ctrl+r");
  chb_drive_act (window, "act.wound", ulrich);
  chb_drive_fill ("points", "7");
  chb_drive_press ("Add");
  set (chb_knight_lance (ulrich), "blunt", "5");
  set (chb_knight_shield (ulrich), "quality", "15");
  set (chb_knight_lance (baron), "blunt", "5");
  set (chb_knight_lance (baron), "quality", "9");
  set (chb_possessions_find_role (baron, CHB_ROLE_GREAT_HELM), "quality", "3");

  chb_drive_keys ("ctrl+r");
  chb_drive_see ("A player is up");
  chb_drive_keys ("Return");
  chb_drive_press ("Rolls");
  return window;
}

static void
aim_at_the_skulls (void)
{
  chb_drive_see ("Pass 1: Sir Ulrich attacks");
  chb_drive_see ("Sir Ulrich has total Initiative 144");
  chb_drive_see ("Baron Pierstel has total Initiative 139");
  for (int i = 0; i < 2; i++)
    {
      chb_drive_answer ("Head (−10)", "1");
      chb_drive_answer ("As it falls", "");
      chb_drive_answer ("Points spent on a called shot", i == 0 ? "10" : "5");
      chb_drive_answer ("Place to call", "1");
    }
}

static void
test_the_example_bout_by_keyboard (void)
{
  ChbWindow *window = open_the_example ("example.chelebin");
  const ChbKnight *ulrich = chb_drive_person (window, "Sir Ulrich");
  const ChbKnight *baron = chb_drive_person (window, "Baron Pierstel");

  aim_at_the_skulls ();
  chb_drive_answer ("Attack: d100 against 65", "37");
  chb_drive_answer ("Counterstrike: d100 against 64", "41");
  chb_drive_see ("gives B*1");
  chb_drive_answer ("Location: d100", "20");
  chb_drive_answer ("damage check: 3d6 against 8", "19");
  chb_drive_see ("3d6 cannot roll 19");
  chb_drive_answer ("damage check: 3d6 against 8", "12");
  chb_drive_answer ("Impact: 2d6", "9");
  chb_drive_see ("Sir Ulrich strikes Baron Pierstel on the skull with impact 14");
  chb_drive_see ("Impact 14 − armour 16 leaves 0");
  chb_drive_answer ("Strength lost to the blow: 1d6", "3");
  chb_drive_see ("impact 14 exceeds effective Strength 12");
  chb_drive_answer ("stay in the saddle: d100 against 80", "52");
  chb_drive_answer ("Stumble: 4d6 against 13", "17");
  chb_drive_answer ("Fumble: 2d6", "6");

  chb_drive_answer ("Location: d100", "68");
  chb_drive_answer ("Left or right: d100", "30");
  chb_drive_answer ("damage check: 3d6 against 9", "8");
  chb_drive_answer ("Impact: 2d6", "7");
  chb_drive_see ("strikes the shield of Sir Ulrich, over the left shoulder, with impact 12");
  chb_drive_answer ("Fumble: 3d6", "15");
  chb_drive_see ("Baron Pierstel drops the lance");

  chb_drive_answer ("break the fall: d100 against 80", "33");
  chb_drive_answer ("Places hurt in the fall: 1d3", "2");
  chb_drive_answer ("Location: d100", "20");
  chb_drive_answer ("Left or right: d100", "00");
  chb_drive_answer ("Impact of the fall: 4d6", "14");
  chb_drive_see ("lands on the right shoulder with impact 11");
  chb_drive_answer ("Injury Points: 1d10", "4");
  chb_drive_answer ("Location: d100", "77");
  chb_drive_answer ("Left or right: d100", "90");
  chb_drive_answer ("Impact of the fall: 4d6", "16");
  chb_drive_see ("lands on the right hip with impact 5");
  chb_drive_answer ("Injury Points: 1d10", "6");

  chb_drive_see ("Sir Ulrich unhorses Baron Pierstel");
  g_assert_cmpint (chb_open_wounds (baron).points, ==, 0);
  chb_drive_answer ("Accept the Result", "");
  g_assert_true (chb_event_champion (CHB_FIRST (ChbEvent, chb_drive_campaign (window))) == ulrich);
  g_assert_cmpint (chb_open_wounds (baron).points, ==, 10);
  g_assert_cmpint (chb_knight_lance (ulrich)->quantity, ==, 11);
  g_assert_cmpint (chb_knight_lance (baron)->quantity, ==, 12);
  g_assert_cmpint (chb_knight_shield (ulrich)->quality, ==, 15);
  chb_drive_close (window);
}

static void
test_taking_back_and_rulings (void)
{
  ChbWindow *window = open_the_example ("rulings.chelebin");

  aim_at_the_skulls ();
  chb_drive_answer ("Attack: d100 against 65", "73");
  chb_drive_press ("Take Back One Roll");
  g_assert_false (chb_drive_shows ("73, marginal failure"));
  chb_drive_answer ("Attack: d100 against 65", "37");
  chb_drive_answer ("Counterstrike: d100 against 64", "cf");
  chb_drive_see ("critical failure GM’s ruling");
  chb_drive_see ("gives A*3");

  gtk_widget_activate (gtk_widget_get_parent (chb_drive_see ("37, marginal success")));
  chb_drive_pick ("The roll above", "critical s");
  chb_drive_press ("Change");
  chb_drive_see ("35, critical success GM’s ruling");
  chb_drive_see ("gives A*4");

  chb_drive_keys ("ctrl+z");
  chb_drive_see ("gives A*3");

  /* A modifier moves the targets, and the dice stay as they fell. */
  chb_drive_act (window, "act.adjust-first", chb_drive_latest_bout (window, "Sir Ulrich"));
  chb_drive_fill ("special", "-5");
  chb_drive_press ("Apply");
  chb_drive_see ("37, marginal success");
  chb_drive_answer ("Location: d100", "20");
  chb_drive_see ("damage check");
  chb_drive_close (window);
}

static void
test_saving_in_mid_pass_across_a_change_of_rules (void)
{
  ChbWindow *window = open_the_example ("mid-pass.chelebin");
  g_autofree char *path = chb_drive_path ("mid-pass.chelebin");

  /* A first pass in which both miss, and a second that stops after the attack. */
  aim_at_the_skulls ();
  chb_drive_answer ("Attack: d100 against 65", "99");
  chb_drive_answer ("Counterstrike: d100 against 64", "99");
  chb_drive_answer ("Lift the helm", "");
  chb_drive_answer ("Lift the helm", "");
  chb_drive_keys ("1 Return Return Return 1 Return Return Return");
  chb_drive_answer ("Attack: d100 against 75", "37");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_see ("Counterstrike: d100 against 69");
  chb_drive_keys ("alt+8");
  chb_drive_press ("Aiming");
  chb_drive_fill ("aim.head.cost", "-3");
  chb_drive_see ("“-3” is not a whole number from 0 to 100");
  chb_drive_fill ("aim.head.cost", "20");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_see ("The rules have changed");
  chb_drive_see ("d100 against 65: 99, marginal failure");
  chb_drive_see ("Pass 2");
  chb_drive_answer ("Attack: d100 against 65", "37");
  g_assert_false (chb_drive_shows ("The rules have changed"));
  chb_drive_finish_bout (chb_drive_latest_bout (window, "Sir Ulrich"));

  chb_drive_keys ("alt+8");
  gtk_widget_activate_action (chb_drive_find ("ChbRulesPage"), "rules.reset-all", NULL);
  g_assert_cmpint (chb_campaign_tables (chb_drive_campaign (window))->aim_costs[CHB_ZONE_HEAD], ==, 10);
  chb_drive_close (window);
}

static void
test_changing_a_draw_and_its_results (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "draw.chelebin", "name,kit\nFirst,bachelor\nSecond,bachelor\nThird,bachelor\nLate,poor\n", 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbEvent *joust = CHB_FIRST (ChbEvent, chb_drive_campaign (window));
  const ChbKnight *late = chb_drive_person (window, "Late");
  const ChbKnight *loser;
  ChbBout *bout;
  int slot;

  chb_drive_keys ("ctrl+r ctrl+r");
  g_assert_true (chb_enter ((ChbEvent *) joust, (ChbKnight *) late, NULL));
  slot = chb_drive_latest_bout (window, "Late")->slot;
  chb_drive_act (window, "act.swap", chb_entrant_find (joust, late));
  chb_drive_pick (", who meets", chb_bout_person (chb_campaign_find (chb_campaign_of (joust),
                                                                     CHB_ID (CHB_KIND_BOUT, 2 - slot)),
                                                  CHB_SIDE_A)
                                     ->name);
  chb_drive_press ("Swap");
  bout = chb_drive_latest_bout (window, "Late");
  g_assert_cmpint (bout->slot, ==, 1 - slot);

  chb_drive_act (window, "act.enter-outcome", bout);
  chb_drive_press ("Enter");
  g_assert_true (chb_bout_winner (bout) == late);
  chb_drive_press ("Run to the End");
  g_assert_nonnull (chb_event_champion (joust));

  loser = chb_bout_loser (bout);
  chb_drive_act (window, "act.award-bout", bout);
  chb_drive_see ("The Joust 720, Final: ");
  chb_drive_see ("Prize: Brooch, £2 10s");
  chb_drive_press ("Give");
  g_assert_true (chb_bout_winner (bout) == loser);
  g_assert_null (chb_event_champion (joust));
  chb_drive_keys ("ctrl+z");
  g_assert_true (chb_bout_winner (bout) == late);
  g_assert_nonnull (chb_event_champion (joust));

  chb_drive_act (window, "act.replay", bout);
  chb_drive_press ("Replay");
  chb_drive_act (window, "act.withdraw", chb_entrant_find (joust, late));
  g_assert_cmpint (bout->ending, ==, CHB_ENDING_WALKOVER);
  g_assert_true (chb_bout_winner (bout) == loser);
  chb_drive_close (window);
}

static void
test_hiding_secrets_leaves_a_half_typed_answer (void)
{
  ChbWindow *window = open_the_example ("hiding.chelebin");
  GtkWidget *answer;

  aim_at_the_skulls ();
  answer = gtk_window_get_focus (GTK_WINDOW (window));
  chb_drive_keys ("3 ctrl+h 7");
  g_assert_cmpint (chb_screen_viewer (chb_drive_campaign (window))->audience, ==, CHB_AUDIENCE_PLAYERS);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (answer)), ==, "37");
  chb_drive_click (chb_drive_see ("Hide Secrets"), 5, 5);
  chb_drive_keys ("BackSpace 8");
  g_assert_cmpint (chb_screen_viewer (chb_drive_campaign (window))->audience, ==, CHB_AUDIENCE_GM);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (answer)), ==, "38");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/table/the-example-bout-by-keyboard", test_the_example_bout_by_keyboard);
  g_test_add_func ("/app/table/taking-back-and-rulings", test_taking_back_and_rulings);
  g_test_add_func ("/app/table/saving-in-mid-pass-across-a-change-of-rules",
                   test_saving_in_mid_pass_across_a_change_of_rules);
  g_test_add_func ("/app/table/changing-a-draw-and-its-results", test_changing_a_draw_and_its_results);
  g_test_add_func ("/app/table/hiding-secrets-leaves-a-half-typed-answer",
                   test_hiding_secrets_leaves_a_half_typed_answer);
  return chb_drive_run ();
}

/* Declaring in forms, as a player who rolls what matters does. */
#include "chb-driver.h"
#include "support/chb-test-battle.h"

static ChbWindow *
open_small (const char *path)
{
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  return window;
}

static ChbWindow *
open_a_joust (const char *name, const char *roster)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, 0);
  ChbWindow *window = open_small (path);

  chb_drive_keys ("ctrl+r ctrl+r ctrl+r");
  chb_drive_see ("A player is up");
  chb_drive_keys ("Return");
  return window;
}

static void
assert_declared (ChbWindow *window, int code, int value)
{
  const ChbBout *bout = chb_drive_latest_bout (window, "Aldo");
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume ((ChbBout *) bout, NULL);
  g_autoptr (GArray) lines = chb_live_bout_step_answers (live);
  int found = -1;

  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).code == code
        && chb_bout_person_asked (bout, &g_array_index (lines, ChbLine, i))
               == chb_drive_person (window, "Aldo"))
      found = g_array_index (lines, ChbLine, i).value;
  g_assert_cmpint (found, ==, value);
}

static void
test_the_aim_by_figure_and_by_keys (void)
{
  ChbWindow *window =
      open_a_joust ("aim.chelebin", "name,kit,player\nAldo,bachelor,yes\nRival,bachelor,no\n");
  GtkWidget *figure;

  chb_drive_see ("Aldo declares");
  chb_drive_shoot ("declare");
  figure = chb_drive_find ("ChbAimFigure");
  chb_drive_wait_for_frame ();
  chb_drive_click (figure, gtk_widget_get_width (figure) / 2.0, 12);
  chb_drive_keys ("Return");
  assert_declared (window, CHB_CODE_AIM, CHB_ZONE_HEAD);
  chb_drive_see ("d100 against");

  chb_drive_press ("Take Back One Roll");
  chb_drive_see ("Aldo declares");
  chb_drive_keys ("4 Up Up Return");
  assert_declared (window, CHB_CODE_AIM, CHB_ZONE_ARMS);

  chb_drive_keys ("ctrl+z 1 space 1 space 9");
  chb_drive_see ("Place to call");
  chb_drive_shoot ("declare-called");
  chb_drive_choose ("The right (−10)");
  chb_drive_press ("Declare");
  assert_declared (window, CHB_JOUST_CALL, 9);
  assert_declared (window, CHB_JOUST_LEAN, CHB_LEAN_RIGHT);
  chb_drive_finish_bout (chb_drive_latest_bout (window, "Aldo"));
  chb_drive_close (window);
}

static void
test_two_players_share_a_form (void)
{
  ChbWindow *window = open_a_joust (
      "both.chelebin", "name,kit,player,initiative\nAldo,bachelor,yes,90\nBren,bachelor,yes,50\n");

  chb_drive_see ("Side to strike");
  chb_drive_shoot ("declare-both");
  chb_drive_keys ("Down Return");
  assert_declared (window, CHB_CODE_AIM, CHB_ZONE_LEGS);
  chb_drive_answer ("Attack: d100", "99");
  chb_drive_answer ("Counterstrike: d100", "99");
  chb_drive_answer ("Side to strike", "");
  assert_declared (window, CHB_CODE_AIM, CHB_ZONE_LEGS);

  chb_drive_answer ("Attack: d100", "1");
  chb_drive_answer ("Counterstrike: d100", "99");
  g_assert_false (chb_drive_shows ("damage check, 3d6"));
  chb_drive_press ("Rolls");
  gtk_widget_activate (gtk_widget_get_parent (chb_drive_see ("damage check, 3d6")));
  chb_drive_see ("rolled for the player");
  chb_drive_fill ("roll", "1 1 2");
  chb_drive_press ("Change");
  chb_drive_see ("4, passed at the table");
  chb_drive_shoot ("typed-over");
  chb_drive_close (window);
}

static void
test_a_wrestler_declares_with_his_roll (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "mat.chelebin", "name,kit,player,initiative\nAldo,poor,yes,90\nRival,poor,no,40\n", 0);
  ChbWindow *window = open_small (path);
  ChbEvent *event = chb_event_find (CHB_FIRST (ChbTournament, chb_drive_campaign (window)), "wrestling");

  CHB_FOREACH (ChbKnight, person, chb_drive_campaign (window))
    CHB_ASSERT_OK (chb_enter, event, person);
  CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  chb_drive_act (window, "act.ask-players", CHB_FIRST_OF (ChbBout, event));
  chb_drive_see ("Attack roll: d100");
  chb_drive_press ("Grapple");
  chb_drive_see ("Part to grapple");
  chb_drive_shoot ("grapple");
  chb_drive_press ("Kick");
  g_assert_false (chb_drive_shows ("Part to grapple"));
  chb_drive_shoot ("kick");
  chb_drive_answer ("Attack roll: d100", "99");
  chb_drive_finish_bout (CHB_FIRST_OF (ChbBout, event));
  g_assert_nonnull (strstr (CHB_FIRST_OF (ChbBout, event)->transcript, "=3t"));
  chb_drive_close (window);
}

static void
test_a_hero_weighs_his_styles (void)
{
  g_autofree char *path =
      chb_drive_make_campaign ("hero.chelebin", "name,kit,player\nAldo,bachelor,yes\n", 0);
  ChbWindow *window = open_small (path);
  ChbBout *bout = chb_event_team_bout (chb_test_battle (chb_drive_person (window, "Aldo"), 0));

  chb_drive_act (window, "act.ask-players", bout);
  chb_drive_see ("½ of tactics to glory");
  chb_drive_shoot ("styles");
  chb_drive_keys ("Down");
  chb_drive_choose ("3d6−9");
  chb_drive_answer ("Tactics: 3d6", "3 4");
  chb_drive_see ("That is 2 dice, and the roll is 3d6");
  chb_drive_answer ("Tactics: 3d6", "3+4+2");
  chb_drive_shoot ("glory");
  chb_drive_finish_bout (bout);
  g_assert_nonnull (strstr (bout->transcript, "style ?15=1t"));
  g_assert_nonnull (strstr (bout->transcript, "tactics 3d6=9t"));
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/forms/the-aim-by-figure-and-by-keys", test_the_aim_by_figure_and_by_keys);
  g_test_add_func ("/app/forms/two-players-share-a-form", test_two_players_share_a_form);
  g_test_add_func ("/app/forms/a-hero-weighs-his-styles", test_a_hero_weighs_his_styles);
  g_test_add_func ("/app/forms/a-wrestler-declares-with-his-roll", test_a_wrestler_declares_with_his_roll);
  return chb_drive_run ();
}

/* Pastimes, recurring payments and awards, through the real window. */
#include "chb-driver.h"

static void
a_player_rests_draws_a_wage_and_is_rewarded (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "months.chelebin", "name,kit,player\nAldo,bachelor,yes\nBren,bachelor,yes\n", 0);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *aldo = chb_drive_person (window, "Aldo");

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_act (window, "act.spend-months", aldo);
  chb_drive_pick ("Nothing in particular", "trav");
  chb_drive_see ("Each month costs 2s");
  chb_drive_wait_for_frame ();
  chb_drive_wait_for_frame ();
  chb_drive_shoot ("travel");
  chb_drive_pick ("Travel to small tourneys", "rest");
  chb_drive_see ("Wounds heal as if Endurance were 3 higher");
  chb_drive_shoot ("pastime");
  chb_drive_press ("Apply");
  chb_drive_see ("Resting: 0 of 30 days");

  chb_drive_act (window, "act.add-recurring", aldo);
  chb_drive_press ("Apply");
  chb_drive_see ("The amount must be more than nothing");
  chb_drive_fill ("amount", "2s");
  chb_drive_shoot ("recurring");
  chb_drive_press ("Apply");
  chb_drive_see ("2s a month · next on 1 Larane");

  chb_drive_act (window, "act.award", campaign);
  chb_drive_fill ("renown", "2");
  chb_drive_shoot ("award");
  chb_drive_press ("Award");
  chb_drive_see ("Awarded to 2 people");
  g_assert_cmpint (aldo->renown, ==, 2);
  chb_drive_shoot ("today");

  chb_drive_act (window, "act.switch-happenings", campaign);
  g_assert_false (chb_campaign_tables (campaign)->switches.happenings);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/a_player_rests_draws_a_wage_and_is_rewarded",
                   a_player_rests_draws_a_wage_and_is_rewarded);
  return chb_drive_run ();
}

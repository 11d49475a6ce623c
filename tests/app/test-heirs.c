/* The years of a realm in the window: what waits for the GM, the year's turn and the annals. */
#include "campaign/chb-owed-rolls.h"
#include "chb-driver.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-succession.h"
#include "support/chb-test-play.h"

static ChbWindow *
open_realm (const char *name, int years)
{
  g_autofree char *path = chb_drive_make_campaign (name, "name,rank,kit\nAldo,landless,bachelor\n", 0);
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  CHB_ASSERT_OK (chb_generate_field, chb_drive_campaign (window), CHB_REALM_KALDOR, 100, 0);
  for (int i = 0; i < years; i++)
    CHB_ASSERT_OK (chb_calendar_play_year, chb_drive_campaign (window));
  return window;
}

static void
the_gm_chooses_who_takes_the_crown (void)
{
  ChbWindow *window = open_realm ("crown.chelebin", 0);
  ChbCampaign *campaign = chb_drive_campaign (window);

  chb_set_state (chb_realm_king (campaign), CHB_STATE_DEAD);
  chb_drive_see ("waits for an heir");
  chb_drive_shoot ("crown-waits");
  chb_drive_press ("The crown of King Miginath Elendsa waits for an heir");
  chb_drive_see ("Kaldor goes with it");
  chb_drive_shoot ("crown");
  chb_drive_pick ("A kinsman who is still to be found", "Troda");
  chb_drive_press ("Settle");
  chb_drive_see ("as King of Kaldor");
  chb_drive_shoot ("crowned");
  g_assert_cmpstr (chb_realm_king (campaign)->name, ==, "Troda Dariune");
  chb_drive_press ("Undo");
  chb_drive_see ("waits for an heir");
  chb_drive_close (window);
}

static void
the_turn_asks_the_player_and_opens_its_counts (void)
{
  ChbWindow *window = open_realm ("turn.chelebin", 1);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbOccasion *invitations = chb_calendar_next (campaign);
  ChbKnight *player = NULL, *squire = NULL;

  CHB_ASSERT_OK (chb_calendar_reach, invitations, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_OK (player = chb_add_person, campaign, "Osric", CHB_RANK_LANDLESS, TRUE);
  CHB_ASSERT_OK (squire = chb_realm_add_squire, player, "Wat");
  chb_test_set_age (player, 45);
  chb_test_set_age (squire, 21);
  chb_drive_act (window, "act.next", campaign);
  chb_drive_see ("Ageing: d100 against 75");
  chb_drive_shoot ("turn");
  chb_drive_answer ("Ageing: d100 against 75", "90");
  chb_drive_answer ("What fails: d4", "2");
  chb_drive_see ("Endurance falls by 1");
  chb_drive_press ("Wat, the squire of Sir Osric, is of an age to be knighted");
  chb_drive_see ("Time for a Knighting?");
  chb_drive_shoot ("knighting");
  chb_drive_press ("Knight");
  chb_drive_see ("is knighted");
  g_assert_cmpint (squire->rank, ==, CHB_RANK_LANDLESS);
  chb_drive_close (window);
}

static void
the_annals_tell_a_year_and_follow_a_house (void)
{
  ChbWindow *window = open_realm ("annals.chelebin", 8);
  GtkWidget *count;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "chronicle");
  chb_drive_press ("Annals");
  chb_drive_see ("The Year 727");
  chb_drive_shoot ("year");
  count = gtk_widget_get_ancestor (chb_drive_see ("newcomers take their places"), GTK_TYPE_LIST_BOX_ROW);
  gtk_widget_activate (count);
  chb_drive_see ("comes to the lists");
  g_assert_false (gtk_widget_get_visible (count));
  chb_drive_shoot ("opened");
  gtk_spin_button_spin (GTK_SPIN_BUTTON (chb_drive_find ("GtkSpinButton")), GTK_SPIN_HOME, 0);
  chb_drive_see ("The Year 720");
  chb_drive_pick ("The Whole Realm", "Dariune");
  chb_drive_see ("The chronicle opens with Earl Troda Dariune");
  chb_drive_shoot ("house");
  chb_drive_press ("Print the Annals");
  chb_drive_see ("Only one house");
  chb_drive_shoot ("printed");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/heirs/the-gm-chooses-who-takes-the-crown", the_gm_chooses_who_takes_the_crown);
  g_test_add_func ("/app/heirs/the-turn-asks-the-player-and-opens-its-counts",
                   the_turn_asks_the_player_and_opens_its_counts);
  g_test_add_func ("/app/heirs/the-annals-tell-a-year-and-follow-a-house",
                   the_annals_tell_a_year_and_follow_a_house);
  return chb_drive_run ();
}

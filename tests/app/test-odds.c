/* Odds and wagers through the real window. */
#include "app/odds/chb-simulation-progress.h"
#include "chb-driver.h"
#include "io/chb-stock.h"
#include "model/records/chb-wager.h"
#include "play/tournament/chb-event-runner.h"

static const char roster[] = "name,rank,kit,player,purse,lance,riding\n"
                             "Aldo,landless,bachelor,yes,600d,90,90\n"
                             "Bren,landless,bachelor,no,600d,60,60\n"
                             "Dunn,commoner,none,yes,60d,,\n";

/* Each run waits at a gate, so that the test decides how long the work takes. */
static void
count_when_let_through (const ChbRun *run)
{
  while (!g_atomic_int_get ((const int *) run->plan))
    g_usleep (1000);
  run->counts[0]++;
}

static gboolean
has_result (gconstpointer progress)
{
  return chb_simulation_progress_get_result ((ChbSimulationProgress *) progress) != NULL;
}

static void
a_wager_is_laid_paid_undone_and_saved (void)
{
  g_autofree char *path = chb_drive_make_campaign ("odds.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbMoney purse;
  ChbBout *bout;

  chb_drive_keys ("alt+3");
  chb_drive_press ("Odds");
  chb_drive_see ("Nobody has entered yet");
  chb_drive_keys ("ctrl+r ctrl+r ctrl+r");
  chb_drive_see ("A player is up");
  chb_drive_press ("Odds");
  chb_drive_see ("19 times in 20");
  chb_drive_see ("Unhorsed");
  chb_drive_press ("Odds Board");
  chb_drive_see ("Page 1 of 1");

  bout = chb_drive_latest_bout (window, "Aldo");
  purse = chb_knight_balance (chb_drive_person (window, "Dunn"));
  chb_drive_act (window, "act.show", bout);
  chb_drive_act (window, "act.wager", bout);
  chb_drive_see ("The bookmaker offers");
  chb_drive_fill ("stake", "12d");
  chb_drive_pick ("Aldo", "dunn");
  chb_drive_fill ("odds", "three");
  chb_drive_press ("Wager");
  chb_drive_see ("“three” is not odds");
  chb_drive_fill ("odds", "3 to 1");
  chb_drive_press ("Wager");
  chb_drive_see ("Dunn has 1s on");
  chb_drive_press ("Begin");
  chb_drive_see ("the chance of winning the bout");
  chb_drive_see ("%");

  g_assert_true (chb_enter_outcome (bout, chb_bout_person (bout, CHB_SIDE_A), CHB_ENDING_UNHORSED, NULL));
  chb_drive_see ("at 3 to 1, and won");
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  g_assert_cmpint (chb_knight_balance (chb_drive_person (window, "Dunn")), ==, purse + 36 * CHB_PENNY);
  chb_drive_act (window, "act.show", CHB_FIRST (ChbWager, chb_drive_campaign (window)));
  chb_drive_press ("Return the Stakes");
  chb_drive_see ("Returned");
  g_assert_cmpint (chb_knight_balance (chb_drive_person (window, "Dunn")), ==, purse);
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("Won");
  chb_drive_close (window);
}

static void
long_work_can_be_cancelled_and_resumed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_stock_tables ());
  int *gate = g_new0 (int, 1);
  g_autoptr (ChbSimulation) simulation =
      chb_simulation_new (campaign, &(ChbTrial){ count_when_let_through, gate, g_free, 0, 1, 100000 });
  GtkWidget *progress = chb_simulation_progress_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", progress, NULL);

  gtk_window_present (window);
  chb_simulation_progress_set (CHB_SIMULATION_PROGRESS (progress), simulation);
  chb_drive_press ("Cancel");
  g_atomic_int_set (gate, TRUE);
  chb_drive_see ("Resume");
  g_assert_false (has_result (progress));
  chb_drive_press ("Resume");
  chb_drive_wait (has_result, progress, "the result");
  g_assert_cmpint (chb_simulation_count (simulation, 0), ==, 100000);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/odds/a-wager-is-laid-paid-undone-and-saved", a_wager_is_laid_paid_undone_and_saved);
  g_test_add_func ("/app/odds/long-work-can-be-cancelled-and-resumed",
                   long_work_can_be_cancelled_and_resumed);
  return chb_drive_run ();
}

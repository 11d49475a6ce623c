/* The debt ledger, and a default at the table. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "model/records/chb-deed.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-ransoms.h"

static const char roster[] =
    "name,rank,kit,purse,player\nBren,landed,bachelor,0,yes\nCerys,commoner,none,100,no\n";

/* Only the last day has the table present, so that no tournament waits for it. */
static void
advance (ChbCampaign *campaign, int days)
{
  ChbRecord *halt;

  g_assert_true (chb_calendar_advance (campaign, days - 1, CHB_TABLE_ABSENT, &halt, NULL));
  g_assert_true (chb_calendar_advance (campaign, 1, CHB_TABLE_PRESENT, &halt, NULL));
}

static void
test_a_loan_from_the_usurer_goes_bad (void)
{
  g_autofree char *path = chb_drive_make_campaign ("debts.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *bren = chb_drive_person (window, "Bren");
  const ChbDebt *debt;

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_act (window, "act.borrow", bren);
  chb_drive_fill ("amount", "960");
  chb_drive_fill ("days", "30");
  chb_drive_shoot ("loan");
  chb_drive_pick ("The outside world", "usurer");
  chb_drive_press ("Lend");
  chb_drive_see ("only against a pledge");
  chb_drive_pick ("Nothing", "war-horse");
  chb_drive_pick ("Nobody", "cerys");
  chb_drive_shoot ("usurer");
  chb_drive_press ("Lend");
  debt = CHB_FIRST (ChbDebt, campaign);
  chb_drive_act (window, "act.show", debt);
  chb_drive_see ("when it will be £4 1s 7d");
  chb_drive_shoot ("ledger");

  advance (campaign, 60);
  chb_drive_keys ("alt+1");
  chb_drive_see ("would take the pledge");
  g_assert_false (chb_drive_shows ("Bren owes"));
  chb_drive_act (window, "act.show", debt);
  chb_drive_act (window, "act.decide", chb_deed_latest (bren, CHB_DEED_FORECLOSURE));
  chb_drive_shoot ("pledge");
  chb_drive_see ("in his purse");
  chb_drive_press ("Pay…");
  chb_drive_fill ("amount", "1d");
  chb_drive_press ("Repay");
  g_assert_cmpint (debt->paid, ==, CHB_PENNY);
  chb_drive_act (window, "act.decide", chb_deed_latest (bren, CHB_DEED_FORECLOSURE));
  chb_drive_press ("Take the Pledge");
  chb_drive_act (window, "act.decide", chb_deed_latest (bren, CHB_DEED_SURETY));
  chb_drive_press ("Call on the Surety");
  chb_drive_act (window, "act.decide", chb_deed_latest (bren, CHB_DEED_DENUNCIATION));
  chb_drive_press ("Denounce");
  chb_drive_see ("refused at the lists");
  chb_drive_pick ("Everyone", "cerys");
  chb_drive_see (" to receive");
  chb_drive_act (window, "act.show", debt);
  chb_drive_shoot ("denounced");
  chb_drive_press ("Relent…");
  chb_drive_press ("Relent");
  g_assert_null (chb_denounced_for (bren));
  chb_drive_press ("Terms…");
  chb_drive_fill ("instalments", "3");
  chb_drive_shoot ("terms");
  chb_drive_press ("Agree");
  chb_drive_see ("3 instalments");
  chb_drive_act (window, "act.show", bren);
  chb_drive_press ("Purse");
  chb_drive_see ("to pay,");
  chb_drive_shoot ("sheet");
  chb_drive_close (window);
}

static void
test_a_ransom_is_haggled_over_and_forgiven (void)
{
  g_autofree char *path = chb_drive_make_campaign ("haggle.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbRansom *ransom = chb_ransom_enter (chb_drive_person (window, "Bren"), chb_drive_person (window, "Cerys"),
                                        10 * CHB_POUND, chb_drive_campaign (window)->today, "", NULL);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_act (window, "act.show", ransom);
  chb_drive_press ("Haggle…");
  chb_drive_fill ("captive-roll", "100");
  chb_drive_fill ("captor-roll", "5");
  chb_drive_shoot ("haggle");
  chb_drive_press ("Roll");
  chb_drive_see ("Bren owes £13");
  chb_drive_shoot ("ransoms");
  chb_drive_act (window, "act.forgive", ransom);
  chb_drive_press ("Forgive");
  chb_drive_see ("Bren owes nothing more");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/debts/a-loan-from-the-usurer-goes-bad", test_a_loan_from_the_usurer_goes_bad);
  g_test_add_func ("/app/debts/a-ransom-is-haggled-over-and-forgiven",
                   test_a_ransom_is_haggled_over_and_forgiven);
  return chb_drive_run ();
}

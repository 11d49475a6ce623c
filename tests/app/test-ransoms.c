/* The ransom ledger. */
#include "campaign/chb-calendar.h"
#include "campaign/chb-ledger-as-of.h"
#include "chb-driver.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-possession.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-campaign.h"
#include "play/money/chb-ransoms.h"

static const char roster[] =
    "name,rank,kit,purse,player\nBren,landed,bachelor,200,yes\nCerys,landless,poor,0,yes\n";

static void
test_a_ransom_is_settled_in_horse_coin_and_debt (void)
{
  g_autofree char *path = chb_drive_make_campaign ("ransoms.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbKnight *bren = chb_drive_person (window, "Bren");
  gpointer horse = chb_possessions_find_role (bren, CHB_ROLE_WAR_HORSE);

  chb_drive_act (window, "act.new-ransom", chb_drive_campaign (window));
  chb_drive_pick ("Nobody", "bren");
  chb_drive_pick ("Nobody", "cerys");
  chb_drive_press ("Add");
  chb_drive_see ("Bren owes £4 to Cerys");
  chb_drive_press ("More");
  chb_drive_press ("Renegotiate…");
  chb_drive_fill ("amount", "1200");
  chb_drive_press ("Agree");

  chb_drive_press ("Settle…");
  chb_drive_pick ("Add Goods", "war-horse");
  chb_drive_fill ("value", "720");
  chb_drive_fill ("coin", "500");
  chb_drive_see ("That is 1s 8d too much");
  chb_drive_press ("Settle");
  chb_drive_see ("only £5 is still owed");
  chb_drive_fill ("coin", "180");
  chb_drive_fill ("due", "720-08-01");
  chb_drive_see ("£1 5s will remain as a debt");
  chb_drive_press ("Settle");
  chb_drive_see ("Bren owes £1 5s to Cerys by 1 Halane 720");
  g_assert_true (chb_parent (horse) == chb_drive_person (window, "Cerys"));

  chb_drive_keys ("ctrl+z");
  g_assert_true (chb_parent (horse) == bren);
  g_assert_cmpint (chb_debts_as_of (bren, NULL), ==, 1200 * CHB_PENNY);
  chb_drive_keys ("ctrl+shift+z ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_act (window, "act.show", CHB_FIRST (ChbRansom, chb_drive_campaign (window)));
  chb_drive_see ("(War-horse) at £3, 15s in coin");
  chb_drive_press ("More");
  chb_drive_press ("Pardon…");
  chb_drive_press ("Pardon");
  chb_drive_see ("Bren owes nothing more to Cerys");
  chb_drive_close (window);
}

static void
test_the_close_leads_to_what_is_open (void)
{
  g_autofree char *path = chb_drive_make_campaign ("close.chelebin", "name\nBren\n", 60);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *bren = chb_drive_person (window, "Bren");
  ChbOccasion *closing = NULL;

  /* More than anyone can pay. */
  g_assert_nonnull (chb_ransom_enter (bren, chb_campaign_next (campaign, chb_id (bren)), 240000 * CHB_PENNY,
                                      campaign->today, "", NULL));
  CHB_FOREACH_OF (ChbOccasion, occasion, CHB_FIRST (ChbTournament, campaign))
    if (occasion->business == CHB_BUSINESS_CLOSE)
      closing = occasion;
  chb_drive_act (window, "act.hold", closing);
  chb_drive_see ("This is still open");
  chb_drive_press (gtk_label_get_text (GTK_LABEL (chb_drive_see (" unpaid, with £"))));
  chb_drive_act (window, "act.show", CHB_FIRST (ChbRansom, campaign));
  chb_drive_see ("Bren owes");
  chb_drive_pick ("Everyone", "player characters");
  g_assert_false (chb_drive_shows ("Bren owes"));
  chb_drive_pick ("Player characters", "bren");
  chb_drive_see ("Bren owes");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/ransoms/a-ransom-is-settled-in-horse-coin-and-debt",
                   test_a_ransom_is_settled_in_horse_coin_and_debt);
  g_test_add_func ("/app/ransoms/the-close-leads-to-what-is-open", test_the_close_leads_to_what_is_open);
  return chb_drive_run ();
}

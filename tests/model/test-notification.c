#include "model/records/chb-knight.h"
#include "model/records/chb-transfer.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "support/chb-test-common.h"

static void
count (int *calls)
{
  (*calls)++;
}

static void
describe_splice (GListModel *list, guint position, guint removed, guint added, GString *heard)
{
  g_string_append_printf (heard, "at %u -%u +%u;", position, removed, added);
}

static ChbKnight *
add_knights (ChbCampaign *campaign, int how_many)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Add");

  for (int i = 0; i < how_many; i++)
    CHB_ADD (ChbKnight, campaign, NULL);
  chb_change_commit (change);
  return CHB_FIRST (ChbKnight, campaign);
}

static void
a_list_announces_once_for_each_change (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  g_autoptr (GString) heard = g_string_new (NULL);
  int changes = 0;

  g_signal_connect (chb_campaign_list (campaign, CHB_KIND_KNIGHT), "items-changed",
                    G_CALLBACK (describe_splice), heard);
  g_signal_connect_swapped (campaign, "changed", G_CALLBACK (count), &changes);
  add_knights (campaign, 50);
  add_knights (campaign, 3);
  chb_history_undo (campaign);
  chb_history_redo (campaign);
  g_assert_cmpstr (heard->str, ==, "at 0 -0 +50;at 50 -0 +3;at 50 -3 +0;at 50 -0 +3;");
  g_assert_cmpint (changes, ==, 4);
}

static void
a_purse_follows_the_journal (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbId knight = chb_id (add_knights (campaign, 1));
  ChbPurse *purse = chb_campaign_purse (campaign, knight);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Pay");

  for (int i = 0; i < 2; i++)
    {
      ChbTransfer *transfer = CHB_ADD (ChbTransfer, campaign, NULL);

      CHB_SET (transfer, amount, i ? 30 : 100);
      CHB_SET (transfer, from, i ? knight : CHB_ACCOUNT_WORLD);
      CHB_SET (transfer, to, i ? CHB_ACCOUNT_WORLD : knight);
    }
  chb_change_commit (change);
  g_assert_cmpint (chb_purse_get_balance (purse), ==, 70);
  g_assert_cmpint (chb_purse_get_paid_in (purse), ==, 100);
  g_assert_cmpint (chb_purse_get_paid_out (purse), ==, 30);
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_WORLD), ==, -70);
  chb_history_undo (campaign);
  g_assert_cmpint (chb_purse_get_balance (purse), ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_list_announces_once_for_each_change);
  CHB_ADD_TEST (a_purse_follows_the_journal);
  return g_test_run ();
}

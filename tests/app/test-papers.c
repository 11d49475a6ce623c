/* Papers, from the row or the menu of what they are about. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-ransoms.h"

static const char roster[] =
    "name,rank,kit,purse,player\nAldo,landless,bachelor,£9,yes\nBren,landed,bachelor,£9,no\n";

static void
test_a_bond_is_reworded_and_saved (void)
{
  g_autofree char *path = chb_drive_make_campaign ("papers.chelebin", roster, 4);
  g_autofree char *saved = chb_drive_path ("bond.pdf"), *text = NULL;
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbRansom *ransom =
      chb_ransom_enter (chb_drive_person (window, "Aldo"), chb_drive_person (window, "Bren"), 12 * CHB_POUND,
                        campaign->today + 60, "", NULL);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_act (window, "act.show", ransom);
  chb_drive_shoot ("ransoms");
  chb_drive_press ("Papers…");
  chb_drive_shoot ("bond");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (chb_drive_see ("ransom at £12"))),
                            "I owe Bren a barrel of eels.", -1);
  chb_drive_choose ("Letter of Demand");
  chb_drive_see ("You owe me £12");
  chb_drive_choose ("Bond");
  chb_drive_see ("barrel of eels");
  gtk_widget_activate_action (chb_drive_topmost (), "paper.save-pdf", NULL);
  chb_drive_choose_file (saved);
  chb_drive_wait_for_file (saved);
  g_assert_true (g_spawn_sync (NULL, (char *[]){ (char *) "pdftotext", saved, (char *) "-", NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "barrel of eels"));

  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);
  window = chb_drive_open (path);
  campaign = chb_drive_campaign (window);
  g_assert_true (chb_obligation_forgive (CHB_FIRST (ChbRansom, campaign), CHB_POUND, NULL));
  chb_drive_act (window, "act.paper", CHB_FIRST (ChbRansom, campaign));
  chb_drive_see ("barrel of eels");
  chb_drive_see ("The facts have changed");
  chb_drive_shoot ("stale");
  chb_drive_press ("Reset the Wording");
  chb_drive_see ("ransom at £12");
  chb_drive_keys ("Escape");
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_WORDING), ==, 0);
  chb_drive_keys ("ctrl+z");
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_WORDING), ==, 1);

  chb_drive_act (window, "act.paper", chb_tournament_coming (campaign));
  chb_drive_see ("To Sir Aldo");
  chb_drive_shoot ("invitation");
  chb_drive_pick ("Aldo", "To all");
  chb_drive_see ("To all who bear arms, from");
  chb_drive_keys ("Escape");
  chb_drive_close (window);
}

static void
test_a_rivals_challenge_offers_its_letter (void)
{
  g_autofree char *path = chb_drive_make_campaign ("rival.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbKnight *aldo = chb_drive_person (window, "Aldo"), *bren = chb_drive_person (window, "Bren");
  ChbDeed *deed;

  g_assert_nonnull (chb_tie_make (CHB_TIE_RIVALS, aldo, bren, "", FALSE, NULL));
  {
    g_autoptr (ChbChange) change = chb_change_begin (chb_drive_campaign (window), "Happening");

    deed = chb_deed_add (chb_drive_campaign (window), CHB_DEED_CHALLENGE, aldo, NULL);
    CHB_SET (deed, from, chb_id (bren));
    CHB_SET (deed, waits, TRUE);
    chb_change_commit (change);
  }
  chb_drive_act (window, "act.decide", deed);
  chb_drive_shoot ("happening");
  chb_drive_press ("Write the Letter…");
  chb_drive_see ("To Sir Aldo, from Sir Bren");
  chb_drive_shoot ("letter");
  chb_drive_keys ("Escape");
  g_assert_true (deed->waits);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/papers/a-bond-is-reworded-and-saved", test_a_bond_is_reworded_and_saved);
  g_test_add_func ("/app/papers/a-rivals-challenge-offers-its-letter",
                   test_a_rivals_challenge_offers_its_letter);
  return chb_drive_run ();
}

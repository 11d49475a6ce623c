/* The injury ledger in the window. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "play/people/chb-wound-care.h"

static const char roster[] =
    "name,rank,kit,endurance,agility,purse,player\nAldo,landless,bachelor,12,13,£2,yes\n";

static void
test_wounds_are_entered_treated_together_and_charted (void)
{
  g_autofree char *path = chb_drive_make_campaign ("wounds.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbKnight *aldo = chb_drive_person (window, "Aldo");
  ChbMoney purse = chb_knight_balance (aldo);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_act (window, "act.wound", chb_drive_campaign (window));
  chb_drive_choose ("Burn");
  chb_drive_choose ("Forearm");
  chb_drive_fill ("severity", "serious");
  chb_drive_fill ("points", "14");
  chb_drive_fill ("date", "1 Ilvin 720");
  chb_drive_press ("Add");
  chb_drive_see ("cannot be dated after today");
  chb_drive_fill ("date", "20 Nolus 720");
  chb_drive_shoot ("add-a-burn");
  chb_drive_fill ("catch-up", "no");
  chb_drive_press ("Add");
  chb_drive_see ("Serious burn to the forearm");

  chb_drive_act (window, "act.wound", aldo);
  chb_drive_choose ("Illness");
  g_assert_false (chb_drive_shows ("Location"));
  chb_drive_fill ("points", "29");
  chb_drive_press ("Add");
  chb_drive_see ("43 IP in all, level 9. Should be fit by");

  chb_drive_press ("Treat All…");
  chb_drive_fill ("roll", "11 12");
  chb_drive_fill ("fee", "6d");
  chb_drive_shoot ("treat-all");
  chb_drive_press ("Treat");
  chb_drive_see ("it heals at rate 5");
  g_assert_cmpint (chb_knight_balance (aldo), ==, purse - 48);
  g_assert_true (
      chb_calendar_advance (chb_drive_campaign (window), 8, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL }, NULL));
  chb_drive_shoot ("ledger");

  chb_drive_press ("Lasting Harm");
  chb_drive_see ("No Lasting Harm");
  chb_drive_shoot ("no-harm");
  chb_drive_press ("Add…");
  chb_drive_choose ("Agility");
  chb_drive_press ("Add");
  chb_drive_see ("Agility −1");
  g_assert_cmpint (aldo->attribute[CHB_AGILITY], ==, 12);
  chb_drive_shoot ("harm");
  chb_drive_choose ("Eyesight");
  chb_drive_see ("No Lasting Harm");

  chb_drive_act (window, "act.show", aldo);
  chb_drive_press ("Wounds");
  chb_drive_shoot ("sheet");
  chb_drive_press ("Remove");
  g_assert_cmpint (aldo->attribute[CHB_AGILITY], ==, 13);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/wounds/wounds-are-entered-treated-together-and-charted",
                   test_wounds_are_entered_treated_together_and_charted);
  return chb_drive_run ();
}

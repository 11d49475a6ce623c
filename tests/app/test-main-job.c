/* From an empty window to a printed Joust, a saved file and the same campaign reopened. */
#include "campaign/chb-ledger-as-of.h"
#include "chb-driver.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-tournament.h"
#include "play/bouts/chb-event-kind.h"

static const char roster[] = "Name,Rank,Kit,Purse,Player,Alias\n"
                             "Sir Aldo <d'Hârn>,Landless knight,poor,10d,yes,\n"
                             "Dame Cerys,Baron,wealthy,£20,yes,The Grey Knight\n"
                             "Dunn,Commoner,none,3s,yes,\n";

static char *
text_of_pdf (const char *path)
{
  const char *words[] = { "pdftotext", path, "-", NULL };
  char *text = NULL;

  g_assert_true (
      g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  return text;
}

static void
make_a_campaign (ChbWindow *window)
{
  g_autofree char *path = chb_drive_path ("knights.csv");
  guint people;

  chb_drive_press ("New Campaign…");
  chb_drive_fill ("knights", "many");
  chb_drive_press ("Create");
  chb_drive_see ("“many” is not a whole number");
  chb_drive_fill ("knights", "300");
  chb_drive_fill ("seed", "1");
  chb_drive_press ("Create");
  chb_drive_see ("300 knights · 60 commoners");
  chb_drive_see ("23 Nolus 720");
  /* The realm adds its families to those. */
  people = chb_campaign_count (chb_drive_campaign (window), CHB_KIND_KNIGHT);
  g_assert_cmpuint (people, >, 360);

  g_assert_true (g_file_set_contents (path, roster, -1, NULL));
  chb_drive_act (window, "act.import", NULL);
  chb_drive_choose_file (path);
  chb_drive_see ("New: Sir Aldo <d'Hârn>");
  g_assert_cmpuint (chb_campaign_count (chb_drive_campaign (window), CHB_KIND_KNIGHT), ==, people);
  chb_drive_press ("Import");
  chb_drive_see ("Imported 3 people");
  g_assert_cmpuint (chb_campaign_count (chb_drive_campaign (window), CHB_KIND_KNIGHT), ==, people + 3);
}

static void
collect_the_fees (ChbWindow *window)
{
  ChbKnight *aldo = chb_drive_person (window, "Sir Aldo <d'Hârn>");

  chb_drive_keys ("alt+1");
  chb_drive_press ("Collect the Fees");
  chb_drive_see ("13 Larane 720");
  chb_drive_see ("Not a knight");
  chb_drive_see ("Cannot pay the fee");
  g_assert_cmpint (chb_knight_balance (chb_drive_person (window, "Dame Cerys")), ==,
                   20 * CHB_POUND - 24 * CHB_PENNY);

  g_assert_true (gtk_widget_grab_focus (
      gtk_widget_get_parent (gtk_widget_get_parent (gtk_widget_get_parent (chb_drive_see ("◆ Sir Aldo"))))));
  chb_drive_keys ("space");
  /* By keyboard, twice: the box is made anew each time, and the focus must come back to it. */
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_parent (chb_drive_see ("Waive"))));
  chb_drive_keys ("space");
  chb_drive_see ("Passes inspection");
  chb_drive_keys ("space");
  chb_drive_press ("Borrow…");
  chb_drive_fill ("amount", "2s");
  chb_drive_pick ("The outside world", "cerys");
  chb_drive_press ("Lend");
  chb_drive_press ("Enter");
  g_assert_cmpint (chb_knight_balance (aldo), ==, 10 * CHB_PENNY);
  g_assert_cmpint (chb_debts_as_of (aldo, NULL), ==, 24 * CHB_PENNY);
  g_assert_nonnull (chb_entrant_find (CHB_FIRST (ChbEvent, chb_drive_campaign (window)), aldo));
}

static const ChbKnight *
run_the_joust (ChbWindow *window)
{
  const ChbEvent *joust = CHB_FIRST (ChbEvent, chb_drive_campaign (window));

  chb_drive_press ("Make the Draw");
  chb_drive_see ("14 Larane 720");
  chb_drive_act (window, "act.toggle-automatic", joust);
  chb_drive_press ("Run to the End");
  g_assert_nonnull (chb_event_champion (joust));
  chb_drive_see ("The Joust 720, Final");

  chb_drive_keys ("ctrl+z");
  g_assert_null (chb_event_champion (joust));
  g_assert_null (CHB_FIRST (ChbInjury, chb_drive_campaign (window)));
  chb_drive_keys ("ctrl+shift+z alt+5");
  chb_drive_see ("The Exchequer");
  chb_drive_press ("Injuries");
  chb_drive_see ("open wounds");
  chb_drive_see ("The Joust 720, ");
  return chb_event_champion (joust);
}

static void
print_the_results (const ChbKnight *champion)
{
  g_autofree char *path = chb_drive_path ("results.pdf");
  g_autofree char *text = NULL;

  chb_drive_keys ("alt+6");
  chb_drive_see ("Page 1 of ");
  chb_drive_press ("Save as PDF…");
  chb_drive_choose_file (path);
  chb_drive_see ("Saved results.pdf");
  text = text_of_pdf (path);
  g_assert_nonnull (strstr (text, *champion->alias ? champion->alias : champion->name));
  g_assert_nonnull (strstr (text, "Sir Aldo <d'Hârn>"));
  g_assert_nonnull (strstr (text, "The Grey Knight"));
  g_assert_null (strstr (text, "Cerys"));
}

static void
test_main_job (void)
{
  ChbWindow *window = chb_drive_new_window ();
  g_autofree char *path = chb_drive_path ("olokand.chelebin");
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  make_a_campaign (window);
  collect_the_fees (window);
  print_the_results (run_the_joust (window));
  before = chb_xml_write (chb_drive_campaign (window));

  chb_drive_keys ("ctrl+w");
  chb_drive_see ("Save Changes?");
  chb_drive_press ("Cancel");
  chb_drive_keys ("ctrl+s");
  chb_drive_choose_file (path);
  chb_drive_wait_until_saved (window);
  chb_drive_keys ("ctrl+w");

  window = chb_drive_new_window ();
  chb_drive_keys ("ctrl+o");
  chb_drive_choose_file (path);
  after = chb_xml_write (chb_drive_campaign (window));
  g_assert_true (g_bytes_equal (before, after));
  chb_drive_see ("won by");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/main-job", test_main_job);
  return chb_drive_run ();
}

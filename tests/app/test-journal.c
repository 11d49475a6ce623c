/* Writing in the journal by keyboard alone, and finding it again. */
#include "campaign/journal/chb-journal.h"
#include "chb-driver.h"
#include "model/store/chb-change.h"

static const char roster[] =
    "name,rank,home,alias,player\nOdo Marel,landless,Tashal,,no\nOdo Tarn,landed,Kiban,,no\n"
    "Cerys,landless,Olokand,The Grey Knight,yes\n";

static gboolean
is_topmost (gconstpointer window)
{
  return chb_drive_topmost () == window;
}

static void
begin_entry (void)
{
  chb_drive_keys ("ctrl+j");
  chb_drive_see ("Journal Entry");
}

static void
confirm (ChbWindow *window)
{
  chb_drive_keys ("ctrl+Return");
  chb_drive_wait (is_topmost, window, "the dialog to close");
}

static ChbWindow *
open_with_namesakes (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbKnight *second = chb_drive_person (window, "Odo Tarn");
  g_autoptr (ChbChange) change = chb_change_begin (chb_drive_campaign (window), "");

  CHB_SET_TEXT (second, name, "Odo Marel");
  chb_change_commit (change);
  return window;
}

static void
a_name_is_completed_and_its_link_survives_editing (void)
{
  ChbWindow *window = open_with_namesakes ("links.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbNote *entry;

  chb_drive_keys ("alt+7");
  chb_drive_press ("Journal");
  chb_drive_see ("No Entries Yet");
  chb_drive_shoot ("empty");
  begin_entry ();
  chb_drive_type ("Today @od");
  chb_drive_see ("Kiban");
  chb_drive_shoot ("completing");
  chb_drive_keys ("Down Return space ctrl+i");
  chb_drive_type ("fell");
  chb_drive_keys ("End Return minus");
  chb_drive_type (" <b> @cerys.");
  confirm (window);
  entry = CHB_FIRST (ChbNote, campaign);
  g_assert_cmpstr (entry->words, ==,
                   "Today @[Odo Marel](p2) *fell*\n- <b> @[The Grey Knight](p3 disguised).");
  g_assert_false (entry->is_public);
  chb_drive_see ("Today Odo Marel fell");

  chb_drive_act (window, "act.edit-entry", entry);
  chb_drive_see ("Today @Odo Marel *fell*");
  g_assert_false (chb_drive_shows ("p2"));
  chb_drive_keys ("BackSpace BackSpace Escape Escape");
  chb_drive_see ("Discard What You Have Written?");
  chb_drive_press ("Keep Writing");
  chb_drive_press ("Apply");
  chb_drive_wait (is_topmost, window, "the dialog to close");
  g_assert_cmpstr (entry->words, ==, "Today @[Odo Marel](p2) *fell*\n- <b> @Cery");

  chb_drive_act (window, "act.show", chb_campaign_find (campaign, CHB_ID (CHB_KIND_KNIGHT, 2)));
  chb_drive_press ("History");
  chb_drive_see ("<b> @Cery");
  chb_drive_shoot ("sheet");
  chb_drive_act (window, "act.show", CHB_FIRST (ChbKnight, campaign));
  g_assert_false (chb_drive_shows ("In the Journal"));
  chb_drive_close (window);
}

static void
the_players_see_an_alias_and_no_sign_of_a_secret (void)
{
  ChbWindow *window = open_with_namesakes ("secrets.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbNote *secret = chb_add_note (campaign, "Poison", campaign->today, FALSE, NULL);
  g_autofree char *long_title = g_strnfill (CHB_LINE_LIMIT, 'W');
  int least_width;

  chb_drive_see ("Poison");
  chb_drive_keys ("ctrl+h");
  g_assert_false (chb_drive_betrays ("Poison"));
  chb_drive_act (window, "act.show", secret);
  chb_drive_see ("Needs Attention");
  chb_drive_keys ("alt+7");
  chb_drive_press ("Journal");
  chb_drive_see ("No Entries Yet");

  chb_drive_act (window, "act.end-night", NULL);
  chb_drive_see ("A title and a few lines");
  chb_drive_type ("The Ford");
  chb_drive_keys ("Tab");
  chb_drive_type ("@grey");
  chb_drive_see ("The Grey Knight");
  g_assert_false (chb_drive_betrays ("Cerys") || chb_drive_betrays ("Olokand"));
  chb_drive_keys ("Tab");
  chb_drive_type (" won");
  confirm (window);
  chb_drive_see ("The Grey Knight won");
  chb_drive_see ("The Ford");
  g_assert_false (chb_drive_betrays ("Cerys") || chb_drive_betrays ("Poison"));
  chb_drive_keys ("ctrl+h");
  chb_drive_see ("Cerys won");
  chb_drive_see ("Poison");

  chb_drive_press ("Edit the Title and Lines");
  chb_drive_fill ("title", long_title);
  chb_drive_press ("Apply");
  chb_drive_see (long_title);
  chb_drive_see ("Cerys won");
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, CHB_DRIVE_WIDTH);
  chb_drive_close (window);
}

static void
an_old_entry_is_turned_to_among_many (void)
{
  ChbWindow *window = open_with_namesakes ("many.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbNote *first = chb_add_note (campaign, "Hârn’s first", campaign->today, FALSE, NULL);

  for (int i = 0; i < 28; i++)
    chb_add_note (campaign, "Another", campaign->today, FALSE, NULL);
  chb_drive_act (window, "act.show", first);
  chb_drive_see ("16–29 of 29");
  chb_drive_see ("Hârn’s first");
  chb_drive_wait_for_frame ();
  chb_drive_shoot ("sought");
  chb_drive_press ("Newer Entries");
  chb_drive_see ("1–15 of 29");
  g_assert_false (chb_drive_shows ("Hârn’s first"));
  chb_drive_keys ("ctrl+f");
  chb_drive_type ("harn");
  chb_drive_see ("Hârn’s first");
  chb_drive_act (window, "act.remove-entry", first);
  chb_drive_see ("Nothing Found");
  chb_drive_close (window);
}

static void
a_secret_reminder_waits_until_secrets_are_shown (void)
{
  ChbWindow *window = open_with_namesakes ("waiting.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbDate start = campaign->today;

  chb_add_note (campaign, "The assassin strikes", start + 2, TRUE, NULL);
  chb_drive_keys ("ctrl+h");
  chb_drive_act (window, "act.advance-tenday", NULL);
  g_assert_cmpint (campaign->today, ==, start + CHB_DAYS_IN_TENDAY);
  g_assert_false (chb_drive_betrays ("assassin") || chb_drive_betrays ("reminder"));
  chb_drive_keys ("ctrl+h");
  chb_drive_see ("While Secrets Were Hidden");
  chb_drive_shoot ("caught-up");
  chb_drive_press ("The assassin strikes");
  chb_drive_wait (is_topmost, window, "the dialog to close");
  chb_drive_keys ("ctrl+h ctrl+h");
  g_assert_true (is_topmost (window));
  chb_drive_close (window);
}

static void
a_tournaments_entry_warns_of_a_true_name_and_is_listed (void)
{
  ChbWindow *window = open_with_namesakes ("tournament.chelebin");
  const ChbTournament *tournament = CHB_FIRST (ChbTournament, chb_drive_campaign (window));
  int least_width;

  chb_drive_act (window, "act.write-entry", tournament);
  chb_drive_see ("Journal Entry");
  chb_drive_type ("draws Cerys");
  g_assert_false (chb_drive_shows ("true name"));
  chb_drive_fill ("public", "yes");
  chb_drive_see ("The players will read the true name of Cerys");
  chb_drive_shoot ("warning");
  confirm (window);
  chb_drive_act (window, "act.list-entries", tournament);
  chb_drive_see ("In the Journal");
  chb_drive_shoot ("tournament");
  chb_drive_press ("The Royal Chelebin Tournament of 720 draws Cerys");
  chb_drive_wait (is_topmost, window, "the dialog to close");

  chb_drive_keys ("alt+6");
  chb_drive_see ("Save as PDF");
  chb_drive_shoot ("reports");
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, CHB_DRIVE_WIDTH);
  chb_drive_close (window);
}

static void
an_entry_can_be_discarded (void)
{
  ChbWindow *window = open_with_namesakes ("discarded.chelebin");

  begin_entry ();
  chb_drive_type ("Second thoughts");
  chb_drive_keys ("Escape");
  chb_drive_see ("Discard What You Have Written?");
  chb_drive_press ("Discard");
  chb_drive_wait (is_topmost, window, "both dialogs to close");
  g_assert_null (CHB_FIRST (ChbNote, chb_drive_campaign (window)));
  chb_drive_close (window);
}

static void
a_nights_title_warns_of_a_true_name (void)
{
  ChbWindow *window = open_with_namesakes ("night.chelebin");

  chb_drive_act (window, "act.end-night", NULL);
  chb_drive_see ("End the Game Night");
  chb_drive_fill ("public", "no");
  chb_drive_fill ("title", "The Grey Knight rides");
  g_assert_false (chb_drive_shows ("true name"));
  chb_drive_fill ("title", "Cerys rides");
  chb_drive_see ("The title has the true name of Cerys");
  chb_drive_shoot ("night-title");
  confirm (window);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/journal/a-name-is-completed-and-its-link-survives-editing",
                   a_name_is_completed_and_its_link_survives_editing);
  g_test_add_func ("/app/journal/the-players-see-an-alias-and-no-sign-of-a-secret",
                   the_players_see_an_alias_and_no_sign_of_a_secret);
  g_test_add_func ("/app/journal/an-old-entry-is-turned-to-among-many", an_old_entry_is_turned_to_among_many);
  g_test_add_func ("/app/journal/a-secret-reminder-waits-until-secrets-are-shown",
                   a_secret_reminder_waits_until_secrets_are_shown);
  g_test_add_func ("/app/journal/a-tournaments-entry-warns-of-a-true-name-and-is-listed",
                   a_tournaments_entry_warns_of_a_true_name_and_is_listed);
  g_test_add_func ("/app/journal/a-nights-title-warns-of-a-true-name", a_nights_title_warns_of_a_true_name);
  g_test_add_func ("/app/journal/an-entry-can-be-discarded", an_entry_can_be_discarded);
  return chb_drive_run ();
}

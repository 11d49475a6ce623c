/* The Reports page, and the editor of arms. */
#include "app/reports/chb-export.h"
#include "app/reports/chb-reports-page.h"
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-heraldry.h"
#include "report/documents/chb-reports.h"

static const char roster[] = "name,rank,player,alias\nBren,landed,yes,\nCerys,baron,yes,The Grey Knight\n"
                             "Dagald,landless,no,\nDunn,commoner,yes,\n";

static char *
save_as_html (const char *name)
{
  g_autofree char *path = chb_drive_path (name);
  g_autofree char *done = g_strconcat ("Saved ", name, NULL);
  char *text = NULL;

  chb_drive_press ("Save as HTML…");
  chb_drive_choose_file (path);
  chb_drive_see (done);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_arms_are_edited_beside_their_blazon (void)
{
  g_autofree char *path = chb_drive_make_campaign ("arms.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbKnight *bren = chb_drive_person (window, "Bren");
  g_autofree char *before = g_strdup (bren->arms);

  g_assert_true (chb_heraldry_assume (chb_drive_person (window, "Dagald"), "azure/chevron:or/", NULL));
  chb_drive_act (window, "act.edit-arms", bren);
  chb_drive_fill ("division", "none");
  chb_drive_fill ("field", "azure");
  chb_drive_fill ("ordinary", "chevron");
  chb_drive_fill ("charge", "none");
  chb_drive_fill ("ordinary-tincture", "azure");
  chb_drive_see ("Nothing shows against its own tincture");
  chb_drive_fill ("ordinary-tincture", "gules");
  chb_drive_see ("Heralds frown");
  chb_drive_fill ("ordinary-tincture", "or");
  chb_drive_see ("Dagald already bears these arms");
  chb_drive_fill ("charge", "mullet");
  chb_drive_fill ("charge-tincture", "or");
  chb_drive_fill ("on-ordinary", "no");
  g_assert_true (chb_drive_betrays ("Azure, a chevron between three mullets Or"));
  g_assert_cmpstr (bren->arms, ==, before);
  chb_drive_press ("Grant");
  g_assert_cmpstr (bren->arms, ==, "azure/chevron:or/mullet:or");

  chb_drive_press ("Undo: Edit Arms");
  g_assert_cmpstr (bren->arms, ==, before);
  chb_drive_act (window, "act.edit-arms", bren);
  chb_drive_press ("Devise Another");
  chb_drive_press ("Grant");
  g_assert_cmpstr (bren->arms, !=, before);

  chb_drive_act (window, "act.edit-arms", chb_drive_person (window, "Dunn"));
  chb_drive_see ("A commoner bears no arms");
  chb_drive_close (window);
}

static void
test_a_ledger_prints_as_filtered_for_its_reader (void)
{
  g_autofree char *path = chb_drive_make_campaign ("ledger.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  ChbKnight *bren = chb_drive_person (window, "Bren");
  ChbDate due = chb_ransom_usual_due (chb_drive_campaign (window));
  g_autoptr (GListStore) rows = g_list_store_new (CHB_TYPE_RECORD);
  g_autofree char *filtered = NULL, *hers = NULL, *whole = NULL;

  g_list_store_append (
      rows, chb_ransom_enter (chb_drive_person (window, "Cerys"), bren, 7 * CHB_POUND, due, "", NULL));
  g_assert_nonnull (chb_ransom_enter (chb_drive_person (window, "Dagald"), bren, CHB_POUND, due, "", NULL));
  chb_show_report (window, "ransoms", G_LIST_MODEL (rows));
  chb_drive_see ("Only the 1 row");
  filtered = save_as_html ("filtered.html");
  g_assert_nonnull (strstr (filtered, "The Grey Knight"));
  g_assert_null (strstr (filtered, "Cerys"));
  g_assert_null (strstr (filtered, "£7"));
  g_assert_null (strstr (filtered, "Dagald"));

  chb_drive_pick ("For all the players", "cerys");
  hers = save_as_html ("hers.html");
  g_assert_nonnull (strstr (hers, "Cerys (as The Grey Knight)"));
  g_assert_nonnull (strstr (hers, "£7"));
  g_assert_null (strstr (hers, "GM’s copy"));

  chb_drive_press ("Show the Whole Ledger");
  chb_drive_pick ("Cerys", "all the players");
  chb_drive_press ("GM’s copy");
  whole = save_as_html ("whole.html");
  g_assert_nonnull (strstr (whole, "Dagald"));
  g_assert_nonnull (strstr (whole, "GM’s copy"));
  chb_drive_close (window);
}

static void
test_the_book_is_never_the_gms_copy_and_saves_as_markdown (void)
{
  g_autofree char *path = chb_drive_make_campaign ("book.chelebin", roster, 0);
  g_autofree char *notes = chb_drive_path ("book.md"), *html = NULL, *markdown = NULL;
  ChbWindow *window = chb_drive_open (path);

  chb_show_report (window, "results", NULL);
  chb_drive_press ("GM’s copy");
  chb_show_report (window, "book", NULL);
  chb_drive_shoot ("book");
  html = save_as_html ("book.html");
  g_assert_nonnull (strstr (html, "<h1>Sir Bren</h1>"));
  g_assert_null (strstr (html, "Cerys"));
  gtk_widget_activate_action (chb_drive_find ("ChbReportsPage"), "report.save-markdown", NULL);
  chb_drive_choose_file (notes);
  chb_drive_see ("Saved book.md");
  g_assert_true (g_file_get_contents (notes, &markdown, NULL, NULL));
  g_assert_true (g_str_has_prefix (markdown, "# The Players’ Book\n"));
  chb_drive_close (window);
}

static void
test_a_night_opens_with_its_story (void)
{
  g_autofree char *path = chb_drive_make_campaign ("story.chelebin", roster, 20);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);

  g_assert_true (chb_pay_by_hand (campaign, chb_id (chb_drive_person (window, "Bren")),
                                  chb_id (chb_drive_person (window, "Dagald")), CHB_SHILLING, "", NULL));
  g_assert_true (chb_calendar_play_year (campaign, NULL));
  chb_drive_press ("Chronicle");
  chb_drive_see ("Sir Bren pays 1s to Sir Dagald");
  g_assert_false (chb_drive_shows (" in fees"));
  chb_drive_shoot ("story");
  chb_drive_close (window);
}

static void
test_an_unwritable_path_is_named (void)
{
  g_autofree char *path = chb_drive_make_campaign ("nowhere.chelebin", roster, 0);
  g_autofree char *nowhere = chb_drive_path ("nowhere/r.pdf");
  ChbWindow *window = chb_drive_open (path);
  ChbReportRequest request = { CHB_FIRST (ChbTournament, chb_drive_campaign (window)) };

  chb_export (GTK_WIDGET (window), chb_reports[0].build (&request), CHB_EXPORT_PDF, CHB_PAPER_A4, nowhere);
  chb_drive_see ("nowhere/r.pdf");
  g_assert_false (chb_drive_shows ("Saved r.pdf"));
  chb_drive_close (window);
}

static void
test_the_preview_turns_its_pages (void)
{
  g_autofree char *path = chb_drive_make_campaign ("pages.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_show_report (window, "bout-sheets", NULL);
  chb_drive_see ("Page 1 of ");
  chb_drive_press ("Next Page");
  chb_drive_see ("Page 2 of ");
  chb_show_report (window, "bracket", NULL);
  chb_drive_see ("Page 1 of 1");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/reports/arms-are-edited-beside-their-blazon",
                   test_arms_are_edited_beside_their_blazon);
  g_test_add_func ("/app/reports/a-ledger-prints-as-filtered-for-its-reader",
                   test_a_ledger_prints_as_filtered_for_its_reader);
  g_test_add_func ("/app/reports/the-preview-turns-its-pages", test_the_preview_turns_its_pages);
  g_test_add_func ("/app/reports/the-book-saves-as-markdown",
                   test_the_book_is_never_the_gms_copy_and_saves_as_markdown);
  g_test_add_func ("/app/reports/a-night-opens-with-its-story", test_a_night_opens_with_its_story);
  g_test_add_func ("/app/reports/an-unwritable-path-is-named", test_an_unwritable_path_is_named);
  return chb_drive_run ();
}

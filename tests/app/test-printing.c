/* The print dialog, and the names and warnings of what is saved. */
#include <gtk/gtkunixprint.h>

#include "app/widgets/chb-ui.h"
#include "chb-driver.h"

/* The last private-use character, which no font has. */
#define UNPRINTABLE "\U0010FFFD"
#define PREVIEW GTK_RESPONSE_APPLY

static ChbWindow *
open_at_report (const char *file, const char *key)
{
  g_autofree char *path = chb_drive_make_campaign (
      file,
      "name,player,alias\nBren of Tashal/Kiban,yes,\nCerys,yes,The Grey Knight\nDa" UNPRINTABLE "n,no,\n", 0);
  ChbWindow *window = chb_drive_open (path);

  chb_show_report (window, key, NULL);
  chb_drive_see ("Page 1 of ");
  return window;
}

static void
assert_suggests (const char *button, const char *name)
{
  g_autofree char *suggested = NULL;
  GtkWidget *chooser;

  chb_drive_press (button);
  chooser = chb_drive_find ("GtkFileChooserDialog");
  suggested = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (chooser));
  g_assert_cmpstr (suggested, ==, name);
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_CANCEL);
  chb_drive_settle ();
}

static void
a_file_is_named_for_its_event_and_its_reader (void)
{
  ChbWindow *window = open_at_report ("named.chelebin", "sheet");

  assert_suggests ("Save as PDF…", "A Player’s Page 720.pdf");
  chb_drive_pick ("For all the players", "cerys");
  assert_suggests ("Save as PDF…", "A Player’s Page 720, Cerys.pdf");
  chb_drive_pick ("Cerys", "bren");
  chb_show_report (window, "results", NULL);
  chb_drive_choose ("The Joust");
  chb_drive_press ("GM’s copy");
  assert_suggests ("Save as HTML…", "Results 720, The Joust, Bren of Tashal-Kiban, GM’s copy.html");
  chb_drive_close (window);
}

static void
characters_that_no_font_has_are_named (void)
{
  ChbWindow *window = open_at_report ("boxes.chelebin", "purses");

  chb_drive_see ("U+10FFFD in “Da" UNPRINTABLE "n”");
  chb_drive_shoot ("missing-characters");
  chb_show_report (window, "bout-sheets", NULL);
  g_assert_false (chb_drive_shows ("U+10FFFD"));
  chb_drive_close (window);
}

/* What to do in the print dialog, which runs a main loop of its own. */
typedef struct
{
  int response;
  GtkPrintSettings *choices; /* may be NULL */
  GtkPrintSettings *offered;
} Visit;

static gboolean
has_printer (gconstpointer dialog)
{
  return gtk_print_unix_dialog_get_selected_printer ((GtkPrintUnixDialog *) dialog) != NULL;
}

static gboolean
visit_dialog (gpointer data)
{
  Visit *visit = data;
  GtkWidget *dialog = chb_drive_topmost ();

  if (!GTK_IS_PRINT_UNIX_DIALOG (dialog))
    return G_SOURCE_CONTINUE;
  if (visit->choices)
    gtk_print_unix_dialog_set_settings (GTK_PRINT_UNIX_DIALOG (dialog), visit->choices);
  if (visit->response != PREVIEW)
    chb_drive_wait (has_printer, dialog, "a printer");
  visit->offered = gtk_print_unix_dialog_get_settings (GTK_PRINT_UNIX_DIALOG (dialog));
  gtk_dialog_response (GTK_DIALOG (dialog), visit->response);
  return G_SOURCE_REMOVE;
}

/* Returns the settings that the dialog showed. */
static GtkPrintSettings *
print (int response, GtkPrintSettings *choices)
{
  Visit visit = { response, choices };

  g_timeout_add (100, visit_dialog, &visit);
  chb_drive_press ("Print…");
  g_assert_nonnull (visit.offered);
  return visit.offered;
}

static void
the_next_report_prints_whole_and_once (void)
{
  ChbWindow *window = open_at_report ("range.chelebin", "bout-sheets");
  g_autofree char *path = chb_drive_path ("sheets.pdf"), *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GtkPrintSettings) choices = gtk_print_settings_new (), next = NULL;

  gtk_print_settings_set_printer (choices, "Print to File");
  gtk_print_settings_set (choices, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_settings_set_print_pages (choices, GTK_PRINT_PAGES_RANGES);
  gtk_print_settings_set_page_ranges (choices, &(GtkPageRange){ 2, 3 }, 1);
  gtk_print_settings_set_page_set (choices, GTK_PAGE_SET_EVEN);
  gtk_print_settings_set_n_copies (choices, 5);
  g_object_unref (print (GTK_RESPONSE_OK, choices));
  chb_drive_wait_for_file (path);

  chb_show_report (window, "champions", NULL);
  next = print (GTK_RESPONSE_CANCEL, NULL);
  g_assert_cmpint (gtk_print_settings_get_print_pages (next), ==, GTK_PRINT_PAGES_ALL);
  g_assert_cmpint (gtk_print_settings_get_page_set (next), ==, GTK_PAGE_SET_ALL);
  g_assert_cmpint (gtk_print_settings_get_n_copies (next), ==, 1);
  g_assert_true (g_str_has_suffix (gtk_print_settings_get (next, GTK_PRINT_SETTINGS_OUTPUT_URI),
                                   "/Roll%20of%20Champions%20720.pdf"));
  chb_drive_close (window);
}

static void
preview_opens_the_viewer_or_says_that_there_is_none (void)
{
  ChbWindow *window = open_at_report ("preview.chelebin", "champions");
  g_autofree char *seen = chb_drive_path ("seen.pdf"), *viewer = g_strconcat ("cp %f ", seen, NULL);

  g_object_set (gtk_settings_get_default (), "gtk-print-preview-command", "no-such-viewer %f", NULL);
  g_object_unref (print (PREVIEW, NULL));
  chb_drive_see ("No PDF viewer is installed");

  g_object_set (gtk_settings_get_default (), "gtk-print-preview-command", viewer, NULL);
  g_object_unref (print (PREVIEW, NULL));
  chb_drive_wait_for_file (seen);
  chb_drive_close (window);
}

/* In place of whatever viewer this machine has. */
static void
give_pdfs_to_an_image_viewer (void)
{
  g_autofree char *data = chb_drive_path ("data"), *folder = g_build_filename (data, "applications", NULL);
  g_autofree char *entry = g_build_filename (folder, "images.desktop", NULL);
  g_autofree char *defaults = g_build_filename (folder, "mimeapps.list", NULL);

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (
      entry, "[Desktop Entry]\nType=Application\nName=Images\nExec=false %f\nMimeType=image/pdf;\n", -1,
      NULL));
  g_assert_true (
      g_file_set_contents (defaults, "[Default Applications]\napplication/pdf=images.desktop\n", -1, NULL));
}

int
main (int argc, char **argv)
{
  give_pdfs_to_an_image_viewer ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/printing/a-file-is-named-for-its-event-and-its-reader",
                   a_file_is_named_for_its_event_and_its_reader);
  g_test_add_func ("/app/printing/characters-that-no-font-has-are-named",
                   characters_that_no_font_has_are_named);
  g_test_add_func ("/app/printing/the-next-report-prints-whole-and-once",
                   the_next_report_prints_whole_and_once);
  g_test_add_func ("/app/printing/preview-opens-the-viewer-or-says-that-there-is-none",
                   preview_opens_the_viewer_or_says_that_there_is_none);
  return chb_drive_run ();
}

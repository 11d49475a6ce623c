/* Portraits, the horses' list and sheet, and the way to a character sheet. */
#include "app/reports/chb-preview.h"
#include "chb-driver.h"
#include "drawing/chb-image.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"

static const char roster[] = "name,kit,purse,player\nAldo,wealthy,£20,yes\nBren,wealthy,£20,no\n";

static ChbWindow *
open_at_aldo (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.show", chb_drive_person (window, "Aldo"));
  chb_drive_wait_for_frame ();
  return window;
}

static char *
write_picture (const char *name, int width, int height)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *path = chb_drive_path (name);

  gdk_pixbuf_fill (pixels, 0x8F5F2FFF);
  g_assert_true (gdk_pixbuf_save (pixels, path, "png", NULL, NULL));
  return path;
}

static int
width_of (const char *code)
{
  cairo_surface_t *image = chb_image_decode (code);
  int width = image ? cairo_image_surface_get_width (image) : 0;

  g_clear_pointer (&image, cairo_surface_destroy);
  return width;
}

static void
set (gpointer record, const char *field, const char *text)
{
  g_assert_true (chb_edit (record, chb_fields_find (chb_record_info (record)->fields, field), text, NULL));
  chb_drive_settle ();
}

static gboolean
has_portrait (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && has_portrait (child))
      return TRUE;
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), "ChbPortrait");
}

static void
test_a_portrait_is_chosen_dropped_pasted_and_removed (void)
{
  ChbWindow *window = open_at_aldo ("portrait.chelebin");
  ChbKnight *aldo = chb_drive_person (window, "Aldo");
  g_autofree char *chosen = write_picture ("chosen.png", 30, 40),
                  *dropped = write_picture ("dropped.png", 50, 40);
  g_autofree char *pasted = write_picture ("pasted.png", 70, 40), *bad = chb_drive_path ("bad.jpg");
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_filename (pasted, NULL);
  GtkWidget *sheet = chb_drive_find ("ChbSheet");

  g_assert_false (has_portrait (GTK_WIDGET (window)));
  g_assert_true (gtk_widget_grab_focus (
      GTK_WIDGET (gtk_widget_get_template_child (sheet, G_OBJECT_TYPE (sheet), "portrait"))));
  chb_drive_keys ("space");
  chb_drive_see ("Choose a Portrait…");
  chb_drive_keys ("Return");
  chb_drive_choose_file (chosen);
  chb_drive_see ("Aldo has a new portrait");
  g_assert_cmpint (width_of (aldo->portrait), ==, 30);
  g_assert_true (has_portrait (GTK_WIDGET (window)));

  g_assert_true (g_file_set_contents (bad, "Not a picture", -1, NULL));
  chb_drive_drop (window, (const char *[]){ bad, NULL });
  chb_drive_see ("This is not a PNG, JPEG or WebP picture");
  g_assert_cmpint (width_of (aldo->portrait), ==, 30);

  chb_drive_drop (window, (const char *[]){ dropped, NULL });
  chb_drive_see ("Aldo has a new portrait");
  g_assert_cmpint (width_of (aldo->portrait), ==, 50);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "Words");
  chb_drive_act (window, "act.paste-portrait", aldo);
  chb_drive_see ("The clipboard holds no picture");
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), texture);
  chb_drive_keys ("ctrl+v");
  chb_drive_see ("Aldo has a new portrait");
  g_assert_cmpint (width_of (aldo->portrait), ==, 70);

  chb_drive_act (window, "act.remove-portrait", aldo);
  g_assert_false (has_portrait (GTK_WIDGET (window)));
  chb_drive_press ("Undo");
  g_assert_cmpint (width_of (aldo->portrait), ==, 70);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.hide-secrets", NULL);
  chb_drive_wait_for_frame ();
  g_assert_true (has_portrait (GTK_WIDGET (window)));
  set (aldo, "alias", "The Grey Knight");
  g_assert_false (has_portrait (GTK_WIDGET (window)));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "today");
  chb_drive_drop (window, (const char *[]){ dropped, NULL });
  chb_drive_see ("Open one in the Roster first");
  chb_drive_close (window);
}

static void
test_a_horse_has_a_sheet_with_its_owners (void)
{
  ChbWindow *window = open_at_aldo ("horse.chelebin");
  ChbKnight *aldo = chb_drive_person (window, "Aldo"), *bren = chb_drive_person (window, "Bren");
  ChbHorse *horse = chb_knight_horse (aldo);
  g_autofree char *picture = write_picture ("horse.png", 60, 40);

  set (horse, "name", "<Ashfoot> & Co");
  set (horse, "notes", "Shies at drums");
  chb_drive_press ("Gear");
  chb_drive_press ("<Ashfoot> & Co");
  chb_drive_see ("owned by Aldo");
  chb_drive_see ("Its only owner");
  chb_drive_drop (window, (const char *[]){ picture, NULL });
  chb_drive_see ("<Ashfoot> & Co has a new portrait");
  g_assert_cmpint (width_of (horse->portrait), ==, 60);

  g_assert_true (chb_hand_over (horse, 1, bren, 0, NULL));
  chb_drive_see ("owned by Bren");
  chb_drive_see ("Until ");
  chb_drive_see ("Shies at drums");

  set (aldo, "alias", "The Grey Knight");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.hide-secrets", NULL);
  chb_drive_see ("owned by Bren");
  g_assert_false (chb_drive_betrays ("Grey"));
  g_assert_false (chb_drive_betrays ("Aldo"));
  g_assert_false (chb_drive_betrays ("drums"));
  set (bren, "alias", "The Red Knight");
  chb_drive_see ("No Horses");
  g_assert_false (chb_drive_betrays ("Ashfoot"));
  chb_drive_act (window, "act.show", horse);
  chb_drive_see ("The Red Knight");
  g_assert_false (chb_drive_betrays ("Ashfoot"));
  chb_drive_close (window);
}

static void
test_a_sheet_leads_to_its_printed_page (void)
{
  ChbWindow *window = open_at_aldo ("character.chelebin");
  const ChbDocument *document;

  chb_drive_act (window, "act.print-character", chb_drive_person (window, "Bren"));
  chb_drive_see ("Page 1 of 2");
  document = chb_pages_get_document (chb_preview_get_pages ((ChbPreview *) chb_drive_find ("ChbPreview")));
  g_assert_cmpstr (chb_block_text (document->blocks->pdata[1], 0, 0), ==, "Sir Bren");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.hide-secrets", NULL);
  chb_drive_see ("Page 1 of 1");
  chb_drive_close (window);
}

static void
test_a_picture_stands_for_arms (void)
{
  ChbWindow *window = open_at_aldo ("arms.chelebin");
  const ChbKnight *aldo = chb_drive_person (window, "Aldo");
  g_autofree char *picture = write_picture ("arms.png", 80, 90), *bad = chb_drive_path ("bad.png");

  g_assert_true (g_file_set_contents (bad, "\x89PNG", -1, NULL));
  chb_drive_act (window, "act.edit-arms", aldo);
  chb_drive_press ("Use a Picture…");
  chb_drive_choose_file (picture);
  chb_drive_see ("Arms from a Picture");
  chb_drive_drop ((ChbWindow *) chb_drive_topmost (), (const char *[]){ bad, NULL });
  chb_drive_see ("damaged or cut short");
  g_assert_cmpstr (aldo->arms_picture, ==, "");
  chb_drive_press ("Grant");
  g_assert_cmpint (width_of (aldo->arms_picture), ==, 80);
  g_assert_cmpstr (aldo->arms, ==, "");

  chb_drive_act (window, "act.edit-arms", aldo);
  chb_drive_press ("Remove the Picture");
  chb_drive_see ("Devise Another");
  chb_drive_press ("Grant");
  g_assert_cmpstr (aldo->arms_picture, ==, "");
  g_assert_cmpstr (aldo->arms, !=, "");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/portraits/a-portrait-is-chosen-dropped-pasted-and-removed",
                   test_a_portrait_is_chosen_dropped_pasted_and_removed);
  g_test_add_func ("/app/portraits/a-horse-has-a-sheet-with-its-owners",
                   test_a_horse_has_a_sheet_with_its_owners);
  g_test_add_func ("/app/portraits/a-sheet-leads-to-its-printed-page",
                   test_a_sheet_leads_to_its_printed_page);
  g_test_add_func ("/app/portraits/a-picture-stands-for-arms", test_a_picture_stands_for_arms);
  return chb_drive_run ();
}

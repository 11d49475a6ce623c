/* With GNOME's Large Text, every page and dialog fits the smallest screen. It is run in each language. */
#include <glib/gi18n.h>

#include "chb-tour.h"
#include "io/chb-paths.h"

#define LARGE_TEXT_DPI 120

typedef void (*Tour) (ChbTourStop stop);

static void
measure (const char *place)
{
  GtkWidget *window = chb_drive_topmost ();
  int width, height;

  if (CHB_IS_WINDOW (window))
    {
      gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
      gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, MAX (width, CHB_DRIVE_WIDTH), &height, NULL, NULL,
                          NULL);
    }
  else
    {
      width = gtk_widget_get_width (window);
      height = gtk_widget_get_height (window);
    }
  chb_drive_shoot (place);
  if (width > CHB_DRIVE_WIDTH || height > CHB_DRIVE_HEIGHT)
    {
      g_printerr ("%s takes %d by %d\n", place, width, height);
      g_test_fail ();
    }
}

static void
take_tour (gconstpointer tour)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", LARGE_TEXT_DPI * 1024, NULL);
  (*(const Tour *) tour) (measure);
}

static void
the_language_is_the_one_asked_for (void)
{
  g_assert_cmpstr (_ ("Today"), ==, g_str_has_prefix (g_get_language_names ()[0], "de") ? "Heute" : "Today");
}

int
main (int argc, char **argv)
{
  static const Tour tours[] = { chb_tour_empty_campaign, chb_tour_sample, chb_tour_dialogs };

  chb_start_i18n ();
  bindtextdomain (GETTEXT_PACKAGE, CHB_BUILD_DIR "/po");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/layout/the-language-is-the-one-asked-for", the_language_is_the_one_asked_for);
  g_test_add_data_func ("/app/layout/the-start-and-an-empty-campaign", &tours[0], take_tour);
  g_test_add_data_func ("/app/layout/the-pages-of-the-sample", &tours[1], take_tour);
  g_test_add_data_func ("/app/layout/the-dialogs", &tours[2], take_tour);
  return chb_drive_run ();
}

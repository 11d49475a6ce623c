#include "io/chb-image-file.h"
#include "support/chb-test-io.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "drawing/chb-image.h"
#include "model/records/chb-horse.h"
#include "play/people/chb-portraits.h"
#include "support/chb-test-images.h"

static const char *const types[] = { "png", "jpeg", "webp" };

static cairo_surface_t *
imported (GBytes *contents, int width, int height)
{
  g_autofree char *code = NULL;
  cairo_surface_t *image;

  CHB_ASSERT_OK (code = chb_image_import, contents);
  image = chb_image_decode (code);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, height);
  return image;
}

static void
each_format_is_scaled_down_and_never_up (void)
{
  static const int sizes[][4] = { { 1024, 768, 512, 384 }, { 40, 60, 40, 60 }, { 10000, 2, 512, 1 } };

  for (gsize type = 0; type < G_N_ELEMENTS (types); type++)
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
      {
        g_autoptr (GBytes) contents = chb_test_image (types[type], sizes[i][0], sizes[i][1]);
        cairo_surface_t *image = imported (contents, sizes[i][2], sizes[i][3]);

        g_assert_cmpstr (chb_test_colour_at (image, 0.1, 0.5), ==, "red");
        g_assert_cmpstr (chb_test_colour_at (image, 0.9, 0.5), ==, "blue");
        cairo_surface_destroy (image);
      }
}

static void
a_photograph_is_turned_upright (void)
{
  /* An Exif segment whose one tag is orientation 6: turn it clockwise, which brings the left to the top. */
  static const char exif[] = "\xFF\xD8\xFF\xE1\0\x22"
                             "Exif\0\0MM\0\x2A\0\0\0\x08"
                             "\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GBytes) plain = chb_test_image ("jpeg", 1024, 512);
  GString *file = g_string_new_len (exif, sizeof exif - 1);
  g_autoptr (GBytes) turned = g_string_free_to_bytes (g_string_append_len (
      file, (const char *) g_bytes_get_data (plain, NULL) + 2, (gssize) g_bytes_get_size (plain) - 2));
  cairo_surface_t *image = imported (turned, 256, 512);

  g_assert_cmpstr (chb_test_colour_at (image, 0.5, 0.1), ==, "red");
  g_assert_cmpstr (chb_test_colour_at (image, 0.5, 0.9), ==, "blue");
  cairo_surface_destroy (image);
}

/* A closed year keeps a former portrait as text, which has a limit. */
static void
transparency_is_kept_and_even_noise_fits_a_text (void)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, CHB_IMAGE_SIDE, CHB_IMAGE_SIDE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *code = NULL;
  cairo_surface_t *image;
  char *data;
  gsize size;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (pixels); i++)
    gdk_pixbuf_get_pixels (pixels)[i] = i < 4 ? 0 : (guchar) g_rand_int (rand);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixels, &data, &size, "png", NULL, NULL));
  contents = g_bytes_new_take (data, size);
  CHB_ASSERT_OK (code = chb_image_import, contents);
  g_assert_cmpuint (strlen (code), <, CHB_TEXT_LIMIT);
  image = chb_image_decode (code);
  g_assert_cmpstr (chb_test_colour_at (image, 0, 0), ==, "clear");
  cairo_surface_destroy (image);
}

static void
a_bad_picture_is_explained_and_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *person = chb_test_plain (campaign, "Plain");
  guint64 revision = chb_history_revision (campaign);
  g_autofree char *large = g_malloc0 (CHB_IMAGE_FILE_LIMIT + 1);

  for (gsize type = 0; type < G_N_ELEMENTS (types); type++)
    {
      g_autoptr (GBytes) whole = chb_test_image (types[type], 600, 600);

      for (gsize fifths = 1; fifths < 5; fifths++)
        CHB_ASSERT_INVALID ("cut: The picture is damaged or cut short", chb_portrait_set_from_file, person,
                            chb_test_write ("cut", g_bytes_get_data (whole, NULL),
                                            (gssize) (g_bytes_get_size (whole) * fifths / 5)));
      CHB_ASSERT_INVALID ("10001 by 2 pixels", chb_portrait_set_from_file, person,
                          chb_test_image_file ("wide", types[type], 10001, 2));
    }
  CHB_ASSERT_INVALID ("not a PNG, JPEG or WebP", chb_portrait_set_from_file, person,
                      chb_test_write ("a.png", "<svg/>", -1));
  CHB_ASSERT_INVALID ("not a PNG, JPEG or WebP", chb_portrait_set_from_file, person,
                      chb_test_write ("empty.png", "", -1));
  CHB_ASSERT_INVALID ("limit of 20 MB", chb_portrait_set_from_file, person,
                      chb_test_write ("large.png", large, CHB_IMAGE_FILE_LIMIT + 1));
  g_assert_false (chb_portrait_set_from_file (person, chb_test_path ("missing.png"), NULL));
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
}

static void
a_portrait_survives_a_crash_and_a_save_and_is_undone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *person = chb_test_plain (campaign, "Plain");
  g_autoptr (ChbOpenCampaign) open_campaign = chb_open_campaign_new (campaign);
  g_autoptr (ChbOpenCampaign) recovered = NULL;
  g_autoptr (ChbCampaign) loaded = NULL;
  g_autofree char *xml = NULL, *spoilt = NULL;

  CHB_ASSERT_OK (chb_portrait_set_from_file, person, chb_test_image_file ("a", "png", 30, 40));
  CHB_ASSERT_OK (chb_portrait_set_from_file, CHB_FIRST_OF (ChbHorse, person),
                 chb_test_image_file ("b", "webp", 40, 30));
  CHB_ASSERT_OK (chb_test_save_open, open_campaign, chb_test_path ("c.chelebin"), FALSE);
  CHB_ASSERT_OK (chb_portrait_set_from_file, person, chb_test_image_file ("c", "jpeg", 50, 50));
  chb_test_crash (open_campaign, 0);
  recovered = chb_test_recover ();
  xml = chb_test_xml (chb_open_campaign_get_campaign (recovered));
  CHB_ASSERT_OK (loaded = chb_test_load_xml, xml);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, loaded)->portrait, ==, person->portrait);
  g_assert_cmpstr (CHB_FIRST (ChbHorse, loaded)->portrait, ==, CHB_FIRST (ChbHorse, campaign)->portrait);

  chb_portrait_set (CHB_FIRST (ChbKnight, loaded), "");
  g_assert_cmpstr (CHB_FIRST (ChbKnight, loaded)->portrait, ==, "");
  chb_history_undo (loaded);
  g_assert_cmpstr (CHB_FIRST (ChbKnight, loaded)->portrait, ==, person->portrait);

  spoilt = chb_test_replace (xml, "<portrait>UklG", "<portrait>");
  CHB_ASSERT_INVALID ("whole WebP file", chb_test_load_xml, spoilt);
}

static void
a_disguise_hides_his_portrait_and_his_horses (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *person = chb_test_plain (campaign, "Plain");
  gpointer subjects[] = { person, CHB_FIRST_OF (ChbHorse, person) };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      CHB_ASSERT_OK (chb_portrait_set_from_file, subjects[i], chb_test_image_file ("a", "png", 30, 40));
      chb_test_edit (person, "alias", "");
      g_assert_cmpstr (chb_viewer_portrait (&(ChbViewer){ 0 }, subjects[i]), !=, "");
      chb_test_edit (person, "alias", "The Grey Knight");
      g_assert_cmpstr (chb_viewer_portrait (&(ChbViewer){ 0 }, subjects[i]), ==, "");
      g_assert_cmpstr (chb_viewer_portrait (&(ChbViewer){ .reader = chb_id (person) }, subjects[i]), !=, "");
      g_assert_cmpstr (chb_viewer_portrait (&chb_gm_viewer, subjects[i]), !=, "");
    }
}

static void
a_closed_year_keeps_the_portrait_that_it_had (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbKnight *person = CHB_FIRST (ChbKnight, campaign);
  ChbId year = chb_id (CHB_FIRST (ChbTournament, campaign));
  g_autofree char *young = NULL;

  CHB_ASSERT_OK (chb_portrait_set_from_file, person, chb_test_image_file ("a", "png", 30, 40));
  young = g_strdup (person->portrait);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_OK (chb_portrait_set_from_file, person, chb_test_image_file ("b", "png", 40, 30));
  g_assert_cmpstr (chb_viewer_portrait (&(ChbViewer){ .tournament = year, .closed = year }, person), ==,
                   young);
  g_assert_cmpstr (chb_viewer_portrait (&(ChbViewer){ 0 }, person), !=, young);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_format_is_scaled_down_and_never_up);
  CHB_ADD_TEST (a_photograph_is_turned_upright);
  CHB_ADD_TEST (transparency_is_kept_and_even_noise_fits_a_text);
  CHB_ADD_TEST (a_bad_picture_is_explained_and_changes_nothing);
  CHB_ADD_TEST (a_portrait_survives_a_crash_and_a_save_and_is_undone);
  CHB_ADD_TEST (a_disguise_hides_his_portrait_and_his_horses);
  CHB_ADD_TEST (a_closed_year_keeps_the_portrait_that_it_had);
  return g_test_run ();
}

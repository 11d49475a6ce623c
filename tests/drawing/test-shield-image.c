/* A picture that stands for arms. */
#include "drawing/chb-shield-painter.h"
#include "support/chb-test-play.h"

#include <webp/encode.h>

#include "base/chb-text.h"
#include "support/chb-test-images.h"

static const char *
code_of (const guint8 *webp, gsize size)
{
  g_autofree char *code = g_base64_encode (webp, size);

  return chb_text_intern (code);
}

static const char *
red_and_blue (void)
{
  g_autoptr (GBytes) webp = chb_test_image ("webp", 300, 300);

  return code_of (g_bytes_get_data (webp, NULL), g_bytes_get_size (webp));
}

static cairo_surface_t *
paint (const char *picture, int height)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (height * CHB_SHIELD_ASPECT), height);
  cairo_t *cr = cairo_create (surface);

  chb_shield_paint (&(ChbBearing){ CHB_BEARING_COAT, "Vert", picture }, cr, 0, 0, height);
  cairo_destroy (cr);
  return surface;
}

static void
a_plain_picture_is_cut_to_the_shield_at_any_size (void)
{
  for (int height = 24; height <= 240; height *= 10)
    {
      cairo_surface_t *shield = paint (red_and_blue (), height);

      g_assert_cmpstr (chb_test_colour_at (shield, 0.25, 0.3), ==, "red");
      g_assert_cmpstr (chb_test_colour_at (shield, 0.75, 0.3), ==, "blue");
      g_assert_cmpstr (chb_test_colour_at (shield, 0.06, 0.94), ==, "clear");
      cairo_surface_destroy (shield);
    }
}

static void
a_picture_with_its_own_shape_keeps_it (void)
{
  guint8 pixels[12][10][4] = { 0 }, *webp = NULL;
  cairo_surface_t *shield;
  gsize size;

  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 10; column++)
      pixels[row][column][0] = pixels[row][column][3] = 0xFF;
  size = WebPEncodeLosslessRGBA (&pixels[0][0][0], 10, 12, sizeof pixels[0], &webp);
  shield = paint (code_of (webp, size), 240);
  g_assert_cmpstr (chb_test_colour_at (shield, 0.5, 0.1), ==, "red");
  g_assert_cmpstr (chb_test_colour_at (shield, 0.5, 0.7), ==, "clear");
  cairo_surface_destroy (shield);
  WebPFree (webp);
}

static void
a_web_page_holds_it_once (void)
{
  g_autoptr (GString) page = g_string_new (NULL);

  for (int i = 0; i < 2; i++)
    chb_shield_append_svg (&(ChbBearing){ CHB_BEARING_COAT, "", red_and_blue () }, page);
  CHB_ASSERT_HAS (page->str, "data:image/webp");
  CHB_ASSERT_LACKS (strstr (page->str, "</svg>"), "data:image/webp");
  CHB_ASSERT_HAS (strstr (page->str, "</svg>"), "<use href=\"#p");
}

static void
it_is_hidden_by_a_disguise_and_kept_by_a_closed_year (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  ChbViewer now = { 0 }, then = { .tournament = chb_id (CHB_FIRST (ChbTournament, campaign)) };
  ChbBearing bearing;

  CHB_ASSERT_INVALID ("", chb_heraldry_assume_picture, knight, "Nonsense", red_and_blue ());
  g_assert_null (chb_viewer_bearing (&now, knight).picture);
  CHB_ASSERT_OK (chb_heraldry_assume_picture, knight, "", red_and_blue ());
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (knight, "alias", "The Grey Knight");
  g_assert_null (chb_viewer_bearing (&now, knight).picture);
  g_assert_true (chb_viewer_bearing (&chb_gm_viewer, knight).picture == red_and_blue ());

  CHB_ASSERT_OK (chb_heraldry_assume_picture, knight, "Vert, a lion or", "");
  g_assert_null (chb_viewer_bearing (&chb_gm_viewer, knight).picture);
  bearing = chb_viewer_bearing (&then, knight);
  g_assert_true (bearing.picture == red_and_blue ());
  CHB_ASSERT_GIVES (chb_bearing_describe (&bearing), "");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_plain_picture_is_cut_to_the_shield_at_any_size);
  CHB_ADD_TEST (a_picture_with_its_own_shape_keeps_it);
  CHB_ADD_TEST (a_web_page_holds_it_once);
  CHB_ADD_TEST (it_is_hidden_by_a_disguise_and_kept_by_a_closed_year);
  return g_test_run ();
}

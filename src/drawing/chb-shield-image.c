#include "drawing/chb-shield-image.h"

#include "drawing/chb-image.h"
#include "drawing/chb-shield-shapes.h"

#define WIDTH 100.0
#define HEIGHT 120.0
#define PIXELS_TO_A_POINT 3 /* enough for paper and for a dense screen */
#define THUMBNAIL_SIDE 96
#define FAINTEST_ALPHA 0x20

/* Lists and brackets paint the same few pictures again and again. Like its code, each thumbnail lasts as long
 * as the program. NULL if the code is spoilt. */
static cairo_surface_t *
find_thumbnail (const char *code)
{
  static GMutex lock;
  static GHashTable *thumbnails;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (!thumbnails)
    thumbnails = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (thumbnails, code))
    g_hash_table_insert (thumbnails, (gpointer) code, chb_image_decode_within (code, THUMBNAIL_SIDE));
  return g_hash_table_lookup (thumbnails, code);
}

/* Always a new surface, since Cairo cannot share one between threads. */
static cairo_surface_t *
make_image (const char *code, cairo_surface_t *thumbnail, int side)
{
  cairo_surface_t *image =
      side > THUMBNAIL_SIDE
          ? chb_image_decode_within (code, side)
          : cairo_image_surface_create_for_data (
              cairo_image_surface_get_data (thumbnail), CAIRO_FORMAT_ARGB32,
              cairo_image_surface_get_width (thumbnail), cairo_image_surface_get_height (thumbnail),
              cairo_image_surface_get_stride (thumbnail));
  char *id = g_strdup_printf ("%p %d", (gconstpointer) code, MAX (side, THUMBNAIL_SIDE));

  /* With this, a PDF holds it once. */
  if (!image
      || cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_UNIQUE_ID, (const guchar *) id, strlen (id),
                                      g_free, id)
             != CAIRO_STATUS_SUCCESS)
    g_free (id);
  return image;
}

/* Where the whole picture lies. */
static cairo_rectangle_t
place (cairo_surface_t *image, gboolean has_own_shape)
{
  double width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  double scale = has_own_shape ? MIN (WIDTH / width, HEIGHT / height) : MAX (WIDTH / width, HEIGHT / height);

  return (cairo_rectangle_t){ (WIDTH - scale * width) / 2, (HEIGHT - scale * height) / 2, scale * width,
                              scale * height };
}

/* The page holds the picture once, where it is first used. */
static void
append_svg (const char *code, gboolean has_own_shape, GString *page)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, code, -1);
  g_autofree char *id = g_strdup_printf (" id=\"p%s\"", digest);
  g_autofree char *uri = strstr (page->str, id) ? NULL : chb_image_to_uri (code);

  if (uri)
    g_string_append_printf (
        page, "<image%s width=\"%d\" height=\"%d\" preserveAspectRatio=\"xMidYMid %s\" href=\"%s\"/>", id,
        (int) WIDTH, (int) HEIGHT, has_own_shape ? "meet" : "slice", uri);
  else
    g_string_append_printf (page, "<use href=\"#p%s\"/>", digest);
}

static void
put_picture (const char *code, const ChbCanvas *canvas, double height, gboolean has_own_shape)
{
  cairo_surface_t *thumbnail = find_thumbnail (code), *image;

  if (!thumbnail)
    return;
  if (canvas->svg)
    {
      append_svg (code, has_own_shape, canvas->svg);
      return;
    }
  image = make_image (code, thumbnail, (int) (PIXELS_TO_A_POINT * height));
  if (image)
    chb_image_paint (image, canvas->cr, place (image, has_own_shape));
  g_clear_pointer (&image, cairo_surface_destroy);
}

gboolean
chb_shield_image_has_own_shape (const char *code)
{
  cairo_surface_t *thumbnail = find_thumbnail (code);
  const guint32 *foot;

  if (!thumbnail)
    return FALSE;
  foot = (const guint32 *) (cairo_image_surface_get_data (thumbnail)
                            + (gsize) cairo_image_surface_get_stride (thumbnail)
                                  * (gsize) (cairo_image_surface_get_height (thumbnail) - 1));
  return foot[0] >> 24 < FAINTEST_ALPHA
         && foot[cairo_image_surface_get_width (thumbnail) - 1] >> 24 < FAINTEST_ALPHA;
}

void
chb_shield_image_put (const char *code, const ChbCanvas *canvas, double height)
{
  g_autoptr (ChbOutline) shield = chb_shape_shield ();

  if (chb_shield_image_has_own_shape (code))
    {
      put_picture (code, canvas, height, TRUE);
      return;
    }
  chb_canvas_begin_clip (canvas, shield);
  put_picture (code, canvas, height, FALSE);
  chb_canvas_end_clip (canvas);
}

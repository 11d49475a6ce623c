#include "drawing/chb-image.h"

#include <glib/gi18n-lib.h>
#include <webp/decode.h>

#include "base/chb-error.h"

#define RIFF_HEADER 8
#define NARROWEST_FRAME 0.7
#define WIDEST_FRAME 1.4
#define SHARE_CUT_FROM_TOP 0.2

typedef struct
{
  guchar *data;
  gsize size;
  int width, height;
} Webp;

static void
clear_webp (Webp *webp)
{
  g_free (webp->data);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Webp, clear_webp)

static gboolean
unpack (const char *code, Webp *webp)
{
  guint32 stated;

  webp->data = g_base64_decode (code, &webp->size);
  if (webp->size < RIFF_HEADER || !WebPGetInfo (webp->data, webp->size, &webp->width, &webp->height))
    return FALSE;
  memcpy (&stated, webp->data + 4, sizeof stated);
  return GUINT32_FROM_LE (stated) == webp->size - RIFF_HEADER
         && MAX (webp->width, webp->height) <= CHB_IMAGE_SIDE;
}

gboolean
chb_image_check (const char *code, GError **error)
{
  g_auto (Webp) webp = { 0 };

  return *code == '\0' || unpack (code, &webp)
         || chb_invalid (error,
                         _ ("A picture must be a whole WebP file in base64, of at most %d pixels a side"),
                         CHB_IMAGE_SIDE);
}

cairo_surface_t *
chb_image_decode (const char *code)
{
  return chb_image_decode_within (code, CHB_IMAGE_SIDE);
}

cairo_surface_t *
chb_image_decode_within (const char *code, int side)
{
  g_auto (Webp) webp = { 0 };
  WebPDecoderConfig config;
  cairo_surface_t *image;
  int longer;

  if (!unpack (code, &webp) || !WebPInitDecoderConfig (&config))
    return NULL;

  longer = MAX (webp.width, webp.height);
  if (longer > side)
    {
      config.options.use_scaling = TRUE;
      config.options.scaled_width = webp.width = MAX (1, webp.width * side / longer);
      config.options.scaled_height = webp.height = MAX (1, webp.height * side / longer);
    }
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, webp.width, webp.height);
  config.output.colorspace = G_BYTE_ORDER == G_LITTLE_ENDIAN ? MODE_bgrA : MODE_Argb;
  config.output.is_external_memory = TRUE;
  config.output.u.RGBA =
      (WebPRGBABuffer){ cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image),
                        (gsize) cairo_image_surface_get_stride (image) * (gsize) webp.height };
  if (WebPDecode (webp.data, webp.size, &config) == VP8_STATUS_OK)
    cairo_surface_mark_dirty (image);
  else
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}

char *
chb_image_to_uri (const char *code)
{
  g_auto (Webp) webp = { 0 };
  /* Encoded afresh, since a file that was edited by hand may have anything between the letters. */
  g_autofree char *plain = unpack (code, &webp) ? g_base64_encode (webp.data, webp.size) : NULL;

  return plain ? g_strconcat ("data:image/webp;base64,", plain, NULL) : NULL;
}

double
chb_image_frame_aspect (cairo_surface_t *image)
{
  double aspect = (double) cairo_image_surface_get_width (image) / cairo_image_surface_get_height (image);

  return CLAMP (aspect, NARROWEST_FRAME, WIDEST_FRAME);
}

void
chb_image_paint (cairo_surface_t *image, cairo_t *cr, cairo_rectangle_t box)
{
  double width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  double scale = MAX (box.width / width, box.height / height);

  if (box.width <= 0 || box.height <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_translate (cr, box.x + (box.width - scale * width) / 2,
                   box.y + (box.height - scale * height) * SHARE_CUT_FROM_TOP);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

#include "io/chb-image-file.h"

#include <glib/gi18n-lib.h>
#include <webp/decode.h>
#include <webp/encode.h>

#include "base/chb-error.h"
#include "drawing/chb-image.h"
#include "io/chb-files.h"
#include "play/people/chb-portraits.h"

#define QUALITY 88

typedef struct
{
  int width, height;
  int rows; /* that have been decoded */
} Progress;

static gboolean
has_mark (GBytes *contents, gsize offset, const char *mark)
{
  const char *start = g_bytes_get_region (contents, 1, offset, strlen (mark));

  return start && memcmp (start, mark, strlen (mark)) == 0;
}

static gboolean
check_size (int width, int height, GError **error)
{
  return MAX (width, height) <= CHB_IMAGE_FILE_SIDE
         || chb_invalid (error, _ ("The picture is %d by %d pixels, and the limit is 10,000 a side"), width,
                         height);
}

static GdkPixbuf *
refuse_as_damaged (GError **error)
{
  chb_invalid (error, _ ("The picture is damaged or cut short"));
  return NULL;
}

static void
on_size (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  *progress = (Progress){ width, height };
  /* This stops the loader before it finds room for the pixels. */
  if (!check_size (width, height, NULL))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->rows = MAX (progress->rows, y + height);
}

static GdkPixbuf *
decode_with_loader (GBytes *contents, const char *type, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, error);
  Progress progress = { 0 };
  gboolean is_whole;

  if (!loader)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_rows), &progress);
  /* On closing, a loader makes up the rows that are missing and reports no error. */
  is_whole = gdk_pixbuf_loader_write_bytes (loader, contents, NULL)
             && (!gdk_pixbuf_loader_get_pixbuf (loader) || progress.rows >= progress.height);
  is_whole = gdk_pixbuf_loader_close (loader, NULL) && is_whole && gdk_pixbuf_loader_get_pixbuf (loader);
  if (!check_size (progress.width, progress.height, error))
    return NULL;
  return is_whole ? g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader)) : refuse_as_damaged (error);
}

/* GdkPixbuf reads WebP only through a module that few systems have. */
static GdkPixbuf *
decode_webp (GBytes *contents, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (contents, &size);
  g_autoptr (GdkPixbuf) pixels = NULL;
  WebPBitstreamFeatures features;

  if (WebPGetFeatures (data, size, &features) != VP8_STATUS_OK)
    return refuse_as_damaged (error);
  if (!check_size (features.width, features.height, error))
    return NULL;
  if (features.has_animation)
    {
      chb_invalid (error, _ ("The picture is an animation. Choose a still one."));
      return NULL;
    }
  pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, features.width, features.height);
  if (!pixels
      || !WebPDecodeRGBAInto (data, size, gdk_pixbuf_get_pixels (pixels), gdk_pixbuf_get_byte_length (pixels),
                              gdk_pixbuf_get_rowstride (pixels)))
    return refuse_as_damaged (error);
  return g_steal_pointer (&pixels);
}

static GdkPixbuf *
decode (GBytes *contents, GError **error)
{
  if (g_bytes_get_size (contents) > CHB_IMAGE_FILE_LIMIT)
    chb_invalid (error, _ ("The picture is over the limit of 20 MB"));
  else if (has_mark (contents, 0, "\x89PNG"))
    return decode_with_loader (contents, "png", error);
  else if (has_mark (contents, 0, "\xFF\xD8\xFF"))
    return decode_with_loader (contents, "jpeg", error);
  else if (has_mark (contents, 0, "RIFF") && has_mark (contents, 8, "WEBP"))
    return decode_webp (contents, error);
  else
    chb_invalid (error, _ ("This is not a PNG, JPEG or WebP picture"));
  return NULL;
}

/* It is turned last, when it is small. */
static GdkPixbuf *
shrink_and_turn (GdkPixbuf *whole)
{
  int width = gdk_pixbuf_get_width (whole), height = gdk_pixbuf_get_height (whole);
  int longer = MAX (CHB_IMAGE_SIDE, MAX (width, height));
  g_autoptr (GdkPixbuf) small =
      gdk_pixbuf_scale_simple (whole, MAX (1, width * CHB_IMAGE_SIDE / longer),
                               MAX (1, height * CHB_IMAGE_SIDE / longer), GDK_INTERP_BILINEAR);

  gdk_pixbuf_copy_options (whole, small);
  return gdk_pixbuf_apply_embedded_orientation (small);
}

static char *
encode (GdkPixbuf *pixels, GError **error)
{
  int (*import) (WebPPicture *, const uint8_t *, int) =
      gdk_pixbuf_get_has_alpha (pixels) ? WebPPictureImportRGBA : WebPPictureImportRGB;
  WebPMemoryWriter out;
  WebPPicture picture = { .use_argb = TRUE,
                          .width = gdk_pixbuf_get_width (pixels),
                          .height = gdk_pixbuf_get_height (pixels),
                          .writer = WebPMemoryWrite,
                          .custom_ptr = &out };
  WebPConfig config;
  gboolean is_ready = WebPConfigPreset (&config, WEBP_PRESET_PICTURE, QUALITY);
  char *code = NULL;

  /* Keeps one tincture from bleeding into the next. */
  config.use_sharp_yuv = TRUE;
  WebPMemoryWriterInit (&out);
  if (is_ready && import (&picture, gdk_pixbuf_read_pixels (pixels), gdk_pixbuf_get_rowstride (pixels))
      && WebPEncode (&config, &picture))
    code = g_base64_encode (out.mem, out.size);
  else
    chb_refuse (error, _ ("There is not enough memory for the picture"));
  WebPPictureFree (&picture);
  WebPMemoryWriterClear (&out);
  return code;
}

char *
chb_image_import (GBytes *contents, GError **error)
{
  g_autoptr (GdkPixbuf) whole = decode (contents, error);

  return whole ? chb_image_import_pixels (whole, error) : NULL;
}

char *
chb_image_import_pixels (GdkPixbuf *pixels, GError **error)
{
  g_autoptr (GdkPixbuf) small = NULL;

  if (!check_size (gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels), error))
    return NULL;
  small = shrink_and_turn (pixels);
  return encode (small, error);
}

char *
chb_image_import_file (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = chb_file_read (path, CHB_IMAGE_FILE_LIMIT, error);
  g_autofree char *name = g_filename_display_name (path);
  char *code = contents ? chb_image_import (contents, error) : NULL;

  if (contents && !code)
    g_prefix_error (error, "%s: ", name);
  return code;
}

gboolean
chb_portrait_set_from_file (gpointer subject, const char *path, GError **error)
{
  g_autofree char *code = chb_image_import_file (path, error);

  if (code)
    chb_portrait_set (subject, code);
  return code != NULL;
}

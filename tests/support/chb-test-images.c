#include "support/chb-test-images.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/encode.h>

#include "support/chb-test-common.h"

GBytes *
chb_test_image (const char *type, int width, int height)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) right = gdk_pixbuf_new_subpixbuf (pixels, width / 2, 0, width - width / 2, height);
  guint8 *webp = NULL;
  char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (pixels, 0xFF0000FF);
  gdk_pixbuf_fill (right, 0x0000FFFF);
  if (g_str_equal (type, "webp"))
    {
      size = WebPEncodeRGB (gdk_pixbuf_read_pixels (pixels), width, height, gdk_pixbuf_get_rowstride (pixels),
                            90, &webp);
      return g_bytes_new_with_free_func (webp, size, WebPFree, webp);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixels, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

const char *
chb_test_image_file (const char *name, const char *type, int width, int height)
{
  g_autoptr (GBytes) image = chb_test_image (type, width, height);

  return chb_test_write (name, g_bytes_get_data (image, NULL), (gssize) g_bytes_get_size (image));
}

const char *
chb_test_colour_at (cairo_surface_t *image, double x, double y)
{
  gsize column = (gsize) (x * cairo_image_surface_get_width (image));
  gsize row = (gsize) (y * cairo_image_surface_get_height (image));
  guint32 pixel;

  cairo_surface_flush (image);
  memcpy (&pixel,
          cairo_image_surface_get_data (image) + row * (gsize) cairo_image_surface_get_stride (image)
              + column * sizeof pixel,
          sizeof pixel);
  pixel &= 0xE0E0E0E0;
  return pixel == 0xE0E00000 ? "red" : pixel == 0xE00000E0 ? "blue" : pixel == 0 ? "clear" : "other";
}

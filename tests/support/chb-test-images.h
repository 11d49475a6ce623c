/* Pictures to import, and the colours that come of them. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Red in its left half and blue in its right. @type is "png", "jpeg" or "webp". */
GBytes *chb_test_image (const char *type, int width, int height);

/* The same as a scratch file, whose path it returns. */
const char *chb_test_image_file (const char *name, const char *type, int width, int height);

/* "red", "blue", "clear" or "other", at shares of its width and height. */
const char *chb_test_colour_at (cairo_surface_t *image, double x, double y);

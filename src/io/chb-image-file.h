/* Reads a PNG, JPEG or WebP picture, turns it upright and scales it down, into the code of
 * drawing/chb-image.h. Nothing else of the file is kept, such as where a photograph was taken. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define CHB_IMAGE_FILE_LIMIT ((gsize) 20 << 20) /* bytes */
#define CHB_IMAGE_FILE_SIDE 10000               /* pixels */

/* These three may run on any thread. The last's errors begin with the file's name. */
char *chb_image_import (GBytes *contents, GError **error);
char *chb_image_import_pixels (GdkPixbuf *pixels, GError **error);
char *chb_image_import_file (const char *path, GError **error);

/* Gives a person or a horse a portrait, as a change of its own or as part of an open one. */
gboolean chb_portrait_set_from_file (gpointer subject, const char *path, GError **error);

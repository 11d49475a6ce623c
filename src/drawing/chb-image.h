/* The GM's own pictures, as a campaign holds them: a small WebP file in base64, here called its code.
 * io/chb-image-file.h makes one. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Pixels on the longer side: 300 to the inch at the size of a printed portrait. */
#define CHB_IMAGE_SIDE 512

/* Looks at its header and its length only. An empty code passes. */
gboolean chb_image_check (const char *code, GError **error);

/* An image surface; NULL if the code is empty or spoilt. */
cairo_surface_t *chb_image_decode (const char *code);
/* The same, scaled down if its longer side has more pixels than @side. */
cairo_surface_t *chb_image_decode_within (const char *code, int side);

/* A "data:" address; NULL if the code is empty or does not pass the check. */
char *chb_image_to_uri (const char *code);

/* Its width for a height of 1, within the proportions that a frame may have. */
double chb_image_frame_aspect (cairo_surface_t *image);

/* Covers @box, undistorted. What is cut from a tall picture comes mostly off its foot, to spare a face. */
void chb_image_paint (cairo_surface_t *image, cairo_t *cr, cairo_rectangle_t box);

/* A map or a bout's picture as it is printed: drawn once, and kept without the records that it came from. */
#pragma once

#include "drawing/chb-map.h"
#include "drawing/figures/chb-bout-drawing.h"

#define CHB_PRINTED_MAP_WIDTH 480.0 /* points */

/* A recording surface. It gives @subject its palette and its size. */
cairo_surface_t *chb_printed_map_new (const ChbPicture *picture, ChbPictureInput subject);
/* The same for the climax of a step. */
cairo_surface_t *chb_printed_map_new_for_bout (const ChbBoutDrawing *drawing, int step);
/* At the origin, @width wide. Returns its height, and draws nothing if @cr is NULL. */
double chb_printed_map_draw (cairo_surface_t *map, cairo_t *cr, double width);
/* A "data:" address that holds it as PNG. */
char *chb_printed_map_to_uri (cairo_surface_t *map);
/* The same for an image surface, which it takes. */
char *chb_printed_image_to_uri (cairo_surface_t *image);

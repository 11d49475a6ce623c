/* A map as it is printed: drawn once, and kept without the records that it came from. */
#pragma once

#include "drawing/chb-map.h"

#define CHB_PLATE_WIDTH 480.0 /* points */

/* A recording surface. The plate gives @subject its palette and its size. */
cairo_surface_t *chb_plate_engrave (const ChbPicture *picture, ChbSubject subject);
/* At the origin, @width wide. Returns its height, and draws nothing if @cr is NULL. */
double chb_plate_print (cairo_surface_t *plate, cairo_t *cr, double width);
/* A "data:" address that holds it as PNG. */
char *chb_plate_to_uri (cairo_surface_t *plate);

/* Where a design's charges stand, and how its ordinaries make room for each other. */
#pragma once

#include <cairo.h>

#include "rules/heraldry/chb-design.h"

/* The room for one charge, by its middle. */
typedef struct
{
  double x, y, width, height;
  double degrees;
} ChbChargePlace;

/* Takes a group from where it would be alone on the shield to where a chief or a bordure leaves it room. */
cairo_matrix_t chb_layout_frame (const ChbPanel *panel, const ChbChargeGroup *group);
/* Of ChbChargePlace, within the group's frame. */
GArray *chb_layout_places (const ChbPanel *panel, const ChbChargeGroup *group);
/* Staggered rows that cover the shield and run past it. */
GArray *chb_layout_strewn (double pitch, double size);
/* Around the edge of the shield, each turned as if it stood on the edge. */
GArray *chb_layout_orle (int count, double inset, double size);

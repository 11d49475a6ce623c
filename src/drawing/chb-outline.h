/* The outlines that shields are painted with. Where parts of one overlap, they make a hole. */
#pragma once

#include <cairo.h>

#include "rules/heraldry/chb-charges.h"

typedef struct
{
  double x, y;
} ChbOutlinePoint;

typedef GArray ChbOutline;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbOutline, g_array_unref)

/* @path has SVG's M, L, Q, C and Z, and "O x y radius" for a circle. @copies is as for a ChbStroke. */
ChbOutline *chb_outline_new (const char *path, int copies);

/* @matrix may be NULL. */
void chb_outline_add (ChbOutline *self, const ChbOutline *other, const cairo_matrix_t *matrix);
/* The same, with a straight line across any gap. */
void chb_outline_continue (ChbOutline *self, const ChbOutline *other, const cairo_matrix_t *matrix);
void chb_outline_close (ChbOutline *self);
void chb_outline_transform (ChbOutline *self, const cairo_matrix_t *matrix);
cairo_rectangle_t chb_outline_bounds (const ChbOutline *self);

/* Adds it to the current path. */
void chb_outline_trace (const ChbOutline *self, cairo_t *cr);
/* As the "d" of an SVG path. */
void chb_outline_append_svg (const ChbOutline *self, GString *out);

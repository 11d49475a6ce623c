/* The manner of the moving pictures, which is a manuscript's: flat colours within a dark outline.
 *
 * A horse is 100 units high at the withers, and the ground is at 0, with y running down. Figures face right.
 * Angles are in degrees from straight down, so that 90 is ahead and 180 is up. Hues are 0xRRGGBB. */
#pragma once

#include "drawing/chb-outline.h"

#define CHB_PEN_WIDTH 1.25

#define CHB_HUE_INK 0x241A14U
#define CHB_HUE_GOLD 0xE9B72FU
#define CHB_HUE_STEEL 0xD3DAE0U
#define CHB_HUE_WOOD 0xB98A4EU
#define CHB_HUE_LEATHER 0x6B3A1EU
#define CHB_HUE_BLOOD 0xC01F28U
#define CHB_HUE_VELLUM 0xFBF3DCU

typedef ChbOutlinePoint ChbPoint;

static inline double
chb_mix (double from, double to, double share)
{
  return from + (to - from) * share;
}

/* How far @time has come from @start to @end, from 0 to 1. */
static inline double
chb_progress (double time, double start, double end)
{
  return CLAMP ((time - start) / (end - start), 0, 1);
}

static inline double
chb_ease (double share)
{
  return share * share * (3 - 2 * share);
}

static inline double
chb_ease_out (double share)
{
  return 1 - (1 - share) * (1 - share);
}

/* Moves a struct that holds only doubles a share of the way toward another. */
#define CHB_BLEND(pose, toward, share)                                                                       \
  chb_blend ((double *) (pose), (const double *) (toward), sizeof *(pose) / sizeof (double), (share))
void chb_blend (double *numbers, const double *toward, gsize count, double share);
/* From 0 to 1, and always the same for the same two. */
double chb_scatter (int index, int salt);
guint32 chb_hue_mix (guint32 from, guint32 to, double share);

ChbPoint chb_point_reach (ChbPoint from, double angle, double length);
/* About the origin. A positive turn is clockwise: it tips a figure forward. */
ChbPoint chb_point_turn (ChbPoint point, double degrees);
ChbPoint chb_point_mix (ChbPoint from, ChbPoint to, double share);
double chb_point_angle (ChbPoint from, ChbPoint to);

/* Saves @cr, and moves and turns it. */
void chb_pen_enter (cairo_t *cr, ChbPoint origin, double degrees);
void chb_pen_dip (cairo_t *cr, guint32 hue, double alpha);
/* Adds to the current path. @path is as for chb_outline_new(). */
void chb_pen_trace (cairo_t *cr, const char *path);
/* A smooth shape around a line of points, with a radius at each. */
void chb_pen_trace_limb (cairo_t *cr, const ChbPoint *points, const double *radii, int count);
/* These three use up the current path. */
void chb_pen_outline (cairo_t *cr);
void chb_pen_paint (cairo_t *cr, guint32 hue);
void chb_pen_stroke (cairo_t *cr, guint32 hue, double alpha, double width);

/* With an outline; without one; and only a line. */
void chb_pen_shape (cairo_t *cr, const char *path, guint32 hue);
void chb_pen_patch (cairo_t *cr, const char *path, guint32 hue, double alpha);
void chb_pen_line (cairo_t *cr, const char *path, guint32 hue, double width);

#include "drawing/figures/chb-pen.h"

#include <math.h>

#define RADIANS (G_PI / 180)
#define MOST_POINTS 10

void
chb_blend (double *numbers, const double *toward, gsize count, double share)
{
  for (gsize i = 0; i < count; i++)
    numbers[i] = chb_mix (numbers[i], toward[i], share);
}

double
chb_scatter (int index, int salt)
{
  double wave = 9973 * sin (index * 17.31 + salt * 5.77 + 1);

  return wave - floor (wave);
}

guint32
chb_hue_mix (guint32 from, guint32 to, double share)
{
  guint32 hue = 0;

  for (int shift = 0; shift < 24; shift += 8)
    hue |= (guint32) chb_mix (from >> shift & 0xFF, to >> shift & 0xFF, share) << shift;
  return hue;
}

ChbPoint
chb_point_reach (ChbPoint from, double angle, double length)
{
  return (ChbPoint){ from.x + length * sin (angle * RADIANS), from.y + length * cos (angle * RADIANS) };
}

ChbPoint
chb_point_turn (ChbPoint point, double degrees)
{
  double sine = sin (degrees * RADIANS), cosine = cos (degrees * RADIANS);

  return (ChbPoint){ point.x * cosine - point.y * sine, point.x * sine + point.y * cosine };
}

ChbPoint
chb_point_mix (ChbPoint from, ChbPoint to, double share)
{
  return (ChbPoint){ chb_mix (from.x, to.x, share), chb_mix (from.y, to.y, share) };
}

double
chb_point_angle (ChbPoint from, ChbPoint to)
{
  return atan2 (to.x - from.x, to.y - from.y) / RADIANS;
}

void
chb_pen_enter (cairo_t *cr, ChbPoint origin, double degrees)
{
  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_rotate (cr, degrees * RADIANS);
}

void
chb_pen_dip (cairo_t *cr, guint32 hue, double alpha)
{
  cairo_set_source_rgba (cr, (hue >> 16) / 255.0, (hue >> 8 & 0xFF) / 255.0, (hue & 0xFF) / 255.0, alpha);
}

void
chb_pen_trace (cairo_t *cr, const char *path)
{
  g_autoptr (ChbOutline) outline = chb_outline_new (path, 1);

  chb_outline_trace (outline, cr);
}

void
chb_pen_trace_limb (cairo_t *cr, const ChbPoint *points, const double *radii, int count)
{
  ChbPoint ring[2 * MOST_POINTS + 2], start;
  int size = 2 * count + 2;

  g_return_if_fail (count >= 2 && count <= MOST_POINTS);

  for (int i = 0; i < count; i++)
    {
      double along = chb_point_angle (points[MAX (i - 1, 0)], points[MIN (i + 1, count - 1)]);

      ring[i] = chb_point_reach (points[i], along + 90, radii[i]);
      ring[2 * count - i] = chb_point_reach (points[i], along - 90, radii[i]);
      if (i == 0)
        ring[size - 1] = chb_point_reach (points[i], along, -radii[i]);
      if (i == count - 1)
        ring[count] = chb_point_reach (points[i], along, radii[i]);
    }
  start = chb_point_mix (ring[size - 1], ring[0], 0.5);
  cairo_move_to (cr, start.x, start.y);
  for (int i = 0; i < size; i++)
    {
      ChbPoint end = chb_point_mix (ring[i], ring[(i + 1) % size], 0.5);
      ChbPoint first = chb_point_mix (start, ring[i], 0.75), second = chb_point_mix (end, ring[i], 0.75);

      cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
      start = end;
    }
  cairo_close_path (cr);
}

void
chb_pen_stroke (cairo_t *cr, guint32 hue, double alpha, double width)
{
  chb_pen_dip (cr, hue, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
chb_pen_outline (cairo_t *cr)
{
  chb_pen_stroke (cr, CHB_HUE_INK, 1, CHB_PEN_WIDTH);
}

void
chb_pen_paint (cairo_t *cr, guint32 hue)
{
  chb_pen_dip (cr, hue, 1);
  cairo_fill_preserve (cr);
  chb_pen_outline (cr);
}

void
chb_pen_shape (cairo_t *cr, const char *path, guint32 hue)
{
  chb_pen_trace (cr, path);
  chb_pen_paint (cr, hue);
}

void
chb_pen_patch (cairo_t *cr, const char *path, guint32 hue, double alpha)
{
  chb_pen_trace (cr, path);
  chb_pen_dip (cr, hue, alpha);
  cairo_fill (cr);
}

void
chb_pen_line (cairo_t *cr, const char *path, guint32 hue, double width)
{
  chb_pen_trace (cr, path);
  chb_pen_stroke (cr, hue, 1, width);
}

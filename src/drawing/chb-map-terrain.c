#include "drawing/chb-map-terrain.h"

#include <math.h>

#define SYMBOL_SPACING 2.0 /* inches */

static const ChbInk tints[] = {
  [CHB_COVER_GENTLE_HILL] = { 0.72, 0.56, 0.25, 1 }, [CHB_COVER_STEEP_HILL] = { 0.62, 0.4, 0.17, 1 },
  [CHB_COVER_WOODS] = { 0.18, 0.52, 0.22, 1 },       [CHB_COVER_ROUGH] = { 0.55, 0.52, 0.46, 1 },
  [CHB_COVER_MARSH] = { 0.2, 0.56, 0.54, 1 },        [CHB_COVER_FORD] = { 0.25, 0.52, 0.85, 1 },
};

/* The tint made darker, or lighter on a dark map, to stand out from the area's fill. */
static ChbInk
symbol_ink (const ChbMap *self, ChbInk tint)
{
  double base = self->is_dark ? 0.3 : 0;

  return (ChbInk){ base + 0.7 * tint.red, base + 0.7 * tint.green, base + 0.7 * tint.blue, 0.85 };
}

static void
add_stroke (cairo_t *cr, double x, double y, double across, double down)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, across, down);
}

/* Centred on (@x, @y) in pixels, and reaching @r to either side. */
static void
trace_symbol (cairo_t *cr, ChbCover cover, double x, double y, double r)
{
  cairo_new_sub_path (cr);
  switch (cover)
    {
    case CHB_COVER_WOODS:
      cairo_arc (cr, x, y - 0.2 * r, 0.85 * r, G_PI_2, 5 * G_PI_2);
      cairo_rel_line_to (cr, 0, 0.7 * r);
      break;
    case CHB_COVER_ROUGH:
      cairo_rectangle (cr, x - 0.7 * r, y, 0.3 * r, 0.3 * r);
      cairo_rectangle (cr, x + 0.4 * r, y - 0.6 * r, 0.15 * r, 0.15 * r);
      break;
    case CHB_COVER_MARSH:
      add_stroke (cr, x - r, y + 0.5 * r, 2 * r, 0);
      for (int i = -1; i <= 1; i++)
        add_stroke (cr, x + 0.3 * i * r, y + 0.5 * r, 0.4 * i * r, (i == 0 ? -1.2 : -0.8) * r);
      break;
    case CHB_COVER_FORD:
      cairo_move_to (cr, x - 1.2 * r, y);
      cairo_curve_to (cr, x - 0.3 * r, y - 1.3 * r, x + 0.3 * r, y + 1.3 * r, x + 1.2 * r, y);
      break;
    case CHB_COVER_GENTLE_HILL:
    case CHB_COVER_STEEP_HILL:
      break;
    }
}

/* The symbols stand on a staggered lattice that belongs to the table, so that areas join without a seam. */
static void
trace_symbols (const ChbMap *self, ChbCover cover, cairo_rectangle_t area)
{
  for (int row = (int) ceil (area.y / SYMBOL_SPACING - 0.3);
       (row + 0.3) * SYMBOL_SPACING < area.y + area.height; row++)
    {
      double shift = row % 2 == 0 ? 0.3 : 0.7;

      for (int column = (int) ceil (area.x / SYMBOL_SPACING - shift);
           (column + shift) * SYMBOL_SPACING < area.x + area.width; column++)
        {
          ChbMapPoint at = chb_map_to_pixels (
              self, (ChbMapPoint){ (column + shift) * SYMBOL_SPACING, (row + 0.3) * SYMBOL_SPACING });

          trace_symbol (self->cr, cover, at.x, at.y, 0.45 * self->scale);
        }
    }
}

/* Contours, which are closer on a steep hill and rounder towards the top. */
static void
trace_contours (const ChbMap *self, cairo_rectangle_t area, int count)
{
  double half = MIN (area.width, area.height) / 2;

  for (int i = 0; i < count; i++)
    {
      double inset = 0.3 + half * i / (count + 0.5), radius = MIN (half - inset, 1 + 1.5 * inset);

      cairo_new_sub_path (self->cr);
      for (int corner = 0; corner < 4 && radius > 0; corner++)
        {
          double in = inset + radius;
          ChbMapPoint at =
              chb_map_to_pixels (self, (ChbMapPoint){ area.x + (corner % 3 == 0 ? area.width - in : in),
                                                      area.y + (corner < 2 ? area.height - in : in) });

          cairo_arc (self->cr, at.x, at.y, radius * self->scale, corner * G_PI_2, (corner + 1) * G_PI_2);
        }
      cairo_close_path (self->cr);
    }
}

void
chb_map_paint_cover (const ChbMap *self, ChbCover cover, const cairo_rectangle_t *areas, guint n_areas)
{
  ChbInk wash = tints[cover];

  cairo_new_path (self->cr);
  for (guint i = 0; i < n_areas; i++)
    {
      ChbMapPoint corner = chb_map_to_pixels (self, (ChbMapPoint){ areas[i].x, areas[i].y });

      cairo_rectangle (self->cr, corner.x, corner.y, areas[i].width * self->scale,
                       areas[i].height * self->scale);
    }
  wash.alpha = cover == CHB_COVER_WOODS ? 0.4 : 0.27;
  chb_ink_use (self->cr, wash);
  cairo_fill (self->cr);
  for (guint i = 0; i < n_areas; i++)
    if (cover == CHB_COVER_GENTLE_HILL || cover == CHB_COVER_STEEP_HILL)
      trace_contours (self, areas[i], cover == CHB_COVER_STEEP_HILL ? 5 : 2);
    else
      trace_symbols (self, cover, areas[i]);
  chb_map_stroke (self, symbol_ink (self, tints[cover]), CLAMP (self->scale / 9, 0.7, 1.6), 0);
}

void
chb_map_paint_fence (const ChbMap *self, ChbFence fence, ChbMapPoint from, ChbMapPoint to)
{
  ChbMapPoint start = chb_map_to_pixels (self, from);
  double length = hypot (to.x - from.x, to.y - from.y) * self->scale, half = MAX (1.5, 0.22 * self->scale);
  int parts = MAX (1, (int) round (length / (2.2 * half)));
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_translate (cr, start.x, start.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_new_path (cr);
  if (fence == CHB_FENCE_HEDGE)
    {
      for (int i = 0; i < parts; i++)
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, (i + 0.5) * length / parts, 0, 1.45 * half, 0, 2 * G_PI);
        }
      chb_ink_use (cr, symbol_ink (self, tints[CHB_COVER_WOODS]));
      cairo_fill (cr);
    }
  else if (fence == CHB_FENCE_WALL)
    {
      for (int i = 0; i < parts; i++)
        cairo_rectangle (cr, i * length / parts, -half, length / parts, 2 * half);
      chb_ink_use (cr, (ChbInk){ 0.68, 0.67, 0.64, 1 });
      cairo_fill_preserve (cr);
      chb_map_stroke (self, (ChbInk){ 0.25, 0.25, 0.25, 1 }, 0.7, 0);
    }
  else
    {
      for (int post = 0; post < 2; post++)
        cairo_rectangle (cr, post * length - half / 2, -half, half, 2 * half);
      chb_ink_use (cr, self->subject->palette.text);
      cairo_fill (cr);
      cairo_rotate (cr, fence == CHB_FENCE_OPEN_GATE ? -1.2 : 0);
      add_stroke (cr, 0, 0, length, 0);
      chb_map_stroke (self, symbol_ink (self, (ChbInk){ 0.9, 0.5, 0.1, 1 }), half, 0);
    }
  cairo_restore (cr);
}

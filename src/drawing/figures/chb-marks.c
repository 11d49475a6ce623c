#include "drawing/figures/chb-marks.h"

#include <math.h>

#define N_RAYS 9
#define N_SPLINTERS 11
#define N_PUFFS 4
#define DUST_HUE 0xF6EBCBU

/* Of something that is thrown up by @rise, and comes to rest at @rest. */
static ChbPoint
fly (ChbPoint from, ChbPoint rest, double rise, double age)
{
  double falling = chb_progress (age, 0.5, 1);

  return (ChbPoint){ chb_mix (from.x, rest.x, chb_ease_out (age)),
                     chb_mix (from.y - rise * chb_ease_out (chb_progress (age, 0, 0.5)), rest.y,
                              falling * falling) };
}

void
chb_mark_shadow (cairo_t *cr, double x, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, 2);
  cairo_scale (cr, radius, 4.5);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
  chb_pen_dip (cr, CHB_HUE_INK, 0.16);
  cairo_fill (cr);
}

void
chb_mark_dust (cairo_t *cr, ChbPoint at, double strides, double strength)
{
  for (int i = 0; i < N_PUFFS && strength > 0.05; i++)
    {
      double cycle = strides + (double) i / N_PUFFS, age = cycle - floor (cycle);
      double x = at.x - 60 * age, y = at.y - 3 - 10 * age, radius = 3 + 7 * age;

      cairo_arc (cr, x - radius, y + 1, 0.7 * radius, G_PI_2, 1.7 * G_PI);
      cairo_arc (cr, x, y - 1, radius, 1.1 * G_PI, 1.95 * G_PI);
      cairo_arc (cr, x + radius, y + 1, 0.7 * radius, 1.5 * G_PI, 2.5 * G_PI);
      chb_pen_dip (cr, DUST_HUE, 0.8 * strength * (1 - age));
      cairo_fill (cr);
    }
}

void
chb_mark_blow (cairo_t *cr, ChbPoint at, double radius, double age, gboolean wounds)
{
  double size = radius * (1 + 0.9 * (1 - age) * (1 - age));

  for (int inner = 0; inner < 2; inner++)
    {
      for (int i = 0; i < 2 * N_RAYS; i++)
        {
          double length = size * (i % 2 ? 0.42 : 0.75 + 0.45 * chb_scatter (i, 3)) * (inner ? 0.52 : 1);
          ChbPoint point = chb_point_reach (at, 180.0 * i / N_RAYS + 20 * age, length);

          cairo_line_to (cr, point.x, point.y);
        }
      cairo_close_path (cr);
      chb_pen_dip (cr, inner ? CHB_HUE_VELLUM : wounds ? CHB_HUE_BLOOD : CHB_HUE_GOLD, 1);
      cairo_fill_preserve (cr);
      chb_pen_stroke (cr, CHB_HUE_INK, inner ? 0 : 1, 0.8);
    }
}

void
chb_mark_splinters (cairo_t *cr, ChbPoint from, double age, int salt, const ChbLivery *livery)
{
  const guint32 hues[] = { CHB_HUE_VELLUM, livery->field, livery->trim };

  for (int i = 0; i < N_SPLINTERS; i++)
    {
      ChbPoint rest = { from.x + 170 * ((i + 0.5) / N_SPLINTERS - 0.5), 2 + 14 * chb_scatter (i, salt) };
      double length = 4 + 6 * chb_scatter (i, salt + 1), spin = 500 * (chb_scatter (i, salt + 2) - 0.5);

      chb_pen_enter (cr, fly (from, rest, 78 * chb_scatter (i, salt + 3) - 14, age), spin * (1.06 - age));
      cairo_move_to (cr, -length, 0);
      cairo_line_to (cr, -1, -1.7);
      cairo_line_to (cr, length, -0.4);
      cairo_line_to (cr, 2, 1.5);
      cairo_close_path (cr);
      chb_pen_dip (cr, hues[i % 3], 1);
      cairo_fill_preserve (cr);
      chb_pen_stroke (cr, CHB_HUE_INK, 1, 0.7);
      cairo_restore (cr);
    }
}

void
chb_mark_lance_head (cairo_t *cr, ChbPoint from, int facing, double age, const ChbLivery *livery)
{
  double half = (CHB_LANCE_REACH - CHB_LANCE_STUMP) / 2.0;
  double angle = 90 - 32 * chb_ease_out (chb_progress (age, 0, 0.5)) - 150 * chb_progress (age, 0.5, 1);
  ChbPoint middle = fly ((ChbPoint){ half, from.y }, (ChbPoint){ half - 30, 13 }, 46, age);

  chb_pen_enter (cr, (ChbPoint){ from.x, 0 }, 0);
  cairo_scale (cr, facing, 1);
  chb_weapon_shape_draw (CHB_SHAPE_LANCE_HEAD, cr, chb_point_reach (middle, angle, -half), angle, livery);
  cairo_restore (cr);
}

void
chb_mark_split_shield (cairo_t *cr, ChbPoint from, double age, ChbLivery *livery)
{
  for (int half = -1; half <= 1; half += 2)
    {
      static const char crack[] = "M2 -21 L-3 -9 3 0 -2 9 0 21";

      chb_pen_enter (cr, fly (from, (ChbPoint){ from.x + 40 * half, 2 }, 40 - 10 * half, age),
                     78 * half * age);
      cairo_save (cr);
      chb_pen_trace (cr, crack);
      cairo_line_to (cr, 24 * half, 24);
      cairo_line_to (cr, 24 * half, -24);
      cairo_clip (cr);
      chb_livery_draw_shield (livery, cr, 42);
      cairo_restore (cr);
      chb_pen_line (cr, crack, CHB_HUE_INK, CHB_PEN_WIDTH);
      cairo_restore (cr);
    }
}

void
chb_mark_drop (cairo_t *cr, ChbPoint at, double size)
{
  chb_pen_enter (cr, at, 0);
  cairo_scale (cr, size / 14, size / 14);
  chb_pen_shape (cr, "M0 -8 C2 -3 5 -1 5 2.4 C5 8.6 -5 8.6 -5 2.4 C-5 -1 -2 -3 0 -8 Z", CHB_HUE_BLOOD);
  cairo_restore (cr);
}

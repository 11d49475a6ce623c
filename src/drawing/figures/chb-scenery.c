#include "drawing/figures/chb-scenery.h"

#include <math.h>

#include "drawing/figures/chb-arena.h"

#define HORIZON (-44)
#define STAND_REACH 96
#define BAY 24 /* between two of the stand's posts, or the fence's */

#define RED 0xC0392FU
#define BLUE 0x2F5FA8U
#define GREEN 0x4F8A45U
#define STONE 0xC9BFB0U

typedef struct
{
  guint32 zenith, sky, haze, turf, sand, band;
} Light;

static const Light day = { 0xBFD9E6, 0xFAF0D4, 0xF6EDD3, 0xA9C47C, 0xE6D09B, CHB_HUE_VELLUM };
static const Light evening = { 0x16204A, 0x6A6A9C, 0x565C8C, 0x4C6C5C, 0x8E8272, 0x1B1C2A };

typedef struct
{
  const ChbArena *arena;
  cairo_t *cr;
  const Light *light;
  double haze; /* how much of it lies before what is being painted */
} Painter;

static const guint32 gay_hues[] = { RED, BLUE, CHB_HUE_GOLD, GREEN, 0x7A3E8C };

static guint32
gay_hue (int index)
{
  return gay_hues[(guint) index % G_N_ELEMENTS (gay_hues)];
}

static void
paint (const Painter *self, guint32 hue)
{
  chb_pen_dip (self->cr, chb_hue_mix (hue, self->light->haze, self->haze), 1);
  cairo_fill_preserve (self->cr);
  chb_pen_stroke (self->cr, chb_hue_mix (CHB_HUE_INK, self->light->haze, self->haze + 0.08), 1, 0.6);
}

static void
shape (const Painter *self, const char *path, guint32 hue)
{
  chb_pen_trace (self->cr, path);
  paint (self, hue);
}

static void
fill_between (const Painter *self, double top, double bottom, guint32 hue)
{
  cairo_rectangle (self->cr, -self->arena->reach, top, 2 * self->arena->reach, bottom - top);
  chb_pen_dip (self->cr, hue, 1);
  cairo_fill (self->cr);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, guint32 hue)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, (hue >> 16) / 255.0, (hue >> 8 & 0xFF) / 255.0,
                                    (hue & 0xFF) / 255.0);
}

static void
draw_sky (const Painter *self)
{
  const ChbArena *arena = self->arena;
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, arena->top, 0, -110);
  double depth = -150 - arena->top;
  int count = (int) MIN (400, arena->reach * depth / (arena->is_dark ? 900 : 8000));

  add_stop (gradient, 0, self->light->zenith);
  add_stop (gradient, 1, self->light->sky);
  cairo_set_source (self->cr, gradient);
  cairo_paint (self->cr);
  cairo_pattern_destroy (gradient);
  for (int i = 0; i < count; i++)
    {
      double size = 0.6 + 0.6 * chb_scatter (i, 2);

      chb_pen_enter (self->cr,
                     (ChbPoint){ arena->reach * (2 * (i + 0.5) / count - 1),
                                 arena->top + 14 + (depth - 30) * chb_scatter (i, 1) },
                     0);
      cairo_scale (self->cr, size, size);
      if (arena->is_dark)
        chb_pen_patch (self->cr, "M0 -3 L0.7 -0.7 3 0 0.7 0.7 0 3 -0.7 0.7 -3 0 -0.7 -0.7 Z", CHB_HUE_GOLD,
                       0.8);
      else
        chb_pen_patch (self->cr,
                       "M-38 6 C-40 -2 -30 -6 -23 -3 C-22 -14 -6 -17 0 -8 C6 -14 19 -11 20 -2 "
                       "C28 -6 38 -1 37 6 Z",
                       0xFFFFFF, 0.55);
      cairo_restore (self->cr);
    }
}

static void
draw_hills (const Painter *self, double height, double length, double shift, guint32 hue)
{
  int reach = (int) self->arena->reach + 12;

  cairo_move_to (self->cr, -reach, 0);
  for (int x = -reach; x < reach + 6; x += 6)
    cairo_line_to (self->cr, x,
                   HORIZON
                       - height * (0.62 + 0.28 * sin (x / length + shift) + 0.1 * sin (2.7 * x / length)));
  cairo_line_to (self->cr, reach + 6, 0);
  paint (self, hue);
}

static void
draw_castle (const Painter *self, ChbPoint at)
{
  chb_pen_enter (self->cr, at, 0);
  shape (self,
         "M-44 30 L-44 -16 -38 -16 -38 -12 -32 -12 -32 -16 -26 -16 -26 -12 26 -12 26 -16 32 -16 32 -12 "
         "38 -12 38 -16 44 -16 44 30 Z",
         STONE);
  shape (self,
         "M-16 30 L-16 -46 -10 -46 -10 -41 -4 -41 -4 -46 4 -46 4 -41 10 -41 10 -46 16 -46 16 30 Z "
         "M-56 30 L-56 -26 -42 -26 -42 30 Z M42 30 L42 -26 56 -26 56 30 Z",
         STONE);
  shape (self, "M-59 -26 L-49 -46 -39 -26 Z M39 -26 L49 -46 59 -26 Z M0 -46 L0 -66 16 -62 0.6 -57 Z", RED);
  shape (self,
         "M-8 -24 L-8 -32 -5 -32 -5 -24 Z M5 -24 L5 -32 8 -32 8 -24 Z M-50 -10 L-50 -18 -48 -18 -48 -10 Z "
         "M48 -10 L48 -18 50 -18 50 -10 Z M-5 10 L-5 -4 C-5 -11 5 -11 5 -4 L5 10 Z",
         self->arena->is_dark ? 0xFFE070U : 0x5A4A40U);
  cairo_restore (self->cr);
}

static void
draw_pavilion (const Painter *self, double x, int index)
{
  double size = 0.85 + 0.25 * chb_scatter (index, 5);

  chb_pen_enter (self->cr, (ChbPoint){ x, HORIZON + 3 }, 0);
  cairo_scale (self->cr, size, size);
  shape (self, "M-28 0 L-23 -36 C-12 -44 -5 -52 0 -64 C5 -52 12 -44 23 -36 L28 0 Z", 0xFFFDF4);
  shape (self,
         "M-21 0 L-17 -36 0 -64 -10 -36 -12 0 Z M21 0 L17 -36 0 -64 10 -36 12 0 Z M-3.4 -36 L0 -64 3.4 -36 Z "
         "M0 -64 L0 -80 17 -77 10 -75 16 -72 0.6 -71 Z",
         gay_hue (index));
  shape (self, "M-7 0 C-3 -9 -1 -18 0 -29 C1 -18 3 -9 7 0 Z", self->arena->is_dark ? 0xFFE070U : 0x5A4A40U);
  shape (self,
         "M-24 -37 L24 -37 24 -32 20 -29 16 -32 12 -29 8 -32 4 -29 0 -32 -4 -29 -8 -32 -12 -29 -16 -32 "
         "-20 -29 -24 -32 Z",
         CHB_HUE_GOLD);
  cairo_restore (self->cr);
}

static void
draw_onlooker (const Painter *self, ChbPoint at, int index, gboolean is_crowned)
{
  static const char *const headgear[] = { "M-4 -14 C-5 -21 5 -21 4 -14 C2 -17 -2 -17 -4 -14 Z",
                                          "M-5 -8 C-7 -22 7 -22 5 -8 L3.4 -15 -3.4 -15 Z",
                                          "M-5 -16 L-1 -23 5 -16 Z" };
  int kind = (int) (3 * chb_scatter (index, 8));

  chb_pen_enter (self->cr, at, 14 * (chb_scatter (index, 7) - 0.5));
  shape (self, "M-6.4 4 C-7 -12 7 -12 6.4 4 Z", gay_hue ((int) (5 * chb_scatter (index, 6))));
  shape (self, "O0 -13 3.9", 0xF0C8A4);
  if (is_crowned)
    shape (self, "M-4 -15.4 L-5 -22 -2.2 -19 0 -23 2.2 -19 5 -22 4 -15.4 Z", CHB_HUE_GOLD);
  else
    shape (self, headgear[kind], kind == 0 ? CHB_HUE_LEATHER : kind == 1 ? 0xFFFDF4 : gay_hue (index));
  cairo_restore (self->cr);
}

static void
draw_stand (const Painter *self)
{
  cairo_t *cr = self->cr;

  chb_pen_enter (cr, (ChbPoint){ 0, HORIZON + 3 }, 0);
  cairo_rectangle (cr, -STAND_REACH, -68, 2 * STAND_REACH, 68);
  paint (self, 0x9A8468);
  for (int i = -7; i <= 7; i++)
    draw_onlooker (self, (ChbPoint){ 12.2 * i, -30 }, i + 7, i == 0);
  for (int x = -STAND_REACH; x < STAND_REACH; x += BAY)
    {
      int bay = (x + STAND_REACH) / BAY;

      chb_pen_enter (cr, (ChbPoint){ x, 0 }, 0);
      shape (self, "M0 0 L0 -29 24 -29 24 0 Z", bay % 2 ? RED : BLUE);
      shape (self, "M12 -23 L18 -15 12 -7 6 -15 Z", CHB_HUE_GOLD);
      for (int stripe = 0; stripe < 2; stripe++)
        {
          double left = x + 12 * stripe;

          cairo_move_to (cr, 0.88 * left - x, -82);
          cairo_line_to (cr, 0.88 * (left + 12) - x, -82);
          cairo_arc (cr, 1.05 * (left + 6) - x, -64, 6.3, 0, G_PI);
          cairo_close_path (cr);
          paint (self, stripe ? 0xFFFDF4 : RED);
        }
      cairo_restore (cr);
    }
  shape (self,
         "M-84 -82 L-84 -106 -64 -102 -72 -100 -65 -96 -83.4 -95 Z M84 -82 L84 -106 104 -102 96 -100 "
         "103 -96 84.6 -95 Z",
         BLUE);
  cairo_restore (cr);
}

/* The common people stand behind it. */
static void
draw_fence (const Painter *self)
{
  int count = (int) (self->arena->reach - STAND_REACH) / 12 + 1;

  for (int side = -1; side <= 1; side += 2)
    {
      for (int i = 1; i <= count; i++)
        if (chb_scatter (i, side) < 0.72)
          draw_onlooker (self,
                         (ChbPoint){ side * (STAND_REACH + 12 * i), HORIZON - 8 + 3 * chb_scatter (i, 4) },
                         40 + side * i, FALSE);
      for (int x = STAND_REACH; x < self->arena->reach; x += BAY)
        {
          cairo_rectangle (self->cr, side * x, HORIZON - 8, side * BAY, 12);
          paint (self, x / BAY % 2 ? 0xFFFDF4 : CHB_HUE_GOLD);
        }
    }
}

static void
draw_ground (const Painter *self)
{
  const ChbArena *arena = self->arena;
  int count = (int) MIN (600, arena->reach * (arena->band + 10) / 130);

  fill_between (self, HORIZON + 4, arena->band + 1, self->light->turf);
  fill_between (self, -22, 15, self->light->sand);
  for (int i = 0; i < count; i++)
    {
      double x = arena->reach * (2 * (i + chb_scatter (i, 9)) / count - 1), depth = chb_scatter (i, 10);

      chb_pen_enter (self->cr, (ChbPoint){ x, i % 2 ? 18 + depth * (arena->band - 18) : -21 - 12 * depth },
                     0);
      chb_pen_line (self->cr, "M-1 0 L-3.4 -4 M0 0 L0 -6 M1 0 L3.4 -4.4",
                    chb_hue_mix (self->light->turf, 0x1E4020, 0.4), 0.7);
      if (i % 5 == 0)
        chb_pen_patch (self->cr, "O0 -6.4 1.4", i % 3 ? 0xFFFDF4 : RED, arena->is_dark ? 0.5 : 0.9);
      cairo_restore (self->cr);
      cairo_move_to (self->cr, x, -18 + 30 * chb_scatter (i, 11));
      cairo_rel_line_to (self->cr, 3 + 9 * depth, 0);
      chb_pen_stroke (self->cr, CHB_HUE_LEATHER, 0.16, 0.8);
    }
}

void
chb_scenery_draw (const ChbPictureInput *subject, cairo_t *cr)
{
  ChbArena arena = chb_arena_begin (subject, cr, NULL);
  Painter painter = { &arena, cr, arena.is_dark ? &evening : &day, 0.72 };

  draw_sky (&painter);
  draw_hills (&painter, 92, 120, 3.6, 0x5E86A8);
  painter.haze = 0.62;
  draw_castle (&painter, (ChbPoint){ -236, -116 });
  draw_hills (&painter, 76, 105, 3.9, GREEN);
  painter.haze = 0.52;
  for (int i = 0; 150 + 74 * i < arena.reach + 30; i++)
    {
      draw_pavilion (&painter, 150 + 74 * i, i);
      if (i != 1)
        draw_pavilion (&painter, -150 - 80 * i, i + 3);
    }
  draw_stand (&painter);
  draw_fence (&painter);
  draw_ground (&painter);
  fill_between (&painter, arena.band, arena.band + CHB_BAND_HEIGHT + 1, painter.light->band);
  fill_between (&painter, arena.band, arena.band + 2, CHB_HUE_GOLD);
  fill_between (&painter, arena.band - 0.6, arena.band, CHB_HUE_INK);
}

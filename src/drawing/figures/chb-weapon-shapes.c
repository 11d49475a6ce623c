#include "drawing/figures/chb-weapon-shapes.h"

#define STRIPE 11
#define LANCE_BUTT (-34)

static double
lance_radius (double along)
{
  return along < 0 ? 2.4 : chb_mix (3.3, 1.6, along / CHB_LANCE_REACH);
}

static void
trace_shaft (cairo_t *cr, double from, double to)
{
  cairo_move_to (cr, from, -lance_radius (from));
  cairo_line_to (cr, to, -lance_radius (to));
  cairo_line_to (cr, to, lance_radius (to));
  cairo_line_to (cr, from, lance_radius (from));
  cairo_close_path (cr);
}

/* Painted in a spiral of its owner's colours. */
static void
draw_shaft (cairo_t *cr, double from, double to, const ChbLivery *livery)
{
  gboolean is_painted = chb_livery_has_arms (livery);

  trace_shaft (cr, from, to);
  chb_pen_dip (cr, is_painted ? livery->field : CHB_HUE_WOOD, 1);
  cairo_fill (cr);
  for (int at = (int) from + 3; is_painted && at + 1.5 * STRIPE < to; at += 2 * STRIPE)
    {
      double radius = lance_radius (at + STRIPE);

      cairo_move_to (cr, at, radius);
      cairo_rel_line_to (cr, STRIPE / 2.0, -2 * radius);
      cairo_rel_line_to (cr, STRIPE, 0);
      cairo_rel_line_to (cr, -STRIPE / 2.0, 2 * radius);
    }
  chb_pen_dip (cr, livery->trim, 1);
  cairo_fill (cr);
  trace_shaft (cr, from, to);
  chb_pen_outline (cr);
}

static void
draw_break (cairo_t *cr, double direction)
{
  cairo_save (cr);
  cairo_translate (cr, CHB_LANCE_STUMP, 0);
  cairo_scale (cr, direction, 1);
  chb_pen_shape (cr, "M-1 -2.7 L12 -4.4 4 -1 15 0.4 4 1.2 8 4 -1 2.7", CHB_HUE_VELLUM);
  cairo_restore (cr);
}

static void
draw_lance (cairo_t *cr, ChbWeaponShape shape, const ChbLivery *livery)
{
  if (shape == CHB_SHAPE_LANCE_HEAD)
    cairo_translate (cr, -CHB_LANCE_STUMP, 0);
  draw_shaft (cr, shape == CHB_SHAPE_LANCE_HEAD ? CHB_LANCE_STUMP : LANCE_BUTT,
              shape == CHB_SHAPE_LANCE_BUTT ? CHB_LANCE_STUMP : CHB_LANCE_REACH - 7, livery);
  if (shape != CHB_SHAPE_LANCE)
    draw_break (cr, shape == CHB_SHAPE_LANCE_BUTT ? 1 : -1);
  if (shape != CHB_SHAPE_LANCE_HEAD)
    chb_pen_shape (cr, "M6 -9 C9 -5 13 -3.6 19 -3 L19 3 C13 3.6 9 5 6 9 Z", CHB_HUE_STEEL);
  if (shape != CHB_SHAPE_LANCE_BUTT)
    {
      cairo_translate (cr, CHB_LANCE_REACH, 0);
      chb_pen_shape (cr,
                     livery->is_for_war ? "M-24 -2 L-18 -2 -14 -4.4 4 0 -14 4.4 -18 2 -24 2 Z"
                                        : "M-10 -2 L-5 -2.4 0 -5 -2 -1.4 1 0 -2 1.4 0 5 -5 2.4 -10 2 Z",
                     CHB_HUE_STEEL);
    }
}

static void
draw_sword (cairo_t *cr, const char *blade)
{
  chb_pen_shape (cr, blade, CHB_HUE_STEEL);
  chb_pen_shape (cr, "M4 -8 L6.6 -8.6 6.6 8.6 4 8 Z O-7 0 2.7", CHB_HUE_GOLD);
}

double
chb_weapon_shape_reach (ChbWeaponShape shape)
{
  return shape == CHB_SHAPE_LANCE    ? CHB_LANCE_REACH
         : shape == CHB_SHAPE_SPEAR  ? 76
         : shape == CHB_SHAPE_DAGGER ? 24
                                     : 50;
}

void
chb_weapon_shape_draw (ChbWeaponShape shape, cairo_t *cr, ChbPoint hand, double angle,
                       const ChbLivery *livery)
{
  static const char haft[] = "M-8 -1.6 L46 -1.6 46 1.6 -8 1.6 Z";

  chb_pen_enter (cr, hand, 90 - angle);
  switch (shape)
    {
    case CHB_SHAPE_SWORD:
      draw_sword (cr, "M6 -3 L48 -2.2 56 0 48 2.2 6 3 Z");
      chb_pen_line (cr, "M8 0 L40 0", 0x7C8790U, 0.8);
      break;
    case CHB_SHAPE_DAGGER:
      draw_sword (cr, "M6 -2.6 L28 0 6 2.6 Z");
      break;
    case CHB_SHAPE_AXE:
      chb_pen_shape (cr, haft, CHB_HUE_WOOD);
      chb_pen_shape (cr, "M37 -4 L44 -4 C44 4 47 9 53 12 C47 18 36 18 30 14 C35 10 37 4 37 -4 Z",
                     CHB_HUE_STEEL);
      break;
    case CHB_SHAPE_MACE:
      chb_pen_shape (cr, haft, CHB_HUE_WOOD);
      chb_pen_shape (cr, "M33 -2 L39 -4 43 -8 48 -3 51 0 48 3 43 8 39 4 33 2 Z", CHB_HUE_STEEL);
      chb_pen_line (cr, "M35 -1 L43 -3 49 0 43 3 35 1", CHB_HUE_INK, 0.7);
      break;
    case CHB_SHAPE_FLAIL:
      chb_pen_shape (cr, "M-8 -1.7 L26 -1.7 26 1.7 -8 1.7 Z", CHB_HUE_WOOD);
      chb_pen_line (cr, "O28 -0.4 2 O32 -1.6 2 O35.6 -3.6 2", CHB_HUE_INK, 1);
      chb_pen_shape (
          cr,
          "M43 -17 L45 -12 50 -14 48 -9 52 -7 47 -5 49 0 44 -2 42 2 40 -3 35 -2 37 -7 34 -10 39 -11 "
          "38 -15 41 -13 Z",
          CHB_HUE_STEEL);
      break;
    case CHB_SHAPE_SPEAR:
      chb_pen_shape (cr, "M-46 -1.4 L60 -1.4 60 1.4 -46 1.4 Z", CHB_HUE_WOOD);
      chb_pen_shape (cr, "M57 -1.6 C62 -1.6 63 -4 66 -4 L79 0 66 4 C63 4 62 1.6 57 1.6 Z", CHB_HUE_STEEL);
      break;
    case CHB_SHAPE_LANCE:
    case CHB_SHAPE_LANCE_BUTT:
    case CHB_SHAPE_LANCE_HEAD:
      draw_lance (cr, shape, livery);
      break;
    case CHB_SHAPE_NONE:
      break;
    }
  cairo_restore (cr);
}

#include "drawing/figures/chb-horse-figure.h"

#include <math.h>

#define N_KEYS 8
#define STRETCHED 0.34 /* how far through a stride that is, from the landing of the first hind hoof */
#define HOOF_HUE 0x4A4038U
#define N_DAGS 5
#define LIFT 7 /* of the body, above where its outlines have it */

static const ChbPoint hips = { -46, -74 }, neck_root = { 38, -86 }, poll = { 84, -134 };

const ChbHorsePose chb_horse_standing = {
  0, 0, -9, 16, 0, 0, { -12, 8, 30 }, { -32, -6, 22 }, { -4, -4, 22 }, { 62, -22, -70 }
};
const ChbHorsePose chb_horse_rearing = {
  11, -19, 3, 20, 0.5, 0, { -8, 46, 66 }, { -38, 26, 56 }, { 88, 22, -25 }, { 66, -38, -85 }
};
const ChbHorsePose chb_horse_fallen = {
  47, 5, 42, -32, 0.3, 0, { -60, 88, 95 }, { -72, -92, -100 }, { 78, 88, 80 }, { 62, -95, -110 }
};

/* One stride of each kind of leg, from the moment that it lands. */
static const ChbHorseLeg fore_keys[N_KEYS] = { { 44, 44, 52 },     { 8, 8, 48 },     { -28, -30, 0 },
                                               { -34, -66, -110 }, { 6, -88, -140 }, { 56, -52, -110 },
                                               { 82, 14, -36 },    { 72, 64, 46 } };
static const ChbHorseLeg hind_keys[N_KEYS] = { { 2, 36, 56 },      { -30, 0, 42 },     { -54, -38, -16 },
                                               { -72, -66, -100 }, { -70, -44, -115 }, { -48, 16, -70 },
                                               { -14, 56, -10 },   { 10, 58, 50 } };

static ChbHorseLeg
leg_at (const ChbHorseLeg *keys, double phase)
{
  double place = N_KEYS * (phase - floor (phase));
  int key = (int) place % N_KEYS;
  ChbHorseLeg leg = keys[key];

  CHB_BLEND (&leg, &keys[(key + 1) % N_KEYS], place - floor (place));
  return leg;
}

static double
wave (double cycles)
{
  return sin (2 * G_PI * cycles);
}

static ChbPoint
on_body (const ChbHorsePose *pose, ChbPoint point)
{
  ChbPoint turned = chb_point_turn ((ChbPoint){ point.x - hips.x, point.y - hips.y }, pose->pitch);

  return (ChbPoint){ hips.x + turned.x, hips.y + turned.y + pose->drop - LIFT };
}

static void
enter_body (cairo_t *cr, const ChbHorsePose *pose)
{
  chb_pen_enter (cr, on_body (pose, (ChbPoint){ 0, 0 }), pose->pitch);
}

static void
draw_leg (cairo_t *cr, ChbPoint top, const ChbHorseLeg *leg, gboolean is_hind, guint32 hide, guint32 stocking)
{
  static const double fore[] = { 11, 8.5, 4.2, 5.2, 2.9, 2.9, 4.6, 3.4 };
  static const double hind[] = { 17, 11, 4.4, 6, 3.2, 3, 4.7, 3.4 };
  const double *radii = is_hind ? hind : fore;
  ChbPoint knee = chb_point_reach (top, leg->upper, is_hind ? 41 : 37);
  ChbPoint fetlock = chb_point_reach (knee, leg->cannon, is_hind ? 28 : 24);
  ChbPoint hoof = chb_point_reach (fetlock, leg->pastern, 7);
  ChbPoint points[] = { top,
                        chb_point_mix (top, knee, 0.4),
                        chb_point_mix (top, knee, 0.82),
                        knee,
                        chb_point_mix (knee, fetlock, 0.27),
                        chb_point_mix (knee, fetlock, 0.76),
                        fetlock,
                        hoof };
  cairo_path_t *path;

  chb_pen_trace_limb (cr, points, radii, G_N_ELEMENTS (points));
  path = cairo_copy_path (cr);
  chb_pen_dip (cr, hide, 1);
  cairo_fill (cr);
  if (stocking != hide)
    {
      chb_pen_trace_limb (cr, points + 4, radii + 4, 4);
      chb_pen_dip (cr, stocking, 1);
      cairo_fill (cr);
    }
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
  chb_pen_outline (cr);
  chb_pen_enter (cr, hoof, 24 - leg->pastern);
  chb_pen_shape (cr, "M-4.2 0 L3.4 -1.2 7 6.5 -4.6 6.5 Z", HOOF_HUE);
  cairo_restore (cr);
}

static void
draw_legs (cairo_t *cr, const ChbHorsePose *pose, const ChbHorseCoat *coat, gboolean are_near)
{
  double shade = are_near ? 0 : 0.28;
  guint32 hide = chb_hue_mix (coat->hide, CHB_HUE_INK, shade);
  guint32 stocking = chb_hue_mix (coat->stockings, CHB_HUE_INK, shade);

  draw_leg (cr, on_body (pose, (ChbPoint){ -45, -70 }), are_near ? &pose->near_hind : &pose->far_hind, TRUE,
            hide, stocking);
  draw_leg (cr, on_body (pose, (ChbPoint){ 46, -66 }), are_near ? &pose->near_fore : &pose->far_fore, FALSE,
            hide, stocking);
}

static void
draw_tail (cairo_t *cr, const ChbHorsePose *pose, guint32 hair)
{
  static const double radii[] = { 3, 4.5, 7.5, 8, 5.5, 0.3 };
  ChbPoint points[G_N_ELEMENTS (radii)] = { { -62, -95 } };

  for (gsize i = 1; i < G_N_ELEMENTS (points); i++)
    {
      double hanging = -112 + 120 * chb_ease_out (MIN (1, (double) (i - 1) / 3));
      double streaming = -128 + 13.0 * (double) i + 20 * wave (pose->beat - 0.2 * (double) i);

      points[i] = chb_point_reach (points[i - 1], chb_mix (hanging, streaming, pose->wind) + pose->pitch, 13);
    }
  chb_pen_trace_limb (cr, points, radii, G_N_ELEMENTS (points));
  chb_pen_paint (cr, hair);
  for (int strand = -1; strand <= 1; strand += 2)
    {
      cairo_move_to (cr, points[1].x, points[1].y);
      cairo_curve_to (cr, points[2].x + 2 * strand, points[2].y + 3 * strand, points[3].x + 2 * strand,
                      points[3].y + 3 * strand, points[4].x + strand, points[4].y + strand);
    }
  chb_pen_stroke (cr, chb_hue_mix (hair, 0x9A8468U, 0.6), 1, 0.7);
}

static ChbPoint
on_crest (double share)
{
  static const ChbPoint curve[] = { { 18, -102 }, { 36, -122 }, { 58, -143 }, { 84, -137 } };
  ChbPoint middle = chb_point_mix (curve[1], curve[2], share);

  return chb_point_mix (chb_point_mix (chb_point_mix (curve[0], curve[1], share), middle, share),
                        chb_point_mix (middle, chb_point_mix (curve[2], curve[3], share), share), share);
}

/* Its locks stand off the crest, and stream back. */
static void
draw_mane (cairo_t *cr, const ChbHorsePose *pose, guint32 hair)
{
  const int n_locks = 7;

  cairo_move_to (cr, poll.x, poll.y - 3);
  for (int i = 0; i < n_locks; i++)
    {
      ChbPoint root = on_crest (1 - (double) i / n_locks), next = on_crest (1 - (i + 1.0) / n_locks);
      double back = chb_point_angle (root, next);
      double lift = 20 + pose->wind * (16 + 11 * wave (pose->beat - 0.17 * i));
      ChbPoint tip = chb_point_reach (root, back - lift, 19),
               bulge = chb_point_reach (root, back - lift - 38, 9);
      ChbPoint dip = chb_point_reach (next, back - 90, 2.5);

      cairo_curve_to (cr, bulge.x, bulge.y, bulge.x, bulge.y, tip.x, tip.y);
      cairo_line_to (cr, dip.x, dip.y);
    }
  cairo_curve_to (cr, 38, -110, 58, -136, poll.x, poll.y);
  cairo_close_path (cr);
  chb_pen_paint (cr, hair);
}

/* Its face runs along x from the poll. */
static void
draw_head (cairo_t *cr, const ChbHorseCoat *coat, guint32 bridle)
{
  guint32 dark = chb_hue_mix (coat->hide, CHB_HUE_INK, 0.3);

  chb_pen_shape (cr, "M3 -3 C1 -9 -3 -13 -8 -14 C-8 -9 -6 -4 -2 0 Z", dark);
  chb_pen_trace (cr, "M-3 0 C2 -5 11 -5.5 17 -4.5 C27 -3 36 -2.6 42 -2 C47 -1.5 49.5 3 48 7.4 L40 8 46 10.6 "
                     "C45 14 41 14.6 38 13 C33 12 29 13.4 25 15.5 C22 23 9 25 3 17");
  chb_pen_paint (cr, coat->hide);
  chb_pen_patch (
      cr, "M39 -1.7 C46 -2 49 2 47.4 6.9 L39 7.6 45 10.8 C44 13.4 41 13.8 37 12.2 C35 7 36 2 39 -1.7 Z",
      CHB_HUE_INK, 0.22);
  if (coat->has_blaze)
    chb_pen_patch (cr, "M8 -4 C16 -4.6 28 -2.4 42 -1.3 C34 1 22 0 15 -1 Z", CHB_HUE_VELLUM, 1);
  chb_pen_shape (cr, "M1 0 C-3 -6 -9 -9 -14 -8.5 C-12 -3 -8 2 -2 4.5", coat->hide);
  chb_pen_shape (cr, "M-1 -2 C4 -8 11 -8 16 -6 L11 -4.6 13 -2.4 C8 -2.6 4 -1 -1 -2 Z", coat->hair);
  chb_pen_patch (cr, "M12.6 1.2 C16 0 19 2 19.6 5.4 C16 6.6 13 4.6 12.6 1.2 Z", CHB_HUE_VELLUM, 1);
  chb_pen_patch (cr, "O16.5 3.2 2.1 M41.4 1.4 C44 0 46 2 45.4 4.4 C43.6 4.2 42 3.2 41.4 1.4 Z", CHB_HUE_INK,
                 1);
  chb_pen_line (cr, "M11.6 0.8 C16 -0.6 19 1.6 20 5.4 M25 15.5 C25.4 13 24.6 11 23 9.6", CHB_HUE_INK, 0.8);
  chb_pen_trace (cr, "M2.6 -2 C6 7 20 10 37 9 M31 -2.6 L30 13 M5 3 L7.6 -4");
  chb_pen_dip (cr, CHB_HUE_INK, 1);
  cairo_set_line_width (cr, 2.8);
  cairo_stroke_preserve (cr);
  chb_pen_stroke (cr, bridle, 1, 1.5);
  chb_pen_shape (cr, "O38 9 2.2", CHB_HUE_GOLD);
}

static double
head_angle (const ChbHorsePose *pose)
{
  return 48 + pose->head;
}

static void
draw_neck (cairo_t *cr, const ChbHorsePose *pose, const ChbHorseCoat *coat, guint32 bridle)
{
  chb_pen_enter (cr, neck_root, pose->neck);
  cairo_translate (cr, -neck_root.x, -neck_root.y);
  chb_pen_trace (cr, "M14 -92 L18 -102 C36 -122 58 -143 84 -137 L88 -124 78 -114 C70 -106 66 -94 60 -76");
  chb_pen_paint (cr, coat->hide);
  chb_pen_patch (cr, "M77 -114 C69 -106 65 -94 59.4 -77 L50 -80 C58 -94 62 -110 73 -121 Z", CHB_HUE_INK,
                 0.16);
  if (coat->is_patched)
    chb_pen_patch (
        cr,
        "M34 -116 C44 -127 54 -135 66 -137 C70 -128 60 -124 61 -114 C54 -104 48 -112 42 -100 C34 -102 38 -110 34 -116 Z",
        coat->stockings, 1);
  draw_mane (cr, pose, coat->hair);
  chb_pen_enter (cr, poll, head_angle (pose));
  draw_head (cr, coat, bridle);
  cairo_restore (cr);
  cairo_restore (cr);
}

static void
draw_reins (cairo_t *cr, const ChbHorsePose *pose)
{
  ChbPoint bit = chb_point_turn ((ChbPoint){ 38, 9 }, head_angle (pose));

  bit = chb_point_turn ((ChbPoint){ poll.x + bit.x - neck_root.x, poll.y + bit.y - neck_root.y }, pose->neck);
  bit = (ChbPoint){ neck_root.x + bit.x, neck_root.y + bit.y };
  cairo_move_to (cr, bit.x, bit.y);
  cairo_curve_to (cr, bit.x - 24, bit.y + 4, 40, -102, 17, -116);
  chb_pen_stroke (cr, CHB_HUE_INK, 1, 1.5);
}

/* The @index-th point along the hem of a cloth that hangs between two others. */
static ChbPoint
on_hem (const ChbHorsePose *pose, double front, double back, int index)
{
  double x = chb_mix (front, back, (double) index / N_DAGS);
  double ripple = pose->wind * wave (pose->beat + x / 62);

  return (ChbPoint){ x - pose->wind * (7 - x / 12) + 2 * ripple + pose->pitch * 0.4,
                     MIN (-39 - pose->wind * (2 + fabs (x) / 11) + 3.4 * ripple, LIFT - pose->drop - 2) };
}

static void
trace_hem (cairo_t *cr, const ChbHorsePose *pose, double front, double back)
{
  for (int i = 1; i <= N_DAGS; i++)
    {
      ChbPoint from = on_hem (pose, front, back, i - 1), to = on_hem (pose, front, back, i);

      cairo_curve_to (cr, from.x - 3, from.y + 5, to.x + 2, to.y + 5, to.x, to.y);
    }
}

/* @top runs from the back of the cloth to its front. */
static void
draw_cloth (cairo_t *cr, const ChbHorsePose *pose, ChbLivery *livery, const char *top, double front,
            double back, cairo_rectangle_t arms)
{
  ChbPoint first = on_hem (pose, front, back, 0), last = on_hem (pose, front, back, N_DAGS);
  double x, y;

  chb_pen_trace (cr, top);
  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, x + 2, y + 12, first.x + 1, first.y - 12, first.x, first.y);
  trace_hem (cr, pose, front, back);
  cairo_curve_to (cr, last.x + 5, last.y - 10, back + 5, -62, back + 6, -76);
  cairo_close_path (cr);
  chb_livery_fill (livery, cr, arms);
  chb_pen_outline (cr);

  for (int i = 1; i < N_DAGS; i++)
    {
      ChbPoint hem = on_hem (pose, front, back, i);
      double hanging = chb_mix (front - 6, back + 10, (double) i / N_DAGS);

      cairo_move_to (cr, hem.x, hem.y);
      cairo_line_to (cr, chb_mix (hem.x, hanging, 0.8), hem.y - (i % 2 ? 26 : 17));
      cairo_line_to (cr, hem.x + 3.4, hem.y + 2);
    }
  chb_pen_dip (cr, CHB_HUE_INK, 0.24);
  cairo_fill (cr);
}

static void
draw_caparison (cairo_t *cr, const ChbHorsePose *pose, ChbLivery *livery)
{
  draw_cloth (cr, pose, livery, "M-74 -76 C-72 -96 -60 -106 -44 -106 C-30 -106 -20 -100 -8 -99 L-8 -76", -8,
              -80, (cairo_rectangle_t){ -71, -102, 60, 60 });
  draw_cloth (cr, pose, livery, "M10 -76 L11 -101 24 -108 C36 -106 54 -102 65 -94 C68 -88 69 -82 69 -76", 71,
              4, (cairo_rectangle_t){ 11, -102, 56, 60 });
}

static void
draw_saddle (cairo_t *cr, const ChbLivery *livery)
{
  chb_pen_shape (cr, "M-1 -80 L0 -51 4 -51 4 -80 Z", CHB_HUE_LEATHER);
  chb_pen_shape (cr, "M-17 -101 L17 -103 C18 -90 17 -80 13 -74 L-12 -74 C-17 -80 -18 -90 -17 -101 Z",
                 livery->trim);
  chb_pen_shape (cr,
                 "M-21 -121 C-17 -124 -14 -121 -13 -112 C-8 -103 7 -103 12 -112 C13 -121 17 -123 20 -120 "
                 "C19 -112 18 -104 15 -96 C6 -92 -7 -92 -16 -96 C-20 -104 -22 -112 -21 -121 Z",
                 CHB_HUE_LEATHER);
}

ChbHorsePose
chb_horse_galloping (double strides)
{
  double phase = strides + STRETCHED;

  return (ChbHorsePose){ 2 + 3.5 * wave (phase + 0.05),
                         -1.5 - 4.5 * wave (phase + 0.1),
                         12 + 5 * wave (phase - 0.3),
                         3 - 5 * wave (phase - 0.3),
                         1,
                         strides,
                         leg_at (hind_keys, phase + 0.04),
                         leg_at (hind_keys, phase - 0.08),
                         leg_at (fore_keys, phase - 0.38),
                         leg_at (fore_keys, phase - 0.52) };
}

ChbPoint
chb_horse_seat (const ChbHorsePose *pose)
{
  return on_body (pose, (ChbPoint){ -2, -112 });
}

void
chb_horse_draw (cairo_t *cr, const ChbHorsePose *pose, const ChbHorseCoat *coat, ChbLivery *livery)
{
  gboolean is_covered = chb_livery_has_arms (livery);

  draw_legs (cr, pose, coat, FALSE);
  draw_legs (cr, pose, coat, TRUE);
  enter_body (cr, pose);
  draw_tail (cr, pose, coat->hair);
  if (is_covered)
    chb_pen_shape (cr, "M-30 -90 L24 -90 24 -52 C6 -49 -12 -50 -30 -55 Z", coat->hide);
  else
    {
      chb_pen_patch (cr,
                     "M22 -102 C10 -95 -12 -96 -26 -100 C-46 -108 -68 -100 -69 -78 C-68 -68 -62 -62 -56 -58 "
                     "L-30 -58 C-12 -48 14 -48 32 -54 L50 -58 C60 -64 63 -76 58 -90 Z",
                     coat->hide, 1);
      chb_pen_line (cr,
                    "M22 -102 C10 -95 -12 -96 -26 -100 C-46 -108 -68 -100 -69 -78 C-68 -70 -65 -65 -61 -61 "
                    "M-27 -78 C-25 -70 -27 -63 -31 -58 C-12 -48 14 -48 32 -54 C28 -60 27 -66 29 -74 "
                    "M51 -58 C60 -64 63 -74 60 -82",
                    CHB_HUE_INK, CHB_PEN_WIDTH);
    }
  draw_neck (cr, pose, coat, is_covered ? livery->trim : CHB_HUE_LEATHER);
  if (is_covered)
    draw_caparison (cr, pose, livery);
  draw_reins (cr, pose);
  draw_saddle (cr, livery);
  cairo_restore (cr);
}

#include "drawing/figures/chb-man-figure.h"

#include <math.h>

#define LEG_BONE 28
#define ARM_BONE 19
#define SOLE 5
#define MAIL_HUE 0xA9B3BDU
#define SKIN_HUE 0xEDC3A0U

const ChbManPose chb_man_supine = {
  { 0, -9 }, -86, 6, { 136, 46 }, { 92, 84 }, { 225, 280 }, { 70, 100 }, 280
};
const ChbManPose chb_man_prone = { { 0, -10 },   88,          -12,           { -84, -135 },
                                   { -86, -88 }, { 100, 80 }, { -60, -110 }, 90 };

static ChbPoint
on_trunk (const ChbManPose *pose, double x, double y)
{
  ChbPoint turned = chb_point_turn ((ChbPoint){ x, y }, pose->lean);

  return (ChbPoint){ pose->hips.x + turned.x, pose->hips.y + turned.y };
}

static ChbPoint
shoulder (const ChbManPose *pose)
{
  return on_trunk (pose, 0, -33);
}

static ChbPoint
limb_end (ChbPoint root, ChbLimb limb, double bone)
{
  return chb_point_reach (chb_point_reach (root, limb.upper, bone), limb.lower, bone);
}

/* Mail is shown by bands across the limb. */
static void
draw_limb (cairo_t *cr, ChbPoint root, ChbLimb limb, double bone, const double *radii, guint32 hue,
           gboolean is_mailed)
{
  ChbPoint joint = chb_point_reach (root, limb.upper, bone), end = chb_point_reach (joint, limb.lower, bone);
  ChbPoint points[] = { root, chb_point_mix (root, joint, 0.6), joint, chb_point_mix (joint, end, 0.4), end };

  chb_pen_trace_limb (cr, points, radii, G_N_ELEMENTS (points));
  chb_pen_paint (cr, hue);
  for (int band = 2; is_mailed && band < 12; band++)
    {
      gboolean is_upper = band < 6;
      ChbPoint at =
          is_upper ? chb_point_mix (root, joint, band / 6.0) : chb_point_mix (joint, end, band / 6.0 - 1);
      double across = 90 + (is_upper ? limb.upper : limb.lower), radius = 0.72 * radii[(band + 2) / 3];
      ChbPoint from = chb_point_reach (at, across, radius), to = chb_point_reach (at, across, -radius);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  chb_pen_stroke (cr, CHB_HUE_INK, 0.45, 0.7);
}

static void
draw_leg (cairo_t *cr, const ChbManPose *pose, ChbLimb leg, guint32 hue, gboolean is_knight)
{
  static const double radii[] = { 8.5, 7.4, 5, 5.8, 3.2 };
  ChbPoint ankle = limb_end (pose->hips, leg, LEG_BONE);
  gboolean is_planted = fabs (ankle.y + SOLE) < 3 && fabs (leg.lower) < 50;

  chb_pen_enter (cr, ankle, is_planted ? 0 : 18 - leg.lower);
  if (is_knight)
    chb_pen_shape (cr, "M-3 0 L-10 1.4 -3 3 Z", CHB_HUE_GOLD);
  chb_pen_shape (cr, "M-3.4 -3 L3 -3 C5 1 10 3 15 5 L-4 5 Z", is_knight ? hue : CHB_HUE_LEATHER);
  cairo_restore (cr);
  draw_limb (cr, pose->hips, leg, LEG_BONE, radii, hue, is_knight);
}

static void
draw_arm (cairo_t *cr, const ChbManPose *pose, ChbLimb arm, guint32 hue, gboolean is_knight)
{
  static const double radii[] = { 6.2, 5.2, 4.4, 4.6, 3 };
  ChbPoint hand = limb_end (shoulder (pose), arm, ARM_BONE);

  draw_limb (cr, shoulder (pose), arm, ARM_BONE, radii, hue, is_knight);
  cairo_new_sub_path (cr);
  cairo_arc (cr, hand.x, hand.y, 3.9, 0, 2 * G_PI);
  chb_pen_paint (cr, is_knight ? hue : SKIN_HUE);
}

/* Its skirt follows his thighs. */
static void
draw_coat (cairo_t *cr, const ChbManPose *pose, const ChbLivery *livery)
{
  double front = MAX (pose->near_leg.upper, pose->far_leg.upper) + 20;
  double back = MIN (pose->near_leg.upper, pose->far_leg.upper) - 24
                - pose->wind * (42 + 8 * sin (2 * G_PI * pose->beat));
  ChbPoint belly = on_trunk (pose, 9, -9), loins = on_trunk (pose, -9, -9);

  cairo_move_to (cr, belly.x, belly.y);
  for (int i = 0; i <= 6; i++)
    {
      ChbPoint hem = chb_point_reach (pose->hips, chb_mix (front, back, i / 6.0), i % 2 ? 22 : 25);

      cairo_line_to (cr, hem.x, hem.y);
    }
  cairo_line_to (cr, loins.x, loins.y);
  cairo_close_path (cr);
  chb_pen_paint (cr, livery->field);
  for (int i = 1; i < 6; i += 2)
    {
      ChbPoint top = chb_point_mix (belly, loins, i / 6.0);
      ChbPoint hem = chb_point_reach (pose->hips, chb_mix (front, back, i / 6.0), 22);

      cairo_move_to (cr, hem.x, hem.y);
      cairo_line_to (cr, chb_mix (hem.x, top.x, 0.8), chb_mix (hem.y, top.y, 0.8));
    }
  chb_pen_stroke (cr, chb_hue_mix (livery->field, livery->trim, 0.45), 1, 1);

  chb_pen_enter (cr, pose->hips, pose->lean);
  chb_pen_shape (cr, "M-9 -9 C-10 -18 -13 -28 -10 -36 C-7 -42 6 -42 9 -37 C14 -29 12 -18 9 -9 Z",
                 livery->field);
  chb_pen_shape (cr, "M-9.6 -11 L9.6 -10 9.6 -6.4 -9.6 -7.4 Z", livery->trim);
  cairo_restore (cr);
}

static void
draw_mantling (cairo_t *cr, const ChbManPose *pose, const ChbLivery *livery)
{
  static const double radii[] = { 3, 5.5, 6, 4, 0.4 };
  ChbPoint points[G_N_ELEMENTS (radii)] = { { -5, -22 } };

  for (int i = 1; i < (int) G_N_ELEMENTS (points); i++)
    points[i] = chb_point_reach (
        points[i - 1],
        chb_mix (-62 + 12 * i, -78 + 26 * sin (2 * G_PI * (pose->beat - 0.24 * i)), pose->wind), 8.5);
  chb_pen_trace_limb (cr, points, radii, G_N_ELEMENTS (points));
  chb_pen_paint (cr, livery->trim);
}

static void
draw_crest (cairo_t *cr, const ChbLivery *livery)
{
  /* A plume, a fan, horns and a wing, each in two colours. */
  static const char *const crests[][2] = {
    { "M-2 -25 C-6 -34 -14 -38 -24 -32 C-20 -46 -2 -46 2 -25 Z",
      "M-1 -25 C-2 -36 -6 -42 -13 -46 C2 -50 8 -38 3 -25 Z" },
    { "M-3 -25 L-15 -36 C-10 -48 10 -48 15 -36 L3 -25 Z",
      "M-2 -25 L-10 -41.6 -4 -44.6 0 -27 4 -44.6 10 -41.6 2 -25 Z" },
    { "M-7 -24 C-18 -30 -16 -42 -7 -47 C-10 -39 -8 -31 -1 -26 Z",
      "M7 -24 C18 -30 16 -42 7 -47 C10 -39 8 -31 1 -26 Z" },
    { "M4 -25 C9 -36 2 -45 -16 -48 L-10 -42 -19 -41 -11 -36 -18 -33 -9 -31 -12 -27 -4 -25 Z",
      "M4 -25 C8 -33 5 -40 -2 -43 C0 -36 -1 -30 -4 -25 Z" },
  };
  const char *const *crest = crests[livery->fancy % G_N_ELEMENTS (crests)];

  chb_pen_shape (cr, crest[0], livery->field);
  chb_pen_shape (cr, crest[1], livery->trim);
}

static void
draw_helm (cairo_t *cr, const ChbManPose *pose, const ChbLivery *livery)
{
  draw_mantling (cr, pose, livery);
  draw_crest (cr, livery);
  chb_pen_shape (cr,
                 "M-9.5 -1 L-10 -15 C-10 -19 -9 -23 -7 -25 L7 -25 C9.5 -22 11 -18 11.6 -15 "
                 "C12.8 -9 12.4 -3 11 3.4 C4 2.6 -3 1 -9.5 -1 Z",
                 CHB_HUE_STEEL);
  chb_pen_patch (cr, "M-9 -1.4 L-9.4 -15 -6.6 -24.4 -3.4 -24.4 -5 -15 -4.4 0 Z", CHB_HUE_INK, 0.2);
  chb_pen_patch (cr, "M-3 -17.6 L10.4 -17.6 11.8 -12 11.6 -6 10.5 2.6 7.8 2.2 8.4 -11.6 -3 -12 Z",
                 CHB_HUE_GOLD, 1);
  chb_pen_patch (cr,
                 "M-1 -15.8 L11.4 -16 11.8 -13.6 -1 -13.8 Z M0 -9 L1.4 -9 1.4 -4 0 -4 Z "
                 "M4 -9 L5.4 -9 5.4 -3 4 -3 Z",
                 CHB_HUE_INK, 1);
  chb_pen_shape (cr, "M-8.6 -23 C-10 -28 10 -28 8.6 -23 Z", livery->trim);
}

static void
draw_face (cairo_t *cr, const ChbLivery *livery)
{
  chb_pen_shape (cr, "M-8 -17 L8 -17 8.4 -12 11 -8 8.4 -7 C8.6 -2 6 0.6 1 0 L-7 -3 Z", SKIN_HUE);
  chb_pen_shape (cr, "M-9 -17 L0 -17 C-1 -10 0 -3 5 0.6 L9 5 C2 8 -7 7 -12 3 C-8 -3 -10 -10 -9 -17 Z",
                 livery->trim);
  chb_pen_patch (cr, "O5 -11.6 1.1 M5 -4.6 L8 -4.8 8 -4 5 -3.8 Z", CHB_HUE_INK, 1);
  chb_pen_shape (cr, "M-15 -13 L-9 -17.6 C-8 -29 8 -29 9 -18.6 L15 -15 Z", CHB_HUE_STEEL);
}

void
chb_man_stand (ChbManPose *pose)
{
  ChbPoint hips = { 0, 0 };

  pose->hips.y =
      -SOLE - MAX (limb_end (hips, pose->near_leg, LEG_BONE).y, limb_end (hips, pose->far_leg, LEG_BONE).y);
}

ChbPoint
chb_man_hand (const ChbManPose *pose)
{
  return limb_end (shoulder (pose), pose->weapon_arm, ARM_BONE);
}

ChbPoint
chb_man_shield (const ChbManPose *pose)
{
  return chb_point_reach (chb_point_reach (shoulder (pose), pose->shield_arm.upper, ARM_BONE),
                          pose->shield_arm.lower, 0.6 * ARM_BONE);
}

ChbPoint
chb_man_locate (const ChbManPose *pose, ChbPlace place)
{
  static const ChbPoint on_him[] = {
    [CHB_PLACE_SKULL] = { 5, -61 },  [CHB_PLACE_EYE] = { 10, -54 },     [CHB_PLACE_FACE] = { 10, -47 },
    [CHB_PLACE_NECK] = { 7, -39 },   [CHB_PLACE_SHOULDER] = { 2, -34 }, [CHB_PLACE_UPPER_ARM] = { 3, -27 },
    [CHB_PLACE_ELBOW] = { 5, -17 },  [CHB_PLACE_FOREARM] = { 14, -19 }, [CHB_PLACE_HAND] = { 23, -21 },
    [CHB_PLACE_THORAX] = { 9, -27 }, [CHB_PLACE_ABDOMEN] = { 8, -12 },  [CHB_PLACE_GROIN] = { 8, 1 },
    [CHB_PLACE_HIP] = { 0, -1 },
  };
  ChbPoint knee = chb_point_reach (pose->hips, pose->near_leg.upper, LEG_BONE);

  if (place == CHB_PLACE_THIGH || place == CHB_PLACE_KNEE)
    return chb_point_mix (pose->hips, knee, place == CHB_PLACE_KNEE ? 1 : 0.6);
  if (place == CHB_PLACE_CALF || place == CHB_PLACE_FOOT)
    return chb_point_reach (knee, pose->near_leg.lower, LEG_BONE * (place == CHB_PLACE_FOOT ? 1.05 : 0.45));
  if ((gsize) place >= G_N_ELEMENTS (on_him))
    place = CHB_PLACE_THORAX;
  return on_trunk (pose, on_him[place].x, on_him[place].y);
}

void
chb_man_draw (const ChbMan *self, cairo_t *cr, ChbLivery *livery)
{
  const ChbManPose *pose = &self->pose;
  gboolean is_knight = chb_livery_has_arms (livery);
  guint32 sleeve = is_knight ? MAIL_HUE : livery->field, hose = is_knight ? MAIL_HUE : livery->trim;

  chb_weapon_shape_draw (self->weapon, cr, chb_man_hand (pose), pose->weapon, livery);
  draw_arm (cr, pose, pose->weapon_arm, chb_hue_mix (sleeve, CHB_HUE_INK, 0.1), is_knight);
  if (fabs (pose->far_leg.upper - pose->near_leg.upper) + fabs (pose->far_leg.lower - pose->near_leg.lower)
      > 1)
    draw_leg (cr, pose, pose->far_leg, chb_hue_mix (hose, CHB_HUE_INK, 0.2), is_knight);
  draw_leg (cr, pose, pose->near_leg, hose, is_knight);
  draw_coat (cr, pose, livery);
  chb_pen_enter (cr, on_trunk (pose, 1, -39), pose->lean + pose->nod);
  if (is_knight)
    draw_helm (cr, pose, livery);
  else
    draw_face (cr, livery);
  cairo_restore (cr);
  draw_arm (cr, pose, pose->shield_arm, sleeve, is_knight);
  if (self->has_shield)
    {
      chb_pen_enter (cr, chb_man_shield (pose), 0.8 * pose->lean - 14);
      chb_livery_draw_shield (livery, cr, 42);
      cairo_restore (cr);
    }
}

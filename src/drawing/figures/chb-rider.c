#include "drawing/figures/chb-rider.h"

#include <math.h>

#include "drawing/figures/chb-marks.h"

#define UPRIGHT 148 /* the angle of a lance that is only carried */
#define THROWN 116  /* how far from his saddle he lands */

static const ChbManPose seated = { { 0 }, 10, -2, { 42, 14 }, { 42, 14 }, { -22, 112 }, { 22, 118 } };
static const ChbManPose thrown_back = { { -7, -3 }, -44,          -12,        { 74, 52 },
                                        { 74, 52 }, { 105, 140 }, { 40, 125 } };
static const ChbManPose thrown_forward = {
  { 5, -3 }, 46, 10, { 14, -36 }, { 14, -36 }, { 50, 90 }, { 20, 80 }
};
static const ChbManPose tumbling_back = { { 0 },        -72,          -14,        { 172, 112 },
                                          { 116, 100 }, { 185, 215 }, { 70, 100 } };
static const ChbManPose tumbling_forward = { { 0 },          96,         0,         { -70, -130 },
                                             { -100, -115 }, { 90, 70 }, { 20, 50 } };

static ChbPoint
in_arena (const ChbRiderFigure *self, ChbPoint point)
{
  return (ChbPoint){ self->at.x + self->facing * point.x, self->at.y + point.y };
}

static ChbHorsePose
pose_horse (const ChbRiderFigure *self)
{
  ChbHorsePose pose = chb_horse_galloping (self->strides);

  CHB_BLEND (&pose, &chb_horse_standing, self->halt);
  CHB_BLEND (&pose, &chb_horse_rearing, self->rear);
  CHB_BLEND (&pose, &chb_horse_fallen, self->collapse);
  pose.beat = self->strides;
  return pose;
}

static ChbManPose
pose_in_saddle (const ChbRiderFigure *self, const ChbHorsePose *horse)
{
  ChbManPose pose = seated;
  ChbPoint seat = chb_horse_seat (horse);
  ChbPoint aim = { self->facing * (self->aim.x - self->at.x), self->aim.y - self->at.y };

  pose.lean -= 11 * MAX (self->halt, self->raise / 2);
  CHB_BLEND (&pose.weapon_arm, (&(ChbLimb){ 48, 96 }), self->raise);
  CHB_BLEND (&pose, self->reel < 0 ? &thrown_forward : &thrown_back, fabs (self->reel));
  pose.hips = (ChbPoint){ seat.x + pose.hips.x, seat.y + pose.hips.y };
  pose.wind = horse->wind;
  pose.beat = horse->beat;
  pose.weapon = chb_mix (chb_point_angle (chb_man_hand (&pose), aim), UPRIGHT, self->raise);
  return pose;
}

static ChbManPose
pose_man (const ChbRiderFigure *self, const ChbHorsePose *horse)
{
  gboolean is_forward = self->reel < 0;
  const ChbManPose *landed = is_forward ? &chb_man_prone : &chb_man_supine;
  ChbManPose pose = pose_in_saddle (self, horse);
  ChbPoint seat = pose.hips;

  if (self->fall <= 0)
    return pose;
  CHB_BLEND (&pose, is_forward ? &tumbling_forward : &tumbling_back, chb_progress (self->fall, 0, 0.4));
  CHB_BLEND (&pose, landed, chb_progress (self->fall, 0.7, 1));
  pose.hips.x = chb_mix (seat.x, is_forward ? THROWN : -THROWN, chb_ease_out (self->fall));
  pose.hips.y = chb_mix (seat.y, landed->hips.y + 8, pow (self->fall, 2.4)) - 12 * sin (G_PI * self->fall);
  return pose;
}

ChbPoint
chb_rider_locate (const ChbRiderFigure *self, ChbPlace place)
{
  ChbHorsePose horse = pose_horse (self);
  ChbManPose man = pose_man (self, &horse);

  return in_arena (self, chb_man_locate (&man, place));
}

ChbPoint
chb_rider_shield (const ChbRiderFigure *self)
{
  ChbHorsePose horse = pose_horse (self);
  ChbManPose man = pose_man (self, &horse);

  return in_arena (self, chb_man_shield (&man));
}

ChbPoint
chb_rider_on_lance (const ChbRiderFigure *self, double from_hand)
{
  ChbHorsePose horse = pose_horse (self);
  ChbManPose man = pose_in_saddle (self, &horse);

  return in_arena (self, chb_point_reach (chb_man_hand (&man), man.weapon, from_hand));
}

void
chb_rider_draw (const ChbRiderFigure *self, cairo_t *cr, ChbLook *look)
{
  ChbHorsePose horse = pose_horse (self);
  ChbManPose holding = pose_in_saddle (self, &horse);
  double drop = MAX (self->drop, self->fall);
  ChbMan man = { pose_man (self, &horse), drop > 0 ? CHB_SHAPE_NONE : self->lance,
                 self->has_shield && chb_livery_has_arms (&look->livery) };

  chb_pen_enter (cr, self->at, 0);
  cairo_scale (cr, self->facing, 1);
  chb_mark_shadow (cr, 0, 84);
  chb_mark_dust (cr, (ChbPoint){ -70, 0 }, self->strides,
                 (1 - self->halt) * (1 - self->rear) * (1 - self->collapse));
  chb_horse_draw (cr, &horse, &look->coat, &look->livery);
  if (drop > 0)
    {
      ChbPoint hand = chb_man_hand (&holding);

      chb_weapon_shape_draw (self->lance, cr,
                             (ChbPoint){ hand.x - 50 * drop, chb_mix (hand.y, 9, drop * drop) },
                             chb_mix (holding.weapon, 89, drop * drop), &look->livery);
    }
  if (self->fall > 0.8)
    chb_mark_shadow (cr, man.pose.hips.x, 62);
  chb_man_draw (&man, cr, &look->livery);
  cairo_restore (cr);
}

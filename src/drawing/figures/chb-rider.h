/* A man on a horse, or on his way off it. */
#pragma once

#include "drawing/figures/chb-cast.h"
#include "drawing/figures/chb-man-figure.h"

#define CHB_STRIDE 150 /* how far one carries a horse */

/* Where he is, and what is happening to him. The shares run from 0 to 1. */
typedef struct
{
  ChbPoint at;
  int facing;     /* 1 or -1 */
  double strides; /* as for chb_horse_galloping() */
  double halt, rear, collapse;
  ChbPoint aim;      /* of his lance, in the arena */
  double raise;      /* of his lance, from there to upright */
  double reel;       /* backward; below 0, forward, and he then falls that way */
  double fall, drop; /* of himself, and of his lance */
  ChbWeaponShape lance;
  gboolean has_shield;
} ChbRiderFigure;

/* These give points in the arena. */
ChbPoint chb_rider_locate (const ChbRiderFigure *self, ChbPlace place);
ChbPoint chb_rider_shield (const ChbRiderFigure *self);
ChbPoint chb_rider_on_lance (const ChbRiderFigure *self, double from_hand);

void chb_rider_draw (const ChbRiderFigure *self, cairo_t *cr, ChbLook *look);

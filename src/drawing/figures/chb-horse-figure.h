/* A horse from the side, saddled, and in a caparison if its rider bears arms. Its saddle is above the origin.
 */
#pragma once

#include "drawing/figures/chb-livery.h"

typedef struct
{
  guint32 hide, hair, stockings;
  gboolean has_blaze, is_patched;
} ChbHorseCoat;

/* The angles of a leg's three long bones, from the top. */
typedef struct
{
  double upper, cannon, pastern;
} ChbHorseLeg;

/* It holds only doubles, for CHB_BLEND(). */
typedef struct
{
  double drop, pitch; /* of the body, which turns about the hips */
  double neck, head;  /* turned from where they rest */
  double wind;        /* from 0 to 1: how mane, tail and cloth stream */
  double beat;        /* in strides: where they are in their flutter */
  ChbHorseLeg far_hind, near_hind, far_fore, near_fore;
} ChbHorsePose;

extern const ChbHorsePose chb_horse_standing, chb_horse_rearing, chb_horse_fallen;

/* After so many strides. At a whole number all its legs are stretched out. */
ChbHorsePose chb_horse_galloping (double strides);
/* Where its rider's hips are. */
ChbPoint chb_horse_seat (const ChbHorsePose *pose);
void chb_horse_draw (cairo_t *cr, const ChbHorsePose *pose, const ChbHorseCoat *coat, ChbLivery *livery);

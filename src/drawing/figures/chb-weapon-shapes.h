/* Weapons, held at a point and aimed at an angle. */
#pragma once

#include "drawing/figures/chb-livery.h"

#define CHB_LANCE_REACH 200 /* from the hand */
#define CHB_LANCE_STUMP 108 /* what is left of that when it breaks */

typedef enum
{
  CHB_SHAPE_NONE,
  CHB_SHAPE_SWORD,
  CHB_SHAPE_DAGGER,
  CHB_SHAPE_AXE,
  CHB_SHAPE_MACE,
  CHB_SHAPE_FLAIL,
  CHB_SHAPE_SPEAR,
  CHB_SHAPE_LANCE,
  CHB_SHAPE_LANCE_BUTT, /* the two parts of a broken one; the head begins at the point where it is held */
  CHB_SHAPE_LANCE_HEAD,
} ChbWeaponShape;

/* From the hand to the part that strikes. */
double chb_weapon_shape_reach (ChbWeaponShape shape);
void chb_weapon_shape_draw (ChbWeaponShape shape, cairo_t *cr, ChbPoint hand, double angle,
                            const ChbLivery *livery);

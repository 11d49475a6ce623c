/* A seal of wax on two ribbons, with its owner's arms and a legend pressed into it. */
#pragma once

#include "drawing/chb-ink.h"
#include "play/people/chb-heraldry.h"

/* How far the wax and the ribbons reach from its centre, for a radius of 1. */
#define CHB_SEAL_REACH 1.12
#define CHB_SEAL_DROP 1.6

typedef struct
{
  const ChbBearing *bearing; /* without one, the name's first letter is pressed */
  const char *name;          /* it runs round the rim, and decides the wax's outline */
  ChbInk wax;
} ChbSeal;

/* The letters are set in @layout's face, and drawn as shapes. */
void chb_seal_draw (const ChbSeal *self, cairo_t *cr, PangoLayout *layout, double x, double y, double radius);

/* The outlines that shields are painted with. A shield is 100 wide and 120 high, from its top left corner;
 * a charge reaches 50 each way from its middle. */
#pragma once

#include <cairo.h>

#include "rules/heraldry/chb-coat.h"

#define CHB_MIRRORED (-1)

typedef enum
{
  CHB_STROKE_BODY, /* filled with the tincture, and outlined */
  CHB_STROKE_LINE,
  CHB_STROKE_SPOT, /* filled with the colour of the lines */
} ChbStrokeRole;

/* A device is a list of these, painted in order, and ended by a NULL path. */
typedef struct
{
  ChbStrokeRole role;
  int copies; /* turned about the middle, or CHB_MIRRORED. Each goes on from the last if their ends meet */
  const char *path; /* SVG's M, L, Q, C and Z, and "O x y radius" for a circle. Overlaps make holes */
} ChbStroke;

extern const ChbStroke chb_shield_device[];
/* The part that has the second tincture. */
extern const ChbStroke chb_division_devices[CHB_N_DIVISIONS][2];
extern const ChbStroke chb_ordinary_devices[CHB_N_ORDINARIES][2];
extern const ChbStroke *const chb_charge_devices[CHB_N_CHARGE_KINDS];

/* Adds it to the current path. */
void chb_stroke_trace (const ChbStroke *self, cairo_t *cr);
char *chb_stroke_to_svg (const ChbStroke *self);

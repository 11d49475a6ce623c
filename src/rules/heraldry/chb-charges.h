/* The charges that can be named and painted, from data/charges.xml, which data/README.md describes. */
#pragma once

#include <glib.h>

#define CHB_MIRRORED (-1)

typedef enum
{
  CHB_STROKE_BODY,   /* filled with the tincture, and outlined */
  CHB_STROKE_ACCENT, /* the same, unless the blazon gives claws, horns or the like a tincture of their own */
  CHB_STROKE_CROWN,  /* only if it is crowned */
  CHB_STROKE_LINE,
  CHB_STROKE_SPOT, /* filled with the colour of the lines */
} ChbStrokeRole;

typedef struct
{
  ChbStrokeRole role;
  int copies; /* turned about the middle, or CHB_MIRRORED. Each goes on from the last if their ends meet */
  const char *path;
} ChbStroke;

typedef struct
{
  GStrv names;        /* the first is its own */
  const char *proper; /* its tincture in nature, or NULL */
  int width, height;  /* of the room that it needs, around its middle */
  GArray *strokes;    /* of ChbStroke, in the order of painting */
} ChbCharge;

/* They are numbered from 1. */
int chb_charges_count (void);
const ChbCharge *chb_charge_get (int number);
gboolean chb_charge_has_stroke (const ChbCharge *self, ChbStrokeRole role);

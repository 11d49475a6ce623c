/* The field of the Grand Melee: its hexes, the Lists at either end, and the units. */
#pragma once

#include "drawing/chb-ink.h"
#include "events/melee/rules/chb-melee.h"

typedef struct
{
  const ChbMeleeMap *map;

  int selected;         /* a unit, or -1 */
  guint moves;          /* the selected unit's */
  gboolean is_ordering; /* the moves are being asked for, and are numbered */
  ChbPalette palette;
  double width, height;
} ChbFieldPicture;

void chb_field_picture_draw (const ChbFieldPicture *self, cairo_t *cr, PangoLayout *layout);
/* What lies at a point; -1 if nothing does. */
int chb_field_picture_unit_at (const ChbFieldPicture *self, double x, double y);
int chb_field_picture_move_at (const ChbFieldPicture *self, double x, double y);

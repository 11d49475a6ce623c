/* A knight's arms as he wears them: on his shield, on cloth, and as two colours for everything else. */
#pragma once

#include "drawing/figures/chb-pen.h"
#include "play/people/chb-heraldry.h"

typedef struct
{
  ChbBearing bearing;
  guint32 field, trim; /* the two commonest hues in his arms */
  guint fancy;         /* a number that follows from his arms, for choosing a crest */
  gboolean is_for_war; /* his lance has a point, and not a coronel */

  /*< private >*/
  cairo_surface_t *cloth[2]; /* for smooth drawing, and for drawing without antialiasing */
} ChbLivery;

void chb_livery_init (ChbLivery *self, ChbBearing bearing);
void chb_livery_clear (ChbLivery *self);
gboolean chb_livery_has_arms (const ChbLivery *self);

/* Fills the current path, and keeps it, with his arms spread over @box. They never come out mirrored. */
void chb_livery_fill (ChbLivery *self, cairo_t *cr, cairo_rectangle_t box);
/* With its middle at the origin. */
void chb_livery_draw_shield (ChbLivery *self, cairo_t *cr, double height);

/* Type and rules on paper, in points. What returns a height also draws, unless its @cr is NULL. */
#pragma once

#include "drawing/chb-ink.h"

typedef struct
{
  PangoContext *context;
  double width, height; /* within the margins */
} ChbPress;

typedef struct
{
  double size;
  const ChbInk *ink;
  PangoAlignment alignment;
  gboolean bold, italic;
} ChbType;

extern const ChbInk chb_black, chb_grey, chb_rubric, chb_band;

/* Free it with g_object_unref(). */
PangoContext *chb_press_new_context (void);
/* It wraps at @width, unless that is negative. */
PangoLayout *chb_press_compose (const ChbPress *self, const char *text, ChbType type, double width);
double chb_press_measure (const ChbPress *self, const char *text, ChbType type);
double chb_press_set (const ChbPress *self, cairo_t *cr, const char *text, ChbType type, double x, double y,
                      double width);
void chb_press_fill (cairo_t *cr, const ChbInk *ink, double x, double y, double width, double height);

/* Type and rules on paper, in points. What returns a height also draws, unless its @cr is NULL. */
#pragma once

#include "drawing/chb-ink.h"
#include "play/people/chb-heraldry.h"

typedef struct
{
  PangoContext *context;
  double width, height; /* within the margins */
  GHashTable
      *shields; /* optional: from interned arms to their image. See chb_typesetter_draw_small_shield() */
} ChbTypesetter;

typedef struct
{
  double size;
  const ChbInk *ink;
  PangoAlignment alignment;
  gboolean bold, italic;
} ChbTextStyle;

extern const ChbInk chb_black, chb_grey, chb_rubric, chb_band;

/* Free it with g_object_unref(). */
PangoContext *chb_typesetter_new_context (void);
/* It wraps at @width, unless that is negative. */
PangoLayout *chb_typesetter_compose (const ChbTypesetter *self, const char *text, ChbTextStyle type,
                                     double width);
double chb_typesetter_measure (const ChbTypesetter *self, const char *text, ChbTextStyle type);
double chb_typesetter_draw (const ChbTypesetter *self, cairo_t *cr, const char *text, ChbTextStyle type,
                            double x, double y, double width);
void chb_typesetter_fill (cairo_t *cr, const ChbInk *ink, double x, double y, double width, double height);

/* A shield of CHB_SMALL_SHIELD points, on blank paper. Cairo writes out every curve of a shield each time
 * that it stands in a PDF, and an image only once, so where there is a table of them it is drawn as an image.
 */
#define CHB_SMALL_SHIELD 12.0
void chb_typesetter_draw_small_shield (const ChbTypesetter *self, cairo_t *cr, const ChbBearing *bearing,
                                       double x, double y);
/* A portrait from its code, in a thin frame, as large as fits @room. It stands at the left of that, in the
 * middle or at the right. With no code it draws nothing. */
void chb_typesetter_draw_portrait (cairo_t *cr, const char *code, cairo_rectangle_t room,
                                   PangoAlignment alignment);

/* The colours, type and shields of the players' screen, on a canvas that is scaled to fit it. */
#pragma once

#include "report/layout/chb-typesetter.h"
#include "report/screen/chb-slide.h"

#define CHB_SLIDE_WIDTH 1280.0
#define CHB_SLIDE_HEIGHT 720.0
/* Televisions may crop what lies outside this margin. */
#define CHB_SLIDE_MARGIN 40.0
/* No word of a slide's own is set smaller: on a 50-inch screen it is 22 mm high. */
#define CHB_SLIDE_LEAST_TYPE 26.0

typedef struct
{
  cairo_t *cr;
  ChbTypesetter typesetter;
  gboolean is_in_suspense;
} ChbSlideCanvas;

extern const ChbInk chb_night, chb_dusk, chb_ivory, chb_pewter, chb_gilt, chb_panel, chb_glow;

/* In the middle of @box's height. It is set smaller to fit, and cut short if it still does not. Returns the
 * width that it took. @text may be NULL. */
double chb_slide_write (const ChbSlideCanvas *self, const char *text, ChbTextStyle type,
                        cairo_rectangle_t box);
void chb_slide_fill (const ChbSlideCanvas *self, ChbInk ink, cairo_rectangle_t box);
/* A line that swells to a lozenge at its middle. */
void chb_slide_draw_rule (const ChbSlideCanvas *self, ChbInk ink, double x, double y, double width);
/* From its top left corner. */
void chb_slide_draw_shield (const ChbSlideCanvas *self, const ChbSlideItem *item, double x, double y,
                            double height);
/* His portrait with his shield at its corner, or else the shield, or else his initial. @x is its middle. */
void chb_slide_draw_likeness (const ChbSlideCanvas *self, const ChbSlideItem *item, double x, double y,
                              double height);
/* His likeness over his name and a line, filling @box. */
void chb_slide_draw_figure (const ChbSlideCanvas *self, const ChbSlideItem *item, cairo_rectangle_t box);
/* Two, crossed, about a point. */
void chb_slide_draw_lances (const ChbSlideCanvas *self, double x, double y, double size);
/* The title and the corner, over a rule. */
void chb_slide_draw_heading (const ChbSlideCanvas *self, const ChbSlide *slide);
/* For its name. */
const ChbInk *chb_slide_ink_of (const ChbSlideItem *item);

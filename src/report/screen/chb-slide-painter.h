/* Slides as vectors, at any size. One keeps its shape, and the night fills what is left over. */
#pragma once

#include "report/screen/chb-slide.h"

/* As it is left standing, with its picture's still. */
void chb_slide_paint (const ChbSlide *slide, cairo_t *cr, double width, double height);

/* While its picture moves, a slide is painted once without the words that would tell how the step ends, and
 * the frames go over that. */
void chb_slide_paint_in_suspense (const ChbSlide *slide, cairo_t *cr, double width, double height);
/* The pixels that the frames cover. */
cairo_rectangle_int_t chb_slide_find_motion (const ChbSlide *slide, double width, double height);
/* What moves, without what lies behind it. */
void chb_slide_paint_frame (const ChbSlide *slide, cairo_t *cr, double width, double height, double time);

/* Where things go on each kind of slide. */
#pragma once

#include "report/screen/chb-slide-canvas.h"

void chb_paint_list (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_pairs (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_tree (const ChbSlideCanvas *canvas, const ChbSlide *slide);

void chb_paint_bout (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_field (const ChbSlideCanvas *canvas, const ChbSlide *slide);
cairo_rectangle_t chb_slide_picture_room (const ChbSlide *slide);
void chb_paint_motion (const ChbSlideCanvas *canvas, const ChbSlide *slide, double time);

void chb_paint_banner (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_champion (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_deaths (const ChbSlideCanvas *canvas, const ChbSlide *slide);
void chb_paint_person (const ChbSlideCanvas *canvas, const ChbSlide *slide);

/* Shows a slide at any size, and plays its picture if that moves.
 *
 * The main thread only records what is to be drawn, at a low priority, and a worker makes the pixels. So even
 * at 4K it does not keep a key waiting: if frames cannot keep up, there are fewer. */
#pragma once

#include <gtk/gtk.h>

#include "report/screen/chb-slide.h"

#define CHB_TYPE_SLIDE_VIEW (chb_slide_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbSlideView, chb_slide_view, CHB, SLIDE_VIEW, GtkWidget)

/* Unless it @moves, it shows only stills. */
ChbSlideView *chb_slide_view_new (gboolean moves);
/* NULL makes it let go of the last, which must not outlive its campaign. */
void chb_slide_view_show (ChbSlideView *self, ChbSlide *slide);
ChbSlide *chb_slide_view_get_slide (ChbSlideView *self);
/* Whether its pixels are those of its slide, standing still. */
gboolean chb_slide_view_is_at_rest (ChbSlideView *self);
/* The seconds that its picture has reached. */
double chb_slide_view_get_time (ChbSlideView *self);

/* The picture of a bout that moves, such as a joust. It fills whatever room it is given, and plays by itself
 * whatever is new in the bout that it shows. With animations off it shows each step's still.
 *
 * It emits "changed" when it comes to another step, and when it starts or stops. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "drawing/figures/chb-bout-drawing.h"

#define CHB_TYPE_MOTION_VIEW (chb_motion_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbMotionView, chb_motion_view, CHB, MOTION_VIEW, GtkWidget)

/* From @lines, which may be only the beginning of its transcript. Call it again whenever those may have
 * changed. Another bout than the last comes as a still. It hides itself for NULL, and unless
 * chb_bout_has_motion(). */
void chb_motion_view_show (ChbMotionView *self, const ChbViewer *viewer, const ChbBout *bout,
                           const GArray *lines);
/* From the start of step @first to the end of step @last; a negative one is the last that there is. */
void chb_motion_view_play (ChbMotionView *self, int first, int last);
/* Stands still at a moment of a step. */
void chb_motion_view_seek (ChbMotionView *self, int step, double time);

/* NULL while it shows nothing. */
const ChbBoutDrawing *chb_motion_view_get_drawing (ChbMotionView *self);
int chb_motion_view_get_step (ChbMotionView *self);
gboolean chb_motion_view_is_playing (ChbMotionView *self);
/* The line for the step that it shows; "" while that is still moving, so that it does not tell the end. */
const char *chb_motion_view_get_herald (ChbMotionView *self);

/* A bout whose picture moves, as one viewer sees it: any moment of any step, on the screen or on paper. It is
 * a copy, which outlives any change to the campaign. Steps count from 0, as in chb_transcript_find_step(). */
#pragma once

#include "drawing/chb-picture.h"
#include "model/records/chb-bout.h"
#include "play/chb-viewer.h"

typedef struct _ChbBoutDrawing ChbBoutDrawing;

/* Whether it has a picture that moves, and somebody to show in it. */
gboolean chb_bout_has_motion (const ChbBout *bout);
/* From @lines, which may be only the beginning of its transcript. The bout must have motion. */
ChbBoutDrawing *chb_bout_drawing_new (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines);
void chb_bout_drawing_free (ChbBoutDrawing *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbBoutDrawing, chb_bout_drawing_free)

/* The last in which there is something to see, or else 0. */
int chb_bout_drawing_last_step (const ChbBoutDrawing *self);
/* In seconds; see ChbMotion. */
double chb_bout_drawing_duration (const ChbBoutDrawing *self, int step);
double chb_bout_drawing_climax (const ChbBoutDrawing *self, int step);
/* What the herald says before the step. */
const char *chb_bout_drawing_call (const ChbBoutDrawing *self, int step);
/* The herald's line; "" until something has happened in the step. */
const char *chb_bout_drawing_herald (const ChbBoutDrawing *self, int step);

/* Both draw from the origin. The second goes on top of the first, and a @time past the end gives the still.
 */
void chb_bout_drawing_draw_backdrop (const ChbBoutDrawing *self, cairo_t *cr, const ChbPalette *palette,
                                     double width, double height);
void chb_bout_drawing_draw (const ChbBoutDrawing *self, int step, double time, cairo_t *cr,
                            PangoLayout *layout, const ChbPalette *palette, double width, double height);

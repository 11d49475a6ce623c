/* The picture of a bout, for the events that have one. Pressing an option in it answers the question. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "drawing/chb-picture.h"
#include "model/records/chb-bout.h"

#define CHB_TYPE_PICTURE_VIEW (chb_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbPictureView, chb_picture_view, CHB, PICTURE_VIEW, GtkDrawingArea)

/* It hides itself if the bout's event has no picture, or one that moves: see ChbMotionView. Call it again
 * whenever the campaign has changed. */
void chb_picture_view_show (ChbPictureView *self, ChbBout *bout);
/* The same, as it stood after the first @n_lines of the transcript. */
void chb_picture_view_show_until (ChbPictureView *self, ChbBout *bout, guint n_lines);

/* These are for the controls around a map. The view borrows @map_view. */
void chb_picture_view_set_map_view (ChbPictureView *self, const ChbMapView *map_view);
ChbBout *chb_picture_view_get_bout (ChbPictureView *self);
/* NULL while it shows nothing. @subject lasts until the campaign changes. */
const ChbPicture *chb_picture_view_get_subject (ChbPictureView *self, ChbPictureInput *subject);
void chb_picture_view_choose (ChbPictureView *self, int option);

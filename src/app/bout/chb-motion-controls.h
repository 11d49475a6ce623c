#pragma once

#include "app/bout/chb-motion-view.h"

/* Buttons that turn @view back and on by a step, and play its bout from the start. They show only while there
 * is something to see. */
GtkWidget *chb_motion_controls_new (ChbMotionView *view);

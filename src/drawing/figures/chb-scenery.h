/* The field behind the figures: hills, a castle, pavilions and the stand. It is pale by day, and in a dark
 * style it is evening. */
#pragma once

#include "drawing/chb-picture.h"

/* For a ChbMotion. */
void chb_scenery_draw (const ChbPictureInput *subject, cairo_t *cr);

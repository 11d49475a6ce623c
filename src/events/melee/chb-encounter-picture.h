/* The two knights of an encounter, laid over the Melee's ground while one of them is asked something. */
#pragma once

#include "drawing/chb-picture.h"

/* Whether the question is part of an encounter. Its first two figures are then the men. */
gboolean chb_encounter_is_asked (const ChbPictureInput *subject);
void chb_encounter_draw (const ChbPictureInput *subject, gboolean at_the_top, cairo_t *cr,
                         PangoLayout *layout);

/* A patient's open Injury Points by the day: solid up to today, and dashed where they are expected. */
#pragma once

#include "drawing/chb-ink.h"
#include "play/people/chb-prognosis.h"

void chb_recovery_chart_draw (const ChbRecoveryCourse *course, cairo_t *cr, PangoLayout *layout,
                              const ChbPalette *palette, double width, double height);

/* Arms as vectors, for Cairo and for a web page alike. The metals are light and the colours dark, and all is
 * outlined, so that they can be read in black and white. */
#pragma once

#include <cairo.h>

#include "play/chb-viewer.h"
#include "play/people/chb-heraldry.h"

/* Its width, for a height of 1. */
#define CHB_SHIELD_ASPECT (104.0 / 124)

/* From its top left corner. A commoner's draws nothing. */
void chb_shield_paint (const ChbBearing *bearing, cairo_t *cr, double x, double y, double height);
/* FALSE for a commoner's, and for a picture that has a shape of its own. */
gboolean chb_shield_has_outline (const ChbBearing *bearing);
/* Makes the shield's outline the current path. */
void chb_shield_trace (cairo_t *cr, double x, double y, double height);

/* An <svg> element. @out is the whole page, which must end with the outlines of its charges. */
void chb_shield_append_svg (const ChbBearing *bearing, GString *out);
void chb_shield_append_svg_outlines (GString *out);

/* A paper to hand across the table, which has a page to itself: a border, the parties' arms, the wording at
 * whatever size fits, and a seal. */
#pragma once

#include "report/layout/chb-block-layout.h"

/* Its seal alone, on a clear ground, for a web page. */
cairo_surface_t *chb_handout_draw_seal (const ChbBlock *block);

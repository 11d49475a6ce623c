/* A figure seen from the front, shaded by its armour, with its open wounds and lasting harm marked. */
#pragma once

#include "drawing/chb-ink.h"
#include "model/records/chb-knight.h"
#include "play/chb-viewer.h"

typedef struct
{
  gboolean shows_armour;
  int protection[CHB_N_PLACES]; /* against blunt blows */

  struct ChbBodyWounds
  {
    int points;
    ChbSeverity worst;
    gboolean infected, harmed;
  } wounds[CHB_N_PLACES][CHB_N_FLANKS];
} ChbBody;

/* Without his armour, unless the viewer sees his figures. */
ChbBody chb_body_of (const ChbViewer *viewer, const ChbKnight *person);

/* In the middle of that area, with its key beside it. */
void chb_body_draw (const ChbBody *self, cairo_t *cr, PangoLayout *layout, const ChbPalette *palette,
                    double width, double height);

/* Terrain on a map. Each kind has a symbol as well as a tint, so that it can be told in black and white. */
#pragma once

#include "drawing/chb-map.h"

typedef enum
{
  CHB_COVER_GENTLE_HILL,
  CHB_COVER_STEEP_HILL,
  CHB_COVER_WOODS,
  CHB_COVER_ROUGH,
  CHB_COVER_MARSH,
  CHB_COVER_FORD,
} ChbCover;

typedef enum
{
  CHB_FENCE_HEDGE,
  CHB_FENCE_WALL,
  CHB_FENCE_SHUT_GATE,
  CHB_FENCE_OPEN_GATE,
} ChbFence;

/* The @areas, in inches, are painted as one: a wood may be a single patch or hundreds of cells. */
void chb_map_paint_cover (const ChbMap *self, ChbCover cover, const cairo_rectangle_t *areas, guint n_areas);
/* Along a line. A gate is hung at @from. */
void chb_map_paint_fence (const ChbMap *self, ChbFence fence, ChbMapPoint from, ChbMapPoint to);

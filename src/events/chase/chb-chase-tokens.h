/* The riders as they stand on the map: where each token is, and what is written on it. */
#pragma once

#include "drawing/chb-map.h"
#include "events/chase/rules/chb-chase.h"

/* In inches. */
ChbMapPoint chb_chase_middle_of (int square);
gboolean chb_chase_has_token (const ChbRider *rider);
/* In pixels. A token stays large enough to read, which on a small map is more than its square. */
double chb_chase_token_radius (const ChbMap *map);
/* By rider, in inches. Each is on his square, or as near to it as it can be without covering another. */
void chb_chase_place_tokens (const ChbMap *map, const ChbChaseGround *ground,
                             ChbMapPoint places[CHB_MAX_RIDERS]);
/* By rider, and no two alike. @men has the knights' names, and may be NULL. */
GPtrArray *chb_chase_label_tokens (const ChbChaseGround *ground, const GPtrArray *men);

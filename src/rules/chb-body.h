#pragma once

#include "base/chb-terms.h"

/* From the top down: the rules compare places, as in "the abdomen or above". */
typedef enum
{
  CHB_PLACE_SKULL,
  CHB_PLACE_EYE,
  CHB_PLACE_FACE,
  CHB_PLACE_NECK,
  CHB_PLACE_SHOULDER,
  CHB_PLACE_UPPER_ARM,
  CHB_PLACE_ELBOW,
  CHB_PLACE_FOREARM,
  CHB_PLACE_HAND,
  CHB_PLACE_THORAX,
  CHB_PLACE_ABDOMEN,
  CHB_PLACE_GROIN,
  CHB_PLACE_HIP,
  CHB_PLACE_THIGH,
  CHB_PLACE_KNEE,
  CHB_PLACE_CALF,
  CHB_PLACE_FOOT,
  CHB_N_PLACES
} ChbPlace;

typedef enum
{
  CHB_FLANK_NONE,
  CHB_FLANK_LEFT,
  CHB_FLANK_RIGHT,
  CHB_N_FLANKS
} ChbFlank;

/* The rows of the wound table. */
typedef enum
{
  CHB_REGION_EYE,
  CHB_REGION_HEAD,
  CHB_REGION_TRUNK,
  CHB_REGION_LIMB,
  CHB_N_REGIONS
} ChbRegion;

extern const ChbTerm chb_places[];
/* The same keys, under a horse's names. Neighbours share one: from the upper arm to the hand is the foreleg.
 */
extern const ChbTerm chb_horse_places[];
extern const ChbTerm chb_flanks[];
extern const ChbTerm chb_regions[];

ChbRegion chb_place_region (ChbPlace place);
gboolean chb_place_has_flanks (ChbPlace place);
/* For use inside a sentence: "left shoulder". */
const char *chb_place_describe (ChbPlace place, ChbFlank flank);
/* For a cell or a list. */
const char *chb_place_name (ChbPlace place, ChbFlank flank);
/* The same two on a horse: "left foreleg". */
const char *chb_horse_place_describe (ChbPlace place, ChbFlank flank);
const char *chb_horse_place_name (ChbPlace place, ChbFlank flank);

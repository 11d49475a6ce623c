/* What the Ring and both Quintains share. A contest is a bare ChbContest, and its one step is a run by side
 * A. The score is a ChbRunScore. */
#pragma once

#include "rules/combat/chb-blows.h"

#define CHB_RUNNER CHB_SIDE_A

typedef enum
{
  CHB_RUN_HIT,    /* by the sand bag */
  CHB_RUN_MISSED, /* but was not hit */
  CHB_RUN_CLEAN,
} ChbRunScore;

typedef enum
{
  CHB_RUN_LANCE = CHB_CODE_OWN,
  CHB_RUN_SPEAR,
  CHB_RUN_RING,
  CHB_RUN_PERFECT,
  CHB_RUN_SOLID,
  CHB_RUN_GLANCING,
  CHB_RUN_WILD,
  CHB_RUN_RIDING,
  CHB_RUN_HORSE_DODGE,
  CHB_RUN_DODGE,
  CHB_RUN_HALF_DODGE,
  CHB_RUN_BAG_IMPACT,
  CHB_RUN_BAG,
  CHB_RUN_MISHAP,
  CHB_RUN_FOOT_MISHAP,
  CHB_RUN_DROPPED,
  CHB_RUN_UNHORSED,
  CHB_RUN_FALLS,
  /* A run ends with just one of these, whose figure is the ChbRunScore. */
  CHB_RUN_ENDS_HIT,
  CHB_RUN_ENDS_MISSED,
  CHB_RUN_ENDS_CLEAN,
  CHB_RUN_ENDS_RING_MISSED,
  CHB_RUN_ENDS_RING_TAKEN,
} ChbRunCode;

extern const ChbSlot chb_run_slots[];
extern const ChbPhrase chb_run_phrases[];

void chb_run_fumble (const ChbScene *scene, int dice);
/* With no @dice, only one who has been knocked senseless falls. */
void chb_run_stumble_in_saddle (const ChbScene *scene, int dice);
void chb_run_stumble_on_foot (const ChbScene *scene, int dice);
/* What may follow a critical failure. */
void chb_run_mishap_in_saddle (const ChbScene *scene);
void chb_run_mishap_on_foot (const ChbScene *scene);
void chb_run_finish (const ChbScene *scene, ChbRunScore score, int code);

/* One move of an automatic rider. Stride by stride it keeps the few poses that stand best on his route, so it
 * obeys the wheels and spends the MP without trying every way. */
#pragma once

#include "events/chase/rules/chb-chase-route.h"

/* What a fall is reckoned to cost, in half inches of the route. */
#define CHB_COST_OF_A_FALL 72

typedef struct
{
  ChbPath path;
  int score; /* the less, the better */
  int risk;  /* the part of the score that is the fear of a fall */
} ChbPlan;

/* @route is laid for the @aim. The path may end short of a barrier that he cannot avoid. */
void chb_plan_make (ChbPlan *self, const ChbMovement *movement, const ChbChaseGround *ground, ChbRoute *route,
                    ChbAim aim, int halves);

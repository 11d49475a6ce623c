/* Plans one move of an automatic rider by a beam search: after each stride it keeps only the few poses that
 * are best placed on his route. */
#pragma once

#include "events/chase/rules/chb-chase-route.h"

/* What a fall is reckoned to cost, in half inches of the route. */
#define CHB_COST_OF_A_FALL 72

typedef struct
{
  ChbPath path;
  int score; /* lower is better */
  int risk;  /* the part of the score that comes from the risk of a fall */
} ChbPlan;

/* @route is laid for the @aim. The path may end short of a barrier that he cannot avoid. */
void chb_plan_make (ChbPlan *self, const ChbMovement *movement, const ChbChaseGround *ground, ChbRoute *route,
                    ChbAim aim, int halves);

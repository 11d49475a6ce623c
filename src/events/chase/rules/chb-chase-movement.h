/* Where one rider can go at one gait, stride by stride. No dice are thrown here. */
#pragma once

#include "events/chase/rules/chb-chase-ground.h"

/* More half MP than any card and gait can give. */
#define CHB_MOST_HALVES 63

typedef enum
{
  CHB_STRIDE_PLAIN,
  CHB_STRIDE_JUMP,
  CHB_STRIDE_CLIMB,
  CHB_STRIDE_GATE, /* he opens it, and stands in the gateway */
  CHB_STRIDE_AWAY,
  /* The rest cannot be made. */
  CHB_STRIDE_TOO_SHARP,
  CHB_STRIDE_BARRIER,
  CHB_STRIDE_FOE,
  CHB_STRIDE_EDGE
} ChbStrideKind;

#define CHB_STRIDE_IS_LEGAL(kind) ((kind) < CHB_STRIDE_TOO_SHARP)

typedef struct
{
  ChbPose to;
  int cost;
  ChbLand land; /* of the first square, which a jump or a climb passes over */
} ChbStride;

enum
{
  CHB_FOE_NEAR = 1,
  CHB_FOE_THERE = 2
};

typedef struct
{
  const ChbCountry *country;
  const ChbChaseTables *rules;
  const ChbRider *rider;
  ChbGait gait;
  gboolean may_turn_about;
  guint8 foes[CHB_N_SQUARES];
} ChbMovement;

/* Turns, in eighths to the right, each followed by a stride. */
typedef struct
{
  int n_strides;
  gint8 turns[CHB_MOST_HALVES];
} ChbPath;

typedef enum
{
  CHB_REACH_NONE,
  CHB_REACH_RISKY, /* only by a jump, or through a wood at speed */
  CHB_REACH_SAFE
} ChbReach;

void chb_movement_init (ChbMovement *self, const ChbChaseGround *ground, const ChbCountry *country,
                        const ChbRider *rider, const ChbTables *tables);
/* The sharpest turn to the left and to the right that is worth trying. */
#define CHB_FOREACH_TURN(turn, movement)                                                                     \
  for (int turn = (movement)->gait > CHB_GAIT_WALK ? -1 : -3;                                                \
       turn <= ((movement)->gait > CHB_GAIT_WALK ? 1 : 4); turn++)
/* An illegal stride still has the cost of a plain step. */
ChbStrideKind chb_movement_stride (const ChbMovement *self, const ChbPose *from, int turn, ChbStride *stride);
/* From the trot up he rides on, until what is @left will not pay for the stride ahead or he meets a foe. */
gboolean chb_movement_may_end (const ChbMovement *self, const ChbPose *pose, int left);

/* A ChbReach for each square, with @halves of MP. The squares beyond the east edge are among them. */
void chb_movement_find_reach (const ChbMovement *self, int halves, guint8 reach[CHB_N_SQUARES]);
/* The cheapest way to a square that takes no risk, or else the cheapest. */
gboolean chb_movement_find_path (const ChbMovement *self, int halves, int square, ChbPath *path);

/* The least that a d6 must show to clear @land. */
int chb_chase_jump_needs (const ChbProwess *prowess, ChbGait gait, ChbLand land, const ChbChaseTables *rules);

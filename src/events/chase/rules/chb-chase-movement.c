#include "events/chase/rules/chb-chase-movement.h"

#define ABOUT_TURN CHB_INCHES (1)
#define MOST_NODES 30000

/* A search over poses in the order of their cost. Node 0 ends a list, and node 1 is the start. */
typedef struct
{
  struct
  {
    guint16 square, parent, next;
    guint8 heading, run;
    gint8 turn;
  } nodes[MOST_NODES];
  int n_nodes;
  guint16 first[CHB_MOST_HALVES + 1]; /* of each cost */
  guint16 best[CHB_N_SQUARES];
  /* The least cost + 1 of each pose, by the whole inches of its run. */
  guint8 costs[CHB_CHASE_COLUMNS + 2][CHB_CHASE_ROWS + 2][CHB_N_HEADINGS][CHB_LONGEST_RUN + 1];
} Search;

void
chb_movement_init (ChbMovement *self, const ChbChaseGround *ground, const ChbCountry *country,
                   const ChbRider *rider, const ChbTables *tables)
{
  *self = (ChbMovement){ country, &tables->chase, rider, rider->gait, TRUE };
  CHB_FOREACH_RIDER (other, ground)
    if (chb_rider_faces (rider, other))
      {
        self->foes[other->pose.square] |= CHB_FOE_THERE;
        for (int heading = 0; heading < CHB_N_HEADINGS; heading++)
          self->foes[other->pose.square + chb_heading_steps[heading]] |= CHB_FOE_NEAR;
      }
}

static ChbStrideKind
cross_barrier (const ChbMovement *self, ChbStride *stride)
{
  int beyond = stride->to.square + chb_heading_steps[stride->to.heading];
  int length = CHB_STEP_LENGTH (stride->to.heading);
  ChbLand landing = self->country->land[beyond];
  gboolean is_mounted = self->rider->seat == CHB_SEAT_MOUNTED;

  if (stride->land == CHB_LAND_GATE && self->gait <= CHB_GAIT_WALK)
    {
      stride->cost += CHB_INCHES (self->rules->riding.gate);
      return CHB_STRIDE_GATE;
    }
  if (CHB_LAND_IS_BARRIER (landing) || landing == CHB_LAND_EDGE || (self->foes[beyond] & CHB_FOE_THERE)
      || (is_mounted && (self->gait < CHB_GAIT_CANTER || self->rider->prowess.is_poor)))
    return CHB_STRIDE_BARRIER;
  stride->to.square = beyond;
  stride->to.run = MIN (stride->to.run + length, CHB_INCHES (CHB_LONGEST_RUN));
  stride->cost = is_mounted ? 2 * length : CHB_INCHES (self->rules->riding.climb);
  return is_mounted ? CHB_STRIDE_JUMP : CHB_STRIDE_CLIMB;
}

ChbStrideKind
chb_movement_stride (const ChbMovement *self, const ChbPose *from, int turn, ChbStride *stride)
{
  int heading = (from->heading + turn + CHB_N_HEADINGS) % CHB_N_HEADINGS, length = CHB_STEP_LENGTH (heading);
  int square = from->square + chb_heading_steps[heading], run = turn == 0 ? from->run + length : length;

  *stride = (ChbStride){ { square, heading, MIN (run, CHB_INCHES (CHB_LONGEST_RUN)) },
                         length,
                         self->country->land[square] };
  if (turn != 0 && self->rider->seat == CHB_SEAT_MOUNTED)
    {
      /* More than a right angle is an about-turn. */
      gboolean is_about = ABS (turn) > 2;

      if ((self->gait > CHB_GAIT_WALK && ABS (turn) > 1)
          || (is_about ? !self->may_turn_about : from->run < CHB_INCHES (self->rules->gaits[self->gait].run)))
        return CHB_STRIDE_TOO_SHARP;
      stride->cost += is_about ? ABOUT_TURN : 0;
    }
  if (self->foes[square] & CHB_FOE_THERE)
    return CHB_STRIDE_FOE;
  if (stride->land == CHB_LAND_EDGE)
    return CHB_COLUMN (square) > CHB_CHASE_COLUMNS && self->rider->part <= CHB_PART_COMPANION
               ? CHB_STRIDE_AWAY
               : CHB_STRIDE_EDGE;
  if (CHB_LAND_IS_BARRIER (stride->land))
    return cross_barrier (self, stride);
  if (stride->land == CHB_LAND_WOOD && self->gait <= CHB_GAIT_WALK)
    stride->cost += length;
  return CHB_STRIDE_PLAIN;
}

gboolean
chb_movement_may_end (const ChbMovement *self, const ChbPose *pose, int left)
{
  ChbStride ahead;

  if (self->gait <= CHB_GAIT_WALK || self->foes[pose->square])
    return TRUE;
  chb_movement_stride (self, pose, 0, &ahead);
  return left < ahead.cost;
}

static void
add_node (Search *search, const ChbMovement *movement, const ChbPose *pose, int cost, int parent, int turn)
{
  int run = MIN (pose->run / 2, movement->rules->gaits[movement->gait].run), node = search->n_nodes;
  guint8 *least = &search->costs[CHB_COLUMN (pose->square)][CHB_ROW (pose->square)][pose->heading][run];

  if ((*least != 0 && *least <= cost + 1) || node == MOST_NODES)
    return;
  *least = (guint8) (cost + 1);
  search->nodes[node].square = (guint16) pose->square;
  search->nodes[node].heading = (guint8) pose->heading;
  search->nodes[node].run = (guint8) pose->run;
  search->nodes[node].turn = (gint8) turn;
  search->nodes[node].parent = (guint16) parent;
  search->nodes[node].next = search->first[cost];
  search->first[cost] = (guint16) search->n_nodes++;
}

static void
explore (Search *search, const ChbMovement *movement, int halves, ChbReach least)
{
  memset (search, 0, sizeof *search);
  search->n_nodes = 1;
  halves = MIN (halves, CHB_MOST_HALVES);
  add_node (search, movement, &movement->rider->pose, 0, 0, 0);
  for (int cost = 0; cost <= halves; cost++)
    for (int node = search->first[cost]; node != 0; node = search->nodes[node].next)
      {
        ChbPose pose = { search->nodes[node].square, search->nodes[node].heading, search->nodes[node].run };

        if (search->best[pose.square] == 0)
          search->best[pose.square] = (guint16) node;
        if (movement->country->land[pose.square] == CHB_LAND_EDGE)
          continue;
        CHB_FOREACH_TURN (turn, movement)
          {
            ChbStride stride;
            ChbStrideKind kind = chb_movement_stride (movement, &pose, turn, &stride);
            gboolean is_risky =
                kind == CHB_STRIDE_JUMP || (stride.land == CHB_LAND_WOOD && movement->gait > CHB_GAIT_WALK);

            if (CHB_STRIDE_IS_LEGAL (kind) && cost + stride.cost <= halves
                && (!is_risky || least == CHB_REACH_RISKY))
              add_node (search, movement, &stride.to, cost + stride.cost, node, turn);
          }
      }
}

void
chb_movement_find_reach (const ChbMovement *self, int halves, guint8 reach[CHB_N_SQUARES])
{
  Search search;

  memset (reach, CHB_REACH_NONE, CHB_N_SQUARES);
  for (ChbReach least = CHB_REACH_RISKY; least <= CHB_REACH_SAFE; least++)
    {
      explore (&search, self, halves, least);
      for (int square = 0; square < CHB_N_SQUARES; square++)
        if (search.best[square] > 1)
          reach[square] = (guint8) least;
    }
}

gboolean
chb_movement_find_path (const ChbMovement *self, int halves, int square, ChbPath *path)
{
  Search search;

  explore (&search, self, halves, CHB_REACH_SAFE);
  if (search.best[square] == 0)
    explore (&search, self, halves, CHB_REACH_RISKY);
  path->n_strides = 0;
  for (int node = search.best[square]; node > 1; node = search.nodes[node].parent)
    path->n_strides++;
  for (int node = search.best[square], i = path->n_strides; node > 1; node = search.nodes[node].parent)
    path->turns[--i] = search.nodes[node].turn;
  return search.best[square] != 0;
}

int
chb_chase_jump_needs (const ChbProwess *prowess, ChbGait gait, ChbLand land, const ChbChaseTables *rules)
{
  return (land == CHB_LAND_HEDGE ? rules->riding.hedge_on : rules->riding.wall_on) - prowess->ride
         + (gait == CHB_GAIT_GALLOP ? rules->riding.gallop_jump : 0);
}

#include "events/chase/rules/chb-chase-plan.h"

#define BEAM 6
#define SLOW_BEAM 2
#define UNHURRIED 3 /* times as wary of woods */
#define SHUNNED_WITHIN CHB_INCHES (6)

/* In half inches of the route. */
enum
{
  WORST_HEADING = 6,
  SHARED_SQUARE = 5,
  PULLING_UP = 16,
  UNWANTED_FIGHT = 40,
  GOAL_REACHED = -100
};

typedef struct Node Node;
struct Node
{
  ChbPose pose;
  int risk, key, turn;
  const Node *parent;
};

typedef struct
{
  const ChbMovement *movement;
  const ChbChaseGround *ground;
  ChbRoute *route;
  ChbAim aim;
  int halves;
  gboolean is_fast;
  ChbPlan *best;
  Node nodes[CHB_MOST_HALVES + 1][BEAM]; /* by the halves spent */
  int counts[CHB_MOST_HALVES + 1];
} Search;

/* With no way to the goal he goes as near as he can. */
static int
distance_left (Search *self, int square)
{
  int cost = chb_route_cost (self->route, square);

  if (cost < CHB_NO_ROUTE)
    return cost;
  return CHB_NO_ROUTE
         + (self->aim.kind == CHB_AIM_ESCAPE ? CHB_INCHES (CHB_CHASE_COLUMNS - CHB_COLUMN (square))
                                             : chb_squares_apart (square, self->aim.square));
}

static int
rate_pose (Search *self, const ChbPose *pose, int left)
{
  int here = distance_left (self, pose->square), astray;

  if (!self->is_fast)
    return here;
  /* A follower who must spend his MP does best to arrive with none over. */
  if (self->aim.kind == CHB_AIM_FOLLOW)
    return ABS (here - left);
  astray = distance_left (self, pose->square + chb_heading_steps[pose->heading])
           + CHB_STEP_LENGTH (pose->heading) - here;
  return here == 0 ? 0 : here + CLAMP (astray, 0, WORST_HEADING);
}

/* What lies too close ahead for him to wheel away on his next card. */
static int
risk_ahead (const Search *self, const ChbPose *pose)
{
  const ChbMovement *movement = self->movement;
  int squares = movement->rules->gaits[movement->gait].run + 1, square = pose->square;

  for (int i = 0; i < squares; i++)
    {
      ChbLand land = movement->country->land[square += chb_heading_steps[pose->heading]];

      if (land == CHB_LAND_EDGE)
        return self->aim.kind == CHB_AIM_ESCAPE && CHB_COLUMN (square) > CHB_CHASE_COLUMNS ? 0 : squares - i;
      if (CHB_LAND_IS_BARRIER (land))
        return movement->gait == CHB_GAIT_TROT
                       || chb_rider_dares (movement->rider, CHB_GAIT_CANTER, land, movement->rules)
                   ? 0
                   : 6 * (squares - i);
      if (land == CHB_LAND_WOOD && movement->gait > CHB_GAIT_TROT)
        return 2 * (squares - i);
    }
  return 0;
}

static int
cost_of_neighbours (const Search *self, int square)
{
  const ChbRider *rider = self->movement->rider;
  gboolean is_shy =
      self->aim.kind != CHB_AIM_FOE && (rider->part <= CHB_PART_COMPANION || rider->prowess.dice == 0);
  int score = is_shy && self->movement->foes[square] ? UNWANTED_FIGHT : 0, nearest = SHUNNED_WITHIN;

  CHB_FOREACH_RIDER (other, self->ground)
    if (other != rider && other->state == CHB_RIDER_UP && other->pose.square == square)
      score += SHARED_SQUARE;
    else if (self->aim.kind == CHB_AIM_ESCAPE && chb_rider_faces (rider, other))
      nearest = MIN (nearest, chb_squares_apart (square, other->pose.square));
  return score + (SHUNNED_WITHIN - nearest) / 2;
}

static void
offer (Search *self, const Node *end, int score, int risk)
{
  ChbPath *path = &self->best->path;

  if (score + risk >= self->best->score)
    return;
  self->best->score = score + risk;
  self->best->risk = risk;
  path->n_strides = 0;
  for (const Node *node = end; node->parent; node = node->parent)
    path->n_strides++;
  for (int i = path->n_strides; i > 0; end = end->parent)
    path->turns[--i] = (gint8) end->turn;
}

static void
consider_ending (Search *self, const Node *node, int left)
{
  const ChbPose *pose = &node->pose;
  int score, risk = node->risk;
  ChbStride ahead;

  if (!chb_movement_may_end (self->movement, pose, left))
    {
      ChbStrideKind kind = chb_movement_stride (self->movement, pose, 0, &ahead);

      /* The rest of the move is ridden straight on, so a jump that he does not dare counts as a crash. */
      if (kind == CHB_STRIDE_PLAIN || kind == CHB_STRIDE_AWAY)
        return;
      risk += kind == CHB_STRIDE_EDGE ? PULLING_UP : 2 * CHB_COST_OF_A_FALL;
    }
  if (self->aim.kind == CHB_AIM_FOE && chb_squares_touch (pose->square, self->aim.square))
    score = GOAL_REACHED;
  else if (self->aim.kind == CHB_AIM_FOLLOW)
    {
      int gap = distance_left (self, pose->square) - CHB_STEP_LENGTH (1);

      score = 2 * MAX (0, gap) + chb_headings_apart (pose->heading, self->aim.heading);
    }
  else
    score = node->key - node->risk;
  if (score + risk >= self->best->score)
    return;
  if (self->is_fast && !self->movement->foes[pose->square])
    score += risk_ahead (self, pose);
  offer (self, node, score + cost_of_neighbours (self, pose->square), risk);
}

static void
keep (Search *self, const Node *node, int spent)
{
  Node *nodes = self->nodes[spent], *rival = NULL;

  for (Node *other = nodes; other < nodes + self->counts[spent]; other++)
    if (other->pose.square == node->pose.square
        && (!self->is_fast || other->pose.heading == node->pose.heading))
      {
        if (node->key < other->key || (node->key == other->key && node->pose.run > other->pose.run))
          *other = *node;
        return;
      }
    else if (!rival || other->key > rival->key)
      rival = other;
  if (self->counts[spent] < (self->is_fast ? BEAM : SLOW_BEAM))
    nodes[self->counts[spent]++] = *node;
  else if (rival && node->key < rival->key)
    *rival = *node;
}

static void
extend (Search *self, const Node *node, int spent, int turn)
{
  const ChbMovement *movement = self->movement;
  ChbStride stride;
  ChbStrideKind kind = chb_movement_stride (movement, &node->pose, turn, &stride);
  Node next = { stride.to, node->risk, .turn = turn, .parent = node };

  if (!CHB_STRIDE_IS_LEGAL (kind) || spent + stride.cost > self->halves)
    return;
  if (kind == CHB_STRIDE_AWAY)
    {
      if (self->aim.kind == CHB_AIM_ESCAPE)
        offer (self, &next, GOAL_REACHED, next.risk);
      return;
    }
  if (kind == CHB_STRIDE_JUMP
      && !chb_rider_dares (movement->rider, movement->gait, stride.land, movement->rules))
    return;
  /* The route has already judged the jump worth making, so this only prefers the safer of two. */
  if (kind == CHB_STRIDE_JUMP)
    next.risk +=
        MAX (0, chb_chase_jump_needs (&movement->rider->prowess, movement->gait, stride.land, movement->rules)
                    - 1);
  if (self->is_fast && movement->country->land[stride.to.square] == CHB_LAND_WOOD)
    next.risk += CHB_COST_OF_A_FALL * movement->rules->gaits[movement->gait].woods
                 / (6 * movement->rules->riding.wood_stretch)
                 * (self->aim.kind == CHB_AIM_SEARCH ? UNHURRIED : 1);
  next.key = next.risk + rate_pose (self, &next.pose, self->halves - spent - stride.cost);
  keep (self, &next, spent + stride.cost);
}

void
chb_plan_make (ChbPlan *self, const ChbMovement *movement, const ChbChaseGround *ground, ChbRoute *route,
               ChbAim aim, int halves)
{
  Search search = {
    movement, ground, route, aim, CLAMP (halves, 0, CHB_MOST_HALVES), movement->gait > CHB_GAIT_WALK, self
  };

  *self = (ChbPlan){ .score = G_MAXINT / 2 };
  keep (&search,
        &(Node){ movement->rider->pose, .key = rate_pose (&search, &movement->rider->pose, search.halves) },
        0);
  for (int spent = 0; spent <= search.halves; spent++)
    for (const Node *node = search.nodes[spent]; node < search.nodes[spent] + search.counts[spent]; node++)
      {
        consider_ending (&search, node, search.halves - spent);
        CHB_FOREACH_TURN (turn, movement)
          extend (&search, node, spent, turn);
      }
}

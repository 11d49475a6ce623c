/* Where an automatic rider heads, and at what gait. */
#include "events/chase/rules/chb-chase-plan.h"
#include "events/chase/rules/chb-chase-private.h"

#define SEARCH_AHEAD 12
#define EDGE_MARGIN 4

/* The clear road that he wants before him, for each gait from the trot. */
static const int road_needed[CHB_N_GAITS] = { 0, 0, CHB_INCHES (6), CHB_INCHES (10), CHB_INCHES (20) };

/* What lies along his route, as far as the longest road that he needs. */
typedef struct
{
  int clear;   /* to the first wood, or gate that he must open */
  int to_jump; /* -1 if there is none before that */
  gboolean allows_gallop;
} Road;

static const ChbRider *
nearest_foe (const ChbCardTurn *self, const ChbRider *rider)
{
  const ChbRider *nearest = NULL;

  CHB_FOREACH_RIDER (foe, self->ground)
    if (chb_rider_faces (rider, foe)
        && (!nearest
            || chb_squares_apart (rider->pose.square, foe->pose.square)
                   < chb_squares_apart (rider->pose.square, nearest->pose.square)))
      nearest = foe;
  return nearest;
}

/* He turns inward where the course would take him off the table. */
static int
square_on_course (int from, int course)
{
  int ahead = CHB_SQUARE (1, 1) + chb_heading_steps[course];
  int across = CHB_COLUMN (ahead) - 1, down = CHB_ROW (ahead) - 1;
  int near = chb_square_at (CHB_COLUMN (from) + EDGE_MARGIN * across, CHB_ROW (from) + EDGE_MARGIN * down);

  if (CHB_COLUMN (near) != CHB_COLUMN (from) + EDGE_MARGIN * across)
    across = -across;
  if (CHB_ROW (near) != CHB_ROW (from) + EDGE_MARGIN * down)
    down = -down;
  return chb_square_at (CHB_COLUMN (from) + SEARCH_AHEAD * across, CHB_ROW (from) + SEARCH_AHEAD * down);
}

static ChbAim
aim_of_pursuer (ChbCardTurn *self, const ChbRider *rider, const ChbRider *leader, int course)
{
  ChbGroup seen = rider->has_spotted ? chb_chase_find_foes (self, rider, G_MAXINT) : (ChbGroup){ 0 };

  if (seen.size > 0 && (rider->prowess.dice > 0 || !leader))
    return (ChbAim){ rider->prowess.dice > 0 ? CHB_AIM_FOE : CHB_AIM_SQUARE, seen.members[0]->pose.square };
  if (leader)
    return (ChbAim){ CHB_AIM_FOLLOW, leader->pose.square, leader->pose.heading };
  /* Another of his group has the foe in sight. */
  if (rider->has_spotted && nearest_foe (self, rider))
    return (ChbAim){ CHB_AIM_FOE, nearest_foe (self, rider)->pose.square };
  if (rider->noise)
    return (ChbAim){ CHB_AIM_SQUARE, rider->noise };
  return (ChbAim){ CHB_AIM_SEARCH, square_on_course (rider->pose.square, course) };
}

ChbAim
chb_chase_find_aim (ChbCardTurn *self, const ChbRider *rider, const ChbRider *leader, int course)
{
  const ChbRider *foe = nearest_foe (self, rider);
  gboolean is_engaged = foe && chb_squares_touch (rider->pose.square, foe->pose.square);

  if (leader && (leader->state != CHB_RIDER_UP || chb_rider_pace (leader) == CHB_N_GAITS)
      && rider->seat == CHB_SEAT_MOUNTED)
    leader = NULL;
  if (rider->part >= CHB_PART_LORD)
    return is_engaged && rider->prowess.dice > 0 && (!rider->has_spotted || foe->prowess.dice > 1)
               ? (ChbAim){ CHB_AIM_STAY }
               : aim_of_pursuer (self, rider, leader, course);
  if (rider->part == CHB_PART_HELPER)
    return foe && !is_engaged ? (ChbAim){ CHB_AIM_FOE, foe->pose.square } : (ChbAim){ CHB_AIM_STAY };
  /* An escort who can fight holds the foe that he has. */
  if (rider->part == CHB_PART_COMPANION && is_engaged && rider->prowess.dice > 1)
    return (ChbAim){ CHB_AIM_STAY };
  if (leader && leader->part == CHB_PART_QUARRY)
    return (ChbAim){ CHB_AIM_FOLLOW, leader->pose.square, leader->pose.heading };
  return (ChbAim){ CHB_AIM_ESCAPE };
}

static Road
survey_road (ChbCardTurn *self, const ChbRider *rider, ChbAim aim)
{
  Road road = { 0, -1, TRUE };
  int square = rider->pose.square, heading;

  chb_route_lay (&self->route, &self->country, rider, aim, self->rules);
  while (road.clear < road_needed[CHB_GAIT_GALLOP] && (heading = chb_route_next (&self->route, square)) >= 0)
    {
      ChbLand land = self->country.land[square += chb_heading_steps[heading]];

      if (land == CHB_LAND_WOOD
          || (CHB_LAND_IS_BARRIER (land)
              && (aim.kind == CHB_AIM_SEARCH
                  || !chb_rider_dares (rider, CHB_GAIT_CANTER, land, self->rules))))
        return road;
      if (CHB_LAND_IS_BARRIER (land))
        {
          road.to_jump = road.to_jump < 0 ? road.clear : road.to_jump;
          road.allows_gallop &= chb_rider_dares (rider, CHB_GAIT_GALLOP, land, self->rules);
        }
      /* A gallop wheels too widely to thread a gateway, or to take up a road that starts to one side. */
      road.allows_gallop &=
          land != CHB_LAND_OPEN_GATE && chb_headings_apart (heading, rider->pose.heading) <= 1;
      road.clear += CHB_STEP_LENGTH (heading);
    }
  road.clear = chb_route_cost (&self->route, square) < CHB_NO_ROUTE ? G_MAXINT : 0;
  return road;
}

ChbGait
chb_chase_suggest_gait (ChbCardTurn *self, const ChbRider *rider)
{
  ChbAim aim = chb_chase_find_aim (self, rider, NULL, rider->pose.heading);
  Road road = aim.kind == CHB_AIM_STAY ? (Road){ 0, -1 } : survey_road (self, rider, aim);
  ChbGait gait = aim.kind == CHB_AIM_SEARCH ? CHB_GAIT_TROT
                 : road.allows_gallop       ? CHB_GAIT_GALLOP
                                            : CHB_GAIT_CANTER;

  while (gait > CHB_GAIT_WALK && road.clear < road_needed[gait])
    gait--;
  return road.to_jump >= 0 ? MAX (gait, CHB_GAIT_CANTER) : gait;
}

/* Takes the change, and the plan that follows it, if that is better than the @best so far. */
static void
weigh_change (ChbRide *self, ChbAim aim, ChbGaitChange change, ChbPlan *best, ChbGaitChange *chosen)
{
  ChbMovement movement = self->movement;
  ChbPlan plan;

  if (!chb_ride_can_change (self, change))
    return;
  movement.gait = change.to;
  chb_plan_make (
      &plan, &movement, self->turn->ground, &self->turn->route, aim,
      self->halves - self->toll
          + CHB_INCHES (chb_ride_change_gain (self, change) - chb_ride_change_cost (self, change)));
  if (change.to < self->rider->gait)
    plan.score += CHB_COST_OF_A_FALL * chb_ride_change_risk (self, change) / 6;
  if (plan.score < best->score)
    {
      *best = plan;
      *chosen = change;
    }
}

void
chb_ride_towards (ChbRide *self, ChbAim aim)
{
  const ChbRider *rider = self->rider;
  ChbGaitChange change = { rider->gait };
  Road road = survey_road (self->turn, rider, aim);
  ChbPlan plan;

  chb_plan_make (&plan, &self->movement, self->turn->ground, &self->turn->route, aim,
                 self->halves - self->toll);
  if (road.to_jump >= 0 && road.to_jump < self->halves && rider->gait < CHB_GAIT_CANTER)
    weigh_change (self, aim, (ChbGaitChange){ CHB_GAIT_CANTER }, &plan, &change);
  for (int slower = (int) rider->gait - 1; slower >= CHB_GAIT_WALK && plan.risk > CHB_COST_OF_A_FALL / 6;
       slower--)
    {
      weigh_change (self, aim, (ChbGaitChange){ (ChbGait) slower }, &plan, &change);
      weigh_change (self, aim, (ChbGaitChange){ (ChbGait) slower, TRUE }, &plan, &change);
    }
  if (change.to != rider->gait)
    chb_ride_change (self, change);
  if (!self->is_over)
    chb_ride_follow (self, &plan.path);
  if (!self->is_over && !chb_movement_may_end (&self->movement, &rider->pose, self->halves))
    chb_ride_straight_on (self);
}

/* A bowman on foot shoots if he has at least an even chance. */
static gboolean
would_shoot (const ChbRide *self)
{
  const ChbRider *rider = self->rider;
  ChbGroup targets = chb_chase_find_targets (self->turn, rider);

  return targets.size > 0 && !self->has_acted && rider->seat == CHB_SEAT_NO_HORSE
         && rider->part != CHB_PART_QUARRY
         && chb_squares_apart (rider->pose.square, targets.members[0]->pose.square) <= 7 * rider->prowess.bow;
}

void
chb_ride_automatically (ChbRide *self, ChbAim aim)
{
  if (chb_ride_can_remount (self))
    chb_ride_remount (self);
  if (would_shoot (self))
    chb_ride_shoot (self);
  else if (aim.kind != CHB_AIM_STAY)
    chb_ride_towards (self, aim);
  else if (!chb_movement_may_end (&self->movement, &self->rider->pose, self->halves))
    chb_ride_towards (self, (ChbAim){ CHB_AIM_SQUARE, self->rider->pose.square });
  self->is_over = TRUE;
}

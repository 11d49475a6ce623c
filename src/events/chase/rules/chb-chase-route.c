#include "events/chase/rules/chb-chase-route.h"

#define BARRED G_MAXUINT8

/* A horseman loses more than half his speed to a wood or a gate, since he must slow down and gather pace. */
enum
{
  WOOD_ON_FOOT = 2,
  WOOD_MOUNTED = 4,
  CROSSING = 4,
  GATE_MOUNTED = 18
};

gboolean
chb_rider_dares (const ChbRider *self, ChbGait gait, ChbLand land, const ChbChaseTables *rules)
{
  return !self->prowess.is_poor && gait <= self->fastest
         && 7 - chb_chase_jump_needs (&self->prowess, gait, land, rules) >= rules->riding.least_odds;
}

static void
push (ChbRoute *self, int square, int cost)
{
  guint16 *bucket = &self->buckets[cost % CHB_ROUTE_BUCKETS];

  self->cost[square] = (guint16) cost;
  self->entries[++self->n_entries].square = (guint16) square;
  self->entries[self->n_entries].next = *bucket;
  *bucket = (guint16) self->n_entries;
  self->n_waiting++;
}

void
chb_route_lay (ChbRoute *self, const ChbCountry *country, const ChbRider *rider, ChbAim aim,
               const ChbChaseTables *rules)
{
  gboolean is_mounted = rider->seat == CHB_SEAT_MOUNTED;
  guint8 toll[CHB_N_LANDS] = {
    [CHB_LAND_WOOD] = is_mounted ? WOOD_MOUNTED : WOOD_ON_FOOT, [CHB_LAND_EDGE] = BARRED
  };
  int goal = aim.kind == CHB_AIM_ESCAPE ? 0 : aim.square;

  for (ChbLand land = CHB_LAND_HEDGE; land <= CHB_LAND_GATE; land++)
    toll[land] =
        !is_mounted || (aim.kind != CHB_AIM_SEARCH && chb_rider_dares (rider, CHB_GAIT_CANTER, land, rules))
            ? CROSSING
        : land == CHB_LAND_GATE ? GATE_MOUNTED
                                : BARRED;
  if (self->country && self->goal == goal && memcmp (toll, self->toll, sizeof toll) == 0)
    return;
  self->country = country;
  self->goal = goal;
  self->settled = self->n_waiting = self->n_entries = 0;
  memcpy (self->toll, toll, sizeof toll);
  memset (self->cost, 0xFF, sizeof self->cost);
  memset (self->buckets, 0, sizeof self->buckets);
  if (goal)
    push (self, goal, 0);
  for (int row = 1; !goal && row <= CHB_CHASE_ROWS; row++)
    if (toll[country->land[CHB_SQUARE (CHB_CHASE_COLUMNS, row)]] != BARRED)
      push (self, CHB_SQUARE (CHB_CHASE_COLUMNS, row), 0);
}

void
chb_route_forget (ChbRoute *self)
{
  self->country = NULL;
}

static void
settle_next_cost (ChbRoute *self)
{
  const guint8 *lands = self->country->land;
  int cost = self->settled++, entry = self->buckets[cost % CHB_ROUTE_BUCKETS];

  self->buckets[cost % CHB_ROUTE_BUCKETS] = 0;
  for (; entry != 0; entry = self->entries[entry].next)
    {
      int square = self->entries[entry].square;

      self->n_waiting--;
      if (self->cost[square] != cost)
        continue;
      for (int heading = 0; heading < CHB_N_HEADINGS; heading++)
        {
          int next = square + chb_heading_steps[heading], land, total;

          if (self->cost[next] <= cost + 2)
            continue;
          land = lands[next];
          total = cost + CHB_STEP_LENGTH (heading) + self->toll[land];
          /* Nobody rides along the top of a hedge. */
          if (total < self->cost[next] && self->toll[land] != BARRED
              && !(CHB_LAND_IS_BARRIER (land) && CHB_LAND_IS_BARRIER (lands[square])))
            push (self, next, total);
        }
    }
}

int
chb_route_cost (ChbRoute *self, int square)
{
  if (self->toll[self->country->land[square]] != BARRED)
    while (self->cost[square] >= self->settled && self->n_waiting > 0)
      settle_next_cost (self);
  return MIN (self->cost[square], CHB_NO_ROUTE);
}

int
chb_route_next (ChbRoute *self, int square)
{
  int here = chb_route_cost (self, square), best = -1, least = CHB_NO_ROUTE;

  for (int heading = 0; heading < CHB_N_HEADINGS; heading++)
    {
      int cost = self->cost[square + chb_heading_steps[heading]];

      if (cost < here && cost + CHB_STEP_LENGTH (heading) < least)
        {
          least = cost + CHB_STEP_LENGTH (heading);
          best = heading;
        }
    }
  return best;
}

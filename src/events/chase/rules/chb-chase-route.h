/* The cheapest way from every square to one goal, by Dijkstra's algorithm. It searches out from the goal only
 * as far as it is asked, and ignores wheels, gaits and other riders. */
#pragma once

#include "events/chase/rules/chb-chase-movement.h"

#define CHB_NO_ROUTE 9999
#define CHB_ROUTE_BUCKETS 32

typedef enum
{
  CHB_AIM_STAY,
  CHB_AIM_ESCAPE, /* over the east edge */
  CHB_AIM_SQUARE,
  CHB_AIM_SEARCH, /* towards the square, at a trot */
  CHB_AIM_FOLLOW, /* to end near the leader, who is on the square */
  CHB_AIM_FOE     /* to end beside him */
} ChbAimKind;

typedef struct
{
  ChbAimKind kind;
  int square, heading;
} ChbAim;

typedef struct
{
  const ChbCountry *country; /* NULL until it is laid */
  int goal;                  /* 0 is the east edge */
  guint8 toll[CHB_N_LANDS];  /* added to a step out of such a square; G_MAXUINT8 bars it */

  int settled; /* every cost below this is final */
  int n_waiting, n_entries;
  guint16 cost[CHB_N_SQUARES];
  guint16 buckets[CHB_ROUTE_BUCKETS];
  struct
  {
    guint16 square, next;
  } entries[CHB_N_HEADINGS * CHB_CHASE_COLUMNS * CHB_CHASE_ROWS + 1];
} ChbRoute;

/* Whether an automatic rider would jump @land at that gait. */
gboolean chb_rider_dares (const ChbRider *self, ChbGait gait, ChbLand land, const ChbChaseTables *rules);

/* Keeps the costs found so far if the goal and the tolls are unchanged. */
void chb_route_lay (ChbRoute *self, const ChbCountry *country, const ChbRider *rider, ChbAim aim,
                    const ChbChaseTables *rules);
void chb_route_forget (ChbRoute *self);
/* In half MP, roughly. */
int chb_route_cost (ChbRoute *self, int square);
/* The heading of the next step from a square; -1 at the goal, or if there is no way. */
int chb_route_next (ChbRoute *self, int square);

/* The table on which a chase is ridden, and who stands where on it.
 *
 * A square is its grid reference: 100 * its column + its row, both from 1, with 0101 in the north-west.
 * Lengths are in half inches, so that a diagonal step is a whole number, and MP are in halves to match. */
#pragma once

#include "rules/contest/chb-phrases.h"
#include "rules/tables/chb-tables.h"

#define CHB_CHASE_COLUMNS 48
#define CHB_CHASE_ROWS 36
#define CHB_SQUARE(column, row) (100 * (column) + (row))
#define CHB_COLUMN(square) ((square) / 100)
#define CHB_ROW(square) ((square) % 100)
/* Enough for the squares just off the table too. */
#define CHB_N_SQUARES CHB_SQUARE (CHB_CHASE_COLUMNS + 2, 0)
#define CHB_INCHES(inches) ((int) (2 * (inches)))

#define CHB_CHASE_FEATURES 24
#define CHB_MAX_RIDERS (CHB_N_SIDES * CHB_SIDE_RIDERS)

/* Headings go clockwise in eighths, and the odd ones are diagonal. */
enum
{
  CHB_DUE_NORTH = 0,
  CHB_DUE_EAST = 2,
  CHB_DUE_SOUTH = 4,
  CHB_DUE_WEST = 6,
  CHB_N_HEADINGS = 8
};
#define CHB_STEP_LENGTH(heading) (2 + ((heading) &1))

typedef enum
{
  CHB_LAND_OPEN,
  CHB_LAND_WOOD,
  CHB_LAND_HEDGE,
  CHB_LAND_WALL,
  CHB_LAND_GATE,
  CHB_LAND_OPEN_GATE,
  CHB_LAND_EDGE,
  CHB_N_LANDS
} ChbLand;

#define CHB_LAND_IS_BARRIER(land) ((land) >= CHB_LAND_HEDGE && (land) <= CHB_LAND_GATE)

/* A block of squares, which lies over those listed before it. An open one is no feature at all. */
typedef struct
{
  ChbLand land;
  int from, to; /* the north-west and south-east corners */
} ChbLandmark;

typedef enum
{
  CHB_RIDER_ABSENT,
  CHB_RIDER_UP,
  CHB_RIDER_AWAY, /* over the east edge */
  CHB_RIDER_DOWN,
  CHB_RIDER_CAPTIVE,
  CHB_RIDER_DEAD
} ChbRiderState;

/* Side A has the first three, and side B the rest. */
typedef enum
{
  CHB_PART_QUARRY,
  CHB_PART_COMPANION,
  CHB_PART_HELPER,
  CHB_PART_LORD,
  CHB_PART_PURSUER
} ChbRiderPart;

typedef enum
{
  CHB_SEAT_NO_HORSE,
  CHB_SEAT_LEADING,
  CHB_SEAT_MOUNTED
} ChbRiderSeat;

typedef struct
{
  int square, heading;
  int run; /* since his last wheel */
} ChbPose;

/* Anyone in the chase, on a horse or not. */
typedef struct
{
  int badge; /* who he is in a phrase: a roster knight's index, or CHB_BADGE() */
  ChbRiderPart part;
  ChbRiderState state;
  ChbPose pose;
  ChbRiderSeat seat;
  ChbGait gait, declared, fastest;
  int in_woods; /* ridden at speed since his last throw there */
  ChbProwess prowess;
  int serious, light;
  gboolean has_spotted;
  int noise;     /* the square that he makes for; 0 if he has heard nothing */
  int felled_by; /* the index + 1 of who brought him down */
  gboolean is_player, can_die;
  int endurance;
} ChbRider;

/* @number tells him from others of his kind; it is 0 if there are none. */
#define CHB_BADGE(folk, number) (100 * ((int) (folk) + 1) + (number))
#define CHB_BADGE_FOLK(badge) ((badge) / 100 - 1)
#define CHB_BADGE_IS_KNIGHT(badge) ((badge) < 100)

typedef struct
{
  ChbLandmark landmarks[CHB_CHASE_FEATURES];
  int n_riders;
  ChbRider riders[CHB_MAX_RIDERS]; /* the roster's knights first */
} ChbChaseGround;

#define CHB_FOREACH_RIDER(each, ground)                                                                      \
  for (ChbRider *each = (ChbRider *) (ground)->riders; each < (ground)->riders + (ground)->n_riders; each++)

/* A ChbLand for each square, made from the landmarks. */
typedef struct
{
  guint8 land[CHB_N_SQUARES];
} ChbCountry;

extern const int chb_heading_steps[CHB_N_HEADINGS];
/* The first is not a landmark. */
extern const ChbTerm chb_lands[];
/* "2417", or "24 17". */
extern const ChbNotation chb_square_notation;

static inline ChbSide
chb_rider_side (const ChbRider *self)
{
  return self->part < CHB_PART_LORD ? CHB_SIDE_A : CHB_SIDE_B;
}

/* His gait, or CHB_N_GAITS on foot. */
static inline int
chb_rider_pace (const ChbRider *self)
{
  return self->seat == CHB_SEAT_MOUNTED ? (int) self->gait : CHB_N_GAITS;
}

/* Whether @other is of the other side, and still in the chase. */
static inline gboolean
chb_rider_faces (const ChbRider *self, const ChbRider *other)
{
  return other->state == CHB_RIDER_UP && chb_rider_side (other) != chb_rider_side (self);
}

gboolean chb_square_is_on_table (int square);
/* The nearest square that is on the table. */
int chb_square_at (int column, int row);
/* As it is ridden: straight steps and diagonal ones. */
int chb_squares_apart (int a, int b);
gboolean chb_squares_touch (int a, int b);
/* In eighths, from 0 to 4. */
int chb_headings_apart (int a, int b);

void chb_country_survey (ChbCountry *self, const ChbLandmark landmarks[CHB_CHASE_FEATURES]);
gboolean chb_country_has_sight (const ChbCountry *self, int from, int to, const ChbTables *tables);

/* NULL if there is none. */
ChbRider *chb_chase_ground_find (const ChbChaseGround *self, ChbRiderPart part);
/* Brings every number into its range, since a file can hold anything. */
void chb_chase_ground_clamp (ChbChaseGround *self);
/* The ground as a transcript leaves it: enough to draw it, and to find where a rider can go. */
void chb_chase_ground_read (ChbChaseGround *self, const GArray *lines);

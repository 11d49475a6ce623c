/* A body of figures on a measured table, in whole numbers: hundredths of an inch, with x to the east and y to
 * the south, and compass degrees. Things that only touch do not overlap. */
#pragma once

#include <glib.h>

#define CHB_INCH 100
#define CHB_ALL_CLEAR G_MAXINT

typedef struct
{
  int x, y;
} ChbPoint;

typedef struct
{
  ChbPoint front; /* the middle of its front edge */
  int heading;
  int width, depth;
} ChbFootprint;

/* Clockwise from the front. */
typedef enum
{
  CHB_FACE_FRONT,
  CHB_FACE_RIGHT,
  CHB_FACE_REAR,
  CHB_FACE_LEFT
} ChbFace;

int chb_point_distance (ChbPoint a, ChbPoint b);
/* In whole inches, where a part counts as a whole. */
int chb_point_inches (ChbPoint a, ChbPoint b);
ChbPoint chb_point_between (ChbPoint a, ChbPoint b, int parts, int of);

/* What lies so far to the @right of the middle of its front, and so far @ahead. */
ChbPoint chb_footprint_at (const ChbFootprint *self, int right, int ahead);
/* The inverse of chb_footprint_at(): x is to its right, and y ahead. */
ChbPoint chb_footprint_local (const ChbFootprint *self, ChbPoint point);
ChbPoint chb_footprint_centre (const ChbFootprint *self);
/* Clockwise from the front left. */
ChbPoint chb_footprint_corner (const ChbFootprint *self, int corner);
ChbPoint chb_footprint_nearest (const ChbFootprint *self, ChbPoint to);
/* The degrees to its right at which a point lies; negative to its left. */
int chb_footprint_bearing (const ChbFootprint *self, ChbPoint point);
/* By lines at 45 degrees from its corners. */
ChbFace chb_footprint_face_towards (const ChbFootprint *self, ChbPoint point);

ChbFootprint chb_footprint_moved (const ChbFootprint *self, int right, int ahead);
/* On the inner front corner. Negative @degrees are to the left. */
ChbFootprint chb_footprint_wheeled (const ChbFootprint *self, int degrees);
/* About its centre, so that the front looks where that face did. */
ChbFootprint chb_footprint_faced (const ChbFootprint *self, ChbFace face);
/* The same ground, with that face as its front. */
ChbFootprint chb_footprint_from_face (const ChbFootprint *self, ChbFace face);

gboolean chb_footprint_holds (const ChbFootprint *self, ChbPoint point);
gboolean chb_footprint_overlaps (const ChbFootprint *self, const ChbFootprint *other);
gboolean chb_footprint_is_crossed (const ChbFootprint *self, ChbPoint from, ChbPoint to);
/* How far it can advance before it touches the other; CHB_ALL_CLEAR if it never would. */
int chb_footprint_clearance (const ChbFootprint *self, const ChbFootprint *other);

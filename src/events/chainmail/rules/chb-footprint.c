#include "events/chainmail/rules/chb-footprint.h"

#define ONE 10000
#define SLACK 8 /* what rounding may make of things that touch */

static const int sines[91] = {
  0,    175,  349,  523,  698,  872,  1045, 1219, 1392, 1564, 1736, 1908, 2079, 2250, 2419, 2588,
  2756, 2924, 3090, 3256, 3420, 3584, 3746, 3907, 4067, 4226, 4384, 4540, 4695, 4848, 5000, 5150,
  5299, 5446, 5592, 5736, 5878, 6018, 6157, 6293, 6428, 6561, 6691, 6820, 6947, 7071, 7193, 7314,
  7431, 7547, 7660, 7771, 7880, 7986, 8090, 8192, 8290, 8387, 8480, 8572, 8660, 8746, 8829, 8910,
  8988, 9063, 9135, 9205, 9272, 9336, 9397, 9455, 9511, 9563, 9613, 9659, 9703, 9744, 9781, 9816,
  9848, 9877, 9903, 9925, 9945, 9962, 9976, 9986, 9994, 9998, 10000
};

/* The least and the most y of whatever has been found within a strip. */
typedef struct
{
  int least, most;
} Span;

#define NO_SPAN ((Span){ G_MAXINT, G_MININT })

/* From 0 to 449 degrees. */
static int
sine (int degrees)
{
  int within = degrees % 180, value = sines[within <= 90 ? within : 180 - within];

  return degrees % 360 < 180 ? value : -value;
}

static int
turned (int heading, int degrees)
{
  return (heading + degrees + 360) % 360;
}

/* Rounds half away from zero, so that neither end of the table is favoured. */
static int
scale_down (int product)
{
  return (product + (product < 0 ? -ONE : ONE) / 2) / ONE;
}

static void
widen (Span *span, ChbPoint a, ChbPoint b, int half_width)
{
  if ((a.x > half_width && b.x > half_width) || (a.x < -half_width && b.x < -half_width))
    return;
  for (int end = 0; end < 2; end++)
    {
      ChbPoint at = end == 0 ? a : b;
      int x = CLAMP (at.x, -half_width, half_width);
      int y = x == at.x ? at.y : a.y + (int) ((gint64) (b.y - a.y) * (x - a.x) / (b.x - a.x));

      span->least = MIN (span->least, y);
      span->most = MAX (span->most, y);
    }
}

/* Of the part of @other that lies straight ahead of @self or behind it. */
static Span
span_of (const ChbFootprint *self, const ChbFootprint *other)
{
  ChbPoint corners[4];
  Span span = NO_SPAN;

  if (ABS (chb_footprint_local (self, other->front).x) > (self->width + other->width) / 2 + other->depth)
    return span;
  for (int i = 0; i < 4; i++)
    corners[i] = chb_footprint_local (self, chb_footprint_corner (other, i));
  for (int i = 0; i < 4; i++)
    widen (&span, corners[i], corners[(i + 1) % 4], self->width / 2 - SLACK);
  return span;
}

static gboolean
covers (const ChbFootprint *self, Span span)
{
  return span.least < -SLACK && span.most > SLACK - self->depth;
}

int
chb_point_distance (ChbPoint a, ChbPoint b)
{
  gint64 across = a.x - b.x, down = a.y - b.y, square = across * across + down * down;
  gint64 root = ABS (across) + ABS (down);

  while (root * root > square)
    root = (root + square / root) / 2;
  return (int) root;
}

int
chb_point_inches (ChbPoint a, ChbPoint b)
{
  return (chb_point_distance (a, b) + CHB_INCH - 1) / CHB_INCH;
}

ChbPoint
chb_point_between (ChbPoint a, ChbPoint b, int parts, int of)
{
  return (ChbPoint){ a.x + (b.x - a.x) * parts / of, a.y + (b.y - a.y) * parts / of };
}

ChbPoint
chb_footprint_at (const ChbFootprint *self, int right, int ahead)
{
  int s = sine (self->heading), c = sine (self->heading + 90);

  return (ChbPoint){ self->front.x + scale_down (right * c + ahead * s),
                     self->front.y + scale_down (right * s - ahead * c) };
}

ChbPoint
chb_footprint_local (const ChbFootprint *self, ChbPoint point)
{
  int s = sine (self->heading), c = sine (self->heading + 90);
  int x = point.x - self->front.x, y = point.y - self->front.y;

  return (ChbPoint){ scale_down (x * c + y * s), scale_down (x * s - y * c) };
}

ChbPoint
chb_footprint_centre (const ChbFootprint *self)
{
  return chb_footprint_at (self, 0, -self->depth / 2);
}

ChbPoint
chb_footprint_corner (const ChbFootprint *self, int corner)
{
  return chb_footprint_at (self, (corner % 3 == 0 ? -1 : 1) * self->width / 2, corner < 2 ? 0 : -self->depth);
}

ChbPoint
chb_footprint_nearest (const ChbFootprint *self, ChbPoint to)
{
  ChbPoint seen = chb_footprint_local (self, to);

  return chb_footprint_at (self, CLAMP (seen.x, -self->width / 2, self->width / 2),
                           CLAMP (seen.y, -self->depth, 0));
}

int
chb_footprint_bearing (const ChbFootprint *self, ChbPoint point)
{
  ChbPoint seen = chb_footprint_local (self, point);
  int degrees = 0;

  while (degrees < 180 && ABS (seen.x) * sine (degrees + 91) >= seen.y * sine (degrees + 1))
    degrees++;
  return seen.x < 0 ? -degrees : degrees;
}

ChbFace
chb_footprint_face_towards (const ChbFootprint *self, ChbPoint point)
{
  ChbPoint seen = chb_footprint_local (self, point);
  int beside = ABS (seen.x) - self->width / 2, behind = -seen.y - self->depth;

  if (seen.y >= MAX (beside, behind))
    return CHB_FACE_FRONT;
  return behind >= beside ? CHB_FACE_REAR : seen.x > 0 ? CHB_FACE_RIGHT : CHB_FACE_LEFT;
}

ChbFootprint
chb_footprint_moved (const ChbFootprint *self, int right, int ahead)
{
  return (ChbFootprint){ chb_footprint_at (self, right, ahead), self->heading, self->width, self->depth };
}

ChbFootprint
chb_footprint_wheeled (const ChbFootprint *self, int degrees)
{
  int inner = (degrees < 0 ? -1 : 1) * self->width / 2;
  ChbFootprint pivot = chb_footprint_moved (self, inner, 0);

  pivot.heading = turned (self->heading, degrees);
  return degrees == 0 ? *self : chb_footprint_moved (&pivot, -inner, 0);
}

ChbFootprint
chb_footprint_faced (const ChbFootprint *self, ChbFace face)
{
  ChbFootprint pivot = chb_footprint_moved (self, 0, -self->depth / 2);

  pivot.heading = turned (self->heading, 90 * (int) face);
  return chb_footprint_moved (&pivot, 0, self->depth / 2);
}

ChbFootprint
chb_footprint_from_face (const ChbFootprint *self, ChbFace face)
{
  gboolean is_flank = face == CHB_FACE_RIGHT || face == CHB_FACE_LEFT;
  ChbFootprint pivot = { chb_footprint_centre (self), turned (self->heading, 90 * (int) face),
                         is_flank ? self->depth : self->width, is_flank ? self->width : self->depth };

  return chb_footprint_moved (&pivot, 0, pivot.depth / 2);
}

gboolean
chb_footprint_holds (const ChbFootprint *self, ChbPoint point)
{
  ChbPoint seen = chb_footprint_local (self, point);

  return ABS (seen.x) < self->width / 2 && seen.y < 0 && seen.y > -self->depth;
}

gboolean
chb_footprint_overlaps (const ChbFootprint *self, const ChbFootprint *other)
{
  int reach = (self->width + other->width) / 2 + self->depth + other->depth;

  return ABS (self->front.x - other->front.x) < reach && ABS (self->front.y - other->front.y) < reach
         && covers (self, span_of (self, other));
}

gboolean
chb_footprint_is_crossed (const ChbFootprint *self, ChbPoint from, ChbPoint to)
{
  Span span = NO_SPAN;

  widen (&span, chb_footprint_local (self, from), chb_footprint_local (self, to), self->width / 2 - SLACK);
  return covers (self, span);
}

int
chb_footprint_clearance (const ChbFootprint *self, const ChbFootprint *other)
{
  Span span = span_of (self, other);

  return span.most > SLACK ? MAX (0, span.least) : CHB_ALL_CLEAR;
}

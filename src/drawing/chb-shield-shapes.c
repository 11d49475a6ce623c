#include "drawing/chb-shield-shapes.h"

#include <math.h>

#define FAR 120 /* from the middle, past any edge */
#define CHEVRON_SLOPE (54 / 55.0)
#define SALTIRE_DEGREES 47.0
#define MOST_CORNERS 24
#define RADIANS(degrees) ((degrees) *G_PI / 180)

typedef ChbOutlinePoint Point;

/* One repeat of a line of partition, from 0 to 100, with the outside of the shape above it. */
static const struct
{
  const char *path;
  double length;
  gboolean runs_parallel; /* on the two sides of a band, rather than mirrored */
} edges[CHB_N_EDGES] = {
  [CHB_EDGE_PLAIN] = { "M0 0 L100 0", FAR },
  [CHB_EDGE_ENGRAILED] = { "M0 -22 C12 26 88 26 100 -22", 13 },
  [CHB_EDGE_INVECTED] = { "M0 18 C12 -30 88 -30 100 18", 13 },
  [CHB_EDGE_WAVY] = { "M0 -11 C18 -11 32 11 50 11 C68 11 82 -11 100 -11", 33.3, TRUE },
  [CHB_EDGE_NEBULY] = { "M0 -25 C36 -25 42 -7 25 0 C8 7 14 25 50 25 C86 25 92 7 75 0 C58 -7 64 -25 100 -25",
                        22, TRUE },
  [CHB_EDGE_INDENTED] = { "M0 -30 L50 30 100 -30", 16.7, TRUE },
  [CHB_EDGE_DANCETTY] = { "M0 -24 L50 24 100 -24", 33.3, TRUE },
  [CHB_EDGE_EMBATTLED] = { "M0 -26 L25 -26 25 10 75 10 75 -26 100 -26", 22 },
  [CHB_EDGE_RAGULY] = { "M0 -24 L38 -24 18 8 66 8 86 -24 100 -24", 22 },
  [CHB_EDGE_DOVETAILED] = { "M0 -22 L34 -22 16 10 84 10 66 -22 100 -22", 22 },
};

static const Point middle = { 50, 54 };

static cairo_matrix_t
placed_at (Point origin, double degrees)
{
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, origin.x, origin.y);
  cairo_matrix_rotate (&matrix, RADIANS (degrees));
  return matrix;
}

/* @outward is 1, or -1 to turn the pattern over. */
static void
add_side (ChbOutline *shape, Point from, Point to, ChbEdge edge, int outward)
{
  g_autoptr (ChbOutline) pattern = chb_outline_new (edges[edge].path, 1);
  int repeats = edge ? MAX (1, (int) round (hypot (to.x - from.x, to.y - from.y) / edges[edge].length)) : 1;
  Point step = { (to.x - from.x) / repeats, (to.y - from.y) / repeats };

  for (int i = 0; i < repeats; i++)
    chb_outline_continue (shape, pattern,
                          &(cairo_matrix_t){ step.x / 100, step.y / 100, -outward * step.y / 100,
                                             outward * step.x / 100, from.x + i * step.x,
                                             from.y + i * step.y });
}

/* Clockwise. The side from corner i has the edge if bit i of @cut is set, and is turned over by @turned. */
static void
add_polygon (ChbOutline *shape, const Point *corners, int count, ChbEdge edge, guint cut, guint turned,
             const cairo_matrix_t *matrix)
{
  g_autoptr (ChbOutline) polygon = chb_outline_new ("", 1);

  for (int i = 0; i < count; i++)
    add_side (polygon, corners[i], corners[(i + 1) % count], cut & CHB_BIT (i) ? edge : CHB_EDGE_PLAIN,
              turned & CHB_BIT (i) ? -1 : 1);
  chb_outline_close (polygon);
  chb_outline_add (shape, polygon, matrix);
}

/* A band across the shield, or a chevron if it has a slope. */
typedef struct
{
  Point origin;
  double degrees, slope;
  ChbEdge edge;
  gboolean is_stripe; /* of a field, so that both sides always run parallel */
  double reach;       /* each way; 0 for past the edge */
} Course;

static void
add_band (ChbOutline *shape, Course course, double top, double bottom)
{
  double repeat = edges[course.edge].length;
  double reach = course.reach > 0 ? course.reach : repeat * ceil (FAR / repeat), drop = reach * course.slope;
  cairo_matrix_t matrix = placed_at (course.origin, course.degrees);
  const Point corners[] = { { -reach, top + drop },   { 0, top },    { reach, top + drop },
                            { reach, bottom + drop }, { 0, bottom }, { -reach, bottom + drop } };
  const guint upper = 0x3, lower = 0x18;

  /* An embattled fess or chevron has battlements only on top. */
  gboolean has_plain_foot =
      bottom >= FAR || (course.edge == CHB_EDGE_EMBATTLED && !course.is_stripe && course.degrees == 0);

  add_polygon (shape, corners, G_N_ELEMENTS (corners), course.edge,
               (top > -FAR ? upper : 0) | (has_plain_foot ? 0 : lower),
               course.is_stripe || edges[course.edge].runs_parallel ? lower : 0, &matrix);
}

static void
add_half (ChbOutline *shape, Point origin, double degrees, double slope, ChbEdge edge)
{
  add_band (shape, (Course){ origin, degrees, slope, edge, TRUE }, 0, FAR);
}

/* Every other one of @count stripes, beginning with the second. */
static void
add_stripes (ChbOutline *shape, Course course, double start, double pitch, int count)
{
  course.is_stripe = TRUE;
  for (int i = 1; i < count; i += 2)
    add_band (shape, course, start + i * pitch,
              i + 1 < count ? start + (i + 1) * pitch : MAX (FAR, start + count * pitch));
}

static void
add_lattice (ChbOutline *shape, double width, double height)
{
  double degrees = atan2 (height, width) * 180 / G_PI, pitch = width * sin (RADIANS (degrees));
  int each_way = 2 * (int) ceil (FAR / pitch / 2);

  for (int i = -each_way; i < each_way; i += 2)
    {
      add_band (shape, (Course){ { 50, 0 }, degrees, .reach = 2 * FAR }, i * pitch, (i + 1) * pitch);
      add_band (shape, (Course){ { 50, 0 }, 180 - degrees, .reach = 2 * FAR }, i * pitch, (i + 1) * pitch);
    }
}

static void
add_gyrons (ChbOutline *shape, int pieces, ChbEdge edge)
{
  cairo_matrix_t matrix = placed_at (middle, 0);

  pieces = MAX (pieces, 4);
  cairo_matrix_scale (&matrix, 1, tan (RADIANS (SALTIRE_DEGREES)));
  for (int i = 0; i < pieces; i += 2)
    {
      double from = 2 * G_PI * i / pieces, to = 2 * G_PI * (i + 1) / pieces;
      const Point corners[] = { { 0, 0 },
                                { FAR * sin (from), -FAR * cos (from) },
                                { FAR * sin (to), -FAR * cos (to) } };

      add_polygon (shape, corners, 3, edge, 0x5, 0x4, &matrix);
    }
}

/* Rows of bells, each set off by half a bell from the last. */
static void
add_vair (ChbOutline *shape)
{
  g_autoptr (ChbOutline) bell = chb_shape_vair_bell ();

  for (int row = 0; row < 6; row++)
    for (int i = -1; i < 6; i++)
      chb_outline_add (shape, bell, &(cairo_matrix_t){ 25, 0, 0, 24, 25 * i + 12.5 * (row % 2), 24 * row });
}

ChbOutline *
chb_shape_shield (void)
{
  return chb_outline_new ("M0 0 L100 0 100 50 C100 88 78 109 50 120 C22 109 0 88 0 50 Z", 1);
}

ChbOutline *
chb_shape_vair_bell (void)
{
  return chb_outline_new ("M-0.5 0 L0.5 0 0.25 0.25 0.25 0.75 0 1 -0.25 0.75 -0.25 0.25 Z", 1);
}

double
chb_shield_half_width (double y)
{
  double depth = CLAMP ((y - 50) / 70, 0, 1);

  return 50 * pow (1 - pow (depth, 2.1), 0.77);
}

ChbOutline *
chb_shape_division (const ChbFill *fill)
{
  ChbOutline *shape = chb_outline_new ("", 1);
  const Point fess_point = { 50, 55 }, bend_point = { 50, 57.2 };
  ChbEdge edge = fill->edge;
  int pieces = fill->pieces;

  switch (fill->division)
    {
    case CHB_DIVISION_PALE:
      add_half (shape, fess_point, -90, 0, edge);
      break;
    case CHB_DIVISION_QUARTERLY:
      add_half (shape, fess_point, -90, 0, fill->only_fess_line ? CHB_EDGE_PLAIN : edge);
      G_GNUC_FALLTHROUGH;
    case CHB_DIVISION_FESS:
      add_half (shape, fess_point, 0, 0, edge);
      break;
    case CHB_DIVISION_BEND:
    case CHB_DIVISION_BEND_SINISTER:
      add_half (shape, bend_point, fill->division == CHB_DIVISION_BEND ? CHB_BEND_DEGREES : -CHB_BEND_DEGREES,
                0, edge);
      break;
    case CHB_DIVISION_CHEVRON:
      add_half (shape, (Point){ 50, 38 }, 0, 60 / 55.0, edge);
      break;
    case CHB_DIVISION_SALTIRE:
      add_half (shape, middle, SALTIRE_DEGREES, 0, edge);
      add_half (shape, middle, -SALTIRE_DEGREES, 0, edge);
      break;
    case CHB_DIVISION_GYRONNY:
      add_gyrons (shape, pieces, edge);
      break;
    case CHB_DIVISION_BARRY:
      add_stripes (shape, (Course){ { 50, 0 }, .edge = edge }, 0, 114.0 / pieces, pieces);
      break;
    case CHB_DIVISION_PALY:
    case CHB_DIVISION_COMPONY:
      add_stripes (shape, (Course){ { 0, 55 }, -90, .edge = edge }, 0, 100.0 / pieces, pieces);
      break;
    case CHB_DIVISION_BENDY:
    case CHB_DIVISION_BENDY_SINISTER:
      add_stripes (shape,
                   (Course){ bend_point,
                             fill->division == CHB_DIVISION_BENDY ? CHB_BEND_DEGREES : -CHB_BEND_DEGREES,
                             .edge = edge },
                   -66, 114.0 / pieces, pieces);
      break;
    case CHB_DIVISION_CHEVRONNY:
      add_stripes (shape, (Course){ { 50, 0 }, 0, 0.8, edge }, -22, 132.0 / pieces, pieces);
      break;
    case CHB_DIVISION_CHEQUY:
      add_stripes (shape, (Course){ { 50, 0 }, .reach = 2 * FAR }, -80, 20, 15);
      add_stripes (shape, (Course){ { 0, 55 }, -90, .reach = 2 * FAR }, -120, 20, 17);
      break;
    case CHB_DIVISION_LOZENGY:
      add_lattice (shape, 25, 37.5);
      break;
    case CHB_DIVISION_FUSILLY:
      add_lattice (shape, 20, 48);
      break;
    case CHB_DIVISION_VAIRY:
      add_vair (shape);
      break;
    default:
      break;
    }
  return shape;
}

static const ChbChargeGroup *
find_related (const ChbPanel *panel, const ChbChargeGroup *host, ChbRelation relation)
{
  for (const ChbChargeGroup *other = panel->groups; other < panel->groups + panel->n_groups; other++)
    if (other->relation == relation && &panel->groups[other->host] == host)
      return other;
  return NULL;
}

/* Two that lie on either side of their host. */
static ChbStripe
flanking_band (const ChbPanel *panel, const ChbChargeGroup *group, int index)
{
  const ChbChargeGroup *host = &panel->groups[group->host];
  int side = 2 * index < group->count ? -1 : 1, rank = index % ((group->count + 1) / 2);
  gboolean is_thin = group->manners & CHB_MANNER_NARROW || group->count > 2;

  if (group->ordinary == CHB_ORDINARY_CHEVRON && host->ordinary != CHB_ORDINARY_CHEVRON)
    return (ChbStripe){ side < 0 ? -34 : 35, is_thin ? 11 : 16 };
  if (group->manners & CHB_MANNER_GEMEL)
    return (ChbStripe){ side * (29.0 + 20 * rank), 15 };
  return is_thin ? (ChbStripe){ side * (19.0 + 10 * rank), 6 } : (ChbStripe){ side * 29.0, 13 };
}

ChbStripe
chb_stripe_of (const ChbPanel *panel, const ChbChargeGroup *group, int index)
{
  static const double widths[CHB_N_ORDINARIES] = {
    [CHB_ORDINARY_CHIEF] = 34,   [CHB_ORDINARY_FESS] = 31,    [CHB_ORDINARY_PALE] = 32,
    [CHB_ORDINARY_BEND] = 30,    [CHB_ORDINARY_CHEVRON] = 33, [CHB_ORDINARY_CROSS] = 24,
    [CHB_ORDINARY_SALTIRE] = 23, [CHB_ORDINARY_PILE] = 74,    [CHB_ORDINARY_BORDURE] = 15,
  };
  double width = group->ordinary < CHB_N_ORDINARIES ? widths[group->ordinary] : 20;
  double pitch = (group->ordinary == CHB_ORDINARY_PALE ? 100.0 : 106.0) / (2 * group->count + 1);
  const ChbChargeGroup *around = find_related (panel, group, CHB_RELATION_AROUND);
  double shift = group->manners & CHB_MANNER_ENHANCED ? -30 : 0;

  if (group->relation == CHB_RELATION_AROUND)
    return flanking_band (panel, group, index);
  if (group->manners & CHB_MANNER_ENHANCED)
    pitch *= 0.5;
  if (group->count > 1)
    width =
        group->manners & CHB_MANNER_NARROW && group->ordinary != CHB_ORDINARY_PALE ? MIN (pitch, 13) : pitch;
  else if (group->manners & CHB_MANNER_NARROW)
    width /= 3;
  else if (group->relation == CHB_RELATION_ON)
    width *= 0.42;
  else if (group->manners & CHB_MANNER_COTISED || group->edge == CHB_EDGE_DANCETTY
           || (around && around->ordinary))
    width *= 0.75;
  else if (group->edge)
    width *= 0.88;
  if (group->manners & CHB_MANNER_GEMEL)
    width = MIN (width * 1.25, 19);
  if (group->count > 1 && group->ordinary == CHB_ORDINARY_BEND)
    pitch *= 0.88;
  return (ChbStripe){ shift + pitch * (2 * index + 1 - group->count),
                      group->count > 1 ? MIN (width, pitch * 1.25) : width };
}

double
chb_label_point_x (const ChbChargeGroup *label, int index)
{
  return 50 + (index - (label->points - 1) / 2.0) * MIN (28, 94.0 / label->points);
}

/* It is kept slight, so as to hide little, unless it has charges of its own. */
static void
add_label (ChbOutline *shape, const ChbPanel *panel, const ChbChargeGroup *group)
{
  gboolean is_charged = find_related (panel, group, CHB_RELATION_ON) != NULL;
  double half = MIN (is_charged ? 6.5 : 4.2, (is_charged ? 30.0 : 20.0) / group->points);
  g_autoptr (ChbOutline) point =
      chb_outline_new (is_charged ? "M1 12 L1.1 37 -1.1 37 -1 12" : "M1 12 L1.25 27 -1.25 27 -1 12", 1);
  g_autoptr (ChbOutline) bar = chb_outline_new ("M-30 12 L-30 6.5 130 6.5 130 12", 1);

  chb_outline_add (shape, bar, NULL);
  for (int i = group->points - 1; i >= 0; i--)
    chb_outline_continue (shape, point, &(cairo_matrix_t){ half, 0, 0, 1, chb_label_point_x (group, i), 0 });
  chb_outline_close (shape);
}

/* Arms that meet in the middle, at angles clockwise from straight up. */
static void
add_arms (ChbOutline *shape, Point centre, const double *degrees, int count, double half, double reach,
          ChbEdge edge)
{
  cairo_matrix_t matrix = placed_at (centre, 0);
  Point corners[MOST_CORNERS], *corner = corners;
  guint cut = 0;

  for (int i = 0; i < count; i++)
    {
      double angle = RADIANS (degrees[i]);
      double gap = RADIANS (fmod (degrees[(i + 1) % count] - degrees[i] + 360, 360));
      Point tip = { reach * sin (angle), -reach * cos (angle) },
            side = { half * cos (angle), half * sin (angle) };

      *corner++ = (Point){ tip.x - side.x, tip.y - side.y };
      *corner++ = (Point){ tip.x + side.x, tip.y + side.y };
      *corner++ = (Point){ half / sin (gap / 2) * sin (angle + gap / 2),
                           -half / sin (gap / 2) * cos (angle + gap / 2) };
      cut |= 0x6U << 3 * i;
    }
  add_polygon (shape, corners, 3 * count, edge, cut, 0, &matrix);
}

/* A line that keeps @inset from the shield's edge. @outward is as for add_side(). */
static void
add_inner_shield (ChbOutline *shape, double inset, ChbEdge edge, int outward)
{
  /* Clockwise from the middle of the top to the foot, about a repeat of the edge apart. */
  static const Point half[] = { { 7, 15 },    { 21, 15 },   { 35, 15 },   { 35, 32 },    { 35, 50 },
                                { 33.7, 64 }, { 29.3, 77 }, { 22, 88.2 }, { 11.8, 97.3 } };
  const int count = G_N_ELEMENTS (half);
  g_autoptr (ChbOutline) plain =
      chb_outline_new ("M-35 15 L35 15 35 50 C35 79 21 94 0 104 C-21 94 -35 79 -35 50 Z", 1);
  double across = (50 - inset) / 35, down = (120 - 2.067 * inset) / 89;
  cairo_matrix_t matrix = { across, 0, 0, down, 50, inset - 15 * down };
  Point corners[MOST_CORNERS];

  for (int i = 0; i < count; i++)
    {
      corners[i] = half[i];
      corners[2 * count - i] = (Point){ -half[i].x, half[i].y };
    }
  corners[count] = (Point){ 0, 104 };
  if (edge)
    add_polygon (shape, corners, 2 * count + 1, edge, G_MAXUINT, outward < 0 ? G_MAXUINT : 0, &matrix);
  else
    chb_outline_add (shape, plain, &matrix);
}

static void
add_ring (ChbOutline *shape, double from, double to, ChbEdge edge)
{
  add_inner_shield (shape, from, edge, 1);
  add_inner_shield (shape, to, edge, -1);
}

static void
add_pile (ChbOutline *shape, const ChbChargeGroup *group, int index, double margin)
{
  gboolean is_alone = group->count == 1;
  double half =
      (is_alone ? 37 : (group->manners & CHB_MANNER_IN_POINT ? 35.0 : 44.0) / group->count) + margin;
  double x = 50 + (index - (group->count - 1) / 2.0) * 96 / group->count;
  double tip = group->manners & CHB_MANNER_IN_POINT ? 50 + (x - 50) / 12 : 50 + (x - 50) * 0.85;
  const Point corners[] = { { x - half, -5 },
                            { x + half, -5 },
                            { tip,
                              (is_alone || group->manners & CHB_MANNER_IN_POINT ? 108 : 88) + 3 * margin } };

  add_polygon (shape, corners, 3, group->edge, 0x6, 0, NULL);
}

static void
add_corner (ChbOutline *shape, double width, double height, ChbEdge edge)
{
  const Point corners[] = { { -30, -30 }, { width, -30 }, { width, height }, { -30, height } };

  add_polygon (shape, corners, 4, edge, 0x6, 0, NULL);
}

static void
add_path (ChbOutline *shape, const char *path)
{
  g_autoptr (ChbOutline) outline = chb_outline_new (path, 1);

  chb_outline_add (shape, outline, NULL);
}

/* Laths that pass over and under each other, so that no two overlap. */
static void
add_fretty (ChbOutline *shape)
{
  const double pitch = 23.6, half = 3.3;
  cairo_matrix_t matrix = placed_at ((Point){ 50, 50 }, 45);

  for (int i = -4; i <= 4; i++)
    for (int j = -4; j <= 4; j++)
      {
        double across = (i + j) % 2 ? half : pitch - half, down = pitch - across;
        double x = i * pitch, y = j * pitch;
        const Point corners[] = { { x - across, y - down },
                                  { x + across, y - down },
                                  { x + across, y + down },
                                  { x - across, y + down } };

        if (ABS (i - j) <= 4 && i + j >= -4 && i + j <= 6)
          add_polygon (shape, corners, 4, CHB_EDGE_PLAIN, 0, 0, &matrix);
      }
}

static Course
course_of (const ChbPanel *panel, const ChbChargeGroup *group)
{
  Course course = { { 50, 54.5 }, .edge = group->edge, .reach = group->manners & CHB_MANNER_COUPED ? 36 : 0 };

  if (group->ordinary == CHB_ORDINARY_PALE)
    course.degrees = 90;
  else if (group->ordinary == CHB_ORDINARY_BEND)
    {
      course.origin.y = 57.5;
      course.degrees = CHB_BEND_DEGREES;
    }
  else if (group->ordinary == CHB_ORDINARY_CHEVRON)
    {
      course.origin.y = 44.5;
      course.slope =
          group->relation == CHB_RELATION_AROUND && panel->groups[group->host].ordinary != group->ordinary
              ? 0.62
              : CHEVRON_SLOPE;
    }
  return course;
}

static void
add_ordinary (ChbOutline *shape, const ChbPanel *panel, const ChbChargeGroup *group, int index, double margin)
{
  static const double cross[] = { 0, 90, 180, 270 }, saltire[] = { 43, 137, 223, 317 },
                      pall[] = { 45, 180, 315 };
  ChbStripe band = chb_stripe_of (panel, group, index);
  double half = MAX (band.width / 2 + margin, 0.5), reach = group->manners & CHB_MANNER_COUPED ? 42 : 95;
  Course course = course_of (panel, group);

  switch (group->ordinary)
    {
    case CHB_ORDINARY_CHIEF:
      add_band (shape, (Course){ { 50, 34 }, .edge = group->edge, .is_stripe = TRUE }, -FAR, margin);
      break;
    case CHB_ORDINARY_BASE:
      add_half (shape, (Point){ 50, 88 - margin }, 0, 0, group->edge);
      break;
    case CHB_ORDINARY_CROSS:
      add_arms (shape, (Point){ 50, 52 }, cross, 4, half, reach, group->edge);
      break;
    case CHB_ORDINARY_SALTIRE:
      add_arms (shape, middle, saltire, 4, half, reach, group->edge);
      break;
    case CHB_ORDINARY_PALL:
      add_arms (shape, (Point){ 50, 50 }, pall, 3, half, reach, group->edge);
      break;
    case CHB_ORDINARY_PILE:
      add_pile (shape, group, index, margin);
      break;
    case CHB_ORDINARY_BORDURE:
      add_path (shape, "M-30 -30 L130 -30 130 170 -30 170 Z");
      add_inner_shield (shape, (group->edge ? 12 : 15) + margin, group->edge, -1);
      break;
    case CHB_ORDINARY_ORLE:
      add_ring (shape, 12 - margin, 23 + margin, group->edge);
      break;
    case CHB_ORDINARY_TRESSURE:
      add_ring (shape, 8, 10.5, group->edge);
      if (group->manners & CHB_MANNER_GEMEL)
        add_ring (shape, 13, 15.5, group->edge);
      break;
    case CHB_ORDINARY_CANTON:
      add_corner (shape, 37 + margin, 39 + margin, group->edge);
      break;
    case CHB_ORDINARY_QUARTER:
      add_corner (shape, 48 + margin, 52 + margin, group->edge);
      break;
    case CHB_ORDINARY_GYRON:
      add_path (shape, "M-30 -32.4 L50 54 -30 54 Z");
      break;
    case CHB_ORDINARY_FLAUNCHES:
      add_path (shape, "O-38 54 66 O138 54 66");
      break;
    case CHB_ORDINARY_LABEL:
      add_label (shape, panel, group);
      break;
    case CHB_ORDINARY_FRETTY:
      add_fretty (shape);
      break;
    default:
      add_band (shape, course, band.offset - half, band.offset + half);
      if (group->manners & CHB_MANNER_GEMEL)
        add_band (shape, course, band.offset - half / 3, band.offset + half / 3);
    }
}

ChbOutline *
chb_shape_ordinary (const ChbPanel *panel, const ChbChargeGroup *group, int index, double margin)
{
  ChbOutline *shape = chb_outline_new ("", 1);

  add_ordinary (shape, panel, group, index, margin);
  if (group->manners & CHB_MANNER_SINISTER)
    chb_outline_transform (shape, &(cairo_matrix_t){ -1, 0, 0, 1, 100, 0 });
  if (group->manners & CHB_MANNER_INVERTED)
    chb_outline_transform (shape, &(cairo_matrix_t){ 1, 0, 0, -1, 0, 116 });
  return shape;
}

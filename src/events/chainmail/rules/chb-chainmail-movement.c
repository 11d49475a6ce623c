/* Which moves are legal. Other bands and woods stop the whole of a band, and the rest of the terrain counts
 * where the middle of its front passes, an inch at a time. */
#include "events/chainmail/rules/chb-chainmail-private.h"

#define WHEEL_CHECKED_EVERY 6 /* degrees */
#define TWO_RADIANS 349       /* to a degree, in ten-thousandths */

static const int *
moves_of (const ChbTurnState *self, int band)
{
  return self->charts->troops[self->board->raised.troop[band]].move;
}

static gboolean
is_galloping (const ChbTurnState *self, int band)
{
  return chb_board_is_horse (self->board, band) && self->board->gait[band] == CHB_BAND_GALLOP;
}

/* The patch that an inch from @from to @to lies in. A gentle hill counts only on the way up. */
static ChbPatchKind
ground_under (const ChbPatches *patches, ChbPoint from, ChbPoint to)
{
  int x = (from.x + to.x) / 2, y = (from.y + to.y) / 2;

  for (int i = 0; i < CHB_N_PATCHES; i++)
    {
      int half_width = patches->width[i] * CHB_INCH / 2, half_height = patches->height[i] * CHB_INCH / 2;
      int across = patches->x[i] * CHB_INCH + half_width - x,
          down = patches->y[i] * CHB_INCH + half_height - y;

      if (patches->kind[i] != CHB_PATCH_NONE && ABS (across) <= half_width && ABS (down) <= half_height
          && (patches->kind[i] != CHB_PATCH_GENTLE_HILL
              || across * (to.x - from.x) + down * (to.y - from.y) > 0))
        return (ChbPatchKind) patches->kind[i];
    }
  return CHB_PATCH_NONE;
}

/* Woods are open to a band that is still in them, which only an ambush can be. */
static gboolean
is_closed (const ChbTurnState *self, int band, int patch, ChbFootprint *wood)
{
  ChbFootprint now;

  if (self->board->patches.kind[patch] != CHB_PATCH_WOODS)
    return FALSE;
  now = chb_band_footprint (self, band);
  *wood = chb_patch_footprint (&self->board->patches, patch);
  return !chb_footprint_overlaps (&now, wood);
}

static int
wheel_cost (const ChbFootprint *footprint, int degrees)
{
  return footprint->width * ABS (degrees) * TWO_RADIANS / 10000;
}

static int
inch_cost (ChbPatchKind ground, gboolean is_horse)
{
  gboolean is_slow = ground == CHB_PATCH_GENTLE_HILL || ground == CHB_PATCH_STEEP_HILL
                     || ground == CHB_PATCH_MARSH || (ground == CHB_PATCH_ROUGH && is_horse);

  return is_slow ? 2 * CHB_INCH : CHB_INCH;
}

/* What is left of an allowance for a move that touches this ground. */
static int
limit_gait (const ChbTurnState *self, int band, ChbPatchKind ground, int allowance)
{
  if (ground == CHB_PATCH_MARSH)
    return MIN (allowance, moves_of (self, band)[CHB_BAND_WALK] * CHB_INCH);
  if (ground == CHB_PATCH_ROUGH || ground == CHB_PATCH_FORD)
    return MIN (allowance, moves_of (self, band)[CHB_BAND_CANTER] * CHB_INCH);
  return allowance;
}

static int
allowance_after (const ChbTurnState *self, int band, int degrees)
{
  int inches = chb_board_allowance (self->board, self->charts, band, FALSE);

  if (ABS (degrees) > self->charts->battle.gallop_wheel)
    inches = MIN (inches, moves_of (self, band)[CHB_BAND_CANTER]);
  return inches * CHB_INCH;
}

/* Goes up to @inches ahead, as far as the ground lets it. */
static ChbAdvance
trace_advance (const ChbTurnState *self, int band, int degrees, int inches, int *spent)
{
  ChbFootprint now = chb_band_footprint (self, band), from = chb_footprint_wheeled (&now, degrees);
  gboolean is_horse = chb_board_is_horse (self->board, band), began_wet = FALSE;
  int allowance = allowance_after (self, band, degrees);
  int needed = is_galloping (self, band) ? (moves_of (self, band)[CHB_BAND_WALK] + 1) * CHB_INCH : 0;
  ChbPoint at = from.front;
  ChbAdvance advance = { 0, 0 };

  for (*spent = wheel_cost (&now, degrees); advance.most < inches; advance.most++)
    {
      ChbPoint next = chb_footprint_at (&from, 0, (advance.most + 1) * CHB_INCH);
      ChbPatchKind ground = ground_under (&self->board->patches, at, next);

      /* A ford stops it at either bank. */
      began_wet = advance.most == 0 ? ground == CHB_PATCH_FORD : began_wet;
      allowance = limit_gait (self, band, ground, allowance);
      if (began_wet != (ground == CHB_PATCH_FORD) || *spent + inch_cost (ground, is_horse) > allowance)
        break;
      advance.least += *spent < needed ? 1 : 0;
      *spent += inch_cost (ground, is_horse);
      at = next;
    }
  return advance;
}

/* @way is 1 for the right and -1 for the left. */
static int
most_degrees (const ChbTurnState *self, int band, int way)
{
  ChbFootprint now = chb_band_footprint (self, band);
  ChbPatchKind ground = ground_under (&self->board->patches, now.front, chb_footprint_at (&now, 0, CHB_INCH));
  int most = 0, clear = 0, stride = WHEEL_CHECKED_EVERY;

  while (most < CHB_MOST_WHEEL
         && wheel_cost (&now, most + 1)
                <= limit_gait (self, band, ground, allowance_after (self, band, most + 1)))
    most++;
  while (clear < most && stride > 0)
    {
      int next = MIN (most, clear + stride);
      ChbFootprint wheeled = chb_footprint_wheeled (&now, way * next);

      if (chb_movement_has_room (self, band, &wheeled))
        clear = next;
      else
        stride /= 2;
    }
  return clear;
}

gboolean
chb_movement_has_room (const ChbTurnState *self, int band, const ChbFootprint *footprint)
{
  ChbFootprint other;

  CHB_FOREACH_BAND (each, chb_board_bands (self->board) & ~CHB_BIT (band))
    {
      other = chb_band_footprint (self, each);
      if (chb_footprint_overlaps (footprint, &other))
        return FALSE;
    }
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    if (is_closed (self, band, patch, &other) && chb_footprint_overlaps (footprint, &other))
      return FALSE;
  return TRUE;
}

int
chb_movement_clear_inches (const ChbTurnState *self, int band, const ChbFootprint *from)
{
  int clear = CHB_FARTHEST;
  ChbFootprint other;

  CHB_FOREACH_BAND (each, chb_board_bands (self->board) & ~CHB_BIT (band))
    {
      int room;

      other = chb_band_footprint (self, each);
      room = chb_footprint_clearance (from, &other)
             - (chb_band_side (each) != chb_band_side (band) ? CHB_INCH : 0);
      clear = MIN (clear, room);
    }
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    if (is_closed (self, band, patch, &other))
      clear = MIN (clear, chb_footprint_clearance (from, &other));
  return MAX (0, clear) / CHB_INCH;
}

ChbAdvance
chb_movement_advance (const ChbTurnState *self, int band, int degrees)
{
  ChbFootprint now = chb_band_footprint (self, band), from = chb_footprint_wheeled (&now, degrees);
  int spent;

  return trace_advance (self, band, degrees, chb_movement_clear_inches (self, band, &from), &spent);
}

int
chb_movement_cost (const ChbTurnState *self, int band, int degrees, int inches)
{
  int spent;

  trace_advance (self, band, degrees, inches, &spent);
  return spent;
}

ChbMoveLimits
chb_movement_limits (const ChbTurnState *self, int band)
{
  ChbMoveLimits limits = { 0 };
  ChbFootprint after;

  if (self->board->formation[band] != CHB_FORMATION_SQUARE)
    limits = (ChbMoveLimits){ 0, chb_movement_advance (self, band, 0).most, most_degrees (self, band, -1),
                              most_degrees (self, band, 1) };
  limits.orders = (!is_galloping (self, band) || limits.inches == 0 ? CHB_BIT (CHB_BAND_STAND) : 0)
                  | (limits.inches > 0 ? CHB_BIT (CHB_BAND_ADVANCE) : 0)
                  | (limits.left > 0 ? CHB_BIT (CHB_BAND_WHEEL_LEFT) : 0)
                  | (limits.right > 0 ? CHB_BIT (CHB_BAND_WHEEL_RIGHT) : 0);
  for (int drill = CHB_N_DRILLS - 1;
       drill > CHB_DRILL_NONE && !(limits.orders & CHB_BIT (CHB_BAND_MANOEUVRE)); drill--)
    limits.orders |=
        chb_movement_drill (self, band, (ChbDrill) drill, &after) ? CHB_BIT (CHB_BAND_MANOEUVRE) : 0;
  return limits;
}

static gboolean
step_aside (const ChbTurnState *self, int band, ChbFace towards, ChbFootprint *footprint)
{
  ChbFootprint flank = chb_footprint_from_face (footprint, towards);
  int inches = self->charts->battle.side_step;

  *footprint = chb_footprint_moved (footprint, (towards == CHB_FACE_LEFT ? -inches : inches) * CHB_INCH, 0);
  return !chb_board_is_horse (self->board, band) && chb_movement_clear_inches (self, band, &flank) >= inches;
}

static gboolean
change_formation (const ChbTurnState *self, int band, ChbFormation formation, ChbFootprint *footprint)
{
  ChbBoard changed = *self->board;

  changed.formation[band] = (int) formation;
  *footprint = chb_board_footprint (&changed, self->charts, band);
  return self->board->formation[band] != (int) formation
         && !(formation == CHB_FORMATION_SQUARE && chb_board_is_horse (self->board, band));
}

gboolean
chb_movement_drill (const ChbTurnState *self, int band, ChbDrill drill, ChbFootprint *after)
{
  static const ChbFace faces[] = { [CHB_DRILL_FACE_LEFT] = CHB_FACE_LEFT,
                                   [CHB_DRILL_FACE_RIGHT] = CHB_FACE_RIGHT,
                                   [CHB_DRILL_FACE_REAR] = CHB_FACE_REAR,
                                   [CHB_DRILL_STEP_LEFT] = CHB_FACE_LEFT,
                                   [CHB_DRILL_STEP_RIGHT] = CHB_FACE_RIGHT };
  gboolean can = self->board->formation[band] != CHB_FORMATION_SQUARE;

  *after = chb_band_footprint (self, band);
  if (drill >= CHB_DRILL_LINE)
    can = change_formation (self, band, (ChbFormation) (drill - CHB_DRILL_LINE), after);
  else if (drill >= CHB_DRILL_STEP_LEFT)
    can = can && step_aside (self, band, faces[drill], after);
  else
    *after = chb_footprint_faced (after, faces[drill]);
  return can && !is_galloping (self, band) && chb_movement_has_room (self, band, after);
}

gboolean
chb_movement_forbids_charge (const ChbTurnState *self, ChbPoint from, ChbPoint to)
{
  int inches = MAX (1, chb_point_inches (from, to));

  for (int i = 0; i < inches; i++)
    if (ground_under (&self->board->patches, chb_point_between (from, to, i, inches),
                      chb_point_between (from, to, i + 1, inches))
        != CHB_PATCH_NONE)
      return TRUE;
  return FALSE;
}

/* A charge goes straight at a face of its target, and squares up against it. */
#include "events/chainmail/rules/chb-chainmail-private.h"

#define CORNER_INSET (CHB_INCH / 2)

static gboolean
is_obstructed (const ChbTurnState *self, int band, int target, ChbPoint from, ChbPoint to)
{
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      ChbFootprint other = chb_patch_footprint (&self->board->patches, patch);

      if (self->board->patches.kind[patch] == CHB_PATCH_WOODS && chb_footprint_is_crossed (&other, from, to))
        return TRUE;
    }
  return chb_band_is_screened (self, band, target, from, to);
}

/* The middle of its front and both ends need a clear way. */
static gboolean
can_reach (const ChbTurnState *self, int band, int target, const ChbFootprint *from, const ChbFootprint *to)
{
  if (chb_point_inches (from->front, to->front) > chb_board_allowance (self->board, self->charts, band, TRUE)
      || !chb_board_holds (to->front) || !chb_movement_has_room (self, band, to)
      || chb_movement_forbids_charge (self, from->front, to->front))
    return FALSE;
  for (int file = -1; file <= 1; file++)
    {
      int right = file * (from->width / 2 - CORNER_INSET);

      if (is_obstructed (self, band, target, chb_footprint_at (from, right, 0),
                         chb_footprint_at (to, right, 0)))
        return FALSE;
    }
  return TRUE;
}

/* It meets as much of the face as it can, and makes do with as little as an inch. */
static gboolean
find_contact (const ChbTurnState *self, int band, int target, ChbFootprint *contact)
{
  ChbFootprint from = chb_band_footprint (self, band), enemy = chb_band_footprint (self, target), face;
  ChbPoint nearest = chb_footprint_nearest (&enemy, from.front);
  int straight, snug, farthest;

  if (chb_point_inches (from.front, nearest) > chb_board_allowance (self->board, self->charts, band, TRUE)
      || chb_footprint_face_towards (&from, nearest) != CHB_FACE_FRONT)
    return FALSE;
  face = chb_footprint_from_face (&enemy, chb_footprint_face_towards (&enemy, from.front));
  snug = ABS (face.width - from.width) / 2;
  farthest = (face.width + from.width) / 2 - CHB_INCH;
  straight = chb_footprint_local (&face, from.front).x;
  for (int i = 0; i * CHB_INCH <= 4 * farthest + CHB_INCH; i++)
    {
      int along = CLAMP (straight, -snug, snug) + (i % 2 == 0 ? i / 2 : -(i + 1) / 2) * CHB_INCH;

      *contact = (ChbFootprint){ chb_footprint_at (&face, along, 0), (face.heading + 180) % 360, from.width,
                                 from.depth };
      if (ABS (along) <= farthest && can_reach (self, band, target, &from, contact))
        return TRUE;
    }
  return FALSE;
}

static void
lock (ChbTurnState *self, int band, int foe)
{
  self->board->foes[band] |= (int) CHB_BIT (foe);
  self->board->gait[band] = CHB_BAND_WALK;
  if (self->battle->drill[band] != CHB_DRILL_NONE)
    self->unformed |= CHB_BIT (band);
  self->battle->drill[band] = CHB_DRILL_NONE;
}

ChbFace
chb_charge_face (const ChbTurnState *self, int band, int target)
{
  ChbFootprint enemy = chb_band_footprint (self, target);

  if (self->board->formation[target] == CHB_FORMATION_SQUARE)
    return CHB_FACE_FRONT;
  return chb_footprint_face_towards (&enemy, (ChbPoint){ self->board->x[band], self->board->y[band] });
}

int
chb_charge_declare (ChbTurnState *self, int band)
{
  ChbFootprint contact;
  guint targets = 0;
  int target;

  if (self->board->foes[band] != 0 || self->board->formation[band] == CHB_FORMATION_SQUARE
      || self->battle->drill[band] != CHB_DRILL_NONE || (self->must_stand & CHB_BIT (band)))
    return CHB_NO_BAND;
  CHB_FOREACH_BAND (enemy, chb_board_enemies (self->board, band))
    targets |= find_contact (self, band, enemy, &contact) ? CHB_BIT (enemy) : 0;
  target = chb_band_ask_target (self, band, CHB_CHAINMAIL_CHARGE, targets,
                                chb_general_choose_charge (self, band, targets),
                                chb_board_allowance (self->board, self->charts, band, TRUE));
  if (target != CHB_NO_BAND)
    self->moved |= CHB_BIT (band);
  return target;
}

void
chb_charge_complete (ChbTurnState *self, int band, int target)
{
  ChbFootprint halfway = chb_band_footprint (self, band), contact;

  if (self->board->figures[target] == 0 || !find_contact (self, band, target, &contact))
    {
      chb_band_tell (self, band, CHB_CHAINMAIL_CHARGE_FAILS, chb_band_badge (self, target), 0);
      chb_move_run_on (self, band);
      return;
    }
  chb_band_tell (self, band, CHB_CHAINMAIL_CHARGES, chb_band_badge (self, target),
                 chb_point_inches (halfway.front, contact.front));
  if (chb_charge_face (self, band, target) != CHB_FACE_FRONT)
    self->flanks[band] |= CHB_BIT (target);
  halfway.front = chb_point_between (halfway.front, contact.front, 1, 2);
  chb_shooting_halfway (self, band, &halfway, TRUE);
  if (self->board->figures[band] == 0)
    return;
  lock (self, band, target);
  lock (self, target, band);
  chb_band_put (self, band, &contact);
  chb_board_show (self->board, target, self->dice);
}

/* A band's move, when it does not charge: an order, and then how far. */
#include "events/chainmail/rules/chb-chainmail-private.h"

static void
keep_gait (ChbTurnState *self, int band, int spent)
{
  const int *moves = self->charts->troops[self->board->raised.troop[band]].move;
  ChbBandGait gait = spent <= moves[CHB_BAND_WALK] * CHB_INCH     ? CHB_BAND_WALK
                     : spent <= moves[CHB_BAND_CANTER] * CHB_INCH ? CHB_BAND_CANTER
                                                                  : CHB_BAND_GALLOP;

  if (self->board->gait[band] != (int) gait)
    {
      self->board->gait[band] = (int) gait;
      chb_board_show (self->board, band, self->dice);
    }
}

static void
go (ChbTurnState *self, int band, int degrees, int inches)
{
  ChbFootprint now = chb_band_footprint (self, band), wheeled = chb_footprint_wheeled (&now, degrees);
  ChbFootprint halfway = chb_footprint_moved (&wheeled, 0, inches * CHB_INCH / 2);
  ChbFootprint end = chb_footprint_moved (&wheeled, 0, inches * CHB_INCH);
  int spent = chb_movement_cost (self, band, degrees, inches);

  if (2 * spent > chb_board_allowance (self->board, self->charts, band, FALSE) * CHB_INCH)
    self->hurried |= CHB_BIT (band);
  keep_gait (self, band, spent);
  if (degrees == 0 && inches == 0)
    return;
  self->moved |= CHB_BIT (band);
  if (degrees != 0)
    chb_band_tell (self, band, degrees < 0 ? CHB_CHAINMAIL_WHEELS_LEFT : CHB_CHAINMAIL_WHEELS_RIGHT,
                   ABS (degrees), 0);
  if (inches > 0)
    {
      chb_band_tell (self, band,
                     chb_board_is_horse (self->board, band) ? CHB_CHAINMAIL_RIDES : CHB_CHAINMAIL_ADVANCES,
                     inches, self->board->gait[band]);
      chb_shooting_halfway (self, band, &halfway, FALSE);
    }
  chb_band_put (self, band, &end);
  chb_band_check_edge (self, band);
}

/* A wheel that would end on top of something, where a wider one swings past it, is cut short. */
static int
ask_degrees (const ChbTurnState *self, int band, int way, int most, int wanted)
{
  ChbFootprint now = chb_band_footprint (self, band), wheeled;
  int degrees = 1
                + chb_band_measure (self, band, CHB_CHAINMAIL_DEGREES, most, CLAMP (wanted, 1, most),
                                    CHB_FIGURES (chb_band_badge (self, band), way, most));

  do
    wheeled = chb_footprint_wheeled (&now, way * --degrees);
  while (degrees > 0 && !chb_movement_has_room (self, band, &wheeled));
  return way * degrees;
}

static void
advance (ChbTurnState *self, int band, int degrees, int wanted)
{
  ChbAdvance may = chb_movement_advance (self, band, degrees);
  ChbFootprint now = chb_band_footprint (self, band), wheeled = chb_footprint_wheeled (&now, degrees);
  int inches = CLAMP (wanted, may.least, may.most);

  /* Never suggest a move off the table. */
  while (inches > may.least && !chb_board_holds (chb_footprint_at (&wheeled, 0, inches * CHB_INCH)))
    inches--;
  if (may.least < may.most)
    inches = chb_band_measure (self, band, CHB_CHAINMAIL_INCHES, may.most, inches,
                               CHB_FIGURES (chb_band_badge (self, band), may.least, may.most, degrees));
  go (self, band, degrees, MAX (may.least, inches));
}

static void
take_up_drill (ChbTurnState *self, int band, ChbDrill drill)
{
  self->moved |= CHB_BIT (band);
  if (drill != CHB_DRILL_LINE && drill != CHB_DRILL_COLUMN)
    self->unformed |= CHB_BIT (band);
  keep_gait (self, band, 0);
}

static void
finish_drill (ChbTurnState *self, int band, ChbDrill drill)
{
  ChbFootprint after;

  self->battle->drill[band] = CHB_DRILL_NONE;
  take_up_drill (self, band, drill);
  if (!chb_movement_drill (self, band, drill, &after))
    {
      chb_band_tell (self, band, CHB_CHAINMAIL_NO_ROOM, (int) drill, 0);
      return;
    }
  if (drill >= CHB_DRILL_LINE)
    self->board->formation[band] = (int) drill - CHB_DRILL_LINE;
  chb_band_tell (self, band, CHB_CHAINMAIL_DRILLS, (int) drill, 0);
  chb_band_put (self, band, &after);
  chb_band_check_edge (self, band);
}

static void
manoeuvre (ChbTurnState *self, int band, ChbDrill wanted)
{
  guint drills = CHB_BIT (CHB_DRILL_NONE);
  ChbFootprint after;
  ChbDrill drill;

  for (int each = CHB_DRILL_NONE + 1; each < CHB_N_DRILLS; each++)
    drills |= chb_movement_drill (self, band, (ChbDrill) each, &after) ? CHB_BIT (each) : 0;
  drill = (ChbDrill) chb_band_choose (self, band, CHB_CHAINMAIL_DRILL, drills, (int) wanted,
                                      CHB_FIGURES (chb_band_badge (self, band)));
  if (drill == CHB_DRILL_NONE)
    go (self, band, 0, 0);
  else if (drill != CHB_DRILL_FACE_REAR && drill != CHB_DRILL_SQUARE)
    finish_drill (self, band, drill);
  else
    {
      self->battle->drill[band] = (int) drill;
      take_up_drill (self, band, drill);
      chb_band_tell (self, band, CHB_CHAINMAIL_BEGINS_DRILL, (int) drill, 0);
    }
}

static void
follow_order (ChbTurnState *self, int band)
{
  ChbMoveLimits may = chb_movement_limits (self, band);
  ChbIntention intention = chb_general_intend (self, band, &may);
  int order = chb_band_choose (self, band, CHB_CHAINMAIL_ORDER, may.orders, (int) intention.order,
                               CHB_FIGURES (chb_band_badge (self, band), may.inches, may.left, may.right));

  /* A player who overrules the suggested order is offered its longest move. */
  if (order != (int) intention.order)
    intention = (ChbIntention){ .degrees = CHB_MOST_WHEEL, .inches = G_MAXINT };
  if (order == CHB_BAND_STAND)
    go (self, band, 0, 0);
  else if (order == CHB_BAND_MANOEUVRE)
    manoeuvre (self, band, intention.drill);
  else if (order == CHB_BAND_ADVANCE)
    advance (self, band, 0, intention.inches);
  else if (order == CHB_BAND_WHEEL_LEFT)
    advance (self, band, ask_degrees (self, band, -1, may.left, intention.degrees), intention.inches);
  else
    advance (self, band, ask_degrees (self, band, 1, may.right, intention.degrees), intention.inches);
}

void
chb_move_band (ChbTurnState *self, int band)
{
  if (self->board->figures[band] == 0 || self->board->foes[band] != 0)
    return;
  if (self->battle->drill[band] != CHB_DRILL_NONE)
    finish_drill (self, band, (ChbDrill) self->battle->drill[band]);
  else if (!(self->must_stand & CHB_BIT (band)))
    follow_order (self, band);
}

void
chb_move_run_on (ChbTurnState *self, int band)
{
  go (self, band, 0, chb_movement_advance (self, band, 0).least);
}

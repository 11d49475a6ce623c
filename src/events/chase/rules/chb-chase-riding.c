/* What a rider can do with his MP, and what it risks. */
#include "events/chase/rules/chb-chase-private.h"

static void
show (ChbRide *self)
{
  chb_chase_show_pose (self->turn, self->rider);
}

void
chb_ride_note_progress (ChbRide *self)
{
  if (self->unnoted == 0)
    return;
  show (self);
  chb_chase_tell (self->turn, self->rider, CHB_CHASE_MOVED,
                  CHB_FIGURES (self->unnoted, chb_rider_pace (self->rider), self->rider->pose.square));
  self->unnoted = 0;
}

static void
tell (ChbRide *self, int code)
{
  chb_ride_note_progress (self);
  chb_chase_tell (self->turn, self->rider, code, CHB_NO_FIGURES);
}

static int
roll (ChbRide *self, int code, const ChbFigures *figures)
{
  chb_ride_note_progress (self);
  return chb_chase_roll (self->turn, self->rider, code, 1, 6, figures);
}

static void
set_gait (ChbRide *self, ChbGait gait)
{
  if (gait == CHB_GAIT_HALT)
    chb_rider_halt (self->rider);
  self->rider->gait = self->movement.gait = gait;
}

static void
fall (ChbRide *self, int code)
{
  chb_ride_note_progress (self);
  chb_chase_fall (self->turn, self->rider, code);
  self->is_over = TRUE;
}

static void
pay (ChbRide *self, int mp)
{
  chb_ride_note_progress (self);
  self->halves -= CHB_INCHES (mp);
  self->has_acted = TRUE;
}

void
chb_ride_begin (ChbRide *self, ChbCardTurn *turn, ChbRider *rider, int pips)
{
  gboolean is_mounted = rider->seat == CHB_SEAT_MOUNTED;
  int bonus;

  rider->gait = is_mounted ? MIN (rider->declared, rider->fastest) : CHB_GAIT_WALK;
  bonus = is_mounted ? turn->rules->gaits[rider->gait].bonus : 0;
  *self = (ChbRide){ turn, rider, .halves = CHB_INCHES (pips + bonus) };
  chb_movement_init (&self->movement, turn->ground, &turn->country, rider, turn->tables);
  if (self->movement.foes[rider->pose.square])
    self->toll = CHB_INCHES (turn->rules->riding.leave);
  show (self);
  chb_chase_tell (turn, rider, CHB_CHASE_MOVE,
                  CHB_FIGURES (pips + bonus, pips, bonus, chb_rider_pace (rider)));
}

/* From the halt to the walk is free, so a horse that speeds up is taken to be walking. */
static int
count_steps (const ChbRide *self, ChbGaitChange change)
{
  int steps = (int) change.to - MAX ((int) self->rider->gait, CHB_GAIT_WALK);

  return ABS (steps);
}

int
chb_ride_change_cost (const ChbRide *self, ChbGaitChange change)
{
  int steps = count_steps (self, change);

  return change.is_emergency ? 2 + 2 * ((steps + 1) / 2) + (change.turns_about ? 1 : 0) : 1 + steps;
}

int
chb_ride_change_gain (const ChbRide *self, ChbGaitChange change)
{
  const struct ChbGaitRow *gaits = self->turn->rules->gaits;
  int extra =
      change.to > self->rider->gait ? MAX (0, gaits[change.to].bonus - gaits[self->rider->gait].bonus) : 0;

  return change.is_emergency ? extra : (extra + 1) / 2;
}

static int
risk_modifier (const ChbRide *self, ChbGaitChange change)
{
  int modifier = 1 - count_steps (self, change);

  return change.is_emergency ? modifier - 1 + self->rider->prowess.ride - (change.turns_about ? 1 : 0)
                             : modifier;
}

int
chb_ride_change_risk (const ChbRide *self, ChbGaitChange change)
{
  int highest = (self->rider->prowess.is_poor ? 2 : 1) - risk_modifier (self, change);
  gboolean six_saves = change.to == CHB_GAIT_HALT && !change.turns_about;

  return CLAMP (highest, 0, six_saves ? 5 : 6);
}

gboolean
chb_ride_can_change (const ChbRide *self, ChbGaitChange change)
{
  const ChbRider *rider = self->rider;

  return rider->seat == CHB_SEAT_MOUNTED && change.to <= rider->fastest && count_steps (self, change) > 0
         && (change.to > rider->gait || !self->has_slowed)
         && (change.to != CHB_GAIT_HALT || (change.is_emergency && rider->gait > CHB_GAIT_WALK))
         && CHB_INCHES (chb_ride_change_cost (self, change)) <= self->halves;
}

/* The MP of the stop pay for its room. Returns whether there was enough. */
static gboolean
slide (ChbRide *self)
{
  ChbRider *rider = self->rider;

  for (int room = CHB_INCHES (self->turn->rules->gaits[rider->gait].room); room > 0;)
    {
      ChbStride stride;
      ChbStrideKind kind = chb_movement_stride (&self->movement, &rider->pose, 0, &stride);

      if (kind != CHB_STRIDE_PLAIN)
        return stride.land == CHB_LAND_EDGE;
      rider->pose = stride.to;
      self->unnoted += stride.cost;
      room -= stride.cost;
    }
  return TRUE;
}

static void
face_about (ChbRide *self)
{
  self->rider->pose.heading = (self->rider->pose.heading + CHB_N_HEADINGS / 2) % CHB_N_HEADINGS;
  tell (self, CHB_CHASE_TURNS_ABOUT);
}

void
chb_ride_change (ChbRide *self, ChbGaitChange change)
{
  int cost = chb_ride_change_cost (self, change), gain = chb_ride_change_gain (self, change);
  int modifier = risk_modifier (self, change), risk = chb_ride_change_risk (self, change);
  gboolean slows = change.to < self->rider->gait, stops = change.to == CHB_GAIT_HALT;

  pay (self, cost - gain);
  self->has_slowed |= slows;
  chb_chase_tell (self->turn, self->rider,
                  stops                 ? CHB_CHASE_PULLS_UP
                  : change.is_emergency ? CHB_CHASE_WRENCHES
                                        : CHB_CHASE_CHANGES,
                  CHB_FIGURES ((int) change.to, cost, gain));
  if (stops && !slide (self))
    fall (self, CHB_CHASE_CRASHES);
  else if ((slows || change.is_emergency)
           && roll (self, CHB_CHASE_RISK, CHB_FIGURES (modifier, risk + 1)) <= risk)
    fall (self, CHB_CHASE_THROWN);
  else
    {
      set_gait (self, change.to);
      if (change.turns_about)
        face_about (self);
      /* The turn is part of the stop's throw, and cannot be had without it. */
      else if (stops)
        self->movement.may_turn_about = FALSE;
      show (self);
    }
}

static gboolean
jump (ChbRide *self, ChbLand land)
{
  int needs = chb_chase_jump_needs (&self->rider->prowess, self->rider->gait, land, self->turn->rules);

  if (roll (self, CHB_CHASE_JUMP, CHB_FIGURES (needs, (int) self->rider->gait, (int) land)) < needs)
    {
      fall (self, CHB_CHASE_REFUSED);
      return FALSE;
    }
  tell (self, CHB_CHASE_CLEARS_HEDGE + (int) land - CHB_LAND_HEDGE);
  return TRUE;
}

static void
risk_woods (ChbRide *self)
{
  ChbRider *rider = self->rider;
  const ChbChaseTables *rules = self->turn->rules;
  int penalty = rules->gaits[rider->gait].woods;

  if (rider->gait <= CHB_GAIT_WALK || self->turn->country.land[rider->pose.square] != CHB_LAND_WOOD)
    {
      rider->in_woods = 0;
      return;
    }
  rider->in_woods += CHB_STEP_LENGTH (rider->pose.heading);
  if (rider->in_woods < CHB_INCHES (rules->riding.wood_stretch))
    return;
  rider->in_woods -= CHB_INCHES (rules->riding.wood_stretch);
  if (roll (self, CHB_CHASE_WOODS, CHB_FIGURES (penalty + 1, (int) rider->gait)) > penalty)
    return;
  if (roll (self, CHB_CHASE_WHO_FALLS, CHB_NO_FIGURES) <= 3)
    fall (self, CHB_CHASE_SWEPT_OFF);
  else
    {
      fall (self, CHB_CHASE_HORSE_FALLS);
      chb_chase_hurt_horse (self->turn, rider);
    }
}

static gboolean
covers (const ChbLandmark *mark, int square)
{
  return square >= mark->from && square <= mark->to && CHB_ROW (square) >= CHB_ROW (mark->from)
         && CHB_ROW (square) <= CHB_ROW (mark->to);
}

/* The uppermost, at a square that is not open ground. */
static ChbLandmark *
landmark_at (ChbChaseGround *ground, int square)
{
  ChbLandmark *mark = &ground->landmarks[CHB_CHASE_FEATURES - 1];

  while (mark > ground->landmarks && (mark->land == CHB_LAND_OPEN || !covers (mark, square)))
    mark--;
  return mark;
}

static void
swing (ChbRide *self, ChbLandmark *gate)
{
  tell (self, gate->land == CHB_LAND_GATE ? CHB_CHASE_OPENS : CHB_CHASE_SHUTS);
  gate->land = gate->land == CHB_LAND_GATE ? CHB_LAND_OPEN_GATE : CHB_LAND_GATE;
  chb_chase_show_landmark (self->turn, gate);
  chb_country_survey (&self->turn->country, self->turn->ground->landmarks);
  chb_route_forget (&self->turn->route);
}

/* Returns whether he made it and can go on. */
static gboolean
take_stride (ChbRide *self, int turn)
{
  ChbRider *rider = self->rider;
  ChbStride stride;
  ChbStrideKind kind = chb_movement_stride (&self->movement, &rider->pose, turn, &stride);

  if (!CHB_STRIDE_IS_LEGAL (kind) || self->toll + stride.cost > self->halves)
    return FALSE;
  if (self->toll > 0)
    tell (self, CHB_CHASE_BREAKS_OFF);
  self->halves -= self->toll + stride.cost;
  self->toll = 0;
  self->has_acted = TRUE;
  set_gait (self, MAX (rider->gait, CHB_GAIT_WALK));
  if (turn != 0 && self->unnoted > 0)
    chb_dice_note (self->turn->dice, chb_rider_side (rider), CHB_CHASE_SHOW_WHEEL,
                   CHB_FIGURES ((int) (rider - self->turn->ground->riders), rider->pose.square));
  if (kind == CHB_STRIDE_JUMP && !jump (self, stride.land))
    return FALSE;
  if (kind == CHB_STRIDE_GATE)
    swing (self, landmark_at (self->turn->ground, stride.to.square));
  if (kind == CHB_STRIDE_AWAY)
    {
      tell (self, CHB_CHASE_GETS_AWAY);
      chb_chase_set_state (self->turn, rider, CHB_RIDER_AWAY);
      self->is_over = TRUE;
      return FALSE;
    }
  self->unnoted += chb_squares_apart (rider->pose.square, stride.to.square);
  rider->pose = stride.to;
  risk_woods (self);
  return !self->is_over;
}

void
chb_ride_follow (ChbRide *self, const ChbPath *path)
{
  for (int i = 0; i < path->n_strides && take_stride (self, path->turns[i]); i++)
    ;
  chb_ride_note_progress (self);
}

void
chb_ride_straight_on (ChbRide *self)
{
  ChbStride ahead;

  while (take_stride (self, 0))
    ;
  chb_ride_note_progress (self);
  if (self->is_over || self->movement.gait <= CHB_GAIT_WALK)
    return;
  self->is_over = TRUE;
  if (chb_movement_may_end (&self->movement, &self->rider->pose, self->halves))
    return;
  if (chb_movement_stride (&self->movement, &self->rider->pose, 0, &ahead) == CHB_STRIDE_EDGE)
    {
      tell (self, CHB_CHASE_AT_THE_EDGE);
      set_gait (self, CHB_GAIT_HALT);
      show (self);
    }
  else
    fall (self, CHB_CHASE_CRASHES);
}

void
chb_ride_turn_about (ChbRide *self)
{
  pay (self, 1);
  face_about (self);
  show (self);
}

ChbLandmark *
chb_ride_find_gate (const ChbRide *self, ChbLand land)
{
  if (self->rider->gait > CHB_GAIT_WALK || self->halves < CHB_INCHES (self->turn->rules->riding.gate))
    return NULL;
  for (int heading = 0; heading < CHB_N_HEADINGS; heading++)
    {
      int square = self->rider->pose.square + chb_heading_steps[heading];
      ChbLandmark *gate =
          self->turn->country.land[square] == land ? landmark_at (self->turn->ground, square) : NULL;

      CHB_FOREACH_RIDER (other, self->turn->ground)
        if (gate && other->state == CHB_RIDER_UP && covers (gate, other->pose.square))
          gate = NULL;
      if (gate)
        return gate;
    }
  return NULL;
}

void
chb_ride_swing_gate (ChbRide *self, ChbLandmark *gate)
{
  pay (self, self->turn->rules->riding.gate);
  swing (self, gate);
}

gboolean
chb_ride_can_remount (const ChbRide *self)
{
  return self->rider->seat == CHB_SEAT_LEADING
         && self->halves >= CHB_INCHES (self->turn->rules->riding.remount);
}

void
chb_ride_remount (ChbRide *self)
{
  pay (self, self->turn->rules->riding.remount);
  self->rider->seat = CHB_SEAT_MOUNTED;
  set_gait (self, CHB_GAIT_HALT);
  tell (self, CHB_CHASE_REMOUNTS);
  show (self);
}

/* Which group a card moves, the orders of each of its riders, and the gait that it declares for the next. */
#include "events/chase/rules/chb-chase-private.h"

static void
gather (const ChbCardTurn *self, ChbRider *leader, guint *taken, ChbGroup *group)
{
  *group = (ChbGroup){ { leader }, 1 };
  *taken |= CHB_BIT (leader - self->ground->riders);
  for (int i = 0; i < group->size; i++)
    CHB_FOREACH_RIDER (other, self->ground)
      if (!(*taken & CHB_BIT (other - self->ground->riders))
          && chb_chase_are_together (self, group->members[i], other))
        {
          *taken |= CHB_BIT (other - self->ground->riders);
          group->members[group->size++] = other;
        }
}

/* The first group is the quarry's or the lord's. */
static ChbGroup
pick_group (ChbCardTurn *self, ChbSide side)
{
  ChbGroup groups[CHB_MAX_RIDERS] = { 0 };
  guint taken = 0;
  int count = 0;

  for (ChbRiderPart part = CHB_PART_QUARRY; part <= CHB_PART_PURSUER; part++)
    CHB_FOREACH_RIDER (rider, self->ground)
      if (rider->part == part && rider->state == CHB_RIDER_UP && chb_rider_side (rider) == side
          && !(taken & CHB_BIT (rider - self->ground->riders)))
        gather (self, rider, &taken, &groups[count++]);
  if (count < 2)
    return groups[0];
  for (int i = 0; i < count; i++)
    chb_chase_tell (self, groups[i].members[0], CHB_CHASE_GROUP, CHB_FIGURES (i + 1, groups[i].size - 1));
  return groups[chb_dice_roll (self->dice, side, CHB_CHASE_WHICH_GROUP, 1, count,
                               CHB_FIGURES (groups[0].members[0]->badge, groups[1].members[0]->badge))
                - 1];
}

static ChbGaitChange
change_for (int option, gboolean is_emergency)
{
  return option == CHB_CHANGE_STOP_AND_TURN ? (ChbGaitChange){ CHB_GAIT_HALT, is_emergency, TRUE }
                                            : (ChbGaitChange){ (ChbGait) option, is_emergency };
}

static guint
list_changes (const ChbRide *ride, gboolean is_emergency)
{
  guint options = 0;

  for (int option = 0; option <= CHB_CHANGE_STOP_AND_TURN; option++)
    options |= chb_ride_can_change (ride, change_for (option, is_emergency)) ? CHB_BIT (option) : 0;
  return options;
}

static void
change_gait (ChbRide *ride, gboolean is_emergency)
{
  ChbFigures costs = { { 0 } };
  int option;

  for (option = 0; option < CHB_N_GAITS; option++)
    costs.n[option] = chb_ride_change_cost (ride, change_for (option, is_emergency));
  option = chb_chase_choose (ride->turn, ride->rider, is_emergency ? CHB_CHASE_EMERGENCY : CHB_CHASE_NEW_GAIT,
                             list_changes (ride, is_emergency) | CHB_BIT (CHB_CHANGE_NOTHING),
                             CHB_CHANGE_NOTHING, &costs);
  if (option != CHB_CHANGE_NOTHING)
    chb_ride_change (ride, change_for (option, is_emergency));
}

static guint
list_orders (const ChbRide *ride)
{
  const ChbRider *rider = ride->rider;
  gboolean is_slow = rider->gait <= CHB_GAIT_WALK, can_step = ride->halves - ride->toll >= CHB_INCHES (1);
  const gboolean offered[] = {
    [CHB_RIDE_AUTOMATIC] = TRUE,
    [CHB_RIDE_TO] = can_step,
    [CHB_RIDE_STRAIGHT_ON] = can_step,
    [CHB_RIDE_END] = chb_movement_may_end (&ride->movement, &rider->pose, ride->halves),
    [CHB_RIDE_CHANGE_GAIT] = list_changes (ride, FALSE) != 0,
    [CHB_RIDE_EMERGENCY] = list_changes (ride, TRUE) != 0,
    [CHB_RIDE_TURN_ABOUT] = is_slow && rider->seat == CHB_SEAT_MOUNTED && ride->movement.may_turn_about,
    [CHB_RIDE_OPEN_GATE] = chb_ride_find_gate (ride, CHB_LAND_GATE) != NULL,
    [CHB_RIDE_SHUT_GATE] = chb_ride_find_gate (ride, CHB_LAND_OPEN_GATE) != NULL,
    [CHB_RIDE_REMOUNT] = chb_ride_can_remount (ride),
    [CHB_RIDE_SHOOT] = is_slow && !ride->has_acted && chb_chase_find_targets (ride->turn, rider).size > 0,
  };
  guint options = 0;

  for (gsize order = 0; order < G_N_ELEMENTS (offered); order++)
    options |= offered[order] ? CHB_BIT (order) : 0;
  return options;
}

/* For a square beyond his reach he goes as near as he can. One on the east edge he rides over, if he may. */
static void
ride_to (ChbRide *ride, const ChbFigures *figures)
{
  int square = chb_chase_ask_number (ride->turn, ride->rider, CHB_CHASE_WHITHER,
                                     CHB_SQUARE (CHB_CHASE_COLUMNS, CHB_CHASE_ROWS), ride->rider->pose.square,
                                     figures);
  int halves = ride->halves - ride->toll;
  ChbPath path;

  if (square == ride->rider->pose.square || !chb_square_is_on_table (square))
    return;
  if ((CHB_COLUMN (square) == CHB_CHASE_COLUMNS
       && chb_movement_find_path (&ride->movement, halves, square + chb_heading_steps[CHB_DUE_EAST], &path))
      || chb_movement_find_path (&ride->movement, halves, square, &path))
    chb_ride_follow (ride, &path);
  else
    chb_ride_towards (ride, (ChbAim){ CHB_AIM_SQUARE, square });
}

static void
give_order (ChbRide *ride, ChbAim aim)
{
  const ChbRider *rider = ride->rider;
  const ChbFigures figures = { { ride->halves, chb_rider_pace (rider),
                                 (int) (rider - ride->turn->ground->riders), ride->toll,
                                 !ride->movement.may_turn_about } };
  ChbRideOrder order = chb_chase_choose (ride->turn, rider, CHB_CHASE_ORDERS, list_orders (ride),
                                         CHB_RIDE_AUTOMATIC, &figures);

  switch (order)
    {
    case CHB_RIDE_AUTOMATIC:
      chb_ride_automatically (ride, aim);
      break;
    case CHB_RIDE_TO:
      ride_to (ride, &figures);
      break;
    case CHB_RIDE_STRAIGHT_ON:
      chb_ride_straight_on (ride);
      break;
    case CHB_RIDE_END:
      ride->is_over = TRUE;
      break;
    case CHB_RIDE_CHANGE_GAIT:
    case CHB_RIDE_EMERGENCY:
      change_gait (ride, order == CHB_RIDE_EMERGENCY);
      break;
    case CHB_RIDE_TURN_ABOUT:
      chb_ride_turn_about (ride);
      break;
    case CHB_RIDE_OPEN_GATE:
    case CHB_RIDE_SHUT_GATE:
      chb_ride_swing_gate (
          ride, chb_ride_find_gate (ride, order == CHB_RIDE_OPEN_GATE ? CHB_LAND_GATE : CHB_LAND_OPEN_GATE));
      break;
    case CHB_RIDE_REMOUNT:
      chb_ride_remount (ride);
      break;
    case CHB_RIDE_SHOOT:
      chb_ride_shoot (ride);
      break;
    }
}

static void
move (ChbCardTurn *self, ChbRider *rider, int pips, ChbAim aim)
{
  ChbRide ride;

  chb_ride_begin (&ride, self, rider, pips);
  while (!ride.is_over && ride.halves >= CHB_INCHES (1))
    give_order (&ride, aim);
  chb_ride_note_progress (&ride);
  if (rider->state == CHB_RIDER_UP)
    chb_chase_fight (self, rider);
}

/* Those who have kept together take the gait of the first among them, but a player declares his own. */
static void
declare (ChbCardTurn *self, const ChbGroup *group, int nth)
{
  ChbRider *rider = group->members[nth];
  const ChbRider *ahead = NULL;
  int slowest = MAX ((int) rider->gait - 1, CHB_GAIT_HALT),
      fastest = (int) MIN (rider->gait + 1, rider->fastest);
  int wanted;

  if (rider->state != CHB_RIDER_UP || rider->seat != CHB_SEAT_MOUNTED || rider->gait == CHB_GAIT_HALT)
    return;
  for (int i = nth - 1; i >= 0; i--)
    ahead = chb_chase_are_together (self, rider, group->members[i]) ? group->members[i] : ahead;
  slowest = MIN (slowest, fastest);
  wanted = (int) (ahead ? ahead->declared : chb_chase_suggest_gait (self, rider));
  wanted = CLAMP (wanted, slowest, fastest);
  rider->declared = ahead && !rider->is_player ? wanted
                                               : chb_chase_choose (self, rider, CHB_CHASE_DECLARE,
                                                                   CHB_BIT (fastest + 1) - CHB_BIT (slowest),
                                                                   wanted, CHB_NO_FIGURES);
}

static gboolean
goes_on (const ChbCardTurn *self)
{
  return chb_chase_ground_find (self->ground, CHB_PART_QUARRY)->state == CHB_RIDER_UP;
}

void
chb_chase_activate (ChbCardTurn *self, ChbSide side, int pips)
{
  ChbGroup group = pick_group (self, side);
  ChbRider *sent = NULL;
  int course =
      side == CHB_SIDE_B && group.size > 0 ? chb_chase_choose_course (self, &group, &sent) : CHB_DUE_EAST;

  for (int i = 0; i < group.size && goes_on (self); i++)
    {
      ChbRider *rider = group.members[i];
      /* The man who is sent off rides at a right angle, towards the middle of the table. */
      int aside = (CHB_ROW (rider->pose.square) <= CHB_CHASE_ROWS / 2) == (course < CHB_DUE_SOUTH) ? 2 : 6;

      move (self, rider, pips,
            rider == sent ? chb_chase_find_aim (self, rider, NULL, (course + aside) % CHB_N_HEADINGS)
                          : chb_chase_find_aim (self, rider, i > 0 ? group.members[0] : NULL, course));
    }
  if (side == CHB_SIDE_B && goes_on (self))
    chb_chase_look_out (self, &group);
  for (int i = 0; i < group.size && goes_on (self); i++)
    declare (self, &group, i);
}

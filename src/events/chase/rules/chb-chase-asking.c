/* The rolls, choices and notes of a card's turn. */
#include "events/chase/rules/chb-chase-private.h"

/* Puts his badge before the other figures. */
static ChbFigures
with_badge (const ChbRider *rider, const ChbFigures *figures)
{
  ChbFigures all = { .subject = rider->badge };

  for (int i = 1; i < CHB_N_FIGURES; i++)
    all.n[i] = figures->n[i - 1];
  return all;
}

/* Returns what "asked" must be set back to. */
static guint
hand_dice_to (ChbCardTurn *self, const ChbRider *rider)
{
  if (rider->is_player && (self->dice->asked & CHB_ASK_PLAYERS))
    return chb_dice_hand_to_player (self->dice, chb_rider_side (rider));
  return self->dice->asked;
}

int
chb_chase_roll (ChbCardTurn *self, const ChbRider *rider, int code, int count, int sides,
                const ChbFigures *figures)
{
  ChbFigures all = with_badge (rider, figures);
  guint asked = hand_dice_to (self, rider);
  int value = chb_dice_roll (self->dice, chb_rider_side (rider), code, count, sides, &all);

  self->dice->asked = asked;
  return value;
}

int
chb_chase_choose (ChbCardTurn *self, const ChbRider *rider, int code, guint options, int automatic,
                  const ChbFigures *figures)
{
  ChbFigures all = with_badge (rider, figures);
  guint asked = hand_dice_to (self, rider);
  int value = chb_dice_choose (self->dice, chb_rider_side (rider), code, options, automatic, &all);

  self->dice->asked = asked;
  return value;
}

int
chb_chase_ask_number (ChbCardTurn *self, const ChbRider *rider, int code, int most, int automatic,
                      const ChbFigures *figures)
{
  ChbFigures all = with_badge (rider, figures);
  guint asked = hand_dice_to (self, rider);
  int value = chb_dice_ask_number (self->dice, chb_rider_side (rider), code, most, automatic, &all);

  self->dice->asked = asked;
  return value;
}

ChbRider *
chb_chase_choose_rider (ChbCardTurn *self, const ChbRider *rider, int code, const ChbGroup *group)
{
  int count = MIN (group->size, CHB_N_FIGURES - 1);
  ChbFigures badges = { { 0 } };

  for (int i = 0; i < count; i++)
    badges.n[i] = group->members[i]->badge;
  return group->members[chb_chase_choose (self, rider, code, CHB_BIT (count) - 1, 0, &badges)];
}

/* One pack serves both sides, so whoever is at the table draws from it: a player, if one is riding. */
int
chb_chase_draw (ChbCardTurn *self)
{
  guint asked = self->dice->asked;
  const ChbRider *drawer = chb_chase_ground_find (self->ground, CHB_PART_QUARRY);
  gboolean is_attended;
  int card;

  CHB_FOREACH_RIDER (rider, self->ground)
    if (!drawer->is_player && rider->is_player && rider->state == CHB_RIDER_UP)
      drawer = rider;
  is_attended = (drawer->is_player ? asked : asked & ~CHB_ASK_PLAYERS) != 0;
  self->dice->asked = is_attended && self->chase->asks_for_cards ? CHB_BIT (CHB_SIDE_A) : 0;
  card =
      chb_pack_draw (&self->chase->pack, self->dice, CHB_SIDE_A, CHB_CHASE_DRAW, CHB_FIGURES (drawer->badge));
  self->dice->asked = asked;
  return card;
}

void
chb_chase_tell (ChbCardTurn *self, const ChbRider *rider, int code, const ChbFigures *figures)
{
  ChbFigures all = with_badge (rider, figures);

  chb_dice_note (self->dice, chb_rider_side (rider), code, &all);
}

void
chb_chase_show_landmark (ChbCardTurn *self, const ChbLandmark *landmark)
{
  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHASE_SHOW_LANDMARK,
                 CHB_FIGURES ((int) (landmark - self->ground->landmarks), (int) landmark->land,
                              landmark->from, landmark->to));
}

void
chb_chase_show_pose (ChbCardTurn *self, const ChbRider *rider)
{
  chb_dice_note (self->dice, chb_rider_side (rider), CHB_CHASE_SHOW_POSE,
                 CHB_FIGURES ((int) (rider - self->ground->riders), rider->pose.square, rider->pose.heading,
                              rider->pose.run, (int) rider->gait, (int) rider->seat));
}

void
chb_chase_set_state (ChbCardTurn *self, ChbRider *rider, ChbRiderState state)
{
  rider->state = state;
  chb_dice_note (self->dice, chb_rider_side (rider), CHB_CHASE_SHOW_RIDER,
                 CHB_FIGURES ((int) (rider - self->ground->riders), rider->badge, (int) rider->part,
                              (int) state, rider->prowess.is_poor, rider->prowess.bow));
}

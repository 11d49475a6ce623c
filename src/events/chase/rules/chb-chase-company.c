/* Helpers about a rider: his renown, his group and his foes. */
#include "events/chase/rules/chb-chase-private.h"

void
chb_chase_gain_renown (ChbCardTurn *self, const ChbRider *rider, int renown)
{
  if (rider->badge < CHB_CHASE_KNIGHTS)
    self->chase->renown[rider->badge] += renown;
}

void
chb_rider_halt (ChbRider *self)
{
  self->gait = CHB_GAIT_HALT;
  self->declared = CHB_GAIT_WALK;
  self->pose.run = CHB_INCHES (CHB_LONGEST_RUN);
  self->in_woods = 0;
}

gboolean
chb_chase_are_together (const ChbCardTurn *self, const ChbRider *a, const ChbRider *b)
{
  return a->state == CHB_RIDER_UP && b->state == CHB_RIDER_UP && chb_rider_side (a) == chb_rider_side (b)
         && chb_rider_pace (a) == chb_rider_pace (b)
         && chb_squares_apart (a->pose.square, b->pose.square) <= CHB_INCHES (self->rules->play.group_within);
}

static int
rank_foe (const ChbRider *rider, const ChbRider *foe)
{
  return foe->part == CHB_PART_QUARRY ? -1 : chb_squares_apart (rider->pose.square, foe->pose.square);
}

ChbGroup
chb_chase_find_foes (const ChbCardTurn *self, const ChbRider *rider, int halves)
{
  ChbGroup foes = { .size = 0 };

  CHB_FOREACH_RIDER (foe, self->ground)
    if (chb_rider_faces (rider, foe) && chb_squares_apart (rider->pose.square, foe->pose.square) <= halves
        && (chb_squares_touch (rider->pose.square, foe->pose.square)
            || chb_country_has_sight (&self->country, rider->pose.square, foe->pose.square, self->tables)))
      {
        int place = foes.size++;

        for (; place > 0 && rank_foe (rider, foes.members[place - 1]) > rank_foe (rider, foe); place--)
          foes.members[place] = foes.members[place - 1];
        foes.members[place] = foe;
      }
  return foes;
}

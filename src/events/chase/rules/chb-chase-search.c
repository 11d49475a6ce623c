/* How the pursuers find the quarry: splitting, steering, spotting and noise. */
#include "events/chase/rules/chb-chase-private.h"

/* A man who comes this near to a noise stops making for it. */
#define NOISE_REACHED CHB_INCHES (3)

typedef struct
{
  ChbRider *spotter, *foe;
  int apart;
} Sighting;

/* The nearest that anyone in the group can see. */
static Sighting
find_sighting (const ChbCardTurn *self, const ChbGroup *group)
{
  Sighting best = { .apart = G_MAXINT };

  for (int i = 0; i < group->size; i++)
    {
      ChbRider *member = group->members[i];
      ChbGroup foes =
          member->state == CHB_RIDER_UP ? chb_chase_find_foes (self, member, G_MAXINT) : (ChbGroup){ 0 };

      for (int j = 0; j < foes.size; j++)
        if (chb_squares_apart (member->pose.square, foes.members[j]->pose.square) < best.apart)
          best = (Sighting){ member, foes.members[j],
                             chb_squares_apart (member->pose.square, foes.members[j]->pose.square) };
    }
  return best;
}

static void
share_sight (const ChbGroup *group, gboolean has_spotted)
{
  for (int i = 0; i < group->size; i++)
    {
      group->members[i]->has_spotted = has_spotted;
      group->members[i]->noise = has_spotted ? 0 : group->members[i]->noise;
    }
}

/* Whether the group still has a foe in sight whom one of them has spotted. */
static gboolean
keeps_sight (ChbCardTurn *self, const ChbGroup *group)
{
  gboolean had = FALSE, has;

  for (int i = 0; i < group->size; i++)
    had |= group->members[i]->has_spotted;
  has = had && find_sighting (self, group).foe;
  if (had && !has)
    chb_chase_tell (self, group->members[0], CHB_CHASE_LOSES_SIGHT, CHB_NO_FIGURES);
  share_sight (group, has);
  return has;
}

static ChbRider *
split (ChbCardTurn *self, const ChbGroup *group)
{
  ChbRider *lord = group->members[0], *man = NULL;

  for (int i = 1; i < group->size; i++)
    man = group->members[i]->prowess.dice > 0 ? group->members[i] : man;
  if (lord->part != CHB_PART_LORD || !man
      || chb_chase_roll (self, lord, CHB_CHASE_SPLIT, 1, 6, CHB_FIGURES (self->rules->play.split_on))
             < self->rules->play.split_on)
    return NULL;
  chb_chase_tell (self, lord, CHB_CHASE_SENDS, CHB_FIGURES (man->badge));
  man->noise = 0;
  return man;
}

int
chb_chase_choose_course (ChbCardTurn *self, const ChbGroup *group, ChbRider **sent)
{
  ChbRider *leader = group->members[0];
  int roll;

  if (keeps_sight (self, group))
    return leader->pose.heading;
  for (int i = 1; i < group->size && !leader->noise; i++)
    leader->noise = group->members[i]->noise;
  for (int i = 1; i < group->size; i++)
    group->members[i]->noise = leader->noise;
  *sent = split (self, group);
  if (leader->noise)
    return leader->pose.heading;
  roll = chb_chase_roll (self, leader, CHB_CHASE_STEER, 1, 6, CHB_NO_FIGURES);
  return (leader->pose.heading + (roll == 1 ? CHB_N_HEADINGS - 1 : roll == 6 ? 1 : 0)) % CHB_N_HEADINGS;
}

static gboolean
is_listening (const ChbRider *rider)
{
  return rider->state == CHB_RIDER_UP && chb_rider_side (rider) == CHB_SIDE_B && !rider->has_spotted;
}

/* With nobody left to tell, no dice are thrown. */
static void
shout (ChbCardTurn *self, const ChbRider *spotter)
{
  gboolean is_heard = FALSE;
  int carry = 0;

  CHB_FOREACH_RIDER (rider, self->ground)
    if (is_listening (rider))
      {
        if (carry == 0)
          carry = chb_chase_roll (self, spotter, CHB_CHASE_SHOUT, self->rules->play.shout_dice, 6,
                                  CHB_NO_FIGURES);
        if (chb_squares_apart (rider->pose.square, spotter->pose.square) > CHB_INCHES (carry))
          continue;
        rider->noise = spotter->pose.square;
        is_heard = TRUE;
        chb_chase_tell (self, rider, CHB_CHASE_HEARS, CHB_FIGURES (spotter->badge));
      }
  if (carry > 0 && !is_heard)
    chb_chase_tell (self, spotter, CHB_CHASE_UNHEARD, CHB_NO_FIGURES);
}

void
chb_chase_look_out (ChbCardTurn *self, const ChbGroup *group)
{
  const struct ChbChasePlay *play = &self->rules->play;
  Sighting sighting = find_sighting (self, group);
  gboolean has_spotted = keeps_sight (self, group);
  gboolean has_arrived = FALSE;

  for (int i = 0; i < group->size; i++)
    has_arrived |=
        group->members[i]->noise
        && chb_squares_apart (group->members[i]->pose.square, group->members[i]->noise) <= NOISE_REACHED;
  for (int i = 0; i < group->size && has_arrived; i++)
    group->members[i]->noise = 0;
  if (!sighting.foe)
    return;
  if (!has_spotted)
    {
      if (sighting.apart > CHB_INCHES (play->sure_sight)
          && chb_chase_roll (self, sighting.spotter, CHB_CHASE_SPOT, 1, 6, CHB_FIGURES (play->spot_on))
                 < play->spot_on)
        return;
      chb_chase_tell (self, sighting.spotter, CHB_CHASE_SPOTS,
                      CHB_FIGURES (sighting.foe->badge, sighting.apart));
      share_sight (group, TRUE);
    }
  shout (self, sighting.spotter);
}

void
chb_chase_make_noise (ChbCardTurn *self, int square)
{
  CHB_FOREACH_RIDER (rider, self->ground)
    if (is_listening (rider)
        && chb_squares_apart (rider->pose.square, square) <= CHB_INCHES (self->rules->play.din))
      rider->noise = square;
}

/* Paying off Casualty Points with stands. */
#include "events/contingents/rules/chb-contingents-private.h"

typedef struct
{
  int stands[CHB_N_STAND_KINDS];
  int paid, leaders, count;
} Loss;

static gboolean
is_better (const Loss *loss, const Loss *other)
{
  if (loss->paid != other->paid)
    return loss->paid > other->paid;
  if (loss->leaders != other->leaders)
    return loss->leaders < other->leaders;
  if (loss->count != other->count)
    return loss->count < other->count;
  CHB_FOREACH_STAND_KIND (kind)
    if (loss->stands[kind] != other->stands[kind])
      return loss->stands[kind] < other->stands[kind];
  return FALSE;
}

/* Counts through every set that can be taken from @stands. */
static gboolean
next_set (int set[CHB_N_STAND_KINDS], const int stands[CHB_N_STAND_KINDS])
{
  CHB_FOREACH_STAND_KIND (kind)
    {
      if (set[kind]++ < stands[kind])
        return TRUE;
      set[kind] = 0;
    }
  return FALSE;
}

/* The costliest stand of the best set for the automatic opponent to lose. The rest of it stays the best set.
 */
static int
automatic_loss (const ChbHalfBound *self, int contingent)
{
  const int *stands = self->ground->stands[contingent];
  int unled[CHB_N_STAND_KINDS], dearest = 0;
  Loss best = { 0 }, loss = { 0 };

  CHB_FOREACH_STAND_KIND (kind)
    unled[kind] = stands[kind] - chb_ground_count_leaders (self->ground, contingent, kind);
  while (next_set (loss.stands, stands))
    {
      loss.paid = loss.leaders = loss.count = 0;
      CHB_FOREACH_STAND_KIND (kind)
        {
          loss.paid += loss.stands[kind] * self->tables->contingents.points[kind];
          loss.leaders += MAX (0, loss.stands[kind] - unled[kind]);
          loss.count += loss.stands[kind];
        }
      if (loss.paid <= self->ground->casualties[contingent] && is_better (&loss, &best))
        best = loss;
    }
  while (dearest < CHB_STAND_UF && best.stands[dearest] == 0)
    dearest++;
  return dearest;
}

static guint
affordable_kinds (const ChbHalfBound *self, int contingent)
{
  guint64 kinds = 0;

  CHB_FOREACH_STAND_KIND (kind)
    if (self->ground->stands[contingent][kind] > 0
        && self->tables->contingents.points[kind] <= self->ground->casualties[contingent])
      kinds |= CHB_BIT (kind);
  return kinds;
}

static void
lose_stand (const ChbHalfBound *self, int contingent, ChbStandKind kind)
{
  ChbGround *ground = self->ground;
  int last = chb_ground_leader (ground, contingent, kind, ground->stands[contingent][kind] - 1);
  int leader = chb_half_bound_choose_leader (self, contingent, kind, CHB_CONTINGENTS_WHOSE, last);

  ground->stands[contingent][kind]--;
  ground->casualties[contingent] -= self->tables->contingents.points[kind];
  chb_half_bound_show (self, contingent);
  if (leader != CHB_NO_LEADER)
    chb_half_bound_set_leader (self, leader, CHB_LEADER_FALLEN);
}

static void
pay_off (const ChbHalfBound *self, int contingent)
{
  ChbSide side = chb_contingent_side (contingent);
  int before = chb_stands_pack (self->ground->stands[contingent]), lost;
  ChbFigures costs = { { [CHB_N_STAND_KINDS] = contingent } };
  guint64 kinds;

  memcpy (costs.n, self->tables->contingents.points, sizeof self->tables->contingents.points);
  while ((kinds = affordable_kinds (self, contingent)))
    {
      chb_dice_note (self->dice, side, CHB_CONTINGENTS_OWES,
                     CHB_FIGURES (contingent, self->ground->casualties[contingent]));
      lose_stand (self, contingent,
                  (ChbStandKind) chb_dice_choose (self->dice, side, CHB_CONTINGENTS_REMOVE, kinds,
                                                  automatic_loss (self, contingent), &costs));
    }
  lost = before - chb_stands_pack (self->ground->stands[contingent]);
  if (lost > 0)
    chb_dice_note (self->dice, side, CHB_CONTINGENTS_LOSES, CHB_FIGURES (contingent, lost));
  if (lost > 0 && lost == before)
    chb_dice_note (self->dice, side, CHB_CONTINGENTS_GONE, CHB_FIGURES (contingent));
}

void
chb_half_bound_lose_stands (const ChbHalfBound *self)
{
  const ChbGround before = *self->ground;

  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    if (before.casualties[contingent] >= self->tables->contingents.lose_from)
      pay_off (self, contingent);
  for (int leader = 0; leader < before.n_leaders; leader++)
    if (self->ground->state[leader] != before.state[leader])
      chb_leader_meet_fate (self, leader);
}

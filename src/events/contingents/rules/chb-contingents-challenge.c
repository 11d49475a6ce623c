/* Who rides out, and who meets him. */
#include "events/contingents/rules/chb-contingents-private.h"

static guint
out_of_contact (const ChbGround *ground, ChbSide side)
{
  guint found = 0;

  CHB_FOREACH_CONTINGENT (contingent, side)
    if (chb_ground_count_stands (ground, contingent) > 0
        && !chb_ground_enemies_within (ground, contingent, 1))
      found |= CHB_BIT (contingent);
  return found;
}

/* Of the leaders of a contingent's mounted knights, the one with the highest Initiative. */
static int
boldest (const ChbHalfBound *self, int contingent)
{
  const ChbLeaderFigures *figures = self->battle->figures;
  int best = CHB_NO_LEADER;

  for (int i = 0; i < chb_ground_count_leaders (self->ground, contingent, CHB_STAND_MK); i++)
    {
      int leader = chb_ground_leader (self->ground, contingent, CHB_STAND_MK, i);

      if (best == CHB_NO_LEADER
          || figures[leader].initiative - figures[leader].penalty
                 > figures[best].initiative - figures[best].penalty)
        best = leader;
    }
  return best;
}

/* Notes @code about the contingent or, if it has a @leader, the next code about him. */
static void
tell (const ChbHalfBound *self, int code, int contingent, int leader, int figure)
{
  gboolean is_led = leader != CHB_NO_LEADER;

  chb_dice_note (self->dice, chb_contingent_side (contingent), is_led ? code + 1 : code,
                 CHB_FIGURES (is_led ? leader : contingent, figure, contingent));
}

static gboolean
dares (const ChbHalfBound *self, int code, int contingent, int leader)
{
  gboolean is_led = leader != CHB_NO_LEADER;
  int chance = is_led ? chb_leader_daring (&self->battle->figures[leader]) : self->tables->contingents.daring;

  return chb_half_bound_roll (
             self, chb_contingent_side (contingent), leader,
             (ChbContingentRoll){ is_led ? code + 1 : code, 1, 100, chance, CHB_ASKS_COMMANDER },
             CHB_FIGURES (is_led ? leader : contingent))
         <= chance;
}

static int
choose_challenger (const ChbHalfBound *self)
{
  const ChbGround *ground = self->ground;
  guint able = out_of_contact (ground, self->active), options = CHB_BIT (CHB_OPTION_NO_CHALLENGE);
  int freshest = CHB_OPTION_NO_CHALLENGE, players[CHB_MAX_LEADERS], chosen;
  guint asked = chb_half_bound_hand_over (self, able, TRUE, players);

  CHB_FOREACH_CONTINGENT (contingent, self->active)
    if ((able & CHB_BIT (contingent)) && ground->stands[contingent][CHB_STAND_MK] > 0)
      {
        options |= CHB_BIT (contingent);
        if (freshest == CHB_OPTION_NO_CHALLENGE
            || ground->casualties[contingent] < ground->casualties[freshest])
          freshest = contingent;
      }
  chosen = chb_dice_choose (self->dice, self->active, CHB_CONTINGENTS_CHALLENGER, options, freshest, NULL);
  chb_dice_hand_back (self->dice, asked);
  return chosen;
}

static int
choose_champion (const ChbHalfBound *self, int contingent)
{
  int players[CHB_MAX_LEADERS];
  guint asked = chb_half_bound_hand_over (self, CHB_BIT (contingent), TRUE, players);
  int leader = chb_half_bound_choose_leader (self, contingent, CHB_STAND_MK, CHB_CONTINGENTS_CHAMPION,
                                             boldest (self, contingent));

  chb_dice_hand_back (self->dice, asked);
  return leader;
}

/* One of the @count stands that are not mounted knights. */
static ChbFightingStand
draw_stand (const ChbHalfBound *self, int contingent, int count)
{
  const int *stands = self->ground->stands[contingent];
  ChbStandKind kind = CHB_STAND_FK;
  int nth = 0;

  if (count > 1)
    nth = chb_dice_roll (self->dice, chb_contingent_side (contingent), CHB_CONTINGENTS_DRAW_STAND, 1, count,
                         CHB_FIGURES (chb_stands_pack (stands) - stands[CHB_STAND_MK]))
          - 1;
  while (kind < CHB_STAND_UF && nth >= stands[kind])
    nth -= stands[kind++];
  return (ChbFightingStand){ kind, chb_ground_leader (self->ground, contingent, kind, nth) };
}

/* Only once, since the automatic opponent keeps challenging the same contingent. */
static void
shame (const ChbHalfBound *self, int leader)
{
  if (leader == CHB_NO_LEADER || self->battle->is_shamed[leader])
    return;
  self->battle->is_shamed[leader] = TRUE;
  chb_leader_gain_renown (self, leader, self->tables->leaders.unanswered);
}

static ChbFightingStand
answer (const ChbHalfBound *self, int contingent)
{
  int mounted = self->ground->stands[contingent][CHB_STAND_MK];
  int others = chb_ground_count_stands (self->ground, contingent) - mounted;
  ChbFightingStand knights = { CHB_STAND_MK, boldest (self, contingent) };

  if (mounted > 0)
    {
      if (dares (self, CHB_CONTINGENTS_ANSWER, contingent, knights.leader))
        return knights;
      tell (self, CHB_CONTINGENTS_UNANSWERED, contingent, knights.leader, 0);
      shame (self, knights.leader);
    }
  return others > 0 ? draw_stand (self, contingent, others) : knights;
}

void
chb_half_bound_challenge (ChbHalfBound *self)
{
  guint targets = out_of_contact (self->ground, chb_other (self->active));
  int from = targets ? choose_challenger (self) : CHB_OPTION_NO_CHALLENGE, leader, against;
  ChbFightingStand met;

  if (from == CHB_OPTION_NO_CHALLENGE)
    return;
  leader = choose_champion (self, from);
  against = chb_half_bound_choose_enemy (self, from, CHB_CONTINGENTS_CHALLENGED, targets);
  if (!dares (self, CHB_CONTINGENTS_RIDE, from, leader))
    {
      tell (self, CHB_CONTINGENTS_HANGS_BACK, from, leader, 0);
      return;
    }
  tell (self, CHB_CONTINGENTS_RIDES_OUT, from, leader, against);
  met = answer (self, against);
  tell (self, CHB_CONTINGENTS_MEETS, against, met.leader, (int) met.kind);
  chb_half_bound_duel (self, (const int[]){ from, against },
                       (const ChbFightingStand[]){ { CHB_STAND_MK, leader }, met });
}

/* The rolls, choices and notes that the phases of a half-bound share. */
#include "events/contingents/rules/chb-contingents-private.h"

int
chb_half_bound_roll (const ChbHalfBound *self, ChbSide side, int leader, ChbContingentRoll roll,
                     const ChbFigures *figures)
{
  guint asked = self->dice->asked;
  gboolean is_players = leader != CHB_NO_LEADER && (self->ground->traits[leader] & CHB_LEADER_PLAYER);
  int value;

  if (is_players && (asked & CHB_ASK_PLAYERS))
    chb_dice_hand_to_player (self->dice, side);
  else if (!is_players && roll.asks == CHB_ASKS_IF_EVERY_ROLL && !self->battle->asks_every_roll)
    self->dice->asked = 0;
  value = chb_dice_roll_against (self->dice, side, roll.code, roll.count, roll.sides, roll.target, figures);
  self->dice->asked = asked;
  return value;
}

guint
chb_half_bound_hand_over (const ChbHalfBound *self, guint contingents, gboolean is_challenge,
                          int players[CHB_MAX_LEADERS])
{
  const ChbGround *ground = self->ground;
  int count = 0;

  for (int leader = 0; self->dice->asked && leader < ground->n_leaders; leader++)
    if ((ground->traits[leader] & CHB_LEADER_PLAYER) && ground->state[leader] == CHB_LEADER_LEADING
        && (contingents & CHB_BIT (ground->contingent[leader]))
        && (!is_challenge || ground->kind[leader] == CHB_STAND_MK))
      players[count++] = leader;
  return count == 0 ? self->dice->asked
                    : chb_dice_hand_to_men (self->dice, chb_contingent_side (ground->contingent[players[0]]),
                                            players, count);
}

int
chb_half_bound_choose_enemy (const ChbHalfBound *self, int contingent, int code, guint enemies)
{
  int worst = g_bit_nth_lsf (enemies, -1), players[CHB_MAX_LEADERS], chosen;
  guint asked =
      chb_half_bound_hand_over (self, CHB_BIT (contingent), code == CHB_CONTINGENTS_CHALLENGED, players);

  for (int enemy = worst; enemy >= 0; enemy = g_bit_nth_lsf (enemies, enemy))
    if (self->ground->casualties[enemy] > self->ground->casualties[worst])
      worst = enemy;
  chosen = chb_dice_choose (self->dice, chb_contingent_side (contingent), code, enemies, worst,
                            CHB_FIGURES (contingent));
  chb_dice_hand_back (self->dice, asked);
  return chosen;
}

/* The options are the leaders, who are the figures, and then any stand that has none. */
int
chb_half_bound_choose_leader (const ChbHalfBound *self, int contingent, ChbStandKind kind, int code,
                              int automatic)
{
  int n_leaders = chb_ground_count_leaders (self->ground, contingent, kind);
  ChbFigures leaders = { { [CHB_STANDS_OF_A_KIND] = CHB_NO_LEADER, contingent, (int) kind } };
  guint options = CHB_BIT (n_leaders) - 1;
  int usual = CHB_STANDS_OF_A_KIND;

  if (n_leaders < self->ground->stands[contingent][kind])
    options |= CHB_BIT (CHB_STANDS_OF_A_KIND);
  for (int i = 0; i < n_leaders; i++)
    {
      leaders.n[i] = chb_ground_leader (self->ground, contingent, kind, i);
      usual = leaders.n[i] == automatic ? i : usual;
    }
  return leaders
      .n[chb_dice_choose (self->dice, chb_contingent_side (contingent), code, options, usual, &leaders)];
}

void
chb_half_bound_show (const ChbHalfBound *self, int contingent)
{
  const ChbGround *ground = self->ground;

  chb_dice_note (self->dice, chb_contingent_side (contingent), CHB_CONTINGENTS_SHOW,
                 CHB_FIGURES (contingent, ground->column[contingent], ground->row[contingent],
                              ground->casualties[contingent], chb_stands_pack (ground->stands[contingent])));
}

void
chb_half_bound_set_leader (const ChbHalfBound *self, int leader, ChbLeaderState state)
{
  ChbGround *ground = self->ground;

  ground->state[leader] = (int) state;
  chb_dice_note (self->dice, chb_contingent_side (ground->contingent[leader]), CHB_CONTINGENTS_SHOW_LEADER,
                 CHB_FIGURES (leader, ground->contingent[leader], ground->kind[leader], (int) state,
                              ground->traits[leader]));
}

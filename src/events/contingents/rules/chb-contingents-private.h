#pragma once

#include "events/contingents/rules/chb-contingents.h"

/* The state of one half-bound, which is one side's turn. */
typedef struct
{
  ChbContingents *battle;
  ChbGround *ground;
  const ChbTables *tables;
  ChbDice *dice;

  ChbSide active;
  guint moved, beaten;           /* a bit for each contingent */
  int victor[CHB_N_CONTINGENTS]; /* over a beaten one: the best enemy leader's index + 1 */
} ChbHalfBound;

typedef struct
{
  ChbStandKind kind;
  int leader;
} ChbFightingStand;

/* Who is asked for a roll, besides the player whose leader it concerns. */
typedef enum
{
  CHB_ASKS_COMMANDER,
  CHB_ASKS_IF_EVERY_ROLL /* there are dozens of these in a half-bound */
} ChbAsks;

typedef struct
{
  int code, count, sides, target;
  ChbAsks asks;
} ChbContingentRoll;

int chb_half_bound_roll (const ChbHalfBound *self, ChbSide side, int leader, ChbContingentRoll roll,
                         const ChbFigures *figures);
/* Gives the choices of a side's @contingents, a bit for each, to the players whose knights lead stands there,
 * as chb_dice_hand_to_men() does. A challenge is only for those who are mounted. */
guint chb_half_bound_hand_over (const ChbHalfBound *self, guint contingents, gboolean is_challenge,
                                int players[CHB_MAX_LEADERS]);
/* The owner of the contingent chooses among @enemies. The automatic opponent takes the one with most CP. */
int chb_half_bound_choose_enemy (const ChbHalfBound *self, int contingent, int code, guint enemies);
/* The owner chooses among the stands of a kind that @contingent has. */
int chb_half_bound_choose_leader (const ChbHalfBound *self, int contingent, ChbStandKind kind, int code,
                                  int automatic);
void chb_half_bound_show (const ChbHalfBound *self, int contingent);
void chb_half_bound_set_leader (const ChbHalfBound *self, int leader, ChbLeaderState state);

/* Its phases, in their order. */
void chb_half_bound_challenge (ChbHalfBound *self);
void chb_half_bound_move (ChbHalfBound *self);
void chb_half_bound_shoot (const ChbHalfBound *self);
void chb_half_bound_fight (ChbHalfBound *self);
void chb_half_bound_lose_stands (const ChbHalfBound *self);

/* A melee of one stand against one, the challenger first. */
void chb_half_bound_duel (ChbHalfBound *self, const int contingents[2], const ChbFightingStand stands[2]);

void chb_leaders_place (const ChbHalfBound *self);
void chb_leader_take_hit (const ChbHalfBound *self, int leader);
void chb_leader_meet_fate (const ChbHalfBound *self, int leader);
void chb_leader_gain_renown (const ChbHalfBound *self, int leader, int renown);
void chb_leaders_share_victory (const ChbHalfBound *self, ChbSide winner);

int chb_ground_distance (const ChbGround *self, int contingent, int other);
/* A bit for each enemy of @contingent within @reach. Contact is a reach of 1. */
guint chb_ground_enemies_within (const ChbGround *self, int contingent, int reach);
gboolean chb_ground_is_free (const ChbGround *self, int column, int row);
/* The leader of the @nth stand of a kind, from 0. Those that have one come first. */
int chb_ground_leader (const ChbGround *self, int contingent, ChbStandKind kind, int nth);

/* A count of each kind of stand as one figure. The difference of two is that of their counts. */
int chb_stands_pack (const int stands[CHB_N_STAND_KINDS]);
void chb_stands_unpack (int packed, int stands[CHB_N_STAND_KINDS]);

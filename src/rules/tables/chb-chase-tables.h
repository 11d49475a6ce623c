/* The rule tables of the mounted chase, which are part of ChbTables. Distances are in inches, and costs in
 * movement points (MP), one to the inch. */
#pragma once

#include "rules/tables/chb-field.h"

#define CHB_MOST_FIGHT_DICE 6
#define CHB_LONGEST_RUN 6
#define CHB_SIDE_RIDERS 12

typedef enum
{
  CHB_GAIT_HALT,
  CHB_GAIT_WALK,
  CHB_GAIT_TROT,
  CHB_GAIT_CANTER,
  CHB_GAIT_GALLOP,
  CHB_N_GAITS
} ChbGait;

/* The figures who are not in the roster. */
typedef enum
{
  CHB_FOLK_LADY,
  CHB_FOLK_MAID,
  CHB_FOLK_LORD,
  CHB_FOLK_MAN_AT_ARMS,
  CHB_FOLK_SCOUT,
  CHB_FOLK_PRIEST,
  CHB_FOLK_OUTLAW,
  CHB_FOLK_OUTLAW_CHIEF,
  CHB_N_FOLK
} ChbFolk;

typedef struct
{
  int dice, ride;
  int bow; /* its dice; 0 if he has none */
  gboolean is_poor, is_armoured;
} ChbProwess;

typedef struct
{
  ChbProwess folk[CHB_N_FOLK];
  struct ChbGaitRow
  {
    int bonus, room, run;
    int woods; /* taken from the throw in a wood */
    int fall;  /* added to the wound roll */
  } gaits[CHB_N_GAITS];
  struct ChbChasePlay
  {
    int head_start, cards, gap, group_within, most_a_side;
    int split_on, sight, wood_sight, spot_on, sure_sight, shout_dice, din, bow_dice;
  } play;
  struct ChbChaseRiding
  {
    int hedge_on, wall_on, gallop_jump, least_odds, wood_stretch;
    int gate, remount, climb, leave;
  } riding;
  struct ChbChaseCampaign
  {
    int dice_from[3], ride_from[2], poor_under, master_bow_from, lame_days;
    int victor, winning_side, foe_felled, fall, captured; /* renown */
  } campaign;
} ChbChaseTables;

/* The rows and columns, for chb-table-specs.c. */
extern const ChbTerm chb_gaits[], chb_folk[];
extern const ChbField chb_folk_columns[], chb_gait_columns[], chb_chase_play_columns[],
    chb_chase_riding_columns[], chb_chase_campaign_columns[];

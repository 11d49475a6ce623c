/* The charts of the Chainmail battle, which are part of ChbTables. Distances are in inches. */
#pragma once

#include "rules/tables/chb-field.h"

#define CHB_N_ARMOUR_CLASSES 10 /* they count from 1 */
#define CHB_MEN_TO_THE_CHART 12 /* the melee chart gives the dice of so many */

typedef enum
{
  CHB_TROOP_LF,
  CHB_TROOP_HF,
  CHB_TROOP_AF,
  CHB_TROOP_LH,
  CHB_TROOP_MH,
  CHB_TROOP_HH,
  CHB_N_TROOPS
} ChbTroop;

typedef enum
{
  CHB_MISSILE_NONE,
  CHB_MISSILE_SHORT_BOW,
  CHB_MISSILE_LIGHT_CROSSBOW,
  CHB_MISSILE_HORSE_CROSSBOW,
  CHB_MISSILE_HEAVY_CROSSBOW,
  CHB_N_MISSILES
} ChbMissile;

typedef enum
{
  CHB_QUALITY_MOB,
  CHB_QUALITY_MILITIA,
  CHB_QUALITY_REGULAR,
  CHB_QUALITY_VETERAN,
  CHB_QUALITY_ELITE,
  CHB_N_QUALITIES
} ChbQuality;

/* Foot have the first two: their move and their charge. */
typedef enum
{
  CHB_BAND_WALK,
  CHB_BAND_CANTER,
  CHB_BAND_GALLOP,
  CHB_N_BAND_GAITS
} ChbBandGait;

typedef enum
{
  CHB_BOWSHOT_SHORT,
  CHB_BOWSHOT_MEDIUM,
  CHB_BOWSHOT_LONG,
  CHB_N_BOWSHOTS
} ChbBowshot;

typedef struct
{
  struct ChbChainmailFigures
  {
    int turns, beaten_at, charge_from, missile_points;
    int foot_rank, horse_rank, column_rank, square_rank;
    int side_step, gallop_wheel;
    int indirect_beyond, indirect_medium, indirect_long;
    gboolean post_melee;
  } battle;
  struct ChbTroopRow
  {
    int move[CHB_N_BAND_GAITS];
    int points, armour, mount, rating;
  } troops[CHB_N_TROOPS];
  int dice[CHB_N_TROOPS][CHB_N_TROOPS], kills_on[CHB_N_TROOPS][CHB_N_TROOPS]; /* the striker first */
  int ranges[CHB_N_MISSILES][CHB_N_BOWSHOTS];
  int scores[CHB_N_MISSILES][CHB_N_ARMOUR_CLASSES][CHB_N_BOWSHOTS]; /* 0: impossible */
  struct ChbQualityRow
  {
    int one_in; /* of its figures, whose loss brings the test */
    int score;  /* 0: it routs */
    int initiative;
  } qualities[CHB_N_QUALITIES];
  struct ChbChainmailKnightFigures
  {
    int riding_from, double_from, flight_on_foot;
    int victory, breaking, routed, captured; /* renown */
  } knights;
} ChbChainmailTables;

extern const ChbTerm chb_troops[], chb_missiles[], chb_qualities[], chb_armour_classes[];
/* The columns, for chb-table-specs.c. */
extern const ChbField chb_chainmail_columns[], chb_troop_columns[], chb_troop_dice_columns[],
    chb_troop_kill_columns[], chb_bowshot_columns[], chb_missile_score_columns[], chb_quality_columns[],
    chb_chainmail_knight_columns[];

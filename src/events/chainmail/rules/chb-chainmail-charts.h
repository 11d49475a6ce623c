/* Lookups in the Chainmail charts, which the battle and the referee share. No dice are thrown here. */
#pragma once

#include "rules/tables/chb-chainmail-tables.h"

#define CHB_NO_SCORE 0

typedef struct
{
  int dice, kills_on;
} ChbMeleeDice;

typedef enum
{
  CHB_MORALE_NO_TEST,
  CHB_MORALE_TESTED,
  CHB_MORALE_BROKEN /* it is removed without a roll */
} ChbMorale;

/* What the optional morale after a melee does to the lower side. */
typedef enum
{
  CHB_RECOIL_NONE,
  CHB_RECOIL_HALF_MOVE,
  CHB_RECOIL_MOVE,
  CHB_RECOIL_RETREAT,
  CHB_RECOIL_ROUT,
  CHB_RECOIL_SURRENDER
} ChbRecoil;

/* One side of a melee, after a round. */
typedef struct
{
  int survivors, losses;
  int rating; /* of all its survivors */
} ChbMeleeTally;

extern const ChbTerm chb_recoils[];

static inline gboolean
chb_troop_is_horse (ChbTroop troop)
{
  return troop >= CHB_TROOP_LH;
}

ChbMeleeDice chb_chart_melee (const ChbChainmailTables *charts, ChbTroop striker, int men, ChbTroop target,
                              gboolean on_the_flank);
/* How many of a front rank reply when it is flanked. */
int chb_chart_flanked_men (int men);

/* The score that kills on 2d6, or CHB_NO_SCORE. A part of an inch counts as a whole one. */
int chb_chart_missile (const ChbChainmailTables *charts, ChbMissile missile, int inches, int armour,
                       gboolean is_indirect);
/* Out of 36. */
int chb_chart_chances (int score);

/* The losses that bring a test. */
int chb_chart_threshold (const ChbChainmailTables *charts, ChbQuality quality, int figures);
ChbMorale chb_chart_morale (const ChbChainmailTables *charts, ChbQuality quality, int figures, int lost);

/* A side's total after a melee. @die counts only if it lost fewer. */
int chb_chart_post_melee (ChbMeleeTally own, ChbMeleeTally enemy, int die);
ChbRecoil chb_chart_recoil (int gap);

/* What the Grand Melee leaves one knight with: his wounds, and a player character's chance to be acclaimed
 * Grand Champion. It is one step, and the score is that chance in 1000. */
#pragma once

#include "rules/contest/chb-contest.h"

/* The score of a player character who has rolled within his chance. */
#define CHB_ACCLAIMED (CHB_GREATEST_CLAIM + 1)

typedef struct
{
  ChbContest contest;
  int breaks; /* the Broken units that he was in */
  gboolean captive, player;
} ChbDusk;

typedef enum
{
  CHB_DUSK_COUNT = CHB_CODE_OWN,
  CHB_DUSK_MORE,
  CHB_DUSK_SEVERITY,
  CHB_DUSK_ZONE,
  CHB_DUSK_POINTS,
  CHB_DUSK_TURNED,
  CHB_DUSK_STUNNED,
  CHB_DUSK_PROWESS,
  CHB_DUSK_CLAIM,
  CHB_DUSK_ACCLAIM,
  CHB_DUSK_ACCLAIMED,
} ChbDuskCode;

extern const ChbRules chb_dusk_rules;

/* The mean of Broadsword and Riding, without injuries, and the terms of CHB_DUSK_PROWESS's phrase. */
int chb_dusk_eml (const ChbFighter *knight);
ChbFigures chb_dusk_eml_sum (const ChbFighter *knight);

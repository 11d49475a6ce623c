/* Archery: nine arrows by one archer, a step each. The score is their total. */
#pragma once

#include "rules/contest/chb-contest.h"

#define CHB_ARROWS_AT_A_RANGE 3
#define CHB_N_ARROWS (CHB_N_RANGES * CHB_ARROWS_AT_A_RANGE)
#define CHB_MAX_WINDFORCE 12

typedef struct
{
  ChbBowWeight weight;
  int quality;
} ChbBow;

/* The caller gives the wind and the bow, and counts the bow in the archer's load. */
typedef struct
{
  ChbContest contest;
  int windforce;
  ChbBow bow;
  int arrows;                  /* shot so far */
  int locations[CHB_N_ARROWS]; /* 0 for a miss */
} ChbArchery;

typedef enum
{
  CHB_ARCHERY_NOCK = CHB_CODE_OWN,
  CHB_ARCHERY_CALL,
  CHB_ARCHERY_SPOTTING,
  CHB_ARCHERY_SHOT,
  CHB_ARCHERY_BOW_CHECK,
  CHB_ARCHERY_SNAPPED,
  CHB_ARCHERY_LOCATION,
  CHB_ARCHERY_MISS,
  CHB_ARCHERY_BULLSEYE, /* these three are in the order of ChbTargetRing */
  CHB_ARCHERY_INNER,
  CHB_ARCHERY_OUTER,
  CHB_ARCHERY_SPLIT,
  CHB_ARCHERY_ARROW, /* ends each step: ChbArrowFigures */
} ChbArcheryCode;

CHB_NAME_FIGURES (ChbArrowFigures, range, location /* 0 for a miss */, points, total);

extern const ChbRules chb_archery_rules;

int chb_archery_eml (const ChbArchery *archery, const ChbTables *tables, ChbRange range);
/* The terms of CHB_ARCHERY_SHOT's phrase. */
ChbFigures chb_archery_eml_sum (const ChbArchery *archery, const ChbTables *tables, ChbRange range);
ChbTargetRing chb_archery_ring_at (const ChbTables *tables, int location);

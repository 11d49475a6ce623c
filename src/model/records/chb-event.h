/* One event of a tournament: the parent of its entrants and its bouts. */
#pragma once

#include "model/store/chb-campaign.h"
#include "rules/contest/chb-duel-terms.h"

typedef enum
{
  CHB_STAGE_OPEN,
  CHB_STAGE_DRAWN,
  CHB_STAGE_FINISHED
} ChbStage;

/* After the first, the GM's own windforce from 0. */
typedef enum
{
  CHB_WIND_OF_THE_DAY,
  CHB_WIND_CALM
} ChbWind;

typedef enum
{
  CHB_STAKE_NONE,
  CHB_STAKE_COIN,
  CHB_STAKE_HARNESS,
  CHB_STAKE_RANSOM,
  CHB_STAKE_MATTER
} ChbStakeKind;

/* What the loser of a duel gives up. */
typedef struct
{
  ChbStakeKind kind;
  ChbMoney coin;
  const char *matter; /* in the GM's words */
} ChbStake;

typedef enum
{
  CHB_PRIZE_USUAL,
  CHB_PRIZE_COIN,
  CHB_PRIZE_GEAR
} ChbPrizeKind;

typedef struct
{
  ChbPrizeKind kind;
  ChbMoney worth;
  const char *gear; /* the key of a horse or a thing in the catalogue */
  const char *name; /* its own, if it has one */
} ChbPrize;

#define CHB_LONGEST_PAS 30

extern const ChbTerm chb_stages[], chb_stake_kinds[];

CHB_DECLARE_RECORD (ChbEvent, chb_event, EVENT)

struct _ChbEvent
{
  ChbRecord record;

  const char *kind; /* the key of a ChbEventKind */
  ChbStage stage;
  int draws;          /* how often it has been drawn, so that drawing again gives another draw */
  gboolean automatic; /* the GM has said to roll for player characters too */
  gboolean armoured;  /* events on foot are entered in armour */
  ChbWind wind;
  gboolean all_play_all; /* in place of a knock-out, if the field is small enough */
  ChbPrize prize;

  /* In a duel or a pas d'armes */
  ChbDuelTerms terms;
  ChbStake stake;
  int days;

  /* In a battle */
  const char *setup;                   /* in its system's slots */
  const char *side_names[CHB_N_SIDES]; /* empty for the system's own */
  ChbId commanders[CHB_N_SIDES];       /* in a battle, he holds the prisoners that no named knight took */
};

/* One event of a tournament: the parent of its entrants and its bouts. */
#pragma once

#include "model/store/chb-campaign.h"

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

extern const ChbTerm chb_stages[];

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

  /* In a battle */
  const char *setup;                   /* in its system's slots */
  const char *side_names[CHB_N_SIDES]; /* empty for the system's own */
  ChbId commanders[CHB_N_SIDES];       /* in a battle, he holds the prisoners that no named knight took */
};

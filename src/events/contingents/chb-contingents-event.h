#pragma once

#include "events/contingents/rules/chb-contingents.h"
#include "play/tournament/chb-battle.h"

typedef struct
{
  gboolean asks_every_roll;
  gboolean is_own[CHB_N_SIDES]; /* the GM gives its stands; otherwise it musters by the dice */
  int stands[CHB_N_CONTINGENTS][CHB_N_STAND_KINDS];
} ChbContingentsSetup;

extern const ChbEventKind chb_contingents_event;
extern const ChbPicture chb_contingents_picture;

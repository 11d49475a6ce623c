/* One step of a bout that is under way. The first holds the frozen inputs; only the last is ever replayed. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbTurn, chb_turn, TURN)

struct _ChbTurn
{
  ChbRecord record;

  const char *state; /* the contest as the step began */
  const char *lines; /* its transcript so far, which holds every answer with its label */
};

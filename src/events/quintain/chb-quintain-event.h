#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_quintain_event, chb_foot_quintain_event;

/* Shared with the Ring. One automatic knight in four enters, and the odds count clean runs. */
#define CHB_RUN_RIDERS_NEEDS                                                                                 \
  (CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_HORSE) | CHB_BIT (CHB_REFUSAL_NO_LANCE))
gboolean chb_run_appeals_to_knight (const ChbEvent *event, const ChbKnight *person);
int chb_run_measure (const ChbContest *contest);

/* The one next thing for the GM to do, in words. The act "next" does it. */
#pragma once

#include "model/records/chb-occasion.h"

typedef struct
{
  const char *button;
  const char *explanation;
} ChbNextStep;

ChbNextStep chb_next_step (const ChbOccasion *occasion);

/* The button's words where an event is in view, which name the next event if it is another. */
char *chb_next_label (const ChbOccasion *occasion, const ChbEvent *in_view);

/* The one next thing for the GM to do, in words. The act "next" does it. */
#pragma once

#include "model/chb-occasion.h"

typedef struct
{
  const char *button;
  const char *explanation;
} ChbNextStep;

ChbNextStep chb_next_step (const ChbOccasion *occasion);

/* A person's level in a skill or an attribute that ChbKnight has no member for. */
#pragma once

#include "model/store/chb-campaign.h"

#define CHB_GREATEST_ATTRIBUTE 30
#define CHB_GREATEST_MASTERY 200

CHB_DECLARE_RECORD (ChbMastery, chb_mastery, MASTERY)

struct _ChbMastery
{
  ChbRecord record;

  const char *skill; /* its key */
  int level;         /* 0: he has it no longer, and a closed year remembers that he did */
};

/* The shape of a generated family, before any of it has a name: how old each is, and whose child. */
#pragma once

#include "base/chb-rng.h"
#include "model/store/chb-campaign.h"

#define CHB_LARGEST_FAMILY 8
#define CHB_NO_PARENT (-1)
/* The years between a generated parent and child. */
#define CHB_SHORTEST_GENERATION 18
#define CHB_LONGEST_GENERATION 42

typedef struct
{
  int days_old;
  ChbSex sex;
  int parent; /* an earlier member */
  gboolean is_knight;
} ChbKinsman;

/* The head comes first, and then the others from the eldest down. */
typedef struct
{
  ChbKinsman members[CHB_LARGEST_FAMILY + 1];
  int count;
} ChbFamily;

/* Of so many knights. Brothers need a parent, so an old one who rides no more may be added as the head. */
ChbFamily chb_family_roll (const ChbCampaign *campaign, ChbRng *rng, int knights);
/* A lord at its head, and so many knights besides, most of them his children. */
ChbFamily chb_family_roll_for_lord (const ChbCampaign *campaign, ChbRng *rng, int days_old, int knights);

/* Whether those two could be parent and child. */
gboolean chb_is_a_generation (int days_between);

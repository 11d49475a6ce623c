/* What the GM gives to several people at once, for something that happened away from the lists. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"
#include "rules/contest/chb-line.h"

typedef struct
{
  int renown;         /* it may be a loss */
  ChbMoney coin;      /* for each */
  ChbId payer;        /* an account */
  const char *skill;  /* the key for an improvement roll, or "" */
  const char *reason; /* the players may read it */
} ChbAward;

/* One change, for all of @people or none. A player who rolls his own dice is left owing the roll, as a
 * CHB_DEED_IMPROVEMENT that waits. */
gboolean chb_award (ChbCampaign *campaign, const GPtrArray *people, const ChbAward *award, GError **error);

/* The first such deed, or NULL. */
ChbDeed *chb_award_next_roll (const ChbCampaign *campaign);
/* Makes the roll and removes the deed, as one change. @answer is as chb_read_answer() reads it. */
gboolean chb_award_roll (ChbDeed *owed, const char *answer, ChbLine *result, GError **error);

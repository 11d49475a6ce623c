/* The crown, an earldom, a barony or a manor. Its holder is the living person who refers to it, and he holds
 * it of his liege. The dead go on referring to what they held. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbFief, chb_fief, FIEF)

struct _ChbFief
{
  ChbRecord record;

  const char *name;
  const char *seat; /* if it is not the name */
  const char *arms; /* if it has any besides its holder's */
  ChbRank rank;     /* that it gives its holder */
  ChbId keeper;     /* while nobody holds it as his own fief: the lord who has it in hand */
};

/* Two people whom the GM has matched before its parent event is drawn: they meet in the first round. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbPairing, chb_pairing, PAIRING)

struct _ChbPairing
{
  ChbRecord record;

  ChbId side[CHB_N_SIDES];
};

/* A horse or a piece of gear that was given towards its parent, a ransom or a debt. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbForfeit, chb_forfeit, FORFEIT)

struct _ChbForfeit
{
  ChbRecord record;

  ChbDate date;
  ChbId thing;
  int quantity;
  ChbMoney value; /* as agreed, for the lot */
  int night;      /* see chb_night_begun_today() */
};

/* A saddle, a caparison or a valuable such as a brooch. */
#pragma once

#include "model/records/chb-possession.h"

CHB_DECLARE_RECORD (ChbItem, chb_item, ITEM)

struct _ChbItem
{
  ChbPossession possession;

  ChbMoney value; /* 0: the catalogue's price */
  gboolean worn;  /* or else stowed */
};

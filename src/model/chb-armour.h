/* One piece of armour. The catalogue has its material, weight and the places that it covers. */
#pragma once

#include "model/chb-possession.h"

CHB_DECLARE_RECORD (ChbArmour, chb_armour, ARMOUR)

struct _ChbArmour
{
  ChbPossession possession;

  int quality; /* added to each of its figures */
  gboolean worn;
};

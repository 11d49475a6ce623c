/* A weapon or a shield, or a bundle of identical ones. The last to break leaves a bundle of none. */
#pragma once

#include "model/chb-possession.h"

#define CHB_MAX_BUNDLE 9999

CHB_DECLARE_RECORD (ChbWeapon, chb_weapon, WEAPON)

struct _ChbWeapon
{
  ChbPossession possession;

  int quantity;
  int quality; /* WQ */
  int blunt;
};

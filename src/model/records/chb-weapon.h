/* A weapon or a shield, or a bundle of identical ones. The last to break leaves a bundle of none. */
#pragma once

#include "model/records/chb-possession.h"

#define CHB_MAX_BUNDLE 9999
#define CHB_HEAVIEST_WEAPON 1000 /* tenths of a pound */

CHB_DECLARE_RECORD (ChbWeapon, chb_weapon, WEAPON)

struct _ChbWeapon
{
  ChbPossession possession;

  int quantity;
  int quality; /* WQ */
  int blunt;
  gboolean converted; /* from another program: its kind is only the nearest, and the next two are its own */
  int edge;
  int weight; /* tenths of a pound */
};

/* The catalogue's row, under the weapon's own figures. */
ChbGear chb_weapon_figures (const ChbWeapon *self);

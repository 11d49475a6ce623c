/* A weapon or a shield, or a bundle of identical ones. The last to break leaves a bundle of none. */
#pragma once

#include "model/records/chb-possession.h"

#define CHB_MAX_BUNDLE 9999
#define CHB_HEAVIEST_WEAPON 1000 /* tenths of a pound */
#define CHB_CATALOGUE_CLASS (-1)

CHB_DECLARE_RECORD (ChbWeapon, chb_weapon, WEAPON)

struct _ChbWeapon
{
  ChbPossession possession;

  int quantity;
  int quality; /* WQ */
  int blunt;
  gboolean worn;                   /* carried, or else stowed */
  const char *skill;               /* the key of the one that it is used with; empty for the catalogue's */
  int attack_class, defence_class; /* or CHB_CATALOGUE_CLASS */
  gboolean converted; /* from another program: its kind is only the nearest, and the next three are its own */
  int edge, point;
  int weight; /* tenths of a pound */
};

/* The catalogue's row, under the weapon's own figures and skill. */
ChbGear chb_weapon_figures (const ChbWeapon *self);

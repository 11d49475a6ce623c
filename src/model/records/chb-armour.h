/* One piece of armour. The catalogue has its material, weight and the places that it covers, unless it was
 * converted from another program: then its kind is only the nearest, and it has those three itself. */
#pragma once

#include "model/records/chb-possession.h"

#define CHB_WORST_ARMOUR (-2)
#define CHB_BEST_ARMOUR 4
#define CHB_HEAVIEST_ARMOUR 2000 /* tenths of a pound */

CHB_DECLARE_RECORD (ChbArmour, chb_armour, ARMOUR)

struct _ChbArmour
{
  ChbPossession possession;

  int quality; /* added to each of its figures */
  gboolean worn;
  gboolean converted;
  ChbMaterial material;
  int weight;   /* tenths of a pound */
  guint covers; /* a bit for each ChbPlace */
};

/* The catalogue's row, under the piece's own figures. */
ChbGear chb_armour_figures (const ChbArmour *self);
/* The stock material that it counts as. */
ChbMaterial chb_armour_grade (const ChbArmour *self);

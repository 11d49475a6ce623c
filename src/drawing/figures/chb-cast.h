/* How the people in a picture that moves look to one viewer. A disguise has a plain shield and a black horse,
 * whoever is beneath it. */
#pragma once

#include "drawing/figures/chb-horse-figure.h"
#include "drawing/figures/chb-weapon-shapes.h"
#include "model/records/chb-bout.h"

typedef struct
{
  ChbLivery livery;
  ChbHorseCoat coat;
} ChbLook;

typedef struct _ChbCast ChbCast;

struct _ChbCast
{
  ChbLook look[CHB_N_SIDES];
  gboolean begins_on_foot;

  /*< private >*/
  GHashTable *weapons;
};

/* It learns the shapes of the weapons that @lines name. */
ChbCast *chb_cast_new (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines);
void chb_cast_free (ChbCast *self);

/* For a line's first figure, which is a ChbSkill or stands for a weapon; CHB_SHAPE_NONE if it is neither. */
ChbWeaponShape chb_cast_weapon (const ChbCast *self, int figure);

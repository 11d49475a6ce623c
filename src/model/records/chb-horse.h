/* A horse is an individual: it keeps its name, its figures and its wounds from owner to owner. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-possession.h"

/* The first of each stands for a horse that nobody has described yet. */
typedef enum
{
  CHB_HORSE_UNSEXED,
  CHB_HORSE_STALLION,
  CHB_HORSE_GELDING,
  CHB_HORSE_MARE
} ChbHorseSex;

typedef enum
{
  CHB_HORSE_UNTOLD,
  CHB_HORSE_BAY,
  CHB_HORSE_CHESTNUT,
  CHB_HORSE_GREY,
  CHB_HORSE_BLACK,
  CHB_HORSE_DUN,
  CHB_HORSE_ROAN,
  CHB_HORSE_PIEBALD
} ChbHorseColour;

CHB_DECLARE_RECORD (ChbHorse, chb_horse, HORSE)

struct _ChbHorse
{
  ChbPossession possession;

  int load; /* pounds that it carries without penalty */
  int initiative, endurance, dodge;
  ChbDate born; /* only its year counts; 0 if nobody knows */
  ChbHorseSex sex;
  ChbHorseColour colour;
  gboolean is_at_fair;
  ChbDate lame_until; /* the first day that it can be ridden again */
  gboolean dead;
  const char *notes;
  const char *portrait; /* read it through chb_viewer_portrait() */

  /*< private >*/
  ChbWoundTally wounds;
};

/* By the year, as horses' ages are told; -1 if it is not known. */
int chb_horse_age (const ChbHorse *self);
gboolean chb_horse_is_at_pasture (const ChbHorse *self);
/* Neither too young to ride nor too old. */
gboolean chb_horse_is_of_working_age (const ChbHorse *self);
/* "Bay mare, aged 7", or as much of that as is known. */
char *chb_horse_describe (const ChbHorse *self);

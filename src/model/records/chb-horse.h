/* A horse is an individual: it keeps its name, its figures and its wounds from owner to owner. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-possession.h"

CHB_DECLARE_RECORD (ChbHorse, chb_horse, HORSE)

struct _ChbHorse
{
  ChbPossession possession;

  int load; /* pounds that it carries without penalty */
  int initiative, endurance, dodge;
  ChbDate lame_until; /* the first day that it can be ridden again */
  gboolean dead;
  const char *notes;
  const char *portrait; /* read it through chb_viewer_portrait() */

  /*< private >*/
  ChbWoundTally wounds;
};

/* A wound of the person or horse that is its parent. It is open while it has points left. */
#pragma once

#include "model/chb-campaign.h"

CHB_DECLARE_RECORD (ChbInjury, chb_injury, INJURY)

struct _ChbInjury
{
  ChbRecord record;

  ChbDate date;
  ChbPlace place;
  ChbFlank flank;
  ChbAspect aspect;
  ChbSeverity severity;
  int points, points_left;
  ChbId cause; /* the bout; 0 for one that the GM entered */
  const char *note;
};

typedef struct
{
  int points;
  gboolean grievous;
} ChbOpenWounds;

/* Of a person or a horse. */
ChbOpenWounds chb_open_wounds (gconstpointer patient);
const char *chb_injury_patient_name (const ChbInjury *self);

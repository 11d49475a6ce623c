/* A wound of the person or horse that is its parent. It is open while it has points left. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/store/chb-campaign.h"

#define CHB_PHYSICIAN_PEONI ((ChbId) 1)

extern const ChbTerm chb_physicians[];
/* chb_aspects, and then a burn and an illness. */
extern const ChbTerm chb_injury_aspects[];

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
  int amended;     /* what amendments have added to its points */
  ChbId cause;     /* the bout; 0 for one that the GM entered */
  const char *how; /* what the GM gives as its cause, which the players may read */
  const char *note;
  const char *item_id; /* its _id in Foundry VTT, if it has been imported */

  ChbId physician; /* a person, CHB_PHYSICIAN_PEONI or nobody */
  gboolean treated;
  int rate, infection; /* as in ChbHealingWound */
  ChbDate rolled, closed;
  gboolean owes_roll; /* it has closed, and the roll for lasting harm is still to make */
  const char *rolls;  /* a transcript in chb_healing_phrases */
};

typedef struct
{
  int points;
  gboolean grievous;
} ChbOpenWounds;

/* A physician is referred to by the wounds that he tends, and this leaves them out. */
ChbInjury *chb_next_wound (gconstpointer patient, ChbId after);

#define CHB_FOREACH_WOUND(injury, patient)                                                                   \
  for (ChbInjury *injury = chb_next_wound ((patient), CHB_ID (CHB_KIND_INJURY, 0)); injury;                  \
       injury = chb_next_wound ((patient), chb_id (injury)))

/* Of a person or a horse. */
ChbOpenWounds chb_open_wounds (gconstpointer patient);

gboolean chb_injury_is_of_horse (const ChbInjury *injury);
/* The patient, or a horse's owner; NULL if it has none. */
ChbKnight *chb_patient_master (gconstpointer patient);
gboolean chb_patient_is_dead (gconstpointer patient);

/* An illness has none. It is kept as at this place, so that any harm it leaves is to Endurance. */
gboolean chb_injury_has_place (const ChbInjury *self);
#define CHB_PLACE_OF_ILLNESS CHB_PLACE_THORAX

/* For a sentence: "the wound to the left thigh", "the burn to the face" or "the illness". */
const char *chb_injury_describe (const ChbInjury *self);
/* Where it is on a person or a horse: for a sentence, if it has a place; and for a cell or a list. */
const char *chb_injury_describe_place (const ChbInjury *self);
const char *chb_injury_place_name (const ChbInjury *self);
/* The second, with a word for a burn. */
const char *chb_injury_name (const ChbInjury *self);
/* chb_places or chb_horse_places. */
const ChbTerm *chb_patient_places (gconstpointer patient);

/* As amended. */
int chb_injury_points (const ChbInjury *self);

/* As the later edition counts it today. The sum of a person's levels is his Universal Penalty. */
#define CHB_POINTS_TO_A_LEVEL 5
int chb_injury_level (const ChbInjury *self);

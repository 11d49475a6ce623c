/* A skill or an attribute of the GM's own. Read it through play/chb-skills.h, which knows the stock ones too.
 */
#pragma once

#include "model/store/chb-campaign.h"

#define CHB_N_BASES 3

CHB_DECLARE_RECORD (ChbAbility, chb_ability, ABILITY)

struct _ChbAbility
{
  ChbRecord record;

  const char *key; /* outlasts a new name */
  const char *name;
  gboolean is_attribute;
  gboolean is_physical;          /* the Physical Penalty lowers it */
  gboolean is_common;            /* everyone has it, at its opening level until he is given another */
  const char *base[CHB_N_BASES]; /* a skill's attributes, by their keys */
  int multiple;                  /* of their mean, for a skill's opening level */
};

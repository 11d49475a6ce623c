/* Shares knights out among the lords, in the ratio that the rules give the King, an earl and a baron. */
#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-knight.h"

typedef struct _ChbLieges ChbLieges;

/* For about so many knights. */
ChbLieges *chb_lieges_new (const ChbCampaign *campaign, int knights);
void chb_lieges_free (ChbLieges *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbLieges, chb_lieges_free)

/* @wished, who may be NULL, while he is short of his share; or else a lord who is. NULL without lords. */
ChbKnight *chb_lieges_deal (ChbLieges *self, ChbRng *rng, const ChbKnight *wished);
/* Counts a knight who follows @lord whatever his share. */
void chb_lieges_count (ChbLieges *self, const ChbKnight *lord);

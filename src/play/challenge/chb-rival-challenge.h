/* An automatic knight's wish to challenge a player character who is his rival. It comes on at most one day of
 * a year, which the seed gives, and is put to the GM as a happening. */
#pragma once

#include "play/challenge/chb-challenge.h"

/* Whom he would challenge today, or NULL. */
ChbKnight *chb_rival_would_challenge (const ChbKnight *knight);
/* What he proposes: the deeper the wrong, the harder the terms. */
ChbChallengeTerms chb_rival_terms (const ChbKnight *knight, const ChbKnight *player);

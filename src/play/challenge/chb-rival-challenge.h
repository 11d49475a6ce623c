/* An automatic knight's wish to challenge a player character who is his rival. It comes on at most one day of
 * a year, which the seed gives, and leaves no record unless the GM lets him issue it. */
#pragma once

#include "play/challenge/chb-challenge.h"

/* The first who has that wish today, or NULL. */
ChbKnight *chb_rival_who_would_challenge (const ChbCampaign *campaign);
/* Whom he would challenge today, or NULL. */
ChbKnight *chb_rival_would_challenge (const ChbKnight *knight);
/* What he proposes: the deeper the wrong, the harder the terms. */
ChbChallengeTerms chb_rival_terms (const ChbKnight *knight, const ChbKnight *player);

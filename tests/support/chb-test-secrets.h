/* Changes that the players must never be able to notice. */

#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-knight.h"

#define CHB_TEST_N_SECRETS 13
/* The bits of those that change gear or skills. */
#define CHB_TEST_SECRETS_OF_PROWESS (1U << 4 | 1U << 9)

/* Makes the change with that number. @masked rides in disguise, and has a horse. */
void chb_test_change_secret (ChbKnight *masked, int which, ChbRng *rng);

#pragma once

#include "base/chb-rng.h"

/* Real blazons, all of which are understood. */
GStrv chb_test_blazons (void);
/* One of @blazons with some of its words dropped, repeated or replaced, or with any bytes in it. */
char *chb_test_garble_blazon (ChbRng *rng, GStrv blazons);

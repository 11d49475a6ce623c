/* Made-up names in the setting's style. They are never translated, so a seed gives one campaign everywhere.
 */
#pragma once

#include "base/chb-rng.h"

/* Raise @attempt while the name is taken: later attempts draw on more syllables. */
char *chb_name_person (ChbRng *rng, gboolean gentle, int attempt);
char *chb_name_lady (ChbRng *rng);
char *chb_name_horse (ChbRng *rng);
const char *chb_name_home (ChbRng *rng);
/* What follows "Sir", "Dame", "Lady" or the like in a typed name; @name itself if it begins with none. */
const char *chb_name_without_title (const char *name);

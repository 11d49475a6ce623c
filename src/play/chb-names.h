/* Made-up names in the setting's style. They are never translated, so a seed gives one campaign everywhere.
 */
#pragma once

#include "base/chb-rng.h"
#include "rules/chb-game.h"

/* Raise @attempt while the name is taken: later attempts draw on more syllables. */
char *chb_name_person (ChbRng *rng, ChbSex sex, gboolean gentle, int attempt);
char *chb_name_given (ChbRng *rng, ChbSex sex, int attempt);
char *chb_name_family (ChbRng *rng, int attempt);
char *chb_name_place (ChbRng *rng, int attempt);

char *chb_name_lady (ChbRng *rng);
char *chb_name_horse (ChbRng *rng);
const char *chb_name_home (ChbRng *rng, gboolean abroad);
/* Whether it is one of the homes that foreigners are given. */
gboolean chb_name_is_abroad (const char *home);

/* The last word of @name. */
const char *chb_name_of_family (const char *name);
/* Whether it was typed with a woman's title. */
gboolean chb_name_is_womans (const char *name);
/* What follows "Sir", "Dame", "Lady" or the like in a typed name; @name itself if it begins with none. */
const char *chb_name_without_title (const char *name);

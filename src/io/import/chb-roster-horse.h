/* The column that names a person's horse, or its kind, or says only whether there is one. */
#pragma once

#include "io/import/chb-roster.h"

/* Whether he already has what @text asks for. */
gboolean chb_roster_has_horse (const ChbKnight *person, const char *text);
/* Within an open change. A name goes to the horse that he rides; he gets one only if he has none. */
void chb_roster_give_horse (ChbKnight *person, const char *text);

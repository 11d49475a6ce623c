/* Several things as one phrase. */
#pragma once

#include <glib.h>

/* "A, B and C", from an array of texts. Empty if it is. */
char *chb_join_with_and (const GPtrArray *parts);

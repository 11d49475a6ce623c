/* One search over all that a viewer may know of a campaign. It keeps no index, so it is never out of date. */
#pragma once

#include "campaign/search/chb-hit.h"

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  guint most;                  /* 0 for every hit */
  const char *const *commands; /* optional: the titles of what the program can do */
} ChbSearch;

/* Of ChbHit, the best first. A text without words finds nothing. @count, which may be NULL, is set to how
 * many there are in all. */
GArray *chb_search (const ChbSearch *self, const char *text, guint *count);

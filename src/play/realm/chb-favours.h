/* The ladies who give favours. Each gives one at a tournament, and is met again in later years. */
#pragma once

#include "model/records/chb-entry.h"

/* Within an open change: puts a lady of the realm, who is made if none is free, in place of the name that the
 * entry has. Without a realm it does nothing. */
void chb_favour_find_lady (ChbEntry *entry);

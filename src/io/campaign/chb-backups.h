/* Earlier saves of "x.chelebin" are numbered files in the folder "x.chelebin.backups" beside it. While that
 * folder cannot be written, they go to one in the user's state folder. */
#pragma once

#include "io/campaign/chb-xml.h"

#define CHB_BACKUPS_KEPT 10

/* Copies the file as it is now. NULL if there is none, the newest backup is the same, or neither folder takes
 * it; a save does not wait on that. If the usual folder fails, it replaces @notice with words that say so. */
char *chb_backups_add (const char *path, char **notice);
void chb_backups_prune (const char *path);
/* The newest that loads; NULL if none does. */
char *chb_backups_find_good (const char *path, ChbReadDepth depth);

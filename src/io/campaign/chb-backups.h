/* Earlier saves of "x.chelebin" are numbered files in the folder "x.chelebin.backups" beside it. */
#pragma once

#include <glib.h>

#define CHB_BACKUPS_KEPT 10

/* Copies the file as it is now. NULL if there is none, the newest backup is the same, or there is no room; a
 * save does not wait on that. */
char *chb_backups_add (const char *path);
void chb_backups_prune (const char *path);
/* The newest that loads; NULL if none does. */
char *chb_backups_find_good (const char *path);

/* A campaign that a command is changing. It keeps no undo, and holds the lock until it is cleared. */
#pragma once

#include "io/campaign/chb-campaign-file.h"
#include "io/campaign/chb-lock.h"

typedef struct
{
  ChbLock *lock;
  ChbCampaign *campaign;
  ChbStamp stamp;
} ChbWork;

/* For a command that only reads. The error for a damaged file names its last good backup. @stamp may be NULL.
 */
ChbCampaign *chb_work_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error);
/* Unless it is @to_save, it takes no lock. */
gboolean chb_work_begin (ChbWork *self, const char *path, gboolean to_save, GError **error);
gboolean chb_work_save (ChbWork *self, const char *path, GError **error);
void chb_work_clear (ChbWork *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbWork, chb_work_clear)

/* Says that a campaign is being worked on. The kernel holds the lock and drops it when its process dies, so
 * a lock file that is left behind shuts nobody out. */
#pragma once

#include <glib.h>

typedef struct _ChbLock ChbLock;

typedef enum
{
  CHB_LOCK_TAKEN,
  CHB_LOCK_BUSY,
  CHB_LOCK_UNSUPPORTED, /* by this file system */
} ChbLockResult;

/* Locks any open file until it is closed. NFS locks only a file that is open for writing; on one that is not,
 * this still finds another's lock. */
ChbLockResult chb_lock_descriptor (int fd);

/* Fails only with CHB_ERROR_IN_USE. Where no lock can be made, as in a read-only folder, it succeeds. */
ChbLock *chb_lock_take (const char *path, GError **error);
void chb_lock_free (ChbLock *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbLock, chb_lock_free)

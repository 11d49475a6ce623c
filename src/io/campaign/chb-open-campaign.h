/* Keeps an open campaign safe: its file, its lock and its recovery log. One worker does all the writing, in
 * the order of the changes, so the main thread never waits for the disk.
 *
 * "trouble" (const char *message) is emitted when the log cannot be written. */
#pragma once

#include "io/campaign/chb-recovery.h"

#define CHB_TYPE_KEEPER (chb_keeper_get_type ())
G_DECLARE_FINAL_TYPE (ChbKeeper, chb_keeper, CHB, KEEPER, GObject)

/* For a campaign that has never been saved. */
ChbKeeper *chb_keeper_new (ChbCampaign *campaign);
/* Any thread may call these two. The second takes the contents from a backup, to be saved over @path. */
ChbKeeper *chb_keeper_open (const char *path, GError **error);
ChbKeeper *chb_keeper_restore (const char *path, const char *backup, GError **error);
/* Takes over the remains' log. */
ChbKeeper *chb_keeper_recover (ChbRemains *remains);

ChbCampaign *chb_keeper_get_campaign (ChbKeeper *self);
/* NULL until it has been saved. */
const char *chb_keeper_get_path (ChbKeeper *self);
gboolean chb_keeper_is_modified (ChbKeeper *self);
/* Whether another program had the file open first. */
gboolean chb_keeper_is_second (ChbKeeper *self);

/* Unless @force, it fails with CHB_ERROR_CHANGED_OUTSIDE or CHB_ERROR_IN_USE rather than overwrite another's
 * work. Choosing a new @path is taken as leave to replace what is there. */
void chb_keeper_save_async (ChbKeeper *self, const char *path, gboolean force, GAsyncReadyCallback callback,
                            gpointer data);
gboolean chb_keeper_save_finish (ChbKeeper *self, GAsyncResult *result, GError **error);
/* Waits for the worker, and gives up whatever is unsaved. Releasing the last reference does the same. */
void chb_keeper_close (ChbKeeper *self);

/* Keeps an open campaign safe: its file, its lock and its recovery log. One worker does all the writing, in
 * the order of the changes, so the main thread never waits for the disk.
 *
 * "trouble" (const char *message) is emitted when the log cannot be written. */
#pragma once

#include "io/campaign/chb-recovery.h"

#define CHB_TYPE_OPEN_CAMPAIGN (chb_open_campaign_get_type ())
G_DECLARE_FINAL_TYPE (ChbOpenCampaign, chb_open_campaign, CHB, OPEN_CAMPAIGN, GObject)

/* For a campaign that has never been saved. */
ChbOpenCampaign *chb_open_campaign_new (ChbCampaign *campaign);
ChbOpenCampaign *chb_open_campaign_new_sample (ChbCampaign *sample);
/* Any thread may call these two. The second takes the contents from a backup, to be saved over @path. */
ChbOpenCampaign *chb_open_campaign_from_preload (const char *path, GError **error);
ChbOpenCampaign *chb_open_campaign_restore (const char *path, const char *backup, GError **error);
/* Takes over the remains' log and goes on writing to it. A partial one is left for a newer version. */
ChbOpenCampaign *chb_open_campaign_recover (ChbRemains *remains);

ChbCampaign *chb_open_campaign_get_campaign (ChbOpenCampaign *self);
/* NULL until it has been saved. */
const char *chb_open_campaign_get_path (ChbOpenCampaign *self);
gboolean chb_open_campaign_is_modified (ChbOpenCampaign *self);
gboolean chb_open_campaign_is_sample (ChbOpenCampaign *self);
/* Whether another program had the file open first. */
gboolean chb_open_campaign_is_second (ChbOpenCampaign *self);

/* Unless @force, it fails with CHB_ERROR_CHANGED_OUTSIDE or CHB_ERROR_IN_USE rather than overwrite another's
 * work. Choosing a new @path is taken as leave to replace what is there. */
void chb_open_campaign_save_async (ChbOpenCampaign *self, const char *path, gboolean force,
                                   GAsyncReadyCallback callback, gpointer data);
/* @notice is as for chb_campaign_save(), but is not set if the last save gave the same one. */
gboolean chb_open_campaign_save_finish (ChbOpenCampaign *self, GAsyncResult *result, char **notice,
                                        GError **error);
/* Waits for the worker, and gives up whatever is unsaved. Releasing the last reference does the same. */
void chb_open_campaign_close (ChbOpenCampaign *self);

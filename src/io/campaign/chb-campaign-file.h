/* Loading a campaign from its file, and saving it there. */
#pragma once

#include "io/campaign/chb-xml.h"
#include "io/chb-files.h"

/* @stamp may be NULL. */
ChbCampaign *chb_campaign_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error);
/* Keeps the old file as a backup. Fails with CHB_ERROR_CHANGED_OUTSIDE if a file is there that does not match
 * @stamp, which it replaces with one that has no digest. After a success @notice, which may be NULL, can hold
 * something that the GM should know, such as that the backup had to go elsewhere. */
gboolean chb_campaign_save (const char *path, ChbContents xml, ChbStamp *stamp, char **notice,
                            GError **error);

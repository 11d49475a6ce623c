#pragma once

#include "io/campaign/chb-open-campaign.h"
#include "io/campaign/chb-xml.h"
#include "io/chb-file-replace.h"
#include "support/chb-test-play.h"

char *chb_test_xml (const ChbCampaign *campaign);
/* Reads it as the file "c.chelebin". */
ChbCampaign *chb_test_load_xml (const char *xml, GError **error);
/* Saves it as the new scratch file "c.chelebin", and returns the path. */
const char *chb_test_save_new (const ChbCampaign *campaign);
/* Against data/campaign.rng. */
void chb_test_assert_fits_schema (const char *path);
/* A GAsyncReadyCallback that keeps its result in the GAsyncResult pointer at @kept. */
void chb_test_keep_result (GObject *source, GAsyncResult *result, gpointer kept);
/* Waits for the save, and so for everything that the worker had to do before it. */
gboolean chb_test_save_open (ChbOpenCampaign *open_campaign, const char *path, gboolean force,
                             GError **error);
/* How many recovery logs would be offered. */
guint chb_test_count_remains (void);
/* Closes the campaign, but leaves its one log behind as a crash would, with the last @torn bytes unwritten.
 * Returns the log's path. */
const char *chb_test_crash (ChbOpenCampaign *open_campaign, gsize torn);
/* From the one log that is offered. */
ChbOpenCampaign *chb_test_recover (void);

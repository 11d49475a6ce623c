#pragma once

#include "io/campaign/chb-open-campaign.h"
#include "io/campaign/chb-xml.h"
#include "io/chb-files.h"
#include "support/chb-test-play.h"

char *chb_test_xml (const ChbCampaign *campaign);
/* Reads it as the file "c.chelebin". */
ChbCampaign *chb_test_load_xml (const char *xml, GError **error);
/* Saves it as the new scratch file "c.chelebin", and returns the path. */
const char *chb_test_save_new (const ChbCampaign *campaign);
/* Waits for the save, and so for everything that the open campaign's worker had to do before it. */
gboolean chb_test_save_open (ChbOpenCampaign *open_campaign, const char *path, gboolean force,
                             GError **error);

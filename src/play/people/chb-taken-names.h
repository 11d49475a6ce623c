/* For generating names that nothing has yet. */
#pragma once

#include "model/store/chb-campaign.h"

/* Whether a person, a house or a fief is called that, with or without a title. */
gboolean chb_name_is_taken (const ChbCampaign *campaign, const char *name);

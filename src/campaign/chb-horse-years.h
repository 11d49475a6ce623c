/* Horses grow old. */
#pragma once

#include "model/store/chb-campaign.h"

/* At each dawn, within an open change. On the first day of a year some have not seen the winter out, and
 * automatic people let go of those that are past work. */
void chb_horses_pass_day (ChbCampaign *campaign);

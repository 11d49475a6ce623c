/* Brings a campaign that was saved in an earlier format up to the present one. */

#pragma once

#include "model/store/chb-campaign.h"

/* On one that has just been read and audited. It leaves nothing to undo. */
void chb_migrate (ChbCampaign *campaign, int version);

/* What must hold of a campaign beyond each field's range: all that the rest of the program takes for granted.
 */
#pragma once

#include "model/store/chb-campaign.h"

/* @culprit gets the record at fault. */
gboolean chb_audit (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error);
/* Reads every stored transcript, which loading leaves until one is shown. */
gboolean chb_audit_transcripts (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error);

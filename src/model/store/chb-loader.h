/* Fills a new campaign from a file. Records may come in any order and refer forwards, so nothing is linked or
 * indexed until the end, and none of it is a change that can be undone. */
#pragma once

#include "model/store/chb-campaign.h"

ChbRecord *chb_loader_add (ChbCampaign *campaign, ChbId id, ChbId parent);
void chb_loader_set (ChbRecord *record, const ChbField *field, ChbValue value);
void chb_loader_set_last_serial (ChbCampaign *campaign, ChbKind kind, guint serial);
/* Refuses a duplicate id or a dangling reference, and says in which record. */
gboolean chb_loader_finish (ChbCampaign *campaign, const ChbRecord **culprit, GError **error);

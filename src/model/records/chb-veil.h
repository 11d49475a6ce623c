/* Hide Secrets. While a campaign is veiled, whatever puts it into words for the screen gives a disguised
 * person's alias and none of the GM's notes. The veil is not part of the campaign: it is neither saved nor
 * undone. */
#pragma once

#include "model/records/chb-knight.h"

/* "changed" follows, for every kind. */
void chb_campaign_set_veiled (ChbCampaign *campaign, gboolean veiled);

/* Takes any record. */
gboolean chb_is_veiled (gconstpointer record);

/* Veiled, and going under an alias. */
gboolean chb_is_masked (const ChbKnight *person);

const char *chb_shown_name (const ChbKnight *person);

/* A note of the GM's on @record, or "". */
const char *chb_shown_note (gconstpointer record, const char *note);

/* The filter of secrets as the window applies it: the GM's view, or while the campaign is veiled the whole
 * table's. Everyone goes by the name that he has today, in old records too, so that no link leads from a name
 * to an alias. */
#pragma once

#include "model/records/chb-transfer.h"
#include "model/records/chb-veil.h"
#include "play/people/chb-viewer.h"

/* Takes any record. */
ChbViewer chb_screen_viewer (gconstpointer record);

gboolean chb_screen_hides_purse (const ChbCampaign *campaign, ChbId account);
gboolean chb_screen_hides_transfer (const ChbTransfer *transfer);
gboolean chb_screen_hides_terms (const ChbRansom *ransom);

/* A player who is asked for a roll sees the figures that it is made on. */
gboolean chb_screen_hides_figures (const ChbKnight *person, gboolean is_asked);

/* Removes the ChbNewsItem that may not be shown, and returns the array. */
GArray *chb_screen_sift (const ChbCampaign *campaign, GArray *news);

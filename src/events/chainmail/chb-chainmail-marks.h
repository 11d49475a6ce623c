/* What can be pressed on the map of a Chainmail battle. */
#pragma once

#include "drawing/chb-map.h"
#include "events/chainmail/rules/chb-chainmail.h"

extern const ChbMapKind chb_chainmail_map;

ChbMapPoint chb_point_in_inches (ChbPoint point);
/* The band on the table that the question is put to, or CHB_NO_BAND. */
int chb_chainmail_band_asked (const ChbBoard *board, const ChbLine *question);
/* Where the band that is @now there would stand after an answer. FALSE if the answer does not move it. */
gboolean chb_chainmail_predict (const ChbLine *question, int answer, const ChbFootprint *now,
                                ChbFootprint *after);
/* Fills @men with the knights in its ranks, and returns how many. */
int chb_chainmail_list_knights (const ChbPictureInput *subject, int band, int men[CHB_CHAINMAIL_MEN]);

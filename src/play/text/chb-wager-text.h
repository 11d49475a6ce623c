/* Wagers in words. */

#pragma once

#include "model/records/chb-wager.h"
#include "play/chb-viewer.h"

/* "Aldo to beat Bren", and a sentence that tells the whole wager. */
char *chb_wager_describe_subject (const ChbViewer *viewer, const ChbWager *wager);
char *chb_wager_describe (const ChbViewer *viewer, const ChbWager *wager);

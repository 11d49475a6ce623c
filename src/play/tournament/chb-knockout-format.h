/* The format of a knock-out. */

#pragma once

#include "play/bouts/chb-event-format.h"

extern const ChbEventFormat chb_knockout_format;

/* Puts someone on one side of a first-round bout of a knock-out, granting or taking back its bye. */
void chb_knockout_seat (ChbBout *first_bout, ChbSide side, const ChbKnight *person);
/* Whether that can be done: nobody in it has fought. */
gboolean chb_knockout_can_reseat (const ChbBout *first_bout);

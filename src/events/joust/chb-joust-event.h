#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-herald-line.h"

extern const ChbEventKind chb_joust_event;
/* These two serve any event whose transcript has the Joust's codes. */
extern const ChbPicture chb_joust_picture;
extern const ChbCry chb_joust_cries[];

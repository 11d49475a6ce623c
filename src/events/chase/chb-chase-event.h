#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_chase_event;
extern const ChbPicture chb_chase_picture;

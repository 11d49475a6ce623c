#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_heroes_event;
extern const ChbPicture chb_heroes_picture;

#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_archery_event;
extern const ChbPicture chb_archery_picture;

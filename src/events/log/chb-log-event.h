#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_log_event;
extern const ChbPicture chb_log_picture;

#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_wrestling_event;
extern const ChbPicture chb_wrestling_picture;

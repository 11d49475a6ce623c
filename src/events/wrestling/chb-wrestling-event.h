#pragma once

#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-herald-line.h"

extern const ChbEventKind chb_wrestling_event;
extern const ChbPicture chb_wrestling_picture;
extern const ChbCry chb_wrestling_cries[];

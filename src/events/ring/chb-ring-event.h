#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_ring_event;

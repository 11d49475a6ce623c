#pragma once

#include "play/odds/chb-forecast.h"

/* The event's forecast, which the whole window shares until something changes. It may not be done yet. NULL
 * if there is nothing to foretell. */
ChbSimulation *chb_shared_forecast (const ChbEvent *event);

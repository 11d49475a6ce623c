#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-knight.h"

/* Asks the GM whether @knight, who would challenge his rival today, may. */
void chb_ask_about_rival (gpointer widget, ChbKnight *knight);

/* The acts on the programme that need a day as well as a record. */
#pragma once

#include "app/widgets/chb-acts.h"

void chb_ask_for_note (gpointer widget, ChbCampaign *campaign, ChbDate date);

#pragma once

#include "app/widgets/chb-acts.h"
#include "model/records/chb-entrant.h"

/* Adds what the GM can do just now with a knight of the Grand Melee. */
void chb_melee_offer_acts (GtkBox *box, const ChbEntrant *entrant);

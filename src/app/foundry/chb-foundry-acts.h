/* Sending people back to Foundry VTT. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-tournament.h"

/* Asks for a folder, and writes an actor there for each of @people. */
void chb_ask_to_export_actors (gpointer widget, const GPtrArray *people);
/* Puts first a button that exports those from Foundry who entered @tournament, if any did. */
void chb_offer_actors (GtkBox *box, const ChbTournament *tournament);

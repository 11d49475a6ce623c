/* The terms of the ransoms that a day in the Melee has brought the player characters. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"

/* Asks for each in turn. Nothing happens if there are none, or secrets are hidden. */
void chb_melee_terms_present (GtkWidget *window, const ChbBout *day_bout);
/* The same, from the ransom of one whom the GM has just given a captor. */
void chb_melee_terms_present_for (GtkWidget *window, const ChbEntrant *captive);

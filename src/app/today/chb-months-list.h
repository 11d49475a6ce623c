/* Today's list of what the player characters spend their months on, and of the recurring payments. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/months/chb-recurring.h"

/* Returns whether it is worth showing: some of it is in use, or happenings are in season. */
gboolean chb_months_list_fill (GtkListBox *list, const ChbCampaign *campaign);
void chb_months_list_offer (GtkMenuButton *button, const ChbCampaign *campaign);

AdwActionRow *chb_recurring_row_new (const ChbRecurring *payment);

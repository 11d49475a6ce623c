#pragma once

#include "app/widgets/chb-acts.h"
#include "play/bouts/chb-event-kind.h"

/* Opens the form for a new foray, with @kind chosen. */
void chb_ask_for_battle (gpointer widget, ChbCampaign *campaign, const ChbEventKind *kind);

void chb_open_referee_panel (GtkWidget *window, gpointer campaign);

/* Each system's own form, which hands its struct to chb_battle_set_up(). */
void chb_ask_for_chainmail_setup (GtkWidget *window, ChbEvent *battle);
void chb_ask_for_chase_setup (GtkWidget *window, ChbEvent *battle);
void chb_ask_for_heroes_setup (GtkWidget *window, ChbEvent *battle);
void chb_ask_for_contingents_setup (GtkWidget *window, ChbEvent *battle);

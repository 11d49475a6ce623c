#pragma once

#include "app/widgets/chb-acts.h"
#include "play/bouts/chb-event-kind.h"

/* Opens the form for a new battle, with @kind chosen. */
void chb_ask_for_battle (gpointer widget, ChbCampaign *campaign, const ChbEventKind *kind);

void chb_open_referee_panel (GtkWidget *window, gpointer campaign);

/* Each system's own form, which hands its struct to chb_battle_set_up(). */
typedef struct
{
  const ChbEventKind *kind;
  void (*ask) (GtkWidget *window, ChbEvent *battle);
} ChbSetupForm;

/* Asks which events the player characters enter, before one is drawn without them. */

#pragma once

#include <gtk/gtk.h>

#include "model/records/chb-event.h"

/* What the GM was doing when play stopped to ask. */
typedef struct
{
  void (*run) (GtkWidget *window, gpointer record, int argument);
  ChbId record;
  int argument;
} ChbResumption;

void chb_ask_for_players_entries (gpointer widget, ChbEvent *event, ChbResumption then);

/* The sign-up sheet: the player characters against the events, with every refusal and its remedy. */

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

/* Whenever the GM wants it. */
void chb_show_sign_up_sheet (GtkWidget *window, gpointer tournament);
/* Because @event would be drawn without someone. */
void chb_ask_for_players_entries (gpointer widget, ChbEvent *event, ChbResumption then);

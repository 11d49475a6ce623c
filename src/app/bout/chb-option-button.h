/* The button for one option of a choice. */
#pragma once

#include <gtk/gtk.h>

#include "play/bouts/chb-live-bout.h"

/* Appends a button of that @type to @options, with a place for its odds, and returns it. */
GtkWidget *chb_option_button_add (GtkFlowBox *options, GType type, const ChbBout *bout,
                                  const ChbLine *question, int option, gboolean is_numbered);

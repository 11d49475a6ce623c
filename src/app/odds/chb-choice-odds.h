/* The chance that each option of a choice gives, written on its button once it has been worked out. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/bouts/chb-live-bout.h"

/* Puts a place for the chance after @label, and returns what the button should hold. */
GtkWidget *chb_choice_odds_wrap (GtkWidget *label, int option);
/* For buttons that were filled in that way. It gives up what it was doing for @options before, and returns
 * whether the question has chances. */
gboolean chb_choice_odds_simulate (GtkFlowBox *options, const ChbLiveBout *live);

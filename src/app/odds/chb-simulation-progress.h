/* Runs a simulation off the main thread, with its progress and Cancel. It is visible only until that is done,
 * and works only while it is on the screen.
 *
 * "done" follows, always from the main loop. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/odds/chb-simulation.h"

#define CHB_TYPE_SIMULATION_PROGRESS (chb_simulation_progress_get_type ())
G_DECLARE_FINAL_TYPE (ChbSimulationProgress, chb_simulation_progress, CHB, SIMULATION_PROGRESS, GtkBox)

GtkWidget *chb_simulation_progress_new (void);
/* In place of the one that it had, unless that is the same. NULL leaves it with none. */
void chb_simulation_progress_set (ChbSimulationProgress *self, ChbSimulation *simulation);
/* NULL until it is done. */
const ChbSimulation *chb_simulation_progress_get_result (ChbSimulationProgress *self);

/* The same work without a widget. Cancel it before @owner goes; @done is then not called. */
void chb_simulate_for (gpointer owner, ChbSimulation *simulation, GCancellable *cancellable,
                       void (*done) (gpointer owner, const ChbSimulation *simulation));

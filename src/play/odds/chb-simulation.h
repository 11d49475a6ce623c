/* Many runs of one trial, on any number of threads. A simulation holds plain copies, never the model. Each
 * run has its own stream, apart from the campaign's dice, and counts in whole numbers, so the answer is the
 * same however the runs are shared out. */
#pragma once

#include "base/chb-rng.h"
#include "model/store/chb-campaign.h"

typedef struct _ChbSimulation ChbSimulation;

typedef struct
{
  gconstpointer plan;
  const ChbTables *tables;
  ChbRng stream;
  gpointer scratch; /* this thread's, as the last run left it */
  gint64 *counts;
} ChbRun;

typedef struct
{
  void (*play) (const ChbRun *run);
  gpointer plan; /* the simulation takes it */
  GDestroyNotify free_plan;
  gsize scratch_size;
  guint n_counts;
  int runs;
} ChbTrial;

ChbSimulation *chb_simulation_new (const ChbCampaign *campaign, const ChbTrial *trial);
ChbSimulation *chb_simulation_ref (ChbSimulation *self);
void chb_simulation_unref (ChbSimulation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbSimulation, chb_simulation_unref)

#define CHB_ALL_CORES 0

/* Plays the runs that are left, and returns whether none is. It may be called on any thread, and again after
 * it was cancelled. */
gboolean chb_simulation_run (ChbSimulation *self, int threads, GCancellable *cancellable);
/* From 0 to 1, on any thread. */
double chb_simulation_fraction_done (const ChbSimulation *self);
gboolean chb_simulation_is_done (const ChbSimulation *self);

const ChbTrial *chb_simulation_trial (const ChbSimulation *self);
/* Once it is done. */
gint64 chb_simulation_count (const ChbSimulation *self, guint index);

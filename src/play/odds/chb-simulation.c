#include "play/odds/chb-simulation.h"

/* A thread takes a batch at a time. They are small enough that Cancel is prompt and no core stands idle. */
#define BATCHES 512
#define LONGEST_BATCH 8192

struct _ChbSimulation
{
  ChbTrial trial;
  ChbTables tables;
  ChbRng stream;
  int batch, n_batches;

  int taken, played, counted; /* batches; atomic */
  GMutex lock;
  gint64 *counts;
};

typedef struct
{
  ChbSimulation *simulation;
  GCancellable *cancellable;
} Shift;

static gpointer
work (gpointer data)
{
  const Shift *shift = data;
  ChbSimulation *self = shift->simulation;
  const ChbTrial trial = self->trial;
  g_autofree gpointer scratch = g_malloc0 (trial.scratch_size);
  g_autofree gint64 *counts = g_new0 (gint64, trial.n_counts);
  ChbRun run = { trial.plan, &self->tables, .scratch = scratch, .counts = counts };
  int played = 0, batch;

  while (!g_cancellable_is_cancelled (shift->cancellable)
         && (batch = g_atomic_int_add (&self->taken, 1)) < self->n_batches)
    {
      gint64 first = (gint64) batch * self->batch, end = MIN (first + self->batch, trial.runs);

      for (gint64 number = first; number < end; number++)
        {
          run.stream = chb_rng_branch (self->stream, number);
          trial.play (&run);
        }
      played++;
      g_atomic_int_inc (&self->played);
    }

  g_mutex_lock (&self->lock);
  for (guint i = 0; played > 0 && i < trial.n_counts; i++)
    self->counts[i] += counts[i];
  g_atomic_int_add (&self->counted, played);
  g_mutex_unlock (&self->lock);
  return NULL;
}

static void
clear (gpointer data)
{
  ChbSimulation *self = data;

  self->trial.free_plan (self->trial.plan);
  g_mutex_clear (&self->lock);
  g_free (self->counts);
}

ChbSimulation *
chb_simulation_new (const ChbCampaign *campaign, const ChbTrial *trial)
{
  ChbSimulation *self = g_atomic_rc_box_new0 (ChbSimulation);

  self->trial = *trial;
  self->tables = *chb_campaign_tables (campaign);
  self->stream = chb_rng_new (campaign->seed, "odds");
  self->batch = CLAMP (trial->runs / BATCHES, 1, LONGEST_BATCH);
  self->n_batches = (trial->runs - 1) / self->batch + 1;
  self->counts = g_new0 (gint64, trial->n_counts);
  g_mutex_init (&self->lock);
  return self;
}

ChbSimulation *
chb_simulation_ref (ChbSimulation *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
chb_simulation_unref (ChbSimulation *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
chb_simulation_run (ChbSimulation *self, int threads, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  Shift shift = { self, cancellable };

  for (int i = threads == CHB_ALL_CORES ? (int) g_get_num_processors () : threads; i > 1; i--)
    g_ptr_array_add (others, g_thread_new ("odds", work, &shift));
  work (&shift);
  for (guint i = 0; i < others->len; i++)
    g_thread_join (others->pdata[i]);
  return chb_simulation_is_done (self);
}

double
chb_simulation_fraction_done (const ChbSimulation *self)
{
  return (double) g_atomic_int_get (&self->played) / self->n_batches;
}

gboolean
chb_simulation_is_done (const ChbSimulation *self)
{
  return g_atomic_int_get (&self->counted) == self->n_batches;
}

const ChbTrial *
chb_simulation_trial (const ChbSimulation *self)
{
  return &self->trial;
}

gint64
chb_simulation_count (const ChbSimulation *self, guint index)
{
  return self->counts[index];
}

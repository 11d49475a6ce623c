#include "app/odds/chb-simulation-progress.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-page.h"

#define PROGRESS_INTERVAL 100 /* ms */

struct _ChbSimulationProgress
{
  GtkBox parent_instance;

  GtkProgressBar *progress;
  GtkButton *button;

  ChbSimulation *simulation;
  GCancellable *cancellable; /* while it works */
  guint timer;
  gboolean was_cancelled;
};

typedef struct
{
  ChbSimulation *simulation;
  void (*done) (gpointer owner, const ChbSimulation *simulation);
  gpointer owner;
} Job;

static guint done_signal;

G_DEFINE_FINAL_TYPE (ChbSimulationProgress, chb_simulation_progress, GTK_TYPE_BOX)

static void
free_job (gpointer job)
{
  chb_simulation_unref (((Job *) job)->simulation);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  g_task_return_boolean (task, chb_simulation_run (((Job *) job)->simulation, CHB_ALL_CORES, cancellable));
}

static void
on_job_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    job->done (job->owner, job->simulation);
}

static void
stop (ChbSimulationProgress *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
on_done (gpointer progress, const ChbSimulation *simulation)
{
  stop (progress);
  gtk_widget_hide (progress);
  g_signal_emit (progress, done_signal, 0);
}

/* The last batch of a shared simulation may be another widget's. */
static gboolean
on_timer (gpointer progress)
{
  ChbSimulationProgress *self = progress;

  gtk_progress_bar_set_fraction (self->progress, chb_simulation_fraction_done (self->simulation));
  if (chb_simulation_is_done (self->simulation))
    on_done (self, self->simulation);
  return G_SOURCE_CONTINUE;
}

static void
go_on (ChbSimulationProgress *self)
{
  gtk_button_set_label (self->button, self->was_cancelled ? _ ("Resume") : _ ("Cancel"));
  if (self->was_cancelled || self->cancellable || !self->simulation
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_progress_bar_set_fraction (self->progress, chb_simulation_fraction_done (self->simulation));
  self->cancellable = g_cancellable_new ();
  self->timer = g_timeout_add (PROGRESS_INTERVAL, on_timer, self);
  chb_simulate_for (self, self->simulation, self->cancellable, on_done);
}

static void
on_clicked (ChbSimulationProgress *self)
{
  self->was_cancelled = !self->was_cancelled;
  stop (self);
  go_on (self);
}

static void
chb_simulation_progress_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chb_simulation_progress_parent_class)->map (widget);
  go_on (CHB_SIMULATION_PROGRESS (widget));
}

static void
chb_simulation_progress_unmap (GtkWidget *widget)
{
  stop (CHB_SIMULATION_PROGRESS (widget));
  GTK_WIDGET_CLASS (chb_simulation_progress_parent_class)->unmap (widget);
}

static void
chb_simulation_progress_finalize (GObject *object)
{
  g_clear_pointer (&CHB_SIMULATION_PROGRESS (object)->simulation, chb_simulation_unref);
  G_OBJECT_CLASS (chb_simulation_progress_parent_class)->finalize (object);
}

static void
chb_simulation_progress_class_init (ChbSimulationProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_simulation_progress_finalize;
  widget_class->map = chb_simulation_progress_map;
  widget_class->unmap = chb_simulation_progress_unmap;
  done_signal = g_signal_new ("done", CHB_TYPE_SIMULATION_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("simulation-progress"));
  gtk_widget_class_bind_template_child (widget_class, ChbSimulationProgress, progress);
  gtk_widget_class_bind_template_child (widget_class, ChbSimulationProgress, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
chb_simulation_progress_init (ChbSimulationProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chb_simulation_progress_new (void)
{
  return g_object_new (CHB_TYPE_SIMULATION_PROGRESS, NULL);
}

void
chb_simulation_progress_set (ChbSimulationProgress *self, ChbSimulation *simulation)
{
  if (simulation == self->simulation)
    return;
  stop (self);
  g_clear_pointer (&self->simulation, chb_simulation_unref);
  self->simulation = simulation ? chb_simulation_ref (simulation) : NULL;
  self->was_cancelled = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), simulation && !chb_simulation_is_done (simulation));
  go_on (self);
}

const ChbSimulation *
chb_simulation_progress_get_result (ChbSimulationProgress *self)
{
  return self->simulation && chb_simulation_is_done (self->simulation) ? self->simulation : NULL;
}

void
chb_simulate_for (gpointer owner, ChbSimulation *simulation, GCancellable *cancellable,
                  void (*done) (gpointer owner, const ChbSimulation *simulation))
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_job_ended, NULL);

  g_task_set_task_data (
      task, g_memdup2 (&(Job){ chb_simulation_ref (simulation), done, owner }, sizeof (Job)), free_job);
  g_task_run_in_thread (task, run_job);
}

#include "io/campaign/chb-open-campaign.h"

#include "io/campaign/chb-backups.h"
#include "io/campaign/chb-lock.h"
#include "io/campaign/chb-preload.h"
#include "io/chb-file-replace.h"

#define NEVER_SAVED G_MAXUINT64
#define SLICE_SIZE ((gsize) 2 << 20)

/* What the worker owns. Once it has started, the main thread leaves this alone. */
typedef struct
{
  ChbLogOrigin origin;
  ChbLock *lock;
  GBytes *base;          /* the campaign as the next log will begin, until it does */
  gboolean base_is_file; /* and the stamp has yet to get its digest from it */
  ChbRecoveryLog *log;
  gboolean broken;
} Desk;

typedef struct
{
  GBytes *bytes; /* a change, or a whole campaign to save */
  GTask *save;
  char *path;
  gboolean force;
} Job;

/* A save whose XML the main thread is still writing, a slice at a time. */
typedef struct
{
  Job job;
  ChbXmlWriter writer;
  GString *xml;
  guint source;
} PendingSave;

struct _ChbOpenCampaign
{
  GObject parent_instance;

  ChbCampaign *campaign;
  char *path;
  guint64 saved_revision;
  gboolean is_second, is_sample;
  char *last_notice;
  GThreadPool *worker;
  GSource *trouble_source;
  char *trouble; /* atomic */
  PendingSave pending;
  Desk desk;
};

typedef struct
{
  char *path;
  guint64 revision;
  char *notice; /* set by the worker */
} Saved;

static guint trouble_signal;

G_DEFINE_FINAL_TYPE (ChbOpenCampaign, chb_open_campaign, G_TYPE_OBJECT)

static void
free_saved (gpointer data)
{
  g_free (((Saved *) data)->path);
  g_free (((Saved *) data)->notice);
  g_free (data);
}

/* Put off until now, so that neither opening nor saving waits for it. */
static void
complete_stamp (Desk *desk)
{
  if (desk->base_is_file)
    chb_stamp_set_digest (&desk->origin.stamp, desk->base);
  desk->base_is_file = FALSE;
}

static gboolean
log_change (Desk *desk, GBytes *change, GError **error)
{
  if (!desk->log)
    {
      desk->log = chb_log_create (&desk->origin, desk->base, error);
      g_clear_pointer (&desk->base, g_bytes_unref);
    }
  return desk->log && chb_log_append (desk->log, change, error) && chb_log_sync (desk->log, error);
}

static gboolean
save (Desk *desk, const Job *job, GError **error)
{
  gboolean same_file = g_strcmp0 (job->path, desk->origin.path) == 0;
  ChbStamp stamp = same_file && !job->force ? desk->origin.stamp : chb_file_stamp (job->path);
  Saved *saved = g_task_get_task_data (job->save);
  g_autoptr (ChbLock) lock = NULL;

  if (!same_file || !desk->lock)
    {
      lock = chb_lock_take (job->path, job->force ? NULL : error);
      if (!lock && !job->force)
        return FALSE;
    }
  if (!chb_campaign_save (job->path, chb_contents_of_bytes (job->bytes), &stamp, &saved->notice, error))
    return FALSE;

  if (!same_file || !desk->lock)
    {
      g_clear_pointer (&desk->lock, chb_lock_free);
      desk->lock = g_steal_pointer (&lock);
    }
  /* The evening's work should not exist in one file only. */
  g_free (chb_backups_add (job->path, &saved->notice));
  chb_backups_prune (job->path);
  g_clear_pointer (&desk->log, chb_log_discard);
  g_free (desk->origin.path);
  g_bytes_unref (desk->base);
  *desk =
      (Desk){ { g_strdup (job->path), stamp }, desk->lock, g_bytes_ref (job->bytes), .base_is_file = TRUE };
  return TRUE;
}

static void
work (gpointer data, gpointer open_campaign)
{
  g_autofree Job *job = data;
  ChbOpenCampaign *self = open_campaign;
  g_autoptr (GError) error = NULL;

  complete_stamp (&self->desk);
  if (job->save)
    {
      if (save (&self->desk, job, &error))
        g_task_return_boolean (job->save, TRUE);
      else
        g_task_return_error (job->save, g_steal_pointer (&error));
      g_object_unref (job->save);
    }
  else if (!self->desk.broken && !log_change (&self->desk, job->bytes, &error))
    {
      /* A log with a gap is no use after the gap. The next save starts a new one. */
      self->desk.broken = TRUE;
      g_free (g_atomic_pointer_exchange (&self->trouble, g_strdup (error->message)));
      g_source_set_ready_time (self->trouble_source, 0);
    }
  g_bytes_unref (job->bytes);
  g_free (job->path);
}

static void
push (ChbOpenCampaign *self, Job job)
{
  g_thread_pool_push (self->worker, g_memdup2 (&job, sizeof job), NULL);
}

static void
on_steps (const ChbStep *steps, guint n_steps, gpointer self)
{
  push (self, (Job){ .bytes = chb_log_encode (steps, n_steps) });
}

static gboolean
dispatch_trouble (GSource *source, GSourceFunc callback, gpointer open_campaign)
{
  g_autofree char *message = NULL;

  g_source_set_ready_time (source, -1);
  message = g_atomic_pointer_exchange (&CHB_OPEN_CAMPAIGN (open_campaign)->trouble, NULL);
  if (message)
    g_signal_emit (open_campaign, trouble_signal, 0, message);
  return G_SOURCE_CONTINUE;
}

static void
chb_open_campaign_finalize (GObject *object)
{
  ChbOpenCampaign *self = CHB_OPEN_CAMPAIGN (object);

  chb_open_campaign_close (self);
  g_object_unref (self->campaign);
  g_free (self->path);
  g_free (self->last_notice);
  G_OBJECT_CLASS (chb_open_campaign_parent_class)->finalize (object);
}

static void
chb_open_campaign_class_init (ChbOpenCampaignClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_open_campaign_finalize;
  trouble_signal = g_signal_new ("trouble", CHB_TYPE_OPEN_CAMPAIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chb_open_campaign_init (ChbOpenCampaign *self)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_trouble };

  self->worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  self->trouble_source = g_source_new (&funcs, sizeof (GSource));
  g_source_set_callback (self->trouble_source, NULL, self, NULL);
  g_source_attach (self->trouble_source, NULL);
}

/* Takes @base. */
static ChbOpenCampaign *
keep (ChbCampaign *campaign, GBytes *base, const char *path, ChbStamp stamp, gboolean is_sample)
{
  ChbOpenCampaign *self = g_object_new (CHB_TYPE_OPEN_CAMPAIGN, NULL);

  self->campaign = g_object_ref (campaign);
  self->path = path ? chb_file_resolve (path) : NULL;
  self->saved_revision = chb_history_revision (campaign);
  self->desk =
      (Desk){ { g_strdup (self->path), stamp, is_sample }, path ? chb_lock_take (path, NULL) : NULL, base };
  self->is_second = path && !self->desk.lock;
  self->is_sample = is_sample;
  chb_history_observe (campaign, on_steps, self);
  return self;
}

/* For a campaign that differs from its file before any change is made. */
static ChbOpenCampaign *
mark_unsaved (ChbOpenCampaign *self)
{
  self->saved_revision = NEVER_SAVED;
  on_steps (NULL, 0, self);
  return self;
}

ChbOpenCampaign *
chb_open_campaign_new (ChbCampaign *campaign)
{
  return mark_unsaved (keep (campaign, chb_xml_write (campaign), NULL, (ChbStamp){ 0 }, FALSE));
}

ChbOpenCampaign *
chb_open_campaign_new_sample (ChbCampaign *sample)
{
  return mark_unsaved (keep (sample, chb_xml_write (sample), NULL, (ChbStamp){ 0 }, TRUE));
}

ChbOpenCampaign *
chb_open_campaign_from_preload (const char *path, GError **error)
{
  g_auto (ChbPreload) preload = { 0 };
  ChbOpenCampaign *self;

  if (!chb_preload_make (&preload, path, error))
    return NULL;
  self = keep (preload.campaign, g_steal_pointer (&preload.xml), path, preload.stamp, FALSE);
  self->desk.base_is_file = TRUE;
  if (!self->is_second)
    chb_file_finish_replacing (path, NULL);
  return self;
}

ChbOpenCampaign *
chb_open_campaign_restore (const char *path, const char *backup, GError **error)
{
  ChbStamp stamp = chb_file_stamp_contents (path);
  g_auto (ChbPreload) preload = { 0 };

  if (!chb_preload_make (&preload, backup, error))
    return NULL;
  return mark_unsaved (keep (preload.campaign, g_steal_pointer (&preload.xml), path, stamp, FALSE));
}

ChbOpenCampaign *
chb_open_campaign_recover (ChbRemains *remains)
{
  const ChbLogOrigin *origin = &remains->origin;
  ChbOpenCampaign *self =
      keep (remains->campaign, remains->is_partial ? chb_xml_write (remains->campaign) : NULL, origin->path,
            origin->stamp, origin->is_sample);

  if (!remains->is_partial)
    self->desk.log = g_steal_pointer (&remains->log);
  return mark_unsaved (self);
}

ChbCampaign *
chb_open_campaign_get_campaign (ChbOpenCampaign *self)
{
  return self->campaign;
}

const char *
chb_open_campaign_get_path (ChbOpenCampaign *self)
{
  return self->path;
}

gboolean
chb_open_campaign_is_modified (ChbOpenCampaign *self)
{
  return self->saved_revision != chb_history_revision (self->campaign);
}

gboolean
chb_open_campaign_is_sample (ChbOpenCampaign *self)
{
  return self->is_sample;
}

gboolean
chb_open_campaign_is_second (ChbOpenCampaign *self)
{
  return self->is_second;
}

/* Hands the save to the worker once it is whole, and until then returns TRUE. A change starts it again. */
static gboolean
continue_pending_save (ChbOpenCampaign *self, gsize amount)
{
  PendingSave *pending = &self->pending;
  Saved *saved = g_task_get_task_data (pending->job.save);

  if (saved->revision != chb_history_revision (self->campaign))
    {
      saved->revision = chb_history_revision (self->campaign);
      pending->writer = (ChbXmlWriter){ self->campaign };
      g_string_truncate (pending->xml, 0);
    }
  if (chb_xml_writer_continue (&pending->writer, pending->xml, amount))
    return TRUE;
  pending->job.bytes = g_string_free_to_bytes (pending->xml);
  push (self, pending->job);
  *pending = (PendingSave){ 0 };
  return FALSE;
}

static gboolean
write_slice (gpointer open_campaign)
{
  ChbOpenCampaign *self = open_campaign;

  return chb_history_is_changing (self->campaign) || continue_pending_save (self, SLICE_SIZE);
}

static void
finish_pending_save (ChbOpenCampaign *self)
{
  if (!self->pending.source)
    return;
  g_source_remove (self->pending.source);
  continue_pending_save (self, G_MAXSIZE);
}

void
chb_open_campaign_save_async (ChbOpenCampaign *self, const char *path, gboolean force,
                              GAsyncReadyCallback callback, gpointer data)
{
  /* The task has no source object: the worker may drop the last reference to it, but must never drop ours. */
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Saved saved = { chb_file_resolve (path), chb_history_revision (self->campaign) };

  finish_pending_save (self);
  g_task_set_task_data (task, g_memdup2 (&saved, sizeof saved), free_saved);
  self->pending =
      (PendingSave){ { NULL, task, g_strdup (saved.path), force }, { self->campaign }, g_string_new (NULL) };
  if (continue_pending_save (self, SLICE_SIZE))
    self->pending.source = g_idle_add (write_slice, self);
}

gboolean
chb_open_campaign_save_finish (ChbOpenCampaign *self, GAsyncResult *result, char **notice, GError **error)
{
  const Saved *saved = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  g_free (self->path);
  self->path = g_strdup (saved->path);
  self->saved_revision = saved->revision;
  if (notice && g_strcmp0 (saved->notice, self->last_notice) != 0)
    *notice = g_strdup (saved->notice);
  g_free (self->last_notice);
  self->last_notice = g_strdup (saved->notice);
  return TRUE;
}

void
chb_open_campaign_close (ChbOpenCampaign *self)
{
  if (!self->worker)
    return;
  finish_pending_save (self);
  chb_history_observe (self->campaign, NULL, NULL);
  g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
  g_source_destroy (self->trouble_source);
  g_source_unref (self->trouble_source);
  g_free (self->trouble);
  g_clear_pointer (&self->desk.log, chb_log_discard);
  g_clear_pointer (&self->desk.lock, chb_lock_free);
  g_bytes_unref (self->desk.base);
  g_free (self->desk.origin.path);
}

/* How a campaign comes into a window: new, as the sample, from a file, from a backup, or from a crash. */
#include <glib/gi18n.h>

#include "app/chb-window-private.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-path-chooser.h"
#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-sample.h"
#include "io/campaign/chb-backups.h"
#include "io/chb-stock.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-founding.h"

#define SPINNER_DELAY 300 /* milliseconds */

/* The worker fills this, and the main thread reads it afterwards. */
typedef struct
{
  char *path;   /* NULL for the sample */
  char *backup; /* given, to be restored; or found, because the file is damaged */
  ChbOpenCampaign *open_campaign;
  GError *error;
} Opening;

static void start_opening (ChbWindow *self, const char *path, const char *backup);

static char *
describe_time (gint64 seconds)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);

  /* Translators: when a backup or a recovered change was made, as a strftime format */
  return g_date_time_format (time, _ ("%-d %B %Y at %H:%M"));
}

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->open_campaign);
  g_clear_error (&opening->error);
  g_free (opening->path);
  g_free (opening->backup);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;

  if (!opening->path)
    {
      g_autoptr (ChbCampaign) sample = chb_sample_new (chb_stock_tables (), &opening->error);

      opening->open_campaign = sample ? chb_open_campaign_new_sample (sample) : NULL;
    }
  else if (opening->backup)
    opening->open_campaign = chb_open_campaign_restore (opening->path, opening->backup, &opening->error);
  else
    {
      opening->open_campaign = chb_open_campaign_from_preload (opening->path, &opening->error);
      if (g_error_matches (opening->error, CHB_ERROR, CHB_ERROR_INVALID))
        opening->backup = chb_backups_find_good (opening->path, CHB_READ_QUICKLY);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_restore (AdwMessageDialog *dialog, const char *response, ChbWindow *self)
{
  start_opening (self, g_object_get_data (G_OBJECT (dialog), "path"),
                 g_object_get_data (G_OBJECT (dialog), "backup"));
}

static gboolean
appear (gpointer window)
{
  if (gtk_window_get_application (window) && !gtk_widget_get_visible (window))
    gtk_window_present (window);
  return G_SOURCE_REMOVE;
}

static void
explain_failure (ChbWindow *self, const Opening *opening)
{
  AdwMessageDialog *dialog =
      chb_window_message (self, _ ("The Campaign Cannot Be Opened"), opening->error->message, _ ("_Close"));

  appear (self);
  if (opening->backup)
    {
      g_autofree char *when = describe_time (chb_file_stamp (opening->backup).modified / 1000000000);

      adw_message_dialog_format_body (dialog, _ ("%s\n\nThe last good backup was saved on %s."),
                                      opening->error->message, when);
      adw_message_dialog_add_response (dialog, "restore", _ ("Open the _Backup"));
      adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);
      g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (opening->path), g_free);
      g_object_set_data_full (G_OBJECT (dialog), "backup", g_strdup (opening->backup), g_free);
      g_signal_connect (dialog, "response::restore", G_CALLBACK (on_restore), self);
    }
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (ChbWindow) self = window;
  Opening *opening = g_task_get_task_data (G_TASK (result));

  /* The window may have been closed meanwhile. */
  if (!gtk_window_get_application (GTK_WINDOW (self)))
    return;
  if (!self->open_campaign)
    gtk_stack_set_visible_child_name (self->screens, "welcome");
  if (!opening->open_campaign)
    explain_failure (self, opening);
  else
    chb_window_adopt (self, g_steal_pointer (&opening->open_campaign));
}

static void
start_opening (ChbWindow *self, const char *path, const char *backup)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_opened, g_object_ref (self));

  if (!self->open_campaign)
    gtk_stack_set_visible_child_name (self->screens, "opening");
  g_task_set_task_data (task, g_memdup2 (&(Opening){ g_strdup (path), g_strdup (backup) }, sizeof (Opening)),
                        free_opening);
  g_task_run_in_thread (task, open_in_thread);
}

static gboolean
found_campaign (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  g_autoptr (ChbCampaign) campaign =
      chb_campaign_start (chb_stock_tables (), values[4].number, (int) values[0].number);

  if (!chb_generate_field (campaign, (ChbRealmKind) values[3].number, (int) values[1].number,
                           (int) values[2].number, error))
    return FALSE;
  chb_history_reset (campaign, TRUE);
  chb_window_adopt (CHB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (form))),
                    chb_open_campaign_new (campaign));
  return TRUE;
}

static void
on_path_chosen (GtkWidget *self, const char *path)
{
  chb_window_open (CHB_WINDOW (self), path);
}

static void offer_next (ChbWindow *self, GPtrArray *all, GStrv paths);

static void
on_recovery_response (AdwMessageDialog *dialog, const char *response, ChbWindow *self)
{
  GPtrArray *all = g_object_get_data (G_OBJECT (dialog), "remains");
  ChbRemains *remains = all->pdata[all->len - 1];

  if (g_str_equal (response, "recover"))
    chb_window_adopt (self, chb_open_campaign_recover (remains));
  else if (g_str_equal (response, "discard"))
    g_clear_pointer (&remains->log, chb_log_discard);
  g_ptr_array_set_size (all, (int) all->len - 1);
  offer_next (self, all, g_object_get_data (G_OBJECT (dialog), "paths"));
}

static void
offer_next (ChbWindow *self, GPtrArray *all, GStrv paths)
{
  const ChbRemains *remains = all->len > 0 ? all->pdata[all->len - 1] : NULL;
  g_autofree char *name = NULL, *when = NULL, *today = NULL;
  AdwMessageDialog *dialog;

  if (!remains)
    {
      for (int i = 0; paths && paths[i]; i++)
        chb_window_open (self, paths[i]);
      return;
    }
  name = remains->origin.path ? chb_path_describe_last (remains->origin.path)
                              : g_strdup (chb_unsaved_name (remains->origin.is_sample));
  when = describe_time (remains->time);
  today = chb_date_describe (remains->campaign->today);
  dialog = chb_window_message (self, _ ("Recover Unsaved Work?"), NULL, _ ("_Not Now"));
  adw_message_dialog_format_body (
      dialog,
      remains->is_partial
          ? _ (
              "Chelebin stopped before “%s” was saved. The last change was on %s, but this version can bring back only a part of the work, which reaches %s.")
          : _ (
              "Chelebin stopped before “%s” was saved. Your work is safe up to its last change, on %s, when the game had reached %s."),
      name, when, today);
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), "remains", g_ptr_array_ref (all),
                          (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (G_OBJECT (dialog), "paths", g_strdupv (paths), (GDestroyNotify) g_strfreev);
  g_signal_connect (dialog, "response", G_CALLBACK (on_recovery_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
chb_window_open (ChbWindow *self, const char *path)
{
  g_autofree char *real = chb_file_resolve (path);

  for (const GList *each = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self))); each;
       each = each->next)
    if (CHB_IS_WINDOW (each->data) && CHB_WINDOW (each->data)->open_campaign
        && g_strcmp0 (chb_open_campaign_get_path (CHB_WINDOW (each->data)->open_campaign), real) == 0)
      {
        gtk_window_present (each->data);
        return;
      }
  start_opening (self, path, NULL);
}

void
chb_window_open_sample (ChbWindow *self)
{
  start_opening (self, NULL, NULL);
}

/* While the file is read: the styles, fonts and icons of what will stand around its pages. */
static void
prepare_unseen (ChbWindow *self)
{
  GtkWidget *const parts[] = { GTK_WIDGET (self->rail), self->start_tools, self->end_tools };

  gtk_widget_realize (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    for (GtkWidget *child = gtk_widget_get_first_child (parts[i]); child;
         child = gtk_widget_get_next_sibling (child))
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
}

void
chb_window_begin (ChbWindow *self, GStrv paths)
{
  g_autoptr (GPtrArray) all = chb_remains_find ();

  /* A file that opens at once needs no spinner before it. */
  if (all->len == 0 && paths && *paths && !gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      prepare_unseen (self);
      g_timeout_add_full (G_PRIORITY_DEFAULT, SPINNER_DELAY, appear, g_object_ref (self), g_object_unref);
    }
  else
    gtk_window_present (GTK_WINDOW (self));

  offer_next (self, all, paths);
}

void
chb_window_ask_for_new (ChbWindow *self)
{
  static const ChbField fields[] = {
    { CHB_ASK ("year", INT, N_ ("Year")), .min = 1, .max = CHB_LAST_YEAR, .initial = CHB_USUAL_YEAR },
    { CHB_ASK ("knights", INT, N_ ("Knights to generate")), .max = CHB_MAX_PEOPLE,
      .initial = CHB_USUAL_KNIGHTS },
    { CHB_ASK ("commoners", INT, N_ ("Commoners to generate")), .max = CHB_MAX_PEOPLE,
      .initial = CHB_USUAL_KNIGHTS / CHB_KNIGHTS_TO_A_COMMONER },
    { CHB_ASK ("realm", ENUM, N_ ("Realm")), .terms = chb_realm_kinds },
    { 0 },
  };
  static const ChbField seed = { CHB_ASK ("seed", SEED, N_ ("Seed of the dice")) };
  ChbForm *form = chb_form_new (self, _ ("New Campaign"), _ ("C_reate"), found_campaign, NULL);

  chb_form_set_description (
      form,
      _ ("You can import or add your own knights afterwards. The same seed and the same acts give the same campaign."));
  chb_form_add_all (form, fields);
  chb_form_add (form, &seed, (ChbValue){ .number = g_random_int () });
  chb_form_present (form);
}

void
chb_window_ask_to_open (ChbWindow *self)
{
  chb_choose_path (self, _ ("Open Campaign"), NULL, _ ("Chelebin campaigns"), "chelebin", on_path_chosen);
}

#include <glib/gi18n.h>

#include "app/chb-window-private.h"
#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-path-chooser.h"
#include "base/chb-error.h"
#include "base/chb-text.h"

typedef struct
{
  ChbWindow *window;
  ChbOpenCampaign *open_campaign;
  char *path;
} Saving;

static void start_saving (ChbWindow *self, const char *path, gboolean force);

static void
on_failure_response (AdwMessageDialog *dialog, const char *response, ChbWindow *self)
{
  if (g_str_equal (response, "force"))
    start_saving (self, g_object_get_data (G_OBJECT (dialog), "path"), TRUE);
  else if (g_str_equal (response, "save-as"))
    chb_window_save_as (self);
}

static void
explain_failure (ChbWindow *self, const char *path, const GError *error)
{
  AdwMessageDialog *dialog = chb_window_message (self, _ ("The Campaign Was Not Saved"), NULL, _ ("_Cancel"));

  adw_message_dialog_format_body (dialog, _ ("%s\n\nThe file is as it was, and your work is still here."),
                                  error->message);
  if (g_error_matches (error, CHB_ERROR, CHB_ERROR_CHANGED_OUTSIDE)
      || g_error_matches (error, CHB_ERROR, CHB_ERROR_IN_USE))
    {
      adw_message_dialog_add_response (dialog, "force", _ ("_Overwrite"));
      adw_message_dialog_set_response_appearance (dialog, "force", ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
  adw_message_dialog_set_response_appearance (dialog, "save-as", ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (path), g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_failure_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_notice_response (AdwMessageDialog *dialog, const char *response, ChbWindow *self)
{
  if (self->close_after_save)
    {
      gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
      gtk_window_close (GTK_WINDOW (self));
    }
}

static void
give_notice (ChbWindow *self, const char *notice)
{
  AdwMessageDialog *dialog = chb_window_message (self, _ ("The Campaign Was Saved"), notice, _ ("_Close"));

  g_signal_connect (dialog, "response", G_CALLBACK (on_notice_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (ChbWindow) self = saving->window;
  g_autoptr (ChbOpenCampaign) open_campaign = saving->open_campaign;
  g_autofree char *path = saving->path;
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;
  gboolean saved = chb_open_campaign_save_finish (open_campaign, result, &notice, &error);

  /* The window may have been closed meanwhile. */
  if (!gtk_window_get_application (GTK_WINDOW (self)))
    return;
  if (!saved)
    {
      explain_failure (self, path, error);
      return;
    }
  chb_window_update (self);
  chb_window_remember_file (self);
  if (notice)
    give_notice (self, notice);
  else if (self->close_after_save)
    gtk_window_close (GTK_WINDOW (self));
}

static void
start_saving (ChbWindow *self, const char *path, gboolean force)
{
  Saving saving = { g_object_ref (self), g_object_ref (self->open_campaign), g_strdup (path) };
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *editor = focus ? gtk_widget_get_ancestor (focus, CHB_TYPE_EDITOR) : NULL;

  /* What is half typed belongs in the file too. */
  if (editor)
    chb_editor_settle (CHB_EDITOR (editor));
  chb_open_campaign_save_async (self->open_campaign, path, force, on_saved,
                                g_memdup2 (&saving, sizeof saving));
}

static void
on_path_chosen (GtkWidget *self, const char *path)
{
  g_autofree char *full = g_strconcat (path, ".chelebin", NULL);
  /* The chooser has asked before replacing the name that was typed, but not the name with its suffix. */
  gboolean as_typed = g_str_has_suffix (path, ".chelebin") || g_file_test (full, G_FILE_TEST_EXISTS);

  start_saving (CHB_WINDOW (self), as_typed ? path : full, FALSE);
}

static void
on_closing_response (AdwMessageDialog *dialog, const char *response, ChbWindow *self)
{
  self->close_after_save = g_str_equal (response, "save");
  if (self->close_after_save)
    chb_window_save (self);
  else if (g_str_equal (response, "discard"))
    {
      /* The dialog outlives this call, and must not be left holding a window that has gone. */
      gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

void
chb_window_save (ChbWindow *self)
{
  if (chb_open_campaign_get_path (self->open_campaign))
    start_saving (self, chb_open_campaign_get_path (self->open_campaign), FALSE);
  else
    chb_window_save_as (self);
}

void
chb_window_save_as (ChbWindow *self)
{
  g_autofree char *name = chb_window_dup_campaign_name (self);
  g_autofree char *suggested = g_strconcat (name, ".chelebin", NULL);

  chb_choose_path (self, _ ("Save Campaign"), suggested, _ ("Chelebin campaigns"), "chelebin",
                   on_path_chosen);
}

void
chb_window_ask_before_closing (ChbWindow *self)
{
  AdwMessageDialog *dialog = chb_window_message (self, _ ("Save Changes?"), NULL, _ ("_Cancel"));
  g_autofree char *name = chb_window_dup_campaign_name (self);

  adw_message_dialog_format_body (dialog,
                                  _ ("“%s” has unsaved changes, which will be lost if you discard them."),
                                  chb_text_isolate (name));
  adw_message_dialog_add_responses (dialog, "discard", _ ("_Discard"), "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect (dialog, "response", G_CALLBACK (on_closing_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}

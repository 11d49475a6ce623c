#include "app/widgets/chb-path-chooser.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-ui.h"
#include "base/chb-file-names.h"

typedef struct
{
  GtkWidget *widget;
  ChbPathChosen chosen;
} Choosing;

static void
on_chosen (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autofree Choosing *choosing = data;
  g_autoptr (GtkWidget) widget = choosing->widget;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;
  const char *path = file ? chb_local_path (widget, file) : NULL;

  if (path)
    choosing->chosen (widget, path);
  g_object_unref (dialog);
}

void
chb_choose_path (gpointer widget, const char *title, const char *suggested, const char *filter_name,
                 const char *suffixes, ChbPathChosen chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, GTK_IS_WINDOW (widget) ? widget : GTK_WINDOW (chb_main_window_of (widget)),
      suggested ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);
  Choosing choosing = { g_object_ref (widget), chosen };

  gtk_file_filter_set_name (filter, filter_name);
  for (int i = 0; list[i]; i++)
    gtk_file_filter_add_suffix (filter, list[i]);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  if (suggested)
    {
      g_autofree char *name = chb_file_name_for (suggested);

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
    }
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen), g_memdup2 (&choosing, sizeof choosing));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

const char *
chb_local_path (gpointer widget, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!path)
    {
      g_autofree char *uri = g_file_get_uri (file);
      g_autofree char *unescaped = g_uri_unescape_string (uri, NULL);
      g_autofree char *name = chb_path_describe_last (unescaped ? unescaped : uri);
      g_autofree char *text = g_strdup_printf (_ ("“%s” is not on this computer. Use a copy that is."), name);

      chb_toast (widget, text);
    }
  return path;
}

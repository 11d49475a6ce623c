#include "app/chb-import-acts.h"

#include <glib/gi18n.h>

#include "app/chb-window.h"
#include "app/images/chb-image-source.h"
#include "app/images/chb-portrait-acts.h"
#include "app/roster/chb-actor-chooser.h"
#include "app/roster/chb-import-preview.h"
#include "app/roster/chb-roster-page.h"
#include "app/rules/chb-rules-acts.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-path-chooser.h"
#include "io/campaign/chb-rules-file.h"
#include "io/import/chb-roster-choices.h"

/* One of @paths and @text is NULL. */
static void
preview (GtkWidget *window, GStrv paths, const char *text)
{
  ChbOpenCampaign *open_campaign = chb_window_get_open_campaign (CHB_WINDOW (window));

  if (!open_campaign)
    chb_toast (window, _ ("Make or open a campaign first, to import people into it"));
  else if (chb_check_secrets_shown (window, chb_open_campaign_get_campaign (open_campaign))
           && !chb_actor_chooser_present (GTK_WINDOW (window), chb_open_campaign_get_campaign (open_campaign),
                                          paths))
    chb_import_preview_present (GTK_WINDOW (window), chb_open_campaign_get_campaign (open_campaign), paths,
                                text);
}

static void
take_rules (GtkWidget *window, const char *path)
{
  ChbOpenCampaign *open_campaign = chb_window_get_open_campaign (CHB_WINDOW (window));

  if (!open_campaign)
    chb_toast (window, _ ("Make or open a campaign first, to import house rules into it"));
  else if (chb_check_secrets_shown (window, chb_open_campaign_get_campaign (open_campaign)))
    chb_import_rules_from (window, chb_open_campaign_get_campaign (open_campaign), path);
}

static void
take_files (GtkWidget *window, const GSList *files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  for (; files; files = files->next)
    {
      const char *path = chb_local_path (window, files->data);

      if (!path)
        continue;
      if (g_str_has_suffix (path, ".chelebin"))
        chb_window_open (CHB_WINDOW (window), path);
      else if (chb_is_rules_file (path))
        take_rules (window, path);
      else
        g_strv_builder_add (builder, path);
    }
  paths = g_strv_builder_end (builder);
  if (*paths)
    preview (window, paths, NULL);
}

static void
take_value (GtkWidget *window, const GValue *value)
{
  if (chb_image_is_in_value (value))
    chb_portrait_take_value (window, chb_roster_sheet_in_view (window), value);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    take_files (window, g_value_get_boxed (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value))
    preview (window, NULL, g_value_get_string (value));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *window)
{
  take_value (window, value);
  return TRUE;
}

/* Text that is dragged within the window is being edited. */
static gboolean
on_accept (GtkDropTarget *target, GdkDrop *drop)
{
  return !gdk_drop_get_drag (drop) && (gdk_drop_get_actions (drop) & GDK_ACTION_COPY)
         && gdk_content_formats_match_gtype (gtk_drop_target_get_formats (target),
                                             gdk_drop_get_formats (drop))
                != G_TYPE_INVALID;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (window))
    return;
  if (value)
    take_value (window, value);
  else
    chb_toast (window, _ ("The clipboard holds no text or files"));
}

static void
on_chosen (GtkNativeDialog *dialog, int response, GtkWidget *window)
{
  g_autoptr (GListModel) chosen = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog));
  g_autoslist (GFile) files = NULL;

  for (guint i = g_list_model_get_n_items (chosen); i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i - 1));
  if (response == GTK_RESPONSE_ACCEPT)
    take_files (window, files);
  g_object_unref (dialog);
}

static GtkFileChooser *
choose (GtkWidget *window, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, GTK_WINDOW (window), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_chosen), window, 0);
  return GTK_FILE_CHOOSER (dialog);
}

static void
import_files (GtkWidget *window, gpointer campaign)
{
  /* An old workbook is offered too, so that choosing one says how to save it. */
  static const char *const suffixes[] = { "csv", "tsv",  "txt",  "json", "db",
                                          "ldb", "xlsx", "xlsm", "xls",  "ods" };
  GtkFileChooser *chooser =
      choose (window, _ ("Import Rosters or Foundry Actors"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autoptr (GtkFileFilter) inputs = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (inputs, _ ("Rosters and Foundry Files"));
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (inputs, suffixes[i]);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, inputs);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
import_folder (GtkWidget *window, gpointer campaign)
{
  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (choose (window, _ ("Import a Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)));
}

/* A table, and not just a list of names with a comma too many, in which no column is known for the names. */
static gboolean
awaits_mapping (const ChbRoster *roster)
{
  const ChbRosterTable *table = roster->tables->len > 0 ? roster->tables->pdata[0] : NULL;
  guint filled = 0;

  for (guint i = 0; table && i < table->headings->len; i++)
    filled += g_array_index (table->headings, ChbHeading, i).example ? 1 : 0;
  return filled > 1 && !chb_roster_has_name_column (roster);
}

/* Faults are shown here, beside the text that can mend them. Columns are named in the preview. */
static gboolean
apply_paste (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_learn_skills (roster, campaign);
  chb_roster_recall_columns (roster);
  chb_roster_read_text (roster, _ ("Pasted text"), values[0].text);
  if (!awaits_mapping (roster) && !chb_roster_import (roster, campaign, TRUE, NULL, error))
    return FALSE;
  preview (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (form))), NULL, values[0].text);
  return TRUE;
}

static void
paste (GtkWidget *window, gpointer campaign)
{
  static const ChbField fields[] = {
    { CHB_ASK ("roster", TEXT, N_ ("Roster")) },
    { 0 },
  };
  ChbForm *form = chb_form_new (window, _ ("Paste Names"), _ ("_Preview"), apply_paste, campaign);

  chb_form_set_description (
      form, _ ("One name to a line, or cells copied from a spreadsheet together with their headings."));
  chb_form_add_all (form, fields);
  chb_form_present (form);
}

void
chb_import_accept_drops (GtkWidget *window)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING, GDK_TYPE_TEXTURE };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect (target, "accept", G_CALLBACK (on_accept), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}

static void
import_clipboard (GtkWidget *widget, gpointer campaign)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  const GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  /* A spreadsheet offers a picture of its cells as well as their text. */
  gboolean has_only_pixels = gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE)
                             && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING);
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
               : has_only_pixels                                               ? GDK_TYPE_TEXTURE
                                                                               : G_TYPE_STRING;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (gtk_widget_get_root (widget)));
}

const ChbAct chb_import_acts[] = {
  { "import-clipboard", CHB_KINDS (CHB_KIND_CAMPAIGN), import_clipboard },
  { "import", CHB_KINDS (CHB_KIND_CAMPAIGN), import_files },
  { "import-folder", CHB_KINDS (CHB_KIND_CAMPAIGN), import_folder },
  { "paste", CHB_KINDS (CHB_KIND_CAMPAIGN), paste },
  { 0 },
};

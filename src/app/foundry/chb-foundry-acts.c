#include "app/foundry/chb-foundry-acts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-path-chooser.h"
#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "io/foundry/chb-foundry-export.h"

typedef struct
{
  GtkWidget *widget;
  GPtrArray *people;
} Export;

/* How it went. */
static char *
export_to (const GPtrArray *asked, const char *folder)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_autofree char *shown = chb_path_describe_last (folder);
  g_autoptr (GError) error = NULL;
  const ChbKnight *replaced = NULL;

  for (guint i = 0; i < asked->len; i++)
    if (chb_campaign_of (asked->pdata[i]))
      {
        g_ptr_array_add (people, asked->pdata[i]);
        replaced = chb_foundry_lacks_actor (asked->pdata[i]) ? asked->pdata[i] : replaced;
      }
  if (!chb_foundry_export (people, folder, NULL, &error))
    return g_strdup (error->message);
  if (replaced)
    return g_strdup_printf (
        _ ("Exported, but %s as a new actor. To keep the old one’s items, import it again first."),
        chb_text_isolate (replaced->name));
  return g_strdup_printf (ngettext ("Wrote %u actor to “%s”, for Foundry’s Import Data",
                                    "Wrote %u actors to “%s”, for Foundry’s Import Data", people->len),
                          people->len, shown);
}

static void
on_chosen (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autofree Export *export = data;
  g_autoptr (GtkWidget) widget = export->widget;
  g_autoptr (GPtrArray) people = export->people;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;
  const char *folder = file && gtk_widget_get_root (widget) ? chb_local_path (widget, file) : NULL;
  g_autofree char *outcome = folder ? export_to (people, folder) : NULL;

  if (outcome)
    chb_toast (widget, outcome);
  g_object_unref (dialog);
}

void
chb_ask_to_export_actors (gpointer widget, const GPtrArray *people)
{
  GtkFileChooserNative *dialog;
  Export export;

  if (people->len == 0 || !chb_check_secrets_shown (widget, people->pdata[0]))
    return;
  export =
      (Export){ g_object_ref (chb_main_window_of (widget)), g_ptr_array_new_with_free_func (g_object_unref) };
  for (guint i = 0; i < people->len; i++)
    g_ptr_array_add (export.people, g_object_ref (people->pdata[i]));
  dialog = gtk_file_chooser_native_new (_ ("Export to Foundry"), GTK_WINDOW (gtk_widget_get_root (widget)),
                                        GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Export"), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen), g_memdup2 (&export, sizeof export));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
on_offer_taken (GtkWidget *button, const ChbTournament *tournament)
{
  g_autoptr (GPtrArray) people = chb_campaign_of (tournament) ? chb_foundry_people_of (tournament) : NULL;

  if (people)
    chb_ask_to_export_actors (button, people);
}

void
chb_offer_actors (GtkBox *box, const ChbTournament *tournament)
{
  g_autoptr (GPtrArray) people = chb_foundry_people_of (tournament);
  g_autofree char *label = g_strdup_printf (
      ngettext ("E_xport %u Entrant to Foundry…", "E_xport %u Entrants to Foundry…", people->len),
      people->len);
  GtkWidget *button;

  if (people->len == 0)
    return;
  button = gtk_button_new_with_mnemonic (label);
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_widget_set_margin_bottom (button, 8);
  gtk_widget_set_tooltip_text (button,
                               _ ("Those who came from Foundry, with their wounds, skills and coins"));
  g_object_set_data_full (G_OBJECT (button), "tournament", g_object_ref ((gpointer) tournament),
                          g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (on_offer_taken), (gpointer) tournament);
  gtk_box_prepend (box, button);
}

static void
export_person (GtkWidget *window, gpointer person)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  g_ptr_array_add (people, person);
  chb_ask_to_export_actors (window, people);
}

const ChbAct chb_foundry_acts[] = {
  { "export-actor", CHB_KINDS (CHB_KIND_KNIGHT), export_person },
  { 0 },
};

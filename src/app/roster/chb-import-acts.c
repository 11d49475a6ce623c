#include <glib/gi18n.h>

#include "app/chb-acts.h"
#include "app/chb-window.h"
#include "app/widgets/chb-form.h"
#include "io/chb-roster.h"

static gboolean
apply_import (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  const ChbRoster *roster = g_object_get_data (G_OBJECT (form), "roster");
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *done = g_strdup_printf (
      ngettext ("Imported %u person", "Imported %u people", roster->rows->len), roster->rows->len);

  if (!chb_roster_import (roster, campaign, FALSE, report, error))
    return FALSE;
  chb_show (form,
            chb_knight_lookup (
                campaign, g_array_index (roster->rows, ChbRosterRow, 0).values[CHB_COLUMN_NAME].text, NULL));
  chb_toast_done (form, done);
  return TRUE;
}

static gboolean
dismiss (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  return TRUE;
}

/* Takes the roster. */
static void
preview_import (GtkWidget *window, ChbCampaign *campaign, ChbRoster *roster)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean sound = chb_roster_import (roster, campaign, TRUE, report, &error);
  ChbForm *form =
      chb_form_new (window, sound ? _ ("Import") : _ ("The Roster Has Faults"),
                    sound ? _ ("_Import") : _ ("C_lose"), sound ? apply_import : dismiss, campaign);
  GtkWidget *text = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "wrap-mode",
                                  GTK_WRAP_WORD_CHAR, "left-margin", 12, "right-margin", 12, "top-margin", 10,
                                  "bottom-margin", 10, "pixels-below-lines", 3, NULL);
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "min-content-height", 320,
                                      "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  g_autofree char *count = g_strdup_printf (
      ngettext ("The roster has %u person. This is what importing will do.",
                "The roster has %u people. This is what importing will do.", roster->rows->len),
      roster->rows->len);

  g_object_set_data_full (G_OBJECT (form), "roster", roster, (GDestroyNotify) chb_roster_free);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (text)),
                            sound ? report->str : error->message, -1);
  gtk_widget_add_css_class (scrolled, "card");
  chb_form_set_description (form, sound ? count : _ ("Mend these in the roster, and import it again."));
  chb_form_add_widget (form, scrolled);
  chb_form_present (form);
}

static void
on_roster_chosen (GtkWidget *window, const char *path)
{
  ChbRoster *roster = chb_roster_new ();

  chb_roster_read_path (roster, path);
  preview_import (window, chb_keeper_get_campaign (chb_window_get_keeper (CHB_WINDOW (window))), roster);
}

static void
import_file (GtkWidget *window, gpointer campaign)
{
  chb_choose_path (window, _ ("Import a Roster"), NULL, _ ("Rosters"), "csv tsv txt", on_roster_chosen);
}

static gboolean
apply_paste (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);

  chb_roster_read_text (roster, _ ("Pasted"), values[0].text);
  if (!chb_roster_import (roster, campaign, TRUE, report, error))
    return FALSE;
  preview_import (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (form))), campaign,
                  g_steal_pointer (&roster));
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

const ChbAct chb_import_acts[] = {
  { "import", "c", import_file },
  { "paste", "c", paste },
  { 0 },
};

/* A record's papers, each beside its wording, which the GM may change before he prints it. */
#include "app/reports/chb-handout-dialog.h"

#include <glib/gi18n.h>

#include "app/reports/chb-export.h"
#include "app/reports/chb-preview.h"
#include "app/reports/chb-printing.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-picker.h"
#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "play/chb-shown-names.h"
#include "report/layout/chb-missing-characters.h"
#include "report/papers/chb-rewording.h"

#define CHB_TYPE_HANDOUT_DIALOG (chb_handout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ChbHandoutDialog, chb_handout_dialog, CHB, HANDOUT_DIALOG, AdwWindow)

struct _ChbHandoutDialog
{
  AdwWindow parent_instance;

  /* Template */
  GtkDropDown *kinds, *paper;
  AdwBin *guest_slot;
  GtkEditable *heading, *dating;
  GtkTextView *wording;
  GtkLabel *missing;
  ChbPreview *preview;

  ChbHandoutKind offered[CHB_N_HANDOUT_KINDS];
  ChbHandoutKind kind; /* the one that is shown */
  ChbId guest;
  gboolean is_filling, is_unsaved, is_stale;

  /* Owned */
  ChbRecord *record;
  ChbHandout *stock; /* as the program words it */
  GtkPrintSettings *settings;
};

G_DEFINE_FINAL_TYPE (ChbHandoutDialog, chb_handout_dialog, ADW_TYPE_WINDOW)

static GStrv
read_texts (ChbHandoutDialog *self)
{
  GStrv texts = g_new0 (char *, 4);

  texts[0] = g_strdup (gtk_editable_get_text (self->heading));
  g_object_get (gtk_text_view_get_buffer (self->wording), "text", &texts[1], NULL);
  texts[2] = g_strdup (gtk_editable_get_text (self->dating));
  return texts;
}

static ChbDocument *
build (ChbHandoutDialog *self)
{
  g_auto (GStrv) texts = read_texts (self);
  ChbHandout edited = *self->stock;

  edited.title = texts[0];
  edited.wording = texts[1];
  edited.dating = texts[2];
  return chb_handout_to_document (&edited);
}

static ChbPaper
paper_of (ChbHandoutDialog *self)
{
  return (ChbPaper) gtk_drop_down_get_selected (self->paper);
}

static char *
name_file (ChbHandoutDialog *self)
{
  const ChbHandoutParty *party = &self->stock->parties[self->stock->parties[1].name ? 1 : 0];
  g_autofree char *bare = chb_text_bare (party->name);
  g_autofree char *who = chb_text_excerpt (bare);
  g_autofree char *name = g_strjoin (", ", self->stock->title, who, NULL);

  return chb_file_name_for (name);
}

static void
show_texts (ChbHandoutDialog *self)
{
  const char *const stock[] = { self->stock->title, self->stock->wording, self->stock->dating, NULL };
  g_auto (GStrv) texts = read_texts (self);
  g_autofree char *warning = NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.reset",
                                 !g_strv_equal ((const char *const *) texts, stock));
  chb_preview_set_pages (self->preview, chb_pages_new (build (self), paper_of (self)));
  warning = chb_describe_missing_characters (chb_pages_get_document (chb_preview_get_pages (self->preview)));
  chb_label_set_line (self->missing,
                      self->is_stale ? _ ("The facts have changed since you wrote this. Check the sums and "
                                          "the days, or reset the wording.")
                                     : warning);
}

static void
on_edited (ChbHandoutDialog *self)
{
  if (self->is_filling || !self->stock)
    return;
  self->is_unsaved = TRUE;
  show_texts (self);
}

static void
on_paper_chosen (ChbHandoutDialog *self)
{
  if (self->stock)
    show_texts (self);
}

static void
fill (ChbHandoutDialog *self, const ChbHandout *handout)
{
  self->is_filling = TRUE;
  gtk_editable_set_text (self->heading, handout->title);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->wording), handout->wording, -1);
  gtk_editable_set_text (self->dating, handout->dating);
  self->is_filling = FALSE;
  show_texts (self);
}

/* All that he has typed on one paper is one change. */
static void
keep_wording (ChbHandoutDialog *self)
{
  const ChbCampaign *campaign = self->is_unsaved ? chb_campaign_of (self->record) : NULL;
  g_auto (GStrv) texts = campaign ? read_texts (self) : NULL;
  g_autoptr (GError) error = NULL;

  self->is_unsaved = FALSE;
  if (campaign
      && !chb_rewording_keep (&(ChbHandout){ texts[0], texts[1], texts[2] }, self->kind, self->record,
                              CHB_FIND (ChbKnight, campaign, self->guest), &error))
    chb_toast (chb_main_window_of (self), error->message);
}

static void
on_kind_chosen (ChbHandoutDialog *self)
{
  const ChbCampaign *campaign = self->record ? chb_campaign_of (self->record) : NULL;
  const ChbKnight *guest = campaign ? CHB_FIND (ChbKnight, campaign, self->guest) : NULL;
  ChbHandoutKind kind = campaign ? self->offered[gtk_drop_down_get_selected (self->kinds)] : self->kind;
  g_autoptr (ChbHandout) own = campaign ? chb_word_handout (kind, self->record, guest) : NULL;

  if (!own)
    return;
  keep_wording (self);
  g_clear_pointer (&self->stock, chb_handout_free);
  self->kind = kind;
  self->stock = chb_word_handout (kind, self->record, guest);
  self->is_stale = chb_rewording_is_stale (self->stock, kind, self->record, guest);
  chb_rewording_apply (own, kind, self->record, guest);
  gtk_window_set_title (GTK_WINDOW (self), self->stock->title);
  fill (self, own);
}

static void
on_guest_picked (ChbHandoutDialog *self, ChbPicker *picker)
{
  keep_wording (self);
  self->guest = (ChbId) chb_picker_get_value (picker);
  on_kind_chosen (self);
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbHandoutDialog *self = CHB_HANDOUT_DIALOG (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->wording));
  self->is_unsaved = TRUE;
  self->is_stale = FALSE;
  fill (self, self->stock);
}

static void
on_path_chosen (GtkWidget *widget, ChbExportFormat format, const char *path)
{
  ChbHandoutDialog *self = CHB_HANDOUT_DIALOG (widget);

  chb_export (chb_main_window_of (self), build (self), format, paper_of (self), path);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *stem = name_file (CHB_HANDOUT_DIALOG (widget));

  chb_export_choose_path (widget, name, stem, on_path_chosen);
}

static void
on_print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChbHandoutDialog) self = g_object_ref (CHB_HANDOUT_DIALOG (widget));
  g_autofree char *stem = name_file (self);
  g_autoptr (GError) error = NULL;

  keep_wording (self);
  if (!chb_print_pages (widget, chb_pages_new (build (self), paper_of (self)), stem, &self->settings, &error)
      && error && gtk_widget_get_visible (widget))
    chb_label_set_line (self->missing, error->message);
}

/* The player characters come first. */
static void
offer_guests (ChbHandoutDialog *self, const ChbCampaign *campaign)
{
  ChbPicker *picker = chb_picker_new (_ ("Guest"));

  for (int players = TRUE; players >= FALSE; players--)
    {
      g_autoptr (GPtrArray) people = g_ptr_array_new ();

      CHB_FOREACH (ChbKnight, person, campaign)
        if (person->player == players && person->state != CHB_STATE_DEAD)
          g_ptr_array_add (people, person);
      chb_knights_sort_by_name (people);
      for (guint i = 0; i < people->len; i++)
        chb_picker_add (picker, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]));
      if (players)
        chb_picker_add (picker, 0, _ ("To all who bear arms"));
    }
  self->guest = (ChbId) chb_picker_get_value (picker);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_guest_picked), self);
  adw_bin_set_child (self->guest_slot, GTK_WIDGET (picker));
  gtk_widget_set_visible (GTK_WIDGET (self->guest_slot), TRUE);
}

static gboolean
chb_handout_dialog_close_request (GtkWindow *window)
{
  keep_wording (CHB_HANDOUT_DIALOG (window));
  return GTK_WINDOW_CLASS (chb_handout_dialog_parent_class)->close_request (window);
}

static void
chb_handout_dialog_dispose (GObject *object)
{
  ChbHandoutDialog *self = CHB_HANDOUT_DIALOG (object);

  g_clear_object (&self->record);
  g_clear_pointer (&self->stock, chb_handout_free);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (chb_handout_dialog_parent_class)->dispose (object);
}

static void
chb_handout_dialog_class_init (ChbHandoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chb_handout_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = chb_handout_dialog_close_request;
  g_type_ensure (CHB_TYPE_PREVIEW);
  gtk_widget_class_install_action (widget_class, "paper.reset", NULL, on_reset);
  gtk_widget_class_install_action (widget_class, "paper.save-pdf", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "paper.save-html", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "paper.save-markdown", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "paper.print", NULL, on_print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "paper.print", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("handout-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, guest_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, dating);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, wording);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, missing);
  gtk_widget_class_bind_template_child (widget_class, ChbHandoutDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
}

static void
chb_handout_dialog_init (ChbHandoutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_selected (self->paper, chb_paper_usual ());
}

void
chb_show_papers (GtkWidget *window, gpointer record)
{
  guint kinds = chb_handouts_of (record), count = 0;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  ChbHandoutDialog *self;

  if (kinds == 0)
    {
      chb_toast (window, _ ("There is no paper for this"));
      return;
    }
  self = g_object_new (CHB_TYPE_HANDOUT_DIALOG, "transient-for", window, NULL);
  for (ChbHandoutKind kind = 0; kind < CHB_N_HANDOUT_KINDS; kind++)
    if (kinds & CHB_BIT (kind))
      {
        self->offered[count++] = kind;
        gtk_string_list_append (labels, chb_terms_label (chb_handout_kinds, kind));
      }
  gtk_drop_down_set_model (self->kinds, G_LIST_MODEL (labels));
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), count > 1);
  if (chb_kind (record) == CHB_KIND_TOURNAMENT)
    offer_guests (self, chb_campaign_of (record));
  self->record = g_object_ref (record);
  on_kind_chosen (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (count > 1 ? GTK_WIDGET (self->kinds) : GTK_WIDGET (self->wording));
}

const ChbAct chb_handout_acts[] = {
  { "paper",
    CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_DEED, CHB_KIND_EVENT, CHB_KIND_RANSOM, CHB_KIND_TOURNAMENT,
               CHB_KIND_TRANSFER),
    chb_show_papers },
  { 0 },
};

#include "app/journal/chb-journal-acts.h"

#include <glib/gi18n.h>

#include "app/journal/chb-words-view.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-news-dialog.h"
#include "app/widgets/chb-news-list.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/journal/chb-mention.h"
#include "campaign/journal/chb-unmasking.h"
#include "model/store/chb-kinds.h"
#include "play/text/chb-transcript-text.h"

#define FORM_WIDTH 640

/* The rows of the two forms. */
enum
{
  PUBLIC,
  DATE,
  REMINDS,
  REPEATS
};

enum
{
  NIGHT_TITLE,
  NIGHT_PUBLIC
};

static ChbWordsView *
words_of (gpointer form)
{
  return g_object_get_data (form, "words");
}

/* The form may then close without a question. */
static void
let_go (gpointer form)
{
  gtk_text_buffer_set_modified (chb_words_view_get_buffer (words_of (form)), FALSE);
}

static void
on_discard (GtkWindow *question, const char *response, GtkWindow *form)
{
  /* The question outlives this call, and must not be left holding a form that has gone. */
  gtk_window_set_transient_for (question, NULL);
  let_go (form);
  gtk_window_close (form);
}

/* Undo cannot bring back what was never saved, and Escape is one key. */
static gboolean
on_close_request (GtkWindow *form)
{
  GtkTextBuffer *buffer = chb_words_view_get_buffer (words_of (form));
  AdwMessageDialog *question;

  if (!gtk_text_buffer_get_modified (buffer) || gtk_text_buffer_get_char_count (buffer) == 0)
    return FALSE;
  question = ADW_MESSAGE_DIALOG (adw_message_dialog_new (form, _ ("Discard What You Have Written?"), NULL));
  adw_message_dialog_add_responses (question, "close", _ ("_Keep Writing"), "discard", _ ("_Discard"), NULL);
  adw_message_dialog_set_response_appearance (question, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (question, "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (question), TRUE);
  g_signal_connect_object (question, "response::discard", G_CALLBACK (on_discard), form, 0);
  gtk_window_present (GTK_WINDOW (question));
  return TRUE;
}

/* The place to write in, with a line of help below it. Enter is a new line there, so Ctrl+Enter confirms. */
static GtkWidget *
make_page (ChbForm *form, const ChbCampaign *campaign, const char *words, const char *name)
{
  ChbWordsView *view = chb_words_view_new (campaign, words, name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget *help = chb_label_new (
      _ ("@ links to a name · *emphasis* · **strong** · “- ” begins a list · Ctrl+Enter when done"),
      "caption dim-label");
  GtkWidget *warning = chb_label_new ("", "caption warning");

  gtk_label_set_max_width_chars (GTK_LABEL (help), 50);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (view));
  gtk_box_append (GTK_BOX (box), help);
  gtk_box_append (GTK_BOX (box), warning);
  g_object_set (warning, "max-width-chars", 50, "visible", FALSE, NULL);
  g_object_set_data (G_OBJECT (form), "words", view);
  g_object_set_data (G_OBJECT (form), "warning", warning);
  g_object_set_data (G_OBJECT (form), "campaign", (gpointer) campaign);
  gtk_window_set_default_size (GTK_WINDOW (form), FORM_WIDTH, -1);
  g_signal_connect (form, "close-request", G_CALLBACK (on_close_request), NULL);
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>Return|<Control>KP_Enter"),
                        gtk_named_action_new ("default.activate")));
  gtk_widget_add_controller (GTK_WIDGET (form), shortcuts);
  return box;
}

static ChbEditor *
add_field (ChbForm *form, const char *name, gint64 value)
{
  return chb_form_add (form, chb_fields_find (chb_kind_info (CHB_KIND_NOTE)->fields, name),
                       (ChbValue){ .number = value });
}

static void
warn_of_true_names (ChbForm *form)
{
  const ChbCampaign *campaign = g_object_get_data (G_OBJECT (form), "campaign");
  ChbEditor *title_editor = g_object_get_data (G_OBJECT (form), "night-title");
  g_autofree char *title = title_editor ? chb_editor_dup_text (title_editor) : NULL;
  g_autofree char *is_public = chb_editor_dup_text (g_object_get_data (G_OBJECT (form), "public"));
  g_autofree char *words = g_str_equal (is_public, "yes") ? chb_words_view_dup_words (words_of (form)) : NULL;
  g_autofree char *warning = words ? chb_unmasking_warning (campaign, words) : NULL;

  if (!warning && title)
    warning = chb_unmasking_title_warning (campaign, title);
  chb_label_set_line (g_object_get_data (G_OBJECT (form), "warning"), warning);
}

/* What is typed before the players' eyes is no secret, and a warning would tell them who is in disguise. */
static void
add_public_row (ChbForm *form, guint index, const ChbCampaign *campaign, gboolean is_public)
{
  gboolean is_watched = !chb_viewer_sees_secrets (chb_screen_viewer (campaign));
  ChbEditor *editor = add_field (form, "public", is_public || is_watched);

  chb_form_show_row (form, index, !is_watched);
  if (is_watched)
    return;
  g_object_set_data (G_OBJECT (form), "public", editor);
  g_signal_connect_swapped (editor, "edited", G_CALLBACK (warn_of_true_names), form);
  g_signal_connect_object (chb_words_view_get_buffer (words_of (form)), "end-user-action",
                           G_CALLBACK (warn_of_true_names), form, G_CONNECT_SWAPPED);
  warn_of_true_names (form);
}

static gboolean
apply_entry (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  g_autofree char *words = chb_words_view_dup_words (words_of (form));
  g_autofree char *date = chb_date_describe ((ChbDate) values[DATE].number);
  g_autofree char *done =
      g_strdup_printf (values[PUBLIC].number ? _ ("In the journal for %s, for all to read")
                                             : _ ("In the journal for %s, as a secret"),
                       date);
  ChbNoteDraft draft = { words,
                         (ChbDate) values[DATE].number,
                         values[PUBLIC].number != 0,
                         values[REMINDS].number != 0,
                         (ChbRepeat) values[REPEATS].number,
                         chb_kind (record) == CHB_KIND_BOUT ? record : NULL };

  if (chb_kind (record) == CHB_KIND_NOTE ? !chb_journal_rewrite (record, &draft, error)
                                         : !chb_journal_write (chb_campaign_of (record), &draft, error))
    return FALSE;
  let_go (form);
  chb_toast_done (form, done);
  return TRUE;
}

static void
on_reminds (ChbForm *form, ChbEditor *editor)
{
  g_autofree char *text = chb_editor_dup_text (editor);

  chb_form_show_row (form, REPEATS, g_str_equal (text, "yes"));
}

/* @record is the entry to edit, the bout that a new one is about, or the campaign. */
static void
present_entry (gpointer widget, gpointer record, const ChbNoteDraft *draft)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  gboolean is_new = chb_kind (record) != CHB_KIND_NOTE;
  ChbForm *form =
      chb_form_new (widget, _ ("Journal Entry"), is_new ? _ ("_Add") : _ ("_Apply"), apply_entry, record);
  g_autofree char *bout = draft->bout ? chb_bout_title (draft->bout) : NULL;

  if (bout || !chb_viewer_sees_secrets (chb_screen_viewer (campaign)))
    chb_form_set_description (form, bout ? bout : _ ("While secrets are hidden, what you write is public."));
  chb_form_add_lead (form, make_page (form, campaign, draft->words, _ ("Journal Entry")));
  add_public_row (form, PUBLIC, campaign, draft->is_public);
  add_field (form, "date", draft->date);
  g_signal_connect_swapped (add_field (form, "reminds", draft->reminds), "edited", G_CALLBACK (on_reminds),
                            form);
  add_field (form, "repeats", draft->repeats);
  chb_form_show_row (form, REPEATS, draft->reminds);
  chb_form_present (form);
  gtk_widget_grab_focus (GTK_WIDGET (words_of (form)));
}

static void
write_entry (GtkWidget *window, gpointer about)
{
  ChbCampaign *campaign = chb_campaign_of (about);
  const ChbBout *bout = chb_kind (about) == CHB_KIND_BOUT ? about : NULL;
  g_autofree char *link = bout || about == campaign ? NULL : chb_mention_write (about);
  g_autofree char *words = link ? g_strconcat (link, " ", NULL) : g_strdup ("");

  present_entry (window, bout ? about : campaign, &(ChbNoteDraft){ words, campaign->today, .bout = bout });
}

static gboolean
apply_night (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  g_autofree char *words = chb_words_view_dup_words (words_of (form));

  if (!chb_journal_sum_up (campaign, record == campaign ? NULL : record, values[NIGHT_TITLE].text, words,
                           values[NIGHT_PUBLIC].number != 0, error))
    return FALSE;
  let_go (form);
  if (record == campaign)
    {
      chb_show (form, chb_night_nth (campaign, chb_campaign_count (campaign, CHB_KIND_NIGHT) - 1));
      chb_toast_done (form, _ ("The game night has ended. This is its recap."));
    }
  return TRUE;
}

/* Of a night that has ended or, given the campaign, of the one that is being played. */
static void
sum_up_night (GtkWidget *window, gpointer record)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  const ChbNight *night = record == campaign ? NULL : record;
  const ChbNote *entry = night ? CHB_FIRST_OF (ChbNote, night) : NULL;
  ChbForm *form = night ? chb_form_new (window, _ ("Game Night"), _ ("_Apply"), apply_night, record)
                        : chb_form_new (window, _ ("End the Game Night"), _ ("_End"), apply_night, record);
  ChbEditor *title;

  chb_form_set_description (form, _ ("A title and a few lines open the night’s recap. Either can be left for "
                                     "later. The players always see the title."));
  title = chb_form_add (form, chb_fields_find (chb_kind_info (CHB_KIND_NIGHT)->fields, "title"),
                        (ChbValue){ .text = night ? night->title : "" });
  g_object_set_data (G_OBJECT (form), "night-title", title);
  chb_form_add_widget (form, make_page (form, campaign, entry ? entry->words : "", _ ("A Few Lines")));
  if (chb_viewer_sees_secrets (chb_screen_viewer (campaign)))
    {
      chb_form_begin_group (form);
      g_signal_connect_swapped (title, "edited", G_CALLBACK (warn_of_true_names), form);
    }
  add_public_row (form, NIGHT_PUBLIC, campaign, !entry || entry->is_public);
  chb_form_present (form);
}

static void
edit_entry (GtkWidget *window, gpointer record)
{
  const ChbNote *entry = record;
  const ChbCampaign *campaign = chb_campaign_of (entry);

  if (entry->sums_up)
    sum_up_night (window, chb_campaign_find (campaign, entry->sums_up));
  else
    present_entry (window, record,
                   &(ChbNoteDraft){ entry->words, entry->date, entry->is_public, entry->reminds,
                                    entry->repeats, CHB_FIND (ChbBout, campaign, entry->bout) });
}

static void
remove_entry (GtkWidget *window, gpointer entry)
{
  chb_remove_note (entry);
  chb_toast_done (window, _ ("The entry has been removed"));
}

/* For what has no sheet. */
static void
list_entries (GtkWidget *window, gpointer record)
{
  const ChbViewer *viewer = chb_screen_viewer (record);
  g_autoptr (GPtrArray) entries = chb_journal_about (viewer, record);
  g_autoptr (GArray) news = chb_news_new ();
  g_autofree char *name = chb_mention_name (viewer, record);
  ChbNewsDialog *dialog = chb_news_dialog_new (window, _ ("In the Journal"), name);
  GtkListBox *list = chb_boxed_list_new (_ ("No entry mentions it"));

  for (guint i = 0; i < entries->len; i++)
    {
      const ChbNote *entry = entries->pdata[i];

      chb_news_add (news, CHB_TOPIC_STORY, entry->date, entry, chb_journal_line (viewer, entry));
    }
  chb_news_list_backwards (list, chb_campaign_of (record), news);
  gtk_box_append (chb_news_dialog_get_lists (dialog), GTK_WIDGET (list));
  gtk_window_present (GTK_WINDOW (dialog));
}

const ChbAct chb_journal_acts[] = {
  { "write-entry",
    CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT, CHB_KIND_HORSE, CHB_KIND_HOUSE, CHB_KIND_TOURNAMENT,
               CHB_KIND_BOUT),
    write_entry, TRUE },
  { "list-entries", CHB_KINDS (CHB_KIND_TOURNAMENT), list_entries, TRUE },
  { "edit-entry", CHB_KINDS (CHB_KIND_NOTE), edit_entry },
  { "remove-entry", CHB_KINDS (CHB_KIND_NOTE), remove_entry },
  { "end-night", CHB_KINDS (CHB_KIND_CAMPAIGN), sum_up_night, TRUE },
  { "edit-night", CHB_KINDS (CHB_KIND_NIGHT), sum_up_night },
  { 0 },
};

void
chb_ask_for_entry (gpointer widget, ChbCampaign *campaign, ChbDate date)
{
  present_entry (widget, campaign, &(ChbNoteDraft){ "", date, .reminds = date > campaign->today });
}

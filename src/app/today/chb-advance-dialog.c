#include "app/today/chb-advance-dialog.h"

#include <glib/gi18n.h>

#include "app/foundry/chb-foundry-acts.h"
#include "app/today/chb-matter-acts.h"
#include "app/today/chb-players-entries.h"
#include "app/widgets/chb-news-dialog.h"
#include "app/widgets/chb-news-list.h"
#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-recap.h"
#include "campaign/lives/chb-matters.h"
#include "model/records/chb-note.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-exchequer-account.h"

#define OUTCOMES_SHOWN 2

struct _ChbAdvanceDialog
{
  AdwBin parent_instance;

  GtkLabel *last, *who, *question, *sum, *refusal;
  GtkWidget *prompt, *take_back, *roll_rest, *stop, *go_on;
  GtkEntry *answer;

  ChbNewsDialog *news;
  ChbCampaign *campaign; /* owned */
  ChbMark start, leg;    /* as it began, and as the GM last sent it on */
  ChbDate target;
  ChbId closed;        /* the tournament whose loose ends it lists in place of a recap */
  GPtrArray *outcomes; /* one for each act that it could take back */
  ChbId matter;        /* what the GM has opened to decide, until he does anything else */
  char *decided;       /* the outcome to show once he has */
};

G_DEFINE_FINAL_TYPE (ChbAdvanceDialog, chb_advance_dialog, ADW_TYPE_BIN)

static const char *
reason_to_stop (const ChbAdvanceDialog *self)
{
  gconstpointer alarm = chb_calendar_alarm (self->campaign, &self->leg);

  if (!alarm)
    return NULL;
  if (chb_kind (alarm) == CHB_KIND_NOTE)
    return chb_text_intern_take (chb_journal_line (chb_screen_viewer (alarm), alarm));
  if (chb_kind (alarm) == CHB_KIND_DEED && !chb_is_death_of_a_person (alarm))
    return chb_viewer_sees_secrets (chb_screen_viewer (alarm))
               ? _ ("The GM has something to decide")
               : _ ("The GM has something to decide, with secrets shown");
  return chb_kind (alarm) == CHB_KIND_DEED ? _ ("Somebody has died") : _ ("A debt has fallen due");
}

static char *
describe_result (const ChbTournament *tournament)
{
  g_auto (ChbExchequerAccount) account = chb_exchequer_account (tournament);
  g_autofree char *result = chb_money_describe (ABS (account.result));

  return g_strdup_printf (account.result < 0 ? _ ("The Exchequer lost %s. This is still open:")
                                             : _ ("The Exchequer gained %s. This is still open:"),
                          result);
}

/* What the King and the lords gave at the close. */
static void
add_honours (GArray *news, const ChbTournament *closed)
{
  const ChbCampaign *campaign = chb_campaign_of (closed);

  CHB_FOREACH (ChbDeed, deed, campaign)
    if (deed->date == campaign->today && (deed->what == CHB_DEED_HOUSEHOLD || deed->what == CHB_DEED_GRANT))
      chb_tell_of_deed (news, chb_screen_viewer (deed), deed);
  chb_news_sort_by_topic (news);
}

static void
show_news (ChbAdvanceDialog *self)
{
  const ChbTournament *closed = CHB_FIND (ChbTournament, self->campaign, self->closed);
  int days = self->campaign->today - self->start.date;
  g_autofree char *today = chb_date_describe (self->campaign->today);
  g_autofree char *passed =
      g_strdup_printf (ngettext ("%d day has passed", "%d days have passed", (gulong) days), days);
  g_autofree char *result = closed ? describe_result (closed) : NULL;
  g_autoptr (GArray) news =
      closed ? chb_loose_ends (self->campaign, CHB_LAST_DATE, chb_screen_viewer (self->campaign))
             : chb_recap_since (self->campaign, &self->start, chb_screen_viewer (self->campaign));

  if (closed)
    add_honours (news, closed);
  chb_news_dialog_set_title (self->news, closed ? _ ("The Tournament Has Closed") : today,
                             closed     ? today
                             : days > 0 ? passed
                                        : "");
  chb_news_dialog_set_lead (self->news, closed ? result : reason_to_stop (self));
  chb_news_show (chb_news_dialog_get_lists (self->news), self->campaign, news,
                 closed ? _ ("Nothing") : _ ("Nothing of note has happened"));
  if (closed && chb_viewer_sees_secrets (chb_screen_viewer (self->campaign)))
    chb_offer_actors (chb_news_dialog_get_lists (self->news), closed);
}

static void
show_question (ChbAdvanceDialog *self, gconstpointer record)
{
  g_auto (ChbOwedRoll) owed = chb_owed_roll_describe (record);
  gboolean is_hidden = !chb_viewer_sees_roll (chb_screen_viewer (owed.who), owed.who);

  chb_label_take_text (self->who, g_strdup_printf ("%s · %s", chb_shown_name (owed.who), owed.subject));
  gtk_label_set_text (self->question, is_hidden ? _ ("The GM rolls") : owed.question);
  chb_label_set_line (self->sum, is_hidden ? NULL : owed.sum);
  chb_set_accessible_name (self->answer, gtk_label_get_text (self->question));
  chb_label_set_line (
      self->refusal,
      !owed.is_grave || is_hidden ? NULL
      : owed.is_test ? _ ("The program’s own roll would kill. Type another, or “ms” for a marginal success.")
                     : _ ("The program’s own roll would kill. You can type another."));
}

/* A button that has been shown stays, so that a second click never lands on another. */
static void
offer (GtkWidget *button, gboolean has_a_use, gboolean is_possible)
{
  if (has_a_use)
    gtk_widget_show (button);
  gtk_widget_set_sensitive (button, is_possible);
}

static void
refresh (ChbAdvanceDialog *self)
{
  gconstpointer owing = chb_owed_rolls_next (self->campaign);
  gboolean is_on_the_way = self->campaign->today < self->target;
  g_autofree char *target = chb_date_describe_day (self->target);
  g_autofree char *onward = g_strdup_printf (_ ("Go On to %s"), target);
  g_autoptr (GString) last = g_string_new (NULL);

  show_news (self);
  for (guint i = self->outcomes->len - MIN (self->outcomes->len, OUTCOMES_SHOWN); i < self->outcomes->len;
       i++)
    g_string_append (chb_text_separate (last, "\n"), (const char *) self->outcomes->pdata[i]);
  chb_label_set_line (self->last, last->str);
  if (owing)
    show_question (self, owing);
  gtk_button_set_label (GTK_BUTTON (self->go_on), onward);
  gtk_button_set_label (GTK_BUTTON (self->stop), is_on_the_way ? _ ("_Stop Here")
                                                 : owing       ? _ ("_Later")
                                                               : _ ("_Close"));
  offer (self->take_back, owing || self->outcomes->len > 0, self->outcomes->len > 0);
  offer (self->roll_rest, owing != NULL, owing != NULL);
  offer (self->go_on, is_on_the_way, !owing && is_on_the_way);
  gtk_widget_set_visible (self->prompt, owing != NULL);
  /* An Enter that was meant for a roll must not send time on past a death, so nothing that does has the
   * keyboard. */
  gtk_widget_grab_focus (owing ? GTK_WIDGET (self->answer)
                         : is_on_the_way && (self->outcomes->len == 0 || self->matter) ? self->go_on
                                                                                       : self->stop);
}

static void
on_decide (GSimpleAction *action, GVariant *id, gpointer data)
{
  ChbAdvanceDialog *self = data;
  ChbDeed *deed = CHB_FIND (ChbDeed, self->campaign, g_variant_get_uint32 (id));
  g_autoptr (GArray) matter = chb_news_new ();

  if (deed)
    chb_tell_of_matter (matter, chb_screen_viewer (deed), deed);
  if (matter->len == 0)
    return;
  g_free (self->decided);
  self->decided = g_strdup_printf (_ ("Decided: %s"), g_array_index (matter, ChbNewsItem, 0).text);
  self->matter = chb_id (deed);
  chb_ask_about_matter (GTK_WIDGET (self->news), deed);
}

static void
on_changed (ChbAdvanceDialog *self)
{
  const ChbDeed *deed = CHB_FIND (ChbDeed, self->campaign, self->matter);

  if (!self->matter)
    return;
  if (deed && chb_matter_is_for_the_gm (deed))
    {
      /* Its letter has been reworded, so an undo would no longer take back the last outcome. */
      g_ptr_array_set_size (self->outcomes, 0);
      gtk_widget_set_sensitive (self->take_back, FALSE);
      return;
    }
  g_ptr_array_add (self->outcomes, g_steal_pointer (&self->decided));
  refresh (self);
  self->matter = 0;
}

/* A decision is made on top of the dialog, so that time can go on after it. */
static void
take_decisions (ChbAdvanceDialog *self)
{
  static const GActionEntry entries[] = { { "decide", on_decide, "u" } };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (chb_news_dialog_get_lists (self->news)), "act",
                                  G_ACTION_GROUP (group));
  g_signal_connect_object (self->campaign, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static gboolean
needs_the_table (gconstpointer halt)
{
  return chb_kind (halt) == CHB_KIND_BOUT || chb_kind (halt) == CHB_KIND_EVENT;
}

/* Returns the bout or the event that needs the table, if one does. */
static ChbRecord *
go_on (ChbAdvanceDialog *self, GError **error)
{
  ChbRecord *halt = NULL;

  if (!chb_owed_rolls_next (self->campaign) && !reason_to_stop (self))
    chb_calendar_advance (self->campaign, self->target - self->campaign->today, CHB_TABLE_PRESENT, &halt,
                          error);
  return needs_the_table (halt) ? halt : NULL;
}

static void
pass_more_time (GtkWidget *window, gpointer campaign, int target)
{
  chb_pass_time (window, campaign, target);
}

static void
turn_to_the_table (gpointer widget, gconstpointer halt, ChbDate target)
{
  if (chb_kind (halt) == CHB_KIND_EVENT)
    {
      chb_ask_for_players_entries (
          widget, (ChbEvent *) halt,
          (ChbResumption){ pass_more_time, chb_id (chb_campaign_of (halt)), target });
      return;
    }
  chb_show (widget, halt);
  chb_toast (widget, _ ("The day cannot end until this bout has been played"));
}

static void
finish_act (ChbAdvanceDialog *self, gconstpointer halt)
{
  if (!halt)
    {
      refresh (self);
      return;
    }
  turn_to_the_table (self, halt, self->target);
  gtk_window_close (GTK_WINDOW (self->news));
}

/* One roll and the days that follow it; with @and_the_rest, every roll that is not grave. */
static void
answer (ChbAdvanceDialog *self, const char *text, gboolean and_the_rest)
{
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, _ ("Roll"));
  g_autoptr (GError) error = NULL;
  g_autofree char *last = NULL;
  gconstpointer halt = NULL;
  gpointer owing;

  self->matter = 0;
  while (!halt && !error && (owing = chb_owed_rolls_next (self->campaign)))
    {
      g_auto (ChbOwedRoll) owed = chb_owed_roll_describe (owing);
      g_autofree char *outcome = NULL;

      if (last && (!and_the_rest || owed.is_grave || reason_to_stop (self)))
        break;
      outcome = chb_owed_roll_answer (owing, text, &error);
      g_free (last);
      last = g_strdup_printf (_ ("%s — %s"), chb_shown_name (owed.who), outcome ? outcome : "");
      halt = outcome ? go_on (self, &error) : NULL;
    }
  chb_set_class (self->answer, "error", error != NULL);
  if (error || !last)
    {
      chb_label_set_line (self->refusal, error ? error->message : NULL);
      gtk_editable_select_region (GTK_EDITABLE (self->answer), 0, -1);
      return;
    }
  chb_change_commit (change);
  g_ptr_array_add (self->outcomes, g_steal_pointer (&last));
  gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
  finish_act (self, halt);
}

static void
on_answer (ChbAdvanceDialog *self)
{
  answer (self, gtk_editable_get_text (GTK_EDITABLE (self->answer)), FALSE);
}

static void
on_roll_the_rest (ChbAdvanceDialog *self)
{
  answer (self, "", TRUE);
}

static void
on_take_back (ChbAdvanceDialog *self)
{
  if (self->outcomes->len == 0)
    return;
  self->matter = 0;
  g_ptr_array_set_size (self->outcomes, (int) self->outcomes->len - 1);
  chb_history_undo (self->campaign);
  refresh (self);
}

static void
on_go_on (ChbAdvanceDialog *self)
{
  g_autoptr (GError) error = NULL;
  gconstpointer halt;

  self->matter = 0;
  self->leg = chb_mark_now (self->campaign);
  g_ptr_array_set_size (self->outcomes, 0);
  halt = go_on (self, &error);
  chb_went_well (self, error);
  finish_act (self, halt);
}

static gboolean
on_undo_key (GtkWidget *widget, GVariant *arguments, gpointer self)
{
  on_take_back (self);
  return TRUE;
}

static void
chb_advance_dialog_finalize (GObject *object)
{
  g_clear_object (&CHB_ADVANCE_DIALOG (object)->campaign);
  g_ptr_array_unref (CHB_ADVANCE_DIALOG (object)->outcomes);
  g_free (CHB_ADVANCE_DIALOG (object)->decided);
  G_OBJECT_CLASS (chb_advance_dialog_parent_class)->finalize (object);
}

static void
chb_advance_dialog_class_init (ChbAdvanceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_advance_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("advance-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, last);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, who);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, question);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, sum);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, take_back);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, roll_rest);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, go_on);
  gtk_widget_class_bind_template_child (widget_class, ChbAdvanceDialog, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_the_rest);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back);
  gtk_widget_class_bind_template_callback (widget_class, on_go_on);
}

static void
chb_advance_dialog_init (ChbAdvanceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->outcomes = g_ptr_array_new_with_free_func (g_free);
}

static void
present (gpointer widget, ChbCampaign *campaign, ChbMark start, ChbDate target, gconstpointer closed)
{
  ChbAdvanceDialog *self = g_object_new (CHB_TYPE_ADVANCE_DIALOG, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->news = chb_news_dialog_new (widget, "", "");
  self->campaign = g_object_ref (campaign);
  self->start = self->leg = start;
  self->target = target;
  self->closed = chb_id (closed);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_z, GDK_CONTROL_MASK),
                                                        gtk_callback_action_new (on_undo_key, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->news), keys);
  chb_news_dialog_set_foot (self->news, GTK_WIDGET (self));
  take_decisions (self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self->news));
}

void
chb_pass_time (gpointer widget, ChbCampaign *campaign, ChbDate target)
{
  ChbMark start = chb_mark_now (campaign);
  g_autoptr (GError) error = NULL;
  ChbRecord *halt;

  chb_calendar_advance (campaign, target - campaign->today, CHB_TABLE_PRESENT, &halt, &error);
  if (chb_went_well (widget, error))
    chb_advance_dialog_report (widget, campaign, start, target, halt);
}

static gboolean
can_be_opened (const ChbNewsItem *item)
{
  return item->details || item->topic == CHB_TOPIC_DECISIONS;
}

void
chb_advance_dialog_report (gpointer widget, ChbCampaign *campaign, ChbMark start, ChbDate target,
                           const ChbRecord *halt)
{
  g_autoptr (GArray) recap = chb_recap_since (campaign, &start, chb_screen_viewer (campaign));
  g_autofree char *today = chb_date_describe (campaign->today);
  g_autofree char *done = recap->len == 1 ? g_strdup_printf (_ ("It is now %s. %s"), today,
                                                             g_array_index (recap, ChbNewsItem, 0).text)
                                          : g_strdup_printf (_ ("It is now %s"), today);

  if (needs_the_table (halt))
    turn_to_the_table (widget, halt, target);
  else if (halt || recap->len > 1
           || (recap->len == 1 && can_be_opened (&g_array_index (recap, ChbNewsItem, 0))))
    present (widget, campaign, start, target, NULL);
  else
    chb_toast_done (widget, done);
}

void
chb_advance_dialog_after_close (gpointer widget, const ChbTournament *tournament)
{
  ChbCampaign *campaign = chb_campaign_of (tournament);

  present (widget, campaign, chb_mark_now (campaign), campaign->today, tournament);
}

void
chb_advance_dialog_catch_up (gpointer widget, const ChbCampaign *campaign, ChbDate hidden_since)
{
  g_autoptr (GArray) news = chb_secrets_due_since (campaign, hidden_since);
  ChbNewsDialog *dialog;

  if (news->len == 0)
    return;
  dialog = chb_news_dialog_new (widget, _ ("While Secrets Were Hidden"), "");
  chb_news_dialog_set_lead (dialog, _ ("These fell due, and time did not stop for them"));
  chb_news_show (chb_news_dialog_get_lists (dialog), campaign, news, "");
  gtk_window_present (GTK_WINDOW (dialog));
}

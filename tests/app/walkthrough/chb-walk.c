#include "chb-walk.h"

#include "app/tables/chb-record-view.h"
#include "campaign/chb-owed-rolls.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-tournament.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/text/chb-transcript-text.h"

#define MOST_QUESTIONS 200

typedef struct
{
  gconstpointer record;
  guint64 revision;
} Moment;

static gboolean
is_gone (gconstpointer dialog)
{
  return !gtk_widget_get_mapped ((GtkWidget *) dialog);
}

static gboolean
awaits_dice (gconstpointer unused)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (chb_drive_topmost ()));

  return focus && GTK_IS_TEXT (focus) && gtk_widget_get_mapped (focus)
         && GTK_IS_ENTRY (gtk_widget_get_parent (focus)) && !*gtk_editable_get_text (GTK_EDITABLE (focus));
}

static gboolean
has_changed (gconstpointer data)
{
  const Moment *moment = data;

  return chb_history_revision (chb_campaign_of (moment->record)) != moment->revision;
}

static gboolean
is_listed (gconstpointer record)
{
  GListModel *rows = chb_record_view_get_rows (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView")));

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GObject) row = g_list_model_get_item (rows, i);

      if (row == record)
        return TRUE;
    }
  return FALSE;
}

static void
answer (gconstpointer record, const char *text)
{
  Moment before = { record, chb_history_revision (chb_campaign_of (record)) };

  chb_walk_type (text);
  chb_drive_wait (has_changed, &before, "the answer to be taken");
}

void
chb_walk_open_window (ChbWalk *self)
{
  self->window = chb_drive_new_window ();
  gtk_window_set_default_size (GTK_WINDOW (self->window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_wait_for_frame ();
}

ChbCampaign *
chb_walk_campaign (const ChbWalk *self)
{
  return chb_drive_campaign (self->window);
}

ChbKnight *
chb_walk_person (const ChbWalk *self, const char *name)
{
  return chb_drive_person (self->window, name);
}

ChbEvent *
chb_walk_event (const ChbWalk *self, const char *kind)
{
  return chb_event_find (chb_tournament_for_year (chb_walk_campaign (self), self->year), kind);
}

ChbBout *
chb_walk_bout (const ChbWalk *self, const char *kind, const char *name)
{
  ChbBout *bout = chb_bouts_latest_of (chb_walk_event (self, kind), chb_walk_person (self, name));

  g_assert_nonnull (bout);
  return bout;
}

void
chb_walk_turn_to (const ChbWalk *self, const char *page)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "page", g_variant_new_string (page));
  chb_drive_settle ();
}

void
chb_walk_show (const ChbWalk *self, gconstpointer record)
{
  chb_drive_act (self->window, "act.show", record);
}

void
chb_walk_select (gpointer record)
{
  chb_drive_wait (is_listed, record, "its row");
  chb_record_view_select (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView")), record);
  chb_drive_settle ();
}

void
chb_walk_confirm (const char *label)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (chb_drive_topmost ());

  g_assert_false (CHB_IS_WINDOW (dialog));
  chb_drive_press (label);
  chb_drive_wait (is_gone, dialog, "the dialog to close");
}

void
chb_walk_type (const char *text)
{
  chb_drive_wait (awaits_dice, NULL, "the keyboard to be in the dice entry");
  if (*text)
    chb_drive_type (text);
  chb_drive_keys ("Return");
}

void
chb_walk_skip_to (ChbBout *bout, const ChbKnight *who, const char *key)
{
  for (int i = 0; i < MOST_QUESTIONS; i++)
    {
      g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

      g_assert_nonnull (live);
      if (!live->waiting && key)
        g_error ("The bout has ended without asking for “%s”", key);
      if (!live->waiting
          || (g_strcmp0 (chb_phrase_for_code (live->rules->phrases, live->question.code)->key, key) == 0
              && (!who || chb_bout_person (bout, live->question.who) == who)))
        return;
      answer (bout, "");
    }
  g_assert_not_reached ();
}

void
chb_walk_roll (ChbBout *bout, const ChbKnight *who, const char *key, const char *text)
{
  chb_walk_skip_to (bout, who, key);
  answer (bout, text);
}

void
chb_walk_enter_winner (const ChbWalk *self, ChbBout *bout, const ChbKnight *winner)
{
  chb_drive_act (self->window, "act.enter-outcome", bout);
  chb_drive_pick (chb_bout_person (bout, CHB_SIDE_A)->name, winner->name);
  chb_walk_confirm ("Enter");
  g_assert_true (chb_bout_winner (bout) == winner);
}

void
chb_walk_enter_score (const ChbWalk *self, ChbBout *bout, int score)
{
  g_autofree char *text = g_strdup_printf ("%d", score);

  chb_drive_act (self->window, "act.enter-outcome", bout);
  chb_drive_fill ("score", text);
  chb_walk_confirm ("Enter");
  g_assert_cmpint (bout->score, ==, score);
}

void
chb_walk_make_rolls (const ChbWalk *self)
{
  gconstpointer owing;

  while ((owing = chb_owed_rolls_next (chb_walk_campaign (self))))
    answer (chb_walk_campaign (self),
            chb_kind (owing) == CHB_KIND_INJURY && ((const ChbInjury *) owing)->points_left > 0 ? "ms" : "");
}

void
chb_walk_next (const ChbWalk *self)
{
  chb_drive_act (self->window, "act.next", NULL);
  if (!CHB_IS_WINDOW (chb_drive_topmost ()))
    {
      chb_walk_make_rolls (self);
      if (!CHB_IS_WINDOW (chb_drive_topmost ()))
        chb_walk_confirm (chb_drive_shows ("Stop Here") ? "Stop Here" : "Close");
    }
}

void
chb_walk_choose_report (const ChbWalk *self, const char *title)
{
  chb_walk_turn_to (self, "reports");
  chb_drive_press (title);
  chb_drive_see ("Page 1 of ");
}

char *
chb_walk_print (void)
{
  static int count;
  g_autofree char *name = g_strdup_printf ("report-%d.html", ++count);
  g_autofree char *path = chb_drive_path (name);
  char *text = NULL;

  chb_drive_press ("Save as HTML…");
  chb_drive_choose_file (path);
  chb_drive_wait_for_file (path);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
chb_walk_save (const ChbWalk *self)
{
  chb_drive_press ("Save");
  chb_drive_wait_until_saved (self->window);
}

#include "app/bout/chb-bout-sheet.h"

#include <glib/gi18n.h>

#include "app/bout/chb-answer-box.h"
#include "app/bout/chb-battle-parts.h"
#include "app/bout/chb-bout-card.h"
#include "app/bout/chb-melee-card.h"
#include "app/bout/chb-motion-controls.h"
#include "app/bout/chb-transcript-list.h"
#include "app/today/chb-next.h"
#include "app/widgets/chb-deferred.h"
#include "app/widgets/chb-focus.h"
#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/journal/chb-journal.h"
#include "events/melee/chb-melee-story.h"
#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-note.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-forecast.h"
#include "play/text/chb-herald-line.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wager-text.h"
#include "play/tournament/chb-correction.h"
#include "rules/contest/chb-transcript.h"

#define LINES_CARRIED_OVER 40
#define PLAY_WIDTH 410
#define UNCLAMPED 10000

struct _ChbBoutSheet
{
  ChbPage parent_instance;

  GtkLabel *title, *wagers, *notice, *verdict, *herald;
  GtkToggleButton *rolls;
  GtkMenuButton *menu;
  GtkBox *cards, *body, *account, *play;
  AdwBin *controls;
  AdwClamp *column;
  ChbMotionView *motion;
  GtkScrolledWindow *scroller;
  GtkListBox *story;
  GtkWidget *untold, *conclusion, *take_back_last, *main_button;
  ChbAnswerBox *prompt;

  ChbId bout;
  int step; /* of a battle */
  gboolean wants_focus, follows_story;
};

G_DEFINE_FINAL_TYPE (ChbBoutSheet, chb_bout_sheet, CHB_TYPE_PAGE)

static ChbBout *
bout_of (ChbBoutSheet *self)
{
  return CHB_FIND (ChbBout, chb_page_campaign (self), self->bout);
}

static void
on_answered (ChbBoutSheet *self)
{
  self->wants_focus = TRUE;
}

static void
scroll_to_end (gpointer data)
{
  g_autoptr (GtkAdjustment) adjustment = data;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

/* This comes in the middle of an allocation, which would not notice a new value. */
static void
on_story_resized (ChbBoutSheet *self, GtkAdjustment *adjustment)
{
  if (self->follows_story)
    g_idle_add_once (scroll_to_end, g_object_ref (adjustment));
}

static void
offer (ChbBoutSheet *self, const char *label, const char *act, gconstpointer record)
{
  gtk_widget_set_visible (self->main_button, act != NULL);
  if (act)
    {
      gtk_button_set_label (GTK_BUTTON (self->main_button), label);
      chb_act_button_set (self->main_button, act, record);
    }
}

static void
show_unaccepted (ChbBoutSheet *self, const ChbLiveBout *live)
{
  const ChbContest *result = chb_live_bout_state (live);
  g_autoptr (GPtrArray) dead = chb_live_bout_list_dead (live);
  g_autoptr (GString) names = g_string_new (NULL);

  chb_label_take_text (self->verdict,
                       chb_describe_result (chb_screen_viewer (live->bout), live->bout, result));
  offer (self, _ ("Accept the Result"), "act.accept", live->bout);
  for (guint i = 0; i < dead->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", chb_shown_name (dead->pdata[i]));
  if (dead->len > 0)
    {
      g_autofree char *text = g_strdup_printf (
          !chb_viewer_sees_secrets (chb_screen_viewer (live->bout))
              ? _ ("Accepting this kills %s.")
              : _ ("Accepting this kills %s. To rule otherwise, open Rolls and press the one to change."),
          names->str);

      chb_label_set_line (self->notice, text);
      /* A death should not be accepted by an Enter that was meant for a roll. */
      self->wants_focus = FALSE;
    }
}

static void
show_ended (ChbBoutSheet *self, const ChbBout *bout)
{
  const ChbOccasion *next = chb_calendar_next (chb_page_campaign (self));
  gboolean goes_on = next && next->event && chb_parent (next) == chb_parent (chb_parent (bout));

  g_autofree char *label = goes_on ? chb_next_label (next, chb_parent (bout)) : NULL;
  g_autoptr (GString) notice = g_string_new (NULL);

  chb_label_take_text (self->verdict, chb_describe_bout (chb_screen_viewer (bout), bout));
  offer (self, goes_on ? label : NULL, goes_on ? "act.hold" : NULL, next);
  if (chb_belongs_to_battle (bout) && chb_owed_rolls_next (chb_campaign_of (bout)))
    offer (self, _ ("Make the Players’ Rolls"), "act.make-rolls", chb_campaign_of (bout));
  if (bout->voided || (bout->ruled && chb_viewer_sees_secrets (chb_screen_viewer (bout))))
    g_string_append (notice, bout->voided ? _ ("This result was set aside, and counts for nothing.")
                                          : _ ("The GM gave this result."));
  CHB_FOREACH_OF (ChbNote, note, bout)
    if (chb_journal_sees (chb_screen_viewer (note), note))
      {
        g_autofree char *line = chb_journal_line (chb_screen_viewer (note), note);
        g_autofree char *date = chb_date_describe (note->date);

        chb_text_separate (notice, "\n");
        g_string_append_printf (notice, _ ("%s: %s"), date, line);
      }
  if (notice->len > 0)
    chb_label_set_line (self->notice, notice->str);
}

static void
show_unplayed (ChbBoutSheet *self, const ChbBout *bout)
{
  gboolean is_ready = chb_bout_is_ready (bout);

  gtk_label_set_text (self->verdict, !is_ready ? (chb_is_held_apart (bout) ? _ ("Its day has not come")
                                                                           : _ ("Waiting for earlier bouts"))
                                     : chb_player_sides (bout) ? _ ("A player is up")
                                                               : _ ("Ready to be played"));
  if (chb_belongs_to_battle (bout))
    gtk_label_set_text (self->verdict, is_ready ? _ ("The day has come. The menu above says who rolls.")
                                                : _ ("Its day has not come"));
  else if (is_ready && chb_bout_is_between_teams (bout))
    gtk_label_set_text (self->verdict,
                        _ ("The teams are dealt. To change them or command one, use this bout’s menu."));
  if (!is_ready && chb_is_held_apart (bout))
    offer (self, _ ("Advance to the Day"), "act.go-to-battle", chb_parent (bout));
  else if (is_ready && chb_player_sides (bout))
    offer (self, _ ("Begin"), "act.ask-players", bout);
  else
    offer (self, _ ("Play It"), is_ready ? "act.play" : NULL, bout);
}

static void
show_menu (ChbBoutSheet *self, const ChbBout *bout)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (chb_bout_is_ready (bout))
    {
      if (chb_belongs_to_battle (bout))
        chb_battle_offer_commands (menu, bout);
      else if (chb_bout_is_between_teams (bout))
        {
          if (!chb_bout_has_begun (bout))
            chb_menu_add_act (menu, _ ("_Teams and Units…"), "act.edit-teams", chb_parent (bout));
          chb_menu_add_act (menu, _ ("Command the _North"), "act.command-north", bout);
          chb_menu_add_act (menu, _ ("Command the _South"), "act.command-south", bout);
          chb_menu_add_act (menu, _ ("Command _Both Teams"), "act.ask-both", bout);
          chb_menu_add_act (menu, _ ("_Hand Over to the Automatic Commanders"), "act.ask-players", bout);
        }
      else
        chb_menu_add_act (menu, _ ("_Step Through Every Roll"), "act.ask-both", bout);
      if (chb_player_sides (bout) && !chb_bout_is_between_teams (bout))
        chb_menu_add_act (menu, _ ("Ask Only the _Players"), "act.ask-players", bout);
      chb_menu_add_act (menu, _ ("_Roll for Everyone"), "act.ask-nobody", bout);
      chb_menu_add_act (menu, _ ("Enter Just the _Outcome…"), "act.enter-outcome", bout);
    }
  if (chb_bout_has_odds (bout))
    chb_menu_add_act (menu, _ ("_Wager…"), "act.wager", bout);
  if (chb_bout_has_ended (bout))
    {
      chb_menu_add_act (menu, _ ("Write in the _Journal…"), "act.write-entry", bout);
      chb_menu_add_act (menu, _ ("_Annotate or Amend…"), "act.amend", bout);
    }
  if (chb_correction_is_possible (bout, CHB_CORRECTION_REPLAY, NULL))
    chb_menu_add_act (menu, _ ("_Replay…"), "act.replay", bout);
  if (chb_correction_is_possible (bout, CHB_CORRECTION_AWARD, NULL))
    chb_menu_add_act (menu, _ ("_Give to the Other Side…"), "act.award-bout", bout);
  if (chb_bout_was_fought (bout))
    chb_menu_add_act (menu, _ ("Show on the Players’ Scree_n"), "act.show-to-players", bout);
  chb_menu_button_offer (self->menu, menu);
}

/* Until the picture has come to rest, the herald only calls the step. */
static void
on_motion_changed (ChbBoutSheet *self)
{
  const ChbBoutDrawing *drawing = chb_motion_view_get_drawing (self->motion);
  const char *line = chb_motion_view_get_herald (self->motion);

  if (drawing)
    chb_label_set_line (self->herald,
                        *line ? line
                              : chb_bout_drawing_call (drawing, chb_motion_view_get_step (self->motion)));
}

static void
show_herald (ChbBoutSheet *self, const ChbBout *bout, const GArray *lines)
{
  const ChbViewer *viewer = chb_screen_viewer (bout);
  g_autofree char *line = NULL;

  chb_motion_view_show (self->motion, viewer, lines ? bout : NULL, lines);
  if (chb_motion_view_get_drawing (self->motion))
    return;
  if (lines && self->step < 0 && !chb_bout_has_ended (bout))
    line = chb_melee_tell_last_encounter (viewer, bout, lines);
  if (lines && !line)
    line = chb_herald_line_for_step (viewer, bout, lines, chb_bout_is_between_teams (bout) ? self->step : -1);
  chb_label_set_line (self->herald, line);
}

static void
show_story (ChbBoutSheet *self, ChbBout *bout, const ChbLiveBout *live)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) lines =
      live ? chb_live_bout_lines (live)
           : chb_transcript_parse (chb_bout_rules (bout)->phrases, bout->transcript, &error);

  guint first = 0, end = lines ? lines->len : 0;

  gtk_widget_set_opacity (self->untold, chb_bout_has_ended (bout) ? 0 : 1);
  self->follows_story = live != NULL;
  show_herald (self, bout, lines);
  /* A whole day is too long to read at once. */
  if (lines && chb_bout_is_between_teams (bout))
    chb_transcript_find_step (chb_bout_rules (bout)->phrases, lines, self->step, &first, &end);
  /* In a battle a turn's last rolls lead straight into the next, so the end of the one before stays in view.
   */
  if (live && chb_belongs_to_battle (bout) && self->step < 0)
    first -= MIN (first, LINES_CARRIED_OVER);
  else if (lines && chb_bout_rules (bout) == &chb_melee_rules && self->step < 0)
    {
      /* While a player is asked, what has just befallen the players should not scroll away. */
      gboolean is_a_players =
          live && live->waiting && chb_viewer_knows_as_player (chb_screen_viewer (bout), live->person);

      chb_melee_keep_players_lines (chb_screen_viewer (bout), chb_parent (bout), lines,
                                    is_a_players ? end : first);
      first = 0;
    }
  chb_transcript_list_fill (self->story, bout, lines, first, end,
                            gtk_toggle_button_get_active (self->rolls)
                                && chb_viewer_sees_secrets (chb_screen_viewer (bout)));
  gtk_widget_set_sensitive (GTK_WIDGET (self->rolls), chb_viewer_sees_secrets (chb_screen_viewer (bout)));
  chb_label_set_line (self->notice, error ? error->message : NULL);
  if (live && live->n_dropped > 0)
    chb_label_set_line (
        self->notice,
        _ ("The rules have changed since this pass began. The earlier passes stand, and the asking starts again here."));
}

static void
show_wagers (ChbBoutSheet *self, const ChbBout *bout)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  CHB_FOREACH_OF (ChbWager, wager, chb_parent (bout))
    if (chb_wager_bout (wager) == bout && chb_viewer_sees_wager (chb_screen_viewer (wager), wager))
      {
        g_autofree char *line = chb_wager_describe (chb_screen_viewer (wager), wager);

        g_string_append (chb_text_separate (lines, " "), line);
      }
  chb_label_set_line (self->wagers, lines->str);
}

static void
show_take_back (ChbBoutSheet *self, const ChbBout *bout, const ChbLiveBout *live)
{
  gboolean can = live && chb_live_bout_last_given (live) >= 0;

  chb_act_button_set (self->take_back_last, "act.take-back", bout);
  gtk_widget_set_visible (self->take_back_last, can);
}

static void
chb_bout_sheet_refresh (ChbPage *page)
{
  ChbBoutSheet *self = CHB_BOUT_SHEET (page);
  ChbBout *bout = bout_of (self);
  g_autoptr (ChbLiveBout) live =
      bout && chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;
  gboolean is_asking = live && live->waiting;
  /* Undo can put another panel in the place of the one that has the keyboard. */
  gboolean has_focus =
      gtk_widget_get_focus_child (GTK_WIDGET (self->prompt)) || gtk_widget_get_focus_child (self->conclusion);

  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), bout != NULL);
  if (!bout)
    return;
  self->wants_focus |= has_focus;
  chb_label_take_text (self->title, chb_bout_title (bout));
  chb_box_clear (self->cards);
  CHB_FOREACH_SIDE (side)
    if (chb_belongs_to_battle (bout))
      gtk_box_append (self->cards,
                      chb_battle_side_card_new (bout, side, is_asking && live->question.who == side));
    else if (chb_bout_is_between_teams (bout))
      gtk_box_append (self->cards, chb_team_card_new (bout, side, live));
    else if (side == CHB_SIDE_A || chb_event_is_paired (chb_parent (bout)))
      gtk_box_append (self->cards, chb_bout_card_new (bout, side, live));
  show_menu (self, bout);
  show_story (self, bout, live);
  show_wagers (self, bout);
  show_take_back (self, bout, live);

  if (is_asking)
    chb_answer_box_ask (self->prompt, live);
  else if (live)
    show_unaccepted (self, live);
  else if (chb_bout_has_ended (bout))
    show_ended (self, bout);
  else
    show_unplayed (self, bout);

  gtk_widget_set_visible (is_asking ? GTK_WIDGET (self->prompt) : self->conclusion, TRUE);
  if (self->wants_focus && is_asking)
    gtk_widget_grab_focus (GTK_WIDGET (self->prompt));
  else if (self->wants_focus && gtk_widget_get_visible (self->main_button))
    gtk_widget_grab_focus (self->main_button);
  else if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  gtk_widget_set_visible (is_asking ? self->conclusion : GTK_WIDGET (self->prompt), FALSE);
  self->wants_focus = FALSE;
}

static void
chb_bout_sheet_class_init (ChbBoutSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_bout_sheet_refresh;
  g_type_ensure (CHB_TYPE_ANSWER_BOX);
  g_type_ensure (CHB_TYPE_MOTION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("bout-sheet"));
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, title);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, wagers);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, notice);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, verdict);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, rolls);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, cards);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, body);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, account);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, play);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, column);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, controls);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, motion);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, herald);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, story);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, prompt);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, untold);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, conclusion);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, take_back_last);
  gtk_widget_class_bind_template_child (widget_class, ChbBoutSheet, main_button);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

static void
chb_bout_sheet_init (ChbBoutSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->title);
  chb_defer_showing (self->story);
  adw_bin_set_child (self->controls, chb_motion_controls_new (self->motion));
  g_signal_connect_object (self->motion, "changed", G_CALLBACK (on_motion_changed), self, G_CONNECT_SWAPPED);
  self->step = -1;
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_story_resized), self, G_CONNECT_SWAPPED);
}

void
chb_bout_sheet_set_bout (ChbBoutSheet *self, gconstpointer bout, gboolean focus)
{
  if (self->bout != chb_id (bout))
    {
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
      chb_answer_box_clear (self->prompt);
    }
  self->bout = chb_id (bout);
  self->wants_focus = focus;
  chb_page_invalidate (self);
}

void
chb_bout_sheet_set_step (ChbBoutSheet *self, int step)
{
  if (self->step == step)
    return;
  self->step = step;
  chb_page_invalidate (self);
}

void
chb_bout_sheet_lend_picture (ChbBoutSheet *self, GtkBox *borrower)
{
  GtkWidget *motion = GTK_WIDGET (self->motion);
  GtkBox *holder = GTK_BOX (gtk_widget_get_parent (motion));

  if (holder == (borrower ? borrower : self->account))
    return;
  gtk_box_remove (holder, motion);
  if (borrower)
    gtk_box_append (borrower, motion);
  else
    gtk_widget_insert_before (motion, GTK_WIDGET (self->account), GTK_WIDGET (self->herald));
}

void
chb_bout_sheet_set_wide (ChbBoutSheet *self, gboolean is_wide)
{
  GtkBox *home = is_wide ? self->play : self->account;
  g_autoptr (GtkWidget) cards = g_object_ref (GTK_WIDGET (self->cards));

  if (gtk_widget_get_parent (cards) == GTK_WIDGET (home))
    return;
  gtk_box_remove (is_wide ? self->account : self->play, cards);
  gtk_box_prepend (home, cards);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body),
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (GTK_WIDGET (self->play), is_wide ? PLAY_WIDTH : -1, -1);
  adw_clamp_set_maximum_size (self->column, is_wide ? PLAY_WIDTH : UNCLAMPED);
  adw_clamp_set_tightening_threshold (self->column, is_wide ? PLAY_WIDTH : UNCLAMPED);
  gtk_widget_set_hexpand (GTK_WIDGET (self->account), is_wide);
  chb_set_class (self->body, "two-columns", is_wide);
}

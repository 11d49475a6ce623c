#include "app/tournament/chb-tournament-page.h"

#include <glib/gi18n.h>

#include "app/bout/chb-bout-sheet.h"
#include "app/bout/chb-melee-view.h"
#include "app/bout/chb-picture-view.h"
#include "app/odds/chb-odds-view.h"
#include "app/today/chb-next.h"
#include "app/tournament/chb-bracket-view.h"
#include "app/tournament/chb-entries-view.h"
#include "app/tournament/chb-score-view.h"
#include "app/tourney/chb-tourney-acts.h"
#include "app/widgets/chb-years.h"
#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "drawing/figures/chb-bout-drawing.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "rules/contest/chb-knockout.h"

struct _ChbTournamentPage
{
  ChbPage parent_instance;

  GtkDropDown *years, *events, *first_round;
  GtkLabel *status;
  GtkStack *tabs, *draw_stack, *views;
  GtkWidget *next_button, *draw_button, *seed_button;
  GtkMenuButton *menu;
  GtkToggleButton *shows_draw;
  AdwBin *entries_bin, *odds_bin;
  AdwStatusPage *undrawn;
  GtkPaned *paned;
  GtkBox *stage;
  GtkEditable *search;
  ChbBracketView *bracket;
  ChbPictureView *picture;
  ChbMeleeView *melee;

  ChbEntriesView *entries;
  ChbOddsView *odds; /* made when it is first wanted */
  ChbScoreView *scores;
  ChbBoutSheet *sheet;
  ChbId bout;
};

G_DEFINE_FINAL_TYPE (ChbTournamentPage, chb_tournament_page, CHB_TYPE_PAGE)

static void
list_events (ChbTournamentPage *self, const ChbTournament *tournament)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = gtk_drop_down_get_selected (self->events);

  CHB_FOREACH_OF (ChbEvent, event, tournament)
    gtk_string_list_append (labels, chb_event_title (event));
  /* From year to year the same event stays in view. */
  if (chb_drop_down_offer (self->events, labels))
    gtk_drop_down_set_selected (self->events,
                                selected < g_list_model_get_n_items (G_LIST_MODEL (labels)) ? selected : 0);
}

static ChbEvent *
chosen_event (ChbTournamentPage *self)
{
  const ChbTournament *tournament = chb_years_update (self->years, chb_page_campaign (self));

  list_events (self, tournament);
  return chb_record_nth_referrer (tournament, CHB_KIND_EVENT, gtk_drop_down_get_selected (self->events));
}

static void
choose_event (ChbTournamentPage *self, const ChbEvent *wanted)
{
  guint position = 0;

  chb_years_choose (self->years, chb_parent (wanted));
  list_events (self, chb_parent (wanted));
  CHB_FOREACH_OF (ChbEvent, event, chb_parent (wanted))
    position += chb_id (event) < chb_id (wanted) ? 1 : 0;
  gtk_drop_down_set_selected (self->events, position);
}

static void
list_rounds (ChbTournamentPage *self, const ChbBracket *bracket)
{
  GListModel *listed = gtk_drop_down_get_model (self->first_round);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  if (listed && (int) g_list_model_get_n_items (listed) == bracket->rounds)
    return;
  for (int round = 1; round <= bracket->rounds; round++)
    {
      g_autofree char *name = chb_knockout_round_name (bracket->rounds, round);

      gtk_string_list_take (labels, g_strdup_printf (_ ("From: %s"), name));
    }
  gtk_drop_down_set_model (self->first_round, G_LIST_MODEL (labels));
}

/* A late round is spread thin when drawn from the first, so the picture starts just before the bout. */
static void
turn_to_bout (ChbTournamentPage *self, const ChbBout *bout, gboolean focus)
{
  self->bout = chb_id (bout);
  if (chb_event_is_knockout (chb_parent (bout)))
    {
      ChbBracket bracket = chb_bracket_of (chb_parent (bout));

      list_rounds (self, &bracket);
      gtk_drop_down_set_selected (self->first_round,
                                  (guint) MAX (0, MIN (bout->round - 2, bracket.rounds - 3)));
    }
  chb_bout_sheet_set_bout (self->sheet, bout, focus);
  chb_page_invalidate (self);
}

static char *
describe_state (const ChbEvent *event)
{
  int entrants = chb_entrants_count (event);
  const ChbKnight *champion = chb_event_champion (event);
  const ChbBout *open = chb_bouts_first_open (event);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d entrant", "%d entrants", (gulong) entrants), entrants);
  g_autofree char *round = open ? chb_event_format (event)->round_name (event, open->round) : NULL;

  if (champion)
    return g_strdup_printf (_ ("%s · won by %s"), count, chb_shown_name (champion));
  return g_strdup_printf ("%s · %s", count, round ? round : chb_terms_label (chb_stages, event->stage));
}

static void
show_toolbar (ChbTournamentPage *self, const ChbEvent *event)
{
  const ChbOccasion *next = chb_calendar_next (chb_page_campaign (self));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *label = next ? chb_next_label (next, event) : NULL;

  chb_label_take_text (self->status, describe_state (event));
  gtk_widget_set_visible (self->next_button, next && chb_parent (next) == chb_parent (event));
  if (next)
    gtk_button_set_label (GTK_BUTTON (self->next_button), label);

  if (event->stage == CHB_STAGE_DRAWN || !chb_event_is_knockout (event))
    chb_menu_add_act (menu, _ ("Run One _Round"), "act.run-round", event);
  if (event->stage != CHB_STAGE_FINISHED && chb_event_is_knockout (event) && !chb_draw_has_begun (event))
    {
      chb_menu_add_act (menu, _ ("_Draw at Random"), "act.draw-at-random", event);
      chb_menu_add_act (menu, _ ("Draw _Seeded by Renown"), "act.draw-seeded", event);
    }
  if (event->stage != CHB_STAGE_FINISHED)
    chb_menu_add_act (
        menu, event->automatic ? _ ("_Ask Player Characters Again") : _ ("Roll for _Player Characters Too"),
        "act.toggle-automatic", event);
  chb_event_offer_design (menu, event);
  if (!chb_event_kind (event)->is_main)
    chb_menu_add_act (menu, _ ("_Conditions…"), "act.edit", event);
  if (event->stage == CHB_STAGE_FINISHED)
    g_menu_remove_all (menu);
  if (chb_event_champion (event))
    chb_menu_add_act (menu, _ ("Champion’s _Certificate…"), "act.paper", event);
  else if (event->stage != CHB_STAGE_FINISHED)
    chb_menu_add_act (menu, _ ("Write an _Invitation…"), "act.paper", chb_parent (event));
  chb_menu_add_act (menu, _ ("_Write in the Journal…"), "act.write-entry", chb_parent (event));
  chb_menu_add_act (menu, _ ("In the _Journal"), "act.list-entries", chb_parent (event));
  chb_menu_button_offer (self->menu, menu);
  gtk_button_set_label (GTK_BUTTON (self->draw_button),
                        chb_event_kind (event)->teams.rules ? _ ("Deal the Teams")
                        : chb_event_is_paired (event)       ? _ ("Draw at Random")
                                                            : _ ("Draw the Order of Going"));
  gtk_widget_set_visible (self->seed_button, chb_event_is_knockout (event));
  chb_act_button_set (self->draw_button, "act.draw-at-random", event);
  chb_act_button_set (self->seed_button, "act.draw-seeded", event);
  gtk_widget_set_visible (gtk_widget_get_parent (self->draw_button), event->stage == CHB_STAGE_OPEN);
  adw_status_page_set_title (self->undrawn,
                             event->stage == CHB_STAGE_OPEN ? _ ("No Draw Yet") : _ ("Nobody Entered"));
  adw_status_page_set_description (
      self->undrawn, event->stage == CHB_STAGE_OPEN
                         ? _ ("Drawing goes on to the day of the event, and plays whatever comes before it")
                         : _ ("Entering someone opens the event again"));
}

/* A bout in play takes the draw's room for its picture, unless the GM asks for the draw. The picture then
 * stands above it, as the questions would leave it no height in the sheet. A row of targets or a line of
 * throws has no use for the room. */
static void
share_room (ChbTournamentPage *self, const ChbBout *bout)
{
  const ChbPicture *picture = chb_bout_picture (bout);
  gboolean is_in_play = chb_bout_is_under_way (bout) && picture && (picture->motion || picture->pick)
                        && !chb_event_kind (chb_parent (bout))->teams.rules;
  gboolean hides_draw = is_in_play && !gtk_toggle_button_get_active (self->shows_draw);
  gboolean is_wide = hides_draw && chb_bout_has_motion (bout);

  gtk_widget_set_visible (GTK_WIDGET (self->shows_draw),
                          is_in_play && g_str_equal (gtk_stack_get_visible_child_name (self->tabs), "draw"));
  gtk_widget_set_visible (GTK_WIDGET (self->views), !hides_draw);
  gtk_widget_set_vexpand (GTK_WIDGET (self->picture), hides_draw);
  gtk_widget_set_visible (gtk_paned_get_start_child (self->paned), !is_wide);
  chb_bout_sheet_set_wide (self->sheet, is_wide);
  chb_bout_sheet_lend_picture (self->sheet, is_in_play && !hides_draw ? self->stage : NULL);
}

/* The next thing to do is then on the bout's sheet, whose button should be the only blue one. */
static gboolean
waits_for_the_table (ChbTournamentPage *self, const ChbBout *bout)
{
  const ChbEvent *event = chb_parent (bout);

  return g_str_equal (gtk_stack_get_visible_child_name (self->tabs), "draw") && !chb_bout_has_ended (bout)
         && (chb_bout_is_under_way (bout)
             || (!event->automatic && chb_bout_is_ready (bout) && chb_player_sides (bout)));
}

static void
chb_tournament_page_refresh (ChbPage *page)
{
  ChbTournamentPage *self = CHB_TOURNAMENT_PAGE (page);
  const ChbEvent *event = chosen_event (self);
  ChbBout *bout = CHB_FIND (ChbBout, chb_page_campaign (page), self->bout);

  show_toolbar (self, event);
  chb_entries_view_set_event (self->entries, event);
  if (!self->odds && gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->odds_bin))
    adw_bin_set_child (self->odds_bin,
                       GTK_WIDGET (self->odds = chb_page_new (CHB_TYPE_ODDS_VIEW, chb_page_campaign (page))));
  if (self->odds)
    chb_odds_view_set_event (self->odds, event);
  gtk_stack_set_visible_child_name (self->draw_stack, CHB_FIRST_OF (ChbBout, event) ? "drawn" : "undrawn");
  if (!CHB_FIRST_OF (ChbBout, event))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->shows_draw), FALSE);
      chb_set_class (self->next_button, "suggested-action", TRUE);
      return;
    }

  if (!bout || chb_parent (bout) != event)
    {
      bout = chb_event_main_bout (event);
      turn_to_bout (self, bout, FALSE);
    }
  share_room (self, bout);
  chb_set_class (self->next_button, "suggested-action", !waits_for_the_table (self, bout));
  /* A bout between teams has its picture in a view of its own. */
  if (chb_bout_is_between_teams (bout))
    gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
  else
    chb_picture_view_show (self->picture, bout);
  gtk_stack_set_visible_child_name (self->views, chb_event_kind (event)->teams.rules ? "battle"
                                                 : chb_event_is_knockout (event)     ? "bracket"
                                                                                     : "scores");
  if (chb_event_kind (event)->teams.rules)
    chb_melee_view_show (self->melee,
                         chb_bout_is_between_teams (bout) ? bout : CHB_FIRST_OF (ChbBout, event));
  else if (chb_event_is_knockout (event))
    {
      ChbBracket bracket = chb_bracket_of (event);

      list_rounds (self, &bracket);
      chb_bracket_view_show (self->bracket, &bracket,
                             (int) gtk_drop_down_get_selected (self->first_round) + 1, bout);
    }
  else
    chb_score_view_show (self->scores, bout);
}

static void
on_picked (ChbTournamentPage *self, ChbId bout)
{
  self->bout = bout;
  chb_bout_sheet_set_bout (self->sheet, chb_campaign_find (chb_page_campaign (self), bout), FALSE);
  chb_page_invalidate (self);
}

/* Looking back through the day brings its story into view, in place of one knight's dusk. */
static void
on_turned (ChbTournamentPage *self, int step)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_page_campaign (self), self->bout);

  chb_bout_sheet_set_step (self->sheet, step);
  if (step >= 0 && bout && !chb_bout_is_between_teams (bout))
    on_picked (self, chb_id (CHB_FIRST_OF (ChbBout, chb_parent (bout))));
}

static void
on_search_changed (ChbTournamentPage *self)
{
  const ChbEvent *event = chosen_event (self);
  g_autofree char *wanted = chb_text_fold (gtk_editable_get_text (self->search));
  const ChbBout *found = NULL;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      ChbKnight *person = chb_entrant_person (entrant);

      if (!found && *wanted && strstr (chb_knight_search_text (person), wanted))
        found = chb_bouts_latest_of (event, person);
    }
  chb_set_class (self->search, "error", *wanted && !found);
  if (found)
    turn_to_bout (self, found, FALSE);
}

static gboolean
chb_tournament_page_show (ChbPage *page, gpointer record)
{
  ChbTournamentPage *self = CHB_TOURNAMENT_PAGE (page);
  const ChbOccasion *occasion = chb_kind (record) == CHB_KIND_OCCASION ? record : NULL;
  const ChbBout *bout = chb_kind (record) == CHB_KIND_BOUT ? record : NULL;
  const ChbEvent *event = bout ? chb_parent (bout) : chb_kind (record) == CHB_KIND_EVENT ? record : NULL;
  gboolean to_entries;

  if (occasion)
    event = occasion->event ? chb_occasion_event (occasion) : CHB_FIRST_OF (ChbEvent, chb_parent (occasion));
  if (!event || chb_is_held_apart (event))
    return FALSE;
  to_entries = event->stage == CHB_STAGE_OPEN || (occasion && !occasion->event);
  choose_event (self, event);
  gtk_stack_set_visible_child_name (self->tabs, to_entries ? "entries" : "draw");
  chb_entries_view_set_event (self->entries, event);
  if (to_entries)
    chb_entries_view_review (self->entries);
  if (bout)
    turn_to_bout (self, bout, TRUE);
  chb_page_invalidate (self);
  return TRUE;
}

static void
chb_tournament_page_start (ChbPage *page)
{
  ChbTournamentPage *self = CHB_TOURNAMENT_PAGE (page);
  const ChbOccasion *next = chb_calendar_next (chb_page_campaign (page));
  const ChbEvent *event =
      next && next->event && !chb_is_held_apart (next) ? chb_occasion_event (next) : chosen_event (self);

  self->entries = chb_page_new (CHB_TYPE_ENTRIES_VIEW, chb_page_campaign (page));
  self->sheet = chb_page_new (CHB_TYPE_BOUT_SHEET, chb_page_campaign (page));
  self->scores = chb_score_view_new (chb_page_campaign (page));
  gtk_stack_add_named (self->views, GTK_WIDGET (self->scores), "scores");
  g_signal_connect_object (self->scores, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->entries_bin, GTK_WIDGET (self->entries));
  gtk_paned_set_end_child (self->paned, GTK_WIDGET (self->sheet));
  chb_tournament_page_show (page, (gpointer) event);
}

static ChbId
chb_tournament_page_get_subject (ChbPage *page)
{
  ChbTournamentPage *self = CHB_TOURNAMENT_PAGE (page);
  const ChbBout *bout = CHB_FIND (ChbBout, chb_page_campaign (page), self->bout);
  const ChbEvent *event = chosen_event (self);

  return bout && chb_parent (bout) == event ? self->bout : chb_id (event);
}

static void
chb_tournament_page_class_init (ChbTournamentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_tournament_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_tournament_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_tournament_page_show;
  CHB_PAGE_CLASS (klass)->get_subject = chb_tournament_page_get_subject;
  g_type_ensure (CHB_TYPE_BRACKET_VIEW);
  g_type_ensure (CHB_TYPE_PICTURE_VIEW);
  g_type_ensure (CHB_TYPE_MELEE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("tournament-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, years);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, first_round);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, events);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, views);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, melee);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, undrawn);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, picture);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, status);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, draw_stack);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, draw_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, seed_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, shows_draw);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, entries_bin);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, odds_bin);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, stage);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, search);
  gtk_widget_class_bind_template_child (widget_class, ChbTournamentPage, bracket);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
chb_tournament_page_init (ChbTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->status);
}

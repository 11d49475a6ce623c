#include "app/battles/chb-battle-page.h"
#include "app/challenges/chb-challenge-panel.h"
#include "base/chb-text.h"
#include "drawing/figures/chb-bout-drawing.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"
#include "play/tournament/chb-programme.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/battles/chb-battle-acts.h"
#include "app/bout/chb-battle-parts.h"
#include "app/bout/chb-bout-sheet.h"
#include "app/bout/chb-map-bar.h"
#include "app/bout/chb-picture-view.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-live-bout.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle.h"

#define LATEST (-1)
#define LONGEST_TITLE 48 /* characters: the list does not shrink to fit */

struct _ChbBattlePage
{
  ChbPage parent_instance;

  /* Template */
  GtkStack *screens;
  GtkListBox *systems, *knights;
  GtkDropDown *battles;
  GtkLabel *status, *turn, *forces;
  GtkWidget *turns, *account_button, *setup_button, *place_button, *referee_button, *battle_part;
  AdwBin *challenge_slot;
  GtkToggleButton *shows_terms;
  GtkMenuButton *menu;
  GtkPaned *paned;
  ChbPictureView *picture;
  ChbMapBar *map_bar;

  ChbBoutSheet *sheet;
  ChbChallengePanel *challenge;
  ChbId battle;
  ChbId bout; /* a pas d'armes has many */
  int step, n_steps;
  guint n_lines;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ChbBattlePage, chb_battle_page, CHB_TYPE_PAGE)

static void
turn_to (ChbBattlePage *self, const ChbEvent *battle, gboolean focus)
{
  self->battle = chb_id (battle);
  self->step = LATEST;
  self->bout = chb_id (!battle                             ? NULL
                       : chb_belongs_to_challenge (battle) ? chb_event_main_bout (battle)
                                                           : chb_event_team_bout (battle));
  chb_bout_sheet_set_bout (self->sheet, chb_campaign_find (chb_page_campaign (self), self->bout), focus);
}

/* The one in view if it is still there, or else the next to be fought, or else the last. */
static ChbEvent *
choose_battle (ChbBattlePage *self, const GPtrArray *battles, guint *position)
{
  *position = battles->len - 1;
  for (guint i = battles->len; i-- > 0;)
    if (chb_id (battles->pdata[i]) == self->battle)
      return battles->pdata[*position = i];
    else if (((const ChbEvent *) battles->pdata[i])->stage != CHB_STAGE_FINISHED)
      *position = i;
  turn_to (self, battles->pdata[*position], FALSE);
  return battles->pdata[*position];
}

static char *
title_of (const ChbEvent *event)
{
  g_autofree char *title = chb_event_is_duel (event) ? chb_challenge_title (chb_screen_viewer (event), event)
                                                     : chb_event_full_title (event);
  g_autofree char *start = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_TITLE));

  return g_strconcat (start, strlen (start) < strlen (title) ? "…" : "", NULL);
}

static void
list_battles (ChbBattlePage *self, const GPtrArray *battles, guint chosen)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < battles->len; i++)
    gtk_string_list_take (titles, title_of (battles->pdata[i]));
  self->is_filling = TRUE;
  chb_drop_down_offer (self->battles, titles);
  gtk_drop_down_set_selected (self->battles, chosen);
  self->is_filling = FALSE;
}

static void
show_toolbar (ChbBattlePage *self, const ChbEvent *battle)
{
  g_autofree char *date = chb_date_describe (chb_event_date (battle));
  g_autoptr (GMenu) menu = g_menu_new ();

  gboolean is_battle = chb_belongs_to_battle (battle);
  g_autofree char *terms =
      is_battle ? NULL : chb_challenge_describe_terms (chb_screen_viewer (battle), battle);

  chb_label_take_text (self->status, is_battle ? chb_text_join (_ (chb_battle_system (battle)->title), date)
                                               : chb_text_join (date, terms));
  chb_act_button_offer (self->account_button, "act.print-battle", battle,
                        battle->stage == CHB_STAGE_FINISHED || !is_battle);
  gtk_widget_set_visible (self->referee_button, is_battle);
  if (is_battle)
    chb_menu_add_act (menu, _ ("_Names and Commanders…"), "act.name-battle", battle);
  else if (!chb_event_is_duel (battle) && battle->stage != CHB_STAGE_FINISHED)
    chb_menu_add_act (menu, _ ("_Run the Day’s Meetings"), "act.hold", CHB_FIRST_OF (ChbOccasion, battle));
  else if (chb_event_is_duel (battle) && chb_challenge_can_change (battle, NULL))
    chb_menu_add_act (menu, _ ("_Refuse the Challenge"), "act.refuse-challenge",
                      CHB_FIRST_OF (ChbBout, battle));
  if (!is_battle)
    chb_menu_add_act (menu, _ ("_Write the Challenge…"), "act.paper", battle);
  if (chb_battle_can_change (battle, NULL))
    {
      chb_menu_add_act (menu, _ ("_Move to Another Day…"), "act.move", CHB_FIRST_OF (ChbOccasion, battle));
      chb_menu_add_act (menu, _ ("_Call It Off"), "act.call-off", chb_parent (battle));
    }
  if (battle->stage != CHB_STAGE_FINISHED)
    chb_menu_add_act (
        menu, battle->automatic ? _ ("_Ask Player Characters Again") : _ ("Roll for _Player Characters Too"),
        "act.toggle-automatic", battle);
  chb_menu_button_offer (self->menu, menu);
}

static void
show_turn (ChbBattlePage *self, ChbBout *bout, const ChbLiveBout *live)
{
  g_autoptr (GArray) lines = live ? chb_live_bout_lines (live) : chb_bout_lines (bout);
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (bout), bout);
  guint first, end;

  /* Anything new brings the view back to the present. */
  if (lines->len != self->n_lines)
    self->step = LATEST;
  self->n_lines = lines->len;
  self->n_steps = chb_transcript_find_step (wording.phrases, lines, self->step, &first, &end);
  chb_bout_sheet_set_step (self->sheet, self->step);
  chb_picture_view_show_until (self->picture, bout, end);
  gtk_widget_set_visible (self->turns, first < end);
  if (first < end)
    chb_label_take_text (self->turn, chb_line_describe (&wording, &g_array_index (lines, ChbLine, first)));
  else
    gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
  chb_map_bar_refresh (self->map_bar);
}

static void
show_forces (ChbBattlePage *self, const ChbEvent *battle, const ChbLiveBout *live)
{
  g_autofree gpointer setup = chb_battle_read_setup (battle, NULL);
  gboolean can_change = chb_battle_can_change (battle, NULL);

  chb_label_take_text (self->forces, chb_battle_system (battle)->setup.describe (setup));
  chb_act_button_set (self->setup_button, "act.set-up-battle", battle);
  chb_act_button_offer (self->place_button, "act.place-knight", battle,
                        chb_entrants_count (battle) < chb_battle_system (battle)->most_men);
  gtk_widget_set_visible (self->setup_button, can_change);
  gtk_widget_set_visible (self->place_button, can_change);
  chb_battle_list_knights (self->knights, battle, live);
}

/* A duel in play takes the whole page for its picture, unless the GM asks for its terms. */
static void
share_room (ChbBattlePage *self, const ChbBout *bout)
{
  gboolean is_in_play = bout && chb_bout_is_under_way (bout) && chb_bout_has_motion (bout);
  gboolean is_wide = is_in_play && !gtk_toggle_button_get_active (self->shows_terms);

  gtk_widget_set_visible (GTK_WIDGET (self->shows_terms), is_in_play);
  gtk_widget_set_visible (gtk_paned_get_start_child (self->paned), !is_wide);
  chb_bout_sheet_set_wide (self->sheet, is_wide);
}

static void
show_challenge (ChbBattlePage *self, const ChbEvent *challenge)
{
  ChbBout *bout = CHB_FIND (ChbBout, chb_page_campaign (self), self->bout);

  if (!bout || chb_parent (bout) != challenge)
    {
      turn_to (self, challenge, FALSE);
      bout = CHB_FIND (ChbBout, chb_page_campaign (self), self->bout);
    }
  gtk_widget_set_visible (self->turns, FALSE);
  chb_picture_view_show (self->picture, bout);
  chb_map_bar_refresh (self->map_bar);
  chb_challenge_panel_set_bout (self->challenge, bout);
  share_room (self, bout);
}

static void
chb_battle_page_refresh (ChbPage *page)
{
  ChbBattlePage *self = CHB_BATTLE_PAGE (page);
  g_autoptr (GPtrArray) battles = chb_apart_list (chb_page_campaign (page));
  g_autoptr (ChbLiveBout) live = NULL;
  const ChbEvent *battle;
  ChbBout *bout;
  guint position;

  gtk_stack_set_visible_child_name (self->screens, battles->len > 0 ? "battle" : "empty");
  if (battles->len == 0)
    {
      turn_to (self, NULL, FALSE);
      return;
    }
  battle = choose_battle (self, battles, &position);
  list_battles (self, battles, position);
  show_toolbar (self, battle);
  gtk_widget_set_visible (self->battle_part, chb_belongs_to_battle (battle));
  gtk_widget_set_visible (GTK_WIDGET (self->challenge_slot), chb_belongs_to_challenge (battle));
  if (chb_belongs_to_challenge (battle))
    {
      show_challenge (self, battle);
      return;
    }
  bout = chb_event_team_bout (battle);
  live = chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;

  share_room (self, NULL);
  show_turn (self, bout, live);
  show_forces (self, battle, live);
}

static void
on_battle_selected (ChbBattlePage *self)
{
  g_autoptr (GPtrArray) battles = self->is_filling ? NULL : chb_apart_list (chb_page_campaign (self));
  guint position = gtk_drop_down_get_selected (self->battles);

  if (battles && position < battles->len)
    {
      turn_to (self, battles->pdata[position], FALSE);
      chb_page_invalidate (self);
    }
}

static void
on_system_activated (ChbBattlePage *self, GtkListBoxRow *row)
{
  chb_ask_for_battle (self, chb_page_campaign (self), chb_battle_kinds[gtk_list_box_row_get_index (row)]);
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbBattlePage *self = CHB_BATTLE_PAGE (widget);
  int step = (self->step == LATEST ? self->n_steps - 1 : self->step) + g_variant_get_int32 (parameter);

  self->step = step >= self->n_steps - 1 ? LATEST : MAX (0, step);
  chb_page_invalidate (self);
}

static gboolean
chb_battle_page_show (ChbPage *page, gpointer record)
{
  ChbBattlePage *self = CHB_BATTLE_PAGE (page);
  const ChbBout *meeting =
      chb_kind (record) == CHB_KIND_BOUT && chb_belongs_to_challenge (record) ? record : NULL;

  if (!chb_is_held_apart (record))
    return FALSE;
  while (chb_kind (record) != CHB_KIND_TOURNAMENT)
    record = chb_parent (record);
  turn_to (self, CHB_FIRST_OF (ChbEvent, record), TRUE);
  if (meeting)
    {
      self->bout = chb_id (meeting);
      chb_bout_sheet_set_bout (self->sheet, meeting, TRUE);
    }
  chb_page_invalidate (page);
  return TRUE;
}

static void
chb_battle_page_start (ChbPage *page)
{
  ChbBattlePage *self = CHB_BATTLE_PAGE (page);

  self->sheet = chb_page_new (CHB_TYPE_BOUT_SHEET, chb_page_campaign (page));
  gtk_paned_set_end_child (self->paned, GTK_WIDGET (self->sheet));
  self->challenge = chb_page_new (CHB_TYPE_CHALLENGE_PANEL, chb_page_campaign (page));
  adw_bin_set_child (self->challenge_slot, GTK_WIDGET (self->challenge));
}

static ChbId
chb_battle_page_get_subject (ChbPage *page)
{
  const ChbBattlePage *self = CHB_BATTLE_PAGE (page);
  const ChbBout *bout = CHB_FIND (ChbBout, chb_page_campaign (page), self->bout);

  return bout && bout->record.parent == self->battle ? self->bout : self->battle;
}

static void
chb_battle_page_class_init (ChbBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_battle_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_battle_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_battle_page_show;
  CHB_PAGE_CLASS (klass)->get_subject = chb_battle_page_get_subject;
  g_type_ensure (CHB_TYPE_PICTURE_VIEW);
  g_type_ensure (CHB_TYPE_MAP_BAR);
  gtk_widget_class_install_action (widget_class, "field.step", "i", on_step);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("battle-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, screens);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, systems);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, knights);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, battles);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, status);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, turn);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, forces);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, turns);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, account_button);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, setup_button);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, place_button);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, referee_button);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, battle_part);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, challenge_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, shows_terms);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, picture);
  gtk_widget_class_bind_template_child (widget_class, ChbBattlePage, map_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_battle_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_system_activated);
}

static void
chb_battle_page_init (ChbBattlePage *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->status);
  chb_map_bar_attach (self->map_bar, self->picture);
  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    {
      AdwActionRow *row = chb_row_new (_ ((*kind)->system->title), _ ((*kind)->system->summary), NULL);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("list-add-symbolic"));
      gtk_list_box_append (self->systems, GTK_WIDGET (row));
    }
}

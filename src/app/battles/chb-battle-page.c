#include "app/battles/chb-battle-page.h"

#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/bout/chb-battle-parts.h"
#include "app/bout/chb-bout-sheet.h"
#include "app/bout/chb-map-bar.h"
#include "app/bout/chb-picture-view.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-live-bout.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"

#define LATEST (-1)

struct _ChbFieldPage
{
  ChbPage parent_instance;

  /* Template */
  GtkStack *screens;
  GtkListBox *systems, *knights;
  GtkDropDown *forays;
  GtkLabel *status, *turn, *forces;
  GtkWidget *turns, *account_button, *setup_button, *place_button;
  GtkMenuButton *menu;
  GtkPaned *paned;
  ChbPictureView *picture;
  ChbMapBar *map_bar;

  ChbBoutSheet *sheet;
  ChbId foray;
  int step, n_steps;
  guint n_lines;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ChbFieldPage, chb_field_page, CHB_TYPE_PAGE)

static void
turn_to (ChbFieldPage *self, const ChbEvent *foray, gboolean focus)
{
  self->foray = chb_id (foray);
  self->step = LATEST;
  chb_bout_sheet_set_bout (self->sheet, foray ? chb_foray_bout (foray) : NULL, focus);
}

/* The one in view if it is still there, or else the next to be fought, or else the last. */
static ChbEvent *
choose_foray (ChbFieldPage *self, const GPtrArray *forays, guint *position)
{
  *position = forays->len - 1;
  for (guint i = forays->len; i-- > 0;)
    if (chb_id (forays->pdata[i]) == self->foray)
      return forays->pdata[*position = i];
    else if (((const ChbEvent *) forays->pdata[i])->stage != CHB_STAGE_FINISHED)
      *position = i;
  turn_to (self, forays->pdata[*position], FALSE);
  return forays->pdata[*position];
}

static void
list_forays (ChbFieldPage *self, const GPtrArray *forays, guint chosen)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < forays->len; i++)
    gtk_string_list_take (titles, chb_story_event_title (forays->pdata[i]));
  self->is_filling = TRUE;
  chb_drop_down_offer (self->forays, titles);
  gtk_drop_down_set_selected (self->forays, chosen);
  self->is_filling = FALSE;
}

static void
show_toolbar (ChbFieldPage *self, const ChbEvent *foray)
{
  g_autofree char *date = chb_date_describe (chb_event_date (foray));
  g_autoptr (GMenu) menu = g_menu_new ();

  chb_label_take_text (self->status, g_strjoin (" · ", _ (chb_foray_system (foray)->title), date, NULL));
  chb_act_button_offer (self->account_button, "act.print-foray", foray, foray->stage == CHB_STAGE_FINISHED);
  chb_menu_add_act (menu, _ ("_Names and Commanders…"), "act.name-foray", foray);
  if (chb_foray_can_change (foray, NULL))
    {
      chb_menu_add_act (menu, _ ("_Move to Another Day…"), "act.move", CHB_FIRST_OF (ChbOccasion, foray));
      chb_menu_add_act (menu, _ ("_Call It Off"), "act.call-off", chb_parent (foray));
    }
  if (foray->stage != CHB_STAGE_FINISHED)
    chb_menu_add_act (
        menu, foray->automatic ? _ ("_Ask Player Characters Again") : _ ("Roll for _Player Characters Too"),
        "act.toggle-automatic", foray);
  chb_menu_button_offer (self->menu, menu);
}

static void
show_turn (ChbFieldPage *self, ChbBout *bout, const ChbSitting *sitting)
{
  g_autoptr (GArray) lines = sitting ? chb_sitting_lines (sitting) : chb_bout_lines (bout);
  ChbTeller teller = chb_teller_for_bout (bout);
  guint first, end;

  /* Anything new brings the view back to the present. */
  if (lines->len != self->n_lines)
    self->step = LATEST;
  self->n_lines = lines->len;
  self->n_steps = chb_story_find_step (teller.phrases, lines, self->step, &first, &end);
  chb_bout_sheet_set_step (self->sheet, self->step);
  chb_picture_view_show_until (self->picture, bout, end);
  gtk_widget_set_visible (self->turns, first < end);
  if (first < end)
    chb_label_take_text (self->turn, chb_story_text (&teller, &g_array_index (lines, ChbLine, first)));
  else
    gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
  chb_map_bar_refresh (self->map_bar);
}

static void
show_forces (ChbFieldPage *self, const ChbEvent *foray, const ChbSitting *sitting)
{
  g_autofree gpointer setup = chb_foray_read_setup (foray, NULL);
  gboolean can_change = chb_foray_can_change (foray, NULL);

  chb_label_take_text (self->forces, chb_foray_system (foray)->setup.describe (setup));
  chb_act_button_set (self->setup_button, "act.set-up-foray", foray);
  chb_act_button_offer (self->place_button, "act.place-knight", foray,
                        chb_entrants_count (foray) < chb_foray_system (foray)->most_men);
  gtk_widget_set_visible (self->setup_button, can_change);
  gtk_widget_set_visible (self->place_button, can_change);
  chb_foray_list_knights (self->knights, foray, sitting);
}

static void
chb_field_page_refresh (ChbPage *page)
{
  ChbFieldPage *self = CHB_FIELD_PAGE (page);
  g_autoptr (GPtrArray) forays = chb_forays_list (chb_page_campaign (page));
  g_autoptr (ChbSitting) sitting = NULL;
  const ChbEvent *foray;
  ChbBout *bout;
  guint position;

  gtk_stack_set_visible_child_name (self->screens, forays->len > 0 ? "foray" : "empty");
  if (forays->len == 0)
    {
      turn_to (self, NULL, FALSE);
      return;
    }
  foray = choose_foray (self, forays, &position);
  bout = chb_foray_bout (foray);
  sitting = chb_bout_is_under_way (bout) ? chb_sitting_resume (bout, NULL) : NULL;
  list_forays (self, forays, position);
  show_toolbar (self, foray);
  show_turn (self, bout, sitting);
  show_forces (self, foray, sitting);
}

static void
on_foray_selected (ChbFieldPage *self)
{
  g_autoptr (GPtrArray) forays = self->is_filling ? NULL : chb_forays_list (chb_page_campaign (self));
  guint position = gtk_drop_down_get_selected (self->forays);

  if (forays && position < forays->len)
    {
      turn_to (self, forays->pdata[position], FALSE);
      chb_page_invalidate (self);
    }
}

static void
on_system_activated (ChbFieldPage *self, GtkListBoxRow *row)
{
  chb_ask_for_foray (self, chb_page_campaign (self), chb_field_kinds[gtk_list_box_row_get_index (row)]);
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbFieldPage *self = CHB_FIELD_PAGE (widget);
  int step = (self->step == LATEST ? self->n_steps - 1 : self->step) + g_variant_get_int32 (parameter);

  self->step = step >= self->n_steps - 1 ? LATEST : MAX (0, step);
  chb_page_invalidate (self);
}

static gboolean
chb_field_page_show (ChbPage *page, gpointer record)
{
  if (!chb_is_afield (record))
    return FALSE;
  while (chb_kind (record) != CHB_KIND_TOURNAMENT)
    record = chb_parent (record);
  turn_to (CHB_FIELD_PAGE (page), CHB_FIRST_OF (ChbEvent, record), TRUE);
  chb_page_invalidate (page);
  return TRUE;
}

static void
chb_field_page_start (ChbPage *page)
{
  ChbFieldPage *self = CHB_FIELD_PAGE (page);

  self->sheet = chb_page_new (CHB_TYPE_BOUT_SHEET, chb_page_campaign (page));
  gtk_paned_set_end_child (self->paned, GTK_WIDGET (self->sheet));
}

static void
chb_field_page_class_init (ChbFieldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_field_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_field_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_field_page_show;
  g_type_ensure (CHB_TYPE_PICTURE_VIEW);
  g_type_ensure (CHB_TYPE_MAP_BAR);
  gtk_widget_class_install_action (widget_class, "field.step", "i", on_step);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("field-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, screens);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, systems);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, knights);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, forays);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, status);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, turn);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, forces);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, turns);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, account_button);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, setup_button);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, place_button);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, picture);
  gtk_widget_class_bind_template_child (widget_class, ChbFieldPage, map_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_foray_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_system_activated);
}

static void
chb_field_page_init (ChbFieldPage *self)
{
  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->status);
  chb_map_bar_attach (self->map_bar, self->picture);
  for (const ChbEventKind *const *kind = chb_field_kinds; *kind; kind++)
    {
      AdwActionRow *row = chb_row_new (_ ((*kind)->system->title), _ ((*kind)->system->summary), NULL);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("list-add-symbolic"));
      gtk_list_box_append (self->systems, GTK_WIDGET (row));
    }
}

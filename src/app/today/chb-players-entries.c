#include "app/today/chb-players-entries.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "app/widgets/chb-ui.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-edits.h"
#include "play/tournament/chb-registration.h"
#include "play/tournament/chb-sign-up.h"

#define SHEET_WIDTH 960

typedef struct
{
  ChbId person, event;
  GtkCheckButton *check;
  GtkWidget *warning;
} Choice;

typedef struct
{
  ChbCampaign *campaign;
  ChbId tournament;
  ChbId next; /* the event that waits for the sheet, if one does */
  ChbResumption then;
  GArray *choices; /* a person's stand together */
  GtkBox *reasons;
  guint refresh;
} Sheet;

static Sheet *
sheet_of (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "sheet");
}

static void
free_sheet (gpointer data)
{
  Sheet *self = data;

  g_clear_handle_id (&self->refresh, g_source_remove);
  g_array_unref (self->choices);
  g_free (self);
}

static ChbTournament *
tournament_of (const Sheet *self)
{
  return CHB_FIND (ChbTournament, self->campaign, self->tournament);
}

static gboolean
is_listed (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && chb_viewer_knows_as_player (chb_screen_viewer (person), person);
}

/* The disguised are not on the sheet while secrets are hidden, and play must not stop to say so. One who
 * cannot be entered stops it again. */
static gboolean
sign_up_the_unlisted (ChbEvent *next)
{
  gboolean all = TRUE;

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (next))
    if (!is_listed (person) && chb_event_waits_for (next, person))
      all &= chb_sign_up_unasked (next, person, NULL);
  return all;
}

static gboolean
enter_all (const Sheet *self, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, _ ("Sign-Up Sheet"));
  g_autoptr (GPtrArray) events = g_ptr_array_new ();

  for (guint i = 0; i < self->choices->len; i++)
    {
      const Choice *choice = &g_array_index (self->choices, Choice, i);

      if (gtk_check_button_get_active (choice->check))
        g_ptr_array_add (events, chb_campaign_find (self->campaign, choice->event));
      if (i + 1 < self->choices->len && choice[1].person == choice->person)
        continue;
      if (!chb_choose_events (tournament_of (self), CHB_FIND (ChbKnight, self->campaign, choice->person),
                              events, error))
        return FALSE;
      g_ptr_array_set_size (events, 0);
    }
  return chb_change_commit (change);
}

static gboolean
apply (ChbForm *form, gpointer tournament, const ChbValue *values, GError **error)
{
  const Sheet *self = sheet_of (form);

  if (!enter_all (self, error))
    return FALSE;
  /* Whatever opens next must have the keyboard. */
  gtk_widget_hide (GTK_WIDGET (form));
  if (self->then.run)
    self->then.run (chb_main_window_of (form), chb_campaign_find (self->campaign, self->then.record),
                    self->then.argument);
  return TRUE;
}

static ChbKnight *
person_of (GtkWidget *button)
{
  return CHB_FIND (ChbKnight, sheet_of (button)->campaign,
                   GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "person")));
}

static guint
refusals_of (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "refusals"));
}

static void
on_mend (GtkWidget *button)
{
  g_autoptr (GError) error = NULL;

  chb_sign_up_mend (person_of (button), refusals_of (button), &error);
  chb_form_refuse (CHB_FORM (gtk_widget_get_root (button)), error);
}

static void
on_waive (GtkWidget *button)
{
  ChbTournament *tournament = tournament_of (sheet_of (button));
  g_autoptr (GError) error = NULL;

  chb_waive (tournament, person_of (button),
             chb_entry_waivers (tournament, person_of (button)) | refusals_of (button), &error);
  chb_form_refuse (CHB_FORM (gtk_widget_get_root (button)), error);
}

static void
on_borrow (GtkWidget *button)
{
  gtk_widget_activate_action (chb_main_window_of (button), "act.borrow", "u", chb_id (person_of (button)));
}

static void
on_shop (GtkWidget *button)
{
  gtk_widget_activate_action (chb_main_window_of (button), "act.buy", "u", chb_id (person_of (button)));
}

static GtkWidget *
button_new (const char *label, void (*run) (GtkWidget *button), const ChbKnight *person, guint refusals)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data (G_OBJECT (button), "person", GUINT_TO_POINTER (chb_id (person)));
  g_object_set_data (G_OBJECT (button), "refusals", GUINT_TO_POINTER (refusals));
  g_signal_connect (button, "clicked", G_CALLBACK (run), NULL);
  return button;
}

/* Only a purchase shows nothing that is the GM's to see or to rule on. */
static GtkWidget *
obstacle_row_new (const ChbKnight *person, const ChbObstacle *obstacle)
{
  gboolean is_gm = chb_viewer_sees_secrets (chb_screen_viewer (person));
  guint bit = CHB_BIT (obstacle->refusal);
  /* Translators: a list of events, and a sentence of advice */
  g_autofree char *detail = g_strdup_printf (_ ("Refused for %s. %s"), obstacle->events, obstacle->advice);
  g_autofree char *cost = chb_money_describe (obstacle->cost);
  g_autofree char *buy = g_strdup_printf (_ ("Buy for %s"), cost);
  AdwActionRow *row = chb_row_new (chb_terms_label (chb_refusals, obstacle->refusal), detail, NULL);

  if (obstacle->remedy == CHB_REMEDY_MEND && chb_refusals_for_sale (bit))
    chb_row_add_suffix (row, button_new (buy, on_mend, person, bit));
  else if (is_gm && obstacle->remedy == CHB_REMEDY_MEND)
    chb_row_add_suffix (
        row, button_new (obstacle->refusal == CHB_REFUSAL_PROOF ? _ ("Accept a Proof") : _ ("Stow Them"),
                         on_mend, person, bit));
  else if (is_gm && obstacle->remedy == CHB_REMEDY_BORROW)
    chb_row_add_suffix (row, button_new (_ ("Borrow…"), on_borrow, person, bit));
  else if (is_gm && obstacle->remedy == CHB_REMEDY_SHOP)
    chb_row_add_suffix (row, button_new (_ ("Buy…"), on_shop, person, bit));
  if (is_gm && !(bit & CHB_NEVER_WAIVED))
    chb_row_add_suffix (row, button_new (_ ("Waive"), on_waive, person, bit));
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return GTK_WIDGET (row);
}

static void
add_reasons (const Sheet *self, const ChbKnight *person)
{
  g_autoptr (GArray) obstacles = chb_sign_up_obstacles (tournament_of (self), person);
  GtkWidget *heading;
  GtkListBox *list;

  if (obstacles->len == 0)
    return;
  heading = chb_label_new (chb_shown_name (person), "heading");
  list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_set_margin_top (heading, 8);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (guint i = 0; i < obstacles->len; i++)
    gtk_list_box_append (list, obstacle_row_new (person, &g_array_index (obstacles, ChbObstacle, i)));
  gtk_box_append (self->reasons, heading);
  gtk_box_append (self->reasons, GTK_WIDGET (list));
}

/* A main event is ticked as soon as its last refusal is mended. */
static void
show_choice (const Sheet *self, const Choice *choice)
{
  const ChbEvent *event = CHB_FIND (ChbEvent, self->campaign, choice->event);
  const ChbKnight *person = CHB_FIND (ChbKnight, self->campaign, choice->person);
  guint refusals = chb_entrant_find (event, person) ? 0 : chb_refusals_for_event (event, person);
  g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");

  if (refusals || gtk_widget_get_visible (choice->warning))
    gtk_check_button_set_active (choice->check, !refusals && chb_event_kind (event)->is_main);
  gtk_widget_set_visible (GTK_WIDGET (choice->check), refusals == 0);
  gtk_widget_set_visible (choice->warning, refusals != 0);
  gtk_widget_set_tooltip_text (choice->warning, reasons);
  chb_set_accessible_name (choice->warning, reasons);
}

static void
refresh (gpointer data)
{
  Sheet *self = data;

  self->refresh = 0;
  chb_box_clear (self->reasons);
  for (guint i = 0; i < self->choices->len; i++)
    {
      const Choice *choice = &g_array_index (self->choices, Choice, i);

      show_choice (self, choice);
      if (i == 0 || choice[-1].person != choice->person)
        add_reasons (self, CHB_FIND (ChbKnight, self->campaign, choice->person));
    }
}

static void
on_changed (ChbForm *form)
{
  Sheet *self = sheet_of (form);

  if (!self->refresh && gtk_widget_get_visible (GTK_WIDGET (form)))
    self->refresh = g_idle_add_once (refresh, self);
}

static void
on_unmapped (ChbForm *form)
{
  g_clear_handle_id (&sheet_of (form)->refresh, g_source_remove);
}

static GtkWidget *
name_cell_new (const ChbTournament *tournament, const ChbKnight *person)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, "width-request", 130, NULL);
  GtkWidget *name = chb_label_new (chb_shown_name (person), "heading");
  g_autofree char *sum = chb_money_describe (chb_fee_due (tournament, person));
  g_autofree char *fee = g_strdup_printf (_ ("Fee on entering: %s"), sum);

  gtk_label_set_max_width_chars (GTK_LABEL (name), 20);
  gtk_box_append (GTK_BOX (box), name);
  if (chb_fee_due (tournament, person) > 0)
    gtk_box_append (GTK_BOX (box), chb_label_new (fee, "caption dim-label"));
  return box;
}

static void
on_rolling_chosen (GtkWidget *drop_down)
{
  ChbKnight *person = person_of (drop_down);

  chb_edit (person, chb_record_field (person, &person->rolls),
            chb_rollings[gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down))].key, NULL);
}

static GtkWidget *
rolling_cell_new (const ChbKnight *person)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), chb_shown_name (person), _ ("The player rolls"));
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (const ChbTerm *term = chb_rollings; term->key; term++)
    gtk_string_list_append (labels, _ (term->label));
  drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_object_set (drop_down, "selected", person->rolls, "valign", GTK_ALIGN_CENTER, NULL);
  chb_set_accessible_name (drop_down, name);
  g_object_set_data (G_OBJECT (drop_down), "person", GUINT_TO_POINTER (chb_id (person)));
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (on_rolling_chosen), NULL);
  return drop_down;
}

static void
add_title (GtkGrid *grid, int column, const char *text, gboolean is_next)
{
  GtkWidget *title = chb_label_new (text, is_next ? "caption-heading accent" : "caption-heading");

  g_object_set (title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 9, "hexpand", TRUE,
                "valign", GTK_ALIGN_END, NULL);
  gtk_grid_attach (grid, title, column, 0, 1, 1);
}

static void
add_choice (Sheet *self, GtkGrid *grid, const ChbKnight *person, const ChbEvent *event, int column, int row)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), chb_shown_name (person), chb_event_title (event));
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  Choice choice = { chb_id (person), chb_id (event),
                    g_object_new (GTK_TYPE_CHECK_BUTTON, "active", chb_entrant_find (event, person) != NULL,
                                  "tooltip-text", name, NULL),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "action-unavailable-symbolic", "visible",
                                  FALSE, "height-request", 28, NULL) };

  gtk_widget_add_css_class (choice.warning, "warning");
  chb_set_accessible_name (choice.check, name);
  gtk_box_append (GTK_BOX (cell), GTK_WIDGET (choice.check));
  gtk_box_append (GTK_BOX (cell), choice.warning);
  gtk_grid_attach (grid, cell, column, row, 1, 1);
  g_array_append_val (self->choices, choice);
}

static GtkWidget *
grid_new (Sheet *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
  int column = 0, row = 0;

  gtk_widget_set_css_classes (GTK_WIDGET (grid), (const char *[]){ "card", "padded", NULL });
  CHB_FOREACH_OF (ChbEvent, event, tournament_of (self))
    if (chb_event_takes_entries (event))
      add_title (grid, ++column, chb_event_title (event), chb_id (event) == self->next);
  add_title (grid, ++column, _ ("The player rolls"), FALSE);
  CHB_FOREACH (ChbKnight, person, self->campaign)
    if (is_listed (person))
      {
        gtk_grid_attach (grid, name_cell_new (tournament_of (self), person), column = 0, ++row, 1, 1);
        CHB_FOREACH_OF (ChbEvent, event, tournament_of (self))
          if (chb_event_takes_entries (event))
            add_choice (self, grid, person, event, ++column, row);
        gtk_grid_attach (grid, rolling_cell_new (person), ++column, row, 1, 1);
      }
  return GTK_WIDGET (grid);
}

static void
present (GtkWidget *window, ChbTournament *tournament, const ChbEvent *next, ChbResumption then)
{
  ChbForm *form =
      chb_form_new (window, _ ("Sign-Up Sheet"), next ? _ ("_Go On") : _ ("_Sign Up"), apply, tournament);
  Sheet *self = g_new0 (Sheet, 1);
  g_autofree char *description =
      next ? g_strdup_printf (_ ("Next: %s. Ask each player what to enter."), chb_event_title (next)) : NULL;
  GtkWidget *grid;

  *self = (Sheet){ chb_campaign_of (tournament),
                   chb_id (tournament),
                   chb_id (next),
                   then,
                   g_array_new (FALSE, FALSE, sizeof (Choice)),
                   GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6)) };
  g_object_set_data_full (G_OBJECT (form), "sheet", self, free_sheet);
  grid = grid_new (self);
  gtk_widget_set_visible (grid, self->choices->len > 0);
  chb_form_set_description (form, self->choices->len == 0
                                      ? _ ("No player character has an event left to enter.")
                                  : next ? description
                                         : _ ("Ask each player what to enter."));
  chb_form_add_widget (form, grid);
  chb_form_add_widget (form, GTK_WIDGET (self->reasons));
  refresh (self);
  if (self->choices->len > 0)
    gtk_window_set_default_size (GTK_WINDOW (form), SHEET_WIDTH, -1);
  g_signal_connect_object (self->campaign, "changed", G_CALLBACK (on_changed), form, G_CONNECT_SWAPPED);
  g_signal_connect (form, "unmap", G_CALLBACK (on_unmapped), NULL);
  chb_form_present (form);
}

void
chb_show_sign_up_sheet (GtkWidget *window, gpointer tournament)
{
  g_autoptr (GError) error = NULL;

  chb_tournament_check_open (tournament, &error);
  if (chb_went_well (window, error))
    present (window, tournament, NULL, (ChbResumption){ 0 });
}

void
chb_ask_for_players_entries (gpointer widget, ChbEvent *event, ChbResumption then)
{
  GtkWidget *window = chb_main_window_of (widget);

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    if (is_listed (person) && chb_event_waits_for (event, person))
      {
        chb_show (window, event);
        present (window, chb_parent (event), event, then);
        return;
      }
  if (sign_up_the_unlisted (event))
    then.run (window, chb_campaign_find (chb_campaign_of (event), then.record), then.argument);
  else
    chb_toast (window, _ ("The GM has something to settle. Show secrets to go on."));
}

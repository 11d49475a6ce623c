#include "app/tournament/chb-entries-view.h"

#include <glib/gi18n.h>

#include "app/bout/chb-melee-acts.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-news-list.h"
#include "base/chb-text.h"
#include "play/bouts/chb-event-format.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-exchequer.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-registration.h"

typedef enum
{
  SHOW_EXCEPTIONS,
  SHOW_ENTERED,
  SHOW_NOT_ENTERED,
  SHOW_EVERYONE
} Showing;

struct _ChbEntriesView
{
  ChbPage parent_instance;

  GtkPaned *paned;
  GtkDropDown *showing;
  GtkBox *inspection;
  GtkWidget *sign_up;

  ChbRecordView *view;
  ChbId event;
  ChbId in_hand; /* the chosen person stays listed while the GM mends his case */
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (ChbEntriesView, chb_entries_view, CHB_TYPE_PAGE)

static ChbEvent *
event_of (gpointer self)
{
  return CHB_FIND (ChbEvent, chb_page_campaign (self), CHB_ENTRIES_VIEW (self)->event);
}

static ChbKnight *
person_of (ChbEntriesView *self)
{
  return event_of (self) ? chb_record_view_get_selected (self->view) : NULL;
}

/* Someone whose refusal has been mended is still an exception until he is entered. */
static gboolean
is_exception (const ChbEvent *event, const ChbKnight *person)
{
  if (!chb_viewer_knows (chb_screen_viewer (person), person))
    return FALSE;
  return chb_exception_for_event (event, person) != 0
         || (person->player && person->state == CHB_STATE_ACTIVE && !chb_knight_is_onlooker (person)
             && !chb_entrant_find (event, person));
}

static gboolean
shows (gpointer person, gpointer view)
{
  ChbEntriesView *self = view;
  const ChbEvent *event = event_of (self);
  Showing showing = (Showing) gtk_drop_down_get_selected (self->showing);

  if (!event || (chb_knight_is_onlooker (person) && !chb_entrant_find (event, person)))
    return FALSE;
  if (showing == SHOW_EVERYONE
      || (chb_id (person) == self->in_hand && chb_viewer_knows (chb_screen_viewer (person), person)))
    return TRUE;
  return showing == SHOW_EXCEPTIONS ? is_exception (event, person)
                                    : (showing == SHOW_ENTERED) == (chb_entrant_find (event, person) != NULL);
}

CHB_NUMBER_CELL (fee_cell, const ChbKnight *person,
                 event_of (context->data)
                     ? chb_exchequer_fees_from (chb_parent (event_of (context->data)), person)
                     : 0)

static char *
describe_entrant (const ChbEntrant *entrant)
{
  const char *team = chb_terms_label (chb_teams, entrant->team);

  if (chb_entrant_person (entrant)->state != CHB_STATE_ACTIVE
      && !((const ChbTournament *) chb_parent (chb_parent (entrant)))->closed)
    return g_strdup (chb_terms_label (chb_states, chb_entrant_person (entrant)->state));
  if (entrant->team == CHB_TEAM_NONE || entrant->standing != CHB_STANDING_ENTERED)
    return g_strdup (chb_terms_label (chb_standings, entrant->standing));
  return entrant->captor ? g_strdup_printf (_ ("%s; taken by %s"), team,
                                            chb_shown_name_of (chb_campaign_of (entrant), entrant->captor))
                         : g_strdup (team);
}

static char *
status_cell (gconstpointer person, const ChbListContext *context)
{
  const ChbEvent *event = event_of (context->data);
  const ChbEntrant *entrant = event ? chb_entrant_find (event, person) : NULL;
  guint refusals = event && !entrant ? chb_refusals_for_event (event, person) : 0;

  if (entrant)
    return describe_entrant (entrant);
  if (!chb_viewer_knows (context->viewer, person))
    return g_strdup ("");
  if (refusals)
    return chb_terms_join_labels (chb_refusals, refusals, ". ");
  return g_strdup (event && chb_event_kind (event)->stays_out
                           && !chb_event_kind (event)->appeals_to (event, person)
                       ? _ (chb_event_kind (event)->stays_out)
                       : _ ("May enter"));
}

static const ChbListColumn columns[] = {
  { N_ ("Fee Paid"), 6, .number = fee_cell, .type = CHB_FIELD_MONEY, .is_seen = chb_person_is_known },
  { N_ ("Standing"), 0, status_cell, CHB_PUBLIC },
  { 0 },
};

static const ChbViewSpec spec = {
  columns,         shows, chb_knight_search_text, .list = &chb_people_list, .keys = "person standing",
  .sort_column = 1
};

static void
on_waiver_toggled (GtkCheckButton *button, ChbEntriesView *self)
{
  ChbTournament *tournament = chb_parent (event_of (self));
  guint bit = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "refusal"));
  g_autoptr (GError) error = NULL;

  chb_waive (tournament, person_of (self), chb_entry_waivers (tournament, person_of (self)) ^ bit, &error);
  chb_went_well (self, error);
  chb_page_invalidate (self);
}

static void
on_enter (ChbEntriesView *self)
{
  g_autoptr (GError) error = NULL;

  if (chb_enter (event_of (self), person_of (self), &error)
      && chb_bouts_first_of (event_of (self), person_of (self)))
    {
      g_autofree char *pairing =
          chb_describe_bout (chb_screen_viewer (chb_bouts_first_of (event_of (self), person_of (self))),
                             chb_bouts_first_of (event_of (self), person_of (self)));

      chb_toast_done (self, pairing);
    }
  chb_went_well (self, error);
}

static void
on_strike_off (ChbEntriesView *self)
{
  g_autoptr (GError) error = NULL;

  chb_strike_off (event_of (self), person_of (self), &error);
  chb_went_well (self, error);
}

static void
on_buy (ChbEntriesView *self)
{
  g_autoptr (GError) error = NULL;

  chb_buy_what_is_missing (person_of (self), chb_refusals_for_event (event_of (self), person_of (self)), NULL,
                           &error);
  chb_went_well (self, error);
}

static GtkWidget *
add_button (ChbEntriesView *self, const char *label, GCallback callback)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", callback, self);
  gtk_box_append (self->inspection, button);
  return button;
}

static void
list_refusals (ChbEntriesView *self, guint refusals, guint waived)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (int i = 0; chb_refusals[i].key; i++)
    if ((refusals | waived) & CHB_BIT (i))
      {
        AdwActionRow *row =
            chb_row_new (_ (chb_refusals[i].label),
                         CHB_BIT (i) & CHB_NEVER_WAIVED ? _ ("This cannot be waived") : NULL, NULL);

        if (!(CHB_BIT (i) & CHB_NEVER_WAIVED))
          {
            GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Waive"), "active",
                                             (waived & CHB_BIT (i)) != 0, NULL);

            g_object_set_data (G_OBJECT (check), "refusal", GUINT_TO_POINTER (CHB_BIT (i)));
            g_signal_connect (check, "toggled", G_CALLBACK (on_waiver_toggled), self);
            chb_row_add_suffix (row, check);
          }
        gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
      }
  gtk_box_append (self->inspection, list);
}

static void
offer_remedies (ChbEntriesView *self, const ChbKnight *person, guint refusals)
{
  if (chb_refusals_for_sale (refusals))
    {
      g_autofree char *cost = chb_money_describe (chb_cost_of_mending (person, refusals));
      g_autofree char *label = g_strdup_printf (_ ("Buy What Is Missing for %s"), cost);

      add_button (self, label, G_CALLBACK (on_buy));
    }
  if (chb_refusals_for_sale (refusals) || (refusals & CHB_BIT (CHB_REFUSAL_FEE)))
    gtk_box_append (self->inspection, chb_act_button_new (_ ("Borrow…"), "act.borrow", person));
}

static void
show_welcome (ChbEntriesView *self, const ChbEntry *entry)
{
  g_autofree char *favour = NULL;
  GtkListBox *list;
  AdwActionRow *row;

  if (!entry || !entry->admitted)
    return;
  favour = *entry->favour ? g_strdup_printf (_ ("Wears the favour of %s"), chb_text_isolate (entry->favour))
                          : NULL;
  list = chb_boxed_list_new ("");
  row = chb_row_new (chb_terms_label (chb_lodgings, entry->lodging), favour, entry);
  chb_act_button_set (row, "act.edit", entry);
  gtk_list_box_append (list, GTK_WIDGET (row));
  gtk_box_append (self->inspection, GTK_WIDGET (list));
}

static void
show_inspection (ChbEntriesView *self, const ChbEvent *event, const ChbKnight *person)
{
  const ChbTournament *tournament = chb_parent (event);
  const ChbEntrant *entrant = chb_entrant_find (event, person);
  guint refusals = entrant ? 0 : chb_refusals_for_event (event, person);
  g_autofree char *purse = chb_money_describe (chb_knight_balance (person));
  g_autofree char *due = chb_money_describe (chb_fee_due (tournament, person));
  g_autofree char *money = chb_fee_due (tournament, person) > 0
                               ? g_strdup_printf (_ ("Has %s, and owes a fee of %s."), purse, due)
                               : g_strdup_printf (_ ("Has %s, and owes no fee."), purse);
  g_autofree char *alias = g_strdup_printf (_ ("Known to the players as %s."),
                                            chb_text_isolate (chb_entry_public_name (tournament, person)));

  gtk_box_append (self->inspection,
                  chb_markup_label_new (chb_link (chb_id (person), chb_shown_name (person)), "title-3"));
  gtk_box_append (self->inspection, chb_label_new (money, "dim-label"));
  if (chb_entry_public_name (tournament, person) != person->name)
    gtk_box_append (self->inspection, chb_label_new (alias, "dim-label"));
  show_welcome (self, chb_entry_find (tournament, person));
  gtk_box_append (self->inspection,
                  chb_label_new (entrant && person->state == CHB_STATE_DEAD
                                     ? chb_terms_label (chb_states, person->state)
                                 : entrant  ? chb_terms_label (chb_standings, entrant->standing)
                                 : refusals ? _ ("Refused")
                                            : _ ("Passes inspection"),
                                 "heading"));
  if (refusals | chb_entry_waivers (tournament, person))
    list_refusals (self, refusals, chb_entry_waivers (tournament, person));
  if (tournament->closed)
    return;

  offer_remedies (self, person, refusals);
  if (entrant && entrant->team != CHB_TEAM_NONE)
    chb_melee_offer_acts (self->inspection, entrant);
  if (!entrant)
    {
      GtkWidget *enter = add_button (self,
                                     event->stage == CHB_STAGE_OPEN || !chb_event_is_knockout (event)
                                         ? _ ("Enter")
                                         : _ ("Enter in Place of a Bye"),
                                     G_CALLBACK (on_enter));

      gtk_widget_set_sensitive (enter, refusals == 0);
      chb_set_class (enter, "suggested-action", refusals == 0);
    }
  else if (event->stage == CHB_STAGE_OPEN)
    add_button (self, _ ("Strike Off"), G_CALLBACK (on_strike_off));
  else if (entrant->standing != CHB_STANDING_ENTERED)
    gtk_box_append (self->inspection, chb_act_button_new (_ ("Reinstate"), "act.reinstate", entrant));
  else
    {
      if (entrant->place == 0 && event->stage != CHB_STAGE_FINISHED)
        gtk_box_append (self->inspection, chb_act_button_new (_ ("Withdraw"), "act.withdraw", entrant));
      gtk_box_append (self->inspection,
                      chb_act_button_new (entrant->team != CHB_TEAM_NONE ? _ ("Send Off") : _ ("Disqualify"),
                                          "act.disqualify", entrant));
    }
}

static void
on_selected (ChbEntriesView *self)
{
  if (!self->is_refreshing)
    chb_page_invalidate (self);
}

static void
on_showing_changed (ChbEntriesView *self)
{
  self->in_hand = 0;
  chb_page_invalidate (self);
}

static void
chb_entries_view_refresh (ChbPage *page)
{
  ChbEntriesView *self = CHB_ENTRIES_VIEW (page);
  gboolean exceptions = gtk_drop_down_get_selected (self->showing) == SHOW_EXCEPTIONS;
  gboolean inspects;

  if (chb_campaign_count (chb_page_campaign (page), CHB_KIND_KNIGHT) == 0)
    chb_record_view_set_empty (self->view, _ ("Nobody Yet"), _ ("Bring in your knights on the Roster page"));
  else
    chb_record_view_set_empty (self->view, exceptions ? _ ("No Exceptions") : _ ("Nobody"),
                               exceptions ? _ ("Everyone who wants to enter passes inspection")
                                          : _ ("Collecting the fees enters everyone who passes inspection"));
  if (event_of (self))
    chb_act_button_set (self->sign_up, "act.sign-up", chb_parent (event_of (self)));
  gtk_widget_set_visible (self->sign_up, event_of (self) && chb_event_takes_entries (event_of (self)));
  self->is_refreshing = TRUE;
  chb_record_view_refresh (self->view);
  self->is_refreshing = FALSE;
  self->in_hand = chb_id (person_of (self));
  chb_box_clear (self->inspection);
  /* Waivers are rulings. */
  inspects = person_of (self) && chb_viewer_sees_secrets (chb_screen_viewer (person_of (self)));
  gtk_widget_set_visible (gtk_paned_get_end_child (self->paned), inspects);
  if (inspects)
    show_inspection (self, event_of (self), person_of (self));
}

static void
chb_entries_view_start (ChbPage *page)
{
  ChbEntriesView *self = CHB_ENTRIES_VIEW (page);

  self->view = chb_record_view_new (
      chb_page_campaign (self), chb_campaign_list (chb_page_campaign (page), CHB_KIND_KNIGHT), &spec, self);
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->showing));
  self->sign_up = gtk_button_new_with_label (_ ("Sign-Up…"));
  gtk_widget_set_tooltip_text (self->sign_up, _ ("Enter the Player Characters in Their Events"));
  chb_record_view_add_tool (self->view, self->sign_up);
  gtk_paned_set_start_child (self->paned, GTK_WIDGET (self->view));
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_entries_view_class_init (ChbEntriesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_entries_view_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_entries_view_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("entries-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbEntriesView, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbEntriesView, showing);
  gtk_widget_class_bind_template_child (widget_class, ChbEntriesView, inspection);
  gtk_widget_class_bind_template_callback (widget_class, on_showing_changed);
}

static void
chb_entries_view_init (ChbEntriesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chb_entries_view_set_event (ChbEntriesView *self, gconstpointer event)
{
  if (self->event == chb_id (event))
    return;
  self->event = chb_id (event);
  chb_entries_view_review (self);
}

void
chb_entries_view_review (ChbEntriesView *self)
{
  const ChbEvent *event = event_of (self);
  Showing showing = chb_entrants_count (event) > 0 ? SHOW_ENTERED : SHOW_EVERYONE;

  CHB_FOREACH (ChbKnight, person, chb_page_campaign (self))
    if (showing == SHOW_ENTERED && event->stage == CHB_STAGE_OPEN && is_exception (event, person))
      showing = SHOW_EXCEPTIONS;
  chb_record_view_clear_search (self->view);
  gtk_drop_down_set_selected (self->showing, showing);
  on_showing_changed (self);
}

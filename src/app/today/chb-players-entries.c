#include "app/today/chb-players-entries.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "app/widgets/chb-ui.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-registration.h"

typedef struct
{
  ChbId person, event;
  GtkCheckButton *check;
} Choice;

/* A person's choices stand together. */
static GArray *
choices_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "choices");
}

static gboolean
enter_all (ChbTournament *tournament, const GArray *choices, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (tournament);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Players’ Entries"));
  g_autoptr (GPtrArray) events = g_ptr_array_new ();

  for (guint i = 0; i < choices->len; i++)
    {
      const Choice *choice = &g_array_index (choices, Choice, i);

      if (gtk_check_button_get_active (choice->check))
        g_ptr_array_add (events, chb_campaign_find (campaign, choice->event));
      if (i + 1 < choices->len && choice[1].person == choice->person)
        continue;
      if (!chb_choose_events (tournament, CHB_FIND (ChbKnight, campaign, choice->person), events, error))
        return FALSE;
      g_ptr_array_set_size (events, 0);
    }
  return chb_change_commit (change);
}

static gboolean
apply (ChbForm *form, gpointer event, const ChbValue *values, GError **error)
{
  const ChbResumption *then = g_object_get_data (G_OBJECT (form), "then");

  if (!enter_all (chb_parent (event), choices_of (form), error))
    return FALSE;
  /* Whatever opens next must have the keyboard. */
  gtk_widget_hide (GTK_WIDGET (form));
  then->run (chb_main_window_of (form), chb_campaign_find (chb_campaign_of (event), then->record),
             then->argument);
  return TRUE;
}

/* Only for the events that he would be in unasked. The others have theirs as tooltips. */
static void
add_reasons (GtkBox *box, const ChbEvent *event, const char *reasons)
{
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), chb_event_title (event), reasons);

  if (*reasons && chb_event_kind (event)->is_main)
    gtk_box_append (box, chb_label_new (text, "warning"));
}

static void
add_fee (GtkBox *box, ChbMoney fee)
{
  g_autofree char *sum = chb_money_describe (fee);
  g_autofree char *text = g_strdup_printf (_ ("Entering anything costs the tournament’s fee of %s."), sum);

  if (fee > 0)
    gtk_box_append (box, chb_label_new (text, "dim-label"));
}

static void
add_person (ChbForm *form, const ChbTournament *tournament, const ChbKnight *person)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6),
            *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  int count = 0;

  gtk_box_append (GTK_BOX (box), chb_label_new (chb_shown_name (person), "heading"));
  add_fee (GTK_BOX (box), chb_fee_due (tournament, person));
  gtk_box_append (GTK_BOX (box), grid);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (chb_event_is_open_to (event, person))
      {
        gboolean is_entered = chb_entrant_find (event, person) != NULL;
        guint refusals = is_entered ? 0 : chb_refusals_for_event (event, person);
        g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");
        g_autofree char *name =
            g_strdup_printf (_ ("%s: %s"), chb_shown_name (person), chb_event_title (event));
        Choice choice = { chb_id (person), chb_id (event),
                          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", chb_event_title (event), "active",
                                        is_entered, "sensitive", refusals == 0, NULL) };

        chb_set_accessible_name (choice.check, name);
        gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (choice.check), count % 2, count / 2, 1, 1);
        count++;
        g_array_append_val (choices_of (form), choice);
        gtk_widget_set_tooltip_text (GTK_WIDGET (choice.check), reasons);
        add_reasons (GTK_BOX (box), event, reasons);
      }
  if (count > 0)
    chb_form_add_widget (form, box);
  else
    g_object_unref (g_object_ref_sink (box));
}

static gboolean
is_listed (const ChbTournament *tournament, const ChbKnight *person)
{
  return chb_viewer_knows_as_player (chb_screen_viewer (person), person)
         && !chb_has_chosen_events (tournament, person);
}

void
chb_ask_for_players_entries (gpointer widget, ChbEvent *event, ChbResumption then)
{
  gboolean has_anyone = FALSE;
  g_autofree char *description = NULL;
  ChbForm *form;

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    has_anyone |= is_listed (chb_parent (event), person) && chb_event_waits_for (event, person);
  if (!has_anyone)
    {
      chb_toast (widget, _ ("The GM has something to settle. Show secrets to go on."));
      return;
    }
  description = g_strdup_printf (
      _ ("Next: %s. Ask each player what to enter. To mend or waive a refusal first, cancel and see Entries."),
      chb_event_title (event));
  chb_show (widget, event);
  form = chb_form_new (chb_main_window_of (widget), _ ("Players’ Entries"), _ ("_Go On"), apply, event);
  chb_form_set_description (form, description);
  g_object_set_data_full (G_OBJECT (form), "then", g_memdup2 (&then, sizeof then), g_free);
  g_object_set_data_full (G_OBJECT (form), "choices", g_array_new (FALSE, FALSE, sizeof (Choice)),
                          (GDestroyNotify) g_array_unref);
  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    if (is_listed (chb_parent (event), person))
      add_person (form, chb_parent (event), person);
  chb_form_present (form);
}

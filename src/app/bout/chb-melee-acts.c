#include "app/bout/chb-melee-acts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "events/melee/chb-melee-event.h"
#include "model/records/chb-entry.h"
#include "play/chb-shown-names.h"

static void
run (GtkWidget *window, gpointer entrant, gboolean (*act) (ChbEntrant *, GError **), const char *format)
{
  g_autofree char *done = g_strdup_printf (format, chb_shown_name (chb_entrant_person (entrant)));
  g_autoptr (GError) error = NULL;

  act (entrant, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

static void
change_team (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_change_team, _ ("%s has changed teams"));
}

static void
free_prisoner (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_free_prisoner, _ ("The marshals free %s"));
}

static void
name_champion (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_name_champion, _ ("%s is Grand Champion"));
}

static gboolean
apply_fate (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  return chb_melee_record_fate (entrant,
                                CHB_FIND (ChbKnight, chb_campaign_of (entrant), (ChbId) values[0].number),
                                (int) values[1].number, error);
}

static void
record_fate (GtkWidget *window, gpointer record)
{
  static const ChbField breaks = { CHB_ASK ("breaks", INT, N_ ("Broken units ridden with")), .max = 99 };
  const ChbEntrant *entrant = record;
  ChbForm *form =
      chb_form_new (window, chb_shown_name (chb_entrant_person (entrant)), _ ("_Record"), apply_fate, record);
  ChbPicker *captor = chb_form_add_picker (form, _ ("Taken by"));
  g_autoptr (GPtrArray) foes = g_ptr_array_new ();

  chb_form_set_description (
      form,
      _ ("For a Melee fought on a real table. When every fate is recorded, enter the day’s outcome from its menu."));
  chb_picker_add (captor, 0, _ ("Nobody"));
  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (entrant))
    if (other->team != entrant->team)
      g_ptr_array_add (foes, chb_entrant_person (other));
  chb_knights_sort_by_name (foes);
  for (guint i = 0; i < foes->len; i++)
    chb_picker_add (captor, chb_id (foes->pdata[i]), chb_shown_name (foes->pdata[i]));
  chb_picker_set_value (captor, entrant->captor);
  chb_form_add (form, &breaks, (ChbValue){ .number = entrant->breaks });
  chb_form_present (form);
}

const ChbAct chb_melee_acts[] = {
  { "change-team", CHB_KINDS (CHB_KIND_ENTRANT), change_team },
  { "free-prisoner", CHB_KINDS (CHB_KIND_ENTRANT), free_prisoner },
  { "name-champion", CHB_KINDS (CHB_KIND_ENTRANT), name_champion },
  { "record-fate", CHB_KINDS (CHB_KIND_ENTRANT), record_fate },
  { 0 },
};

void
chb_melee_offer_acts (GtkBox *box, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbBout *day_bout = chb_event_team_bout (event);

  if (!day_bout)
    return;
  if (!chb_bout_has_begun (day_bout))
    {
      gtk_box_append (box, chb_act_button_new (_ ("Move to the Other Team"), "act.change-team", entrant));
      gtk_box_append (box, chb_act_button_new (_ ("Record a Fate…"), "act.record-fate", entrant));
    }
  else if (entrant->captor || chb_bout_is_under_way (day_bout))
    gtk_box_append (box, chb_act_button_new (_ ("Free from the Compound"), "act.free-prisoner", entrant));
  else if (event->stage == CHB_STAGE_FINISHED && entrant->place != 1)
    gtk_box_append (box, chb_act_button_new (_ ("Name Grand Champion"), "act.name-champion", entrant));
}

/* A player decides for himself whether he rides, so the GM is told of one whom the marshals would stop. */
static void
warn_of_players (GtkBox *card, const ChbEvent *event, ChbTeam team)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);
      guint refusals = entrant->team == team
                               && chb_viewer_knows_as_player (chb_screen_viewer (person), person)
                               && chb_melee_takes_part (entrant)
                           ? chb_melee_hindrances (entrant)
                           : 0;

      if (refusals)
        {
          g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");
          g_autofree char *text = g_strdup_printf (_ ("%s: %s"), chb_shown_name (person), reasons);

          gtk_box_append (card, chb_label_new (text, "warning"));
          gtk_box_append (card, chb_act_button_new (_ ("Withdraw"), "act.withdraw", entrant));
        }
    }
}

GtkWidget *
chb_team_card_new (const ChbBout *day_bout, ChbSide team, gboolean is_asked)
{
  ChbTeam own = team == CHB_SIDE_A ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH;
  const ChbKnight *commander = chb_melee_commander (chb_parent (day_bout), own);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  g_autofree char *counts = NULL;
  int knights = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (day_bout))
    knights += entrant->team == own && chb_melee_takes_part (entrant) ? 1 : 0;
  counts = chb_bout_has_ended (day_bout)
               ? g_strdup_printf (_ ("Knights %d · prisoners taken %d"), knights,
                                  chb_melee_count_prisoners (chb_parent (day_bout), own))
               : g_strdup_printf (day_bout->asked & CHB_BIT (team) ? _ ("Knights %d · you command")
                                                                   : _ ("Knights %d · automatic"),
                                  knights);
  gtk_widget_set_css_classes (
      GTK_WIDGET (card),
      (const char *[]){ "card", "contestant", team == CHB_SIDE_A ? "north" : "south", NULL });
  chb_set_class (card, "asked", is_asked);
  gtk_box_append (card, chb_label_new (chb_terms_label (chb_teams, own), "heading"));
  if (commander)
    gtk_box_append (card,
                    chb_markup_label_new (chb_link (chb_id (commander), chb_shown_name (commander)), NULL));
  gtk_box_append (card, chb_label_new (counts, "caption dim-label"));
  if (!chb_bout_has_begun (day_bout))
    warn_of_players (card, chb_parent (day_bout), own);
  return GTK_WIDGET (card);
}

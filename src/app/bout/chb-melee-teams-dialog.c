#include "app/bout/chb-melee-teams-dialog.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-page.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-teams.h"
#include "events/melee/rules/chb-melee.h"
#include "play/chb-titles.h"

struct _ChbMeleeTeams
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  AdwBin *table;
  GtkLabel *refusal;
  GtkMenuButton *units;

  ChbRecordView *view;
  const ChbKnight *commanders[CHB_N_SIDES];

  ChbEvent *event;     /* owned */
  GHashTable *letters; /* from a person to the letter, from 1, of his unit */
};

G_DEFINE_FINAL_TYPE (ChbMeleeTeams, chb_melee_teams, ADW_TYPE_WINDOW)

static ChbEntrant *
entrant_of (const ChbMeleeTeams *self, gconstpointer person)
{
  return chb_entrant_find (self->event, person);
}

static gboolean
shows (gpointer person, gpointer self)
{
  return entrant_of (self, person) != NULL;
}

static char *
following_cell (gconstpointer person, const ChbListContext *context)
{
  const ChbKnight *lord = chb_melee_following (entrant_of (context->data, person));

  return g_strdup (lord ? chb_viewer_styled_name (context->viewer, lord) : C_ ("following", "None"));
}

static char *
unit_cell (gconstpointer person, const ChbListContext *context)
{
  const ChbMeleeTeams *self = context->data;
  const ChbEntrant *entrant = entrant_of (self, person);
  int letter = GPOINTER_TO_INT (g_hash_table_lookup (self->letters, person));
  ChbSide team = chb_entrant_side (entrant);
  g_autofree char *unit = NULL;

  if (letter == 0)
    return g_strdup_printf (_ ("%s, not riding"), chb_terms_label (chb_teams, entrant->team));
  unit = chb_unit_name ((int) team * CHB_TEAM_UNITS + letter - 1);
  return self->commanders[team] == person ? g_strdup_printf (_ ("%s, commander"), unit)
                                          : g_steal_pointer (&unit);
}

static const ChbListColumn columns[] = {
  { N_ ("Following"), 0, following_cell },
  { N_ ("Unit"), 20, unit_cell },
  { 0 },
};

static const ChbViewSpec spec = { columns,
                                  shows,
                                  .list = &chb_people_list,
                                  .keys = "person standing",
                                  .sort_column = 3,
                                  .selects_many = TRUE,
                                  .export_name = N_ ("Teams and Units") };

static void
on_selected (ChbMeleeTeams *self)
{
  guint count = chb_record_view_count_selected (self->view);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "teams.select-following", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "teams.move", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "teams.appoint", count == 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->units), count > 0);
}

static void
read_teams (ChbMeleeTeams *self)
{
  g_autofree int *letters = chb_melee_plan_units (self->event);
  g_autofree char *counts = NULL;
  int riders[CHB_N_SIDES] = { 0, 0 }, man = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, self->event)
    {
      g_hash_table_insert (self->letters, chb_entrant_person (entrant), GINT_TO_POINTER (letters[man]));
      riders[chb_entrant_side (entrant)] += letters[man++] > 0 ? 1 : 0;
    }
  self->commanders[CHB_SIDE_A] = chb_melee_commander (self->event, CHB_TEAM_NORTH);
  self->commanders[CHB_SIDE_B] = chb_melee_commander (self->event, CHB_TEAM_SOUTH);
  counts = g_strdup_printf (_ ("The North %d · the South %d"), riders[CHB_SIDE_A], riders[CHB_SIDE_B]);
  adw_window_title_set_subtitle (self->heading, counts);
}

static void
show_outcome (ChbMeleeTeams *self, const GError *error)
{
  chb_label_set_line (self->refusal, error ? error->message : NULL);
  read_teams (self);
  chb_record_view_refresh (self->view);
  on_selected (self);
}

static GPtrArray *
list_chosen (ChbMeleeTeams *self)
{
  GPtrArray *chosen = chb_record_view_dup_selection (self->view);

  for (guint i = 0; i < chosen->len; i++)
    chosen->pdata[i] = entrant_of (self, chosen->pdata[i]);
  return chosen;
}

static void
on_select_following (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbMeleeTeams *self = CHB_MELEE_TEAMS (widget);
  g_autoptr (GPtrArray) people =
      chb_melee_list_following (entrant_of (self, chb_record_view_get_selected (self->view)));

  for (guint i = 0; i < people->len; i++)
    people->pdata[i] = chb_entrant_person (people->pdata[i]);
  chb_record_view_clear_search (self->view);
  chb_record_view_select_many (self->view, people);
  on_selected (self);
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *team)
{
  g_autoptr (GPtrArray) chosen = list_chosen (CHB_MELEE_TEAMS (widget));
  g_autoptr (GError) error = NULL;

  chb_melee_move (chosen, (ChbTeam) chb_terms_find (chb_teams, g_variant_get_string (team, NULL)), &error);
  show_outcome (CHB_MELEE_TEAMS (widget), error);
}

static void
on_post (GtkWidget *widget, const char *name, GVariant *letter)
{
  g_autoptr (GPtrArray) chosen = list_chosen (CHB_MELEE_TEAMS (widget));
  g_autoptr (GError) error = NULL;

  chb_melee_post (chosen, g_variant_get_int32 (letter), &error);
  show_outcome (CHB_MELEE_TEAMS (widget), error);
}

static void
on_appoint (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbMeleeTeams *self = CHB_MELEE_TEAMS (widget);
  g_autoptr (GError) error = NULL;

  chb_melee_appoint (entrant_of (self, chb_record_view_get_selected (self->view)), &error);
  show_outcome (self, error);
}

/* The search keeps Escape to itself, even when it has nothing to clear. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if (!GTK_IS_EDITABLE (focus) || *gtk_editable_get_text (GTK_EDITABLE (focus)))
    return FALSE;
  gtk_window_close (GTK_WINDOW (widget));
  return TRUE;
}

static void
chb_melee_teams_finalize (GObject *object)
{
  g_clear_object (&CHB_MELEE_TEAMS (object)->event);
  g_hash_table_unref (CHB_MELEE_TEAMS (object)->letters);
  G_OBJECT_CLASS (chb_melee_teams_parent_class)->finalize (object);
}

static void
chb_melee_teams_class_init (ChbMeleeTeamsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_melee_teams_finalize;
  gtk_widget_class_install_action (widget_class, "teams.select-following", NULL, on_select_following);
  gtk_widget_class_install_action (widget_class, "teams.move", "s", on_move);
  gtk_widget_class_install_action (widget_class, "teams.post", "i", on_post);
  gtk_widget_class_install_action (widget_class, "teams.appoint", NULL, on_appoint);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("melee-teams"));
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeTeams, heading);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeTeams, table);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeTeams, refusal);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeTeams, units);
}

static void
chb_melee_teams_init (ChbMeleeTeams *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  self->letters = g_hash_table_new (NULL, NULL);
  for (int letter = 0; letter <= CHB_MOST_MELEE_UNITS; letter++)
    {
      g_autofree char *action = g_strdup_printf ("teams.post(%d)", letter);
      g_autofree char *label = letter > 0
                                   ? g_strdup_printf (_ ("Unit %s"), chb_unit_letters[letter - 1].label)
                                   : g_strdup (_ ("With the Following"));

      g_menu_append (menu, label, action);
    }
  gtk_menu_button_set_menu_model (self->units, G_MENU_MODEL (menu));
}

void
chb_melee_teams_present (GtkWidget *window, gpointer event)
{
  g_autoptr (GError) error = NULL;
  ChbCampaign *campaign = chb_campaign_of (event);
  ChbMeleeTeams *self;

  chb_melee_check_unfought (event, &error);
  if (!chb_went_well (window, error))
    return;
  self = g_object_new (CHB_TYPE_MELEE_TEAMS, "transient-for", gtk_widget_get_root (window), NULL);
  self->event = g_object_ref (event);
  read_teams (self);
  self->view = chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_KNIGHT), &spec, self);
  adw_bin_set_child (self->table, GTK_WIDGET (self->view));
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  show_outcome (self, NULL);
  gtk_window_present (GTK_WINDOW (self));
}

#include "app/roster/chb-sheet-kin.h"

#include <glib/gi18n.h>

#include "app/roster/chb-sheet-lists.h"
#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "play/chb-titles.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"
#include "play/text/chb-tie-text.h"

#define SHIELD_HEIGHT 28

typedef struct
{
  GtkBox *box;
  const ChbKnight *person;
  const ChbViewer *viewer;
  const GArray *connections;
} Tab;

/* The players are offered none. */
static GtkWidget *
make_tool (const Tab *self, const char *label, const char *act)
{
  return chb_viewer_sees_secrets (self->viewer) ? chb_act_button_new (label, act, self->person) : NULL;
}

static void
add_button (const Tab *self, AdwActionRow *row, const char *icon, const char *label, const char *act,
            gconstpointer record)
{
  GtkWidget *button, *arrow;

  if (!chb_viewer_sees_secrets (self->viewer))
    return;
  button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label, "has-frame", FALSE, NULL);
  chb_set_accessible_name (button, label);
  chb_act_button_set (button, act, record);
  chb_row_add_suffix (row, button);
  arrow = gtk_widget_get_prev_sibling (button);
  if (arrow)
    gtk_widget_insert_before (button, gtk_widget_get_parent (button), arrow);
  else
    gtk_widget_set_margin_end (button, 22);
}

/* @record may be NULL. */
static AdwActionRow *
add_row (const Tab *self, GtkListBox *list, gconstpointer record, const char *name, const char *label)
{
  g_autofree char *age = chb_kind (record) == CHB_KIND_KNIGHT
                             ? chb_describe_age (self->viewer, record, chb_campaign_of (record)->today)
                             : g_strdup ("");
  g_autofree char *detail = chb_text_join (label, strchr (label, '\n') ? "" : age);
  AdwActionRow *row = chb_row_new (name, detail, record);
  GtkWidget *shield = chb_shield_new (SHIELD_HEIGHT);

  chb_shield_show_on_screen (CHB_SHIELD (shield), record);
  adw_action_row_add_prefix (row, shield);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

/* The next of that kind after @after, which is NULL at first. */
static const ChbConnection *
find_next (const Tab *self, ChbConnectionKind kind, const ChbConnection *after)
{
  const ChbConnection *all = (const ChbConnection *) self->connections->data;

  for (guint i = after ? (guint) (after - all) + 1 : 0; i < self->connections->len; i++)
    if (all[i].kind == kind)
      return &all[i];
  return NULL;
}

#define FOREACH_CONNECTION(each, self, kind)                                                                 \
  for (const ChbConnection *each = find_next ((self), (kind), NULL); each;                                   \
       each = find_next ((self), (kind), each))

/* A place that holds one at most. The GM sees it when it is empty too, as @vacant. */
static void
add_place (const Tab *self, GtkListBox *list, ChbConnectionKind kind, const char *vacant, const char *change,
           const char *act)
{
  const ChbConnection *found = find_next (self, kind, NULL);

  if (found || chb_viewer_sees_secrets (self->viewer))
    add_button (self,
                found ? add_row (self, list, found->record, found->name, found->label)
                      : add_row (self, list, NULL, vacant, ""),
                "document-edit-symbolic", change, act, self->person);
}

static void
list_standing (const Tab *self)
{
  GtkListBox *list = chb_sheet_add_list (self->box, _ ("In the Realm"), NULL, _ ("Nothing is known"));

  add_place (self, list, CHB_CONNECTION_HOUSE, _ ("No house"), _ ("Change the House"), "act.change-house");
  add_place (self, list, CHB_CONNECTION_FIEF, _ ("No fief"), _ ("Change the Fief"), "act.change-fief");
  add_place (self, list, CHB_CONNECTION_LIEGE, _ ("No liege"), _ ("Change the Liege"), "act.change-liege");
  if (self->person->rank == CHB_RANK_SQUIRE || self->person->master)
    add_place (self, list, CHB_CONNECTION_MASTER, _ ("No master"), _ ("Change the Master"),
               "act.change-master");
  add_place (self, list, CHB_CONNECTION_HEIR, _ ("No heir named"), _ ("Name the Heir"), "act.change-heir");
}

static void
list_family (const Tab *self)
{
  GtkListBox *list = chb_sheet_add_list (
      self->box, _ ("Family"), make_tool (self, _ ("Add a Child…"), "act.add-child"), _ ("Nothing is known"));

  add_place (self, list, CHB_CONNECTION_PARENT, _ ("No parent known"), _ ("Change the Parent"),
             "act.change-parent");
  FOREACH_CONNECTION (each, self, CHB_CONNECTION_SIBLING)
    add_row (self, list, each->record, each->name, each->label);
  FOREACH_CONNECTION (each, self, CHB_CONNECTION_CHILD)
    add_button (self, add_row (self, list, each->record, each->name, each->label), "document-edit-symbolic",
                _ ("Change This Child’s Parent"), "act.change-parent", each->record);
}

static void
list_squires (const Tab *self)
{
  GtkListBox *list;

  if (self->person->rank > CHB_RANK_LANDLESS && !find_next (self, CHB_CONNECTION_SQUIRE, NULL))
    return;
  list = chb_sheet_add_list (self->box, _ ("Squires"), make_tool (self, _ ("Add Squire…"), "act.add-squire"),
                             _ ("None"));
  FOREACH_CONNECTION (each, self, CHB_CONNECTION_SQUIRE)
    add_button (self, add_row (self, list, each->record, each->name, each->label), "document-edit-symbolic",
                _ ("Change This Squire’s Master"), "act.change-master", each->record);
}

/* What it is, and then a line for each cause of a rivalry. */
static char *
describe_tie (const Tab *self, const ChbConnection *connection)
{
  g_autoptr (GPtrArray) ties = chb_viewer_ties (self->viewer, self->person);
  GString *text = g_string_new (connection->label);

  if (connection->tie->secret)
    g_string_append (chb_text_separate (text, " · "), _ ("Secret"));
  for (guint i = 0; i < ties->len && connection->tie->what != CHB_TIE_NAMED; i++)
    {
      const ChbTie *tie = ties->pdata[i];
      g_autofree char *cause = chb_describe_tie (self->viewer, tie);

      if (*cause && tie->what != CHB_TIE_NAMED && chb_tie_joins (tie, self->person, connection->record))
        g_string_append (chb_text_separate (text, "\n"), cause);
    }
  return g_string_free (text, FALSE);
}

static void
list_ties (const Tab *self)
{
  GtkListBox *list = chb_sheet_add_list (self->box, _ ("Rivals and Ties"),
                                         make_tool (self, _ ("Add a Tie…"), "act.add-tie"), _ ("None"));

  FOREACH_CONNECTION (each, self, CHB_CONNECTION_TIE)
    {
      g_autofree char *detail = describe_tie (self, each);

      add_button (self, add_row (self, list, each->record, each->name, detail), "window-close-symbolic",
                  each->tie->what == CHB_TIE_NAMED ? _ ("End the Tie") : _ ("End the Rivalry"), "act.end-tie",
                  each->tie);
    }
}

void
chb_sheet_list_kin (GtkBox *box, const ChbKnight *person)
{
  g_autoptr (GArray) connections = chb_connections (chb_screen_viewer (person), person);
  Tab self = { box, person, chb_screen_viewer (person), connections };

  list_standing (&self);
  list_family (&self);
  list_squires (&self);
  list_ties (&self);
}

#include "app/roster/chb-roster-page.h"
#include "app/foundry/chb-foundry-acts.h"

#include <glib/gi18n.h>

#include "app/realm/chb-realm-lists.h"
#include "app/realm/chb-realm-sheet.h"
#include "app/roster/chb-gear-acts.h"
#include "app/roster/chb-horse-sheet.h"
#include "app/roster/chb-roster-filter.h"
#include "app/roster/chb-sheet.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-acts.h"
#include "campaign/chb-horse-history.h"
#include "model/records/chb-possession.h"
#include "play/chb-shown-names.h"
#include "play/realm/chb-realm.h"

/* A tree needs more room than a sheet. */
#define WIDTH_BESIDE_A_TREE 290

typedef enum
{
  PEOPLE,
  HORSES,
  HOUSES,
  FIEFS,
  N_LISTS
} List;

struct _ChbRosterPage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkPaned *paned;
  GtkStack *lists, *sheets;
  GtkToggleButton *people_button, *horses_button, *houses_button, *realm_button;
  GtkActionBar *selection_bar;
  GtkButton *equip_button;
  GtkWidget *add_button;

  List list;
  int other_width; /* of the lists that are not in view: those beside a tree, or those beside a sheet */
  ChbRosterFilter *filter;
  const ChbListColumn *grouping; /* that the view of people was made for */
  /* All but the people's are NULL until they are first wanted. */
  ChbRecordView *views[N_LISTS];
  ChbSheet *sheet;
  ChbHorseSheet *horse_sheet;
  ChbRealmSheet *realm_sheet;
};

G_DEFINE_FINAL_TYPE (ChbRosterPage, chb_roster_page, CHB_TYPE_PAGE)

static const ChbViewSpec spec = {
  .list = &chb_people_list,
  .keys = "person standing purse injury_points",
  .shows = chb_roster_filter_passes,
  .search_text = chb_knight_search_text,
  .sort_column = 1,
  .selects_many = TRUE,
  .export = chb_listing_new_for_people,
  .export_name = N_ ("Roster"),
};

static gboolean
shows_horse (gpointer horse, gpointer data)
{
  return chb_viewer_knows_horse (chb_screen_viewer (horse), horse);
}

static const ChbViewSpec horse_spec = {
  .list = &chb_horse_list,
  .keys = "horse breed master injury_points",
  .shows = shows_horse,
  .sort_column = 3,
  .export_name = N_ ("Horses"),
};

static GtkToggleButton *
button_for (ChbRosterPage *self, List list)
{
  return (GtkToggleButton *[]){ self->people_button, self->horses_button, self->houses_button,
                                self->realm_button }[list];
}

static void
on_selected (ChbRosterPage *self)
{
  gpointer record = chb_record_view_get_selected (self->views[self->list]);
  guint count = chb_record_view_count_selected (self->views[self->list]);
  g_autofree char *label =
      g_strdup_printf (ngettext ("E_quip This %u As…", "E_quip These %u As…", count), count);

  if (self->list == PEOPLE)
    chb_sheet_set_person (self->sheet, record);
  else if (self->list == HORSES)
    chb_horse_sheet_set_horse (self->horse_sheet, record);
  else
    chb_realm_sheet_set_record (self->realm_sheet, record);
  gtk_action_bar_set_revealed (self->selection_bar, count > 1);
  if (count > 1)
    gtk_button_set_label (self->equip_button, label);
}

/* The column that groups them takes the place of the purse and the wounds. */
static ChbRecordView *
make_people (ChbRosterPage *self)
{
  ChbCampaign *campaign = chb_page_campaign (self);
  ChbViewSpec grouped = spec;
  ChbRecordView *view;

  grouped.keys = "person standing";
  grouped.columns = self->grouping;
  grouped.sort_column = 3;
  view = chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_KNIGHT),
                              self->grouping ? &grouped : &spec, self->filter);
  chb_record_view_set_empty (view, _ ("Nobody Here"), _ ("Choose another house or following"));
  chb_record_view_add_tool (view, self->add_button);
  return view;
}

static ChbRecordView *
make_horses (ChbRosterPage *self)
{
  ChbCampaign *campaign = chb_page_campaign (self);
  ChbRecordView *view =
      chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_HORSE), &horse_spec, NULL);

  chb_record_view_set_empty (view, _ ("No Horses"), _ ("Buy one on the Gear tab of a person’s sheet"));
  return view;
}

static gpointer
add_sheet (ChbRosterPage *self, GType type)
{
  gpointer sheet = chb_page_new (type, chb_page_campaign (self));

  gtk_stack_add_child (self->sheets, sheet);
  return sheet;
}

static GtkWidget *
find_sheet (ChbRosterPage *self)
{
  if (self->list == HORSES && !self->horse_sheet)
    self->horse_sheet = add_sheet (self, CHB_TYPE_HORSE_SHEET);
  if (self->list >= HOUSES && !self->realm_sheet)
    self->realm_sheet = add_sheet (self, CHB_TYPE_REALM_SHEET);
  return self->list == PEOPLE   ? GTK_WIDGET (self->sheet)
         : self->list == HORSES ? GTK_WIDGET (self->horse_sheet)
                                : GTK_WIDGET (self->realm_sheet);
}

static void
show_list (ChbRosterPage *self)
{
  ChbRecordView **view = &self->views[self->list];

  gtk_stack_set_visible_child (self->sheets, find_sheet (self));
  if (!*view)
    {
      *view = self->list == PEOPLE   ? make_people (self)
              : self->list == HORSES ? make_horses (self)
              : self->list == HOUSES ? chb_house_view_new (chb_page_campaign (self))
                                     : chb_fief_view_new (chb_page_campaign (self));
      gtk_stack_add_child (self->lists, GTK_WIDGET (*view));
      g_signal_connect_object (*view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
    }
  gtk_stack_set_visible_child (self->lists, GTK_WIDGET (*view));
}

static void
on_list_chosen (ChbRosterPage *self, GtkToggleButton *button)
{
  gboolean was_at_a_tree = self->list >= HOUSES;
  int width = gtk_paned_get_position (self->paned);

  if (!gtk_toggle_button_get_active (button))
    return;
  for (List list = PEOPLE; list < N_LISTS; list++)
    self->list = button == button_for (self, list) ? list : self->list;
  show_list (self);
  if (was_at_a_tree != (self->list >= HOUSES))
    {
      gtk_paned_set_position (self->paned, self->other_width);
      self->other_width = width;
    }
  chb_page_invalidate (self);
}

/* A table's columns are fixed, so another grouping takes another table. */
static void
follow_grouping (ChbRosterPage *self)
{
  gpointer person = chb_record_view_get_selected (self->views[PEOPLE]);
  g_autoptr (GtkWidget) add_button = g_object_ref (self->add_button);

  if (self->grouping == chb_roster_filter_get_grouping (self->filter))
    return;
  self->grouping = chb_roster_filter_get_grouping (self->filter);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (add_button)), add_button);
  gtk_stack_remove (self->lists, GTK_WIDGET (g_steal_pointer (&self->views[PEOPLE])));
  show_list (self);
  if (person)
    chb_record_view_select (self->views[PEOPLE], person);
}

static void
on_equip (ChbRosterPage *self)
{
  g_autoptr (GPtrArray) people = chb_record_view_dup_selection (self->views[PEOPLE]);

  if (people->len > 0 && chb_check_secrets_shown (self, chb_page_campaign (self)))
    chb_ask_to_equip (GTK_WIDGET (self), people);
}

static void
on_export (ChbRosterPage *self)
{
  g_autoptr (GPtrArray) people = chb_record_view_dup_selection (self->views[PEOPLE]);

  chb_ask_to_export_actors (self, people);
}

static gboolean
on_paste (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_widget_activate_action (widget, "act.import-clipboard", "u", 0);
  return TRUE;
}

static ChbRosterPage *
find_page (GtkWidget *widget)
{
  ChbRosterPage *found = CHB_IS_ROSTER_PAGE (widget) ? CHB_ROSTER_PAGE (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_page (child);
  return found;
}

static void
chb_roster_page_start (ChbPage *page)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);

  self->filter = chb_roster_filter_new ();
  gtk_widget_insert_before (GTK_WIDGET (self->filter), gtk_widget_get_parent (GTK_WIDGET (self->lists)),
                            GTK_WIDGET (self->lists));
  g_signal_connect_object (self->filter, "changed", G_CALLBACK (chb_page_invalidate), self,
                           G_CONNECT_SWAPPED);
  self->other_width = WIDTH_BESIDE_A_TREE;
  self->sheet = add_sheet (self, CHB_TYPE_SHEET);
  show_list (self);
}

static void
chb_roster_page_refresh (ChbPage *page)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);

  gtk_stack_set_visible_child_name (
      self->stack,
      chb_campaign_count (campaign, CHB_KIND_KNIGHT) > 0 || chb_realm_exists (campaign) ? "people" : "empty");
  if (self->list == PEOPLE)
    {
      chb_roster_filter_update (self->filter, campaign);
      follow_grouping (self);
    }
  else
    gtk_widget_set_visible (GTK_WIDGET (self->filter), FALSE);
  chb_record_view_refresh (self->views[self->list]);
  on_selected (self);
}

static gboolean
select_in (ChbRosterPage *self, List list, gpointer record)
{
  gtk_toggle_button_set_active (button_for (self, list), TRUE);
  chb_record_view_select (self->views[list], record);
  return TRUE;
}

static gboolean
chb_roster_page_show (ChbPage *page, gpointer record)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);

  if (chb_kind (record) == CHB_KIND_HORSE && shows_horse (record, NULL))
    return select_in (self, HORSES, record);
  if (chb_kind (record) == CHB_KIND_HOUSE || chb_kind (record) == CHB_KIND_FIEF)
    return select_in (self, chb_kind (record) == CHB_KIND_HOUSE ? HOUSES : FIEFS, record);
  if (chb_is_possession (record))
    {
      record = chb_parent (record);
      if (record)
        chb_sheet_turn_to (self->sheet, "gear");
    }
  if (chb_kind (record) != CHB_KIND_KNIGHT)
    return FALSE;
  if (!chb_roster_filter_passes (record, self->filter))
    chb_roster_filter_choose (self->filter, NULL);
  return select_in (self, PEOPLE, record);
}

static ChbId
chb_roster_page_get_subject (ChbPage *page)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);

  return chb_id (chb_record_view_get_selected (self->views[self->list]));
}

static void
chb_roster_page_class_init (ChbRosterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_roster_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_roster_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_roster_page_show;
  CHB_PAGE_CLASS (klass)->get_subject = chb_roster_page_get_subject;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("roster-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, sheets);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, people_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, horses_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, houses_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, realm_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, equip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_equip);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);
}

static void
chb_roster_page_init (ChbRosterPage *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* While the page is shown, wherever the focus is, unless an entry takes the keys first. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                                                        gtk_callback_action_new (on_paste, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
chb_roster_show_people (GtkWidget *window, const GPtrArray *people)
{
  chb_show (window, people->pdata[0]);
  chb_roster_filter_choose (find_page (window)->filter, NULL);
  chb_record_view_select_many (find_page (window)->views[PEOPLE], people);
}

gpointer
chb_roster_sheet_in_view (GtkWidget *window)
{
  ChbRosterPage *self = find_page (window);

  if (!self || self->list >= HOUSES || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;
  return chb_record_view_get_selected (self->views[self->list]);
}

static void
list_people (GtkWidget *window, gpointer record)
{
  ChbRosterPage *self;

  chb_show (window, record);
  self = find_page (window);
  gtk_toggle_button_set_active (self->people_button, TRUE);
  chb_record_view_clear_search (self->views[PEOPLE]);
  chb_roster_filter_choose (self->filter, record);
}

static void
show_secret (GtkWidget *window, gpointer person)
{
  chb_show (window, person);
  chb_sheet_turn_to (find_page (window)->sheet, "about");
}

const ChbAct chb_roster_acts[] = {
  { "show-secret", CHB_KINDS (CHB_KIND_KNIGHT), show_secret },
  { "list-people", CHB_KINDS (CHB_KIND_HOUSE, CHB_KIND_FIEF), list_people, TRUE },
  { 0 },
};

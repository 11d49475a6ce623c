#include "app/roster/chb-roster-page.h"

#include <glib/gi18n.h>

#include "app/roster/chb-gear-acts.h"
#include "app/roster/chb-horse-sheet.h"
#include "app/roster/chb-sheet.h"
#include "app/tables/chb-record-view.h"
#include "campaign/chb-horse-history.h"
#include "model/records/chb-possession.h"
#include "play/chb-shown-names.h"

struct _ChbRosterPage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkStack *lists, *sheets;
  GtkToggleButton *people_button, *horses_button;
  GtkActionBar *selection_bar;
  GtkButton *equip_button;
  GtkWidget *add_button;

  ChbRecordView *view, *horses; /* the horses are NULL until they are first wanted */
  ChbSheet *sheet;
  ChbHorseSheet *horse_sheet;
};

G_DEFINE_FINAL_TYPE (ChbRosterPage, chb_roster_page, CHB_TYPE_PAGE)

static const ChbViewSpec spec = {
  .list = &chb_people_list,
  .keys = "person standing purse injury_points",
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

static gboolean
is_at_horses (ChbRosterPage *self)
{
  return gtk_toggle_button_get_active (self->horses_button);
}

static void
on_horse_selected (ChbRosterPage *self)
{
  chb_horse_sheet_set_horse (self->horse_sheet, chb_record_view_get_selected (self->horses));
}

static void
make_horses (ChbRosterPage *self)
{
  ChbCampaign *campaign = chb_page_campaign (self);

  self->horses =
      chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_HORSE), &horse_spec, NULL);
  self->horse_sheet = chb_page_new (CHB_TYPE_HORSE_SHEET, campaign);
  chb_record_view_set_empty (self->horses, _ ("No Horses"),
                             _ ("Buy one on the Gear tab of a person’s sheet"));
  gtk_stack_add_named (self->lists, GTK_WIDGET (self->horses), "horses");
  gtk_stack_add_named (self->sheets, GTK_WIDGET (self->horse_sheet), "horses");
  g_signal_connect_object (self->horses, "selected", G_CALLBACK (on_horse_selected), self, G_CONNECT_SWAPPED);
}

static void
on_list_chosen (ChbRosterPage *self)
{
  if (is_at_horses (self) && !self->horses)
    make_horses (self);
  gtk_stack_set_visible_child_name (self->lists, is_at_horses (self) ? "horses" : "people");
  gtk_stack_set_visible_child_name (self->sheets, is_at_horses (self) ? "horses" : "people");
  chb_page_invalidate (self);
}

static void
on_selected (ChbRosterPage *self)
{
  guint count = chb_record_view_count_selected (self->view);
  g_autofree char *label =
      g_strdup_printf (ngettext ("E_quip This %u As…", "E_quip These %u As…", count), count);

  chb_sheet_set_person (self->sheet, chb_record_view_get_selected (self->view));
  gtk_action_bar_set_revealed (self->selection_bar, count > 1);
  if (count > 1)
    gtk_button_set_label (self->equip_button, label);
}

static void
on_equip (ChbRosterPage *self)
{
  g_autoptr (GPtrArray) people = chb_record_view_dup_selection (self->view);

  if (people->len > 0 && chb_check_secrets_shown (self, chb_page_campaign (self)))
    chb_ask_to_equip (GTK_WIDGET (self), people);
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

  self->view = chb_record_view_new (
      chb_page_campaign (self), chb_campaign_list (chb_page_campaign (page), CHB_KIND_KNIGHT), &spec, NULL);
  self->sheet = chb_page_new (CHB_TYPE_SHEET, chb_page_campaign (page));
  chb_record_view_add_tool (self->view, self->add_button);
  gtk_stack_add_named (self->lists, GTK_WIDGET (self->view), "people");
  gtk_stack_add_named (self->sheets, GTK_WIDGET (self->sheet), "people");
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_roster_page_refresh (ChbPage *page)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);

  gtk_stack_set_visible_child_name (
      self->stack, chb_campaign_count (chb_page_campaign (page), CHB_KIND_KNIGHT) > 0 ? "people" : "empty");
  if (is_at_horses (self))
    {
      gtk_action_bar_set_revealed (self->selection_bar, FALSE);
      chb_record_view_refresh (self->horses);
      on_horse_selected (self);
      return;
    }
  chb_record_view_refresh (self->view);
  on_selected (self);
}

static gboolean
chb_roster_page_show (ChbPage *page, gpointer record)
{
  ChbRosterPage *self = CHB_ROSTER_PAGE (page);

  if (chb_kind (record) == CHB_KIND_HORSE && shows_horse (record, NULL))
    {
      gtk_toggle_button_set_active (self->horses_button, TRUE);
      chb_record_view_select (self->horses, record);
      return TRUE;
    }
  if (chb_is_possession (record))
    record = chb_parent (record);
  if (chb_kind (record) != CHB_KIND_KNIGHT)
    return FALSE;
  gtk_toggle_button_set_active (self->people_button, TRUE);
  chb_record_view_select (self->view, record);
  return TRUE;
}

static void
chb_roster_page_class_init (ChbRosterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_roster_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_roster_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_roster_page_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("roster-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, sheets);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, people_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, horses_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, ChbRosterPage, equip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_equip);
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
  chb_record_view_select_many (find_page (window)->view, people);
}

gpointer
chb_roster_sheet_in_view (GtkWidget *window)
{
  ChbRosterPage *self = find_page (window);

  if (!self || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;
  return chb_record_view_get_selected (is_at_horses (self) ? self->horses : self->view);
}
